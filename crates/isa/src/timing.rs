//! How long operations take. `docs/simulator.md` gives the source of each figure.

use crate::{Op, OpFlags, Target, Unit};

/// Cycles of one instruction.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Timing {
    /// How long it occupies its unit.
    pub issue: u16,
    /// From its issue until a dependent instruction can issue. For memory, a typical figure.
    pub latency: u16,
}

impl Target {
    #[inline]
    pub fn timing(&self, op: Op) -> Timing {
        let info = op.info();
        let (issue, latency) = match info.unit {
            Unit::Salu => (1, 2),
            Unit::Branch | Unit::Control => (1, 1),
            Unit::Smem => (1, 40),
            Unit::Lds => (1, 40),
            Unit::Vmem => (1, 320),
            Unit::Export => (1, 16),
            Unit::Matrix if op == Op::v_wmma_i32_16x16x16_iu4 => return Timing { issue: 16, latency: 20 },
            Unit::Matrix => return Timing { issue: 32, latency: 36 },
            _ if info.has(OpFlags::DOUBLE) => (32, 38),
            Unit::Transcendental => (4, 10),
            Unit::Valu if info.has(OpFlags::QUARTER_RATE) => (4, 8),
            Unit::Valu => (1, 5),
        };
        // A wave64 passes through the vector units as two halves.
        let second_pass = if info.has(OpFlags::READS_EXEC) && !self.is_wave32() { issue } else { 0 };
        Timing { issue: issue + second_pass, latency: latency + second_pass }
    }
}
