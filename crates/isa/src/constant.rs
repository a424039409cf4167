//! Inline constants and literals: which bits each gives to an operand of each type.

use crate::Type;

/// The source code of the integer 0. Up to 64 follow it, then -1 to -16.
const ZERO: u16 = 128;
/// The source code of 0.5. Then come -0.5, ±1, ±2, ±4 and 1/(2π).
pub(crate) const FIRST_FLOAT: u16 = 240;
/// The source code that says a literal follows the instruction.
pub(crate) const LITERAL: u16 = 255;

const F16: [u16; 9] = [0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118];
const F32: [u32; 9] =
    [0x3f000000, 0xbf000000, 0x3f800000, 0xbf800000, 0x40000000, 0xc0000000, 0x40800000, 0xc0800000, 0x3e22f983];
const F64_HIGH: [u32; 8] =
    [0x3fe00000, 0xbfe00000, 0x3ff00000, 0xbff00000, 0x40000000, 0xc0000000, 0x40100000, 0xc0100000];
const F64_INVERSE_TWO_PI: u64 = 0x3fc45f30_6dc9c882;

#[inline(always)]
fn inline_float(index: usize, ty: Type) -> u64 {
    match ty {
        Type::F16 | Type::F16x2 => F16[index].into(),
        Type::F16Splat => u64::from(F16[index]) * 0x1_0001,
        Type::BF16 | Type::BF16x2 => (F32[index] >> 16).into(),
        _ if ty.is_64_bit() => F64_HIGH.get(index).map_or(F64_INVERSE_TWO_PI, |&high| u64::from(high) << 32),
        _ => F32[index].into(),
    }
}

/// `bits` without those that an operand of this type ignores.
#[inline]
pub(crate) fn significant(bits: u64, ty: Type) -> u64 {
    match ty {
        _ if ty.is_16_bit() => bits & 0xffff,
        _ if ty.is_64_bit() => bits,
        _ => bits & 0xffff_ffff,
    }
}

/// The source code that gives `bits` with no literal.
#[inline]
pub(crate) fn inline_code(bits: u64, ty: Type) -> Option<u16> {
    let integer = match ty {
        _ if ty.is_16_bit() => i64::from(bits as i16),
        _ if ty.is_64_bit() => bits as i64,
        _ => i64::from(bits as i32),
    };
    match integer {
        0..=64 => Some(ZERO + integer as u16),
        -16..0 => Some(ZERO + 64 + integer.unsigned_abs() as u16),
        _ => {
            let bits = significant(bits, ty);
            let index = match ty {
                Type::B32 | Type::F32 => F32.iter().position(|&float| float == bits as u32),
                _ => (0..F32.len()).find(|&index| inline_float(index, ty) == bits),
            };
            index.map(|index| FIRST_FLOAT + index as u16)
        }
    }
}

/// The literal that gives `bits`.
#[inline]
pub(crate) fn literal_for(bits: u64, ty: Type) -> Option<u32> {
    match ty {
        Type::F64 => (bits as u32 == 0).then_some((bits >> 32) as u32),
        Type::I64 => i32::try_from(bits as i64).ok().map(|value| value as u32),
        _ => u32::try_from(significant(bits, ty)).ok(),
    }
}

/// What an operand of this type reads from a literal.
pub(crate) fn literal_value(literal: u32, ty: Type) -> u64 {
    match ty {
        Type::F64 => u64::from(literal) << 32,
        Type::I64 => i64::from(literal as i32) as u64,
        _ => literal.into(),
    }
}

/// Whether an operand of this type gets `bits` for free. Bits beyond the type's width are ignored.
#[inline]
pub fn is_inline_constant(bits: u64, ty: Type) -> bool {
    inline_code(bits, ty).is_some()
}

/// Whether a 32-bit literal can give `bits` to an operand of this type.
#[inline]
pub fn fits_literal(bits: u64, ty: Type) -> bool {
    literal_for(bits, ty).is_some()
}

/// What an operand of this type reads from a source code, if that is an inline constant.
pub(crate) fn inline_value(code: u16, ty: Type) -> Option<u64> {
    let integer = match code {
        ZERO..=192 => i64::from(code - ZERO),
        193..=208 => 192 - i64::from(code),
        FIRST_FLOAT..=248 => return Some(inline_float(usize::from(code - FIRST_FLOAT), ty)),
        _ => return None,
    };
    Some(if ty.is_64_bit() { integer as u64 } else { u64::from(integer as u32) })
}
