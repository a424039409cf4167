//! Finds the ALU results that an instruction would stall on. Naming them in an `s_delay_alu` lets other waves run
//! meanwhile. It is only a hint, so the tracking follows the code in a straight line.

use wavesmith_isa::{AluDependency, Reg, RegRange, Unit};

/// How many instructions back `s_delay_alu` can name.
const VALU_REACH: u32 = 4;
const TRANSCENDENTAL_REACH: u32 = 3;
/// After this many instructions of any kind, a transcendental result is there.
const TRANSCENDENTAL_LATENCY: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Writer {
    /// Its number among the instructions of its own unit, and among all.
    own: u32,
    any: u32,
    unit: Option<Unit>,
}

pub struct Delays {
    writers: Vec<Writer>,
    /// How many have issued: all, vector, transcendental.
    issued: [u32; 3],
    /// Up to which of the vector and transcendental ones are known to be done.
    done: [u32; 2],
}

impl Delays {
    pub fn new() -> Self {
        Self { writers: vec![Writer::default(); Reg::A0.index()], issued: [0; 3], done: [0; 2] }
    }

    /// Everything so far is done, or is taken to be.
    pub fn settle(&mut self) {
        self.done = [self.issued[1], self.issued[2]];
    }

    #[inline]
    pub fn step(&mut self, unit: Unit, reads: &[RegRange], writes: &[RegRange]) -> [AluDependency; 2] {
        let (mut latest, mut follows_scalar) = ([0; 2], false);
        if unit.is_valu() || unit == Unit::Salu {
            for writer in reads.iter().flat_map(|regs| &self.writers[regs.indices()]) {
                let age = self.issued[0] - writer.any;
                match writer.unit {
                    Some(Unit::Valu | Unit::Matrix) if age < VALU_REACH => latest[0] = latest[0].max(writer.own),
                    Some(Unit::Transcendental) if age < TRANSCENDENTAL_LATENCY => latest[1] = latest[1].max(writer.own),
                    Some(Unit::Salu) => follows_scalar |= age == 0,
                    _ => {}
                }
            }
        }
        let mut back = |which: usize, reach: u32| {
            let distance = self.issued[1 + which] + 1 - latest[which];
            let is_needed = latest[which] > self.done[which] && distance <= reach;
            self.done[which] = self.done[which].max(latest[which]);
            is_needed.then_some(distance as u8)
        };
        let needed = [
            back(1, TRANSCENDENTAL_REACH).map(AluDependency::Transcendental),
            back(0, VALU_REACH).map(AluDependency::Valu),
            follows_scalar.then_some(AluDependency::SaluCycles(1)),
        ];
        self.issued[0] += 1;
        let counter = if unit == Unit::Transcendental { 2 } else { 1 };
        self.issued[counter] += u32::from(unit.is_valu());
        let writer = Writer { own: self.issued[counter], any: self.issued[0], unit: Some(unit) };
        writes.iter().filter(|regs| regs.first != Reg::SCC).for_each(|regs| self.writers[regs.indices()].fill(writer));
        let mut needed = needed.into_iter().flatten();
        [needed.next().unwrap_or_default(), needed.next().unwrap_or_default()]
    }
}
