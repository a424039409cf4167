//! Takes tokens straight from the text, without a token stream.
//!
//! The cursor always rests on the first byte of a token: whatever consumes one also skips the blanks after it.

use std::borrow::Cow;

// The searches that choose by CPU first ask it for its features. In a virtual machine that is about 3% of a small compile.
use memchr::arch::all::memchr::{One, Three, Two};

/// An error, at a byte offset of the input.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

pub type Parsed<T> = Result<T, Box<Fault>>;

#[cold]
pub fn fault<T>(offset: usize, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Fault { offset, message: message.into() }))
}

/// What follows a sigil such as `%` or `@`. Quoted text still has its escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name<'a> {
    Number(u32),
    Text(&'a str),
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.escape_debug().fmt(out),
        }
    }
}

const IS_WORD_BYTE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
        byte += 1;
    }
    table
};

const STARTS_BLANK: [bool; 256] = {
    let (mut table, mut rest) = ([false; 256], b" \n\t\r;/".as_slice());
    while let [byte, others @ ..] = rest {
        (table[*byte as usize], rest) = (true, others);
    }
    table
};

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// How many of eight bytes start a word. A loop over them would mispredict its end.
#[inline(always)]
fn word_length(bytes: [u8; 8]) -> usize {
    let all = u64::from_le_bytes(bytes);
    let low = all & (0x7f * EACH_BYTE);
    // Each sum has the top bit of a byte set where that byte is at least `first`.
    let from = |bytes: u64, first: u8| bytes + u64::from(0x80 - first) * EACH_BYTE;
    let within = |bytes: u64, first: u8, last: u8| from(bytes, first) & !from(bytes, last + 1);
    let members = within(low | (0x20 * EACH_BYTE), b'a', b'z')
        | within(low, b'0', b'9')
        | within(low, b'-', b'.')
        | within(low, b'_', b'_')
        | within(low, b'$', b'$');
    ((!members | all) & (0x80 * EACH_BYTE)).trailing_zeros() as usize / 8
}

