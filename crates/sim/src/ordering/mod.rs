//! What must lie between two instructions: waits for memory, and the cures of hazards.
//!
//! An [`Ordering`] follows instructions as they issue and objects to one that comes too early. The simulator feeds it
//! the path that a wave takes. The static checker feeds it every path, joining the states where paths meet.

mod hazards;
mod scalars;
mod spacing;
mod waits;

use wavesmith_isa::hazards::spacing::{Follower, Rules, Trigger};
use wavesmith_isa::{
    Decoded, DepCounters, Feature, Inst, MemoryEvent, Mods, Op, OpFlags, Reg, RegRange, Src, Target, Type, Unit,
    WaitCounts,
};

use hazards::Hazards;
use scalars::ScalarHazards;
use spacing::Spacing;
use waits::Scoreboard;

/// Registers, or one half of a VGPR.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Access {
    pub range: RegRange,
    /// Bit 0 for the low 16 bits of each register, bit 1 for the high.
    halves: u8,
}

pub type Accesses = smallvec::SmallVec<[Access; 4]>;

impl Access {
    fn overlaps(self, other: Access) -> bool {
        self.range.overlaps(other.range) && self.halves & other.halves != 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
struct RegSet([u64; Reg::COUNT / 64]);

impl RegSet {
    fn insert(&mut self, range: RegRange) {
        range.indices().for_each(|index| self.0[index / 64] |= 1 << (index % 64));
    }

    #[inline]
    fn intersects(&self, other: &RegSet) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (a, b)| common | a & b) != 0
    }
}

impl FromIterator<RegRange> for RegSet {
    fn from_iter<T: IntoIterator<Item = RegRange>>(ranges: T) -> RegSet {
        let mut set = RegSet::default();
        ranges.into_iter().for_each(|range| set.insert(range));
        set
    }
}

/// How many registers of each file some code needs, or a wave has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct RegisterCounts {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
}

impl RegisterCounts {
    /// The complaint, if `needed` is more than these.
    #[inline]
    pub fn shortfall(&self, needed: &RegisterCounts, owner: &str) -> Option<String> {
        let is_enough = needed.sgprs <= self.sgprs && needed.vgprs <= self.vgprs && needed.agprs <= self.agprs;
        if is_enough { None } else { self.complaint(needed, owner) }
    }

    #[cold]
    fn complaint(&self, needed: &RegisterCounts, owner: &str) -> Option<String> {
        let files = [('s', needed.sgprs, self.sgprs), ('v', needed.vgprs, self.vgprs), ('a', needed.agprs, self.agprs)];
        let (letter, needed, given) = files.into_iter().find(|file| file.1 > file.2)?;
        Some(format!("uses {letter}{}, but {owner} has {given} {}GPRs", needed - 1, letter.to_ascii_uppercase()))
    }
}

/// An instruction or a dual-issue pair, with what the rules ask about it worked out once.
pub struct Footprint {
    pub decoded: Decoded,
    pub address: u64,
    pub unit: Unit,
    pub reads: Accesses,
    pub writes: Accesses,
    pub event: Option<MemoryEvent>,
    pub waits: WaitCounts,
    pub registers: RegisterCounts,
    touched: RegSet,
    scalar_reads: u128,
    scalar_writes: u128,
    trigger: Option<Trigger>,
    follower: Follower,
    starts_watches: bool,
}

/// Which halves of `range` an ALU instruction uses, given its operands as (register, type, high).
fn halves_used(range: RegRange, operands: impl Iterator<Item = (Reg, Type, bool)>) -> u8 {
    let named = operands.filter(|operand| operand.0 == range.first && range.first.is_vgpr());
    named.map(|(_, ty, high)| if ty.is_16_bit() { 1 << u8::from(high) } else { 3 }).reduce(|a, b| a | b).unwrap_or(3)
}

