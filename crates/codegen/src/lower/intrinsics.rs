//! The intrinsics that every target has.

use smallvec::smallvec;
use wavesmith_ir::{BinaryOp, Flags, IntPredicate, Intrinsic, Type, Value};
use wavesmith_isa::Op;

use super::arithmetic::{format_of, integer_binary};
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{AluMods, Builder, Float, FloatOp, Format, MathMode, Shift, Traits, Val, Words};

/// The packed instruction for an intrinsic on pairs of 16 bits, and whether it clamps.
fn packed_form(intrinsic: Intrinsic) -> Option<(Op, bool)> {
    use Intrinsic::*;
    Some(match intrinsic {
        SMax => (Op::v_pk_max_i16, false),
        SMin => (Op::v_pk_min_i16, false),
        UMax => (Op::v_pk_max_u16, false),
        UMin => (Op::v_pk_min_u16, false),
        SAddSat => (Op::v_pk_add_i16, true),
        UAddSat => (Op::v_pk_add_u16, true),
        SSubSat => (Op::v_pk_sub_i16, true),
        USubSat => (Op::v_pk_sub_u16, true),
        Fma | FMulAdd => (Op::v_pk_fma_f16, false),
        MinNum => (Op::v_pk_min_f16, false),
        MaxNum => (Op::v_pk_max_f16, false),
        _ => return None,
    })
}

