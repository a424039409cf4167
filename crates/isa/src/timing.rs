//! How long operations take. `docs/simulator.md` gives the source of each figure.

use crate::{Detail, Element, Feature, Generation, Inst, MatrixShape, Op, OpFlags, Target, Type, Unit};

/// Cycles of one instruction.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Timing {
    /// How long it occupies its unit.
    pub issue: u16,
    /// From its issue until a dependent instruction can issue. For memory, a typical figure.
    pub latency: u16,
}

/// Before gfx10 a SIMD has 16 lanes, so each step of a wave takes this many cycles.
const GCN_CADENCE: u16 = 4;

impl Target {
    #[inline]
    pub fn timing(&self, op: Op) -> Timing {
        let (info, is_rdna) = (op.info(), self.has(Feature::WorkgroupProcessors));
        // The turns that it takes of the vector ALU.
        let turns = match (info.unit, info.detail) {
            (Unit::Salu, _) => return Timing { issue: 1, latency: if is_rdna { 2 } else { GCN_CADENCE } },
            (Unit::Branch | Unit::Control, _) => return Timing { issue: 1, latency: 1 },
            (Unit::Smem | Unit::Lds, _) => return Timing { issue: 1, latency: 40 },
            (Unit::Vmem, _) => return Timing { issue: 1, latency: 320 },
            (Unit::Export, _) => return Timing { issue: 1, latency: 16 },
            (_, Detail::Matrix(shape)) => {
                let issue =
                    if is_rdna { self.wmma_cycles(shape) } else { GCN_CADENCE * u16::from(self.passes_of(shape)) };
                return Timing { issue, latency: issue + 4 };
            }
            (Unit::Transcendental, _) if info.has(OpFlags::DOUBLE) => 4.max(self.chip.double_rate()),
            _ if info.has(OpFlags::DOUBLE) => self.chip.double_rate(),
            (Unit::Transcendental, _) => 4,
            _ if self.has(Feature::FullRateIntegers) => 1,
            _ if info.has(OpFlags::QUARTER_RATE) => 4,
            _ => 1 + u16::from(!is_rdna && info.srcs()[1].ty == Type::B64),
        };
        if !is_rdna {
            return Timing { issue: GCN_CADENCE * turns, latency: GCN_CADENCE * turns };
        }
        let pipeline = if info.unit == Unit::Transcendental || info.has(OpFlags::DOUBLE) { 6 } else { 4 };
        // A wave64 passes through the vector units as two halves.
        let issue = if info.has(OpFlags::READS_EXEC) && !self.is_wave32() { 2 * turns } else { turns };
        Timing { issue, latency: issue + pipeline }
    }

    fn wmma_cycles(&self, shape: MatrixShape) -> u16 {
        let per_step = match (self.generation(), shape.factors[0]) {
            (Generation::Gfx12, Element::I4) => 16,
            (Generation::Gfx12, Element::I8 | Element::FP8 | Element::BF8) => 8,
            (Generation::Gfx12, _) | (_, Element::I4) => 4,
            _ => 2,
        };
        (4 * u16::from(shape.depth) / per_step / (1 + u16::from(shape.sparse))).max(8)
    }

    fn passes_of(&self, shape: MatrixShape) -> u8 {
        // From CDNA3 on, single products of anything narrower than f32 run at twice the rate.
        let is_fast = self.generation() == Generation::Gfx94 && shape.blocks == 1 && shape.factors[0] != Element::F32;
        match (shape.result, shape.size) {
            (Element::F64, 4) => 4,
            (Element::F64, _) => 8 << u8::from(self.has(Feature::Cdna4Hazards)),
            (_, 4) => 2,
            (_, size) if is_fast && shape.factors[0] != Element::Chosen => size / 4,
            (_, size) => size / 2,
        }
    }

    /// How many passes of four cycles one of CDNA's matrix instructions takes; zero for any other instruction.
    #[inline]
    pub fn matrix_passes(&self, inst: &Inst) -> u8 {
        let Detail::Matrix(shape) = inst.op.info().detail else { return 0 };
        let has_no_8_bit_factor =
            shape.factors[0] == Element::Chosen && inst.mods.matrix.cbsz.min(inst.mods.matrix.blgp) > 1;
        self.passes_of(shape) >> u8::from(has_no_8_bit_factor)
    }
}
