//! The meaning of each exactly defined operation on scalars of up to 128 bits.
//!
//! The constant folder and the interpreter both use it. Denormals are kept: flushing is the caller's business.

pub mod float;
mod int;

pub use int::{compare_ints, sign_extend, truncate};

use crate::{BinaryOp, Intrinsic};
use crate::{CastOp, Flags, FloatKind, Op, RmwOp, Type, Types};

/// As much of a scalar type as evaluation needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub bits: u32,
    pub float: Option<FloatKind>,
}

impl Format {
    /// The format of a scalar, or of a vector's elements.
    pub fn of(types: &Types, ty: Type) -> Self {
        Self { bits: types.scalar_bits(ty), float: types.float_kind(ty) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Bits(u128),
    Poison,
    /// Undefined behaviour, such as a division by zero.
    Undefined,
    /// The operation has no one right answer, or its types are too wide or are not scalars.
    Unknown,
}

impl Outcome {
    fn unless(is_poison: bool, bits: u128) -> Self {
        if is_poison { Self::Poison } else { Self::Bits(bits) }
    }
}

/// Applies an element-wise operation to operands that are not poison. `source` is the first operand's format.
///
/// Each operand is zero-extended from its width, except that the exponent of `ldexp` is sign-extended.
#[inline]
pub fn scalar(op: Op, flags: Flags, source: Format, result: Format, operands: &[u128]) -> Outcome {
    if !(1..=128).contains(&source.bits) || result.bits > 128 {
        return Outcome::Unknown;
    }
    let outcome = match (op, source.float, operands) {
        (Op::Binary(op), None, &[left, right]) => return int::binary(op, flags, source.bits, left, right),
        (Op::Binary(op), Some(kind), &[left, right]) => Outcome::Bits(float::binary(op, kind, left, right)),
        (Op::FNeg, Some(kind), &[value]) => Outcome::Bits(value ^ float::sign_bit(kind)),
        (Op::ICmp(predicate), _, &[left, right]) => {
            let mixed_signs = flags.contains(Flags::SAMESIGN) && (left ^ right) >> (source.bits - 1) != 0;
            Outcome::unless(mixed_signs, compare_ints(predicate, source.bits, left, right).into())
        }
        (Op::FCmp(predicate), Some(kind), &[left, right]) => {
            Outcome::Bits(float::compare(predicate, kind, left, right).into())
        }
        (Op::Cast(op), _, &[value]) => cast(op, flags, source, result, value),
        (Op::Intrinsic(intrinsic), None, _) => int::intrinsic(intrinsic, source.bits, result.bits, operands),
        (Op::Intrinsic(intrinsic), Some(kind), _) => float::intrinsic(intrinsic, kind, result, operands),
        _ => Outcome::Unknown,
    };
    if let Outcome::Bits(bits) = outcome
        && flags.intersects(Flags::NNAN | Flags::NINF)
    {
        let float_operands = if op == Op::Intrinsic(Intrinsic::Ldexp) { &operands[..1] } else { operands };
        let breaks = |format: Format, bits| format.float.is_some_and(|kind| float::breaks_promise(flags, kind, bits));
        return Outcome::unless(breaks(result, bits) || float_operands.iter().any(|&bits| breaks(source, bits)), bits);
    }
    outcome
}

fn cast(op: CastOp, flags: Flags, source: Format, result: Format, value: u128) -> Outcome {
    let signed = sign_extend(value, source.bits);
    let wrongly_negative = flags.contains(Flags::NNEG) && signed < 0;
    match (op, source.float, result.float) {
        (CastOp::Trunc, ..) => {
            let bits = truncate(value, result.bits);
            let lost_unsigned = flags.contains(Flags::NUW) && bits != value;
            Outcome::unless(
                lost_unsigned || flags.contains(Flags::NSW) && sign_extend(bits, result.bits) != signed,
                bits,
            )
        }
        (CastOp::ZExt, ..) => Outcome::unless(wrongly_negative, value),
        (CastOp::SExt, ..) => Outcome::Bits(truncate(signed as u128, result.bits)),
        (CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Bitcast, ..) => Outcome::Bits(truncate(value, result.bits)),
        (CastOp::FpTrunc | CastOp::FpExt, Some(from), Some(to)) => Outcome::Bits(float::convert(from, to, value)),
        (CastOp::FpToUi | CastOp::FpToSi, Some(from), _) => {
            let (bits, in_range) = float::to_int(from, value, result.bits, op == CastOp::FpToSi);
            Outcome::unless(!in_range, bits)
        }
        (CastOp::UiToFp, _, Some(to)) => Outcome::unless(wrongly_negative, float::from_int(to, false, value)),
        (CastOp::SiToFp, _, Some(to)) => Outcome::Bits(float::from_int(to, signed < 0, signed.unsigned_abs())),
        _ => Outcome::Unknown,
    }
}

/// What `atomicrmw` leaves in memory that held `old`.
pub fn read_modify_write(op: RmwOp, format: Format, old: u128, value: u128) -> Outcome {
    let operation = match op {
        RmwOp::Exchange => return Outcome::Bits(value),
        RmwOp::Nand => return Outcome::Bits(truncate(!(old & value), format.bits)),
        RmwOp::IncrementWrap => return Outcome::Bits(if old >= value { 0 } else { old + 1 }),
        RmwOp::DecrementWrap => return Outcome::Bits(if old == 0 || old > value { value } else { old - 1 }),
        RmwOp::SubIfNoBorrow => return Outcome::Bits(old.checked_sub(value).unwrap_or(old)),
        RmwOp::Add => Op::Binary(BinaryOp::Add),
        RmwOp::Sub => Op::Binary(BinaryOp::Sub),
        RmwOp::And => Op::Binary(BinaryOp::And),
        RmwOp::Or => Op::Binary(BinaryOp::Or),
        RmwOp::Xor => Op::Binary(BinaryOp::Xor),
        RmwOp::FAdd => Op::Binary(BinaryOp::FAdd),
        RmwOp::FSub => Op::Binary(BinaryOp::FSub),
        RmwOp::SMax => Op::Intrinsic(Intrinsic::SMax),
        RmwOp::SMin => Op::Intrinsic(Intrinsic::SMin),
        RmwOp::UMax => Op::Intrinsic(Intrinsic::UMax),
        RmwOp::UMin => Op::Intrinsic(Intrinsic::UMin),
        RmwOp::FMax => Op::Intrinsic(Intrinsic::MaxNum),
        RmwOp::FMin => Op::Intrinsic(Intrinsic::MinNum),
        RmwOp::FMaximum => Op::Intrinsic(Intrinsic::Maximum),
        RmwOp::FMinimum => Op::Intrinsic(Intrinsic::Minimum),
        RmwOp::SubSaturate => Op::Intrinsic(Intrinsic::USubSat),
    };
    scalar(operation, Flags::empty(), format, format, &[old, value])
}

/// For an `llvm.*.with.overflow` intrinsic, the wrapped result and whether it overflowed.
pub fn with_overflow(intrinsic: Intrinsic, bits: u32, left: u128, right: u128) -> Option<(u128, bool)> {
    let (op, flag) = match intrinsic {
        Intrinsic::SAddWithOverflow => (BinaryOp::Add, Flags::NSW),
        Intrinsic::UAddWithOverflow => (BinaryOp::Add, Flags::NUW),
        Intrinsic::SSubWithOverflow => (BinaryOp::Sub, Flags::NSW),
        Intrinsic::USubWithOverflow => (BinaryOp::Sub, Flags::NUW),
        Intrinsic::SMulWithOverflow => (BinaryOp::Mul, Flags::NSW),
        Intrinsic::UMulWithOverflow => (BinaryOp::Mul, Flags::NUW),
        _ => return None,
    };
    let Outcome::Bits(wrapped) = int::binary(op, Flags::empty(), bits, left, right) else { return None };
    Some((wrapped, int::binary(op, flag, bits, left, right) == Outcome::Poison))
}

/// The element-wise operation that an `llvm.vector.reduce.*` intrinsic repeats.
pub fn reduction_step(intrinsic: Intrinsic) -> Option<Op> {
    Some(match intrinsic {
        Intrinsic::ReduceAdd => Op::Binary(BinaryOp::Add),
        Intrinsic::ReduceMul => Op::Binary(BinaryOp::Mul),
        Intrinsic::ReduceAnd => Op::Binary(BinaryOp::And),
        Intrinsic::ReduceOr => Op::Binary(BinaryOp::Or),
        Intrinsic::ReduceXor => Op::Binary(BinaryOp::Xor),
        Intrinsic::ReduceFAdd => Op::Binary(BinaryOp::FAdd),
        Intrinsic::ReduceFMul => Op::Binary(BinaryOp::FMul),
        Intrinsic::ReduceSMax => Op::Intrinsic(Intrinsic::SMax),
        Intrinsic::ReduceSMin => Op::Intrinsic(Intrinsic::SMin),
        Intrinsic::ReduceUMax => Op::Intrinsic(Intrinsic::UMax),
        Intrinsic::ReduceUMin => Op::Intrinsic(Intrinsic::UMin),
        Intrinsic::ReduceFMax => Op::Intrinsic(Intrinsic::MaxNum),
        Intrinsic::ReduceFMin => Op::Intrinsic(Intrinsic::MinNum),
        Intrinsic::ReduceFMaximum => Op::Intrinsic(Intrinsic::Maximum),
        Intrinsic::ReduceFMinimum => Op::Intrinsic(Intrinsic::Minimum),
        _ => return None,
    })
}
