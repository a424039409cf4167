//! The arithmetic of the hardware, as functions of values. The simulator and the interpreter share it.
//!
//! Formats narrower than f64 compute in f64, rounding to odd, so that the final rounding is the only one that shows.
//! Approximate instructions such as `v_rcp_f32` give the nearest value to the exact result.

use rustc_apfloat::ieee::{Double, Quad};
use rustc_apfloat::{Float as _, FloatConvert, Round};
use wavesmith_isa::AtomicOp;

/// In the order of the MODE register's values.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Rounding {
    #[default]
    Nearest,
    Up,
    Down,
    TowardZero,
}

impl Rounding {
    pub fn from_mode(field: u8) -> Rounding {
        [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero][usize::from(field & 3)]
    }

    fn for_apfloat(self) -> Round {
        [Round::NearestTiesToEven, Round::TowardPositive, Round::TowardNegative, Round::TowardZero][self as usize]
    }
}

/// An IEEE-style binary format.
pub trait Float: Copy {
    const EXPONENT_BITS: u32;
    const FRACTION_BITS: u32;
    const BIAS: i32 = (1 << (Self::EXPONENT_BITS - 1)) - 1;
    const SIGN: u64 = 1 << (Self::EXPONENT_BITS + Self::FRACTION_BITS);
    const INFINITY_BITS: u64 = Self::SIGN - (1 << Self::FRACTION_BITS);
    const QUIET: u64 = 1 << (Self::FRACTION_BITS - 1);

    fn bits(self) -> u64;
    fn of_bits(bits: u64) -> Self;
    /// Exact.
    fn widen(self) -> f64;

    #[inline]
    fn narrow(value: f64, rounding: Rounding) -> Self {
        narrow_in_software(value, rounding)
    }

    #[inline]
    fn nearest(value: f64) -> Self {
        Self::narrow(value, Rounding::Nearest)
    }

    #[inline]
    fn sum(self, other: Self, rounding: Rounding) -> Self {
        Self::narrow(sum_to_odd(self.widen(), other.widen(), rounding), rounding)
    }

    #[inline]
    fn product(self, other: Self, rounding: Rounding) -> Self {
        Self::narrow(self.widen() * other.widen(), rounding)
    }

    /// `self * factor + addend`, rounded once.
    #[inline]
    fn fused(self, factor: Self, addend: Self, rounding: Rounding) -> Self {
        self.fused_and_scaled(factor, addend, 0, rounding)
    }

    /// `(self * factor + addend) * 2^power`, rounded once.
    #[inline]
    fn fused_and_scaled(self, factor: Self, addend: Self, power: i32, rounding: Rounding) -> Self {
        let sum = sum_to_odd(self.widen() * factor.widen(), addend.widen(), rounding);
        Self::narrow(sum * power_of_two(power.clamp(-400, 400)), rounding)
    }

    /// `self * 2^power`.
    fn scaled(self, power: i32, rounding: Rounding) -> Self {
        Self::narrow(self.widen() * power_of_two(power.clamp(-400, 400)), rounding)
    }

    #[inline]
    fn magnitude(self) -> u64 {
        self.bits() & (Self::SIGN - 1)
    }

    #[inline]
    fn sign(self) -> u64 {
        self.bits() & Self::SIGN
    }

    #[inline]
    fn negated(self) -> Self {
        Self::of_bits(self.bits() ^ Self::SIGN)
    }

    #[inline]
    fn biased_exponent(self) -> i32 {
        (self.magnitude() >> Self::FRACTION_BITS) as i32
    }

    #[inline]
    fn nan(self) -> bool {
        self.magnitude() > Self::INFINITY_BITS
    }

    #[inline]
    fn infinite(self) -> bool {
        self.magnitude() == Self::INFINITY_BITS
    }

    #[inline]
    fn signalling(self) -> bool {
        self.nan() && self.bits() & Self::QUIET == 0
    }

    #[inline]
    fn quieted(self) -> Self {
        Self::of_bits(self.bits() | Self::QUIET)
    }