/// This many digits always fit in 64 bits.
const SAFE_DIGITS: usize = u64::MAX.ilog10() as usize;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub position: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, position: 0 };
        cursor.advance(0);
        cursor
    }

    /// The byte at `offset` from here, or zero past the end.
    #[inline]
    pub fn peek_at(&self, offset: usize) -> u8 {
        self.text.as_bytes().get(self.position + offset).copied().unwrap_or(0)
    }

    #[inline]
    pub fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    pub fn at_end(&self) -> bool {
        self.position >= self.text.len()
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.position..).unwrap_or_default()
    }

    /// The next `N` bytes, if there are that many.
    #[inline(always)]
    pub fn peek_chunk<const N: usize>(&self) -> Option<&'a [u8; N]> {
        self.text.as_bytes().get(self.position..)?.first_chunk()
    }

    /// Steps over `length` bytes and the blanks and comments after them.
    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        self.position += length;
        // Most tokens are followed by one space or by none.
        if let Some(&[first, second]) = self.peek_chunk() {
            let is_space = first == b' ';
            self.position += usize::from(is_space);
            if !STARTS_BLANK[usize::from(if is_space { second } else { first })] {
                return;
            }
        }
        self.skip_blanks();
    }

    #[inline(never)]
    fn skip_blanks(&mut self) {
        match self.peek_chunk() {
            Some(&[b'\n', b' ', b' ', next]) if !STARTS_BLANK[usize::from(next)] => self.position += 3,
            _ => self.skip_any_blanks(),
        }
    }

    #[inline(never)]
    fn skip_any_blanks(&mut self) {
        loop {
            self.position += match self.rest() {
                [b' ', b' ', b' ', b' ', ..] => 4,
                [b' ' | b'\n' | b'\t' | b'\r', ..] => 1,
                rest @ [b';', ..] => Two::new(b'\n', b'\r').find(rest).unwrap_or(rest.len()),
                [b'/', b'*', rest @ ..] => match memchr::memmem::find(rest, b"*/") {
                    Some(end) => end + 4,
                    None => return,
                },
                _ => return,
            };
        }
    }

    #[inline(always)]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let found = self.peek() == punctuation;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, punctuation: u8) -> Parsed<()> {
        if self.eat(punctuation) { Ok(()) } else { self.expected_punctuation(punctuation) }
    }

    #[cold]
    fn expected_punctuation(&self, punctuation: u8) -> Parsed<()> {
        self.expected(&format!("'{}'", char::from(punctuation)))
    }

    #[cold]
    pub fn expected<T>(&self, what: &str) -> Parsed<T> {
        let rest = &self.text[self.text.floor_char_boundary(self.position)..];
        let Some(first) = rest.chars().next() else {
            return fault(self.position, format!("expected {what}, found the end of the input"));
        };
        let continues = IS_WORD_BYTE[usize::from(self.peek())] || "%@!#".contains(first);
        let tail = rest.bytes().skip(1).take(40).take_while(|&byte| continues && IS_WORD_BYTE[usize::from(byte)]);
        let token = &rest[..first.len_utf8() + tail.count()];
        fault(self.position, format!("expected {what}, found '{}'", token.escape_debug()))
    }

    /// The keyword, number or bare name that starts here; empty if there is none.
    #[inline]
    pub fn peek_word(&self) -> &'a str {
        let (rest, mut length) = (self.rest(), 0);
        loop {
            let Some(&bytes) = rest[length..].first_chunk() else {
                length += rest[length..].iter().take_while(|&&byte| IS_WORD_BYTE[usize::from(byte)]).count();
                break;
            };
            let count = word_length(bytes);
            length += count;
            if count < bytes.len() {
                break;
            }
        }
        self.text.get(self.position..self.position + length).unwrap_or_default()
    }

    #[inline]
    pub fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline(always)]
    pub fn at_word(&self, word: &str) -> bool {
        self.rest().starts_with(word.as_bytes()) && !IS_WORD_BYTE[usize::from(self.peek_at(word.len()))]
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.at_word(word);
        if found {
            self.advance(word.len());
        }
        found
    }

    #[inline]
    pub fn expect_word(&mut self, word: &str) -> Parsed<()> {
        if self.eat_word(word) { Ok(()) } else { self.expected(&format!("'{word}'")) }
    }

    /// Consumes the next word if `lookup` knows it.
    #[inline]
    pub fn keyword<T>(&mut self, lookup: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        let found = lookup(word).filter(|_| !word.is_empty())?;
        self.advance(word.len());
        Some(found)
    }

    /// The value and length of the digits that start here. `None` if there are none, or too many for 64 bits.
    #[inline(always)]
    pub fn peek_digits(&self) -> Option<(u64, usize)> {
        let (mut number, mut end) = (0u64, self.position);
        while let Some(digit @ b'0'..=b'9') = self.text.as_bytes().get(end) {
            (number, end) = (number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0')), end + 1);
        }
        match end - self.position {
            0 => None,
            length @ 1..=SAFE_DIGITS => Some((number, length)),
            length => self.peek_many_digits(length),
        }
    }

    #[cold]
    fn peek_many_digits(&self, length: usize) -> Option<(u64, usize)> {
        Some((self.text[self.position..][..length].parse().ok()?, length))
    }

    #[inline]
    pub fn unsigned<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        let Some((number, length)) = self.peek_digits() else { return self.expected("a number") };
        let Ok(number) = T::try_from(number) else { return fault(self.position, "this number is too large") };
        self.advance(length);
        Ok(number)
    }

    pub fn parenthesized_unsigned<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        self.expect(b'(')?;
        let number = self.unsigned()?;
        self.expect(b')')?;
        Ok(number)
    }

    /// A power of two, in bytes.
    #[inline]
    pub fn alignment(&mut self) -> Parsed<u64> {
        let start = self.position;
        let align: u64 = if self.peek() == b'(' { self.parenthesized_unsigned()? } else { self.unsigned()? };
        if align.is_power_of_two() && align <= 1 << 32 {
            Ok(align)
        } else {
            fault(start, "an alignment must be a power of two, up to 2^32")
        }
    }

    /// The text between quotes, escapes and all.
    pub fn raw_string(&mut self) -> Parsed<&'a str> {
        let [b'"', rest @ ..] = self.rest() else { return self.expected("a string") };
        let Some(length) = One::new(b'"').find(rest) else { return fault(self.position, "this string never ends") };
        let contents = &self.text[self.position + 1..][..length];
        self.advance(length + 2);
        Ok(contents)
    }

    pub fn string(&mut self) -> Parsed<String> {
        self.raw_string().map(unescape_text)
    }

    /// Consumes a sigil and the name after it.
    #[inline(always)]
    pub fn name(&mut self) -> Parsed<Name<'a>> {
        match self.peek_numbered_name() {
            Some((number, length)) => {
                self.advance(length);
                Ok(Name::Number(number))
            }
            None => self.unnumbered_name(),
        }
    }

    /// The same, where [`Self::peek_numbered_name`] has been tried.
    #[inline(always)]
    pub fn unnumbered_name(&mut self) -> Parsed<Name<'a>> {
        self.position += 1;
        self.bare_name()
    }

    /// The number and the length of a sigil and up to seven digits. It takes them all at once, with no loop to mispredict.
    #[inline(always)]
    pub fn peek_numbered_name(&self) -> Option<(u32, usize)> {
        let &[_, ref text @ ..] = self.peek_chunk::<9>()?;
        let digits = u64::from_le_bytes(*text) ^ (u64::from(b'0') * EACH_BYTE);
        let above_nine = (digits.wrapping_add((0x80 - 10) * EACH_BYTE) | digits) & (0x80 * EACH_BYTE);
        let count = above_nine.trailing_zeros() as usize / 8;
        if count == 0 || IS_WORD_BYTE[usize::from(*text.get(count)?)] {
            return None;
        }
        let join = |parts: u64, bits: u32, scale: u64| parts.wrapping_mul(scale << bits | 1) >> bits;
        let pairs = join(digits << (64 - 8 * count), 8, 10) & 0x00ff_00ff_00ff_00ff;
        Some((join(join(pairs, 16, 100) & 0x0000_ffff_0000_ffff, 32, 10_000) as u32, 1 + count))
    }

    #[inline]
    pub fn bare_name(&mut self) -> Parsed<Name<'a>> {
        if self.peek().is_ascii_digit()
            && let Some((number, length)) = self.peek_digits()
            && !IS_WORD_BYTE[usize::from(self.peek_at(length))]
            && let Ok(number) = u32::try_from(number)
        {
            self.advance(length);
            return Ok(Name::Number(number));
        }
        match self.peek_word() {
            "" => self.quoted_name().map(Name::Text),
            word => {
                self.advance(word.len());
                Ok(Name::Text(word))
            }
        }
    }

    #[cold]
    fn quoted_name(&mut self) -> Parsed<&'a str> {
        if self.peek() == b'"' { self.raw_string() } else { self.expected("a name") }
    }

    /// Whether a label's definition starts here.
    pub fn at_label(&self) -> bool {
        let length = match self.rest() {
            [b'"', rest @ ..] => One::new(b'"').find(rest).map_or(0, |length| length + 2),
            _ => self.peek_word().len(),
        };
        length > 0 && self.peek_at(length) == b':'
    }

    /// Steps over the bracket here and everything up to its partner, at the speed of `memchr`.
    pub fn skip_group(&mut self) -> Parsed<()> {
        let (start, open) = (self.position, self.peek());
        let close = match open {
            b'(' => b')',
            b'[' => b']',
            b'{' => b'}',
            _ => return self.expected("an opening bracket"),
        };
        let mut depth = 0;
        while let Some(length) = Three::new(close, b'"', b';').find(self.rest()) {
            let (rest, search) = (self.rest(), Two::new(open, b'/'));
            let mut marks = search.iter(&rest[..length]).inspect(|&at| depth += u32::from(rest[at] == open));
            self.position += marks.find(|&at| rest[at..].starts_with(b"/*")).unwrap_or(length);
            match self.peek() {
                b'"' => drop(self.raw_string()?),
                b';' => self.skip_blanks(),
                b'/' => {
                    let comment = self.position;
                    self.skip_blanks();
                    if self.position == comment {
                        return fault(comment, "this comment never ends");
                    }
                }
                _ => {
                    self.advance(1);
                    depth -= 1;
                    if depth == 0 {
                        return Ok(());
                    }
                }
            }
        }
        fault(start, format!("this '{}' is never closed", char::from(open)))
    }

    /// Consumes a comma if what follows it satisfies `follows`.
    #[inline]
    pub fn eat_comma_before(&mut self, follows: impl FnOnce(&Self) -> bool) -> bool {
        let mut ahead = *self;
        let found = ahead.eat(b',') && follows(&ahead);
        if found {
            *self = ahead;
        }
        found
    }

    /// Consumes a comma that continues a list of operands, rather than one that starts the metadata attachments.
    #[inline]
    pub fn eat_list_comma(&mut self) -> bool {
        self.eat_comma_before(|ahead| ahead.peek() != b'!')
    }

    #[cold]
    fn expected_item(&self, close: u8) -> Parsed<bool> {
        self.expected(&format!("',' or '{}'", char::from(close)))
    }

    /// Steps through a bracketed list. Says whether another item follows, and consumes the `close` if not.
    #[inline(always)]
    pub fn next_item(&mut self, close: u8, is_first: bool) -> Parsed<bool> {
        if self.eat(close) {
            return Ok(false);
        }
        if !is_first && !self.eat(b',') {
            return self.expected_item(close);
        }
        Ok(true)
    }
}

pub fn unescape(raw: &str) -> Cow<'_, [u8]> {
    if !raw.contains('\\') {
        return raw.as_bytes().into();
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(raw.len());
    let mut rest = raw.as_bytes();
    while let [first, after @ ..] = rest {
        let (byte, extra) = match (first, after.first().and_then(digit), after.get(1).and_then(digit)) {
            (b'\\', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'\\', ..) if after.first() == Some(&b'\\') => (b'\\', 1),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &after[extra..];
    }
    bytes.into()
}

pub fn unescape_text(raw: &str) -> String {
    if raw.contains('\\') { String::from_utf8_lossy(&unescape(raw)).into_owned() } else { raw.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_bytes_at_once_end_a_word_where_one_at_a_time_do() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..8).map(move |place| (byte, place))) {
            let mut bytes = *b"aZ0_$.-9";
            bytes[place] = byte;
            assert_eq!(word_length(bytes), if IS_WORD_BYTE[usize::from(byte)] { 8 } else { place }, "{bytes:?}");
        }
    }
}
