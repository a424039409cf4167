//! Integer division, for which the hardware has no instruction.
//!
//! A constant divisor becomes a multiplication (Granlund and Montgomery). Otherwise up to 64 bits use a float
//! reciprocal that never overestimates, refined by Newton's method in integers (Rodeheffer, "Software Integer
//! Division"). Wider integers are divided one bit at a time.

use smallvec::smallvec;
use wavesmith_ir::IntPredicate;
use wavesmith_isa::Op;

use super::{Builder, Shift, Val, Words};

pub struct Division {
    pub quotient: Words,
    pub remainder: Words,
}

impl Builder<'_> {
    /// Both results are built; whichever is not used goes with the other dead code.
    pub fn divide(&self, dividend: &[Val], divisor: &[Val], bits: u32, signed: bool) -> Division {
        let (dividend, divisor) = (self.extend_words(dividend, bits, signed), self.extend_words(divisor, bits, signed));
        let top = dividend.len() - 1;
        if !signed || self.is_non_negative(dividend[top]) && self.is_non_negative(divisor[top]) {
            return self.divide_unsigned(&dividend, &divisor, u32::MAX);
        }
        let (dividend_sign, divisor_sign) = (self.ashr(dividend[top], 31), self.ashr(divisor[top], 31));
        if let (&[value], Some(constant @ 2..0x8000_0000)) = (&dividend[..], self.constant_words(&divisor)) {
            let quotient = self.divide_signed_by(value, constant as u32, dividend_sign);
            return Division {
                quotient: smallvec![quotient],
                remainder: smallvec![self.sub(value, self.mul(quotient, divisor[0]))],
            };
        }
        // A sign-extended operand has a magnitude of fewer dwords.
        let magnitude = |value: &[Val], sign: Val| {
            let mut kept = value.len();
            while self.is_sign_extension(&value[..kept]) {
                kept -= 1;
            }
            let magnitude = match value[..kept] {
                [dword] if self.constant(dword).is_none() => {
                    smallvec![self.min_max(dword, self.sub(0, dword), true, true)]
                }
                _ => self.negate_if(&value[..kept], sign),
            };
            self.resize(&magnitude, 32 * kept as u32, value.len(), false)
        };
        let unsigned =
            self.divide_unsigned(&magnitude(&dividend, dividend_sign), &magnitude(&divisor, divisor_sign), 1 << 31);
        Division {
            quotient: self.negate_if(&unsigned.quotient, self.xor(dividend_sign, divisor_sign)),
            remainder: self.negate_if(&unsigned.remainder, dividend_sign),
        }
    }

    fn divide_signed_by(&self, value: Val, divisor: u32, sign: Val) -> Val {
        let ceiling_log = divisor.next_power_of_two().ilog2();
        if divisor.is_power_of_two() {
            return self.ashr(self.add(value, self.lshr(sign, 32 - ceiling_log)), ceiling_log);
        }
        let (multiplier, shift) = reciprocal(divisor.into(), 32, 1 << 31);
        let high = self.mul_high(value, multiplier as u32, true);
        // A multiplier with its top bit set was read as negative.
        self.sub(self.ashr(if multiplier >> 31 == 0 { high } else { self.add(high, value) }, shift), sign)
    }

    /// The dividend's top dword is at most `top_max`.
    fn divide_unsigned(&self, dividend: &[Val], divisor: &[Val], top_max: u32) -> Division {
        let count = dividend.len();
        if count > 1 && dividend[count - 1] == Val::ZERO && divisor[count - 1] == Val::ZERO {
            let mut division = self.divide_unsigned(&dividend[..count - 1], &divisor[..count - 1], u32::MAX);
            division.quotient.push(Val::ZERO);
            division.remainder.push(Val::ZERO);
            return division;
        }
        match self.constant_words(divisor) {
            Some(constant) if constant.is_power_of_two() => Division {
                quotient: self.shift_by(Shift::Right, dividend, constant.ilog2()),
                remainder: self.zip_words(dividend, &self.low_ones(constant.ilog2(), count), Self::and),
            },
            Some(constant @ 1..) if count <= 2 && constant >> (32 * count - 1) == 0 => {
                let quotient = self.divide_by(dividend, constant, top_max.min(self.max(dividend[count - 1])));
                let remainder = self.sub_words(dividend, &self.mul_words(&quotient, divisor, count));
                if count == 1 {
                    self.bounded(remainder[0], constant as u32 - 1);
                }
                Division { quotient, remainder }
            }
            _ if count == 1 => self.divide_by_reciprocal(dividend, divisor),
            // A divisor that is longer than the dividend does not go into it.
            _ if dividend[count - 1] == Val::ZERO => {
                let (short, is_longer) =
                    (&dividend[..count - 1], self.compare(IntPredicate::Ne, divisor[count - 1], 0));
                let division = self.divide_unsigned(
                    short,
                    &self.select_words(is_longer, &self.words(1, count - 1), &divisor[..count - 1]),
                    u32::MAX,
                );
                let pick = |yes: &[Val], no: &[Val]| {
                    self.select_words(is_longer, yes, no).into_iter().chain([Val::ZERO]).collect()
                };
                Division {
                    quotient: pick(&self.words(0, count - 1), &division.quotient),
                    remainder: pick(short, &division.remainder),
                }
            }
            _ if count == 2 => self.divide_long(dividend, divisor),
            _ => self.divide_bitwise(dividend, divisor),
        }
    }

    /// Most 64-bit divisions have operands that fit in 32, so those get a path of their own.
    #[inline(never)]
    fn divide_long(&self, dividend: &[Val], divisor: &[Val]) -> Division {
        let both = self.shared_expansion([dividend, divisor].concat().into(), || {
            let divide = |count: usize| -> Words {
                let Division { quotient, remainder } = self.divide_by_reciprocal(&dividend[..count], &divisor[..count]);
                [quotient, remainder].iter().flat_map(|words| self.resize(words, 32 * count as u32, 2, false)).collect()
            };
            if self.func().borrows_lanes {
                return divide(2);
            }
            let is_long = self.is_nonzero(self.or(dividend[1], divisor[1]));
            self.when(self.not(is_long), &self.when(is_long, &[Val::UNDEF; 4], || divide(2)), || divide(1))
        });
        Division { quotient: both[..2].into(), remainder: both[2..].into() }
    }

    fn high_product(&self, left: &[Val], right: &[Val]) -> Words {
        match (left, right) {
            (&[left], &[right]) => smallvec![self.mul_high(left, right, false)],
            _ => self.mul_words(left, right, 2 * left.len())[left.len()..].into(),
        }
    }

    #[inline(never)]
    fn divide_by(&self, dividend: &[Val], divisor: u128, top_max: u32) -> Words {
        let (count, bits) = (dividend.len(), 32 * dividend.len() as u32);
        let largest = ((u128::from(top_max) + 1) << (bits - 32)) - 1;
        if largest < 1 << 15 && divisor < 1 << 15 {
            let shift = 15 + divisor.next_power_of_two().ilog2();
            return smallvec![self.lshr(self.mul(dividend[0], (1u128 << shift).div_ceil(divisor) as u32), shift)];
        }
        let (multiplier, shift) = reciprocal(divisor, bits, largest);
        let high = self.high_product(dividend, &self.words(multiplier, count));
        if multiplier >> bits == 0 {
            return self.shift_by(Shift::Right, &high, shift);
        }
        // The multiplier has one bit too many, so the dividend is added once more, halving first to avoid a carry.
        let half_rest = self.shift_by(Shift::Right, &self.sub_words(dividend, &high), 1);
        self.shift_by(Shift::Right, &self.add_words(&half_rest, &high), shift - 1)
    }

    /// Just under `2^bits / divisor`.
    fn estimate_reciprocal(&self, divisor: &[Val]) -> Words {
        let float = |value: f32| self.int(value.to_bits());
        let to_float = |word: Val| self.alu(Op::v_cvt_f32_u32, &[word]);
        let to_int = |value: Val| self.scalarize(self.alu(Op::v_cvt_u32_f32, &[value]));
        const TWO_32: f32 = 4294967296.0;
        if let &[divisor] = divisor {
            let inverse = self.alu(Op::v_rcp_iflag_f32, &[to_float(divisor)]);
            return smallvec![to_int(self.alu(Op::v_mul_f32, &[float(TWO_32 - 512.0), inverse]))];
        }
        let whole = self.alu(Op::v_fma_f32, &[to_float(divisor[1]), float(TWO_32), to_float(divisor[0])]);
        let scaled = self.alu(Op::v_mul_f32, &[float((TWO_32 - 1024.0) * TWO_32), self.alu(Op::v_rcp_f32, &[whole])]);
        let high = self.alu(Op::v_trunc_f32, &[self.alu(Op::v_mul_f32, &[float(1.0 / TWO_32), scaled])]);
        smallvec![to_int(self.alu(Op::v_fma_f32, &[high, float(-TWO_32), scaled])), to_int(high)]
    }

    fn divide_by_reciprocal(&self, dividend: &[Val], divisor: &[Val]) -> Division {
        let count = dividend.len();
        let negated = self.sub_words(&self.words(0, count), divisor);
        let mut inverse = self.estimate_reciprocal(divisor);
        for _ in 0..count {
            inverse =
                self.add_words(&inverse, &self.high_product(&inverse, &self.mul_words(&negated, &inverse, count)));
        }
        let mut quotient = self.high_product(dividend, &inverse);
        let mut remainder = self.sub_words(dividend, &self.mul_words(&quotient, divisor, count));
        // The estimate is at most two short.
        for _ in 0..2 {
            let is_short = self.compare_words(IntPredicate::Uge, &remainder, divisor);
            quotient = self.select_words(is_short, &self.add_words(&quotient, &self.words(1, count)), &quotient);
            remainder = self.select_words(is_short, &self.sub_words(&remainder, divisor), &remainder);
        }
        Division { quotient, remainder }
    }

    #[inline(never)]
    fn divide_bitwise(&self, dividend: &[Val], divisor: &[Val]) -> Division {
        let count = dividend.len();
        // The dividend shifts out into the remainder as the quotient shifts in behind it. Last comes the counter.
        let mut initial = self.resize(dividend, 32 * count as u32, 2 * count, false);
        initial.push(self.int(32 * count as u32));
        let state = self.repeat(&initial, |state| {
            let overflows = self.is_negative(state[2 * count - 1]);
            let mut next = self.shift_by(Shift::Left, &state[..2 * count], 1);
            let remainder = next.drain(count..).collect::<Words>();
            let fits = self.either(overflows, self.compare_words(IntPredicate::Uge, &remainder, divisor));
            next[0] = self.or(next[0], self.select(fits, 1, 0));
            next.extend(self.select_words(fits, &self.sub_words(&remainder, divisor), &remainder));
            let left = self.sub(state[2 * count], 1);
            next.push(left);
            (next, self.is_nonzero(left))
        });
        Division { quotient: state[..count].into(), remainder: state[count..2 * count].into() }
    }
}

/// The least `shift`, and the multiplier for it, such that `n * multiplier >> (bits + shift)` is `n / divisor` for all
/// `n` up to `largest`. The divisor is below `2^(bits - 1)`.
fn reciprocal(divisor: u128, bits: u32, largest: u128) -> (u128, u32) {
    let candidate = |shift: u32| {
        let power = 1u128 << (bits + shift);
        let multiplier = power.div_ceil(divisor);
        ((multiplier * divisor - power) * largest < power).then_some((multiplier, shift))
    };
    (0..bits).find_map(candidate).expect("the shift by the divisor's own width always works")
}

#[cfg(test)]
mod tests {
    use super::reciprocal;

    #[test]
    fn reciprocals_are_exact_at_the_edges() {
        for divisor in [3, 7, 10, 641, 1_000_003, 0x7fff_ffff] {
            let (multiplier, shift) = reciprocal(divisor, 32, u32::MAX.into());
            let last_multiple = u128::from(u32::MAX) / divisor * divisor;
            for value in [0, divisor - 1, divisor, last_multiple - 1, last_multiple, u32::MAX.into()] {
                assert_eq!((value * multiplier) >> (32 + shift), value / divisor, "{value} / {divisor}");
            }
        }
    }
}
