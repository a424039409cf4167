//! Tracks which registers memory instructions have yet to write, or to read, and what wait covers each.

use smallvec::SmallVec;
use wavesmith_isa::{
    Counter, Feature, Format, Inst, MemoryEvent, ModFlags, Op, OpFlags, Reg, RegRange, Target, Unit, WaitCounts,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pending {
    regs: RegRange,
    counter: Counter,
    event: MemoryEvent,
    /// How many later events are sure to end after this one. A count that low means that it has ended.
    younger: u8,
    /// How many of those were issued right after it, and so end at about the same time.
    close: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outstanding {
    pending: SmallVec<[Pending; 8]>,
    /// The registers in `pending`, and maybe others.
    maybe: [u64; (Reg::COUNT / 64).next_power_of_two() + 1],
    /// Whether each counter may be above zero.
    is_counting: [bool; Counter::COUNT],
    /// How many instructions ago the last event began, unless there has been a wait since.
    since_event: u8,
}

/// One wait also covers this many later loads, if each came within a few instructions of the one before.
const CLOSE_LOADS: u8 = 3;
const CLOSE_LDS_ACCESSES: u8 = 7;
const CLOSE_INSTRUCTIONS: u8 = 4;

/// Stands for all of LDS, which a load may be writing.
const LDS: RegRange = RegRange::new(Reg(200), 1);

/// Stands for the memory that scalar loads are reading and that stores can change. Nothing else orders the two.
const VARIABLES: RegRange = RegRange::new(Reg(201), 1);

fn queue(event: MemoryEvent, target: &Target) -> Option<MemoryEvent> {
    event.queue(target).filter(|_| event != MemoryEvent::Sample || !target.has(Feature::PointSampleShortcut))
}

impl Outstanding {
    /// A callee waits for everything but stores, both when it starts and before it returns.
    pub fn after_call(target: &Target) -> Self {
        let mut state = Self::default();
        state.is_counting[Counter::Vs as usize] = target.has(Feature::StoreCounter);
        state
    }

    fn add(&mut self, entry: Pending) {
        entry.regs.indices().for_each(|reg| self.maybe[reg / 64] |= 1 << (reg % 64));
        self.pending.push(entry);
    }

    #[inline(always)]
    fn may_hold_any(&self, ranges: &[RegRange]) -> bool {
        ranges.iter().fold(false, |any, &regs| any | self.may_hold(regs))
    }

    /// No range is longer than 32, so it lies within two words.
    #[inline(always)]
    fn may_hold(&self, regs: RegRange) -> bool {
        let word = regs.first.index() / 64 % (Reg::COUNT / 64).next_power_of_two();
        let window = u128::from(self.maybe[word + 1]) << 64 | u128::from(self.maybe[word]);
        (window >> (regs.first.0 % 64)) as u64 & !(u64::MAX << regs.dwords) != 0
    }

    /// The wait that `inst` needs, given that the memory model asks for `wanted`.
    #[inline]
    pub fn needed(
        &self,
        inst: Option<&Inst>,
        event: Option<MemoryEvent>,
        reads: &[RegRange],
        writes: &[RegRange],
        wanted: WaitCounts,
        target: &Target,
    ) -> WaitCounts {
        let is_plain = wanted == WaitCounts::NONE
            && inst.is_some_and(|inst| inst.op.unit().is_valu() || inst.op.unit() == Unit::Salu);
        if is_plain && (self.pending.is_empty() || !self.may_hold_any(reads) && !self.may_hold_any(writes)) {
            return WaitCounts::NONE;
        }
        self.search(inst, event, reads, writes, wanted, target)
    }

    #[inline(never)]
    fn search(
        &self,
        inst: Option<&Inst>,
        event: Option<MemoryEvent>,
        reads: &[RegRange],
        writes: &[RegRange],
        wanted: WaitCounts,
        target: &Target,
    ) -> WaitCounts {
        let mut counts = WaitCounts::NONE;
        if wanted != WaitCounts::NONE {
            for counter in Counter::ALL.into_iter().filter(|&counter| self.is_counting[counter as usize]) {
                counts.require(counter, wanted.0[counter as usize]);
            }
        }
        // A geometry shader's accesses must have ended before it says that it is done.
        let is_done = |inst: &Inst| {
            matches!(inst.op, Op::s_sendmsg | Op::s_sendmsghalt) && target.ends_geometry(inst.mods.imm as u16)
        };
        if event == Some(MemoryEvent::Message) && self.is_counting[Counter::Vm as usize] && inst.is_some_and(is_done) {
            counts.require(Counter::Vm, 0);
        }
        if self.pending.is_empty() {
            return counts;
        }
        let stores = |inst: &Inst| {
            inst.op.has(OpFlags::STORE)
                && inst.op.unit() == Unit::Vmem
                && inst.op.code(target).format != Format::Scratch
        };
        if event.is_some() && self.may_hold(VARIABLES) && inst.is_some_and(stores) {
            counts.require(MemoryEvent::ScalarLoad.counters(target)[0], 0);
        }
        // The memory model's wait for LDS covers the loads into it too.
        let touches_lds = matches!(event, Some(MemoryEvent::Lds | MemoryEvent::FlatLoad | MemoryEvent::FlatStore))
            || wanted.get(Counter::Lgkm) == Some(0)
            || inst.is_some_and(|inst| inst.op == Op::s_barrier);
        for (ranges, is_write) in [(reads, false), (writes, true), (&[LDS][..usize::from(touches_lds)], false)] {
            for &regs in ranges.iter().filter(|&&regs| self.may_hold(regs)) {
                for entry in self.pending.iter().filter(|entry| entry.regs.overlaps(regs)) {
                    // An export only reads its registers and EXEC, and plain vector loads write theirs in order.
                    let is_safe = if is_write {
                        event == Some(entry.event)
                            && entry.event.writes_in_order(target)
                            && queue(entry.event, target).is_some()
                    } else {
                        entry.event == MemoryEvent::Export
                    };
                    if !is_safe {
                        counts.require(entry.counter, entry.younger - entry.close);
                    }
                }
            }
        }
        counts
    }

    #[inline(never)]
    pub fn wait(&mut self, counts: WaitCounts) {
        self.since_event = u8::MAX;
        for (is_counting, count) in self.is_counting.iter_mut().zip(counts.0) {
            *is_counting &= count != 0;
        }
        let mut left = std::mem::take(&mut self.pending);
        self.maybe = Default::default();
        left.retain(|entry| entry.younger < counts.0[entry.counter as usize]);
        left.iter().flat_map(|entry| entry.regs.indices()).for_each(|reg| self.maybe[reg / 64] |= 1 << (reg % 64));
        self.pending = left;
    }

    #[inline]
    pub fn issue(
        &mut self,
        inst: &Inst,
        event: Option<MemoryEvent>,
        reads: &[RegRange],
        writes: &[RegRange],
        target: &Target,
    ) {
        if inst.op == Op::s_swappc_b64 {
            *self = Self::after_call(target);
        }
        self.since_event = self.since_event.saturating_add(1);
        if let Some(event) = event {
            self.begin(inst, event, reads, writes, target);
        }
    }

    #[inline(never)]
    fn begin(&mut self, inst: &Inst, event: MemoryEvent, reads: &[RegRange], writes: &[RegRange], target: &Target) {
        let is_close = std::mem::take(&mut self.since_event) <= CLOSE_INSTRUCTIONS && inst.op.has(OpFlags::LOAD);
        if let Some(own) = queue(event, target) {
            for entry in self.pending.iter_mut().filter(|entry| queue(entry.event, target) == Some(own)) {
                let most_close = if own == MemoryEvent::Lds { CLOSE_LDS_ACCESSES } else { CLOSE_LOADS };
                entry.close += u8::from(is_close && entry.close == entry.younger && entry.close < most_close);
                entry.younger = (entry.younger + 1).min(entry.counter.max(target) - 1);
            }
        }
        let held = match event {
            MemoryEvent::Export => reads,
            MemoryEvent::LoadIntoLds => &[LDS],
            _ => writes,
        };
        for &counter in event.counters(target) {
            self.is_counting[counter as usize] = true;
            let held = held
                .iter()
                .filter(|regs| event != MemoryEvent::Export || regs.first.is_vgpr() || regs.first == Reg::EXEC);
            for &regs in held.chain(inst.mods.has(ModFlags::READS_VARIABLE).then_some(&VARIABLES)) {
                if self.may_hold(regs) {
                    self.pending.retain(|entry| (entry.regs, entry.counter, entry.event) != (regs, counter, event));
                }
                self.add(Pending { regs, counter, event, younger: 0, close: 0 });
            }
        }
    }

    /// Takes in what may be outstanding on another path, and says whether that is anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut changed = false;
        for (ours, theirs) in self.is_counting.iter_mut().zip(other.is_counting) {
            changed |= theirs && !std::mem::replace(ours, true);
        }
        for &theirs in &other.pending {
            match self
                .pending
                .iter_mut()
                .find(|ours| Pending { younger: theirs.younger, close: theirs.close, ..**ours } == theirs)
            {
                Some(ours) if ours.younger <= theirs.younger => continue,
                Some(ours) => (ours.younger, ours.close) = (theirs.younger, theirs.close),
                None => self.add(theirs),
            }
            changed = true;
        }
        changed
    }
}
