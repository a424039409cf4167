//! Conversions between floats and integers, each rounded once.

use smallvec::smallvec;
use wavesmith_ir::{FloatPredicate, IntPredicate};
use wavesmith_isa::Op;

use super::{Builder, Float, FloatOp, Format, Shift, Val, Words};

impl Builder<'_> {
    pub fn convert_float(&self, value: Float, to: Format) -> Float {
        let convert = |op: Op, value: Float| Float::result(to, self.alu(op, value.words()));
        match (value.format, to) {
            (Format::Half, Format::Single) => convert(Op::v_cvt_f32_f16, value),
            (Format::Single, Format::Half) => convert(Op::v_cvt_f16_f32, value),
            (Format::Single, Format::Double) => convert(Op::v_cvt_f64_f32, value),
            (Format::Double, Format::Single) => convert(Op::v_cvt_f32_f64, value),
            (Format::Half, Format::Double) => convert(Op::v_cvt_f64_f32, self.convert_float(value, Format::Single)),
            (Format::Double, Format::Half) => convert(Op::v_cvt_f16_f32, self.narrow_to_odd(value)),
            _ => value,
        }
    }

    /// A double as a float whose last bit is set if any was lost, so that rounding it further is still right.
    fn narrow_to_odd(&self, value: Float) -> Float {
        let nearest = self.convert_float(value, Format::Single);
        let (back, magnitude) = (self.fabs(self.convert_float(nearest, Format::Double)), self.fabs(value));
        let toward_zero =
            self.sub(nearest.top(), self.select(self.compare_floats(FloatPredicate::Ogt, back, magnitude), 1, 0));
        nearest.with_top(
            self.or(toward_zero, self.select(self.compare_floats(FloatPredicate::One, back, magnitude), 1, 0)),
        )
    }

    pub fn widen_bfloat(&self, bits: Val) -> Float {
        let widened = match self.match_with_constant(bits, Op::v_lshrrev_b32) {
            Some((pair, 16)) => self.and(pair, 0xffff_0000),
            _ => self.shl(bits, 16),
        };
        Float::new(Format::Single, &[widened])
    }

    pub fn to_bfloat(&self, value: Float) -> Val {
        let value = if value.format == Format::Double {
            self.narrow_to_odd(value)
        } else {
            self.convert_float(value, Format::Single)
        };
        let bits = value.top();
        if self.target.has_op(Op::v_cvt_pk_bf16_f32) {
            return self.alu(Op::v_cvt_pk_bf16_f32, &[bits, Val::ZERO]);
        }
        // Adding just under half a unit, and one more if the kept part is odd, rounds to even.
        let rounded = self.add(self.add(bits, self.and(self.lshr(bits, 16), 1)), 0x7fff);
        let is_nan = self.compare_floats(FloatPredicate::Uno, value, value);
        self.lshr(self.select(is_nan, f32::NAN.to_bits(), rounded), 16)
    }

    /// An integer of `bits` bits as a float. With `is_odd` the result is a double that is fit for rounding again.
    pub fn integer_to_float(&self, value: &[Val], bits: u32, signed: bool, to: Format, is_odd: bool) -> Float {
        let mut value = self.extend_words(value, bits, signed);
        while value.len() > 1 && if signed { self.is_sign_extension(&value) } else { value.last() == Some(&Val::ZERO) }
        {
            value.pop();
        }
        let via = to.max(Format::Single);
        let dword = |word: Val, signed: bool| {
            let ops = [[Op::v_cvt_f32_u32, Op::v_cvt_f32_i32], [Op::v_cvt_f64_u32, Op::v_cvt_f64_i32]];
            Float::result(via, self.alu(ops[via as usize - 1][usize::from(signed)], &[word]))
        };
        let pair =
            |low: Val, high: Val, signed: bool| self.fadd(self.ldexp(dword(high, signed), 32), dword(low, false));
        // Every integer that a half can hold is exact as a float, so going through one rounds only once.
        let converted = match value[..] {
            [word] => dword(word, signed),
            [low, high] if via == Format::Double && !is_odd => pair(low, high, signed),
            _ => {
                let (count, bits) = (value.len(), 32 * value.len() as u32);
                let sign = if signed { self.ashr(value[count - 1], 31) } else { Val::ZERO };
                let magnitude = self.negate_if(&value, sign);
                // Keep the leading dwords, with one bit that stands for all those dropped.
                let kept = if via == Format::Double && !is_odd { 2 } else { 1 };
                let most = bits - 32 * kept as u32;
                let shift = self.unsigned_min(self.leading_zeros(&magnitude[kept..], most, true), most);
                let normal = self.shift_words(Shift::Left, &magnitude, shift, bits);
                let dropped = normal[..count - kept].iter().fold(Val::ZERO, |any, &word| self.or(any, word));
                let low = self.or(normal[count - kept], self.unsigned_min(dropped, 1));
                let leading = if kept == 2 { pair(low, normal[count - 1], false) } else { dword(low, false) };
                let unsigned = self.ldexp(leading, self.sub(most, shift));
                unsigned.with_top(self.or(unsigned.top(), self.and(sign, 1 << 31)))
            }
        };
        self.convert_float(converted, to)
    }

    /// Rounds toward zero to an integer of `count` dwords. What does not fit gives junk, unless `count` is one.
    pub fn float_to_integer(&self, value: Float, count: usize, signed: bool) -> Words {
        let source = value.format;
        let value = self.convert_float(value, source.max(Format::Single));
        let dword = |value: Float, signed: bool| {
            let ops = [[Op::v_cvt_u32_f32, Op::v_cvt_i32_f32], [Op::v_cvt_u32_f64, Op::v_cvt_i32_f64]];
            self.alu(ops[value.format as usize - 1][usize::from(signed)], value.words())
        };
        if count == 1 || source == Format::Half {
            return self.resize(&[dword(value, signed)], 32, count, signed);
        }
        if count == 2 && signed && source == Format::Double {
            // A double holds the low dword of a negative number exactly.
            let whole = self.float_op(FloatOp::TRUNC, &[value]);
            let high = self.float_op(FloatOp::FLOOR, &[self.ldexp(whole, -32i32 as u32)]);
            return smallvec![
                dword(self.fma(high, self.float(source, -(2f64.powi(32))), whole), false),
                dword(high, true)
            ];
        }
        let largest = if source == Format::Single { 4 } else { 32 };
        let mut words: Words = smallvec![Val::ZERO; count];
        let mut rest = self.float_op(FloatOp::TRUNC, &[self.fabs(value)]);
        for index in (1..count.min(largest)).rev() {
            let unit = 2f64.powi(32 * index as i32);
            let digit = self.float_op(FloatOp::FLOOR, &[self.fmul(self.float(value.format, 1.0 / unit), rest)]);
            rest = self.fma(digit, self.float(value.format, -unit), rest);
            words[index] = dword(digit, false);
        }
        words[0] = dword(rest, false);
        if signed { self.negate_if(&words, self.ashr(value.top(), 31)) } else { words }
    }

    /// As [`Self::float_to_integer`], but clamped to `bits` bits, with zero for a NaN.
    pub fn float_to_integer_saturating(&self, value: Float, bits: u32, signed: bool) -> Words {
        let (count, magnitude_bits) = (bits.div_ceil(32) as usize, bits - u32::from(signed));
        let converted = self.float_to_integer(value, count, signed);
        let highest = self.low_ones(magnitude_bits, count);
        let lowest: Words =
            highest.iter().map(|&word| if signed { self.xor(word, u32::MAX) } else { Val::ZERO }).collect();
        if count == 1 {
            // The instruction saturates to a dword itself.
            let is_above =
                self.compare(if signed { IntPredicate::Sgt } else { IntPredicate::Ugt }, converted[0], highest[0]);
            let capped = self.select(is_above, highest[0], converted[0]);
            return smallvec![if signed && bits < 32 { self.min_max(capped, lowest[0], true, true) } else { capped }];
        }
        let value = self.convert_float(value, value.format.max(Format::Single));
        let bound = 2f64.powi(magnitude_bits as i32);
        let capped = self.select_words(self.compare_float(FloatPredicate::Oge, value, bound), &highest, &converted);
        let is_low = self.compare_float(FloatPredicate::Ole, value, if signed { -bound } else { 0.0 });
        let clamped = self.select_words(is_low, &lowest, &capped);
        self.select_words(self.compare_floats(FloatPredicate::Uno, value, value), &self.words(0, count), &clamped)
    }
}
