//! Loads straight into LDS that no wait has covered yet. Until one has, no wave may touch what they write.

use std::ops::Range;

use wavesmith_isa::{Counter, MemoryEvent, Target};

use super::fault::Stop;
use crate::ordering::{Footprint, Violation};

struct Arrival {
    wave: usize,
    bytes: Range<u64>,
    /// The address of the load.
    origin: u64,
    /// How many of its wave's later accesses end after it.
    later: u8,
}

#[derive(Default)]
pub struct Arrivals {
    /// The wave whose turn it is.
    pub wave: usize,
    /// What the current instruction has loaded so far.
    loaded: Option<Range<u64>>,
    pending: Vec<Arrival>,
}

impl Arrivals {
    pub fn load(&mut self, bytes: Range<u64>) {
        self.loaded = Some(self.loaded.take().map_or(bytes.clone(), |earlier| earlier.start..bytes.end));
    }

    /// Takes note of an instruction that has run.
    #[inline]
    pub fn follow(&mut self, footprint: &Footprint, target: &Target) {
        if self.pending.is_empty() && self.loaded.is_none() {
            return;
        }
        let in_order = footprint.event.and_then(|event| event.queue(target)) == MemoryEvent::LoadIntoLds.queue(target);
        let unfinished = footprint.waits.get(Counter::Vm).unwrap_or(Counter::Vm.max(target));
        self.pending.retain_mut(|arrival| {
            arrival.later += u8::from(in_order && arrival.wave == self.wave);
            arrival.wave != self.wave || arrival.later < unfinished
        });
        let (wave, origin) = (self.wave, footprint.address);
        self.pending.extend(self.loaded.take().map(|bytes| Arrival { wave, bytes, origin, later: 0 }));
    }

    /// A wave ends only once its loads have.
    pub fn end_wave(&mut self) {
        self.pending.retain(|arrival| arrival.wave != self.wave);
    }

    #[inline]
    pub fn check(&self, address: u64, size: usize) -> Result<(), Stop> {
        let clash = self
            .pending
            .iter()
            .find(|arrival| arrival.bytes.start < address + size as u64 && address < arrival.bytes.end);
        clash.map_or(Ok(()), |Arrival { wave, origin, later, .. }| {
            let complaint = format!("touches LDS at {address:#x} before wave {wave} has waited for vmcnt({later})");
            Err(Violation { complaint, after: Some(*origin) }.into())
        })
    }
}
