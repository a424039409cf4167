//! Binary operations and comparisons, element by element.

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};
use wavesmith_ir::{BinaryOp, Flags, FloatKind, FloatPredicate, IntPredicate, Type, TypeKind, Value};
use wavesmith_isa::Op;

use super::{Lowering, Parts};
use crate::error::{Result, unsupported};
use crate::lir::{AluMods, Builder, Float, FloatOp, Format, MathMode, Shift, Traits, Val, Words};

const WIDEST_FACTOR: u64 = 8192;

impl Lowering<'_> {
    /// Applies `op` to each element of the first `N` operands. A scalar operand goes with every element.
    pub(super) fn map<const N: usize>(&mut self, inst: Value, op: impl Fn(&Self, [&[Val]; N]) -> Words) -> Result<()> {
        let (mut spans, mut count) = ([(0, 0, 0); N], 1);
        for (span, &operand) in spans.iter_mut().zip(&self.body.operands(inst)[..N]) {
            let (parts, ty) = (self.span(operand)?, self.body.ty(operand));
            *span = (parts.start, parts.len(), 0);
            if let TypeKind::Vector(_, elements) = self.types.kind(ty) {
                (*span, count) = ((parts.start, self.stride(ty), self.stride(ty)), elements as usize);
            }
        }
        let first = self.pool.len();
        for element in 0..count {
            let operands = std::array::from_fn(|index| {
                let (start, len, step) = spans[index];
                &self.pool[start + element * step..][..len]
            });
            op(self, operands).iter().for_each(|&part| self.pool.push(part));
        }
        self.spans[inst.index()] = (first as u32, (self.pool.len() - first) as u32);
        Ok(())
    }

    /// As [`Self::map`] on integers, where an `i1` takes part as a one-bit integer.
    pub(super) fn map_integers<const N: usize>(
        &mut self,
        inst: Value,
        op: impl Fn(&Builder, [&[Val]; N], u32) -> Words,
    ) -> Result<()> {
        let (bits, is_bool) =
            (self.types.scalar_bits(self.operand_type(inst, 0)), self.types.scalar(self.body.ty(inst)) == Type::I1);
        self.map(inst, |this, operands: [&[Val]; N]| {
            let widened =
                operands.map(|operand| [if bits == 1 { this.bool_to_dword(operand[0], false) } else { operand[0] }]);
            let result = op(
                this.b,
                std::array::from_fn(|index| if bits == 1 { &widened[index][..] } else { operands[index] }),
                bits,
            );
            if is_bool { smallvec![this.b.low_bit(result[0])] } else { result }
        })
    }

    pub(super) fn float_kind(&self, ty: Type) -> Result<FloatKind> {
        match self.types.float_kind(ty) {
            Some(kind) if kind.bits() <= 64 => Ok(kind),
            _ => unsupported(format_args!("arithmetic on {}", self.types.describe(ty))),
        }
    }

    /// A `bfloat` is computed as a `float`.
    #[inline(always)]
    pub(super) fn to_float(&self, kind: FloatKind, words: &[Val]) -> Float {
        if kind.ty() == Type::BF16 { self.b.widen_bfloat(words[0]) } else { Float::new(format_of(kind), words) }
    }

    #[inline(always)]
    pub(super) fn of_float(&self, kind: FloatKind, value: Float) -> Words {
        if kind.ty() == Type::BF16 {
            smallvec![self.b.to_bfloat(value)]
        } else {
            let value =
                if value.format == format_of(kind) { value } else { self.b.convert_float(value, format_of(kind)) };
            if let [only] = *value.words() { smallvec![only] } else { value.words().into() }
        }
    }

    /// As [`Self::map`], from floats to a float of the same kind.
    pub(super) fn map_floats<const N: usize>(
        &mut self,
        inst: Value,
        op: impl Fn(&Builder, [Float; N]) -> Float,
    ) -> Result<()> {
        let kind = self.float_kind(self.body.ty(inst))?;
        self.map(inst, |this, operands| {
            this.of_float(kind, op(this.b, operands.map(|words| this.to_float(kind, words))))
        })
    }

    /// Runs a packed instruction on the pairs of a vector with 16-bit elements. Says whether it did.
    pub(super) fn try_packed(
        &mut self,
        inst: Value,
        op: Op,
        mods: AluMods,
        order: &[usize],
        promises: Traits,
    ) -> Result<bool> {
        let ty = self.body.ty(inst);
        if self.types.scalar_bits(ty) != 16 || self.types.element_count(ty) < 2 || self.types.scalar(ty) == Type::BF16 {
            return Ok(false);
        }
        let operands: SmallVec<[Parts; 3]> =
            order.iter().map(|&index| self.operand(inst, index)).collect::<Result<_>>()?;
        // The scalar unit has no packed instructions, but it has the plain ones.
        if self.types.is_int(ty) && !operands.iter().flatten().any(|&part| self.b.varies(part)) {
            return Ok(false);
        }
        let operands: SmallVec<[Parts; 3]> = operands.iter().map(|parts| self.to_bits(ty, parts)).collect();
        let pair = |index: usize| {
            self.b.alu_with(op, mods, &operands.iter().map(|words| words[index]).collect::<Words>(), promises)
        };
        let parts = self.of_bits(ty, &(0..operands[0].len()).map(pair).collect::<Parts>());
        self.set(inst, &parts).map(|()| true)
    }

    pub(super) fn binary(&mut self, inst: Value, op: BinaryOp) -> Result<()> {
        use BinaryOp::*;
        let (b, ty, flags) = (self.b, self.body.ty(inst), self.body.flags(inst));
        if ty == Type::I32 && !op.is_integer_division() {
            let (left, right) = (self.dword(inst, 0)?, self.dword(inst, 1)?);
            return self.set(inst, &[dword_binary(b, op, flags, left, right)]);
        }
        if ty == Type::F32 && op != FDiv {
            let [left, right] =
                [self.dword(inst, 0)?, self.dword(inst, 1)?].map(|dword| Float::result(Format::Single, dword));
            return self.set(inst, &[float_binary(b, op, left, right, self.math_mode(inst)).top()]);
        }
        self.other_binary(inst, op)
    }

    #[inline(never)]
    fn other_binary(&mut self, inst: Value, op: BinaryOp) -> Result<()> {
        use BinaryOp::*;
        let (b, ty, flags) = (self.b, self.body.ty(inst), self.body.flags(inst));
        if self.types.is_vector(ty) && self.packed_binary(inst, op)? {
            return Ok(());
        }
        if op.is_float() {
            let mode = self.math_mode(inst);
            if let Some(radicand) = self.inverted_root(inst).filter(|_| op == FDiv) {
                let radicand = Float::new(Format::Single, &self.get(radicand)?);
                return self.set(inst, b.inverse_root(radicand, mode).words());
            }
            return self.map_floats(inst, |b, [left, right]| float_binary(b, op, left, right, mode));
        }
        if op == Mul {
            self.check_product(ty)?;
        }
        match (self.types.scalar(ty), op) {
            (Type::I1, And | Mul) => self.map(inst, |_, [left, right]| smallvec![b.both(left[0], right[0])]),
            (Type::I1, Or) => self.map(inst, |_, [left, right]| smallvec![b.either(left[0], right[0])]),
            (Type::I1, Xor | Add | Sub) => self.map(inst, |_, [left, right]| smallvec![b.differ(left[0], right[0])]),
            _ => self.map_integers(inst, |b, [left, right], bits| integer_binary(b, op, flags, left, right, bits)),
        }
    }

    /// The code for a product grows with the square of its width, and with the number of its elements.
    pub(super) fn check_product(&self, factor: Type) -> Result<()> {
        let widest = WIDEST_FACTOR / u64::from(self.types.element_count(factor).isqrt());
        crate::error::within_limit("bits in a product's factors", self.types.scalar_bits(factor).into(), widest)
    }

    /// The `x` of `1 / sqrt(x)`, if both steps may be fused and inexact.
    fn inverted_root(&self, quotient: Value) -> Option<Value> {
        let &[dividend, root] = self.body.operands(quotient) else { return None };
        let is_loose = |mode: MathMode| mode.has(Flags::CONTRACT) && (mode.has(Flags::AFN) || mode.max_error >= 1.0);
        let is_match = self.body.op(root) == wavesmith_ir::Op::Intrinsic(wavesmith_ir::Intrinsic::Sqrt)
            && self.body.ty(root) == Type::F32
            && self.body.bits(dividend) == Some(1f32.to_bits().into());
        (is_match && is_loose(self.math_mode(root)) && is_loose(self.math_mode(quotient)))
            .then(|| self.body.operand(root, 0))
    }

    fn packed_binary(&mut self, inst: Value, op: BinaryOp) -> Result<bool> {
        use BinaryOp::*;
        let ty = self.body.ty(inst);
        let negate_second = AluMods { neg: 2, abs: 2, ..AluMods::NONE };
        let (packed, mods, order) = match op {
            And | Or | Xor if matches!(self.types.scalar_bits(ty), 8 | 16) => {
                let (left, right) = (self.operand(inst, 0)?, self.operand(inst, 1)?);
                let words = self.b.zip_words(&self.to_bits(ty, &left), &self.to_bits(ty, &right), |b, left, right| {
                    dword_binary(b, op, Flags::empty(), left, right)
                });
                return self.set(inst, &self.of_bits(ty, &words)).map(|()| true);
            }
            Add => (Op::v_pk_add_u16, AluMods::NONE, [0, 1]),
            Sub => (Op::v_pk_sub_i16, AluMods::NONE, [0, 1]),
            Mul => (Op::v_pk_mul_lo_u16, AluMods::NONE, [0, 1]),
            Shl => (Op::v_pk_lshlrev_b16, AluMods::NONE, [1, 0]),
            LShr => (Op::v_pk_lshrrev_b16, AluMods::NONE, [1, 0]),
            AShr => (Op::v_pk_ashrrev_i16, AluMods::NONE, [1, 0]),
            FAdd => (Op::v_pk_add_f16, AluMods::NONE, [0, 1]),
            FSub => (Op::v_pk_add_f16, negate_second, [0, 1]),
            FMul => (Op::v_pk_mul_f16, AluMods::NONE, [0, 1]),
            _ => return Ok(false),
        };
        self.try_packed(
            inst,
            packed,
            mods,
            &order,
            if op.is_float() { self.math_mode(inst).promises() } else { Traits::empty() },
        )
    }

    /// `fneg`, or with `clears` `fabs`. Neither touches anything but the sign.
    pub(super) fn change_sign(&mut self, inst: Value, clears: bool) -> Result<()> {
        let (b, ty, parts) = (self.b, self.body.ty(inst), self.operand(inst, 0)?);
        let (bits, mut words) = (self.types.scalar_bits(ty), self.to_bits(ty, &parts));
        let (sign, rest) = match (bits, parts.len()) {
            (16, 1) => (0x8000, 0x7fff),
            (16, _) => (0x8000_8000, 0x7fff_7fff),
            _ => (1 << 31, i32::MAX as u32),
        };
        for top in words.chunks_mut(self.stride(ty)).filter_map(|element| element.last_mut()) {
            *top = if clears { b.and(*top, rest) } else { b.xor(*top, sign) };
        }
        self.set(inst, &self.of_bits(ty, &words))
    }

    pub(super) fn compare_integers(&mut self, inst: Value, predicate: IntPredicate) -> Result<()> {
        if self.operand_type(inst, 0) == Type::I32 {
            let (left, right) = (self.dword(inst, 0)?, self.dword(inst, 1)?);
            return self.set(inst, &[self.b.compare(predicate, left, right)]);
        }
        let (b, ty) = (self.b, self.types.scalar(self.operand_type(inst, 0)));
        let (bits, is_fat) = (self.types.bits(ty), self.types.address_space(ty).is_some_and(|space| space.is_fat()));
        self.map(inst, |_, [left, right]| {
            if is_fat {
                return smallvec![b.compare(predicate, left[0], right[0])];
            } else if bits > 1 {
                return smallvec![b.compare_integers(predicate, left, right, bits)];
            }
            // Read as signed, true is the lesser.
            let (left, right) = if predicate.is_signed() { (right[0], left[0]) } else { (left[0], right[0]) };
            smallvec![match predicate {
                IntPredicate::Eq => b.not(b.differ(left, right)),
                IntPredicate::Ne => b.differ(left, right),
                IntPredicate::Ugt | IntPredicate::Sgt => b.both(left, b.not(right)),
                IntPredicate::Uge | IntPredicate::Sge => b.either(left, b.not(right)),
                IntPredicate::Ult | IntPredicate::Slt => b.both(right, b.not(left)),
                IntPredicate::Ule | IntPredicate::Sle => b.either(right, b.not(left)),
            }]
        })
    }

    pub(super) fn compare_floats(&mut self, inst: Value, predicate: FloatPredicate) -> Result<()> {
        let kind = self.float_kind(self.operand_type(inst, 0))?;
        self.map(inst, |this, [left, right]| {
            smallvec![this.b.compare_floats(predicate, this.to_float(kind, left), this.to_float(kind, right))]
        })
    }
}

