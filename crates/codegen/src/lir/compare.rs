//! Comparisons.

use wavesmith_ir::{FloatPredicate, IntPredicate};
use wavesmith_isa::Detail;
use wavesmith_isa::Op::{self, *};

use super::{Builder, Float, Format, Kind, ToVal, Val, Words};

/// For 16, 32 and 64 bits, in the order of [`IntPredicate`].
#[rustfmt::skip]
const INTEGER: [[Op; 10]; 3] = [
    [v_cmp_eq_u16, v_cmp_ne_u16, v_cmp_gt_u16, v_cmp_ge_u16, v_cmp_lt_u16, v_cmp_le_u16, v_cmp_gt_i16, v_cmp_ge_i16, v_cmp_lt_i16, v_cmp_le_i16],
    [v_cmp_eq_u32, v_cmp_ne_u32, v_cmp_gt_u32, v_cmp_ge_u32, v_cmp_lt_u32, v_cmp_le_u32, v_cmp_gt_i32, v_cmp_ge_i32, v_cmp_lt_i32, v_cmp_le_i32],
    [v_cmp_eq_u64, v_cmp_ne_u64, v_cmp_gt_u64, v_cmp_ge_u64, v_cmp_lt_u64, v_cmp_le_u64, v_cmp_gt_i64, v_cmp_ge_i64, v_cmp_lt_i64, v_cmp_le_i64],
];

/// In the order of [`FloatPredicate`], without the two that are constant.
#[rustfmt::skip]
const FLOAT: [[Op; 14]; 3] = [
    [v_cmp_eq_f16, v_cmp_gt_f16, v_cmp_ge_f16, v_cmp_lt_f16, v_cmp_le_f16, v_cmp_lg_f16, v_cmp_o_f16,
     v_cmp_u_f16, v_cmp_nlg_f16, v_cmp_nle_f16, v_cmp_nlt_f16, v_cmp_nge_f16, v_cmp_ngt_f16, v_cmp_neq_f16],
    [v_cmp_eq_f32, v_cmp_gt_f32, v_cmp_ge_f32, v_cmp_lt_f32, v_cmp_le_f32, v_cmp_lg_f32, v_cmp_o_f32,
     v_cmp_u_f32, v_cmp_nlg_f32, v_cmp_nle_f32, v_cmp_nlt_f32, v_cmp_nge_f32, v_cmp_ngt_f32, v_cmp_neq_f32],
    [v_cmp_eq_f64, v_cmp_gt_f64, v_cmp_ge_f64, v_cmp_lt_f64, v_cmp_le_f64, v_cmp_lg_f64, v_cmp_o_f64,
     v_cmp_u_f64, v_cmp_nlg_f64, v_cmp_nle_f64, v_cmp_nlt_f64, v_cmp_nge_f64, v_cmp_ngt_f64, v_cmp_neq_f64],
];

pub fn is_compare(op: Op) -> bool {
    matches!(op.info().detail, Detail::Compare { .. })
}

/// The comparison that holds exactly when this one does not.
pub fn inverse_compare(op: Op) -> Option<Op> {
    if !is_compare(op) {
        return None;
    }
    let position = |row: &[Op]| row.iter().position(|&known| known == op);
    let integer = INTEGER.iter().find_map(|row| Some(row[IntPredicate::ALL[position(row)?].inverse() as usize]));
    integer.or_else(|| FLOAT.iter().find_map(|row| Some(row[row.len() - 1 - position(row)?])))
}

fn unsigned(predicate: IntPredicate) -> IntPredicate {
    if predicate.is_signed() { IntPredicate::ALL[predicate as usize - 4] } else { predicate }
}

/// The outcome of an unsigned comparison of two values in these ranges, if all of them give the same.
fn decided(predicate: IntPredicate, left: (u32, u32), right: (u32, u32)) -> Option<bool> {
    let (is_below, is_at_least) = (left.1 < right.0, left.0 >= right.1);
    match predicate {
        IntPredicate::Ult => (is_below || is_at_least).then_some(is_below),
        IntPredicate::Eq if is_below || right.1 < left.0 => Some(false),
        IntPredicate::Eq => (is_at_least && right.0 >= left.1).then_some(true),
        IntPredicate::Ugt => decided(IntPredicate::Ult, right, left),
        _ => decided(predicate.inverse(), left, right).map(|holds| !holds),
    }
}

