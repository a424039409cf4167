//! Pairs vector instructions for dual issue, bringing the second up from a little further on.
//!
//! Needs: registers, but no waits yet. Cost: a bounded search for each instruction that can be paired.

use wavesmith_isa::{
    Feature, Form, Inst, Op, OpFlags, Reg, RegRange, RegRanges, Src, Target, Type, Unit, can_dual_issue,
    is_inline_constant,
};
use wavesmith_object::Location;

use super::Code;

/// How far a partner is looked for.
const WINDOW: usize = 20;

/// A set of registers that may hold too many: vector registers by their number modulo 128, then scalar ones.
#[derive(Clone, Copy, Default)]
struct Regs([u64; 4]);

impl Regs {
    #[inline(always)]
    fn of(ranges: &[RegRange]) -> Self {
        // Words that are chosen without an index stay in registers.
        let mut set = Self::default();
        let mut insert = |reg: Reg| {
            let place = 2 * usize::from(reg.is_scalar()) + reg.index() / 64 % 2;
            (0..4).for_each(|word| set.0[word] |= u64::from(word == place) << (reg.0 % 64));
        };
        for range in ranges {
            if range.dwords == 1 { insert(range.first) } else { range.regs().for_each(&mut insert) }
        }
        set
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (0..4).fold(0, |shared, word| shared | self.0[word] & other.0[word]) != 0
    }

    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }
}

#[derive(Clone, Copy)]
struct Footprint {
    reads: Regs,
    writes: Regs,
    /// For a candidate, whether its result is in an odd register.
    parity: Option<bool>,
    /// Its result comes late, so what reads that is best left where it is.
    is_slow: bool,
}

#[inline(always)]
fn is_candidate(inst: &Inst, target: &Target) -> bool {
    // Each half may read one scalar, and for a select that is VCC.
    let is_vector_or_inline =
        |src: Src| src.reg().is_vgpr() || src.bits(Type::B32).is_some_and(|bits| is_inline_constant(bits, Type::B32));
    inst.op.code(target).dual.is_some()
        && inst.form == Form::Shortest
        && inst.mods.are_plain()
        && (inst.op != Op::v_cndmask_b32 || is_vector_or_inline(inst.srcs[0]))
}

/// The two in an order, and with their sources in an order, that the hardware can issue at once.
fn arrange(first: &Inst, second: &Inst, target: &Target) -> Option<[Inst; 2]> {
    let may_swap = |inst: &Inst| {
        inst.srcs[0].reg().is_vgpr() && inst.op.info().commuted.is_some_and(|twin| twin.code(target).dual.is_some())
    };
    let bank_bits = if target.has(Feature::DualParityBug) { 1 } else { 3 };
    for swaps in [[false, false], [false, true], [true, false], [true, true]] {
        // llvm-mc 22 does not assemble a pair that shares a source, though gfx12 runs one.
        let clashes = |port: usize| {
            let (a, b) =
                (first.srcs[port ^ usize::from(swaps[0])].reg(), second.srcs[port ^ usize::from(swaps[1])].reg());
            a.is_vgpr() && b.is_vgpr() && (a.0 ^ b.0) & bank_bits == 0
        };
        if clashes(0) || clashes(1) || swaps[0] && !may_swap(first) || swaps[1] && !may_swap(second) {
            continue;
        }
        let variant = |inst: &Inst, swaps: bool| if swaps { inst.commuted() } else { Some(*inst) };
        let mut pair = [variant(first, swaps[0])?, variant(second, swaps[1])?];
        if pair[0].op.code(target).dual >= Some(16) {
            if target.has(Feature::DualOverwriteBug) && first.srcs.iter().any(|src| src.reg() == second.defs[0]) {
                return None;
            }
            pair.reverse();
        }
        (pair[0].form, pair[1].form) = (Form::DualFirst, Form::DualSecond);
        if can_dual_issue(&pair[0], &pair[1], target) {
            return Some(pair);
        }
    }
    None
}

pub fn pair_up(code: &mut Code, target: &Target) {
    let mut is_start = vec![false; code.insts.len() + 1];
    let starts = code.labels.iter().chain(code.wanted_waits.iter().map(|wait| &wait.0));
    starts.for_each(|&index| is_start.get_mut(index as usize).into_iter().for_each(|start| *start = true));
    let mut origins = code.origin_of_each();
    let (mut footprints, mut start, mut candidates) = (Vec::new(), 0, 0);
    for (index, is_start) in is_start.into_iter().enumerate() {
        let is_wall = code.insts.get(index).is_none_or(|inst| {
            matches!(inst.op.unit(), Unit::Branch | Unit::Control)
                || inst.op.has(OpFlags::INDEXED | OpFlags::SIDE_EFFECT)
                || inst.form != Form::Shortest
        });
        if is_wall || is_start {
            if candidates > 1 {
                let origins = origins.get_mut(start..index).unwrap_or_default();
                pair_stretch(&mut code.insts[start..index], origins, &mut footprints, target);
            }
            (start, candidates) = (index + usize::from(is_wall), 0);
        }
        candidates += usize::from(!is_wall && is_candidate(&code.insts[index], target));
    }
    code.origins = (0..).zip(origins).filter(|origin| origin.1.line != 0).collect();
    code.origins.dedup_by_key(|origin| origin.1);
}

fn pair_stretch(insts: &mut [Inst], origins: &mut [Location], footprints: &mut Vec<Footprint>, target: &Target) {
    footprints.clear();
    let mut ranges = RegRanges::default();
    for inst in &*insts {
        ranges.clear();
        inst.add_reads(&mut ranges, target);
        let reads = Regs::of(&ranges);
        ranges.clear();
        inst.add_writes(&mut ranges, target);
        let parity = is_candidate(inst, target).then_some(inst.defs[0].0 % 2 == 1);
        footprints.push(Footprint {
            reads,
            writes: Regs::of(&ranges),
            parity,
            is_slow: inst.op.unit() == Unit::Transcendental,
        });
    }
    let mut index = 0;
    while index + 1 < insts.len() {
        let Some(parity) = footprints[index].parity else {
            index += 1;
            continue;
        };
        // The partner may overwrite what the first reads, since both read before either writes.
        let (mut reads, mut writes) = (Regs::default(), footprints[index].writes);
        let recent = footprints[index.saturating_sub(5)..index].iter().filter(|earlier| earlier.is_slow);
        let slow = recent.fold(Regs::default(), |mut slow, earlier| (slow.add(earlier.writes), slow).1);
        let mut found = None;
        for later in index + 1..insts.len().min(index + WINDOW) {
            let next = &footprints[later];
            let is_free = next.parity == Some(!parity)
                && !next.reads.meets(writes)
                && !next.writes.meets(writes)
                && !next.writes.meets(reads)
                && !next.reads.meets(slow);
            if is_free && let Some(pair) = arrange(&insts[index], &insts[later], target) {
                found = Some((later, pair));
                break;
            }
            reads.add(next.reads);
            writes.add(next.writes);
        }
        index += 1;
        if let Some((later, pair)) = found {
            insts.copy_within(index..later, index + 1);
            let partner = footprints[later];
            footprints.copy_within(index..later, index + 1);
            footprints[index] = partner;
            origins.get_mut(index..=later).into_iter().for_each(|moved| moved.rotate_right(1));
            insts[index - 1..=index].copy_from_slice(&pair);
            index += 1;
        }
    }
}
