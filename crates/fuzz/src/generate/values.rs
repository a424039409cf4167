//! Types, constants, and the choice of operands.

use wavesmith_ir::eval::{float, truncate};
use wavesmith_ir::{BinaryOp, CastOp, FloatKind, IntPredicate, Intrinsic, Type, TypeKind, Value};

use super::{Features, Generator};

#[derive(Clone, Copy, PartialEq)]
pub struct Known {
    pub value: Value,
    /// Whether it was computed from uniform values. That is only a hint: control flow may still make it diverge.
    pub is_uniform: bool,
}

impl Generator {
    pub(super) fn choose_types(&mut self) {
        let odd =
            [self.any_of(&[2, 3, 7, 13, 24]), self.any_of(&[31, 33, 48, 63])].map(|bits| self.module.types.int(bits));
        let optional: [(Features, &[Type]); 8] = [
            (Features::NARROW_INTS, &[Type::I8, Type::I16]),
            (Features::INT64, &[Type::I64]),
            (Features::ODD_INTS, &odd),
            (Features::INT128, &[Type::I128]),
            (Features::FLOAT, &[Type::F32]),
            (Features::DOUBLE, &[Type::F64]),
            (Features::HALF, &[Type::F16]),
            (Features::BFLOAT, &[Type::BF16]),
        ];
        self.scalars = vec![Type::I32, Type::I32];
        self.scalars.extend(optional.iter().filter(|row| self.features.contains(row.0)).flat_map(|row| row.1));
        self.types = self.scalars.clone();
        for _ in 0..if self.has(Features::VECTORS) { 3 } else { 0 } {
            let (element, count) = (self.any_scalar(), self.any_of(&[2, 2, 3, 4, 4, 5, 8]));
            if self.module.types.bits(element).is_power_of_two() && self.module.types.bits(element) >= 8 {
                self.types.push(self.module.types.vector(element, count));
            }
        }
        if self.has(Features::AGGREGATES) {
            let fields = [self.any_type(), self.any_type(), self.any_type()];
            self.types.extend([self.module.types.structure(&fields, false), self.module.types.array(fields[0], 2)]);
        }
        self.types.push(Type::I1);
    }

    pub(super) fn any_scalar(&mut self) -> Type {
        self.scalars[self.rng.usize(..self.scalars.len())]
    }

    pub(super) fn any_type(&mut self) -> Type {
        self.types[self.rng.usize(..self.types.len())]
    }

    /// Favours the values at which hardware and compilers change their ways.
    pub(super) fn constant(&mut self, ty: Type) -> Value {
        let bits = match self.module.types.kind(ty) {
            TypeKind::Int(width) => {
                let bit = 1u128 << self.rng.u32(..width);
                let small = self.rng.i128(-17..66) as u128;
                let choices = [0, 1, u128::MAX, small, small, bit, bit - 1, !bit, 1 << (width - 1), self.rng.u128(..)];
                truncate(self.any_of(&choices), width)
            }
            TypeKind::Float(kind) => {
                let round = self.any_of(&[0.0, -0.0, 0.5, 1.0, -1.0, 2.0, -4.0, 3.0, 255.0, f64::INFINITY]);
                let choices = [round, round, f64::from(self.rng.i32(-64..64)) / 8.0, self.rng.f64() * 200.0 - 100.0];
                float::from_f64(kind, self.any_of(&choices))
            }
            _ => {
                let count = self.module.types.member_count(ty);
                let members: Vec<Value> =
                    (0..count).map(|at| self.constant(self.module.types.member(ty, at))).collect();
                return self.body.aggregate(ty, &members);
            }
        };
        self.body.wide_constant(ty, bits)
    }

    /// A value of the pool that `accepts`, more likely a recent one.
    pub(super) fn find(&mut self, pool: Option<&[Known]>, accepts: impl Fn(&Self, Known) -> bool) -> Option<Known> {
        let fitting: Vec<Known> =
            pool.unwrap_or(&self.pool).iter().copied().filter(|&known| accepts(self, known)).collect();
        let reach = if self.rng.bool() { fitting.len().min(4) } else { fitting.len() };
        (reach > 0).then(|| fitting[fitting.len() - 1 - self.rng.usize(..reach)])
    }

    /// A value of the type, converting another or making a constant if need be.
    pub(super) fn pick(&mut self, ty: Type, is_uniform: bool) -> Value {
        if self.one_in(8) {
            return self.constant(ty);
        }
        let found = self.find(None, |this, known| this.body.ty(known.value) == ty && (known.is_uniform || !is_uniform));
        match found {
            Some(known) if !self.one_in(12) => known.value,
            _ => self.compose(ty, is_uniform),
        }
    }

    /// An integer that all lanes share, whichever of them run together.
    pub(super) fn certainly_uniform(&mut self, ty: Type) -> Value {
        let (constant, arguments) = (self.constant(ty), self.frame.scalar_arguments.clone());
        if arguments.is_empty() || self.one_in(4) {
            return constant;
        }
        let argument = self.any_of(&arguments);
        let converted = self.convert(argument, ty);
        self.build().binary(BinaryOp::Xor, converted, constant)
    }

