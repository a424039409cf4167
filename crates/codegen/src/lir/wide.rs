//! Integers of any width, as lists of dwords. Where a function takes no `bits`, junk in the top dword stays junk.

use smallvec::smallvec;
use wavesmith_ir::IntPredicate;
use wavesmith_isa::Op;

use super::{Builder, Kind, Traits, Val, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Left,
    Right,
    ArithmeticRight,
}

/// How many bits of the top dword belong to an integer of `bits` bits.
fn top_bits(bits: u32) -> u32 {
    (bits - 1) % 32 + 1
}

impl Builder<'_> {
    pub fn words(&self, value: u128, count: usize) -> Words {
        (0..count).map(|index| self.int(value.checked_shr(32 * index as u32).unwrap_or(0) as u32)).collect()
    }

    /// An integer of `count` dwords with the low `ones` bits set.
    pub fn low_ones(&self, ones: u32, count: usize) -> Words {
        (0..count as u32).map(|index| self.int(super::fold::low_mask(ones.saturating_sub(32 * index)))).collect()
    }

    pub fn constant_words(&self, words: &[Val]) -> Option<u128> {
        let (low, high) = words.split_at(words.len().min(4));
        let value = low.iter().rev().try_fold(0, |sum: u128, &word| Some(sum << 32 | u128::from(self.constant(word)?)));
        value.filter(|_| high.iter().all(|&word| word == Val::ZERO))
    }

    /// Cleans the junk out of the top dword.
    pub fn extend_words(&self, value: &[Val], bits: u32, signed: bool) -> Words {
        let mut words = Words::from_slice(value);
        let top = words.len() - 1;
        words[top] = self.extend(words[top], top_bits(bits), signed);
        words
    }

    /// Truncates or extends an integer of `bits` bits to `count` whole dwords.
    pub fn resize(&self, value: &[Val], bits: u32, count: usize, signed: bool) -> Words {
        if count < value.len() {
            return Words::from_slice(&value[..count]);
        }
        let mut words = self.extend_words(value, bits, signed);
        if count > words.len() {
            words.resize(count, if signed { self.ashr(words[words.len() - 1], 31) } else { Val::ZERO });
        }
        words
    }

    /// Whether the top dword only repeats the sign of the one below.
    pub fn is_sign_extension(&self, words: &[Val]) -> bool {
        let [.., low, high] = *words else { return false };
        match (self.constant(low), self.constant(high)) {
            (_, Some(0)) => self.is_non_negative(low),
            (Some(low), Some(u32::MAX)) => low >> 31 == 1,
            _ => self.match_with_constant(high, Op::v_ashrrev_i32) == Some((low, 31)),
        }
    }

    /// All ones in a dword where an integer of `bits` bits is negative.
    pub fn sign_of(&self, value: &[Val], bits: u32) -> Val {
        self.ashr(self.sign_extend(value[value.len() - 1], top_bits(bits)), 31)
    }

    pub fn zip_words(&self, left: &[Val], right: &[Val], op: impl Fn(&Self, Val, Val) -> Val) -> Words {
        left.iter().zip(right).map(|(&left, &right)| op(self, left, right)).collect()
    }

    pub fn select_words(&self, condition: Val, yes: &[Val], no: &[Val]) -> Words {
        self.zip_words(yes, no, |this, yes, no| this.select(condition, yes, no))
    }

    /// The two operands of a 64-bit sum.
    pub fn match_add64(&self, value: [Val; 2]) -> Option<([Val; 2], [Val; 2])> {
        let func = self.func();
        let (Kind::Add64, &[a, b, c, d]) = (func[value[0]].kind, func.args(value[0])) else { return None };
        (value[1] == value[0].part(1)).then_some(([a, b], [c, d]))
    }

    /// A constant operand comes second.
    pub fn add64(&self, left: [Val; 2], right: [Val; 2]) -> [Val; 2] {
        let constant = |value: u128| [self.int(value as u32), self.int((value >> 32) as u32)];
        match (self.constant_words(&left), self.constant_words(&right)) {
            (Some(first), Some(second)) => return constant(first + second),
            (Some(_), None) => return self.add64(right, left),
            (_, Some(0)) => return left,
            (_, Some(second)) => {
                if let Some((inner, addend)) = self.match_add64(left)
                    && let Some(first) = self.constant_words(&addend)
                {
                    return self.add64(inner, constant(first + second));
                }
            }
            _ => {}
        }
        if self.max(left[0]).checked_add(self.max(right[0])).is_some() {
            return [self.add(left[0], right[0]), self.add(left[1], right[1])];
        }
        let sum = self.pure(Kind::Add64, &[left[0], left[1], right[0], right[1]], 2, Traits::empty());
        [sum, self.bounded(sum.part(1), self.max(left[1]).saturating_add(self.max(right[1])).saturating_add(1))]
    }

    pub fn add_words(&self, left: &[Val], right: &[Val]) -> Words {
        match (left, right) {
            (&[left], &[right]) => smallvec![self.add(left, right)],
            (&[a, Val::ZERO], &[c, Val::ALL_ONES]) if self.is_non_negative(a) && self.is_sign_extension(right) => {
                self.resize(&[self.add(a, c)], 32, 2, true)
            }
            (&[a, b], &[c, d]) => Words::from_slice(&self.add64([a, b], [c, d])),
            _ if right.iter().all(|&word| word == Val::ZERO) => left.into(),
            _ if left[0] == Val::ZERO || right[0] == Val::ZERO => {
                std::iter::once(self.add(left[0], right[0])).chain(self.add_words(&left[1..], &right[1..])).collect()
            }
            _ => self.carry_chain([Op::v_add_co_u32, Op::v_add_co_ci_u32], left, right),
        }
    }

    pub fn sub_words(&self, left: &[Val], right: &[Val]) -> Words {
        match (left, right, self.constant_words(right)) {
            (&[left], &[right], _) => smallvec![self.sub(left, right)],
            (.., Some(constant)) if left.len() <= 4 => {
                self.add_words(left, &self.words(constant.wrapping_neg(), left.len()))
            }
            (&[a, b], &[c, d], _) => self.pure(Kind::Sub64, &[a, b, c, d], 2, Traits::empty()).parts(2).collect(),
            _ => self.carry_chain([Op::v_sub_co_u32, Op::v_sub_co_ci_u32], left, right),
        }
    }

    fn carry_chain(&self, [first, next]: [Op; 2], left: &[Val], right: &[Val]) -> Words {
        let mut words: Words = smallvec![self.alu(first, &[left[0], right[0]])];
        for (index, (&left, &right)) in left.iter().zip(right).enumerate().skip(1) {
            words.push(self.alu(next, &[left, right, words[index - 1].part(1)]));
        }
        words
    }

    /// Negates `value` where `sign` is all ones, and leaves it where that is zero.
    pub fn negate_if(&self, value: &[Val], sign: Val) -> Words {
        let signs: Words = smallvec![sign; value.len()];
        self.sub_words(&self.zip_words(value, &signs, Self::xor), &signs)
    }

    /// `left * right + addend`, where the factors are dwords.
    pub fn multiply_add(&self, left: Val, right: Val, addend: [Val; 2], signed: bool) -> [Val; 2] {
        let is_cheap = |factor| self.constant(factor).is_some_and(|bits| bits & bits.wrapping_sub(1) == 0);
        let fits = self.max(left).checked_mul(self.max(right)).is_some();
        if (self.varies(left) || self.varies(right)) && !fits && !is_cheap(left) && !is_cheap(right) {
            let op = if signed { Op::v_mad_i64_i32 } else { Op::v_mad_u64_u32 };
            let result = self.alu(op, &[left, right, addend[0], addend[1]]);
            return [result, result.part(1)];
        }
        self.add64([self.mul(left, right), self.mul_high(left, right, signed)], addend)
    }

    /// The low `count` dwords of the unsigned product.
    pub fn mul_words(&self, left: &[Val], right: &[Val], count: usize) -> Words {
        if let Some(factor) =
            self.constant_words(right).filter(|factor| factor.is_power_of_two() && count == left.len())
        {
            return self.shift_by(Shift::Left, left, factor.ilog2());
        }
        if count == 2 && left.len() == 2 && self.is_sign_extension(left) && self.is_sign_extension(right) {
            return Words::from_slice(&self.multiply_add(left[0], right[0], [Val::ZERO; 2], true));
        }
        let mut product: Words = smallvec![Val::ZERO; count];
        for (row, &factor) in left.iter().enumerate().take(count) {
            let mut carry = Val::ZERO;
            for place in row..count.min(row + right.len() + 1) {
                let other = right.get(place - row).copied().unwrap_or(Val::ZERO);
                if place + 1 == count {
                    product[place] = self.add(self.add(self.mul(factor, other), carry), product[place]);
                } else {
                    let earlier = self.add64([product[place], Val::ZERO], [carry, Val::ZERO]);
                    [product[place], carry] = self.multiply_add(factor, other, earlier, false);
                }
            }
        }
        product
    }

    fn shift_dword(&self, shift: Shift, value: Val, amount: Val) -> Val {
        match shift {
            Shift::Left => self.shl(value, amount),
            Shift::Right => self.lshr(value, amount),
            Shift::ArithmeticRight => self.ashr(value, amount),
        }
    }

    fn shift64(&self, shift: Shift, value: &[Val], amount: Val) -> Words {
        let op = [Op::v_lshlrev_b64, Op::v_lshrrev_b64, Op::v_ashrrev_i64][shift as usize];
        self.alu(op, &[amount, value[0], value[1]]).parts(2).collect()
    }

    /// Shifts an integer that fills its dwords by a constant.
    pub fn shift_by(&self, shift: Shift, value: &[Val], count: u32) -> Words {
        let (skipped, rest, top) = (count as usize / 32, count % 32, value.len() - 1);
        let is_constant = |word: Val| self.constant(word).is_some();
        if let (&[low, high], 0, 1..) = (value, skipped, rest)
            && !is_constant(low)
            && !is_constant(high)
        {
            if shift == Shift::Left && self.is_sign_extension(value) {
                return smallvec![self.shl(low, rest), self.ashr(low, 32 - rest)];
            }
            if shift == Shift::Left || !self.varies(low) && !self.varies(high) {
                return self.shift64(shift, value, self.int(rest));
            }
        }
        let fill = if shift == Shift::ArithmeticRight { self.ashr(value[top], 31) } else { Val::ZERO };
        let word = |index: Option<usize>| index.and_then(|index| value.get(index)).copied().unwrap_or(fill);
        let result = |index: usize| match shift {
            Shift::Left if rest == 0 => word(index.checked_sub(skipped)),
            Shift::Left => {
                self.funnel_right(word(index.checked_sub(skipped)), word(index.checked_sub(skipped + 1)), 32 - rest)
            }
            _ if index + skipped == top => self.shift_dword(shift, value[top], self.int(rest)),
            _ if index + skipped > top => fill,
            _ => self.funnel_right(word(Some(index + skipped + 1)), word(Some(index + skipped)), rest),
        };
        (0..=top).map(result).collect()
    }

    /// Shifts an integer of `bits` bits by an amount that is less than that.
    pub fn shift_words(&self, shift: Shift, value: &[Val], amount: Val, bits: u32) -> Words {
        let extended = if shift == Shift::Left {
            value.into()
        } else {
            self.extend_words(value, bits, shift == Shift::ArithmeticRight)
        };
        let mut value: Words = match (&extended[..], self.constant(amount)) {
            (&[word], _) => return smallvec![self.shift_dword(shift, word, amount)],
            (_, Some(count)) => return self.shift_by(shift, &extended, count),
            ([_, _], _) => return self.shift64(shift, &extended, amount),
            _ => extended,
        };
        // First by whole dwords, one bit of the amount at a time, then by the rest.
        for step in (5..32).map(|bit| 1 << bit).take_while(|&step| step < bits) {
            value =
                self.select_words(self.is_nonzero(self.and(amount, step)), &self.shift_by(shift, &value, step), &value);
        }
        let top = value.len() - 1;
        let result = |index: usize| match shift {
            Shift::Left if index == 0 => self.shl(value[0], amount),
            Shift::Left => self.shift64(shift, &value[index - 1..], self.and(amount, 31))[1],
            _ if index == top => self.shift_dword(shift, value[top], amount),
            _ => self.funnel_right(value[index + 1], value[index], amount),
        };
        (0..=top).map(result).collect()
    }

    fn count_with(&self, op: Op, word: Val, constant: impl Fn(u32) -> u32) -> Val {
        match self.constant(word) {
            Some(0) => Val::ALL_ONES,
            Some(bits) => self.int(constant(bits)),
            None => self.alu(op, &[word]),
        }
    }

    /// The zeros before the first one among `words`, or `limit` if there is none and that matters.
    fn count_zeros(&self, words: impl Iterator<Item = Val>, count: impl Fn(Val) -> Val, limit: Option<u32>) -> Val {
        // The instructions give all ones for zero, which an `or` keeps and a minimum ignores.
        let counts = (0..).step_by(32).zip(words).map(|(before, word): (u32, _)| self.or(count(word), before));
        counts
            .chain(limit.map(|limit| self.int(limit)))
            .reduce(|least, next| self.unsigned_min(least, next))
            .unwrap_or(Val::ZERO)
    }

    pub fn leading_zeros(&self, value: &[Val], bits: u32, zero_is_poison: bool) -> Val {
        let (value, whole) = (self.extend_words(value, bits, false), bits.next_multiple_of(32));
        let count = |word| self.count_with(Op::v_clz_i32_u32, word, u32::leading_zeros);
        self.sub(self.count_zeros(value.into_iter().rev(), count, (!zero_is_poison).then_some(whole)), whole - bits)
    }

    pub fn trailing_zeros(&self, value: &[Val], bits: u32, zero_is_poison: bool) -> Val {
        let count = |word| self.count_with(Op::v_ctz_i32_b32, word, u32::trailing_zeros);
        self.count_zeros(value.iter().copied(), count, (!zero_is_poison).then_some(bits))
    }

    pub fn count_ones(&self, value: &[Val], bits: u32) -> Val {
        self.extend_words(value, bits, false).into_iter().fold(Val::ZERO, |sum, word| match self.constant(word) {
            Some(constant) => self.add(sum, constant.count_ones()),
            None if self.varies(word) => self.bounded(self.alu(Op::v_bcnt_u32_b32, &[word, sum]), self.max(sum) + 32),
            None => self.add(sum, self.bounded(self.alu(Op::v_bcnt_u32_b32, &[word, Val::ZERO]), 32)),
        })
    }

    /// Reverses an integer of `bits` bits, given how to reverse a dword.
    pub fn reverse_words(&self, value: &[Val], bits: u32, reverse: impl Fn(Val) -> Val) -> Words {
        let reversed: Words = value.iter().rev().map(|&word| reverse(word)).collect();
        self.shift_by(Shift::Right, &reversed, bits.next_multiple_of(32) - bits)
    }

    pub fn min_max_words(&self, left: &[Val], right: &[Val], bits: u32, signed: bool, is_max: bool) -> Words {
        if let (&[left], &[right]) = (left, right) {
            return smallvec![self.min_max(
                self.extend(left, bits, signed),
                self.extend(right, bits, signed),
                signed,
                is_max
            )];
        }
        let less = if signed { IntPredicate::Slt } else { IntPredicate::Ult };
        self.select_words(
            self.compare_integers(if is_max { less.swapped() } else { less }, left, right, bits),
            left,
            right,
        )
    }

    /// The `width` bits of `value` from bit `start` on, with junk above them.
    pub fn extract_bits(&self, value: &[Val], start: u32, width: u32) -> Words {
        let (first, rest, last) = (start as usize / 32, start % 32, (start + width - 1) as usize / 32);
        let word = |index: usize| if index <= last { value[index] } else { Val::ZERO };
        let dwords = first..first + width.div_ceil(32) as usize;
        dwords
            .map(|index| {
                if word(index) == Val::UNDEF && index == last {
                    Val::UNDEF
                } else {
                    self.funnel_right(word(index + 1), word(index), rest)
                }
            })
            .collect()
    }

    /// Sets bits from `start` on, which are zero so far, to an integer of `width` bits.
    pub fn deposit_bits(&self, into: &mut [Val], start: u32, value: &[Val], width: u32) {
        let spanned = (start % 32 + width).div_ceil(32) as usize;
        let shifted = self.shift_by(Shift::Left, &self.resize(value, width, spanned, false), start % 32);
        for (word, part) in into[start as usize / 32..].iter_mut().zip(shifted) {
            *word = self.or(*word, part);
        }
    }
}
