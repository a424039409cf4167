//! Folds one instruction, given only its operands' definitions.
//!
//! A fold gives an existing value or a constant, or rewrites the instruction in place; it never adds one.

use smallvec::SmallVec;
use wavesmith_ir::eval::{self, Format, Outcome, float};
use wavesmith_ir::{
    AddressSpace, BinaryOp, Body, CastOp, Flags, IntPredicate, Intrinsic, Module, Op, Type, TypeKind, Value,
};

use crate::memory::Address;

/// How far a chain of insertions is searched for the member that an extraction wants.
const CHAIN_LIMIT: usize = 32;
/// Longer vectors of constants are left to code generation.
const MOST_FOLDED_ELEMENTS: u32 = 64;

/// The value that can stand for `inst`, if there is one.
#[inline]
pub fn fold(module: &Module, body: &mut Body, inst: Value) -> Option<Value> {
    let mut folder = Folder { module, ty: body.ty(inst), flags: body.flags(inst), body, inst };
    let op = folder.body.op(inst);
    let operands = folder.body.operands(inst);
    let is_computation =
        matches!(op, Op::Binary(_) | Op::FNeg | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Intrinsic(_));
    if is_computation
        && operands.iter().all(|&operand| folder.body.is_constant(operand))
        && let Some(constant) = folder.evaluate(op)
    {
        return Some(constant);
    }
    match (op, folder.body.operands(inst)) {
        (Op::Binary(op), &[left, right]) => folder.binary(op, left, right),
        (Op::FNeg, &[value]) => folder.unary_source(value, Op::FNeg),
        (Op::Cast(op), &[value]) => folder.cast(op, value),
        (Op::ICmp(predicate), &[left, right]) => folder.icmp(predicate, left, right),
        (Op::Select, &[condition, if_true, if_false]) => folder.select(condition, if_true, if_false),
        (Op::Freeze, &[value]) => {
            matches!(folder.body.op(value), Op::Const(_) | Op::Zero | Op::Freeze).then_some(value)
        }
        (Op::Gep(_), &[base, ref indices @ ..]) => {
            let is_zero = |&index: &Value| folder.body.bits(index) == Some(0);
            indices.iter().all(is_zero).then_some(base)
        }
        (Op::ExtractElement, &[vector, index]) => folder.extract(vector, folder.body.bits(index)?),
        (Op::ExtractValue(index), &[aggregate]) => folder.extract(aggregate, index.into()),
        (Op::Load(access), &[pointer]) if access.is_simple() => folder.load_of_constant(pointer),
        (Op::Intrinsic(query @ (Intrinsic::IsShared | Intrinsic::IsPrivate)), &[pointer]) => {
            folder.space_query(query, pointer)
        }
        _ => None,
    }
}

struct Folder<'a> {
    module: &'a Module,
    body: &'a mut Body,
    inst: Value,
    ty: Type,
    flags: Flags,
}

