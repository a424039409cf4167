//! Families of operations that a compiler rewrites as a whole. The idioms of one fixed shape are in `idioms.ll`.

use wavesmith_ir::eval::float;
use wavesmith_ir::{BinaryOp, FloatKind, IntPredicate, Intrinsic, Type, Value};

use super::{Features, Generator};

impl Generator {
    pub(super) fn idiom(&mut self, is_uniform: bool) -> Value {
        match self.has(Features::FLOAT | Features::INTRINSICS) && self.one_in(3) {
            true => self.float_idiom(is_uniform),
            false => self.int_idiom(is_uniform),
        }
    }

    fn int_idiom(&mut self, is_uniform: bool) -> Value {
        use BinaryOp::*;
        let [a, b, c] = [is_uniform || self.one_in(3), is_uniform || self.one_in(3), is_uniform]
            .map(|is_uniform| self.pick(Type::I32, is_uniform));
        let (outer, count) = (self.any_of(&[Add, Sub, And, Or, Xor, Mul]), self.rng.u64(1..32));
        let (left, right) = match self.rng.u32(..8) {
            0 | 1 => (self.field(a), if self.rng.bool() { self.field(b) } else { c }),
            2 => (self.with_constant(Shl, a, count), self.with_constant(LShr, b, 32 - count)),
            3 => (self.with_constant(Shl, a, count), c),
            4 => {
                let inverse = self.with_constant(Xor, a, u64::MAX);
                (self.build().binary(And, a, b), self.build().binary(And, inverse, c))
            }
            5 => {
                let predicate = self.any_of(IntPredicate::ALL);
                let condition = self.build().icmp(predicate, a, b);
                (self.build().select(condition, a, b), c)
            }
            6 if self.has(Features::INTRINSICS) => {
                use Intrinsic::*;
                let steps = self.any_of(&[[SMax, SMin], [UMax, UMin], [SMin, SMax], [UMin, UMin]]);
                return self.bounded(c, steps);
            }
            _ => {
                let inner = self.any_of(&[Add, And, Or, Xor]);
                (self.build().binary(inner, a, b), c)
            }
        };
        self.build().binary(outer, left, right)
    }

    /// Some bits of a dword, most often a whole byte or half, with or without its sign.
    fn field(&mut self, value: Value) -> Value {
        let width = self.any_of(&[1, 5, 8, 8, 16, 16]);
        let above = width * self.rng.u64(..32 / width);
        if self.rng.bool() {
            let lowered = self.with_constant(BinaryOp::LShr, value, above);
            return self.with_constant(BinaryOp::And, lowered, (1 << width) - 1);
        }
        let (raised, down) =
            (self.with_constant(BinaryOp::Shl, value, above), self.any_of(&[BinaryOp::LShr, BinaryOp::AShr]));
        self.with_constant(down, raised, 32 - width)
    }

    fn bounded(&mut self, value: Value, steps: [Intrinsic; 2]) -> Value {
        let (ty, is_constant) = (self.body.ty(value), self.rng.bool());
        steps.into_iter().fold(value, |value, step| {
            let bound = if is_constant { self.constant(ty) } else { self.pick(ty, false) };
            self.build().intrinsic(step, ty, &[value, bound])
        })
    }

    fn float_idiom(&mut self, is_uniform: bool) -> Value {
        let value = self.pick(Type::F32, is_uniform);
        match self.rng.u32(..3) {
            0 if self.has(Features::INT64) => {
                let whole = self.convert(value, Type::I64);
                self.convert(whole, Type::F32)
            }
            1 => self.bounded(value, [Intrinsic::MaxNum, Intrinsic::MinNum]),
            _ => [BinaryOp::FMul, BinaryOp::FAdd].into_iter().fold(value, |value, op| {
                let bits = float::from_f64(FloatKind::Single, self.any_of(&[0.5, 2.0, -4.0, -1.0, 1024.0, 3.0]));
                let constant = self.body.wide_constant(Type::F32, bits);
                self.build().binary(op, value, constant)
            }),
        }
    }
}