impl Builder<'_> {
    pub fn compare(&self, predicate: IntPredicate, left: impl ToVal, right: impl ToVal) -> Val {
        let (left, right) = (left.to_val(self), right.to_val(self));
        let (first, second) = (self.constant(left), self.constant(right));
        if first.is_none() && second.is_some() {
            return self.compare(predicate.swapped(), right, left);
        }
        let bias = if predicate.is_signed() { 1 << 31 } else { 0 };
        let range = |value: Val, constant: Option<u32>| match constant {
            Some(bits) => (bits ^ bias, bits ^ bias),
            None if bias == 0 || self.is_non_negative(value) => (bias, self.max(value) ^ bias),
            None => (0, u32::MAX),
        };
        let ranges = if left == right { ((0, 0), (0, 0)) } else { (range(left, first), range(right, second)) };
        if let Some(holds) = decided(unsigned(predicate), ranges.0, ranges.1) {
            return self.boolean(holds);
        }
        // A test of a choice between two constants is a test of what chose.
        let choice = (self.func()[right].kind == Kind::Select).then(|| Words::from_slice(self.func().args(right)));
        if let (Some(_), Some(&[condition, yes, no])) = (first, choice.as_deref())
            && self.constant(yes).and(self.constant(no)).is_some()
        {
            return self.select_boolean(
                condition,
                self.compare(predicate, left, yes),
                self.compare(predicate, left, no),
            );
        }
        self.alu(INTEGER[1][predicate as usize], &[left, right])
    }

    pub fn is_nonzero(&self, value: Val) -> Val {
        self.compare(IntPredicate::Ne, value, 0)
    }

    pub fn is_negative(&self, value: Val) -> Val {
        self.compare(IntPredicate::Slt, value, 0)
    }

    /// Compares integers of `bits` bits.
    pub fn compare_integers(&self, predicate: IntPredicate, left: &[Val], right: &[Val], bits: u32) -> Val {
        let is_dirty = |value: Val| {
            self.constant(value).is_none() && self.max(value) >> (16 - u32::from(predicate.is_signed())) != 0
        };
        if bits == 16 && [left[0], right[0]].iter().any(|&value| self.varies(value) && is_dirty(value)) {
            return self.alu(INTEGER[0][predicate as usize], &[left[0], right[0]]);
        }
        let signed = predicate.is_signed();
        if let ([left], [right]) = (left, right) {
            return self.compare(predicate, self.extend(*left, bits, signed), self.extend(*right, bits, signed));
        }
        self.compare_words(predicate, &self.extend_words(left, bits, signed), &self.extend_words(right, bits, signed))
    }

    /// Compares integers that fill their dwords.
    pub fn compare_words(&self, predicate: IntPredicate, left: &[Val], right: &[Val]) -> Val {
        use IntPredicate::*;
        let (([lower @ .., top], [others @ .., other_top]), 2..) = ((left, right), left.len()) else {
            return self.compare(predicate, left[0], right[0]);
        };
        if top == other_top {
            return self.compare_words(unsigned(predicate), lower, others);
        }
        if self.is_sign_extension(left) && self.is_sign_extension(right) {
            return self.compare_words(predicate, lower, others);
        }
        if matches!(predicate, Slt | Sge | Ult | Uge) && others.iter().all(|&word| word == Val::ZERO)
            || matches!(predicate, Sgt | Sle | Ugt | Ule) && others.iter().all(|&word| word == Val::ALL_ONES)
        {
            return self.compare(predicate, *top, *other_top);
        }
        let is_equality = matches!(predicate, Eq | Ne);
        let is_constant = |words: &[Val]| words.iter().all(|&word| self.constant(word).is_some());
        let has_instruction = is_equality || left.iter().chain(right).any(|&word| self.varies(word));
        if left.len() == 2 && has_instruction && !(is_constant(left) && is_constant(right)) {
            return self.alu(INTEGER[2][predicate as usize], &[left[0], left[1], right[0], right[1]]);
        }
        let split = if left.len() == 2 { 1 } else { left.len().div_ceil(4) * 2 };
        let ((low, high), (other_low, other_high)) = (left.split_at(split), right.split_at(split));
        let by_low = self.compare_words(unsigned(predicate), low, other_low);
        let by_high = self.compare_words(predicate, high, other_high);
        match predicate {
            Eq => self.both(by_low, by_high),
            Ne => self.either(by_low, by_high),
            _ => self.select_boolean(self.compare_words(Eq, high, other_high), by_low, by_high),
        }
    }

    pub fn compare_floats(&self, predicate: FloatPredicate, left: Float, right: Float) -> Val {
        match predicate {
            FloatPredicate::False => Val::FALSE,
            FloatPredicate::True => Val::TRUE,
            _ => {
                let args: Words = left.words().iter().chain(right.words()).copied().collect();
                self.alu(FLOAT[left.format as usize][predicate as usize - 1], &args)
            }
        }
    }

    /// Whether `value` is in one of the classes of `llvm.is.fpclass`, which are also the hardware's.
    pub fn has_class(&self, value: Float, classes: impl ToVal) -> Val {
        let op = match value.format {
            Format::Half => v_cmp_class_f16,
            Format::Single => v_cmp_class_f32,
            Format::Double => v_cmp_class_f64,
        };
        let args: Words = value.words().iter().copied().chain([classes.to_val(self)]).collect();
        self.alu(op, &args)
    }
}
