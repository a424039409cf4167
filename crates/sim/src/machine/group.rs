//! Starts the waves of a workgroup as the hardware does, and runs them in turns.

use wavesmith_isa::Reg;
use wavesmith_object::{LoadedKernel, UserSgprs};

use super::fault::Stop;
use super::step::{Step, Surroundings};
use super::wave::{State, Wave};
use super::{Fault, FaultKind, Location, Machine, Options, Statistics, Trace};
use crate::launch::Dispatch;
use crate::memory::{Memory, Scratch};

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
    wave.pc = kernel.entry;
    let user_values = [
        (UserSgprs::DISPATCH_PTR, dispatch.packet_address),
        (UserSgprs::QUEUE_PTR, dispatch.queue_address),
        (UserSgprs::KERNARG_SEGMENT_PTR, dispatch.kernarg_address),
        (UserSgprs::DISPATCH_ID, Dispatch::ID),
        (UserSgprs::PRIVATE_SEGMENT_SIZE, dispatch.scratch_bytes.next_multiple_of(4).into()),
    ];
    for (which, value) in user_values {
        if let Some(position) = descriptor.user_sgprs.position(which) {
            wave.set_scalar(Reg::sgpr(position.into()), which.dwords(), value);
        }
    }
    let info = u32::from(index == 0) << 31 | index << 20 | waves;
    let system_values = descriptor.workgroup_ids.into_iter().zip(id).chain([(descriptor.workgroup_info, info)]);
    for (position, (_, value)) in (descriptor.user_sgpr_count().into()..).zip(system_values.filter(|row| row.0)) {
        wave.set_scalar(Reg::sgpr(position), 1, value.into());
    }
    let active = lanes.min(dispatch.group_size() - index * lanes);
    wave.set_exec(u64::MAX >> (64 - active));
    for lane in 0..active {
        let ids =
            dispatch.workitem_id(index * lanes + lane).into_iter().take(usize::from(descriptor.last_workitem_id) + 1);
        wave.set_vgpr(Reg::V0, lane as usize, ids.enumerate().map(|(axis, id)| id << (10 * axis)).sum());
    }
    wave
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
        let mut surroundings = Surroundings { global, lds, passes: Default::default() };
        let mut budget = options.budget;
        while waves.iter().any(|wave| wave.state != State::Ended) {
            for (index, wave) in waves.iter_mut().enumerate() {
                let trace = options.trace.filter(|trace| (trace.group, trace.wave) == (*id, index));
                self.take_turn(wave, &mut surroundings, &mut budget, trace).map_err(|(address, stop)| {
                    let location = Some(Location { group: *id, wave: index, lane: stop.lane() });
                    Fault { location, ..Fault::new(stop, self.image, address, &self.target) }
                })?;
            }
            // A wave that has ended no longer takes part in barriers.
            if waves.iter().all(|wave| wave.state != State::Running) {
                let waiting = waves.iter().filter(|wave| wave.state == State::AtBarrier);
                let last_arrival = waiting.map(|wave| wave.clock.now()).max().unwrap_or(0);
                for wave in waves.iter_mut().filter(|wave| wave.state == State::AtBarrier) {
                    wave.clock.leave_barrier(last_arrival);
                    wave.state = State::Running;
                }
            } else if budget == 0 {
                return Err(self.endless(group, options.budget));
            }
        }
        Ok(waves.iter().map(|wave| wave.clock.statistics()).fold(Statistics::default(), Statistics::plus))
    }

    fn endless(&self, group: &Group, budget: u64) -> Fault {
        let wave = group.waves.iter().position(|wave| wave.state == State::Running).unwrap_or(0);
        let cause = match group.waves.iter().position(|wave| wave.state == State::AtBarrier) {
            Some(waiting) => format!(
                "the barrier of wave {waiting} cannot complete: after {budget} instructions this wave still runs"
            ),
            None => format!("still running when the budget of {budget} instructions ran out"),
        };
        let fault = Fault::new(Stop::new(FaultKind::Endless, cause), self.image, group.waves[wave].pc, &self.target);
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
        while wave.state == State::Running && *budget > end_of_turn {
            let address = wave.pc;
            let step = self.step_at(address).map_err(|stop| (address, stop))?;
            let memory_cycles = step.execute(wave, surroundings).map_err(|stop| (address, stop))?;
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
