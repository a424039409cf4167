//! Floating-point operations on bit patterns, rounding to nearest even.
//!
//! Formats up to `double` compute in the host's `f64`. That is exact enough for the narrower ones to round only once,
//! except in `fma`, which like all of `fp128` goes through software floats.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round as Direction};

use super::{Format, Outcome, truncate};
use crate::{BinaryOp, Flags, FloatKind, FloatPredicate, Intrinsic};

/// Evaluates `$body` with `$soft` naming the software float type of `$kind`.
macro_rules! with_soft_type {
    ($kind:expr, $soft:ident => $body:expr) => {
        match $kind {
            FloatKind::Half => with_soft_type!(@as Half, $soft, $body),
            FloatKind::BFloat => with_soft_type!(@as BFloat, $soft, $body),
            FloatKind::Single => with_soft_type!(@as Single, $soft, $body),
            FloatKind::Double => with_soft_type!(@as Double, $soft, $body),
            FloatKind::Quad => with_soft_type!(@as Quad, $soft, $body),
        }
    };
    (@as $concrete:ty, $soft:ident, $body:expr) => {{
        type $soft = $concrete;
        $body
    }};
}

#[inline]
pub fn sign_bit(kind: FloatKind) -> u128 {
    1 << (kind.bits() - 1)
}

#[inline]
pub fn magnitude(kind: FloatKind, bits: u128) -> u128 {
    bits & !sign_bit(kind)
}

#[inline]
pub fn infinity(kind: FloatKind) -> u128 {
    sign_bit(kind) - (1 << kind.fraction_bits())
}

pub fn one(kind: FloatKind) -> u128 {
    infinity(kind) >> 1 & infinity(kind)
}

/// The bit that tells a quiet NaN from a signalling one.
pub fn quiet_bit(kind: FloatKind) -> u128 {
    1 << (kind.fraction_bits() - 1)
}

#[inline]
pub fn is_nan(kind: FloatKind, bits: u128) -> bool {
    magnitude(kind, bits) > infinity(kind)
}

pub fn is_signalling(kind: FloatKind, bits: u128) -> bool {
    is_nan(kind, bits) && bits & quiet_bit(kind) == 0
}

#[inline]
pub fn is_denormal(kind: FloatKind, bits: u128) -> bool {
    bits & infinity(kind) == 0 && magnitude(kind, bits) != 0
}

/// Whether this value is one that `nnan` or `ninf` among `flags` rules out.
pub fn breaks_promise(flags: Flags, kind: FloatKind, bits: u128) -> bool {
    flags.contains(Flags::NNAN) && is_nan(kind, bits)
        || flags.contains(Flags::NINF) && magnitude(kind, bits) == infinity(kind)
}

/// The bit of `llvm.is.fpclass`'s mask that this value matches.
pub fn class(kind: FloatKind, bits: u128) -> u32 {
    let size = magnitude(kind, bits);
    if is_nan(kind, bits) {
        return if is_signalling(kind, bits) { 1 } else { 2 };
    }
    // Zero, denormal, normal and infinite count outwards from the middle of the mask.
    let step = u32::from(size != 0) + u32::from(size & infinity(kind) != 0) + u32::from(size == infinity(kind));
    if size == bits { 64 << step } else { 32 >> step }
}

/// Exact for every format but `fp128`.
#[inline]
pub fn to_f64(kind: FloatKind, bits: u128) -> f64 {
    match kind {
        FloatKind::Double => f64::from_bits(bits as u64),
        FloatKind::Single => f32::from_bits(bits as u32).into(),
        FloatKind::BFloat => f32::from_bits((bits as u32) << 16).into(),
        FloatKind::Half => half::f16::from_bits(bits as u16).to_f64(),
        FloatKind::Quad => f64::from_bits(convert_in_software(kind, FloatKind::Double, bits) as u64),
    }
}

#[inline]
pub fn from_f64(kind: FloatKind, value: f64) -> u128 {
    // Rounding to odd first keeps the second rounding from being wrong.
    let single_rounded_to_odd = || {
        let nearest = value as f32;
        if f64::from(nearest) == value || value.is_nan() {
            return nearest;
        }
        f32::from_bits((nearest.to_bits() - u32::from(f64::from(nearest).abs() > value.abs())) | 1)
    };
    match kind {
        FloatKind::Double => value.to_bits().into(),
        FloatKind::Single => (value as f32).to_bits().into(),
        FloatKind::BFloat => half::bf16::from_f32(single_rounded_to_odd()).to_bits().into(),
        FloatKind::Half => half::f16::from_f32(single_rounded_to_odd()).to_bits().into(),
        FloatKind::Quad => convert_in_software(FloatKind::Double, kind, value.to_bits().into()),
    }
}

pub fn convert(from: FloatKind, to: FloatKind, bits: u128) -> u128 {
    if from == FloatKind::Quad { convert_in_software(from, to, bits) } else { from_f64(to, to_f64(from, bits)) }
}