pub fn format_of(kind: FloatKind) -> Format {
    match kind.bits() {
        16 => Format::Half,
        32 => Format::Single,
        _ => Format::Double,
    }
}

#[inline(always)]
fn float_binary(b: &Builder, op: BinaryOp, left: Float, right: Float, mode: MathMode) -> Float {
    let (op, right) = match op {
        BinaryOp::FAdd => (FloatOp::ADD, right),
        BinaryOp::FSub => (FloatOp::ADD, b.fneg(right)),
        BinaryOp::FMul => (FloatOp::MUL, right),
        BinaryOp::FDiv => return b.divide_floats(left, right, mode),
        _ => return b.float_remainder(left, right),
    };
    b.float_op_with(op, &[left, right], mode.promises())
}

#[inline]
fn dword_binary(b: &Builder, op: BinaryOp, flags: Flags, left: Val, right: Val) -> Val {
    let mut promises = Traits::empty();
    promises.set(Traits::NO_SIGNED_WRAP, flags.intersects(Flags::NSW | Flags::DISJOINT));
    promises.set(Traits::NO_UNSIGNED_WRAP, flags.intersects(Flags::NUW | Flags::DISJOINT));
    match op {
        BinaryOp::Add => b.add_with(left, right, promises),
        // As a sum it can join an address.
        BinaryOp::Or if flags.contains(Flags::DISJOINT) => b.add_with(left, right, promises),
        BinaryOp::Sub => b.sub_with(left, right, promises),
        BinaryOp::Mul => b.mul_with(left, right, promises),
        BinaryOp::Shl => b.shl_with(left, right, promises),
        BinaryOp::LShr => b.lshr(left, right),
        BinaryOp::AShr => b.ashr(left, right),
        BinaryOp::And => b.and(left, right),
        BinaryOp::Or => b.or(left, right),
        _ => b.xor(left, right),
    }
}

