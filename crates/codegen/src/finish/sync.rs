//! Puts in what keeps instructions apart: counter waits, hazard cures, ALU delays, and the clauses that keep loads
//! together.
//!
//! One walk carries what is outstanding to each branch's label. It goes over a loop again only if the way back brings
//! something new.

use smallvec::SmallVec;
use wavesmith_isa::{
    AluDelay, AluDependency, Counter, DepCounters, Feature, Form, Format, Inst, Op, OpFlags, RegRange, Src, Target,
    Unit, WaitCounts,
};

use super::Code;
use super::branches::set_addend;
use super::delays::Delays;
use super::hazards::{Cure, Recent};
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
    recent: Recent,
}

impl State {
    /// Merges into what is known at a label, and says whether that changed.
    fn flow_into(&self, entry: &mut Option<State>) -> bool {
        match entry {
            Some(known) => known.outstanding.merge(&self.outstanding) | known.recent.merge(&self.recent),
            None => entry.replace(self.clone()).is_none(),
        }
    }
}

/// With `waits_at_once`, every memory instruction is waited for before the next instruction.
pub fn synchronize(code: &mut Code, target: &Target, is_entry: bool, waits_at_once: bool) {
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
        outstanding: if is_entry { Outstanding::default() } else { Outstanding::after_call() },
        recent: Recent::default(),
    };
    let (mut delays, mut index) = (Delays::new(), 0);
    while let Some(inst) = code.insts.get(index) {
        let prefix = &mut prefixes[index];
        if let Some(entry) = entries.get_mut(prefix.entry as usize) {
            state.flow_into(entry);
            state = entry.clone().unwrap_or_default();
        }
        let second = code.insts.get(index + 1).filter(|_| inst.form == Form::DualFirst);
        step(inst, second, prefix, &mut state, &mut delays, target);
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

    last.waits = state.outstanding.needed(None, &[], &[], last.wanted);
    insert_prefixes(code, &prefixes, target);
}

#[inline]
fn step(
    inst: &Inst,
    second: Option<&Inst>,
    prefix: &mut Prefix,
    state: &mut State,
    delays: &mut Delays,
    target: &Target,
) {
    let (own_reads, own_writes, event) = (inst.reads(target), inst.writes(target), inst.memory_event(target));
    let both: [SmallVec<[RegRange; 10]>; 2];
    let (reads, writes) = match second {
        None => (&own_reads[..], &own_writes[..]),
        Some(second) => {
            both = [
                own_reads.into_iter().chain(second.reads(target)).collect(),
                own_writes.into_iter().chain(second.writes(target)).collect(),
            ];
            (&both[0][..], &both[1][..])
        }
    };
    prefix.waits = state.outstanding.needed(event, reads, writes, prefix.wanted);
    if prefix.waits != WaitCounts::NONE {
        state.outstanding.wait(prefix.waits);
        delays.settle();
    }
    if inst.op.unit() == Unit::Control {
        state.outstanding.wait(inst.waits_for(target));
    }
    state.outstanding.issue(inst, event, reads, writes, target);
    prefix.cure = state.recent.step(inst, reads, writes, target);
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
fn clause_length(insts: &[Inst], prefixes: &[Prefix], index: usize, target: &Target) -> usize {
    let kind = |inst: &Inst| {
        let is_load = matches!(inst.op.unit(), Unit::Vmem | Unit::Smem)
            && inst.op.has(OpFlags::LOAD)
            && !inst.op.has(OpFlags::STORE);
        is_load.then(|| (inst.memory_event(target), inst.op.code(target).format))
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

fn insert_prefixes(code: &mut Code, prefixes: &[Prefix], target: &Target) {
    // First what is added, each with the instruction that it goes before.
    let mut added: Vec<(u32, Op, i32)> = Vec::new();
    // An `s_delay_alu` with room for a second dependency, and how many instructions have come since.
    let mut open: Option<(usize, u32)> = None;
    let mut clause_end = 0;
    for (index, prefix) in prefixes[..code.insts.len()].iter().enumerate() {
        if code.insts[index].form == Form::DualSecond {
            continue;
        }
        let (at, before) = (index as u32, added.len());
        let mut waits = prefix.waits;
        // An interpolation can wait for its parameter by itself.
        if code.insts[index].op.code(target).format == Format::Vinterp {
            let (count, mods) = (
                std::mem::replace(&mut waits.0[Counter::Exp as usize], WaitCounts::NO_WAIT),
                &mut code.insts[index].mods,
            );
            mods.extra = mods.extra.min(count);
        }
        if waits != WaitCounts::NONE {
            added.extend(waits.instructions(target).map(|wait| (at, wait.op, wait.mods.imm)));
        }
        added.extend((prefix.cure.counters != DepCounters::NONE).then_some((
            at,
            Op::s_waitcnt_depctr,
            prefix.cure.counters.0.into(),
        )));
        added.extend(prefix.cure.has_nop.then_some((at, Op::v_nop, 0)));
        if index >= clause_end {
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
    code.labels.iter_mut().for_each(|label| *label += added.partition_point(|&(at, ..)| at < *label) as u32);
    // Spreading the instructions out from the back needs no second copy of them.
    let mut end = code.insts.len();
    code.insts.resize(end + added.len(), Inst::with_imm(Op::s_nop, 0));
    for (count, &(at, op, imm)) in added.iter().enumerate().rev() {
        let at = at as usize;
        code.insts.copy_within(at..end, at + count + 1);
        code.insts[at + count] = if op == Op::s_waitcnt_vscnt {
            Inst::new(op, &[], &[wavesmith_isa::Reg::NULL.into()])
        } else {
            Inst::new(op, &[], &[])
        };
        code.insts[at + count].mods.imm = imm;
        end = at;
    }
    for end in 1..=code.insts.len() {
        if matches!(code.insts[end - 1].op, Op::s_add_u32 | Op::s_addc_u32) {
            set_addend(&mut code.insts[..end], target);
        }
    }
}
