//! WMMA: `D = A × B + C` on 16×16 matrices spread over a wave.
//!
//! A lane holds a row of A and a column of B, and every 16 lanes have their own copy of both. With `g` such groups,
//! register `r` of C and D holds row `g * r + group` of the lane's column. Each group reads its own copy, so code that
//! fails to replicate A and B gets wrong results here as it would on hardware.

use wavesmith_isa::{Inst, ModFlags, Op, Src};

use super::fault::Stop;
use super::wave::Wave;
use crate::numerics::{BF16, F16, Float, packed_integer};

const SIZE: usize = 16;

#[derive(Clone, Copy)]
enum Element {
    F16,
    BF16,
    F32,
    Integer { bits: u32 },
}

impl Element {
    fn bits(self) -> u32 {
        match self {
            Element::F16 | Element::BF16 => 16,
            Element::F32 => 32,
            Element::Integer { bits } => bits,
        }
    }

    /// Every integer here, and every sum of their products, is exact as an f64.
    fn value(self, dword: u32, index: u32, signed: bool) -> f64 {
        let field = packed_integer(dword, self.bits(), index, signed);
        match self {
            Element::F16 => F16(field as u16).widen(),
            Element::BF16 => BF16(field as u16).widen(),
            Element::F32 => f32::from_bits(dword).into(),
            Element::Integer { .. } => field as f64,
        }
    }
}

/// Each lane's 16 elements of A or B.
fn factor(inst: &Inst, source: usize, element: Element, wave: &Wave) -> Vec<[f64; SIZE]> {
    let (per_dword, is_integer) = (32 / element.bits() as usize, matches!(element, Element::Integer { .. }));
    let flags = [inst.mods.neg, inst.mods.abs].map(|bits| bits >> source & 1 != 0);
    let value = |lane: usize, index: usize| {
        let dword = wave.vgpr(inst.srcs[source].reg().offset((index / per_dword) as u16), lane);
        let value = element.value(dword, (index % per_dword) as u32, flags[0]);
        if !is_integer && flags[index % 2] { -value } else { value }
    };
    (0..wave.lanes()).map(|lane| std::array::from_fn(|index| value(lane, index))).collect()
}

pub fn execute(inst: &Inst, wave: &mut Wave) -> Result<(), Stop> {
    let (input, output) = match inst.op {
        Op::v_wmma_f32_16x16x16_f16 => (Element::F16, Element::F32),
        Op::v_wmma_f32_16x16x16_bf16 => (Element::BF16, Element::F32),
        Op::v_wmma_f16_16x16x16_f16 => (Element::F16, Element::F16),
        Op::v_wmma_bf16_16x16x16_bf16 => (Element::BF16, Element::BF16),
        Op::v_wmma_i32_16x16x16_iu8 => (Element::Integer { bits: 8 }, Element::Integer { bits: 32 }),
        Op::v_wmma_i32_16x16x16_iu4 => (Element::Integer { bits: 4 }, Element::Integer { bits: 32 }),
        _ => return Err(Stop::unsupported("this instruction")),
    };
    let (a, b) = (factor(inst, 0, input, wave), factor(inst, 1, input, wave));
    let groups = wave.lanes() / SIZE;
    let half = if output.bits() == 16 { u32::from(inst.mods.op_sel >> 2 & 1) } else { 0 };
    for (lane, column) in b.iter().enumerate() {
        let group = lane / SIZE;
        let sums: [Option<f64>; SIZE / 2] = std::array::from_fn(|register| {
            let row = a.get(SIZE * group + groups * register + group).filter(|_| register < SIZE / groups)?;
            let mut addend = match inst.srcs[2] {
                Src::Reg(reg) => output.value(wave.vgpr(reg.offset(register as u16), lane), half, true),
                constant => output.value(wave.read_dword(constant, lane), 0, true),
            };
            addend = if inst.mods.abs & 4 != 0 { addend.abs() } else { addend };
            addend = if inst.mods.neg & 4 != 0 { -addend } else { addend };
            Some(row.iter().zip(column).fold(addend, |sum, (a, b)| sum + a * b))
        });
        for (register, sum) in (0..).zip(sums.into_iter().flatten()) {
            let result = inst.defs[0].offset(register);
            let into_half =
                |bits: u16| wave.vgpr(result, lane) & !(0xffff << (16 * half)) | u32::from(bits) << (16 * half);
            let dword = match output {
                Element::F32 => (sum as f32).to_bits(),
                Element::F16 => into_half(F16::nearest(sum).0),
                Element::BF16 => into_half(BF16::nearest(sum).0),
                Element::Integer { .. } if inst.mods.has(ModFlags::CLAMP) => sum as i32 as u32,
                Element::Integer { .. } => sum as i64 as u32,
            };
            wave.set_vgpr(result, lane, dword);
        }
    }
    Ok(())
}