pub fn integer_binary(b: &Builder, op: BinaryOp, flags: Flags, left: &[Val], right: &[Val], bits: u32) -> Words {
    use BinaryOp::*;
    let shift = |shift: Shift| {
        b.shift_words(shift, left, b.zero_extend(right[0], if !(5..=32).contains(&bits) { bits } else { 32 }), bits)
    };
    match op {
        UDiv | SDiv => b.divide(left, right, bits, op == SDiv).quotient,
        URem | SRem => b.divide(left, right, bits, op == SRem).remainder,
        _ if bits == 32 => smallvec![dword_binary(b, op, flags, left[0], right[0])],
        Add => b.add_words(left, right),
        Or if bits == 64 && flags.contains(Flags::DISJOINT) && b.constant_words(right).is_some() => {
            b.add_words(left, right)
        }
        Sub => b.sub_words(left, right),
        Mul if bits <= 16 && (b.varies(left[0]) || b.varies(right[0])) && b.constant(right[0]).is_none() => {
            smallvec![b.alu(Op::v_mul_u32_u24, &[left[0], right[0]])]
        }
        Mul => b.mul_words(left, right, left.len()),
        Shl => shift(Shift::Left),
        LShr => shift(Shift::Right),
        AShr => shift(Shift::ArithmeticRight),
        _ => b.zip_words(left, right, |b, left, right| dword_binary(b, op, Flags::empty(), left, right)),
    }
}
