//! Integer operations.

use super::Outcome;
use crate::{BinaryOp, Flags, IntPredicate, Intrinsic};

/// The low `bits` bits, from 1 to 128.
#[inline]
pub fn truncate(value: u128, bits: u32) -> u128 {
    value & (u128::MAX >> (128 - bits))
}

#[inline]
pub fn sign_extend(value: u128, bits: u32) -> i128 {
    (value << (128 - bits)) as i128 >> (128 - bits)
}

#[inline]
pub fn compare_ints(predicate: IntPredicate, bits: u32, left: u128, right: u128) -> bool {
    use IntPredicate::*;
    let bias = if predicate.is_signed() { 1 << (bits - 1) } else { 0 };
    let order = (left ^ bias).cmp(&(right ^ bias));
    match predicate {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
    }
}

#[inline]
pub(super) fn binary(op: BinaryOp, flags: Flags, bits: u32, left: u128, right: u128) -> Outcome {
    use BinaryOp::*;
    let signed = |value| sign_extend(value, bits);
    let wrapping = |wrapped: u128, unsigned: fn(u128, u128) -> Option<u128>, exact: fn(i128, i128) -> Option<i128>| {
        let result = truncate(wrapped, bits);
        let overflows = flags.contains(Flags::NUW) && unsigned(left, right) != Some(result)
            || flags.contains(Flags::NSW) && exact(signed(left), signed(right)) != Some(signed(result));
        Outcome::unless(overflows, result)
    };
    let exact = flags.contains(Flags::EXACT);
    match op {
        Add => wrapping(left.wrapping_add(right), u128::checked_add, i128::checked_add),
        Sub => wrapping(left.wrapping_sub(right), u128::checked_sub, i128::checked_sub),
        Mul => wrapping(left.wrapping_mul(right), u128::checked_mul, i128::checked_mul),
        UDiv | SDiv | URem | SRem if right == 0 => Outcome::Undefined,
        SDiv | SRem if left == 1 << (bits - 1) && signed(right) == -1 => Outcome::Undefined,
        UDiv => Outcome::unless(exact && !left.is_multiple_of(right), left / right),
        URem => Outcome::Bits(left % right),
        SDiv => {
            let quotient = truncate((signed(left) / signed(right)) as u128, bits);
            Outcome::unless(exact && signed(left) % signed(right) != 0, quotient)
        }
        SRem => Outcome::Bits(truncate((signed(left) % signed(right)) as u128, bits)),
        Shl | LShr | AShr if right >= bits.into() => Outcome::Poison,
        Shl => {
            let result = truncate(left << right, bits);
            let overflows = flags.contains(Flags::NUW) && result >> right != left
                || flags.contains(Flags::NSW) && signed(result) >> right != signed(left);
            Outcome::unless(overflows, result)
        }
        LShr | AShr => {
            let result = if op == LShr { left >> right } else { truncate((signed(left) >> right) as u128, bits) };
            Outcome::unless(exact && left >> right << right != left, result)
        }
        And => Outcome::Bits(left & right),
        Or => Outcome::unless(flags.contains(Flags::DISJOINT) && left & right != 0, left | right),
        Xor => Outcome::Bits(left ^ right),
        FAdd | FSub | FMul | FDiv | FRem => Outcome::Unknown,
    }
}

pub(super) fn intrinsic(intrinsic: Intrinsic, bits: u32, result_bits: u32, operands: &[u128]) -> Outcome {
    use Intrinsic::*;
    let signed = |value| sign_extend(value, bits);
    let all_ones = truncate(u128::MAX, bits);
    let (lowest, highest) = (signed(1 << (bits - 1)), (all_ones >> 1) as i128);
    let result = match (intrinsic, operands) {
        (Abs, &[value, 1]) if signed(value) == lowest => return Outcome::Poison,
        (Abs, &[value, _]) => signed(value).unsigned_abs(),
        (SMax, &[left, right]) => signed(left).max(signed(right)) as u128,
        (SMin, &[left, right]) => signed(left).min(signed(right)) as u128,
        (UMax, &[left, right]) => left.max(right),
        (UMin, &[left, right]) => left.min(right),
        (SCmp, &[left, right]) => signed(left).cmp(&signed(right)) as i128 as u128,
        (UCmp, &[left, right]) => left.cmp(&right) as i128 as u128,
        (BitReverse, &[value]) => value.reverse_bits() >> (128 - bits),
        (ByteSwap, &[value]) => value.swap_bytes() >> (128 - bits),
        (Ctpop, &[value]) => value.count_ones().into(),
        (Ctlz | Cttz, &[0, 1]) => return Outcome::Poison,
        (Ctlz, &[value, _]) => (value.leading_zeros() - (128 - bits)).into(),
        (Cttz, &[value, _]) => value.trailing_zeros().min(bits).into(),
        (Fshl | Fshr, &[high, low, amount]) => {
            let amount = (amount % u128::from(bits)) as u32;
            let left_amount = if intrinsic == Fshl { amount } else { bits - amount };
            high.unbounded_shl(left_amount) | low.unbounded_shr(bits - left_amount)
        }
        (SAddSat, &[left, right]) => signed(left).saturating_add(signed(right)).clamp(lowest, highest) as u128,
        (SSubSat, &[left, right]) => signed(left).saturating_sub(signed(right)).clamp(lowest, highest) as u128,
        (UAddSat, &[left, right]) => left.saturating_add(right).min(all_ones),
        (USubSat, &[left, right]) => left.saturating_sub(right),
        (SShlSat | UShlSat, &[_, amount]) if amount >= bits.into() => return Outcome::Poison,
        (SShlSat | UShlSat, &[value, amount]) => {
            let flag = if intrinsic == SShlSat { Flags::NSW } else { Flags::NUW };
            match binary(BinaryOp::Shl, flag, bits, value, amount) {
                Outcome::Bits(shifted) => shifted,
                _ if intrinsic == UShlSat => all_ones,
                _ if signed(value) < 0 => lowest as u128,
                _ => highest as u128,
            }
        }
        _ => return Outcome::Unknown,
    };
    Outcome::Bits(truncate(result, result_bits))
}
