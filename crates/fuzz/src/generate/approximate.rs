//! Float operations whose result is inexact or may be poison. It is only stored, so that no branch is in doubt.

use wavesmith_ir::{BinaryOp, Flags, FloatPredicate, Hints, Intrinsic, Type, Value};

use super::Generator;

impl Generator {
    pub(super) fn approximation(&mut self) {
        use Intrinsic::*;
        let ty = Some(self.any_type()).filter(|&ty| self.module.types.float_kind(ty).is_some()).unwrap_or(Type::F32);
        let is_uniform = self.frame.is_entry && self.one_in(4);
        let [a, b, c] = self.operands(ty, is_uniform);
        let is_double = self.module.types.scalar(ty) == Type::F64;
        let value = match self.rng.u32(..12) {
            0..=2 if !is_double => self.loosely(&[Exp, Exp2, Exp10, Log, Log2, Log10, Sin, Cos], &[a]),
            3 if ty == Type::F32 || ty == Type::F16 => {
                self.loosely(&[Rcp, Rsq, HwSqrt, HwSin, HwCos, HwLog2, HwExp2], &[a])
            }
            4 if !is_double && self.one_in(3) => self.build().intrinsic(Pow, ty, &[a, b]),
            4 if !is_double => self.looping_float_operation(ty, is_uniform),
            5 => self.loosely(&[Minimum, Maximum, MinimumNum, MaximumNum, MinNum], &[a, b]),
            6 => self.loosely(&[Fma, FMulAdd], &[a, b, c]),
            7 => {
                let (predicate, op) =
                    (self.any_of(FloatPredicate::ALL), self.any_of(&[BinaryOp::FAdd, BinaryOp::FSub, BinaryOp::FMul]));
                let (holds, result) = (self.build().fcmp(predicate, a, b), self.build().binary(op, a, c));
                let choice = self.build().select(holds, result, b);
                [holds, result, choice].into_iter().for_each(|step| self.loosen(step));
                choice
            }
            choice => {
                let value = match choice {
                    8 => self.build().intrinsic(Sqrt, ty, &[a]),
                    _ => self.build().binary(BinaryOp::FDiv, a, b),
                };
                if self.module.types.scalar(ty) == Type::F32 && self.rng.bool() {
                    let fpmath = Some(self.any_of(&[1f32, 2.5]).to_bits());
                    self.body[value].hints = self.module.intern_hints(Hints { fpmath, ..Hints::default() });
                } else {
                    self.loosen(value);
                }
                value
            }
        };
        self.store_result(value);
    }

    pub(super) fn looping_float_operation(&mut self, ty: Type, is_uniform: bool) -> Value {
        let [a, b] = self.operands(ty, is_uniform);
        if self.rng.bool() {
            return self.build().binary(BinaryOp::FRem, a, b);
        }
        let exponent = self.multiple(1, 16);
        let exponent = self.with_constant(BinaryOp::Sub, exponent, 7);
        self.build().intrinsic(Intrinsic::PowI, ty, &[a, exponent])
    }

    fn loosely(&mut self, choices: &[Intrinsic], operands: &[Value]) -> Value {
        let (intrinsic, ty) = (self.any_of(choices), self.body.ty(operands[0]));
        let value = self.build().intrinsic(intrinsic, ty, operands);
        self.loosen(value);
        value
    }

    fn loosen(&mut self, value: Value) {
        self.body[value].flags = Flags::from_bits_truncate(self.rng.u16(..)) & Flags::FAST;
    }
}
