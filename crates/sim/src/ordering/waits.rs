//! Which registers memory instructions may still write or read.
//!
//! A wait for a count of `n` proves that an event has ended if `n` is zero, or if at least `n` later events share its
//! queue: were it unfinished, so would they be, and the counter would exceed `n`.

use wavesmith_isa::{Counter, MemoryEvent, Reg, RegRange, Target, WaitCounts};

use super::{Access, Footprint, RegSet, Violation};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pending {
    range: RegRange,
    event: MemoryEvent,
    counter: Counter,
    /// How many events have joined its queue since, on the path with the fewest.
    later: u8,
    /// None for what a caller left.
    origin: Option<u64>,
}

impl Pending {
    fn queue(&self, target: &Target) -> Option<MemoryEvent> {
        self.event.on_counter(self.counter, target).queue(target)
    }

    fn violation(&self, verb: &str, range: RegRange, target: &Target) -> Violation {
        let complaint =
            format!("{verb} {range} before a wait for {}({}) covers it", self.counter.name(target), self.later);
        Violation { complaint, after: self.origin }
    }
}

#[derive(Clone, Default)]
pub struct Scoreboard {
    pending: Vec<Pending>,
    /// Their registers.
    busy: RegSet,
}

impl Scoreboard {
    pub fn all_pending(target: &Target) -> Scoreboard {
        let mut board = Scoreboard::default();
        let scalar = (RegRange::new(Reg::sgpr(0), target.addressable_sgprs() as u8), MemoryEvent::ScalarLoad);
        let vector = [0, 128].map(|first| (RegRange::new(Reg::vgpr(first), 128), MemoryEvent::FlatLoad));
        for (range, event) in vector.into_iter().chain([scalar]) {
            for &counter in event.counters(target) {
                board.merge(Pending { range, event, counter, later: 0, origin: None });
            }
        }
        board
    }

    /// Returns whether the state changed.
    fn merge(&mut self, new: Pending) -> bool {
        let same =
            |known: &&mut Pending| (known.range, known.event, known.counter) == (new.range, new.event, new.counter);
        match self.pending.iter_mut().find(same) {
            Some(known) if known.later <= new.later => return false,
            Some(known) => *known = new,
            None => self.pending.push(new),
        }
        self.busy.insert(new.range);
        true
    }

    pub fn join(&mut self, other: &Scoreboard) -> bool {
        other.pending.iter().fold(false, |changed, &pending| self.merge(pending) | changed)
    }

    #[inline]
    pub fn is_concerned(&self, footprint: &Footprint) -> bool {
        footprint.event.is_some() || footprint.waits != WaitCounts::NONE || self.may_conflict(footprint)
    }

    #[inline]
    fn may_conflict(&self, footprint: &Footprint) -> bool {
        !self.pending.is_empty() && self.busy.intersects(&footprint.touched)
    }

    #[inline(never)]
    pub fn issue(&mut self, footprint: &Footprint, target: &Target) -> Result<(), Violation> {
        if footprint.waits != WaitCounts::NONE {
            self.retain(|pending| footprint.waits.get(pending.counter).is_none_or(|count| pending.later < count));
        }
        let verdict = if self.may_conflict(footprint) { self.check(footprint, target) } else { Ok(()) };
        if let Some(event) = footprint.event {
            self.start(event, footprint, target);
        }
        verdict
    }

    fn retain(&mut self, keep: impl Fn(&Pending) -> bool) {
        self.pending.retain(keep);
        self.busy = RegSet::default();
        self.pending.iter().for_each(|pending| self.busy.insert(pending.range));
    }

    fn check(&self, footprint: &Footprint, target: &Target) -> Result<(), Violation> {
        for pending in &self.pending {
            let clash = |accesses: &[Access]| {
                accesses.iter().map(|access| access.range).find(|range| range.overlaps(pending.range))
            };
            // An export only reads its registers.
            if let Some(range) = clash(&footprint.reads).filter(|_| pending.event != MemoryEvent::Export) {
                return Err(pending.violation("reads", range, target));
            }
            let earlier = pending.event.on_counter(pending.counter, target);
            let lands_in_order = footprint.event == Some(earlier) && earlier.writes_in_order(target);
            if let Some(range) = clash(&footprint.writes).filter(|_| !lands_in_order) {
                return Err(pending.violation("overwrites", range, target));
            }
        }
        Ok(())
    }

    fn start(&mut self, event: MemoryEvent, footprint: &Footprint, target: &Target) {
        let held = if event == MemoryEvent::Export { &footprint.reads } else { &footprint.writes };
        for &counter in event.counters(target) {
            if let Some(queue) = event.on_counter(counter, target).queue(target) {
                let behind =
                    |pending: &&mut Pending| pending.counter == counter && pending.queue(target) == Some(queue);
                let mut is_full = false;
                for pending in self.pending.iter_mut().filter(behind) {
                    pending.later += 1;
                    is_full |= pending.later >= counter.max(target);
                }
                // The hardware holds an instruction back while its counter is at the maximum.
                if is_full {
                    self.retain(|pending| pending.later < pending.counter.max(target));
                }
            }
            let is_exported = |first: Reg| first.is_vgpr() || first == Reg::EXEC;
            for access in held.iter().filter(|access| event != MemoryEvent::Export || is_exported(access.range.first)) {
                self.merge(Pending { range: access.range, event, counter, later: 0, origin: Some(footprint.address) });
            }
        }
    }

    pub fn check_idle(&self, target: &Target) -> Result<(), Violation> {
        let load = self.pending.iter().find(|pending| pending.event != MemoryEvent::Export);
        load.map_or(Ok(()), |pending| Err(pending.violation("returns with a load into", pending.range, target)))
    }
}
