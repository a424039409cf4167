//! Integer and float literals.

use smallvec::{SmallVec, smallvec};
use wavesmith_ir::eval::float;
use wavesmith_ir::{FloatKind, Type, Value};

use super::Parser;
use super::cursor::Parsed;

impl Parser<'_> {
    /// Like LLVM, cuts a literal that is too long to the type's width.
    #[inline]
    pub(super) fn integer(&mut self, ty: Type, bits: u32) -> Parsed<Value> {
        let mut digits = self.cursor;
        let is_negative = digits.peek() == b'-';
        digits.position += usize::from(is_negative);
        if let Some((size, length)) = digits.peek_digits()
            && bits <= 64
            && !matches!(digits.peek_at(length), b'.' | b'x')
        {
            self.cursor.advance(length + usize::from(is_negative));
            let number = if is_negative { size.wrapping_neg() } else { size };
            return Ok(self.body.constant(ty, number & u64::MAX >> (64 - bits)));
        }
        self.wide_integer(ty, bits)
    }

    #[inline(never)]
    pub(super) fn wide_integer(&mut self, ty: Type, bits: u32) -> Parsed<Value> {
        let word = self.cursor.peek_word();
        let (radix, digits) = match word.as_bytes() {
            [b'u' | b's', b'0', b'x', ..] => (16, &word[3..]),
            _ => (10, word.strip_prefix('-').unwrap_or(word)),
        };
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return self.cursor.expected("an integer");
        }
        let mut words: SmallVec<[u64; 4]> = smallvec![0; bits.div_ceil(64) as usize];
        for digit in digits.chars().filter_map(|digit| digit.to_digit(radix)) {
            multiply_add(&mut words, radix.into(), digit.into());
        }
        if word.starts_with('-') {
            words.iter_mut().for_each(|word| *word = !*word);
            multiply_add(&mut words, 1, 1);
        } else if let (true, Some(top)) = (word.starts_with('s'), words.iter().rposition(|&word| word != 0)) {
            // A signed hexadecimal literal takes its highest set bit for the sign.
            words[top] |= u64::MAX << words[top].ilog2();
            words[top + 1..].fill(u64::MAX);
        }
        words[(bits as usize - 1) / 64] &= u64::MAX >> (bits.wrapping_neg() % 64);
        self.cursor.advance(word.len());
        Ok(self.body.constant_from_words(ty, &words))
    }

    pub(super) fn float(&mut self, kind: FloatKind) -> Parsed<Value> {
        let mut end = self.cursor;
        end.position += usize::from(end.peek() == b'+');
        end.position += end.peek_word().len();
        if end.peek() == b'+' {
            end.position += 1;
            end.position += end.peek_word().len();
        }
        if end.peek() == b'(' {
            end.position += 1;
            end.position += end.peek_word().len();
            end.position += usize::from(end.peek() == b')');
        }
        let literal = &self.cursor.text[self.cursor.position..end.position];
        let Some(bits) = float_literal(kind, literal) else {
            return self.cursor.expected(&format!("a constant of type {}", kind.keyword()));
        };
        self.cursor.advance(literal.len());
        Ok(self.body.wide_constant(kind.ty(), bits))
    }
}

fn multiply_add(words: &mut [u64], factor: u64, mut carry: u64) {
    for word in words {
        (*word, carry) = word.carrying_mul(factor, carry);
    }
}

fn float_literal(kind: FloatKind, literal: &str) -> Option<u128> {
    let hexadecimal = |digits: &str, bits: u32| {
        let short = u64::from_str_radix(digits, 16).map(u128::from);
        short.or_else(|_| u128::from_str_radix(digits, 16)).ok().filter(|number| number.unbounded_shr(bits) == 0)
    };
    if let Some(digits) = literal.strip_prefix("f0x") {
        return hexadecimal(digits, kind.bits());
    }
    if let Some(digits) = literal.strip_prefix("0x").filter(|digits| !digits.contains('.')) {
        return match (digits.as_bytes().first()?, kind) {
            (b'H', FloatKind::Half) | (b'R', FloatKind::BFloat) => hexadecimal(&digits[1..], 16),
            (b'L', FloatKind::Quad) => Some(hexadecimal(&digits[1..], 128)?.rotate_left(64)),
            _ => Some(float::convert_literal(FloatKind::Double, kind, hexadecimal(digits, 64)?)),
        };
    }
    let sign = if literal.starts_with('-') { float::sign_bit(kind) } else { 0 };
    let unsigned = literal.strip_prefix(['+', '-']).unwrap_or(literal);
    if unsigned.starts_with(|first: char| first.is_ascii_digit()) {
        return float::parse(kind, literal);
    }
    let payload = |rest: &str| hexadecimal(rest.strip_prefix("(0x")?.strip_suffix(')')?, kind.fraction_bits() - 1);
    let fraction = match unsigned {
        "inf" => 0,
        "qnan" => float::quiet_bit(kind),
        _ => match unsigned.strip_prefix("snan") {
            Some(rest) => payload(rest).filter(|&payload| payload != 0)?,
            None => payload(unsigned.strip_prefix("nan")?)? | float::quiet_bit(kind),
        },
    };
    Some(sign | float::infinity(kind) | fraction)
}
