//! Puts in what keeps instructions apart: counter waits, hazard cures, ALU delays, and the clauses that keep loads
//! together.
//!
//! One walk carries what is outstanding to each branch's label. It goes over a loop again only if the way back brings
//! something new.

use wavesmith_isa::{
    AluDelay, AluDependency, Counter, DepCounters, Feature, Form, Format, Inst, ModFlags, Op, OpFlags, Reg, RegRange,
    RegRanges, Src, Target, Unit, WaitCounts,
};

use wavesmith_isa::hazards::spacing::Rules;

use super::Code;
use super::branches::set_addend;
use super::delays::Delays;
use super::hazards::{Cure, Hazards, spacing_rules};
use super::waits::Outstanding;

/// What goes before one instruction.
#[derive(Clone, Copy)]
struct Prefix {
    wanted: WaitCounts,
    waits: WaitCounts,
    cure: Cure,
    delays: [AluDependency; 2],
    /// The index of its state, if a branch goes here.
    entry: u32,
}

const NO_ENTRY: u32 = u32::MAX;
/// The most instructions that one `s_clause` covers.
const LONGEST_CLAUSE: usize = 32;

#[derive(Clone, Default)]
struct State {
    outstanding: Outstanding,
    hazards: Hazards,
}

impl State {
    /// Merges into what is known at a label, and says whether that changed.
    #[inline(never)]
    fn flow_into(&self, entry: &mut Option<State>) -> bool {
        match entry {
            Some(known) => known.outstanding.merge(&self.outstanding) | known.hazards.merge(&self.hazards),
            None => entry.replace(self.clone()).is_none(),
        }
    }
}

/// With `waits_at_once`, every memory instruction is waited for before the next instruction.
pub fn synchronize(code: &mut Code, target: &Target, is_entry: bool, waits_at_once: bool) {
    let target = &target.with_hazards_of_all_its_chips();
    let wanted = if waits_at_once { WaitCounts::ALL } else { WaitCounts::NONE };
    let plain =
        Prefix { wanted, waits: WaitCounts::NONE, cure: Cure::NONE, delays: Default::default(), entry: NO_ENTRY };
    let mut prefixes = vec![plain; code.insts.len() + 1];
    for &(index, counts) in &code.wanted_waits {
        let wanted = &mut prefixes[index as usize].wanted;
        wanted.0 = std::array::from_fn(|counter| wanted.0[counter].min(counts.0[counter]));
    }
    let mut entries: Vec<Option<State>> = Vec::new();
    for inst in &code.insts {
        if let Src::Label(label) = inst.srcs[0]
            && let prefix @ Prefix { entry: NO_ENTRY, .. } = &mut prefixes[code.labels[label as usize] as usize]
        {
            prefix.entry = entries.len() as u32;
            entries.push(None);
        }
    }
    let mut state = State {
        outstanding: if is_entry { Outstanding::default() } else { Outstanding::after_call(target) },
        hazards: if is_entry { Hazards::default() } else { Hazards::after_unknown_code() },
    };
    let (mut delays, mut index, rules) = (Delays::new(), 0, spacing_rules(&code.insts, target));
    let mut touched = Default::default();
    while let Some(inst) = code.insts.get(index) {
        let prefix = &mut prefixes[index];
        if let Some(entry) = entries.get_mut(prefix.entry as usize) {
            state.flow_into(entry);
            state = entry.clone().unwrap_or_default();
        }
        let second = code.insts.get(index + 1).filter(|_| inst.form == Form::DualFirst);
        let is_indexed = inst.op.has(OpFlags::INDEXED) || index > 0 && code.insts[index - 1].op == Op::s_set_gpr_idx_on;
        step(
            &Issue::new(inst, second, is_indexed, &mut touched, target),
            prefix,
            &mut state,
            &mut delays,
            rules,
            target,
        );
        index += 1 + usize::from(second.is_some());
        if let Src::Label(label) = inst.srcs[0] {
            let destination = code.labels[label as usize] as usize;
            if state.flow_into(&mut entries[prefixes[destination].entry as usize]) && destination < index {
                index = destination;
                delays.settle();
            }
        }
        if inst.op.has(OpFlags::NO_FALLTHROUGH) {
            state = State::default();
        }
    }
    let last = &mut prefixes[code.insts.len()];
    if let Some(Some(jumped)) = entries.get(last.entry as usize) {
        state.outstanding.merge(&jumped.outstanding);
    }
    last.waits = state.outstanding.needed(None, None, &[], &[], last.wanted, target);
    insert_prefixes(code, &prefixes, target);
}

/// What issues at once.
struct Issue<'a> {
    /// Of a pair, the second.
    inst: &'a Inst,
    reads: &'a [RegRange],
    writes: &'a [RegRange],
}

impl<'a> Issue<'a> {
    /// If it `is_indexed`, M0 moves its vector operands up to 31 registers on.
    #[inline(always)]
    fn new(
        first: &'a Inst,
        second: Option<&'a Inst>,
        is_indexed: bool,
        [reads, writes]: &'a mut [RegRanges; 2],
        target: &Target,
    ) -> Self {
        reads.clear();
        writes.clear();
        first.add_reads(reads, target);
        first.add_writes(writes, target);
        if let Some(second) = second {
            reads.extend(&second.reads(target));
            writes.extend(&second.writes(target));
        }
        if is_indexed {
            let indexed = reads.iter_mut().chain(writes.iter_mut()).filter(|regs| regs.first.is_vgpr());
            indexed.for_each(|regs| regs.dwords = (256 - regs.first.number()).min(32) as u8);
        }
        Self { inst: second.unwrap_or(first), reads, writes }
    }
}

