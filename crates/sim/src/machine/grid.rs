//! Runs all the workgroups of a launch, on threads, with the result of running them one after another.
//!
//! Each thread takes a run of consecutive groups and works on its own fork of memory. The forks are then joined in
//! order. From the first that faulted, used an atomic, or read what an earlier one changed, the rest run again in turn.

use std::ops::Range;

use wavesmith_object::LoadedKernel;

use super::fault::Stop;
use super::{Fault, Group, Machine, Options, Statistics};
use crate::launch::Dispatch;
use crate::memory::Memory;

impl Machine<'_> {
    /// `memory` must hold the image, and what the dispatch points to.
    pub fn run(
        &self,
        kernel: &LoadedKernel,
        dispatch: &Dispatch,
        memory: &mut Memory,
        options: &Options<'_>,
    ) -> Result<Statistics, Fault> {
        self.check_resources(kernel, dispatch)
            .map_err(|stop| Fault::new(stop, self.image, kernel.entry, &self.target))?;
        let run_range = |groups: Range<u64>, memory: &mut Memory| {
            groups.into_iter().try_fold(Statistics::default(), |total, index| {
                let statistics =
                    self.run_group(&mut Group::start(kernel, dispatch, dispatch.group_id(index)), memory, options)?;
                options.progress.inspect(|report| report());
                Ok(total.plus(statistics))
            })
        };
        let count = dispatch.group_count();
        let (mut total, mut done) = (Statistics::default(), 0);
        if options.threads > 1 && count > 1 && options.trace.is_none() && memory.is_bounded() {
            let (share, original) = (count.div_ceil(options.threads as u64), memory.clone());
            let speculate = |start: u64| {
                let (mut fork, end) = (original.fork(), count.min(start.saturating_add(share)));
                run_range(start..end, &mut fork).ok().map(|statistics| (statistics, fork, end))
            };
            let results: Vec<_> = std::thread::scope(|scope| {
                let starts = (0..count).step_by(share as usize);
                let threads: Vec<_> = starts.map(|start| scope.spawn(move || speculate(start))).collect();
                threads
                    .into_iter()
                    .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                    .collect()
            });
            for (statistics, fork, end) in results.into_iter().map_while(|result| result) {
                if !memory.join(&original, &fork) {
                    break;
                }
                (total, done) = (total.plus(statistics), end);
            }
        }
        let mut total = total.plus(run_range(done..count, memory)?);
        total.resident_waves = self.target.waves_for(
            kernel.descriptor.total_vgprs(&self.target),
            dispatch.lds_bytes,
            dispatch.group_size(),
        );
        Ok(total)
    }

    /// The hardware would never start a workgroup that does not fit.
    fn check_resources(&self, kernel: &LoadedKernel, dispatch: &Dispatch) -> Result<(), Stop> {
        let (target, vgprs, size) = (&self.target, kernel.descriptor.total_vgprs(&self.target), dispatch.group_size());
        if dispatch.lds_bytes > target.lds_size() {
            return Err(Stop::wrong(format!(
                "the launch needs {} bytes of LDS, of {}",
                dispatch.lds_bytes,
                target.lds_size()
            )));
        }
        if vgprs > target.max_vector_registers_for_waves(target.waves_for_workgroup(size)) {
            return Err(Stop::wrong(format!("a workgroup of {size} work-items with {vgprs} VGPRs each does not fit")));
        }
        Ok(())
    }
}
