//! Operations on one dword, folded as they are built. Each also bounds its result.
//!
//! A constant operand of a commutative operation comes first, where the short encodings want it.

use wavesmith_isa::Op;

use super::{AluMods, Builder, Kind, ToVal, Traits, Val};

/// All the bits that a value up to `max` can have.
fn smear(max: u32) -> u32 {
    u32::MAX.checked_shr(max.leading_zeros()).unwrap_or(0)
}

pub fn low_mask(bits: u32) -> u32 {
    u32::MAX.checked_shr(32 - bits.min(32)).unwrap_or(0)
}

/// The selector of `v_perm_b32` that joins the low halves of its second and first sources.
pub const PACK_LOW_HALVES: u32 = 0x0504_0100;
/// The same for their low bytes.
pub const PACK_LOW_BYTES: u32 = 0x0c0c_0400;

impl Builder<'_> {
    /// The operands of a commutative operation in their canonical order, and the constants among them.
    #[inline]
    pub(super) fn commuted(&self, left: impl ToVal, right: impl ToVal) -> (Val, Val, Option<u32>, Option<u32>) {
        let (left, right) = (left.to_val(self), right.to_val(self));
        let func = self.func();
        let (first, second) = (func.constant(left), func.constant(right));
        if first.is_none() && (second.is_some() || right < left) {
            (right, left, second, first)
        } else {
            (left, right, first, second)
        }
    }

    #[inline]
    fn simple(&self, op: Op, args: &[Val], traits: Traits, max: u32) -> Val {
        if max == 0 {
            return Val::ZERO;
        }
        self.bounded(self.pure(Kind::Alu(op, AluMods::NONE), args, 1, traits), max)
    }

    pub fn add(&self, left: impl ToVal, right: impl ToVal) -> Val {
        self.add_with(left, right, Traits::empty())
    }

    /// `promises` says in which senses the sum does not wrap.
    pub fn add_with(&self, left: impl ToVal, right: impl ToVal, promises: Traits) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        match (first, second) {
            (Some(first), Some(second)) => return self.int(first.wrapping_add(second)),
            (Some(0), _) => return right,
            (Some(first), _) => {
                if let Some((inner, second)) = self.match_with_constant(right, Op::v_add_nc_u32) {
                    let mut kept = promises & self.func()[right].traits;
                    if (first as i32).checked_add(second as i32).is_none() {
                        kept -= Traits::NO_SIGNED_WRAP;
                    }
                    return self.add_with(inner, first.wrapping_add(second), kept);
                }
                if let Some((inner, second)) = self.match_with_constant(right, Op::v_sub_nc_u32) {
                    return self.sub(first.wrapping_add(second), inner);
                }
            }
            _ => {
                let negated = |val: Val| self.match_alu(val, Op::v_sub_nc_u32).filter(|&[zero, _]| zero == Val::ZERO);
                if let Some((minuend, [_, subtrahend])) =
                    [(left, right), (right, left)].into_iter().find_map(|(one, other)| Some((one, negated(other)?)))
                {
                    return self.sub(minuend, subtrahend);
                }
            }
        }
        self.simple(Op::v_add_nc_u32, &[left, right], promises, self.max(left).saturating_add(self.max(right)))
    }

    pub fn sub(&self, left: impl ToVal, right: impl ToVal) -> Val {
        self.sub_with(left, right, Traits::empty())
    }

    pub fn sub_with(&self, left: impl ToVal, right: impl ToVal, promises: Traits) -> Val {
        let (left, right) = (left.to_val(self), right.to_val(self));
        match (self.constant(left), self.constant(right)) {
            _ if left == right => Val::ZERO,
            (_, Some(bits)) => {
                let kept = if bits == 1 << 31 { Traits::empty() } else { promises & Traits::NO_SIGNED_WRAP };
                self.add_with(left, bits.wrapping_neg(), kept)
            }
            (first, _) => {
                let max = first.filter(|&first| first >= self.max(right)).unwrap_or(u32::MAX);
                self.simple(Op::v_sub_nc_u32, &[left, right], promises, max)
            }
        }
    }

    pub fn mul(&self, left: impl ToVal, right: impl ToVal) -> Val {
        self.mul_with(left, right, Traits::empty())
    }

    pub fn mul_with(&self, left: impl ToVal, right: impl ToVal, promises: Traits) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        match (first, second) {
            (Some(first), Some(second)) => self.int(first.wrapping_mul(second)),
            (Some(u32::MAX), _) => self.sub(0, right),
            (Some(1), _) => right,
            _ if let Some(product) = self.mul_by_flag(left, right).or_else(|| self.mul_by_flag(right, left)) => product,
            (Some(first @ ..0x8000_0000), _) if first.is_power_of_two() => {
                self.shl_with(right, first.ilog2(), promises)
            }
            _ => {
                self.simple(Op::v_mul_lo_u32, &[left, right], promises, self.max(left).saturating_mul(self.max(right)))
            }
        }
    }

    /// A product with a choice between one and zero is a choice itself.
    fn mul_by_flag(&self, flag: Val, other: Val) -> Option<Val> {
        let func = self.func();
        let (Kind::Select, &[condition, yes @ (Val::ZERO | Val::ONE), no @ (Val::ZERO | Val::ONE)]) =
            (func[flag].kind, func.args(flag))
        else {
            return None;
        };
        drop(func);
        let [yes, no] = [yes, no].map(|bit| if bit == Val::ONE { other } else { Val::ZERO });
        Some(self.select(condition, yes, no))
    }

    pub fn mul_high(&self, left: impl ToVal, right: impl ToVal, signed: bool) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        let is_signed = signed && (self.max(left) | self.max(right)) >> 31 != 0;
        let widen = |bits: u32| if is_signed { i64::from(bits as i32) } else { i64::from(bits) };
        match (first, second) {
            (Some(first), Some(second)) => self.int((widen(first).wrapping_mul(widen(second)) >> 32) as u32),
            (Some(0), _) => Val::ZERO,
            _ if is_signed => self.simple(Op::v_mul_hi_i32, &[left, right], Traits::empty(), u32::MAX),
            (Some(first @ 2..), _) if first.is_power_of_two() => self.lshr(right, 32 - first.ilog2()),
            _ => {
                let max = (u64::from(self.max(left)) * u64::from(self.max(right))) >> 32;
                self.simple(Op::v_mul_hi_u32, &[left, right], Traits::empty(), max as u32)
            }
        }
    }

    pub fn and(&self, left: impl ToVal, right: impl ToVal) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        let possible = smear(self.max(right));
        match (first, second) {
            (Some(first), Some(second)) => self.int(first & second),
            _ if left == right => left,
            (Some(mask), _) if possible & !mask == 0 => right,
            (Some(mask), _) if mask & possible == 0 => Val::ZERO,
            (Some(mask), _) => match self.match_with_constant(right, Op::v_and_b32) {
                Some((inner, other)) => self.and(inner, mask & other),
                None => {
                    self.simple(Op::v_and_b32, &[left, right], Traits::empty(), (mask & possible).min(self.max(right)))
                }
            },
            _ => self.simple(Op::v_and_b32, &[left, right], Traits::empty(), self.max(left).min(self.max(right))),
        }
    }

    pub fn or(&self, left: impl ToVal, right: impl ToVal) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        match (first, second) {
            (Some(first), Some(second)) => self.int(first | second),
            (Some(0), _) => right,
            (Some(u32::MAX), _) => left,
            _ if left == right => left,
            _ => self.simple(Op::v_or_b32, &[left, right], Traits::empty(), self.bitwise_max(left, right)),
        }
    }

    fn bitwise_max(&self, left: Val, right: Val) -> u32 {
        let (left, right) = (self.max(left), self.max(right));
        smear(left | right).min(left.saturating_add(right))
    }

    pub fn xor(&self, left: impl ToVal, right: impl ToVal) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        match (first, second, self.match_with_constant(right, Op::v_xor_b32)) {
            (Some(first), Some(second), _) => self.int(first ^ second),
            (Some(0), ..) => right,
            (Some(first), _, Some((inner, second))) => self.xor(inner, first ^ second),
            _ if left == right => Val::ZERO,
            _ => self.simple(Op::v_xor_b32, &[left, right], Traits::empty(), self.bitwise_max(left, right)),
        }
    }

    /// Shifts use the low five bits of their amount, so a mask that keeps those does nothing.
    fn shift_amount(&self, amount: impl ToVal) -> (Val, Option<u32>) {
        let amount = amount.to_val(self);
        match (self.constant(amount), self.match_with_constant(amount, Op::v_and_b32)) {
            (Some(bits), _) => (self.int(bits % 32), Some(bits % 32)),
            (_, Some((inner, mask))) if mask % 32 == 31 => (inner, None),
            _ => (amount, None),
        }
    }

    pub fn shl(&self, value: impl ToVal, amount: impl ToVal) -> Val {
        self.shl_with(value, amount, Traits::empty())
    }

    pub fn shl_with(&self, value: impl ToVal, amount: impl ToVal, promises: Traits) -> Val {
        let (value, (amount, count)) = (value.to_val(self), self.shift_amount(amount));
        match (self.constant(value), count, self.match_with_constant(value, Op::v_lshlrev_b32)) {
            (_, Some(0), _) => value,
            (Some(bits), Some(count), _) => self.int(bits << count),
            (_, Some(count), Some((_, earlier))) if count + earlier >= 32 => Val::ZERO,
            (_, Some(count), Some((inner, earlier))) => {
                let kept = promises & self.func()[value].traits;
                self.shl_with(inner, count + earlier, kept)
            }
            _ => {
                let max = u64::from(self.max(value)) << self.max(amount).min(31);
                self.simple(Op::v_lshlrev_b32, &[amount, value], promises, u32::try_from(max).unwrap_or(u32::MAX))
            }
        }
    }

    pub fn lshr(&self, value: impl ToVal, amount: impl ToVal) -> Val {
        let (value, (amount, count)) = (value.to_val(self), self.shift_amount(amount));
        match (self.constant(value), count, self.match_with_constant(value, Op::v_lshrrev_b32)) {
            (_, Some(0), _) => value,
            (Some(bits), Some(count), _) => self.int(bits >> count),
            (_, Some(31), _) if let Some((inner, _)) = self.match_with_constant(value, Op::v_ashrrev_i32) => {
                self.lshr(inner, 31)
            }
            (_, Some(count), Some((_, earlier))) if count + earlier >= 32 => Val::ZERO,
            (_, Some(count), Some((inner, earlier))) => self.lshr(inner, count + earlier),
            _ => {
                self.simple(Op::v_lshrrev_b32, &[amount, value], Traits::empty(), self.max(value) >> count.unwrap_or(0))
            }
        }
    }

    pub fn ashr(&self, value: impl ToVal, amount: impl ToVal) -> Val {
        let (value, (amount, count)) = (value.to_val(self), self.shift_amount(amount));
        match (self.constant(value), count, self.match_with_constant(value, Op::v_ashrrev_i32)) {
            (_, Some(0), _) => value,
            (Some(bits), Some(count), _) => self.int((bits as i32 >> count) as u32),
            _ if self.is_non_negative(value) => self.lshr(value, amount),
            (_, Some(count), Some((inner, earlier))) => self.ashr(inner, (count + earlier).min(31)),
            _ => self.simple(Op::v_ashrrev_i32, &[amount, value], Traits::empty(), u32::MAX),
        }
    }

    pub fn is_non_negative(&self, value: Val) -> bool {
        self.max(value) >> 31 == 0
    }

    /// The low 32 bits of `high:low` shifted right.
    pub fn funnel_right(&self, high: Val, low: Val, amount: impl ToVal) -> Val {
        match self.shift_amount(amount) {
            (_, Some(0)) => low,
            (amount, _) if high == Val::ZERO => self.lshr(low, amount),
            (_, Some(count)) if !self.varies(high) && !self.varies(low) || low == Val::ZERO => {
                self.or(self.shl(high, 32 - count), self.lshr(low, count))
            }
            (amount, _) => self.alu(Op::v_alignbit_b32, &[high, low, amount]),
        }
    }

    /// Replaces the junk above the low `bits` by zeros.
    pub fn zero_extend(&self, value: Val, bits: u32) -> Val {
        if bits >= 32 { value } else { self.and(value, low_mask(bits)) }
    }

    /// Replaces the junk above the low `bits` by copies of the sign.
    pub fn sign_extend(&self, value: Val, bits: u32) -> Val {
        if bits >= 32 || self.max(value) >> (bits - 1) == 0 {
            return value;
        }
        if let Some(constant) = self.constant(value) {
            return self.int(((constant << (32 - bits)) as i32 >> (32 - bits)) as u32);
        }
        let field = self.match_alu(value, Op::v_bfe_i32).and_then(|[_, _, width]| self.constant(width));
        let shift = self.match_with_constant(value, Op::v_ashrrev_i32).map(|(_, count)| 32 - count);
        if field.or(shift).is_some_and(|width| width <= bits) {
            return value;
        }
        match self.match_with_constant(value, Op::v_lshrrev_b32) {
            Some((inner, count)) if count + bits == 32 => self.ashr(inner, count),
            Some((inner, count)) if count + bits < 32 => {
                self.alu(Op::v_bfe_i32, &[inner, self.int(count), self.int(bits)])
            }
            _ => self.alu(Op::v_bfe_i32, &[value, Val::ZERO, self.int(bits)]),
        }
    }

    pub fn extend(&self, value: Val, bits: u32, signed: bool) -> Val {
        if signed { self.sign_extend(value, bits) } else { self.zero_extend(value, bits) }
    }

    pub fn min_max(&self, left: impl ToVal, right: impl ToVal, signed: bool, is_max: bool) -> Val {
        let (left, right, first, second) = self.commuted(left, right);
        let (low, high) = (self.max(left).min(self.max(right)), self.max(left).max(self.max(right)));
        let signed = signed && high >> 31 != 0;
        if let (Some(first), Some(second)) = (first, second) {
            let is_less = if signed { (first as i32) < second as i32 } else { first < second };
            return if is_less == is_max { right } else { left };
        }
        let (op, max) = match (signed, is_max) {
            (false, false) if first.is_some_and(|first| first >= self.max(right)) => return right,
            (false, false) => (Op::v_min_u32, low),
            (false, true) => (Op::v_max_u32, high),
            (true, false) => (Op::v_min_i32, u32::MAX),
            (true, true) => (Op::v_max_i32, if low >> 31 == 0 { i32::MAX as u32 } else { u32::MAX }),
        };
        self.simple(op, &[left, right], Traits::empty(), max)
    }

    pub fn unsigned_min(&self, left: impl ToVal, right: impl ToVal) -> Val {
        self.min_max(left, right, false, false)
    }

    /// The bits of `ones` where `mask` is set, and of `zeros` elsewhere.
    pub fn merge_bits(&self, mask: u32, ones: Val, zeros: Val) -> Val {
        let is_variable = |value| self.constant(value).is_none();
        if (self.varies(ones) || self.varies(zeros)) && is_variable(ones) && is_variable(zeros) {
            return self.alu(Op::v_bfi_b32, &[self.int(mask), ones, zeros]);
        }
        self.or(self.and(ones, mask), self.and(zeros, !mask))
    }

    /// Joins the low halves of two dwords.
    pub fn pack_halves(&self, low: Val, high: Val) -> Val {
        let upper = self.match_with_constant(high, Op::v_lshrrev_b32);
        match (self.constant(low), self.constant(high)) {
            _ if high == Val::UNDEF || upper == Some((low, 16)) => low,
            _ if low == Val::UNDEF => self.shl(high, 16),
            (Some(0), _) | (_, Some(0)) | (Some(_), Some(_)) => self.or(self.zero_extend(low, 16), self.shl(high, 16)),
            _ => self.alu(Op::v_perm_b32, &[high, low, self.int(PACK_LOW_HALVES)]),
        }
    }

    /// Joins the low bytes of up to four dwords.
    pub fn pack_bytes(&self, bytes: &[Val]) -> Val {
        let is_from = |index: usize| {
            bytes[index] == Val::UNDEF
                || self.match_with_constant(bytes[index], Op::v_lshrrev_b32) == Some((bytes[0], 8 * index as u32))
        };
        if (1..bytes.len()).all(is_from) {
            return bytes[0];
        }
        let pair = |pair: &[Val]| match *pair {
            [low, high] if high != Val::UNDEF => {
                if self.varies(low) && self.constant(high).is_none() && self.max(low) > 0xff {
                    self.alu(Op::v_perm_b32, &[high, low, self.int(PACK_LOW_BYTES)])
                } else {
                    self.or(self.zero_extend(low, 8), self.shl(high, 8))
                }
            }
            _ => pair[0],
        };
        let (low, high) = bytes.split_at(2);
        self.pack_halves(pair(low), if high.is_empty() { Val::UNDEF } else { pair(high) })
    }

    pub fn select(&self, condition: Val, yes: impl ToVal, no: impl ToVal) -> Val {
        let (yes, no) = (yes.to_val(self), no.to_val(self));
        match (self.constant(condition), self.negated(condition)) {
            (Some(0), _) => no,
            (Some(_), _) => yes,
            _ if yes == no || condition == Val::UNDEF => yes,
            _ if no == Val::UNDEF && !self.has(yes, Traits::ASSUMED) => yes,
            (_, Some(opposite)) => self.select(opposite, no, yes),
            // A choice of high halves lets its user take the half where it is.
            _ if let Some([yes, no]) = self.as_high_halves(yes, no) => self.lshr(self.select(condition, yes, no), 16),
            _ if yes == Val::ONE && self.match_alu(condition, Op::v_cmp_eq_u32) == Some([Val::ZERO, no]) => {
                self.min_max(yes, no, false, true)
            }
            _ if let Some((signed, is_max)) = self.chooses_extreme(condition, yes, no) => {
                self.min_max(yes, no, signed, is_max)
            }
            _ => {
                let val = self.pure(Kind::Select, &[condition, yes, no], 1, Traits::empty());
                self.bounded(val, self.max(yes).max(self.max(no)))
            }
        }
    }

    fn as_high_halves(&self, yes: Val, no: Val) -> Option<[Val; 2]> {
        let shifted = |val: Val| {
            self.match_with_constant(val, Op::v_lshrrev_b32).filter(|&(_, count)| count == 16).map(|(inner, _)| inner)
        };
        let constant = |val: Val| {
            self.constant(val)
                .filter(|&bits| bits > Val::LAST_SMALL && bits >> 16 == 0)
                .map(|bits| self.int(bits << 16))
        };
        shifted(yes)
            .and_then(|yes| Some([yes, constant(no)?]))
            .or_else(|| shifted(no).and_then(|no| Some([constant(yes)?, no])))
    }

    /// If `condition` compares the two that it chooses between: whether it does so by sign, and picks the greater.
    fn chooses_extreme(&self, condition: Val, yes: Val, no: Val) -> Option<(bool, bool)> {
        let func = self.func();
        let (Kind::Alu(op, AluMods::NONE), &[left, right]) = (func[condition].kind, func.args(condition)) else {
            return None;
        };
        let (signed, left_is_greater) = match op {
            _ if (left, right) != (yes, no) && (left, right) != (no, yes) => return None,
            Op::v_cmp_gt_i32 | Op::v_cmp_ge_i32 => (true, true),
            Op::v_cmp_lt_i32 | Op::v_cmp_le_i32 => (true, false),
            Op::v_cmp_gt_u32 | Op::v_cmp_ge_u32 => (false, true),
            Op::v_cmp_lt_u32 | Op::v_cmp_le_u32 => (false, false),
            _ => return None,
        };
        Some((signed, left_is_greater == (left == yes)))
    }

    /// A value that all its uses agree on and that keeps to its bound, even if a promise behind `value` was broken.
    pub fn freeze(&self, value: Val) -> Val {
        self.keep_whole(value);
        match self.max(value) {
            _ if value == Val::UNDEF => Val::ZERO,
            // Even with no bound to keep, this hides the bounds of its parts.
            max if self.has(value, Traits::ASSUMED) && !self.has(value, Traits::BOOL) => {
                self.simple(Op::v_min_u32, &[self.int(max), value], Traits::empty(), max)
            }
            _ => value,
        }
    }

    pub fn is_input(&self, val: Val) -> bool {
        matches!(self.func()[val].kind, Kind::Input(_))
    }

    /// A descriptor as a tuple of its own, unless it is one already or needs a waterfall loop.
    pub fn hold(&self, dwords: &[Val]) -> super::Words {
        let is_whole = dwords.iter().copied().eq(dwords[0].parts(dwords.len())) && self.constant(dwords[0]).is_none();
        if is_whole
            || dwords.iter().any(|&dword| {
                self.varies(dword)
                    || matches!(self.func()[dword].kind, Kind::Input(_) | Kind::Undef)
                        && self.constant(dwords[dwords.len() - 1]).is_none()
            })
        {
            return dwords.into();
        }
        self.pure(Kind::Hold, dwords, dwords.len(), Traits::empty()).parts(dwords.len()).collect()
    }

    pub fn scalarize(&self, value: Val) -> Val {
        if self.varies(value) || self.constant(value).is_some() {
            return value;
        }
        self.bounded(self.pure(Kind::Scalarize, &[value], 1, Traits::empty()), self.max(value))
    }
}
