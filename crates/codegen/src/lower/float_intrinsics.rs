//! The intrinsics that work on each element of floats.

use smallvec::smallvec;
use wavesmith_ir::{Flags, Intrinsic, Type, Value};
use wavesmith_isa::Op;

use super::Lowering;
use super::arithmetic::format_of;
use crate::error::{Result, unsupported};
use crate::lir::{Float, FloatOp, Format, Val, Words};

impl Lowering<'_> {
    /// An integer operand as a signed dword, saturated.
    fn exponent_operand(&self, value: &[Val], bits: u32) -> Val {
        let b = self.b;
        if bits <= 32 {
            return self.resize_integer(value, bits, 32, true)[0];
        }
        let bound = |bound: i32| b.resize(&[b.int(bound as u32)], 32, value.len(), true);
        b.min_max_words(
            &b.min_max_words(value, &bound(i32::MAX), bits, true, false),
            &bound(i32::MIN),
            bits,
            true,
            true,
        )[0]
    }

    #[inline(never)]
    pub(super) fn float_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Option<Result<()>> {
        use Intrinsic::*;
        let source = self.body.ty(*self.body.operands(inst).first()?);
        self.types.float_kind(source)?;
        let (ty, mode) = (self.body.ty(inst), self.math_mode(inst));
        let plain = match intrinsic {
            Floor => Some(FloatOp::FLOOR),
            Ceil => Some(FloatOp::CEIL),
            Trunc => Some(FloatOp::TRUNC),
            Rint | NearbyInt | RoundEven => Some(FloatOp::ROUND_EVEN),
            Fract => Some(FloatOp::FRACT),
            FrexpMant => Some(FloatOp::MANTISSA),
            Rcp => Some(FloatOp::RCP),
            Rsq => Some(FloatOp::RSQ),
            HwSqrt => Some(FloatOp::SQRT),
            _ => None,
        };
        if let Some(op) = plain.filter(|_| self.float_kind(source).is_ok()) {
            return Some(self.map_floats(inst, |b, [value]| b.float_op(op, &[value])));
        }
        let extreme = if matches!(intrinsic, MinNum | Minimum | MinimumNum) { FloatOp::MIN } else { FloatOp::MAX };
        let kind = match (intrinsic, self.float_kind(source)) {
            (Fabs, _) => return Some(self.change_sign(inst, true)),
            (CopySign, _) => {
                let sign = if self.types.scalar_bits(ty) == 16 { 1 << 15 } else { 1 << 31 };
                return Some(self.map(inst, |this, [magnitude, other]| {
                    let (mut words, top) = (Words::from_slice(magnitude), magnitude.len() - 1);
                    words[top] = this.b.merge_bits(sign - 1, words[top], other[top]);
                    words
                }));
            }
            (_, Ok(kind)) => kind,
            (_, Err(_)) => return None,
        };
        let is_single_only = matches!(
            intrinsic,
            Sin | Cos | SinCos | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow | HwSin | HwCos | HwLog2 | HwExp2
        );
        if is_single_only && format_of(kind) == Format::Double {
            return Some(unsupported(format_args!(
                "{} on double, which needs a math library,",
                intrinsic.name(self.module)
            )));
        }
        let by_width = |value: Float, half: Op, single: Op| if value.format == Format::Half { half } else { single };
        let (result_bits, count) = (self.types.scalar_bits(ty), self.stride(ty));
        Some(match intrinsic {
            Canonicalize => self.map_floats(inst, |b, [value]| b.canonicalize(value)),
            Fma if kind.ty() == Type::BF16 => self.map_floats(inst, |b, operands: [_; 3]| b.fma_of_bfloats(operands)),
            Fma | FMulAdd => self.map_floats(inst, |b, operands: [_; 3]| b.float_op(FloatOp::FMA, &operands)),
            MinNum | MaxNum => self.map_floats(inst, |b, operands: [_; 2]| b.float_op(extreme, &operands)),
            MinimumNum | MaximumNum => self.map_floats(inst, |b, operands: [_; 2]| {
                b.float_op(
                    extreme,
                    &operands.map(|value| if mode.has(Flags::NNAN) { value } else { b.canonicalize(value) }),
                )
            }),
            Minimum | Maximum => self.map_floats(inst, |b, [left, right]| b.propagating(extreme, left, right, mode)),
            Round => self.map_floats(inst, |b, [value]| b.round(value)),
            Sqrt => self.map_floats(inst, |b, [value]| b.square_root(value, mode)),
            Sin => self.map_floats(inst, |b, [value]| b.trigonometric(Op::v_sin_f32, value, mode)),
            Cos => self.map_floats(inst, |b, [value]| b.trigonometric(Op::v_cos_f32, value, mode)),
            SinCos => self.map_pair(inst, |this, [value]| {
                let result = |op: Op| this.of_float(kind, this.b.trigonometric(op, this.to_float(kind, value), mode));
                result(Op::v_sin_f32).into_iter().chain(result(Op::v_cos_f32)).collect()
            }),
            Exp2 => self.map_floats(inst, |b, [value]| b.exp2(value, mode)),
            Log2 => self.map_floats(inst, |b, [value]| b.log2(value, mode)),
            Exp | Exp10 => self.map_floats(inst, |b, [value]| b.exponential(value, intrinsic == Exp10, mode)),
            Log | Log10 => self.map_floats(inst, |b, [value]| b.logarithm(value, intrinsic == Log10, mode)),
            Pow => self.map_floats(inst, |b, [base, exponent]| b.power(base, exponent, mode)),
            HwSin => {
                self.map_floats(inst, |b, [value]| b.float_unary(by_width(value, Op::v_sin_f16, Op::v_sin_f32), value))
            }
            HwCos => {
                self.map_floats(inst, |b, [value]| b.float_unary(by_width(value, Op::v_cos_f16, Op::v_cos_f32), value))
            }
            HwLog2 => {
                self.map_floats(inst, |b, [value]| b.float_unary(by_width(value, Op::v_log_f16, Op::v_log_f32), value))
            }
            HwExp2 => {
                self.map_floats(inst, |b, [value]| b.float_unary(by_width(value, Op::v_exp_f16, Op::v_exp_f32), value))
            }
            DivFixup => self.map_floats(inst, |b, operands: [_; 3]| b.float_op(FloatOp::DIV_FIXUP, &operands)),
            PowI | Ldexp => {
                let bits = self.types.scalar_bits(self.operand_type(inst, 1));
                self.map(inst, |this, [value, exponent]| {
                    let (value, exponent) = (this.to_float(kind, value), this.exponent_operand(exponent, bits));
                    this.of_float(
                        kind,
                        if intrinsic == PowI {
                            this.b.integer_power(value, exponent, mode)
                        } else {
                            this.b.ldexp(value, exponent)
                        },
                    )
                })
            }
            Frexp => {
                let bits = self.types.scalar_bits(self.types.member(ty, 1));
                self.map_pair(inst, |this, [value]| {
                    let (mantissa, exponent) = this.b.split(this.to_float(kind, value));
                    this.of_float(kind, mantissa)
                        .into_iter()
                        .chain(this.resize_integer(&[exponent], 32, bits, true))
                        .collect()
                })
            }
            FrexpExp => self.map(inst, |this, [value]| {
                this.resize_integer(&[this.b.exponent(this.to_float(kind, value))], 32, result_bits, true)
            }),
            IsFpClass | Class => self.map(inst, |this, [value, classes]| {
                smallvec![this.b.has_class(this.to_float(kind, value), classes[0])]
            }),
            LRint | LLRint | LRound | LLRound => self.map(inst, |this, [value]| {
                let (b, value) = (this.b, this.to_float(kind, value));
                let whole = if matches!(intrinsic, LRint | LLRint) {
                    b.float_op(FloatOp::ROUND_EVEN, &[value])
                } else {
                    b.round(value)
                };
                this.narrow_result(b.float_to_integer(whole, count, true), result_bits)
            }),
            FpToSiSat | FpToUiSat => self.map(inst, |this, [value]| {
                this.narrow_result(
                    this.b.float_to_integer_saturating(this.to_float(kind, value), result_bits, intrinsic == FpToSiSat),
                    result_bits,
                )
            }),
            ConvertToFp16 => self.map(inst, |this, [value]| {
                this.b.convert_float(this.to_float(kind, value), Format::Half).words().into()
            }),
            _ => return None,
        })
    }
}