impl Lowering<'_> {
    pub(super) fn intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Result<()> {
        use Intrinsic::*;
        if let Some((op, clamps)) = packed_form(intrinsic) {
            let order = &[0, 1, 2][..self.body.operands(inst).len().min(3)];
            if self.try_packed(inst, op, AluMods::NONE.with_clamp(clamps), order, Traits::empty())? {
                return Ok(());
            }
        }
        if matches!(intrinsic, SMulWithOverflow | UMulWithOverflow) {
            self.check_product(self.operand_type(inst, 0))?;
        }
        match intrinsic {
            Memcpy | MemcpyInline => self.copy(inst, false),
            Memmove => self.copy(inst, true),
            Memset | MemsetInline => self.fill(inst),
            Assume | Prefetch => Ok(()),
            ConstrainedFAdd | ConstrainedFSub | ConstrainedFMul | ConstrainedFma | ConstrainedFpExt
            | ConstrainedFpTrunc | ConstrainedLdexp => self.constrained(inst, intrinsic),
            FpTruncRound => self.truncate_with_rounding(inst),
            ReturnAddress | FrameAddress => self.own_address(inst, intrinsic),
            CsChain => self.chain(inst),
            InitWholeWave => self.start_whole_wave(inst),
            StackSave if self.body.ty(inst) == Type::PTR_PRIVATE => self.set(inst, &[self.top()?]),
            StackRestore if self.operand_type(inst, 0) == Type::PTR_PRIVATE => {
                self.dword(inst, 0).and_then(|saved| self.set_top(saved))
            }
            StackSave | StackRestore => unsupported("a saved stack pointer outside address space 5"),
            ArithmeticFence => {
                let parts: Parts =
                    self.operand(inst, 0)?.iter().map(|&part| self.b.alu(Op::v_mov_b32, &[part])).collect();
                self.set(inst, &parts)
            }
            _ => {
                let lowered = self.integer_intrinsic(inst, intrinsic).or_else(|| self.float_intrinsic(inst, intrinsic));
                lowered
                    .or_else(|| self.vector_intrinsic(inst, intrinsic))
                    .unwrap_or_else(|| self.target_intrinsic(inst, intrinsic))
            }
        }
    }

    #[inline(never)]
    fn integer_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Option<Result<()>> {
        use Intrinsic::*;
        let (ty, count) = (self.body.ty(inst), self.stride(self.body.ty(inst)));
        let widen = |b: &Builder, dword: Val| b.resize(&[dword], 32, count, false);
        let flag = self.body.operands(inst).get(1).and_then(|&operand| self.body.bits(operand)) == Some(1);
        Some(match intrinsic {
            Abs => self.map_integers(inst, |b, [value], bits| match *value {
                [dword] => {
                    smallvec![b.min_max(b.sign_extend(dword, bits), b.sub(0, b.sign_extend(dword, bits)), true, true)]
                }
                _ => b.negate_if(value, b.sign_of(value, bits)),
            }),
            SMax | SMin | UMax | UMin => self.map_integers(inst, |b, [left, right], bits| {
                b.min_max_words(left, right, bits, matches!(intrinsic, SMax | SMin), matches!(intrinsic, SMax | UMax))
            }),
            SCmp | UCmp => self.map_integers(inst, |b, [left, right], bits| {
                let less = if intrinsic == SCmp { IntPredicate::Slt } else { IntPredicate::Ult };
                let above = b.select(b.compare_integers(less, right, left, bits), 1, 0);
                b.resize(&[b.select(b.compare_integers(less, left, right, bits), u32::MAX, above)], 32, count, true)
            }),
            BitReverse => self.map_integers(inst, |b, [value], bits| {
                b.reverse_words(value, bits, |word| b.alu(Op::v_bfrev_b32, &[word]))
            }),
            ByteSwap => self.map_integers(inst, |b, [value], bits| {
                b.reverse_words(value, bits, |word| {
                    b.scalarize(b.alu(Op::v_perm_b32, &[Val::ZERO, word, b.int(0x0001_0203)]))
                })
            }),
            Ctpop => self.map_integers(inst, |b, [value], bits| widen(b, b.count_ones(value, bits))),
            Ctlz => self.map_integers(inst, |b, [value], bits| widen(b, b.leading_zeros(value, bits, flag))),
            Cttz => self.map_integers(inst, |b, [value], bits| widen(b, b.trailing_zeros(value, bits, flag))),
            Fshl | Fshr => self.map_integers(inst, |b, [high, low, amount], bits| {
                funnel_shift(b, high, low, amount, bits, intrinsic == Fshl)
            }),
            SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat => {
                self.map_integers(inst, |b, [left, right], bits| saturating(b, intrinsic, left, right, bits))
            }
            SAddWithOverflow | UAddWithOverflow | SSubWithOverflow | USubWithOverflow | SMulWithOverflow
            | UMulWithOverflow => {
                let bits = self.types.scalar_bits(self.types.member(ty, 0));
                self.map_pair(inst, |this, [left, right]| {
                    let [left, right] = [left, right]
                        .map(|value| if bits == 1 { this.resize_integer(value, 1, 2, false) } else { value.into() });
                    let (result, overflows) = overflowing(this.b, intrinsic, &left, &right, bits);
                    let mut parts = this.narrow_result(result, bits);
                    parts.push(overflows);
                    parts
                })
            }
            PtrMask => {
                // The bits above the mask's width stay.
                let bits = self.types.scalar_bits(self.operand_type(inst, 1));
                let kept = |index: usize| u32::MAX.unbounded_shl(bits.saturating_sub(32 * index as u32));
                self.map(inst, |this, [pointer, mask]| {
                    let masked = |(index, &word): (usize, &Val)| {
                        mask.get(index).map_or(word, |&mask| this.b.and(word, this.b.or(mask, kept(index))))
                    };
                    pointer.iter().enumerate().map(masked).collect()
                })
            }
            _ => return None,
        })
    }

    /// As [`Self::map`], for a result that is a struct of two vectors. `op` gives the parts of both elements.
    pub(super) fn map_pair<const N: usize>(
        &mut self,
        inst: Value,
        op: impl Fn(&Self, [&[Val]; N]) -> Words,
    ) -> Result<()> {
        let [first, second] = [0, 1].map(|index| self.stride(self.types.member(self.body.ty(inst), index)));
        self.map(inst, op)?;
        let both = self.get(inst)?;
        let elements = both.chunks(first + second);
        let parts: Parts = elements
            .clone()
            .flat_map(|pair| &pair[..first])
            .chain(elements.flat_map(|pair| &pair[first..]))
            .copied()
            .collect();
        self.set(inst, &parts)
    }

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
    fn float_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Option<Result<()>> {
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

    #[inline(never)]
    fn vector_intrinsic(&mut self, inst: Value, intrinsic: Intrinsic) -> Option<Result<()>> {
        use Intrinsic::*;
        let is_handled = matches!(intrinsic, VectorExtract | VectorInsert | VectorReverse | StepVector)
            || matches!(
                intrinsic,
                ReduceAdd
                    | ReduceMul
                    | ReduceAnd
                    | ReduceOr
                    | ReduceXor
                    | ReduceSMax
                    | ReduceSMin
                    | ReduceUMax
                    | ReduceUMin
            )
            || matches!(intrinsic, ReduceFAdd | ReduceFMul | ReduceFMax | ReduceFMin | ReduceFMaximum | ReduceFMinimum);
        is_handled.then(|| {
            let (b, ty) = (self.b, self.body.ty(inst));
            let (stride, count) = (self.stride(ty), self.part_count(ty)?);
            let parts: Parts = match intrinsic {
                StepVector => {
                    (0..self.types.element_count(ty)).flat_map(|index| b.words(index.into(), stride)).collect()
                }
                VectorReverse => self.operand(inst, 0)?.rchunks(stride).flatten().copied().collect(),
                VectorExtract => {
                    let skipped = (self.immediate(inst, 1)? as usize).saturating_mul(stride);
                    self.operand(inst, 0)?
                        .into_iter()
                        .skip(skipped)
                        .chain(std::iter::repeat(Val::UNDEF))
                        .take(count)
                        .collect()
                }
                VectorInsert => {
                    let (mut parts, skipped) =
                        (self.operand(inst, 0)?, (self.immediate(inst, 2)? as usize).saturating_mul(stride));
                    parts.iter_mut().skip(skipped).zip(self.operand(inst, 1)?).for_each(|(old, new)| *old = new);
                    parts
                }
                _ => {
                    let mut elements = Parts::new();
                    for index in 0..self.body.operands(inst).len() {
                        elements.extend(self.operand(inst, index)?);
                    }
                    let (kind, mode) =
                        (self.types.float_kind(ty).map(|_| self.float_kind(ty)).transpose()?, self.math_mode(inst));
                    let bits = self.types.bits(ty);
                    let combine = |total: Words, next: Words| match kind {
                        Some(kind) => self.of_float(
                            kind,
                            reduce_floats(b, intrinsic, self.to_float(kind, &total), self.to_float(kind, &next), mode),
                        ),
                        None => reduce_integers(b, intrinsic, &total, &next, bits),
                    };
                    let widened =
                        elements.chunks(stride).map(|element| self.resize_integer(element, bits, bits.max(2), false));
                    self.narrow_result(widened.reduce(combine).unwrap_or_default(), bits)[..].into()
                }
            };
            self.set(inst, &parts)
        })
    }
}