impl Footprint {
    pub fn new(decoded: Decoded, address: u64, target: &Target) -> Footprint {
        let (mut reads, mut writes) = (Accesses::new(), Accesses::new());
        for inst in decoded.insts() {
            let (info, op_sel) = (inst.op.info(), inst.mods.op_sel);
            let high_result = op_sel & Mods::HIGH_RESULT != 0;
            let source = |index: usize| {
                let high = if info.tied() == Some(index) { high_result } else { op_sel >> index & 1 != 0 };
                (inst.srcs[index].reg(), info.srcs()[index].ty, high)
            };
            let access = |range| Access { range, halves: halves_used(range, (0..4).map(source)) };
            reads.extend(inst.reads(target).into_iter().map(access));
            let result = [(inst.defs[0], info.defs()[0].ty, high_result)];
            let access = |range| Access { range, halves: halves_used(range, result.into_iter()) };
            writes.extend(inst.writes(target).into_iter().map(access));
            // A load into half of a register merges as the data arrives, so it does not read the rest when it issues.
            if info.tied().is_some() && info.has(OpFlags::LOAD) && !info.has(OpFlags::ATOMIC) {
                let kept = reads.iter().position(|read| read.range == RegRange::new(inst.defs[0], 1));
                kept.map(|index| reads.remove(index));
            }
        }
        let ranges = || reads.iter().chain(&writes).map(|access| access.range);
        let count = |first: Reg, size: u32| {
            let ends = ranges().map(|range| (range.first.0.wrapping_sub(first.0).into(), range.dwords));
            ends.filter(|&(start, _): &(u32, u8)| start < size)
                .map(|(start, dwords)| start + u32::from(dwords))
                .max()
                .unwrap_or(0)
        };
        let (inst, worker) = (&decoded.inst, decoded.second.as_ref().unwrap_or(&decoded.inst));
        let family = &target.with_hazards_of_all_its_chips();
        let (trigger, follower) = Rules::of(family)
            .map(|rules| rules.certain().roles(worker, &worker.writes(target), family))
            .unwrap_or_default();
        let footprint = Footprint {
            decoded,
            address,
            unit: if worker.op.unit() == Unit::Matrix { Unit::Matrix } else { inst.op.unit() },
            event: inst.memory_event(target),
            waits: inst.waits_for(target),
            registers: RegisterCounts {
                sgprs: count(Reg::sgpr(0), target.addressable_sgprs()),
                vgprs: count(Reg::V0, 256).max(vgprs_for_shift(inst, target)),
                agprs: count(Reg::A0, 256),
            },
            touched: ranges().collect(),
            scalar_reads: scalars::scalars(&reads),
            scalar_writes: scalars::scalars(&writes),
            trigger,
            follower,
            starts_watches: false,
            reads,
            writes,
        };
        Footprint { starts_watches: Hazards::are_started_by(&footprint, target), ..footprint }
    }

    fn waits_on(&self, wait: DepCounters) -> bool {
        self.inst().op == Op::s_waitcnt_depctr && DepCounters(self.inst().mods.imm as u16).includes(wait)
    }

    #[inline]
    pub fn inst(&self) -> &Inst {
        &self.decoded.inst
    }

    /// What is wrong with the instruction wherever it stands.
    pub fn inherent_fault(&self, target: &Target) -> Option<String> {
        let inst = self.inst();
        if !self.unit.is_valu() || self.decoded.second.is_some() {
            return None;
        }
        let (used, limit) = (constant_bus_uses(inst, target), target.constant_bus_limit(inst.op) as usize);
        if used > limit {
            return Some(format!("it reads {used} scalar values, and the constant bus carries {limit}"));
        }
        let result = self.writes.first()?.range;
        let overlaps = |index: usize| result.overlaps(inst.source_range(index, target));
        let forwards_wrongly = match inst.op {
            Op::v_mad_u64_u32 | Op::v_mad_i64_i32 if target.has(Feature::MadIntraForwardingBug) => {
                overlaps(0) || overlaps(1) || overlaps(2) && !spoils_high_half(inst, target)
            }
            _ => self.unit == Unit::Matrix && target.has(Feature::WmmaOverlapHazard) && (0..2).any(overlaps),
        };
        forwards_wrongly.then(|| "its result overlaps a source, which this operation does not allow".into())
    }
}

