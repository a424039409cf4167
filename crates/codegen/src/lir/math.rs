//! Float operations that take several instructions to be as exact as the IR asks.
//!
//! The hardware's reciprocal, root, exponential and logarithm of a `float` are good to one unit in the last place,
//! but flush denormals in every mode.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2, TAU};

use wavesmith_ir::{Flags, FloatPredicate};
use wavesmith_isa::Op;

use super::float::class;
use super::{Builder, Float, FloatOp, Format, MathMode, Val, Words};

const SMALLEST_NORMAL: f64 = f32::MIN_POSITIVE as f64;

impl Builder<'_> {
    pub fn divide_floats(&self, dividend: Float, divisor: Float, mode: MathMode) -> Float {
        let format = dividend.format;
        if let Some(constant) = self.float_constant(divisor).filter(|constant| (1e-4..1e4).contains(&constant.abs()))
            && (mode.has(Flags::ARCP) || constant.to_bits() << 12 == 0)
        {
            return self.float_op_with(FloatOp::MUL, &[self.float(format, 1.0 / constant), dividend], mode.promises());
        }
        let is_reciprocal = self.float_constant(dividend) == Some(1.0);
        let times = |dividend: Float, inverse: Float| {
            if is_reciprocal {
                inverse
            } else {
                self.float_op_with(FloatOp::MUL, &[dividend, inverse], mode.promises())
            }
        };
        let inverse = |value: Float| self.float_op(FloatOp::RCP, &[value]);
        match format {
            Format::Double if mode.has(Flags::AFN) => {
                let inverse = self.refine_reciprocal(divisor, self.refine_reciprocal(divisor, inverse(divisor)));
                self.refine_quotient(dividend, divisor, self.fmul(dividend, inverse), inverse)
            }
            Format::Double => self.divide_scaled(dividend, divisor),
            _ if mode.has(Flags::AFN) => times(dividend, inverse(divisor)),
            Format::Half => {
                // Twice a half's precision and two bits more make a second rounding harmless.
                let [a, b] = [dividend, divisor].map(|value| self.convert_float(value, Format::Single));
                let quotient = self.refine_quotient(a, b, self.fmul(a, inverse(b)), inverse(b));
                self.float_op(FloatOp::DIV_FIXUP, &[self.convert_float(quotient, format), divisor, dividend])
            }
            Format::Single if mode.max_error >= 1.0 && is_reciprocal && mode.keeps_denormals == Some(false) => {
                inverse(divisor)
            }
            Format::Single if mode.max_error >= 2.5 || mode.max_error >= 1.0 && is_reciprocal => {
                let ((a, a_exponent), (b, b_exponent)) = (self.split(dividend), self.split(divisor));
                if is_reciprocal {
                    return self.ldexp(inverse(b), self.sub(0, b_exponent));
                }
                self.ldexp(self.fmul(a, inverse(b)), self.sub(a_exponent, b_exponent))
            }
            Format::Single => match mode.keeps_denormals {
                Some(true) => self.divide_scaled(dividend, divisor),
                // The scaled sequence needs denormal intermediates. Those of two mantissas are always normal.
                Some(false) => {
                    let ((a, a_exponent), (b, b_exponent)) = (self.split(dividend), self.split(divisor));
                    let inverse = self.refine_reciprocal(b, inverse(b));
                    let quotient = self.refine_quotient(a, b, self.fmul(a, inverse), inverse);
                    let scaled =
                        self.ldexp(self.refine_quotient(a, b, quotient, inverse), self.sub(a_exponent, b_exponent));
                    self.float_op(FloatOp::DIV_FIXUP, &[scaled, divisor, dividend])
                }
                None => {
                    let [a, b] = [dividend, divisor].map(|value| self.convert_float(value, Format::Double));
                    self.convert_float(self.divide_scaled(a, b), format)
                }
            },
        }
    }

    /// One over the root of a `float`, to one unit in the last place.
    pub fn inverse_root(&self, value: Float, mode: MathMode) -> Float {
        if mode.has(Flags::AFN) || mode.keeps_denormals == Some(false) {
            return self.float_op(FloatOp::RSQ, &[value]);
        }
        let is_small = self.compare_float(FloatPredicate::Olt, value, SMALLEST_NORMAL);
        let scaled = self.ldexp(value, self.select(is_small, 24, 0));
        self.ldexp(self.float_op(FloatOp::RSQ, &[scaled]), self.select(is_small, 12, 0))
    }

    /// A multiply-add as a double that is fit for rounding to a bfloat.
    pub fn fma_of_bfloats(&self, operands: [Float; 3]) -> Float {
        let [left, right, addend] = operands.map(|value| self.convert_float(value, Format::Double));
        // The product is exact. An addend too small for the sum to show must still break a tie.
        let product = self.fmul(left, right);
        let finite = self.float_op(FloatOp::MIN, &[self.fabs(product), self.float(Format::Double, f64::MAX)]);
        let least = self.ldexp(finite, -40i32 as u32);
        let is_lost = self.both(
            self.compare_floats(FloatPredicate::Olt, self.fabs(addend), least),
            self.compare_float(FloatPredicate::One, addend, 0.0),
        );
        self.fadd(product, self.select_float(is_lost, self.copy_sign(least, addend), addend))
    }

    /// The mantissa and the exponent.
    pub fn split(&self, value: Float) -> (Float, Val) {
        (self.float_op(FloatOp::MANTISSA, &[value]), self.exponent(value))
    }

    fn refine_reciprocal(&self, value: Float, inverse: Float) -> Float {
        self.fma(self.fma(self.fneg(value), inverse, self.float(value.format, 1.0)), inverse, inverse)
    }

    fn refine_quotient(&self, dividend: Float, divisor: Float, quotient: Float, inverse: Float) -> Float {
        self.fma(self.fma(self.fneg(divisor), quotient, dividend), inverse, quotient)
    }

    /// One of the two operands of a division, scaled out of harm's way, and whether the quotient must be scaled back.
    pub fn scale_for_division(&self, value: Float, dividend: Float, divisor: Float) -> (Float, Val) {
        let op = if value.format == Format::Double { Op::v_div_scale_f64 } else { Op::v_div_scale_f32 };
        let args: Words = [value, divisor, dividend].iter().flat_map(Float::words).copied().collect();
        let scaled = self.alu(op, &args);
        (Float::result(value.format, scaled), scaled.part(value.words().len()))
    }

    pub fn fma_and_scale(&self, operands: [Float; 3], scales: Val) -> Float {
        let format = operands[0].format;
        let args: Words = operands.iter().flat_map(Float::words).copied().chain([scales]).collect();
        Float::result(
            format,
            self.alu(if format == Format::Double { Op::v_div_fmas_f64 } else { Op::v_div_fmas_f32 }, &args),
        )
    }

    /// The correctly rounded division that the `v_div_*` instructions are made for.
    fn divide_scaled(&self, dividend: Float, divisor: Float) -> Float {
        let (b, _) = self.scale_for_division(divisor, dividend, divisor);
        let mut inverse = self.refine_reciprocal(b, self.float_op(FloatOp::RCP, &[b]));
        let (a, scales) = self.scale_for_division(dividend, dividend, divisor);
        let quotient = if dividend.format == Format::Double {
            inverse = self.refine_reciprocal(b, inverse);
            self.fmul(a, inverse)
        } else {
            self.refine_quotient(a, b, self.fmul(a, inverse), inverse)
        };
        let rounded = self.fma_and_scale([self.fma(self.fneg(b), quotient, a), inverse, quotient], scales);
        self.float_op(FloatOp::DIV_FIXUP, &[rounded, divisor, dividend])
    }

    /// The exact remainder: each trip takes off the largest power-of-two multiple of the divisor that fits.
    pub fn float_remainder(&self, dividend: Float, divisor: Float) -> Float {
        let format = dividend.format;
        let (start, unit) = (self.fabs(dividend), self.fabs(divisor));
        let is_invalid = self.either(
            self.has_class(dividend, class::NAN | class::INFINITE),
            self.compare_float(FloatPredicate::Ueq, divisor, 0.0),
        );
        let has_room = |rest: Float| self.compare_floats(FloatPredicate::Oge, rest, unit);
        let starts = self.both(self.not(is_invalid), has_room(start));
        let rest = self.iterate(starts, start.words(), format.binades(), |words| {
            let rest = Float::new(format, words);
            let ((mantissa, exponent), (unit_mantissa, unit_exponent)) = (self.split(rest), self.split(unit));
            let overshoots = self.select(self.compare_floats(FloatPredicate::Ogt, unit_mantissa, mantissa), 1, 0);
            let next = self.fsub(rest, self.ldexp(unit, self.sub(self.sub(exponent, unit_exponent), overshoots)));
            (next.words().into(), has_room(next))
        });
        self.select_float(is_invalid, self.float(format, f64::NAN), self.copy_sign(Float::new(format, &rest), dividend))
    }

    /// Runs `root` on `value` scaled by `2^(2 * half_scale)` if it is below `threshold`, and undoes that.
    fn scaled_root(&self, value: Float, threshold: f64, half_scale: u32, root: impl FnOnce(Float) -> Float) -> Float {
        let is_small = self.compare_float(FloatPredicate::Olt, value, threshold);
        let scaled = self.ldexp(value, self.select(is_small, 2 * half_scale, 0));
        self.ldexp(root(scaled), self.select(is_small, half_scale.wrapping_neg(), 0))
    }

    /// The root of a `float` that is no denormal is the estimate or a neighbour, and the signs of two residuals tell
    /// which. A residual keeps its sign when it underflows. For zero and infinity each is NaN or has the harmless sign.
    fn rounded_root(&self, value: Float) -> Float {
        let middle = self.float_op(FloatOp::SQRT, &[value]);
        let [below, above] = [u32::MAX, 1].map(|step| middle.with_top(self.add(middle.top(), step)));
        let excess = |neighbour: Float| self.fma(neighbour, middle, self.fneg(value));
        let lowered = self.select_float(self.has_class(self.fneg(excess(below)), class::NEGATIVE), below, middle);
        self.select_float(self.has_class(excess(above), class::NEGATIVE), above, lowered)
    }

    pub fn square_root(&self, value: Float, mode: MathMode) -> Float {
        let estimate = |value: Float| self.float_op(FloatOp::SQRT, &[value]);
        let keeping_fixed_points = |value: Float, root: Float| {
            self.select_float(self.has_class(value, class::ZERO | class::POSITIVE_INFINITY), value, root)
        };
        match value.format {
            Format::Half => estimate(value),
            Format::Single if mode.has(Flags::AFN) || mode.max_error >= 1.0 && mode.keeps_denormals == Some(false) => {
                estimate(value)
            }
            Format::Single if mode.max_error >= 1.0 => self.scaled_root(value, SMALLEST_NORMAL, 16, estimate),
            // When rounding down, a residual of zero is negative.
            Format::Single if !mode.rounds_to_nearest => self
                .scaled_root(value, SMALLEST_NORMAL, 16, |value| keeping_fixed_points(value, self.rounded_root(value))),
            Format::Single if mode.keeps_denormals == Some(false) => self.rounded_root(value),
            Format::Single => self.scaled_root(value, SMALLEST_NORMAL, 16, |value| self.rounded_root(value)),
            // One of Goldschmidt's steps, then two of Newton's.
            Format::Double => self.scaled_root(value, 2f64.powi(-767), 128, |value| {
                let (inverse, half) = (self.float_op(FloatOp::RSQ, &[value]), self.float(Format::Double, 0.5));
                let (root, half_inverse) = (self.fmul(value, inverse), self.fmul(half, inverse));
                let error = self.fma(self.fneg(half_inverse), root, half);
                let (root, half_inverse) = (self.fma(root, error, root), self.fma(half_inverse, error, half_inverse));
                let refine = |root: Float| self.refine_quotient(value, root, root, half_inverse);
                keeping_fixed_points(value, refine(refine(root)))
            }),
        }
    }

    /// Halfway cases go away from zero.
    pub fn round(&self, value: Float) -> Float {
        let (format, whole) = (value.format, self.float_op(FloatOp::TRUNC, &[value]));
        let goes_out = self.compare_float(FloatPredicate::Oge, self.fabs(self.fsub(value, whole)), 0.5);
        self.fadd(
            whole,
            self.copy_sign(self.select_float(goes_out, self.float(format, 1.0), self.float(format, 0.0)), value),
        )
    }

    /// The minimum or maximum that passes a NaN on. The instructions already put minus zero below zero.
    pub fn propagating(&self, op: FloatOp, left: Float, right: Float, mode: MathMode) -> Float {
        let twin = [
            [Op::v_minimum_f16, Op::v_minimum_f32, Op::v_minimum_f64],
            [Op::v_maximum_f16, Op::v_maximum_f32, Op::v_maximum_f64],
        ][usize::from(op.0 == FloatOp::MAX.0)];
        if self.target.has_op(twin[0]) {
            return self.float_op(FloatOp(twin), &[left, right]);
        }
        let result = self.float_op(op, &[left, right]);
        if mode.has(Flags::NNAN) {
            return result;
        }
        self.select_float(
            self.compare_floats(FloatPredicate::Uno, left, right),
            self.float(left.format, f64::NAN),
            result,
        )
    }

    /// The functions below take a half or a float.
    pub fn exp2(&self, value: Float, mode: MathMode) -> Float {
        if value.format == Format::Half {
            return self.float_unary(Op::v_exp_f16, value);
        }
        if mode.keeps_denormals == Some(false) {
            return self.float_unary(Op::v_exp_f32, value);
        }
        let is_tiny = self.compare_float(FloatPredicate::Olt, value, -126.0);
        let shifted =
            self.fadd(self.select_float(is_tiny, self.float(value.format, 64.0), self.float(value.format, 0.0)), value);
        self.ldexp(self.float_unary(Op::v_exp_f32, shifted), self.select(is_tiny, -64i32 as u32, 0))
    }

    pub fn log2(&self, value: Float, mode: MathMode) -> Float {
        if value.format == Format::Half {
            return self.float_unary(Op::v_log_f16, value);
        }
        if mode.keeps_denormals == Some(false) {
            return self.float_unary(Op::v_log_f32, value);
        }
        let is_tiny = self.compare_float(FloatPredicate::Olt, value, SMALLEST_NORMAL);
        let logarithm = self.float_unary(Op::v_log_f32, self.ldexp(value, self.select(is_tiny, 32, 0)));
        self.fsub(logarithm, self.select_float(is_tiny, self.float(value.format, 32.0), self.float(value.format, 0.0)))
    }

    /// A float times a constant, as a rounded product and what that leaves out.
    fn exact_product(&self, value: Float, constant: f64) -> (Float, Float) {
        let (high, low) =
            (self.float(value.format, constant), self.float(value.format, constant - f64::from(constant as f32)));
        let product = self.fmul(high, value);
        (product, self.fma(low, value, self.fma(high, value, self.fneg(product))))
    }

    /// Computes a half's function as a float's, which is then exact enough in its quickest form.
    fn through_single(&self, value: Float, mode: MathMode, function: impl FnOnce(Float, MathMode) -> Float) -> Float {
        if value.format != Format::Half {
            return function(value, mode);
        }
        let mode = MathMode { flags: mode.flags | Flags::AFN, keeps_denormals: Some(false), ..mode };
        self.convert_float(function(self.convert_float(value, Format::Single), mode), Format::Half)
    }

    pub fn exponential(&self, value: Float, is_base_ten: bool, mode: MathMode) -> Float {
        let log2_base = if is_base_ten { LOG2_10 } else { LOG2_E };
        self.through_single(value, mode, |value, mode| {
            let constant = |number: f64| self.float(value.format, number);
            if mode.has(Flags::AFN) {
                return self.exp2(self.fmul(constant(log2_base), value), mode);
            }
            let (high, low) = self.exact_product(value, log2_base);
            let whole = self.float_op(FloatOp::ROUND_EVEN, &[high]);
            let fraction = self.float_unary(Op::v_exp_f32, self.fadd(self.fsub(high, whole), low));
            let result = self.ldexp(fraction, self.alu(Op::v_cvt_i32_f32, whole.words()));
            let result = self.select_float(
                self.compare_float(FloatPredicate::Olt, value, -151.0 / log2_base),
                constant(0.0),
                result,
            );
            self.select_float(
                self.compare_float(FloatPredicate::Ogt, value, 129.0 / log2_base),
                constant(f64::INFINITY),
                result,
            )
        })
    }

    pub fn logarithm(&self, value: Float, is_base_ten: bool, mode: MathMode) -> Float {
        let log_of_two = if is_base_ten { LOG10_2 } else { LN_2 };
        self.through_single(value, mode, |value, mode| {
            let binary = self.log2(value, mode);
            if mode.has(Flags::AFN) {
                return self.fmul(self.float(value.format, log_of_two), binary);
            }
            let (high, low) = self.exact_product(binary, log_of_two);
            self.select_float(self.has_class(binary, class::INFINITE), binary, self.fadd(high, low))
        })
    }

    /// As in llc, the base must not be negative.
    pub fn power(&self, base: Float, exponent: Float, mode: MathMode) -> Float {
        self.through_single(base, mode, |base, mode| {
            // In this multiplication zero times anything is zero, which makes `x^0` and `1^y` come out as one.
            let factors = [self.convert_float(exponent, Format::Single).top(), self.log2(base, mode).top()];
            self.exp2(Float::result(Format::Single, self.alu(Op::v_mul_dx9_zero_f32, &factors)), mode)
        })
    }

    /// Raises to a signed dword by repeated squaring.
    pub fn integer_power(&self, base: Float, exponent: Val, mode: MathMode) -> Float {
        let (format, one) = (base.format, self.float(base.format, 1.0));
        let step = |product: Float, square: Float, rest: Val| {
            let factor = self.select_float(self.low_bit(rest), square, one);
            let product = if factor == one {
                product
            } else if product == one {
                factor
            } else {
                self.fmul(product, factor)
            };
            (product, self.fmul(square, square), self.lshr(rest, 1))
        };
        let mut state = (one, base, self.negate_if(&[exponent], self.ashr(exponent, 31))[0]);
        if self.constant(exponent).is_some() {
            while state.2 != Val::ZERO {
                state = step(state.0, state.1, state.2);
            }
        } else {
            let flatten = |(product, square, rest): (Float, Float, Val)| -> Words {
                [product.words(), square.words(), &[rest]].concat().into()
            };
            let dwords = base.words().len();
            let last = self.iterate(Val::TRUE, &flatten(state), u32::BITS, |words| {
                let next = step(
                    Float::new(format, &words[..dwords]),
                    Float::new(format, &words[dwords..2 * dwords]),
                    words[2 * dwords],
                );
                (flatten(next), self.is_nonzero(next.2))
            });
            state.0 = Float::new(format, &last[..dwords]);
        }
        self.select_float(self.is_negative(exponent), self.divide_floats(one, state.0, mode), state.0)
    }

    /// `op` is the sine or cosine instruction for a float, which takes its angle in turns.
    pub fn trigonometric(&self, op: Op, angle: Float, mode: MathMode) -> Float {
        self.through_single(angle, mode, |angle, _| {
            self.float_unary(op, self.fmul(self.float(angle.format, 1.0 / TAU), angle))
        })
    }
}
