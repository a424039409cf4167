//! A set of the registers of one bank, by index.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegSet([u64; 4]);

impl RegSet {
    pub const CAPACITY: u16 = 256;
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn below(end: u16) -> Self {
        Self(std::array::from_fn(|word| match u32::from(end).saturating_sub(64 * word as u32) {
            64.. => u64::MAX,
            bits => (1 << bits) - 1,
        }))
    }

    /// The upper eight of each sixteen.
    pub const UPPER_EIGHTS: Self = Self([0xff00_ff00_ff00_ff00; 4]);

    pub fn with_parity(parity: u16) -> Self {
        Self([0x5555_5555_5555_5555 << parity; 4])
    }

    #[inline]
    pub fn range(range: Range<u16>) -> Self {
        Self::below(range.end) - Self::below(range.start)
    }

    #[inline]
    pub fn contains(&self, index: u16) -> bool {
        self.0.get(usize::from(index / 64)).is_some_and(|word| word >> (index % 64) & 1 != 0)
    }

    #[inline]
    pub fn contains_run(&self, first: u16, len: u16) -> bool {
        (first..first + len).all(|index| self.contains(index))
    }

    #[inline]
    pub fn insert(&mut self, index: u16) {
        self.0[usize::from(index / 64 % 4)] |= 1 << (index % 64);
    }

    #[inline]
    pub fn insert_if(&mut self, holds: bool, index: u16) {
        self.0[usize::from(index / 64 % 4)] |= u64::from(holds) << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: u16) {
        self.0[usize::from(index / 64 % 4)] &= !(1 << (index % 64));
    }

    #[inline(always)]
    pub fn first(&self) -> Option<u16> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as u16 * 64 + self.0[word].trailing_zeros() as u16)
    }

    /// One past the highest member.
    pub fn end(&self) -> u16 {
        let word = self.0.iter().rposition(|&word| word != 0);
        word.map_or(0, |word| word as u16 * 64 + 64 - self.0[word].leading_zeros() as u16)
    }

    pub fn count(&self) -> u16 {
        self.0.iter().map(|word| word.count_ones() as u16).sum()
    }

    pub fn iter(mut self) -> impl Iterator<Item = u16> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bits = self.0[word];
            self.0[word] &= bits - 1;
            Some(word as u16 * 64 + bits.trailing_zeros() as u16)
        })
    }

    /// The `count` lowest members.
    pub fn lowest(self, count: u16) -> Self {
        let mut left = u32::from(count);
        Self(self.0.map(|word| {
            let taken = left.min(word.count_ones());
            left -= taken;
            if taken == word.count_ones() { word } else { word ^ (0..taken).fold(word, |rest, _| rest & (rest - 1)) }
        }))
    }

    /// The multiples of `align`, which is 1, 2 or 4, at which `len` members in a row start.
    #[inline]
    pub fn run_starts(mut self, len: u16, align: u16) -> Self {
        let mut covered = 1;
        while covered < len {
            let step = covered.min(len - covered).min(32);
            let words = self.0;
            let above = |word: usize| words.get(word + 1).map_or(0, |next| next << (64 - step));
            self.0 = std::array::from_fn(|word| words[word] & (words[word] >> step | above(word)));
            covered += step;
        }
        self & Self([[u64::MAX, 0x5555_5555_5555_5555, 0x1111_1111_1111_1111][usize::from(align / 2)]; 4])
    }
}

macro_rules! operator {
    ($trait:ident $method:ident |$left:ident, $right:ident| $word:expr) => {
        impl $trait for RegSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| {
                    let ($left, $right) = (self.0[index], other.0[index]);
                    $word
                }))
            }
        }
    };
}

operator!(BitAnd bitand |left, right| left & right);
operator!(BitOr bitor |left, right| left | right);
operator!(Sub sub |left, right| left & !right);

impl BitOrAssign for RegSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for RegSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<u16> for RegSet {
    fn from_iter<I: IntoIterator<Item = u16>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        indices.into_iter().for_each(|index| set.insert(index));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_cross_words_and_respect_alignment() {
        let set = RegSet::range(61..70) | RegSet::range(250..256);
        assert_eq!(set.run_starts(8, 1).iter().collect::<Vec<_>>(), [61, 62]);
        assert_eq!(set.run_starts(4, 4).iter().collect::<Vec<_>>(), [64, 252]);
        assert_eq!((set.end(), set.lowest(2)), (256, RegSet::range(61..63)));
    }
}
