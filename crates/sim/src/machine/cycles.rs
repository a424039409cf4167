//! The cycle model. `docs/simulator.md` explains it and gives the source of each constant.
//!
//! A [`Clock`] times one wave as if it had a SIMD to itself, and counts how long it keeps each shared resource busy.
//! [`Statistics::cycles`] then lets as many such waves as fit on a SIMD compete for those resources.

use std::collections::VecDeque;

use wavesmith_isa::{AluDelay, AluDependency, Counter, Feature, Op, Reg, Target, Unit, WaitCounts};

use super::step::Step;

/// Cycles to refill the instruction buffer after a jump.
const TAKEN_BRANCH: u64 = 16;
const BARRIER: u64 = 16;
/// What a memory instruction adds to its unit's time if it follows another outside a clause, as other waves' accesses
/// then come between the two and spoil their locality.
const UNCLAUSED_ACCESS: u64 = 2;
/// The memory units serve two SIMDs, so each SIMD has half of their time.
const SIMDS_PER_MEMORY_UNIT: u64 = 2;

/// What waves queue for.
#[derive(Clone, Copy)]
enum Resource {
    Scalar,
    Vector,
    Transcendental,
    Lds,
    Memory,
}

const RESOURCES: usize = Resource::Memory as usize + 1;

/// Sums over waves.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Statistics {
    pub waves: u64,
    /// How many waves a SIMD holds at once. Zero is taken as one.
    pub resident_waves: u32,
    /// Instructions run, by [`Unit`]. A dual-issue pair is one, and hints are none.
    pub by_unit: [u64; Unit::COUNT],
    /// The cycles that the waves would take one at a time.
    pub lone_cycles: u64,
    busy: [u64; RESOURCES],
}

impl Statistics {
    pub fn instructions(&self) -> u64 {
        self.by_unit.iter().sum()
    }

    #[must_use]
    pub fn plus(self, other: Statistics) -> Statistics {
        Statistics {
            waves: self.waves + other.waves,
            resident_waves: self.resident_waves.max(other.resident_waves),
            by_unit: std::array::from_fn(|unit| self.by_unit[unit] + other.by_unit[unit]),
            lone_cycles: self.lone_cycles + other.lone_cycles,
            busy: std::array::from_fn(|resource| self.busy[resource] + other.busy[resource]),
        }
    }

    /// The cycles that the waves cost one SIMD that is kept full, by mean value analysis of a closed queueing network.
    pub fn cycles(&self) -> u64 {
        let demands = self.busy.map(|cycles| cycles as f64);
        let idle = (self.lone_cycles as f64 - demands.iter().sum::<f64>()).max(0.0);
        let (mut queues, mut cycles) = ([0.0; RESOURCES], 0.0);
        for waves in 1..=self.resident_waves.max(1) {
            let times: [f64; RESOURCES] = std::array::from_fn(|resource| demands[resource] * (1.0 + queues[resource]));
            cycles = ((idle + times.iter().sum::<f64>()) / f64::from(waves)).max(1.0);
            queues = times.map(|time| time / cycles);
        }
        cycles.ceil() as u64
    }
}

#[derive(Clone)]
pub(super) struct Clock {
    /// When the next instruction could issue.
    now: u64,
    /// When each register's ALU result is ready.
    ready: Box<[u64; Reg::COUNT]>,
    /// When the unfinished work on each counter ends, oldest first.
    unfinished: [VecDeque<u64>; Counter::COUNT],
    /// When the latest vector, transcendental and scalar results are ready, newest first.
    recent_vector: [u64; 4],
    recent_transcendental: [u64; 4],
    last_scalar_issue: u64,
    last_signal: u64,
    delay: AluDelay,
    clause_left: u32,
    previous_unit: Unit,
    totals: Statistics,
}

impl Default for Clock {
    fn default() -> Self {
        Clock {
            now: 0,
            ready: Box::new([0; Reg::COUNT]),
            unfinished: Default::default(),
            recent_vector: [0; 4],
            recent_transcendental: [0; 4],
            last_scalar_issue: 0,
            last_signal: 0,
            delay: AluDelay::default(),
            clause_left: 0,
            previous_unit: Unit::Control,
            totals: Statistics::default(),
        }
    }
}

fn push_newest(recent: &mut [u64; 4], time: u64) {
    *recent = [time, recent[0], recent[1], recent[2]];
}

impl Clock {
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn leave_barrier(&mut self, last_arrival: u64) {
        self.now = self.now.max(last_arrival + BARRIER);
    }

    pub fn signal_barrier(&mut self) {
        self.last_signal = self.now;
    }

    pub fn last_signal(&self) -> u64 {
        self.last_signal
    }

    pub fn statistics(&self) -> Statistics {
        Statistics { waves: 1, lone_cycles: self.now, ..self.totals }
    }