    /// A denormal becomes a zero of its sign.
    #[inline]
    fn flushed(self) -> Self {
        if self.biased_exponent() == 0 { Self::of_bits(self.sign()) } else { self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct F16(pub u16);

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct BF16(pub u16);

impl Float for F16 {
    const EXPONENT_BITS: u32 = 5;
    const FRACTION_BITS: u32 = 10;

    #[inline]
    fn bits(self) -> u64 {
        self.0.into()
    }

    #[inline]
    fn of_bits(bits: u64) -> Self {
        F16(bits as u16)
    }

    #[inline]
    fn widen(self) -> f64 {
        // Moved to the top of an f32, a finite value is right but for the difference of the biases.
        let moved = (self.sign() as u32) << 16 | (self.magnitude() as u32) << 13;
        if self.magnitude() < Self::INFINITY_BITS {
            f64::from(f32::from_bits(moved)) * power_of_two(f32::BIAS - Self::BIAS)
        } else {
            f32::from_bits(moved | f32::INFINITY.to_bits()).into()
        }
    }
}

impl Float for BF16 {
    const EXPONENT_BITS: u32 = 8;
    const FRACTION_BITS: u32 = 7;

    #[inline]
    fn bits(self) -> u64 {
        self.0.into()
    }

    #[inline]
    fn of_bits(bits: u64) -> Self {
        BF16(bits as u16)
    }

    #[inline]
    fn widen(self) -> f64 {
        f32::from_bits(u32::from(self.0) << 16).into()
    }
}

impl Float for f32 {
    const EXPONENT_BITS: u32 = 8;
    const FRACTION_BITS: u32 = 23;

    #[inline]
    fn bits(self) -> u64 {
        self.to_bits().into()
    }

    #[inline]
    fn of_bits(bits: u64) -> Self {
        f32::from_bits(bits as u32)
    }

    #[inline]
    fn widen(self) -> f64 {
        self.into()
    }

    #[inline]
    fn narrow(value: f64, rounding: Rounding) -> Self {
        if rounding == Rounding::Nearest { value as f32 } else { narrow_in_software(value, rounding) }
    }

    #[inline]
    fn sum(self, other: Self, rounding: Rounding) -> Self {
        if rounding == Rounding::Nearest { self + other } else { self.fused(1.0, other, rounding) }
    }
}

impl Float for f64 {
    const EXPONENT_BITS: u32 = 11;
    const FRACTION_BITS: u32 = 52;

    #[inline]
    fn bits(self) -> u64 {
        self.to_bits()
    }

    #[inline]
    fn of_bits(bits: u64) -> Self {
        f64::from_bits(bits)
    }

    #[inline]
    fn widen(self) -> f64 {
        self
    }

    #[inline]
    fn narrow(value: f64, _: Rounding) -> Self {
        value
    }

    #[inline]
    fn sum(self, other: Self, rounding: Rounding) -> Self {
        if rounding == Rounding::Nearest { self + other } else { self.fused(1.0, other, rounding) }
    }

    #[inline]
    fn product(self, other: Self, rounding: Rounding) -> Self {
        match rounding {
            Rounding::Nearest => self * other,
            _ => from_soft(soft(self).mul_r(soft(other), rounding.for_apfloat()).value),
        }
    }

    #[inline]
    fn fused(self, factor: Self, addend: Self, rounding: Rounding) -> Self {
        match rounding {
            Rounding::Nearest => self.mul_add(factor, addend),
            _ => from_soft(soft(self).mul_add_r(soft(factor), soft(addend), rounding.for_apfloat()).value),
        }
    }

    fn fused_and_scaled(self, factor: Self, addend: Self, power: i32, rounding: Rounding) -> Self {
        if power == 0 {
            return self.fused(factor, addend, rounding);
        }
        let [a, b, c]: [Quad; 3] = [self, factor, addend].map(|value| soft(value).convert(&mut false).value);
        let sum = a.mul_add_r(b, c, Round::TowardZero);
        let odd =
            Quad::from_bits(sum.value.to_bits() | u128::from(sum.status.contains(rustc_apfloat::Status::INEXACT)));
        from_soft(odd.scalbn(power).convert_r(rounding.for_apfloat(), &mut false).value)
    }

    fn scaled(self, power: i32, rounding: Rounding) -> Self {
        from_soft(soft(self).scalbn_r(power.clamp(-4096, 4096), rounding.for_apfloat()))
    }
}

fn soft(value: f64) -> Double {
    Double::from_bits(value.to_bits().into())
}

fn from_soft(value: Double) -> f64 {
    f64::from_bits(value.to_bits() as u64)
}

/// For powers that give a normal f64.
#[inline]
pub fn power_of_two(power: i32) -> f64 {
    f64::from_bits(((f64::BIAS + power) as u64) << f64::FRACTION_BITS)
}

/// `a + b`, with the last bit set if it is inexact. `rounding` only decides the sign of an exact zero.
#[inline]
fn sum_to_odd(a: f64, b: f64, rounding: Rounding) -> f64 {
    let sum = if rounding == Rounding::Down { -(-a - b) } else { a + b };
    let b_part = sum - a;
    let error = (a - (sum - b_part)) + (b - b_part);
    // An infinite sum leaves a NaN as its error, which this comparison takes for none.
    let inexact = u64::from(error.abs() > 0.0);
    let rounded_away = (sum.to_bits() ^ error.to_bits()) >> 63 & inexact;
    f64::from_bits((sum.to_bits() - rounded_away) | inexact)
}

fn narrow_in_software<F: Float>(value: f64, rounding: Rounding) -> F {
    let sign = if value.is_sign_negative() { F::SIGN } else { 0 };
    let fraction = value.to_bits() & ((1 << f64::FRACTION_BITS) - 1);
    let extra_bits = f64::FRACTION_BITS - F::FRACTION_BITS;
    if !value.is_finite() {
        let payload = if value.is_nan() { F::QUIET | fraction >> extra_bits } else { 0 };
        return F::of_bits(sign | F::INFINITY_BITS | payload);
    }
    let exponent = value.biased_exponent() - f64::BIAS + F::BIAS;
    let significand = fraction | u64::from(value.biased_exponent() != 0) << f64::FRACTION_BITS;
    let shift = (extra_bits + (1 - exponent).max(0) as u32).min(63);
    let (kept, dropped, half) = (significand >> shift, significand & ((1 << shift) - 1), 1 << (shift - 1));
    let away = rounding == if sign == 0 { Rounding::Up } else { Rounding::Down };
    let increment = if rounding == Rounding::Nearest { dropped + (kept & 1) > half } else { away && dropped != 0 };
    // The leading bit of a normal significand adds the last 1 to the exponent, and a carry from rounding one more.
    let magnitude = (((exponent - 1).max(0) as u64) << F::FRACTION_BITS) + kept + u64::from(increment);
    let largest = if away || rounding == Rounding::Nearest { F::INFINITY_BITS } else { F::INFINITY_BITS - 1 };
    F::of_bits(sign | magnitude.min(largest))
}

/// `v_min` or `v_max`: a NaN loses to a number, unless it signals in IEEE mode, and -0 is less than +0.
#[inline]
pub fn extreme<F: Float>(a: F, b: F, greatest: bool, ieee: bool) -> F {
    let rank = |value: F| if value.sign() == 0 { value.magnitude() as i64 } else { !(value.magnitude() as i64) };
    match () {
        () if ieee && a.signalling() => a.quieted(),
        () if ieee && b.signalling() => b.quieted(),
        () if b.nan() => a,
        () if a.nan() || (rank(a) < rank(b)) == greatest => b,
        () => a,
    }
}

/// `v_med3`, which is the least of the three if one is a NaN.
pub fn median<F: Float>(a: F, b: F, c: F, ieee: bool) -> F {
    let (min, max) = (|a, b| extreme(a, b, false, ieee), |a, b| extreme(a, b, true, ieee));
    if a.nan() || b.nan() || c.nan() { min(min(a, b), c) } else { max(min(a, b), min(max(a, b), c)) }
}

/// The one bit of `v_cmp_class`'s mask, and of `llvm.is.fpclass`'s, that describes `value`.
pub fn class<F: Float>(value: F) -> u32 {
    let size =
        u32::from(value.magnitude() != 0) + u32::from(value.biased_exponent() != 0) + u32::from(value.infinite());
    match () {
        () if value.nan() => 2 - u32::from(value.signalling()),
        () if value.sign() == 0 => 1 << (6 + size),
        () => 1 << (5 - size),
    }
}

/// A significand in `[0.5, 1)` and a power of two. Zero, infinity and NaN are themselves, with a power of zero.
pub fn frexp<F: Float>(value: F) -> (F, i32) {
    if !value.widen().is_finite() || value.magnitude() == 0 {
        return (value, 0);
    }
    let mut power = 0;
    (F::nearest(from_soft(soft(value.widen()).frexp(&mut power))), power)
}

/// `value - floor(value)`, kept below one.
pub fn fract<F: Float>(value: F, rounding: Rounding) -> F {
    let difference = value.sum(F::nearest(-value.widen().floor()), rounding);
    if difference.widen() >= 1.0 { F::of_bits(F::nearest(1.0).bits() - 1) } else { difference }
}

/// The sine of `turns` whole circles.
pub fn sin_turns(turns: f64) -> f64 {
    let within = turns - turns.round_ties_even();
    let folded = if within.abs() > 0.25 { 0.5_f64.copysign(within) - within } else { within };
    if turns == 0.0 { turns } else { (folded * std::f64::consts::TAU).sin() }
}

pub fn cos_turns(turns: f64) -> f64 {
    sin_turns(0.25 - (turns - turns.round_ties_even()).abs())
}

/// The multiplication of Direct3D 9, in which zero times anything is zero.
pub fn legacy_product(a: f32, b: f32, rounding: Rounding) -> f32 {
    if a == 0.0 || b == 0.0 { 0.0 } else { a.product(b, rounding) }
}

/// The power of two by which a division's operands are moved out of harm's way.
fn division_scale<F: Float>() -> i32 {
    if F::EXPONENT_BITS == f64::EXPONENT_BITS { 128 } else { 64 }
}

/// `v_div_scale`: `value`, which is one of the other two, scaled so that refining the quotient meets no denormal, and
/// whether the quotient itself is then scaled.
pub fn div_scale<F: Float>(value: F, denominator: F, numerator: F) -> (F, bool) {
    let step = division_scale::<F>();
    let scale_if = |applies: bool, power: i32| if applies { value.scaled(power, Rounding::Nearest) } else { value };
    let is_tiny = |quotient: f64| quotient.abs() < power_of_two(1 - F::BIAS);
    let (top, bottom) = (numerator.widen(), denominator.widen());
    let tiny_numerator = numerator.biased_exponent() <= if step == 128 { 53 } else { 23 };
    match (is_tiny(1.0 / bottom), is_tiny(top / bottom)) {
        _ if top == 0.0 || bottom == 0.0 => (F::nearest(f64::NAN), false),
        _ if numerator.biased_exponent() - denominator.biased_exponent() >= (F::BIAS + 1) / 4 * 3 => {
            (scale_if(value.widen() == bottom, step), true)
        }
        _ if denominator.biased_exponent() == 0 => (scale_if(true, step), false),
        (true, true) => (scale_if(value.widen() == bottom, -step), true),
        (true, false) => (scale_if(true, -step), false),
        (false, true) => (scale_if(value.widen() == top, step), true),
        (false, false) => (scale_if(tiny_numerator, step), false),
    }
}

/// `v_div_fmas`: the last step of a division, which undoes the scaling of a large or a small quotient `c`.
pub fn div_fmas<F: Float>(a: F, b: F, c: F, was_scaled: bool, rounding: Rounding) -> F {
    let direction = if c.biased_exponent() > F::BIAS { 1 } else { -1 };
    a.fused_and_scaled(b, c, i32::from(was_scaled) * direction * division_scale::<F>(), rounding)
}

/// `v_div_fixup`: the computed quotient, or the right answer where the operands are special.
pub fn div_fixup<F: Float>(quotient: F, denominator: F, numerator: F) -> F {
    let signed = |magnitude: u64| F::of_bits(denominator.sign() ^ numerator.sign() | magnitude);
    let (zero_top, zero_bottom) = (numerator.magnitude() == 0, denominator.magnitude() == 0);
    let underflows = numerator.biased_exponent() - denominator.biased_exponent() < -F::BIAS - F::FRACTION_BITS as i32;
    match () {
        () if numerator.nan() => numerator.quieted(),
        () if denominator.nan() => denominator.quieted(),
        () if zero_top && zero_bottom || numerator.infinite() && denominator.infinite() => {
            F::of_bits(F::SIGN | F::INFINITY_BITS | F::QUIET)
        }
        () if zero_bottom || numerator.infinite() => signed(F::INFINITY_BITS),
        () if denominator.infinite() || zero_top || underflows => signed(0),
        // Refining a quotient that overflows leaves a NaN.
        () => signed(quotient.magnitude().min(F::INFINITY_BITS)),
    }
}

/// The first 1216 bits of 2/π after the point.
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9836e4e441529,
    0xfc2757d1f534ddc0,
    0xdb6295993c439041,
    0xfe5163abdebbc561,
    0xb7246e3a424dd2e0,
    0x06492eea09d1921c,
    0xfe1deb1cb129a73e,
    0xe88235f52ebb4484,
    0xe99c7026b45f7e41,
    0x3991d639835339f4,
    0x9c845f8bbdf9283b,
    0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea,
    0x6bfb5fb11f8d5d08,
    0x56033046fc7b6bab,
];

/// `v_trig_preop_f64`: the `segment`th 53 bits of 2/π that matter for reducing `value`.
pub fn trig_preop(value: f64, segment: u32) -> f64 {
    let shift = (segment & 31) as i32 * 53 + (value.biased_exponent() - 1077).max(0);
    let bit = |place: i32| if place < 1201 { TWO_OVER_PI[place as usize / 64] >> (63 - place % 64) & 1 } else { 0 };
    let bits = (shift..shift + 53).fold(0, |bits, place| bits << 1 | bit(place));
    (bits as f64).scaled(-53 - shift + if value.biased_exponent() >= 1968 { 128 } else { 0 }, Rounding::TowardZero)
}

/// For a direction into a cube map: the face, the two coordinates on it, and twice the major axis.
pub fn cube(x: f32, y: f32, z: f32) -> [f32; 4] {
    let flip = |major: f32, value: f32| if major < 0.0 { -value } else { value };
    let (face, s, t, major) = match () {
        () if z.abs() >= x.abs() && z.abs() >= y.abs() => (4.0, flip(z, x), -y, z),
        () if y.abs() >= x.abs() => (2.0, x, flip(y, z), y),
        () => (0.0, flip(x, -z), -y, x),
    };
    [face + f32::from(major < 0.0), s, t, 2.0 * major]
}

/// `v_perm_b32`: each byte of `selectors` picks a byte of `high:low`, a sign, or a constant.
pub fn permute_bytes(high: u32, low: u32, selectors: u32) -> u32 {
    let bytes = (u64::from(high) << 32 | u64::from(low)).to_le_bytes();
    u32::from_le_bytes(selectors.to_le_bytes().map(|selector| match usize::from(selector) {
        index @ 0..8 => bytes[index],
        sign @ 8..12 => (bytes[2 * (sign - 8) + 1] as i8 >> 7) as u8,
        12 => 0,
        _ => 0xff,
    }))
}

/// The sum of the absolute differences of four bytes. `masked` leaves out those whose reference is zero.
pub fn byte_differences(value: u32, reference: u32, masked: bool) -> u32 {
    let pairs = value.to_le_bytes().into_iter().zip(reference.to_le_bytes());
    pairs.filter(|pair| !masked || pair.1 != 0).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// `v_prng_b32`: one step of a linear-feedback shift register.
pub fn next_random(state: u32) -> u32 {
    (state << 1) ^ ((state >> 31) * 197)
}

/// Element `index` of a dword of `bits`-wide integers.
#[inline]
pub fn packed_integer(dword: u32, bits: u32, index: u32, signed: bool) -> i64 {
    let top = dword << (32 - bits * (index + 1));
    if signed { (top as i32 >> (32 - bits)).into() } else { (top >> (32 - bits)).into() }
}

/// The value that an atomic of 4 or 8 bytes leaves in memory. Operands are zero-extended.
pub fn atomic(op: AtomicOp, bytes: u8, old: u64, data: u64, second: u64) -> u64 {
    fn on_floats<F: Float>(op: AtomicOp, [old, data, second]: [u64; 3]) -> u64 {
        let [old, data, second] = [old, data, second].map(F::of_bits);
        match op {
            AtomicOp::FloatAdd => old.sum(data, Rounding::Nearest),
            AtomicOp::FloatCompareSwap if old.widen() == second.widen() => data,
            AtomicOp::FloatCompareSwap => old,
            _ => extreme(old, data, op == AtomicOp::FloatMax, true),
        }
        .bits()
    }
    fn pair_sum<F: Float>(a: u64, b: u64) -> u64 {
        let half = |shift: u32| F::of_bits(a >> shift).sum(F::of_bits(b >> shift), Rounding::Nearest).bits() << shift;
        half(0) | half(16) | half(32) | half(48)
    }
    let unused_bits = 64 - 8 * u32::from(bytes);
    let signed = |value: &u64| (value << unused_bits) as i64;
    let new = match op {
        AtomicOp::Swap => data,
        AtomicOp::CompareSwap if old == second => data,
        AtomicOp::CompareSwap => old,
        AtomicOp::Add => old.wrapping_add(data),
        AtomicOp::Sub => old.wrapping_sub(data),
        AtomicOp::ReverseSub => data.wrapping_sub(old),
        AtomicOp::ClampedSub => old.saturating_sub(data),
        AtomicOp::ConditionalSub => old.checked_sub(data).unwrap_or(old),
        AtomicOp::HalfPairAdd => pair_sum::<F16>(old, data),
        AtomicOp::BFloatPairAdd => pair_sum::<BF16>(old, data),
        AtomicOp::SignedMin => std::cmp::min_by_key(old, data, signed),
        AtomicOp::SignedMax => std::cmp::max_by_key(old, data, signed),
        AtomicOp::UnsignedMin => old.min(data),
        AtomicOp::UnsignedMax => old.max(data),
        AtomicOp::And => old & data,
        AtomicOp::Or => old | data,
        AtomicOp::Xor => old ^ data,
        AtomicOp::MaskOr => old & !data | second,
        AtomicOp::Increment if old >= data => 0,
        AtomicOp::Increment => old + 1,
        AtomicOp::Decrement if old == 0 || old > data => data,
        AtomicOp::Decrement => old - 1,
        AtomicOp::Wrap => old.checked_sub(data).unwrap_or(old.wrapping_add(second)),
        AtomicOp::FloatAdd | AtomicOp::FloatMin | AtomicOp::FloatMax | AtomicOp::FloatCompareSwap => match bytes {
            4 => on_floats::<f32>(op, [old, data, second]),
            _ => on_floats::<f64>(op, [old, data, second]),
        },
    };
    new & u64::MAX >> unused_bits
}

/// The lane of its 32 that `lane` reads in `ds_swizzle_b32`.
pub fn swizzle_source(pattern: u16, lane: usize) -> usize {
    let (pattern, own) = (usize::from(pattern), lane & 31);
    let (low, middle, high) = (pattern & 31, pattern >> 5 & 31, pattern >> 10 & 31);
    let source = match pattern {
        0xe000.. => usize::from((own as u8).reverse_bits() >> 3) >> low.count_ones() | own & low,
        0xc000.. => own & low | (if high & 1 == 0 { own + middle } else { own + 32 - middle }) & !low,
        0x8000.. => own & !3 | pattern >> (2 * (own & 3)) & 3,
        _ => (own & low | middle) ^ high,
    };
    lane & !31 | source & 31
}

/// The lane that `lane` reads under a DPP row control, or none if that lies outside its row.
pub fn dpp_source(control: u16, lane: usize) -> Option<usize> {
    let (own, amount) = (lane & 15, usize::from(control & 15));
    let source = match control {
        0..=0xff => own & !3 | usize::from(control) >> (2 * (own & 3)) & 3,
        0x100..=0x10f => Some(own + amount).filter(|&source| source < 16)?,
        0x110..=0x11f => own.checked_sub(amount)?,
        0x120..=0x12f => (own + 16 - amount) % 16,
        0x130 => return Some(lane + 1).filter(|&source| source < 64),
        0x134 => return Some((lane + 1) % 64),
        0x138 => return lane.checked_sub(1),
        0x13c => return Some((lane + 63) % 64),
        0x142 => return (lane & !15).checked_sub(1),
        0x143 => return (lane >= 32).then_some(31),
        0x140 => own ^ 15,
        0x141 => own ^ 7,
        0x150..=0x15f => amount,
        0x160..=0x16f => own ^ amount,
        _ => return None,
    };
    Some(lane & !15 | source)
}
