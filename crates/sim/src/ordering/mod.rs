//! What must lie between two instructions: waits for memory, and the cures of hazards.
//!
//! An [`Ordering`] follows instructions as they issue and objects to one that comes too early. The simulator feeds it
//! the path that a wave takes. The static checker feeds it every path, joining the states where paths meet.

mod hazards;
mod waits;

use wavesmith_isa::{
    Decoded, Feature, Inst, MemoryEvent, Mods, Op, OpFlags, Reg, RegRange, Src, Target, Type, Unit, WaitCounts,
};

use hazards::Hazards;
use waits::Scoreboard;

/// Registers, or one half of a VGPR.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Access {
    pub range: RegRange,
    /// Bit 0 for the low 16 bits of each register, bit 1 for the high.
    halves: u8,
}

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

/// An instruction or a dual-issue pair, with what the rules ask about it worked out once.
pub struct Footprint {
    pub decoded: Decoded,
    pub address: u64,
    pub unit: Unit,
    pub reads: Vec<Access>,
    pub writes: Vec<Access>,
    pub event: Option<MemoryEvent>,
    pub waits: WaitCounts,
    /// One more than the highest VGPR named.
    pub vgprs: u32,
    touched: RegSet,
}

/// Which halves of `range` an ALU instruction uses, given its operands as (register, type, high).
fn halves_used(range: RegRange, operands: impl Iterator<Item = (Reg, Type, bool)>) -> u8 {
    let named = operands.filter(|operand| operand.0 == range.first && range.first.is_vgpr());
    named.map(|(_, ty, high)| if ty.is_16_bit() { 1 << u8::from(high) } else { 3 }).reduce(|a, b| a | b).unwrap_or(3)
}

impl Footprint {
    pub fn new(decoded: Decoded, address: u64, target: &Target) -> Footprint {
        let (mut reads, mut writes, mut touched) = (Vec::new(), Vec::new(), RegSet::default());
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
        ranges().for_each(|range| touched.insert(range));
        let vgpr_ends =
            ranges().filter(|range| range.first.is_vgpr()).map(|range| range.indices().end - Reg::V0.index());
        let (inst, vgprs) = (&decoded.inst, vgpr_ends.max().unwrap_or(0) as u32);
        let (unit, event, waits) = (inst.op.unit(), inst.memory_event(target), inst.waits_for(target));
        Footprint { decoded, address, unit, reads, writes, event, waits, vgprs, touched }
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
        let result = RegRange::new(inst.defs[0], inst.def_dwords(0, target));
        let overlaps =
            |index: usize| result.overlaps(RegRange::new(inst.srcs[index].reg(), inst.src_dwords(index, target)));
        let forwards_wrongly = match inst.op {
            Op::v_mad_u64_u32 | Op::v_mad_i64_i32 => target.has(Feature::MadIntraForwardingBug) && (0..3).any(overlaps),
            _ => self.unit == Unit::Matrix && (0..2).any(overlaps),
        };
        forwards_wrongly.then(|| "its result overlaps a source, which this operation does not allow".into())
    }
}

/// How many different scalar registers and literals a vector ALU instruction reads.
fn constant_bus_uses(inst: &Inst, target: &Target) -> usize {
    let mut values: Vec<Src> = Vec::new();
    for (index, &src) in inst.srcs.iter().enumerate() {
        let must_be_literal = !inst.op.info().srcs()[index].allows(wavesmith_isa::Kinds::INLINE);
        match src {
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
}

impl Ordering {
    /// The state on entry to a function, whose caller may have left any register waiting for a load.
    pub fn after_unknown_caller() -> Ordering {
        Ordering { scoreboard: Scoreboard::all_pending(), hazards: Hazards::default() }
    }

    /// Follows one instruction. The state is right for what comes next even if this one is at fault.
    #[inline]
    pub fn issue(&mut self, footprint: &Footprint, target: &Target) -> Result<(), Violation> {
        let waited = self.scoreboard.issue(footprint, target);
        self.hazards.issue(footprint, target).and(waited)
    }

    /// A function must not return while a load is on its way, since its caller will not wait.
    pub fn check_return(&self, target: &Target) -> Result<(), Violation> {
        self.scoreboard.check_idle(target)
    }

    /// Takes in the state of another path, and tells whether that added anything.
    pub fn join(&mut self, other: &Ordering) -> bool {
        self.scoreboard.join(&other.scoreboard) | self.hazards.join(&other.hazards)
    }
}