/// One step of a reduction over a vector or a wave.
pub fn reduce_integers(b: &Builder, intrinsic: Intrinsic, left: &[Val], right: &[Val], bits: u32) -> Words {
    use Intrinsic::*;
    let binary = |op: BinaryOp| integer_binary(b, op, Flags::empty(), left, right, bits);
    match intrinsic {
        ReduceAdd | WaveReduceAdd => binary(BinaryOp::Add),
        WaveReduceSub => binary(BinaryOp::Sub),
        ReduceMul => binary(BinaryOp::Mul),
        ReduceAnd | WaveReduceAnd => binary(BinaryOp::And),
        ReduceOr | WaveReduceOr => binary(BinaryOp::Or),
        ReduceXor | WaveReduceXor => binary(BinaryOp::Xor),
        _ => {
            let signed = matches!(intrinsic, ReduceSMax | ReduceSMin | WaveReduceSMax | WaveReduceSMin);
            b.min_max_words(
                left,
                right,
                bits,
                signed,
                matches!(intrinsic, ReduceSMax | ReduceUMax | WaveReduceSMax | WaveReduceUMax),
            )
        }
    }
}

pub fn reduce_floats(b: &Builder, intrinsic: Intrinsic, left: Float, right: Float, mode: MathMode) -> Float {
    use Intrinsic::*;
    match intrinsic {
        ReduceFAdd | WaveReduceFAdd => b.fadd(left, right),
        WaveReduceFSub => b.fsub(left, right),
        ReduceFMul => b.fmul(left, right),
        ReduceFMax | WaveReduceFMax => b.float_op(FloatOp::MAX, &[left, right]),
        ReduceFMin | WaveReduceFMin => b.float_op(FloatOp::MIN, &[left, right]),
        _ => b.propagating(if intrinsic == ReduceFMaximum { FloatOp::MAX } else { FloatOp::MIN }, left, right, mode),
    }
}

fn funnel_shift(b: &Builder, high: &[Val], low: &[Val], amount: &[Val], bits: u32, is_left: bool) -> Words {
    let amount = b.divide(amount, &b.words(bits.into(), amount.len()), bits.max(2), false).remainder[0];
    match (b.constant(amount), is_left) {
        (Some(0), _) => return if is_left { high.into() } else { low.into() },
        (Some(count), _) if bits.is_multiple_of(32) => {
            return b.extract_bits(&[low, high].concat(), if is_left { bits - count } else { count }, bits);
        }
        (None, false) if bits == 32 => return smallvec![b.funnel_right(high[0], low[0], amount)],
        _ => {}
    }
    // The part that moves the other way goes in two steps, so that neither is by the whole width.
    let (near, far) =
        if is_left { ((Shift::Left, high), (Shift::Right, low)) } else { ((Shift::Right, low), (Shift::Left, high)) };
    let far = b.shift_words(far.0, &b.shift_words(far.0, far.1, Val::ONE, bits), b.sub(bits - 1, amount), bits);
    b.zip_words(&b.shift_words(near.0, near.1, amount, bits), &far, |b, left, right| b.or(left, right))
}

