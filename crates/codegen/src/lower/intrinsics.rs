//! Sends each intrinsic to its lowering, and lowers those on whole vectors.

use wavesmith_ir::{BinaryOp, Flags, Intrinsic, Type, Value};
use wavesmith_isa::Op;

use super::arithmetic::integer_binary;
use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{AluMods, Builder, Float, FloatOp, MathMode, Traits, Val, Words};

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