/// How many VGPRs a wave needs for the sake of [`Feature::ShiftAmountBug`].
fn vgprs_for_shift(inst: &Inst, target: &Target) -> u32 {
    let amount = inst.srcs[0].reg();
    let is_affected = matches!(inst.op, Op::v_lshlrev_b64 | Op::v_lshrrev_b64 | Op::v_ashrrev_i64)
        && target.has(Feature::ShiftAmountBug)
        && amount.is_vgpr()
        && amount.number() % 8 == 7;
    if is_affected { u32::from(amount.number()) + 2 } else { 0 }
}

/// Whether a 64-bit multiply-add writes its low half over the high half of its addend, on a chip that then reads the
/// new value. That is harmless if nobody wants the high half of the result.
pub fn spoils_high_half(inst: &Inst, target: &Target) -> bool {
    matches!(inst.op, Op::v_mad_u64_u32 | Op::v_mad_i64_i32)
        && target.has(Feature::MadIntraForwardingBug)
        && inst.srcs[2].reg().is_vgpr()
        && inst.srcs[2].reg().offset(1) == inst.defs[0]
}

/// How many different scalar registers and literals a vector ALU instruction reads.
fn constant_bus_uses(inst: &Inst, target: &Target) -> usize {
    let mut values: Vec<Src> = Vec::new();
    for (index, &src) in inst.srcs.iter().enumerate() {
        let must_be_literal = !inst.op.info().srcs()[index].allows(wavesmith_isa::Kinds::INLINE);
        match src {
            Src::Reg(Reg::M0) if inst.op == Op::v_writelane_b32 && index == 1 => {}
            Src::Reg(reg) if reg.is_scalar() && reg != Reg::NULL => values.push(src),
            Src::Const(bits)
                if !must_be_literal && wavesmith_isa::is_inline_constant(bits, inst.src_type(index, target)) => {}
            // There is one literal, which counts again if it is read at another width.
            Src::Const(_) | Src::Literal(_) => values.push(Src::Literal(inst.src_dwords(index, target).into())),
            _ => {}
        }
    }
    values.extend(inst.op.has(OpFlags::READS_VCC).then_some(Src::Reg(Reg::VCC)));
    (0..values.len()).filter(|&index| !values[..index].contains(&values[index])).count()
}

/// An instruction came too early.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Violation {
    pub complaint: String,
    /// The address of the earlier instruction that it had to be kept from.
    pub after: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Ordering {
    scoreboard: Scoreboard,
    hazards: Hazards,
    spacing: Spacing,
    scalars: ScalarHazards,
}

impl Ordering {
    /// The state on entry to a function, whose caller may have left any register waiting for a load.
    pub fn after_unknown_caller(target: &Target) -> Ordering {
        Ordering { scoreboard: Scoreboard::all_pending(target), ..Ordering::after_unknown_callee() }
    }

    /// The state once a call has returned.
    pub fn after_unknown_callee() -> Ordering {
        Ordering { scalars: ScalarHazards::after_unknown_code(), ..Ordering::default() }
    }

    /// Follows one instruction. The state is right for what comes next even if this one is at fault.
    #[inline(always)]
    pub fn issue(&mut self, footprint: &Footprint, target: &Target) -> Result<(), Violation> {
        let mut verdict = Ok(());
        if self.scoreboard.is_concerned(footprint) {
            verdict = self.scoreboard.issue(footprint, target);
        }
        if self.spacing.is_concerned(footprint) {
            verdict = self.spacing.issue(footprint, target).and(verdict);
        }
        if ScalarHazards::is_concerned(footprint, target) {
            verdict = self.scalars.issue(footprint, target).and(verdict);
        }
        if self.hazards.is_concerned(footprint) {
            verdict = self.hazards.issue(footprint, target).and(verdict);
        }
        verdict
    }

    /// A function must not return while a load is on its way, since its caller will not wait.
    pub fn check_return(&self, target: &Target) -> Result<(), Violation> {
        self.scoreboard.check_idle(target)
    }

    /// Takes in the state of another path, and tells whether that added anything.
    pub fn join(&mut self, other: &Ordering) -> bool {
        self.scoreboard.join(&other.scoreboard)
            | self.hazards.join(&other.hazards)
            | self.spacing.join(&other.spacing)
            | self.scalars.join(&other.scalars)
    }
}