    /// Makes a value of the type out of values of other types.
    pub(super) fn compose(&mut self, ty: Type, is_uniform: bool) -> Value {
        if self.module.types.member_count(ty) == 0 {
            let is_scalar = |this: &Self, value| this.module.types.member_count(this.body.ty(value)) == 0;
            return match self
                .find(None, |this, known| is_scalar(this, known.value) && (known.is_uniform || !is_uniform))
            {
                Some(known) => self.convert(known.value, ty),
                None => self.constant(ty),
            };
        }
        (0..self.module.types.member_count(ty)).fold(self.body.poison(ty), |whole, position| {
            let member = self.pick(self.module.types.member(ty, position), is_uniform);
            let index = self.build().int(Type::I32, position);
            match self.module.types.is_vector(ty) {
                true => self.build().insert_element(whole, member, index),
                false => self.build().insert_value(whole, member, position as u32),
            }
        })
    }

    /// Converts between scalars, or vectors of one length, without ever making poison.
    pub(super) fn convert(&mut self, value: Value, ty: Type) -> Value {
        let (types, from) = (&self.module.types, self.body.ty(value));
        let (source, result) = (types.float_kind(from), types.float_kind(ty));
        let widths = [types.scalar_bits(from), types.scalar_bits(ty)];
        let is_signed = self.rng.bool();
        match (source, result) {
            _ if from == ty => value,
            (None, None) => self.build().resize(value, ty, is_signed),
            (None, Some(_)) if widths[0] == widths[1] && self.one_in(4) => {
                self.build().cast(CastOp::Bitcast, value, ty)
            }
            (None, Some(FloatKind::Half | FloatKind::BFloat)) if widths[0] > 16 => {
                // Going by way of `float` rounds twice, and LLVM does.
                let narrow = self.module.types.with_scalar(ty, Type::I16);
                let narrow = self.convert(value, narrow);
                self.convert(narrow, ty)
            }
            (None, Some(_)) => self.build().cast(if is_signed { CastOp::SiToFp } else { CastOp::UiToFp }, value, ty),
            (Some(_), None) if widths[0] == widths[1] && self.one_in(4) => {
                self.build().cast(CastOp::Bitcast, value, ty)
            }
            (Some(kind), None) => self.float_to_int(value, kind, ty, is_signed),
            _ if widths[0] == widths[1] => {
                let single = self.module.types.with_scalar(ty, Type::F32);
                let wide = self.convert(value, single);
                self.convert(wide, ty)
            }
            _ => self.build().cast(if widths[0] < widths[1] { CastOp::FpExt } else { CastOp::FpTrunc }, value, ty),
        }
    }

    fn float_to_int(&mut self, value: Value, kind: FloatKind, ty: Type, is_signed: bool) -> Value {
        if self.has(Features::INTRINSICS) && self.one_in(3) {
            return self.build().intrinsic(
                if is_signed { Intrinsic::FpToSiSat } else { Intrinsic::FpToUiSat },
                ty,
                &[value],
            );
        }
        let from = self.body.ty(value);
        let limit = 2f64.powi(self.module.types.scalar_bits(ty) as i32 - 2).min(if kind == FloatKind::Half {
            3e4
        } else {
            1e37
        });
        let [low, high] = [if is_signed { -limit } else { 0.0 }, limit]
            .map(|bound| self.body.splat(&self.module.types, from, float::from_f64(kind, bound) as u64));
        let floored = self.build().intrinsic(Intrinsic::MaxNum, from, &[value, low]);
        let clamped = self.build().intrinsic(Intrinsic::MinNum, from, &[floored, high]);
        self.build().cast(if is_signed { CastOp::FpToSi } else { CastOp::FpToUi }, clamped, ty)
    }

    pub(super) fn with_constant(&mut self, op: BinaryOp, value: Value, number: u64) -> Value {
        let ty = self.body.ty(value);
        let constant = self.build().int(ty, number);
        self.build().binary(op, value, constant)
    }

    /// An `i32` below `limit`.
    pub(super) fn index_below(&mut self, limit: u64, is_uniform: bool) -> Value {
        let value = self.pick(Type::I32, is_uniform);
        self.with_constant(BinaryOp::And, value, (1 << limit.ilog2()) - 1)
    }

    /// A condition that goes both ways fairly often.
    pub(super) fn condition(&mut self, is_uniform: bool) -> Value {
        match self.rng.u32(..4) {
            0 => self.pick(Type::I1, is_uniform),
            1 => {
                let ty = self.any_scalar();
                self.comparison(ty, is_uniform)
            }
            _ => {
                let (value, bit) = (self.pick(Type::I32, is_uniform), 1 << self.rng.u32(..4));
                let (masked, zero) = (self.with_constant(BinaryOp::And, value, bit), self.build().int(Type::I32, 0));
                let predicate = self.any_of(&[IntPredicate::Eq, IntPredicate::Ne]);
                self.build().icmp(predicate, masked, zero)
            }
        }
    }
}
