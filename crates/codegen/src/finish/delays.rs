//! Finds the ALU results that an instruction would stall on. Naming them in an `s_delay_alu` lets other waves run
//! meanwhile. It is only a hint, so the tracking follows the code in a straight line.

use std::hint::select_unpredictable;

use wavesmith_isa::{AluDependency, Reg, RegRange, Unit};

/// How many instructions back `s_delay_alu` can name.
const VALU_REACH: u32 = 4;
const TRANSCENDENTAL_REACH: u32 = 3;
/// After this many instructions of any kind, a transcendental result is there.
const TRANSCENDENTAL_LATENCY: u32 = 10;

/// Nothing waits for an instruction this far back.
const HISTORY: usize = 16;

/// An instruction's number among the vector ones and among the transcendental ones, or zero where it is not one.
#[derive(Clone, Copy, Default)]
struct Recent {
    vector: u32,
    transcendental: u32,
    is_scalar: bool,
}

pub struct Delays {
    /// For each register, the number of the last instruction that wrote it.
    writers: Box<[u32; Reg::COUNT]>,
    /// By that number.
    recent: [Recent; HISTORY],
    /// How many have issued: all, vector, transcendental.
    issued: [u32; 3],
    /// Up to which of the vector and transcendental ones are known to be done.
    done: [u32; 2],
}

impl Delays {
    pub fn new() -> Self {
        Self { writers: Box::new([0; _]), recent: [Recent::default(); _], issued: [HISTORY as u32, 0, 0], done: [0; 2] }
    }

    /// Everything so far is done, or is taken to be.
    pub fn settle(&mut self) {
        self.done = [self.issued[1], self.issued[2]];
    }

    #[inline]
    pub fn step(&mut self, unit: Unit, reads: &[RegRange], writes: &[RegRange]) -> [AluDependency; 2] {
        let (mut latest, mut follows_scalar) = ([0; 2], false);
        if unit.is_valu() || unit == Unit::Salu {
            for regs in reads {
                for &writer in &self.writers[regs.indices()] {
                    let age = self.issued[0] - writer;
                    let Recent { vector, transcendental, is_scalar } = self.recent[writer as usize % HISTORY];
                    latest[0] = latest[0].max(select_unpredictable(age < VALU_REACH, vector, 0));
                    latest[1] = latest[1].max(select_unpredictable(age < TRANSCENDENTAL_LATENCY, transcendental, 0));
                    follows_scalar |= is_scalar & (age == 0);
                }
            }
        }
        let mut back = |which: usize, reach: u32| {
            let distance = self.issued[1 + which] + 1 - latest[which];
            let is_needed = latest[which] > self.done[which] && distance <= reach;
            self.done[which] = self.done[which].max(latest[which]);
            is_needed.then_some(distance as u8)
        };
        let transcendental = back(1, TRANSCENDENTAL_REACH).map(AluDependency::Transcendental);
        let vector = back(0, VALU_REACH).map(AluDependency::Valu);
        let scalar = if follows_scalar { AluDependency::SaluCycles(1) } else { AluDependency::None };
        self.issued[0] += 1;
        let kinds = [matches!(unit, Unit::Valu | Unit::Matrix), unit == Unit::Transcendental];
        let [vector_number, transcendental_number] = [0, 1].map(|kind| {
            self.issued[1 + kind] += u32::from(kinds[kind]);
            if kinds[kind] { self.issued[1 + kind] } else { 0 }
        });
        self.recent[self.issued[0] as usize % HISTORY] =
            Recent { vector: vector_number, transcendental: transcendental_number, is_scalar: unit == Unit::Salu };
        for regs in writes {
            match regs.dwords {
                _ if regs.first == Reg::SCC => {}
                1 => self.writers[regs.first.index()] = self.issued[0],
                _ => self.writers[regs.indices()].fill(self.issued[0]),
            }
        }
        match (transcendental, vector) {
            (Some(first), Some(second)) => [first, second],
            (Some(first), None) | (None, Some(first)) => [first, scalar],
            (None, None) => [scalar, AluDependency::None],
        }
    }
}
