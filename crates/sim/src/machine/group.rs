//! Starts the waves of a workgroup as the hardware does, and runs them in turns.

use wavesmith_isa::{Feature, Reg};
use wavesmith_object::{KernelDescriptor, LoadedKernel, UserSgprs};

use super::fault::Stop;
use super::step::{Step, Surroundings};
use super::wave::{State, Wave};
use super::{Fault, FaultKind, Location, Machine, Options, Statistics, Trace, scratch};
use crate::launch::Dispatch;
use crate::memory::{Memory, Scratch};
use crate::ordering::Ordering;

/// How many instructions a wave runs before the next has its turn. It is odd so that loops are cut at varying points.
const TURN: u64 = 199;

#[derive(Clone)]
pub struct Group {
    pub id: [u32; 3],
    pub waves: Vec<Wave>,
    pub lds: Memory,
}

impl Group {
    /// One workgroup of a launch, about to run its first instruction.
    pub fn start(kernel: &LoadedKernel, dispatch: &Dispatch, id: [u32; 3]) -> Group {
        let waves = dispatch.group_size().div_ceil(kernel.target.wave_size());
        let waves = (0..waves).map(|index| start_wave(kernel, dispatch, id, index, waves)).collect();
        Group { id, waves, lds: Memory::of_junk("LDS", dispatch.lds_bytes as usize) }
    }
}

fn start_wave(kernel: &LoadedKernel, dispatch: &Dispatch, id: [u32; 3], index: u32, waves: u32) -> Wave {
    let (descriptor, lanes) = (&kernel.descriptor, kernel.target.wave_size());
    let scratch = Scratch::of_junk(dispatch.scratch_bytes.next_multiple_of(4), lanes);
    let mut wave = Wave::new(kernel.target, descriptor.vgprs, descriptor.float_mode, scratch);
    wave.set_agpr_count(descriptor.agprs);
    wave.registers.sgprs = descriptor.sgprs;
    wave.pc = kernel.entry + if descriptor.preloaded_dwords > 0 { KernelDescriptor::PRELOAD_SKIP } else { 0 };
    set_user_sgprs(&mut wave, descriptor, dispatch);
    let target = &kernel.target;
    let ids_follow = !target.has(Feature::ArchitectedSgprs);
    wave.set_architected_ids(id, index);
    let others = [
        (descriptor.workgroup_info, u32::from(index == 0) << 31 | index << 20 | waves),
        (descriptor.has_scratch() && !target.has(Feature::ArchitectedFlatScratch), scratch::WAVE_OFFSET),
    ];
    let system_values = descriptor.workgroup_ids.map(|wanted| wanted && ids_follow).into_iter().zip(id).chain(others);
    for (position, (_, value)) in (descriptor.user_sgpr_count().into()..).zip(system_values.filter(|row| row.0)) {
        wave.set_scalar(Reg::sgpr(position), 1, value.into());
    }
    let active = lanes.min(dispatch.group_size() - index * lanes);
    wave.set_exec(u64::MAX >> (64 - active));
    for lane in 0..active {
        let ids = (0..=descriptor.last_workitem_id.into()).zip(dispatch.workitem_id(index * lanes + lane));
        match target.has(Feature::PackedWorkitemIds) {
            true => wave.set_vgpr(Reg::V0, lane as usize, ids.map(|(axis, id)| id << (10 * axis)).sum()),
            false => ids.for_each(|(axis, id)| wave.set_vgpr(Reg::vgpr(axis), lane as usize, id)),
        }
    }
    wave
}

impl Wave {
    /// Where the chip keeps the workgroup's id and the wave's index in trap temporaries, puts them there.
    pub fn set_architected_ids(&mut self, [x, y, z]: [u32; 3], index: u32) {
        if self.target.has(Feature::ArchitectedSgprs) {
            for (number, value) in (7..).zip([y | z << 16, index << 25, x]) {
                self.set_scalar(Reg::TTMP0.offset(number), 1, value.into());
            }
        }
    }
}

fn set_user_sgprs(wave: &mut Wave, descriptor: &KernelDescriptor, dispatch: &Dispatch) {
    let values = [
        (UserSgprs::DISPATCH_PTR, dispatch.packet_address),
        (UserSgprs::QUEUE_PTR, dispatch.queue_address),
        (UserSgprs::KERNARG_SEGMENT_PTR, dispatch.kernarg_address),
        (UserSgprs::DISPATCH_ID, Dispatch::ID),
        (UserSgprs::FLAT_SCRATCH_INIT, scratch::BASE),
        (UserSgprs::PRIVATE_SEGMENT_SIZE, dispatch.scratch_bytes.next_multiple_of(4).into()),
    ];
    for (which, value) in values {
        if let Some(position) = descriptor.user_sgprs.position(which) {
            wave.set_scalar(Reg::sgpr(position.into()), which.dwords(), value);
        }
    }
    if descriptor.user_sgprs.contains(UserSgprs::PRIVATE_SEGMENT_BUFFER) {
        wave.set_descriptor(Reg::sgpr(0), scratch::descriptor(scratch::BASE, &wave.target));
    }
    let preloaded =
        dispatch.first_arguments.iter().skip(descriptor.preload_start.into()).take(descriptor.preloaded_dwords.into());
    for (position, &value) in (descriptor.user_sgprs.dwords().into()..).zip(preloaded) {
        wave.set_scalar(Reg::sgpr(position), 1, value.into());
    }
}