impl Folder<'_> {
    /// Turns the instruction into another, and folds that.
    fn rewrite(&mut self, op: Op, flags: Flags, operands: &[Value]) -> Option<Value> {
        self.body.rewrite(self.inst, op, flags, operands);
        fold(self.module, self.body, self.inst)
    }

    fn splat(&mut self, bits: u64) -> Value {
        self.body.splat(&self.module.types, self.ty, bits)
    }

    /// The operand of `value`, if it is the given unary operation.
    fn unary_source(&self, value: Value, op: Op) -> Option<Value> {
        (self.body.op(value) == op).then(|| self.body.operand(value, 0))
    }

    /// For `x op constant`, the two.
    fn with_constant(&self, value: Value, op: BinaryOp) -> Option<(Value, u64)> {
        match *self.body.operands(value) {
            [left, right] if self.body.op(value) == Op::Binary(op) => Some((left, self.body.splat_bits(right)?)),
            _ => None,
        }
    }

    fn evaluate(&mut self, op: Op) -> Option<Value> {
        let types = &self.module.types;
        let first = self.body.ty(*self.body.operands(self.inst).first()?);
        let count = types.element_count(self.ty);
        // Whether `fmuladd` rounds once or twice is for code generation to say, so that all copies of it agree.
        if count != types.element_count(first)
            || count > MOST_FOLDED_ELEMENTS
            || op == Op::Intrinsic(Intrinsic::FMulAdd)
        {
            return None;
        }
        let (source, result) = (Format::of(types, first), Format::of(types, self.ty));
        let mut elements = SmallVec::<[Value; 8]>::new();
        for element in 0..count {
            let mut inputs = SmallVec::<[u128; 3]>::new();
            for &operand in self.body.operands(self.inst) {
                inputs.push(match self.body.op(operand) {
                    Op::Zero => 0,
                    Op::Aggregate => self.body.wide_bits(*self.body.operands(operand).get(element as usize)?)?,
                    _ => self.body.wide_bits(operand)?,
                });
            }
            if let (Op::Intrinsic(Intrinsic::Ldexp), [_, exponent]) = (op, &mut inputs[..]) {
                let bits = types.scalar_bits(self.body.ty(self.body.operand(self.inst, 1)));
                *exponent = eval::sign_extend(*exponent, bits.min(128)) as u128;
            }
            // The function's mode may flush denormals, and the hardware has NaNs of its own.
            let is_delicate = |format: Format, bits| {
                let is_odd = |kind| float::is_denormal(kind, bits) || float::is_nan(kind, bits);
                op != Op::Cast(CastOp::Bitcast) && format.float.is_some_and(is_odd)
            };
            elements.push(match eval::scalar(op, self.flags, source, result, &inputs) {
                _ if inputs.iter().any(|&bits| is_delicate(source, bits)) => return None,
                Outcome::Bits(bits) if !is_delicate(result, bits) => {
                    self.body.wide_constant(types.scalar(self.ty), bits)
                }
                Outcome::Poison => self.body.poison(types.scalar(self.ty)),
                _ => return None,
            });
        }
        Some(if types.is_vector(self.ty) { self.body.aggregate(self.ty, &elements) } else { elements[0] })
    }

    #[inline]
    fn binary(&mut self, op: BinaryOp, mut left: Value, mut right: Value) -> Option<Value> {
        if op.is_commutative() && self.body.is_constant(left) && !self.body.is_constant(right) {
            (left, right) = (right, left);
            self.body.operands_mut(self.inst).reverse();
        }
        let constant = self.body.splat_bits(right);
        if op.is_float() {
            return self.float_binary(op, left, constant?.into());
        }
        match (op, constant) {
            (BinaryOp::And | BinaryOp::Or, _) if left == right => Some(left),
            (BinaryOp::Sub | BinaryOp::Xor, _) if left == right => Some(self.splat(0)),
            (_, Some(constant)) if self.module.types.scalar_bits(self.ty) <= 64 => {
                self.int_with_constant(op, left, constant)
            }
            (BinaryOp::Add, None) => {
                let negated = |value| match *self.body.operands(value) {
                    [zero, source] if self.body.op(value) == Op::Binary(BinaryOp::Sub) => {
                        (self.body.splat_bits(zero) == Some(0)).then_some((source, self.body.flags(value)))
                    }
                    _ => None,
                };
                let (kept, (subtracted, flags)) =
                    negated(right).map(|found| (left, found)).or_else(|| Some((right, negated(left)?)))?;
                self.rewrite(Op::Binary(BinaryOp::Sub), self.flags & flags & Flags::NSW, &[kept, subtracted])
            }
            _ => None,
        }
    }

    fn int_with_constant(&mut self, op: BinaryOp, left: Value, constant: u64) -> Option<Value> {
        use BinaryOp::*;
        let bits = self.module.types.scalar_bits(self.ty);
        let all_ones = u64::MAX >> (64 - bits);
        match (op, constant) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, 0) | (Mul | UDiv | SDiv, 1) => return Some(left),
            (Mul | And, 0) | (URem | SRem, 1) => return Some(self.splat(0)),
            (And, _) if constant == all_ones => return Some(left),
            (Or, _) if constant == all_ones => return Some(self.splat(all_ones)),
            (Mul, _) if constant == all_ones => {
                let zero = self.splat(0);
                return self.rewrite(Op::Binary(Sub), self.flags & Flags::NSW, &[zero, left]);
            }
            (Sub, _) if constant != 1 << (bits - 1) => {
                let negated = self.splat(constant.wrapping_neg() & all_ones);
                return self.rewrite(Op::Binary(Add), self.flags & Flags::NSW, &[left, negated]);
            }
            (Xor, 1) if bits == 1 => {
                let inverse = match self.body.op(left) {
                    Op::ICmp(predicate) => Some(Op::ICmp(predicate.inverse())),
                    Op::FCmp(predicate) => Some(Op::FCmp(predicate.inverse())),
                    _ => None,
                };
                if let (Some(inverse), &[first, second]) = (inverse, self.body.operands(left)) {
                    return self.rewrite(inverse, self.body.flags(left) - Flags::CONSTANT, &[first, second]);
                }
            }
            _ => {}
        }
        // (x op a) op b is x op (a op b). A wrap flag survives if both steps have it and so does a op b.
        let (source, inner) = self.with_constant(left, op).filter(|_| matches!(op, Add | Mul | And | Or | Xor))?;
        let format = Format { bits, float: None };
        let combine = |flags| eval::scalar(Op::Binary(op), flags, format, format, &[inner.into(), constant.into()]);
        let Outcome::Bits(combined) = combine(Flags::empty()) else { return None };
        let shared = self.flags & self.body.flags(left);
        let kept = shared.iter().filter(|&flag| combine(flag) != Outcome::Poison).collect();
        let combined = self.splat(combined as u64);
        self.rewrite(Op::Binary(op), kept, &[source, combined])
    }

    fn float_binary(&mut self, op: BinaryOp, left: Value, constant: u128) -> Option<Value> {
        let kind = self.module.types.float_kind(self.ty)?;
        let is_negative = constant & float::sign_bit(kind) != 0;
        match (op, float::magnitude(kind, constant)) {
            (BinaryOp::FAdd | BinaryOp::FSub, 0) => {
                (is_negative == (op == BinaryOp::FAdd) || self.flags.contains(Flags::NSZ)).then_some(left)
            }
            (BinaryOp::FMul | BinaryOp::FDiv, size) if size == float::one(kind) => {
                if is_negative {
                    self.rewrite(Op::FNeg, self.flags, &[left])
                } else {
                    Some(left)
                }
            }
            _ => None,
        }
    }

    fn cast(&mut self, op: CastOp, value: Value) -> Option<Value> {
        use CastOp::*;
        let types = &self.module.types;
        match self.body.op(value) {
            _ if self.body.ty(value) == self.ty => return Some(value),
            Op::Poison => return Some(self.body.poison(self.ty)),
            Op::Undef if matches!(op, Bitcast | Trunc) => return Some(self.body.undef(self.ty)),
            Op::Zero if op == Bitcast => return Some(self.body.zero(types, self.ty)),
            _ => {}
        }
        let Op::Cast(inner) = self.body.op(value) else { return None };
        let source = self.body.operand(value, 0);
        let [first, middle, last] =
            [self.body.ty(source), self.body.ty(value), self.ty].map(|ty| types.scalar_bits(ty));
        let is_round_trip = self.body.ty(source) == self.ty;
        let merged = match (inner, op) {
            (Bitcast, Bitcast) | (ZExt | SExt, Trunc) | (FpExt, FpTrunc) if is_round_trip => return Some(source),
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) | (AddrSpaceCast, AddrSpaceCast) => {
                return (is_round_trip && middle >= first).then_some(source);
            }
            (Bitcast, Bitcast) | (Trunc, Trunc) | (ZExt, ZExt | SExt) | (SExt, SExt) | (FpExt, FpExt) => inner,
            (ZExt | SExt, Trunc) if first < last => inner,
            (ZExt | SExt, Trunc) => Trunc,
            _ => return None,
        };
        self.rewrite(Op::Cast(merged), Flags::empty(), &[source])
    }

    fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Option<Value> {
        if self.body.is_constant(left) && !self.body.is_constant(right) {
            return self.rewrite(Op::ICmp(predicate.swapped()), self.flags, &[right, left]);
        }
        if left == right {
            return Some(self.splat(eval::compare_ints(predicate, 1, 0, 0).into()));
        }
        // A truth value, widened or not, against a constant: the answer is it, its inverse or a constant.
        let constant = self.body.splat_bits(right)?;
        let truth = self.unary_source(left, Op::Cast(CastOp::ZExt)).unwrap_or(left);
        let bits = self.module.types.scalar_bits(self.body.ty(left));
        if self.body.ty(truth) != self.ty || bits > 64 {
            return None;
        }
        match [0, 1].map(|input| eval::compare_ints(predicate, bits, input, constant.into())) {
            [false, true] => Some(truth),
            [true, false] => {
                let always = self.splat(1);
                self.rewrite(Op::Binary(BinaryOp::Xor), Flags::empty(), &[truth, always])
            }
            [answer, _] => Some(self.splat(answer.into())),
        }
    }

    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        if let Some(bits) = self.body.splat_bits(condition) {
            return Some(if bits != 0 { if_true } else { if_false });
        }
        if if_true == if_false || self.body.op(if_false) == Op::Poison {
            return Some(if_true);
        }
        if self.body.op(if_true) == Op::Poison {
            return Some(if_false);
        }
        if let Some((inverse, 1)) = self.with_constant(condition, BinaryOp::Xor) {
            return self.rewrite(Op::Select, self.flags, &[inverse, if_false, if_true]);
        }
        let is_condition = self.body.ty(condition) == self.ty;
        (is_condition && self.body.splat_bits(if_true) == Some(1) && self.body.splat_bits(if_false) == Some(0))
            .then_some(condition)
    }

    /// A member of a vector or an aggregate.
    fn extract(&mut self, mut whole: Value, index: u64) -> Option<Value> {
        if index >= self.module.types.member_count(self.body.ty(whole)) {
            return Some(self.body.poison(self.ty));
        }
        for _ in 0..CHAIN_LIMIT {
            let inserted_at = match self.body.op(whole) {
                Op::InsertElement => self.body.bits(self.body.operand(whole, 2))?,
                Op::InsertValue(position) => position.into(),
                _ => return self.body.constant_member(&self.module.types, whole, index),
            };
            if inserted_at == index {
                return Some(self.body.operand(whole, 1));
            }
            whole = self.body.operand(whole, 0);
        }
        None
    }

    fn load_of_constant(&mut self, pointer: Value) -> Option<Value> {
        let (types, constants) = (&self.module.types, &self.module.constants);
        if self.module.globals.is_empty() {
            return None;
        }
        let address = Address::of(types, self.body, pointer);
        let Op::GlobalAddress(id) = self.body.op(address.base) else { return None };
        let global = &self.module.globals[id];
        if !global.is_constant || global.externally_initialized || global.linkage.is_interposable() {
            return None;
        }
        let (mut contents, mut offset) = (global.initializer?, u64::try_from(address.offset).ok()?);
        while offset != 0 || constants.ty(contents) != self.ty {
            let ty = constants.ty(contents);
            let index = match types.kind(ty) {
                TypeKind::Array(element, _) => offset.checked_div(types.size(element))?,
                TypeKind::Struct { .. } => {
                    (0..types.member_count(ty)).rfind(|&at| types.member_offset(ty, at) <= offset)?
                }
                _ => return None,
            };
            offset -= types.member_offset(ty, index);
            contents = *constants.operands(contents).get(index as usize)?;
        }
        Some(self.body.import_constant(constants, contents))
    }

    /// The cast of a null pointer is in no space, but only stack slots and variables are known not to be null.
    fn space_query(&mut self, query: Intrinsic, pointer: Value) -> Option<Value> {
        let source = self.unary_source(pointer, Op::Cast(CastOp::AddrSpaceCast))?;
        let asked = if query == Intrinsic::IsShared { AddressSpace::LOCAL } else { AddressSpace::PRIVATE };
        let matches = self.module.types.address_space(self.body.ty(source))? == asked;
        let is_object = matches!(self.body.op(source), Op::Alloca { .. } | Op::GlobalAddress(_));
        (!matches || is_object).then(|| self.splat(matches.into()))
    }
}
