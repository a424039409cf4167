//! Tracks the recent instructions that could make a hazard, and cures one when it would happen.
//! [`wavesmith_isa::hazards`] has each one's trigger, reach and cure.

mod forwarding;
mod scalars;

use smallvec::SmallVec;
use wavesmith_isa::hazards::spacing::{Rules, Trigger, padding, states_of};
use wavesmith_isa::hazards::{cmpx_permlane, dealloc_vgprs};
use wavesmith_isa::{DepCounters, Feature, Inst, Op, OpFlags, Reg, RegRange, Src, Target, Unit};

use crate::lower::Setting;
use crate::mir::{self, Kind};

/// On some chips a `v_permlane` may not be the next vector instruction after a `v_cmpx`, in any function.
/// Where that could happen, the cure is to make no `v_cmpx`.
pub fn may_permute_after_compare(func: &mir::Function, setting: &Setting) -> bool {
    let may_permute = |inst: &mir::Inst| match inst.kind {
        Kind::Hardware(op) => cmpx_permlane::is_permlane(op),
        Kind::Return => !setting.is_entry(),
        kind => matches!(kind, Kind::Call | Kind::Jump | Kind::Assembly(_)),
    };
    setting.target.has(Feature::CmpxPermlaneHazard) && func.insts.iter().any(may_permute)
}

/// What goes before an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cure {
    pub counters: DepCounters,
    pub wait_states: u8,
    /// An instruction of the vector or the scalar ALU that does nothing.
    pub has_nop: bool,
    pub has_scalar_nop: bool,
    pub waits_for_stores: bool,
}

impl Cure {
    pub const NONE: Self = Self {
        counters: DepCounters::NONE,
        wait_states: 0,
        has_nop: false,
        has_scalar_nop: false,
        waits_for_stores: false,
    };

    pub fn instructions(self) -> impl Iterator<Item = Inst> {
        let optional = [
            (self.counters != DepCounters::NONE).then(|| self.counters.instruction()),
            self.has_nop.then(|| Inst::new(Op::v_nop, &[], &[])),
            self.has_scalar_nop.then(|| Inst::new(Op::s_mov_b32, &[Reg::NULL], &[Src::Const(0)])),
            self.waits_for_stores.then(|| Inst::new(Op::s_waitcnt_vscnt, &[], &[Reg::NULL.into()])),
        ];
        optional.into_iter().flatten().chain(padding(self.wait_states))
    }
}

/// A bit for each SGPR, VCC, M0 and EXEC.
#[inline]
fn scalar_bits(regs: RegRange) -> u128 {
    if regs.first.0 < 128 { u128::from((1u64 << regs.dwords) - 1) << regs.first.0 } else { 0 }
}

#[inline]
fn all_bits(ranges: &[RegRange]) -> u128 {
    ranges.iter().filter(|regs| regs.first.is_scalar()).fold(0, |bits, &regs| bits | scalar_bits(regs))
}

const VCC: u128 = 3 << Reg::VCC.0;
/// The numbered SGPRs and VCC.
const ALLOCATED: u128 = (1 << (Reg::VCC.0 + 2)) - 1;

/// What runs after a call or a return knows nothing of what came before.
#[inline]
fn leaves(inst: &Inst) -> bool {
    matches!(inst.op, Op::s_swappc_b64 | Op::s_setpc_b64)
}

/// The rules on wait states that can matter in this code.
pub fn spacing_rules(insts: &[Inst], target: &Target) -> Option<Rules> {
    let rules = Rules::of(target)?;
    if insts.iter().any(leaves) { Some(rules) } else { rules.within(insts, target) }
}

/// A jump takes at least this many wait states.
const STATES_OF_A_CALL: u8 = 5;

/// A run of memory instructions that a page fault would start again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Run {
    unit: Option<Unit>,
    reads: SmallVec<[RegRange; 8]>,
    writes: SmallVec<[RegRange; 4]>,
}

#[derive(Clone, Debug, Default)]
pub struct Hazards {
    /// Each with the wait states since.
    triggers: Vec<(Trigger, u8)>,
    run: Run,
    forwarding: forwarding::Recent,
    scalars: scalars::Recent,
}