fn convert_in_software(from: FloatKind, to: FloatKind, bits: u128) -> u128 {
    let wide: Quad = with_soft_type!(from, Soft => Soft::from_bits(bits).convert(&mut false).value);
    with_soft_type!(to, Soft => FloatConvert::<Soft>::convert(wide, &mut false).value.to_bits())
}

/// As [`convert`], but a NaN keeps its payload's high bits and whether it signals, as LLVM's hexadecimal literals do.
pub fn convert_literal(from: FloatKind, to: FloatKind, bits: u128) -> u128 {
    if !is_nan(from, bits) {
        return convert(from, to, bits);
    }
    let payload = bits << (128 - from.fraction_bits()) >> (128 - to.fraction_bits());
    let sign = if bits & sign_bit(from) != 0 { sign_bit(to) } else { 0 };
    sign | infinity(to) | if payload == 0 { quiet_bit(to) } else { payload }
}

/// Rounds a decimal or C hexadecimal literal.
pub fn parse(kind: FloatKind, text: &str) -> Option<u128> {
    let native = match kind {
        FloatKind::Single => text.parse::<f32>().ok().map(|value| value.to_bits().into()),
        FloatKind::Double => text.parse::<f64>().ok().map(|value| value.to_bits().into()),
        _ => None,
    };
    native.or_else(|| with_soft_type!(kind, Soft => Some(text.parse::<Soft>().ok()?.to_bits())))
}

/// Truncates towards zero and saturates. The flag says whether the value was in range; a NaN gives zero.
pub fn to_int(kind: FloatKind, bits: u128, width: u32, is_signed: bool) -> (u128, bool) {
    if is_nan(kind, bits) {
        return (0, false);
    }
    let (stored, fraction_bits) = (magnitude(kind, bits), kind.fraction_bits());
    let exponent = (stored >> fraction_bits) as i32 - (one(kind) >> fraction_bits) as i32;
    let significand = 1 << 127 | stored << (127 - fraction_bits);
    let size = (stored != infinity(kind) && exponent < 128).then(|| significand.unbounded_shr((127 - exponent) as u32));
    let is_negative = stored != bits;
    let limit = match (is_signed, is_negative) {
        (true, _) => (1 << (width - 1)) - u128::from(!is_negative),
        (false, true) => 0,
        (false, false) => truncate(u128::MAX, width),
    };
    let fitting = size.filter(|&size| size <= limit);
    let size = fitting.unwrap_or(limit);
    (truncate(if is_negative { size.wrapping_neg() } else { size }, width), fitting.is_some())
}

pub fn from_int(kind: FloatKind, is_negative: bool, size: u128) -> u128 {
    let rounded = if size < 1 << 53 {
        from_f64(kind, size as u64 as f64)
    } else {
        with_soft_type!(kind, Soft => Soft::from_u128(size).value.to_bits())
    };
    if is_negative { rounded | sign_bit(kind) } else { rounded }
}

#[inline]
pub fn binary(op: BinaryOp, kind: FloatKind, left: u128, right: u128) -> u128 {
    macro_rules! apply {
        ($left:expr, $right:expr) => {
            match op {
                BinaryOp::FAdd => $left + $right,
                BinaryOp::FSub => $left - $right,
                BinaryOp::FMul => $left * $right,
                BinaryOp::FDiv => $left / $right,
                _ => $left % $right,
            }
        };
    }
    match kind {
        FloatKind::Quad => apply!(Quad::from_bits(left), Quad::from_bits(right)).value.to_bits(),
        _ => from_f64(kind, apply!(to_f64(kind, left), to_f64(kind, right))),
    }
}

pub fn fma(kind: FloatKind, a: u128, b: u128, c: u128) -> u128 {
    let single = |bits| f32::from_bits(bits as u32);
    match kind {
        FloatKind::Single => single(a).mul_add(single(b), single(c)).to_bits().into(),
        FloatKind::Double => to_f64(kind, a).mul_add(to_f64(kind, b), to_f64(kind, c)).to_bits().into(),
        _ => with_soft_type!(kind, Soft => {
            Soft::from_bits(a).mul_add(Soft::from_bits(b), Soft::from_bits(c)).value.to_bits()
        }),
    }
}

/// A number that sorts like the float does, with the negative zero just below the positive one.
#[inline]
pub fn sort_key(kind: FloatKind, bits: u128) -> i128 {
    let size = magnitude(kind, bits);
    if size == bits { size as i128 } else { !size as i128 }
}

#[inline]
pub fn compare(predicate: FloatPredicate, kind: FloatKind, left: u128, right: u128) -> bool {
    let relation = match sort_key(kind, left).cmp(&sort_key(kind, right)) {
        _ if is_nan(kind, left) || is_nan(kind, right) => 8,
        _ if magnitude(kind, left | right) == 0 => 1,
        Ordering::Equal => 1,
        Ordering::Greater => 2,
        Ordering::Less => 4,
    };
    predicate as u8 & relation != 0
}

pub fn ldexp(kind: FloatKind, bits: u128, exponent: i128) -> u128 {
    let exponent = exponent.clamp(-(1 << 20), 1 << 20) as i32;
    with_soft_type!(kind, Soft => Soft::from_bits(bits).scalbn(exponent).to_bits())
}