#[inline]
fn step(
    issue: &Issue,
    prefix: &mut Prefix,
    state: &mut State,
    delays: &mut Delays,
    rules: Option<Rules>,
    target: &Target,
) {
    let &Issue { inst, reads, writes } = issue;
    let event = if inst.op.unit().is_valu() { None } else { inst.memory_event(target) };
    prefix.waits = state.outstanding.needed(Some(inst), event, reads, writes, prefix.wanted, target);
    let has_wait = prefix.waits != WaitCounts::NONE;
    if has_wait {
        state.outstanding.wait(prefix.waits);
        delays.settle();
    }
    if inst.op.unit() == Unit::Control {
        state.outstanding.wait(inst.waits_for(target));
    }
    state.outstanding.issue(inst, event, reads, writes, target);
    prefix.cure = state.hazards.step(inst, has_wait.into(), reads, writes, rules, target);
    if target.has(Feature::DelayAlu) {
        if prefix.cure.counters.includes(DepCounters::VALU_RESULTS)
            || event.is_some_and(|_| inst.op.unit() != Unit::Smem)
        {
            delays.settle();
        }
        prefix.delays = delays.step(inst.op.unit(), reads, writes);
    }
}

/// How many loads from `index` on can issue as one clause.
#[inline(never)]
fn clause_length(insts: &[Inst], prefixes: &[Prefix], index: usize, target: &Target) -> usize {
    let kind = |inst: &Inst| {
        let is_load = matches!(inst.op.unit(), Unit::Vmem | Unit::Smem)
            && inst.op.has(OpFlags::LOAD)
            && !inst.op.has(OpFlags::STORE);
        let is_barred = inst.more_addresses[0].is_some() && target.has(Feature::SplitAddressClauseBug);
        (is_load && !is_barred && target.has_op(Op::s_clause))
            .then(|| (inst.memory_event(target), inst.op.code(target).format))
    };
    let Some(first) = kind(&insts[index]) else { return 1 };
    let follows = |(inst, prefix): &(&Inst, &Prefix)| {
        kind(inst) == Some(first)
            && prefix.waits == WaitCounts::NONE
            && prefix.cure == Cure::NONE
            && prefix.entry == NO_ENTRY
    };
    1 + insts[index + 1..].iter().zip(&prefixes[index + 1..]).take(LONGEST_CLAUSE - 1).take_while(follows).count()
}

#[inline(never)]
fn insert_prefixes(code: &mut Code, prefixes: &[Prefix], target: &Target) {
    // First what is added, each with the instruction that it goes before.
    let mut added: Vec<(u32, Op, i32)> = Vec::new();
    // An `s_delay_alu` with room for a second dependency, and how many instructions have come since.
    let mut open: Option<(usize, u32)> = None;
    let (mut clause_end, mut has_addresses) = (0, false);
    for (index, prefix) in prefixes[..code.insts.len()].iter().enumerate() {
        if code.insts[index].form == Form::DualSecond {
            continue;
        }
        let (at, before) = (index as u32, added.len());
        if prefix.waits != WaitCounts::NONE {
            let (mut waits, inst) = (prefix.waits, &mut code.insts[index]);
            // An interpolation can wait for its parameter by itself.
            if inst.op.code(target).format == Format::Vinterp {
                let count = std::mem::replace(&mut waits.0[Counter::Exp as usize], WaitCounts::NO_WAIT);
                inst.mods.extra = inst.mods.extra.min(count);
            }
            added.extend(waits.instructions(target).map(|wait| (at, wait.op, wait.mods.imm)));
        }
        if prefix.cure != Cure::NONE {
            added.extend(prefix.cure.instructions().map(|cure| (at, cure.op, cure.mods.imm)));
        }
        has_addresses |= code.insts[index].op == Op::s_getpc_b64;
        code.insts[index].mods.flags -= ModFlags::READS_VARIABLE;
        if index >= clause_end && code.insts[index].op.has(OpFlags::LOAD) {
            let length = clause_length(&code.insts, prefixes, index, target);
            added.extend((length > 1).then_some((at, Op::s_clause, length as i32 - 1)));
            clause_end = index + length;
        }
        open = open.filter(|&(_, since)| {
            since < AluDelay::MAX_SKIP.into() && prefix.entry == NO_ENTRY && added.len() == before
        });
        open = open.map(|(place, since)| (place, since + 1));
        match (prefix.delays, open) {
            ([AluDependency::None, _], _) => {}
            ([second, AluDependency::None], Some((place, skip))) => {
                added[place].2 |= i32::from(AluDelay { first: AluDependency::None, skip: skip as u8, second }.pack());
                open = None;
            }
            ([first, second], _) => {
                open = (second == AluDependency::None).then_some((added.len(), 0));
                added.push((at, Op::s_delay_alu, AluDelay { first, skip: 0, second }.pack().into()));
            }
        }
        open = open.filter(|_| code.insts[index].op.unit() != Unit::Branch);
    }
    let end = code.insts.len();
    added.extend(prefixes[end].waits.instructions(target).map(|wait| (end as u32, wait.op, wait.mods.imm)));
    code.labels
        .iter_mut()
        .for_each(|label| *label = label.saturating_add(added.partition_point(|&(at, ..)| at < *label) as u32));
    code.spread(added.into_iter().map(|(at, op, imm)| {
        let (result, source) = match op {
            Op::s_waitcnt_vscnt => (Reg::NONE, Reg::NULL.into()),
            Op::s_mov_b32 => (Reg::NULL, Src::Const(0)),
            _ => (Reg::NONE, Src::None),
        };
        (at, move |blank: &mut Inst| {
            (blank.op, blank.defs[0], blank.srcs[0], blank.mods.imm) = (op, result, source, imm)
        })
    }));
    if has_addresses {
        (0..code.insts.len()).for_each(|index| set_addend(&mut code.insts[..=index], target));
    }
}