impl Machine<'_> {
    /// Runs the waves until all have ended or returned.
    pub fn run_group(
        &self,
        group: &mut Group,
        global: &mut Memory,
        options: &Options<'_>,
    ) -> Result<Statistics, Fault> {
        let Group { id, waves, lds } = group;
        let mut surroundings =
            Surroundings { global, lds, passes: Default::default(), barriers_begun: 0, arrivals: Default::default() };
        let mut budget = options.budget;
        while waves.iter().any(|wave| wave.state != State::Ended) {
            for (index, wave) in waves.iter_mut().enumerate() {
                surroundings.arrivals.wave = index;
                let trace = options.trace.filter(|trace| (trace.group, trace.wave) == (*id, index));
                let turn = match (self.take_turn(wave, &mut surroundings, &mut budget, trace), options.outsider) {
                    (Err((address, stop)), Some(outsider)) if stop.kind() == FaultKind::WildJump => {
                        wave.ordering = Ordering::after_unknown_callee();
                        outsider.serve(wave, *id, index).map_err(|complaint| (address, Stop::wrong(complaint)))
                    }
                    (turn, _) => turn,
                };
                turn.map_err(|(address, stop)| {
                    let location = Some(Location { group: *id, wave: index, lane: stop.lane() });
                    Fault { location, ..Fault::new(stop, self.image, address, &self.target) }
                })?;
            }
            // A wave that has ended no longer takes part in barriers.
            let living = || waves.iter().filter(|wave| wave.state != State::Ended);
            let completed = living().map(|wave| wave.signals).min().unwrap_or(0);
            let last_arrival = living().map(|wave| wave.clock.last_signal()).max().unwrap_or(0);
            for wave in
                waves.iter_mut().filter(|wave| wave.state == State::AtBarrier && wave.barrier_waits <= completed)
            {
                wave.clock.leave_barrier(last_arrival);
                wave.state = State::Running;
            }
            let is_in = |state: State| waves.iter().any(|wave| wave.state == state);
            if if is_in(State::Running) { budget == 0 } else { is_in(State::AtBarrier) } {
                return Err(self.endless(group, options.budget));
            }
        }
        Ok(waves.iter().map(|wave| wave.clock.statistics()).fold(Statistics::default(), Statistics::plus))
    }

    fn endless(&self, group: &Group, budget: u64) -> Fault {
        let first_in = |state: State| group.waves.iter().position(|wave| wave.state == state);
        let (kind, wave, cause) = match (first_in(State::Running), first_in(State::AtBarrier)) {
            (None, waiting) => {
                (FaultKind::Wrong, waiting.unwrap_or(0), "waits for a barrier that not every wave signals".into())
            }
            (Some(wave), Some(waiting)) => {
                let cause = format!(
                    "the barrier of wave {waiting} cannot complete: after {budget} instructions this wave still runs"
                );
                (FaultKind::Endless, wave, cause)
            }
            (Some(wave), None) => {
                (FaultKind::Endless, wave, format!("still running when the budget of {budget} instructions ran out"))
            }
        };
        let fault = Fault::new(Stop::new(kind, cause), self.image, group.waves[wave].pc, &self.target);
        Fault { location: Some(Location { group: group.id, wave, lane: None }), ..fault }
    }

    /// On failure, also gives the address of the instruction.
    fn take_turn(
        &self,
        wave: &mut Wave,
        surroundings: &mut Surroundings<'_>,
        budget: &mut u64,
        trace: Option<Trace<'_>>,
    ) -> Result<(), (u64, Stop)> {
        let end_of_turn = budget.saturating_sub(TURN);
        if wave.has_returned() {
            wave.state = State::Ended;
        }
        while wave.state == State::Running && *budget > end_of_turn {
            let address = wave.pc;
            let step = self.step_at(address).map_err(|stop| (address, stop))?;
            let memory_cycles = step.execute(wave, surroundings).map_err(|stop| (address, stop))?;
            surroundings.arrivals.follow(&step.footprint, &self.target);
            wave.clock.advance(step, memory_cycles, wave.pc, &self.target);
            if wave.has_returned() && wave.state != State::Ended {
                wave.ordering.check_return(&wave.target).map_err(|violation| (address, violation.into()))?;
                wave.state = State::Ended;
            }
            *budget -= 1;
            if let Some(trace) = trace {
                (trace.line)(&self.trace_line(step, wave));
            }
        }
        if wave.state == State::Ended {
            surroundings.arrivals.end_wave();
        }
        Ok(())
    }

    #[cold]
    fn trace_line(&self, step: &Step, wave: &Wave) -> String {
        let footprint = &step.footprint;
        let changes: Vec<String> = footprint.writes.iter().map(|write| wave.show(write.range)).collect();
        let (place, text) =
            (self.image.describe(footprint.address), footprint.decoded.display(&self.target).to_string());
        format!("{place:<20} {text:<56} {}", changes.join(" ")).trim_end().to_owned()
    }
}
