//! Arithmetic and conversions.

use wavesmith_ir::{BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Intrinsic, Type, Value};

use super::values::Known;
use super::{Features, Generator};

impl Generator {
    /// Adds one new value to the pool.
    pub(super) fn operation(&mut self) {
        let (ty, is_uniform) = (self.any_type(), self.frame.is_entry && self.one_in(3));
        let types = &self.module.types;
        let (is_int, is_aggregate, is_vector) = (types.is_int(ty), types.is_aggregate(ty), types.is_vector(ty));
        let value = match self.rng.u32(..14) {
            12.. => self.idiom(is_uniform),
            0 => {
                let condition = match is_vector && self.rng.bool() {
                    true => self.comparison(ty, is_uniform),
                    false => self.condition(is_uniform),
                };
                let [if_true, if_false] = self.operands(ty, is_uniform);
                self.build().select(condition, if_true, if_false)
            }
            1 if self.one_in(3) => {
                let value = self.pick(ty, is_uniform);
                self.build().freeze(value)
            }
            1 => self.compose(ty, is_uniform),
            _ if is_aggregate => self.aggregate_operation(ty, is_uniform),
            2 => self.condition(is_uniform),
            3..=5 if is_vector => self.vector_operation(ty, is_uniform),
            6..=7 if is_int && self.has(Features::INTRINSICS) => self.int_intrinsic(ty, is_uniform),
            6..=8 if !is_int && self.has(Features::INTRINSICS) => self.float_intrinsic(ty, is_uniform),
            _ if is_int => self.int_operation(ty, is_uniform),
            _ => self.float_operation(ty, is_uniform),
        };
        self.pool.push(Known { value, is_uniform });
    }

    pub(super) fn operands<const N: usize>(&mut self, ty: Type, is_uniform: bool) -> [Value; N] {
        std::array::from_fn(|_| self.pick(ty, is_uniform))
    }

    pub(super) fn comparison(&mut self, ty: Type, is_uniform: bool) -> Value {
        let [left, right] = self.operands(ty, is_uniform);
        let (int, float) = (self.any_of(IntPredicate::ALL), self.any_of(FloatPredicate::ALL));
        if self.module.types.is_int(ty) {
            self.build().icmp(int, left, right)
        } else {
            self.build().fcmp(float, left, right)
        }
    }

    fn int_operation(&mut self, ty: Type, is_uniform: bool) -> Value {
        use BinaryOp::*;
        let bits = u64::from(self.module.types.scalar_bits(ty));
        let [left, mut right] = self.operands(ty, is_uniform);
        let op = match self.has(Features::DIVISION) && bits > 2 && self.one_in(4) {
            true => self.any_of(&[UDiv, SDiv, URem, SRem]),
            false => self.any_of(&[Add, Add, Add, Sub, Sub, Mul, Mul, And, Or, Xor, Xor, Shl, LShr, AShr]),
        };
        if matches!(op, Shl | LShr | AShr) {
            right = self.shift_amount(right, bits);
        } else if op.is_integer_division() {
            right = self.divisor(right, bits);
        } else if matches!(op, Add | Mul) && bits >= 16 && self.one_in(4) {
            // Operands that are known to be small, where the wrap flags hold and cheaper instructions apply.
            let mask = (1 << self.rng.u64(1..(bits / 2).min(33))) - 1;
            let [left, right] = [left, right].map(|operand| self.with_constant(And, operand, mask));
            let result = self.build().binary(op, left, right);
            self.body[result].flags = self.any_of(&[Flags::empty(), Flags::NSW, Flags::NUW | Flags::NSW]);
            return result;
        }
        self.build().binary(op, left, right)
    }

    fn shift_amount(&mut self, value: Value, bits: u64) -> Value {
        let (ty, constant) = (self.body.ty(value), self.rng.u64(..bits));
        if self.rng.bool() {
            self.build().int(ty, constant)
        } else {
            self.with_constant(BinaryOp::And, value, (1 << bits.ilog2()) - 1)
        }
    }