impl Hazards {
    /// The state at the start of a function, and after a call.
    pub fn after_unknown_code() -> Self {
        Self { scalars: scalars::Recent::after_unknown_code(), ..Self::default() }
    }

    /// `waits` is how many instructions that wait on counters come just before `inst`.
    #[inline]
    pub fn step(
        &mut self,
        inst: &Inst,
        waits: u8,
        reads: &[RegRange],
        writes: &[RegRange],
        rules: Option<Rules>,
        target: &Target,
    ) -> Cure {
        let mut cure = Cure::NONE;
        if let Some(rules) = rules {
            cure.wait_states = self.space_out(inst, waits, [reads, writes], rules, target);
        }
        if target.may_replay() && self.breaks_run(inst, waits > 0 || cure.wait_states > 0, reads, writes) {
            cure.wait_states = 1;
        }
        if dealloc_vgprs::is_message(inst, target) {
            cure.wait_states = 1;
        }
        if target.has(Feature::DelayAlu) {
            self.forwarding.step(inst, reads, writes, target, &mut cure);
        }
        if target.has(Feature::SgprReadHazard) || target.has(Feature::MemoryToScalarWriteHazard) {
            self.scalars.step(inst, reads, writes, target, &mut cure);
        }
        cure
    }

    #[inline(never)]
    fn space_out(
        &mut self,
        inst: &Inst,
        waits: u8,
        touched @ [_, writes]: [&[RegRange]; 2],
        rules: Rules,
        target: &Target,
    ) -> u8 {
        let (trigger, follower) = rules.roles(inst, writes, target);
        if self.triggers.is_empty() {
            trigger.into_iter().for_each(|trigger| self.triggers.push((trigger, 0)));
            return 0;
        }
        let mut padding = 0;
        for (trigger, age) in &self.triggers {
            let needed = if leaves(inst) {
                trigger.reach.saturating_sub(STATES_OF_A_CALL)
            } else if trigger.may_concern(follower, touched) {
                trigger.wait_states(inst, follower, target)
            } else {
                0
            };
            padding = padding.max(needed.saturating_sub(age + waits));
        }
        let passed = waits + padding + states_of(inst);
        self.triggers.retain_mut(|(trigger, age)| {
            *age += passed;
            *age < trigger.reach
        });
        trigger.into_iter().for_each(|trigger| self.triggers.push((trigger, 0)));
        padding
    }

    /// Whether `inst` must be parted from the run before it.
    #[inline]
    fn breaks_run(&mut self, inst: &Inst, is_parted: bool, reads: &[RegRange], writes: &[RegRange]) -> bool {
        let (run, unit) = (&mut self.run, Some(inst.op.unit()).filter(|unit| matches!(unit, Unit::Smem | Unit::Vmem)));
        if unit.is_none() && run.unit.is_none() {
            return false;
        }
        let continues = unit.is_some() && run.unit == unit && !is_parted;
        let overlaps = || {
            run.writes
                .iter()
                .chain(writes)
                .any(|written| run.reads.iter().chain(reads).any(|read| read.overlaps(*written)))
        };
        let breaks = continues && (!run.writes.is_empty() && inst.op.has(OpFlags::STORE) || overlaps());
        if !continues || breaks {
            (run.unit, _, _) = (unit, run.reads.clear(), run.writes.clear());
        }
        if unit.is_some() {
            reads.iter().for_each(|read| run.reads.extend((!run.reads.contains(read)).then_some(*read)));
            writes.iter().for_each(|written| run.writes.extend((!run.writes.contains(written)).then_some(*written)));
        }
        breaks
    }

    /// Takes in what another path has done, and says whether that is anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut changed = self.forwarding.merge(&other.forwarding) | self.scalars.merge(&other.scalars);
        for &(trigger, age) in &other.triggers {
            match self.triggers.iter_mut().find(|known| known.0 == trigger) {
                Some(known) if known.1 <= age => continue,
                Some(known) => known.1 = age,
                None => self.triggers.push((trigger, age)),
            }
            changed = true;
        }
        // Only the path that falls through can be in a run, since a branch ends one.
        if other.run.unit.is_some() {
            self.run.clone_from(&other.run);
        }
        changed
    }
}