    /// Accounts for an instruction that has run and left the wave at `next_address`.
    #[inline]
    pub fn advance(&mut self, step: &Step, memory_cycles: u32, next_address: u64, target: &Target) {
        let (footprint, imm) = (&step.footprint, step.footprint.inst().mods.imm);
        if step.is_hint() {
            match footprint.inst().op {
                Op::s_clause => self.clause_left = (imm & 63) as u32 + 2,
                _ => self.delay = AluDelay::unpack(imm as u16),
            }
            return;
        }
        self.totals.by_unit[footprint.unit as usize] += 1;
        if self.delay != AluDelay::default() {
            self.obey_delay();
        }
        let operands_ready = footprint.reads.iter().map(|read| self.ready[read.range.first.index()]).max().unwrap_or(0);
        let stall = operands_ready.saturating_sub(self.now);
        self.now += stall;
        let (issue, done) = (u64::from(step.timing.issue), self.now + u64::from(step.timing.latency));
        self.clause_left = self.clause_left.saturating_sub(1);
        match footprint.unit {
            Unit::Valu | Unit::Matrix | Unit::Transcendental => {
                // With no hint to hold it back, the instruction stalls inside the pipeline and blocks other waves.
                self.occupy(Resource::Vector, if target.has(Feature::DelayAlu) { stall } else { 0 });
                if footprint.unit == Unit::Transcendental {
                    self.occupy(Resource::Transcendental, issue);
                    self.occupy(Resource::Vector, 1);
                    self.now += 1;
                    push_newest(&mut self.recent_transcendental, done);
                } else {
                    self.occupy(Resource::Vector, issue);
                    self.now += issue;
                    push_newest(&mut self.recent_vector, done);
                }
            }
            Unit::Salu => {
                self.occupy(Resource::Scalar, issue);
                self.last_scalar_issue = self.now;
                self.now += issue;
            }
            Unit::Branch => {
                self.occupy(Resource::Scalar, issue);
                let is_taken = next_address != footprint.address + u64::from(footprint.decoded.size);
                self.now += issue + if is_taken { TAKEN_BRANCH } else { 0 };
            }
            Unit::Control => self.control(step),
            Unit::Smem | Unit::Lds | Unit::Vmem | Unit::Export => self.start_access(step, memory_cycles.into(), target),
        }
        if footprint.event.is_none() {
            for write in &footprint.writes {
                self.ready[write.range.first.index()] = done;
                if write.range.dwords > 1 {
                    self.ready[write.range.indices()].fill(done);
                }
            }
        }
        self.previous_unit = footprint.unit;
    }

    #[inline]
    fn occupy(&mut self, resource: Resource, cycles: u64) {
        self.totals.busy[resource as usize] += cycles;
    }

    fn obey_delay(&mut self) {
        let AluDelay { first, skip, second } = self.delay;
        let (due, later) = if skip == 0 { (second, AluDependency::None) } else { (AluDependency::None, second) };
        self.delay = AluDelay { first: AluDependency::None, skip: skip.saturating_sub(1), second: later };
        for dependency in [first, due] {
            self.now = self.now.max(match dependency {
                AluDependency::None | AluDependency::FmaAccumulator => 0,
                AluDependency::Valu(back) => self.recent_vector[usize::from(back) - 1],
                AluDependency::Transcendental(back) => self.recent_transcendental[usize::from(back) - 1],
                AluDependency::SaluCycles(cycles) => self.last_scalar_issue + 1 + u64::from(cycles),
            });
        }
    }

    fn control(&mut self, step: &Step) {
        let (inst, waits) = (step.footprint.inst(), step.footprint.waits);
        for counter in Counter::ALL.into_iter().filter(|_| waits != WaitCounts::NONE) {
            let unfinished = &mut self.unfinished[counter as usize];
            let excess = unfinished.len().saturating_sub(waits.0[counter as usize].into());
            self.now = unfinished.drain(..excess).fold(self.now, u64::max);
        }
        self.now += match inst.op {
            Op::s_nop => 1 + (inst.mods.imm & 15) as u64,
            Op::s_sleep => 64 * (inst.mods.imm & 127) as u64,
            Op::s_waitcnt_depctr if wavesmith_isa::DepCounters(inst.mods.imm as u16).valu_results() == 0 => {
                self.recent_vector[0].max(self.recent_transcendental[0]).saturating_sub(self.now).max(1)
            }
            _ => 1,
        };
    }

    fn start_access(&mut self, step: &Step, memory_cycles: u64, target: &Target) {
        let (unit, issue) = (step.footprint.unit, u64::from(step.timing.issue));
        let is_load = !step.footprint.writes.is_empty();
        let unclaused = unit != Unit::Lds && is_load && unit == self.previous_unit && self.clause_left == 0;
        let cycles = issue.max(memory_cycles) + if unclaused { UNCLAUSED_ACCESS } else { 0 };
        match unit {
            Unit::Smem => self.occupy(Resource::Scalar, cycles),
            Unit::Lds => self.occupy(Resource::Lds, SIMDS_PER_MEMORY_UNIT * cycles),
            _ => self.occupy(Resource::Memory, SIMDS_PER_MEMORY_UNIT * cycles),
        }
        for &counter in step.footprint.event.map_or(&[][..], |event| event.counters(target)) {
            let unfinished = &mut self.unfinished[counter as usize];
            if unfinished.len() >= counter.max(target).into() {
                self.now = self.now.max(unfinished.pop_front().unwrap_or(0));
            }
            let after_previous = unfinished.back().copied().unwrap_or(0);
            unfinished.push_back((self.now + u64::from(step.timing.latency)).max(after_previous) + cycles);
        }
        self.now += issue;
    }
}