    /// Neither zero nor minus one.
    fn divisor(&mut self, value: Value, bits: u64) -> Value {
        let ty = self.body.ty(value);
        let choices = [1 << self.rng.u64(..bits.min(64) - 1), self.rng.u64(..200) & !1 | 2, self.rng.u64(..) & !1 | 2];
        let constant = self.any_of(&choices);
        if self.rng.bool() {
            return self.build().int(ty, constant);
        }
        let [one, two, fallback] = [1, 2, constant].map(|number| self.build().int(ty, number));
        let shifted = self.build().binary(BinaryOp::Add, value, one);
        let is_bad = self.build().icmp(IntPredicate::Ult, shifted, two);
        self.build().select(is_bad, fallback, value)
    }

    fn int_intrinsic(&mut self, ty: Type, is_uniform: bool) -> Value {
        use Intrinsic::*;
        let [a, b, c] = self.operands(ty, is_uniform);
        let no_poison = self.build().int(Type::I1, 0);
        let bits = u64::from(self.module.types.scalar_bits(ty));
        let (intrinsic, arguments) = match self.rng.u32(..9) {
            7 if bits > 1 => (self.any_of(&[SCmp, UCmp]), vec![a, b]),
            8 => (self.any_of(&[SShlSat, UShlSat]), vec![a, self.shift_amount(b, bits)]),
            0 | 1 => (self.any_of(&[SMax, SMin, UMax, UMin]), vec![a, b]),
            2 => (self.any_of(&[SAddSat, UAddSat, SSubSat, USubSat]), vec![a, b]),
            3 => (self.any_of(&[Abs, Ctlz, Cttz]), vec![a, no_poison]),
            4 => (self.any_of(&[Fshl, Fshr]), vec![a, b, c]),
            5 if !self.module.types.is_vector(ty) => return self.overflow(a, b, is_uniform),
            _ if bits.is_multiple_of(16) && self.one_in(3) => (ByteSwap, vec![a]),
            _ => (self.any_of(&[Ctpop, BitReverse]), vec![a]),
        };
        self.build().intrinsic(intrinsic, ty, &arguments)
    }

    fn overflow(&mut self, left: Value, right: Value, is_uniform: bool) -> Value {
        use Intrinsic::*;
        let all = [
            SAddWithOverflow,
            UAddWithOverflow,
            SSubWithOverflow,
            USubWithOverflow,
            SMulWithOverflow,
            UMulWithOverflow,
        ];
        let ty = self.body.ty(left);
        let intrinsic = self.any_of(if self.module.types.bits(ty) > 64 { &all[..4] } else { &all });
        let pair = self.module.types.structure(&[ty, Type::I1], false);
        let result = self.build().intrinsic(intrinsic, pair, &[left, right]);
        let overflowed = self.build().extract_value(result, 1);
        self.pool.push(Known { value: overflowed, is_uniform });
        self.build().extract_value(result, 0)
    }

    fn float_operation(&mut self, ty: Type, is_uniform: bool) -> Value {
        use BinaryOp::*;
        let [left, right] = self.operands(ty, is_uniform);
        let op = if self.has(Features::DIVISION) && self.one_in(5) { FDiv } else { self.any_of(&[FAdd, FSub, FMul]) };
        let result = if self.one_in(8) { self.build().fneg(left) } else { self.build().binary(op, left, right) };
        self.body[result].flags.set(Flags::CONTRACT, self.rng.u32(..4) == 0);
        result
    }