/// The wrapped result, and whether it differs from the true one.
fn overflowing(b: &Builder, intrinsic: Intrinsic, left: &[Val], right: &[Val], bits: u32) -> (Words, Val) {
    use Intrinsic::*;
    let compare = |predicate, left: &[Val], right: &[Val]| b.compare_integers(predicate, left, right, bits);
    let is_negative = |value: &[Val]| b.is_negative(b.sign_of(value, bits));
    match intrinsic {
        UAddWithOverflow | UAddSat | SAddWithOverflow | SAddSat => {
            let sum = b.add_words(left, right);
            let overflows = match intrinsic {
                UAddWithOverflow | UAddSat => compare(IntPredicate::Ult, &sum, left),
                _ => b.differ(compare(IntPredicate::Slt, &sum, left), is_negative(right)),
            };
            (sum, overflows)
        }
        USubWithOverflow | USubSat => (b.sub_words(left, right), compare(IntPredicate::Ult, left, right)),
        SSubWithOverflow | SSubSat => {
            let difference = b.sub_words(left, right);
            let overflows = b.differ(compare(IntPredicate::Sgt, &difference, left), is_negative(right));
            (difference, overflows)
        }
        SShlSat | UShlSat => {
            let amount = b.zero_extend(right[0], bits);
            let shifted = b.shift_words(Shift::Left, left, amount, bits);
            let back = b.shift_words(
                if intrinsic == SShlSat { Shift::ArithmeticRight } else { Shift::Right },
                &shifted,
                amount,
                bits,
            );
            let overflows = compare(IntPredicate::Ne, &back, left);
            (shifted, overflows)
        }
        _ => {
            let (signed, count) = (intrinsic == SMulWithOverflow, (2 * bits).div_ceil(32) as usize);
            let product =
                b.mul_words(&b.resize(left, bits, count, signed), &b.resize(right, bits, count, signed), count);
            let wrapped = Words::from_slice(&product[..left.len()]);
            let overflows = b.compare_words(IntPredicate::Ne, &product, &b.resize(&wrapped, bits, count, signed));
            (wrapped, overflows)
        }
    }
}

fn saturating(b: &Builder, intrinsic: Intrinsic, left: &[Val], right: &[Val], bits: u32) -> Words {
    use Intrinsic::*;
    let clamped = match (intrinsic, bits) {
        (UAddSat, 32) => Some(Op::v_add_nc_u32),
        (USubSat, 32) => Some(Op::v_sub_nc_u32),
        (SAddSat, 32) => Some(Op::v_add_nc_i32),
        (SSubSat, 32) => Some(Op::v_sub_nc_i32),
        (UAddSat, 16) => Some(Op::v_add_nc_u16),
        (USubSat, 16) => Some(Op::v_sub_nc_u16),
        (SAddSat, 16) => Some(Op::v_add_nc_i16),
        (SSubSat, 16) => Some(Op::v_sub_nc_i16),
        _ => None,
    };
    if let Some(op) = clamped.filter(|_| b.varies(left[0]) || b.varies(right[0])) {
        return smallvec![b.alu_with(op, AluMods::CLAMP, &[left[0], right[0]], Traits::empty())];
    }
    if bits < 32 && matches!(intrinsic, UAddSat | USubSat | SAddSat | SSubSat) {
        // A dword holds the exact result.
        let signed = matches!(intrinsic, SAddSat | SSubSat);
        let [left, right] = [left[0], right[0]].map(|value| b.extend(value, bits, signed));
        let highest = crate::lir::low_mask(bits - u32::from(signed));
        let clamp = |exact: Val| b.min_max(b.min_max(exact, !highest, true, true), highest, true, false);
        return smallvec![match intrinsic {
            UAddSat => b.unsigned_min(b.add(left, right), highest),
            USubSat => b.bounded(saturating(b, USubSat, &[left], &[right], 32)[0], highest),
            SAddSat => clamp(b.add(left, right)),
            _ => clamp(b.sub(left, right)),
        }];
    }
    let (wrapped, overflows) = overflowing(b, intrinsic, left, right, bits);
    let bound: Words = match intrinsic {
        UAddSat | UShlSat => b.low_ones(bits, left.len()),
        USubSat => b.words(0, left.len()),
        // An overflow goes away from zero, on the side where the first operand is.
        _ => {
            let sign = b.sign_of(left, bits);
            b.low_ones(bits - 1, left.len()).into_iter().map(|word| b.xor(word, sign)).collect()
        }
    };
    b.select_words(overflows, &bound, &wrapped)
}
