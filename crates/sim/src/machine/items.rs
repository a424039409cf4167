//! Numbers packed into a lane's registers from the low bits up, as matrices and conversions have them.

use wavesmith_isa::{Element, Reg, Src, Target, Type};

use super::wave::Wave;
use crate::minifloat::Minifloat;
use crate::numerics::{BF16, F16, Float};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    F64,
    F32,
    /// An f32 whose low 13 bits are ignored.
    Reduced,
    F16,
    BF16,
    Mini(Minifloat),
    Integer {
        bits: u32,
        signed: bool,
    },
}

impl Item {
    /// `format` is the instruction's choice for an element that has one.
    pub fn of_element(element: Element, signed: bool, format: u8, target: &Target) -> Option<Item> {
        Some(match element {
            Element::F64 => Item::F64,
            Element::F32 => Item::F32,
            Element::XF32 => Item::Reduced,
            Element::F16 => Item::F16,
            Element::BF16 => Item::BF16,
            Element::FP8 | Element::BF8 => Item::Mini(Minifloat::eight_bit(target, element == Element::BF8)),
            Element::Chosen => Item::Mini(*Minifloat::SELECTABLE.get(usize::from(format))?),
            Element::I32 => Item::Integer { bits: 32, signed },
            Element::I8 => Item::Integer { bits: 8, signed },
            Element::I4 => Item::Integer { bits: 4, signed },
        })
    }

    /// The float that a word of an instruction's name stands for.
    pub fn named(word: &str, target: &Target) -> Option<Item> {
        Some(match word {
            "f32" => Item::F32,
            "f16" => Item::F16,
            "bf16" => Item::BF16,
            "fp8" | "bf8" => Item::Mini(Minifloat::eight_bit(target, word == "bf8")),
            "fp6" => Item::Mini(Minifloat::FP6),
            "bf6" => Item::Mini(Minifloat::BF6),
            "fp4" => Item::Mini(Minifloat::FP4),
            _ => return None,
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Item::F64 => 64,
            Item::F32 | Item::Reduced => 32,
            Item::F16 | Item::BF16 => 16,
            Item::Mini(kind) => kind.bits(),
            Item::Integer { bits, .. } => bits,
        }
    }

    /// Every integer here, and every sum of their products, is exact as an f64.
    pub fn value(self, code: u64) -> f64 {
        match self {
            Item::F64 => f64::from_bits(code),
            Item::F32 => f32::from_bits(code as u32).into(),
            Item::Reduced => f32::from_bits(code as u32 >> 13 << 13).into(),
            Item::F16 => F16(code as u16).widen(),
            Item::BF16 => BF16(code as u16).widen(),
            Item::Mini(kind) => kind.value(code as u32),
            Item::Integer { bits, signed: true } => ((code << (64 - bits)) as i64 >> (64 - bits)) as f64,
            Item::Integer { .. } => code as f64,
        }
    }

    /// The nearest item. `saturates` says what becomes of an integer or a minifloat that is too large.
    pub fn code(self, value: f64, saturates: bool) -> u64 {
        match self {
            Item::F64 => value.to_bits(),
            Item::F32 | Item::Reduced => (value as f32).to_bits().into(),
            Item::F16 => F16::nearest(value).bits(),
            Item::BF16 => BF16::nearest(value).bits(),
            Item::Mini(kind) => kind.nearest(value, saturates).into(),
            Item::Integer { .. } => if saturates { value as i32 as u32 } else { value as i64 as u32 }.into(),
        }
    }
}

impl Wave {
    /// The `index`th run of `width` bits of a source. A scalar source is the same in every dword, or pair of them.
    #[inline]
    pub(super) fn field(&self, src: Src, lane: usize, index: usize, width: u32) -> u64 {
        let (dword, shift) = (index as u32 * width / 32, index as u32 * width % 32);
        let src =
            if src.reg().is_some() && !src.reg().is_scalar() { src.reg().offset(dword as u16).into() } else { src };
        let dwords = if shift + width > 32 { 2 } else { 1 };
        self.read(src, dwords, Type::B64, lane) >> shift & u64::MAX >> (64 - width)
    }

    #[inline]
    pub(super) fn set_field(&mut self, first: Reg, lane: usize, index: usize, width: u32, code: u64) {
        let (dword, shift) = (index as u32 * width / 32, index as u32 * width % 32);
        let (mask, code) = (u64::MAX >> (64 - width) << shift, code << shift);
        for half in 0..(shift + width).div_ceil(32) {
            let (reg, mask) = (first.offset((dword + half) as u16), (mask >> (32 * half)) as u32);
            self.set_vgpr(reg, lane, self.vgpr(reg, lane) & !mask | (code >> (32 * half)) as u32 & mask);
        }
    }
}
