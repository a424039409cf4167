//! Floats of eight bits and fewer.

use wavesmith_isa::{Generation, Target};

/// What a format does with the codes that are not plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Specials {
    None,
    /// The largest exponent is for infinity and NaNs.
    Ieee,
    /// Only the largest magnitude is a NaN.
    LastIsNan,
    /// The code of negative zero is the one NaN.
    NegativeZeroIsNan,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Minifloat {
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

const fn row(exponent_bits: u32, fraction_bits: u32, bias: i32, specials: Specials) -> Minifloat {
    Minifloat { exponent_bits, fraction_bits, bias, specials }
}

impl Minifloat {
    pub const FP8: Minifloat = row(4, 3, 7, Specials::LastIsNan);
    pub const BF8: Minifloat = row(5, 2, 15, Specials::Ieee);
    pub const FP8_FNUZ: Minifloat = row(4, 3, 8, Specials::NegativeZeroIsNan);
    pub const BF8_FNUZ: Minifloat = row(5, 2, 16, Specials::NegativeZeroIsNan);
    pub const FP6: Minifloat = row(2, 3, 1, Specials::None);
    pub const BF6: Minifloat = row(3, 2, 3, Specials::None);
    pub const FP4: Minifloat = row(2, 1, 1, Specials::None);

    /// In the order in which a matrix instruction's format field numbers them.
    pub const SELECTABLE: [Minifloat; 5] = [Self::FP8, Self::BF8, Self::FP6, Self::BF6, Self::FP4];

    /// What a chip means by `fp8`, or by `bf8`. The first chips to have them came before the standard.
    pub fn eight_bit(target: &Target, is_bf8: bool) -> Minifloat {
        let is_early = target.generation() == Generation::Gfx94 && target.chip.version()[1] == 4;
        [[Self::FP8, Self::BF8], [Self::FP8_FNUZ, Self::BF8_FNUZ]][usize::from(is_early)][usize::from(is_bf8)]
    }

    pub fn bits(self) -> u32 {
        1 + self.exponent_bits + self.fraction_bits
    }

    fn sign(self) -> u32 {
        1 << (self.bits() - 1)
    }

    /// The code of the largest finite number.
    fn largest(self) -> u32 {
        match self.specials {
            Specials::Ieee => self.sign() - 1 - (1 << self.fraction_bits),
            Specials::LastIsNan => self.sign() - 2,
            Specials::None | Specials::NegativeZeroIsNan => self.sign() - 1,
        }
    }

    /// The number in the low bits of `code`.
    pub fn value(self, code: u32) -> f64 {
        let (is_negative, magnitude) = (code & self.sign() != 0, code % self.sign());
        let (exponent, fraction) = (magnitude >> self.fraction_bits, magnitude % (1 << self.fraction_bits));
        let size = match self.specials {
            Specials::NegativeZeroIsNan if is_negative && magnitude == 0 => f64::NAN,
            Specials::Ieee if magnitude == self.largest() + 1 => f64::INFINITY,
            _ if magnitude > self.largest() => f64::NAN,
            _ => f64::from(fraction | exponent.min(1) << self.fraction_bits) * self.step(exponent.max(1) as i32),
        };
        if is_negative { -size } else { size }
    }

    /// The distance between neighbours that have this biased exponent.
    fn step(self, exponent: i32) -> f64 {
        2f64.powi(exponent - self.bias - self.fraction_bits as i32)
    }

    /// Rounds to nearest. What is too large becomes the largest number if it `saturates`, and otherwise is not finite.
    pub fn nearest(self, value: f64, saturates: bool) -> u32 {
        self.rounded(value, saturates, f64::round_ties_even)
    }

    /// Rounds up in size with the probability of the part that is cut off, which the top bits of `random` are added to.
    pub fn stochastic(self, value: f32, random: u32, saturates: bool) -> u32 {
        let cut_bits = f32::MANTISSA_DIGITS - 1 - self.fraction_bits;
        let fraction = f64::from(random >> (32 - cut_bits)) / f64::from(1 << cut_bits);
        self.rounded(value.into(), saturates, |steps| (steps + fraction).floor())
    }

    fn rounded(self, value: f64, saturates: bool, round: impl Fn(f64) -> f64) -> u32 {
        let sign = if value.is_sign_negative() { self.sign() } else { 0 };
        let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023 + self.bias).clamp(1, 1 << self.exponent_bits);
        let steps = round(value.abs() / self.step(exponent)) as u32;
        let magnitude = steps.saturating_add((exponent as u32 - 1) << self.fraction_bits);
        match self.specials {
            Specials::NegativeZeroIsNan if magnitude == 0 => 0,
            _ if !value.is_nan() && (magnitude <= self.largest() || saturates) => sign | magnitude.min(self.largest()),
            Specials::NegativeZeroIsNan => self.sign(),
            Specials::Ieee if !value.is_nan() => sign | (self.largest() + 1),
            _ => sign | (self.sign() - 1),
        }
    }
}

/// A scale factor that is only an exponent.
pub fn scale(byte: u8) -> f64 {
    if byte == u8::MAX { f64::NAN } else { 2f64.powi(i32::from(byte) - 127) }
}

#[cfg(test)]
mod tests {
    use super::Minifloat as M;

    const LARGEST: [(M, f64); 7] = [
        (M::FP8, 448.0),
        (M::BF8, 57344.0),
        (M::FP8_FNUZ, 240.0),
        (M::BF8_FNUZ, 57344.0),
        (M::FP6, 7.5),
        (M::BF6, 28.0),
        (M::FP4, 6.0),
    ];

    #[test]
    fn every_number_rounds_to_itself_and_the_largest_is_the_published_one() {
        for (format, largest) in LARGEST {
            for code in (0..1 << format.bits()).filter(|&code| !format.value(code).is_nan()) {
                assert_eq!(format.nearest(format.value(code), false), code, "{format:?}");
            }
            assert_eq!(format.value(format.nearest(1e9, true)), largest);
        }
    }

    #[test]
    fn ties_go_to_even_and_overflow_is_not_finite() {
        assert_eq!(
            [2.5, 3.5, 0.25, -0.75].map(|value| M::FP4.value(M::FP4.nearest(value, false))),
            [2.0, 4.0, 0.0, -1.0]
        );
        assert!(M::FP8.value(M::FP8.nearest(480.0, false)).is_nan());
        assert_eq!(M::BF8.value(M::BF8.nearest(-1e6, false)), f64::NEG_INFINITY);
    }
}