    fn float_intrinsic(&mut self, ty: Type, is_uniform: bool) -> Value {
        use Intrinsic::*;
        let [a, b, c] = self.operands(ty, is_uniform);
        let is_scalar = !self.module.types.is_vector(ty);
        let (intrinsic, arguments) = match self.rng.u32(..7) {
            0 => (self.any_of(&[Fabs, Fabs, Sqrt, Canonicalize, ArithmeticFence]), vec![a]),
            1 => (self.any_of(&[Floor, Ceil, Trunc, Rint, Round, RoundEven]), vec![a]),
            2 | 3 => (self.any_of(&[MinNum, MaxNum, Minimum, Maximum, MinimumNum, MaximumNum, CopySign]), vec![a, b]),
            4 if is_scalar && self.rng.bool() => {
                let classes = self.rng.u64(..256) << 2 | self.any_of(&[0, 3]);
                let mask = self.build().int(Type::I32, classes);
                return self.build().intrinsic(IsFpClass, Type::I1, &[a, mask]);
            }
            4 if is_scalar && self.rng.bool() => (Ldexp, vec![a, self.pick(Type::I32, is_uniform)]),
            4 if is_scalar => (Ldexp, vec![a, self.index_below(8, is_uniform)]),
            _ => (self.any_of(&[Fma, FMulAdd]), vec![a, b, c]),
        };
        self.build().intrinsic(intrinsic, ty, &arguments)
    }

    fn vector_operation(&mut self, ty: Type, is_uniform: bool) -> Value {
        let (element, count) = (self.module.types.scalar(ty), self.module.types.element_count(ty));
        let [vector, other] = self.operands(ty, is_uniform);
        let (position, has_uniform_index) = (self.rng.u64(..u64::from(count)), is_uniform || self.rng.bool());
        let index = if self.one_in(3) {
            self.index_below(count.into(), has_uniform_index)
        } else {
            self.build().int(Type::I32, position)
        };
        match self.rng.u32(..7) {
            0 | 1 => self.build().extract_element(vector, index),
            2 => {
                let inserted = self.pick(element, is_uniform);
                self.build().insert_element(vector, inserted, index)
            }
            3 => {
                let indices: Vec<u32> = (0..count).map(|_| self.rng.u32(..2 * count)).collect();
                let mask = self.build().shuffle_mask(indices);
                self.build().shuffle(vector, other, mask)
            }
            4 if self.has(Features::INTRINSICS) => self.reduction(vector, is_uniform),
            5 if self.module.types.bits(ty).is_multiple_of(32) && self.module.types.bits(ty) > 32 => {
                let words = self.module.types.vector(Type::I32, self.module.types.bits(ty) / 32);
                let (cast, first) =
                    (self.build().cast(CastOp::Bitcast, vector, words), self.build().int(Type::I32, position % 2));
                self.build().extract_element(cast, first)
            }
            _ => {
                let via = self.any_scalar();
                let via = self.module.types.with_scalar(ty, via);
                let converted = self.convert(vector, via);
                self.convert(converted, ty)
            }
        }
    }

    fn reduction(&mut self, vector: Value, is_uniform: bool) -> Value {
        use Intrinsic::*;
        let element = self.module.types.scalar(self.body.ty(vector));
        let reduction = self.any_of(match self.module.types.is_int(element) {
            true => {
                &[ReduceAdd, ReduceMul, ReduceAnd, ReduceOr, ReduceXor, ReduceSMax, ReduceSMin, ReduceUMax, ReduceUMin]
            }
            false => &[ReduceFAdd, ReduceFMul, ReduceFMax, ReduceFMin, ReduceFMaximum, ReduceFMinimum],
        });
        let start = matches!(reduction, ReduceFAdd | ReduceFMul).then(|| self.pick(element, is_uniform));
        self.build().intrinsic(reduction, element, &[start.as_slice(), &[vector]].concat())
    }

    fn aggregate_operation(&mut self, ty: Type, is_uniform: bool) -> Value {
        let (whole, index) = (self.pick(ty, is_uniform), self.rng.u64(..self.module.types.member_count(ty)));
        if self.rng.bool() {
            return self.build().extract_value(whole, index as u32);
        }
        let member = self.pick(self.module.types.member(ty, index), is_uniform);
        self.build().insert_value(whole, member, index as u32)
    }
}