/// The fraction in [0.5, 1) and the exponent. A zero, infinity or NaN is its own fraction, with exponent zero.
pub fn frexp(kind: FloatKind, bits: u128) -> (u128, i32) {
    if magnitude(kind, bits) >= infinity(kind) {
        return (bits, 0);
    }
    let mut exponent = 0;
    (with_soft_type!(kind, Soft => Soft::from_bits(bits).frexp(&mut exponent).to_bits()), exponent)
}

fn round_to_integral(kind: FloatKind, bits: u128, direction: Direction) -> u128 {
    if kind == FloatKind::Quad {
        return Quad::from_bits(bits).round_to_integral(direction).value.to_bits();
    }
    let round = match direction {
        Direction::NearestTiesToEven => f64::round_ties_even,
        Direction::NearestTiesToAway => f64::round,
        Direction::TowardPositive => f64::ceil,
        Direction::TowardNegative => f64::floor,
        Direction::TowardZero => f64::trunc,
    };
    from_f64(kind, round(to_f64(kind, bits)))
}

/// The square root, found a bit at a time. It is never halfway between two floats, so the bit after the last rounds it.
fn quad_root(bits: u128) -> u128 {
    let (kind, fraction_bits) = (FloatKind::Quad, FloatKind::Quad.fraction_bits());
    if magnitude(kind, bits) == 0 || bits == infinity(kind) {
        return bits;
    } else if bits > infinity(kind) {
        return if is_nan(kind, bits) { bits } else { infinity(kind) } | quiet_bit(kind);
    }
    let (fraction, exponent) = frexp(kind, bits);
    let significand = fraction & ((1 << fraction_bits) - 1) | 1 << fraction_bits;
    let (mut digits, mut root, mut rest) = (significand << (15 - (exponent & 1)), 0u128, 0u128);
    for _ in 0..fraction_bits + 2 {
        (rest, digits) = (rest << 2 | digits >> 126, digits << 2);
        let fits = rest > root << 2;
        rest -= if fits { root << 2 | 1 } else { 0 };
        root = root << 1 | u128::from(fits);
    }
    ldexp(kind, from_int(kind, false, (root + 1) >> 1), i128::from((exponent + 1) >> 1) - i128::from(fraction_bits + 1))
}

pub(super) fn intrinsic(intrinsic: Intrinsic, kind: FloatKind, result: Format, operands: &[u128]) -> Outcome {
    use Intrinsic::*;
    let quieted = |bits| if is_nan(kind, bits) { bits | quiet_bit(kind) } else { bits };
    Outcome::Bits(match (intrinsic, operands) {
        (Fabs, &[value]) => magnitude(kind, value),
        (CopySign, &[value, sign]) => magnitude(kind, value) | sign & sign_bit(kind),
        (Canonicalize, &[value]) => quieted(value),
        (Fma | FMulAdd, &[a, b, c]) => fma(kind, a, b, c),
        (MinNum | MaxNum | MinimumNum | MaximumNum | Minimum | Maximum, &[left, right]) => {
            let wants_nan = matches!(intrinsic, Minimum | Maximum);
            let wants_less = matches!(intrinsic, MinNum | MinimumNum | Minimum);
            let takes_left = match (is_nan(kind, left), is_nan(kind, right)) {
                (false, false) => (sort_key(kind, left) < sort_key(kind, right)) == wants_less,
                (left_is_nan, _) => left_is_nan == wants_nan,
            };
            quieted(if takes_left { left } else { right })
        }
        (Floor, &[value]) => round_to_integral(kind, value, Direction::TowardNegative),
        (Ceil, &[value]) => round_to_integral(kind, value, Direction::TowardPositive),
        (Trunc, &[value]) => round_to_integral(kind, value, Direction::TowardZero),
        (Rint | NearbyInt | RoundEven, &[value]) => round_to_integral(kind, value, Direction::NearestTiesToEven),
        (Round, &[value]) => round_to_integral(kind, value, Direction::NearestTiesToAway),
        (LRint | LLRint | LRound | LLRound, &[value]) => {
            let ties = if matches!(intrinsic, LRint | LLRint) {
                Direction::NearestTiesToEven
            } else {
                Direction::NearestTiesToAway
            };
            let (bits, in_range) = to_int(kind, round_to_integral(kind, value, ties), result.bits, true);
            return if in_range { Outcome::Bits(bits) } else { Outcome::Unknown };
        }
        (Sqrt, &[value]) if kind == FloatKind::Quad => quad_root(value),
        (Sqrt, &[value]) => from_f64(kind, to_f64(kind, value).sqrt()),
        (Ldexp, &[value, exponent]) => ldexp(kind, value, exponent as i128),
        (IsFpClass | Class, &[value, mask]) => (u128::from(class(kind, value)) & mask != 0).into(),
        (FpToSiSat | FpToUiSat, &[value]) => to_int(kind, value, result.bits, intrinsic == FpToSiSat).0,
        _ => return Outcome::Unknown,
    })
}
