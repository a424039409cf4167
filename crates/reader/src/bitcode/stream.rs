//! LLVM's bitstream: nested blocks of records, which abbreviations may pack.

use std::rc::Rc;

use super::{Read, damaged};

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const UNABBREVIATED: u64 = 3;
const BLOCK_INFO: u64 = 0;
const SET_BLOCK_ID: u64 = 1;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    /// Of elements in the encoding that follows.
    Array,
    Char6,
    Blob,
}

type Abbreviation = Rc<[Encoding]>;

/// Where a block's contents are, in bits.
#[derive(Clone, Copy)]
pub struct Span {
    pub id: u64,
    start: usize,
    end: usize,
    code_width: u32,
}

impl Span {
    pub fn bytes(&self) -> usize {
        (self.end - self.start) / 8
    }
}

pub enum Entry {
    /// Its operands are in [`Block::operands`].
    Record(u64),
    /// It has been stepped over.
    Block(Span),
}

pub struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Up to 32 bits.
    #[inline]
    fn fixed(&mut self, width: u32) -> Read<u64> {
        let rest = self.bytes.get(self.position / 8..).unwrap_or_default();
        let word = match rest.first_chunk() {
            Some(&word) => u64::from_le_bytes(word),
            None if self.position + width as usize > 8 * self.bytes.len() => return damaged("it is cut short"),
            None => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let bits = word >> (self.position % 8) & ((1 << width) - 1);
        self.position += width as usize;
        Ok(bits)
    }

    /// A number in chunks, whose top bits say that more follow.
    #[inline]
    pub fn variable(&mut self, width: u32) -> Read<u64> {
        let (mut number, mut shift, more) = (0, 0, 1 << (width - 1));
        loop {
            let chunk = self.fixed(width)?;
            number |= (chunk & (more - 1)) << shift;
            shift += width - 1;
            if chunk & more == 0 {
                return Ok(number);
            } else if shift >= 64 {
                return damaged("a number is too long");
            }
        }
    }

    /// A count of things that take at least one bit each.
    fn count(&mut self, width: u32) -> Read<usize> {
        let count = self.variable(width)?;
        if count > (8 * self.bytes.len() - self.position) as u64 {
            damaged("it is cut short")
        } else {
            Ok(count as usize)
        }
    }

    /// This many bytes, which start and end at a multiple of 32 bits.
    fn aligned_bytes(&mut self, count: usize) -> Read<&'a [u8]> {
        let start = self.position.next_multiple_of(32) / 8;
        let Some(bytes) = self.bytes.get(start..start + count.next_multiple_of(4)) else {
            return damaged("it is cut short");
        };
        self.position = 8 * (start + bytes.len());
        Ok(&bytes[..count])
    }

    #[inline]
    fn scalar(&mut self, encoding: Encoding) -> Read<u64> {
        match encoding {
            Encoding::Literal(value) => Ok(value),
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Variable(width) => self.variable(width),
            Encoding::Char6 => self.fixed(6).map(|index| CHAR6[index as usize].into()),
            Encoding::Array | Encoding::Blob => damaged("an abbreviation is malformed"),
        }
    }

    fn abbreviation(&mut self) -> Read<Abbreviation> {
        let count = self.count(5)?;
        let encoding = |_| match self.fixed(1)? {
            1 => self.variable(8).map(Encoding::Literal),
            _ => match self.fixed(3)? {
                kind @ (1 | 2) => match (kind, self.variable(5)?) {
                    (_, 0) => Ok(Encoding::Literal(0)),
                    (1, width @ ..=32) => Ok(Encoding::Fixed(width as u32)),
                    (_, width @ 2..=32) => Ok(Encoding::Variable(width as u32)),
                    _ => damaged("a field is too wide"),
                },
                3 => Ok(Encoding::Array),
                4 => Ok(Encoding::Char6),
                5 => Ok(Encoding::Blob),
                _ => damaged("an abbreviation is malformed"),
            },
        };
        (0..count).map(encoding).collect()
    }
}

/// A file, and the abbreviations that it gives each kind of block.
pub struct Stream<'a> {
    bytes: &'a [u8],
    shared: Vec<(u64, Abbreviation)>,
}

impl<'a> Stream<'a> {
    /// `bytes` follow the magic number.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, shared: Vec::new() }
    }

    pub fn top_level(&self) -> Block<'a> {
        self.enter(Span { id: u64::MAX, start: 0, end: 8 * self.bytes.len(), code_width: 2 })
    }

    pub fn enter(&self, span: Span) -> Block<'a> {
        Block {
            bits: Bits { bytes: &self.bytes[..span.end / 8], position: span.start },
            span,
            abbreviations: self.shared.iter().filter(|row| row.0 == span.id).map(|row| row.1.clone()).collect(),
            operands: Vec::new(),
            blob: &[],
        }
    }

    /// Takes in the block if it is the one that defines abbreviations for the others.
    pub fn note_block_info(&mut self, span: Span) -> Read<()> {
        if span.id != BLOCK_INFO {
            return Ok(());
        }
        let (mut block, mut described) = (self.enter(span), BLOCK_INFO);
        loop {
            let entry = block.next()?;
            self.shared.extend(block.abbreviations.drain(..).map(|abbreviation| (described, abbreviation)));
            match (entry, &block.operands[..]) {
                (None, _) => return Ok(()),
                (Some(Entry::Record(SET_BLOCK_ID)), &[id]) => described = id,
                _ => {}
            }
        }
    }
}

pub struct Block<'a> {
    bits: Bits<'a>,
    span: Span,
    abbreviations: Vec<Abbreviation>,
    /// Of the last record.
    pub operands: Vec<u64>,
    pub blob: &'a [u8],
}

impl Block<'_> {
    /// None at the block's end.
    pub fn next(&mut self) -> Read<Option<Entry>> {
        let bits = &mut self.bits;
        self.operands.clear();
        loop {
            // Only the top level ends without a mark.
            if bits.position == self.span.end {
                return Ok(None);
            }
            match bits.fixed(self.span.code_width)? {
                END_BLOCK => return Ok(None),
                ENTER_BLOCK => {
                    let (id, code_width) = (bits.variable(8)?, bits.variable(4)?);
                    let words = u32::from_le_bytes(*bits.aligned_bytes(4)?.first_chunk().expect("there are four"));
                    let start = bits.position;
                    bits.aligned_bytes(4 * words as usize)?;
                    if !(2..=32).contains(&code_width) {
                        return damaged("a block's header is malformed");
                    }
                    return Ok(Some(Entry::Block(Span {
                        id,
                        start,
                        end: bits.position,
                        code_width: code_width as u32,
                    })));
                }
                DEFINE_ABBREVIATION => self.abbreviations.push(bits.abbreviation()?),
                UNABBREVIATED => {
                    let code = bits.variable(6)?;
                    for _ in 0..bits.count(6)? {
                        self.operands.push(bits.variable(6)?);
                    }
                    return Ok(Some(Entry::Record(code)));
                }
                number => return self.abbreviated(number as usize - 4).map(|code| Some(Entry::Record(code))),
            }
        }
    }

    fn abbreviated(&mut self, index: usize) -> Read<u64> {
        let Some([first, rest @ ..]) = self.abbreviations.get(index).map(|abbreviation| &abbreviation[..]) else {
            return damaged("a record uses an abbreviation that is not defined");
        };
        let (bits, mut encodings) = (&mut self.bits, rest.iter().copied());
        let code = bits.scalar(*first)?;
        while let Some(encoding) = encodings.next() {
            match encoding {
                Encoding::Array => {
                    let element = encodings.next().unwrap_or(Encoding::Array);
                    for _ in 0..bits.count(6)? {
                        self.operands.push(bits.scalar(element)?);
                    }
                }
                Encoding::Blob => self.blob = bits.count(6).and_then(|count| bits.aligned_bytes(count))?,
                _ => self.operands.push(bits.scalar(encoding)?),
            }
        }
        Ok(code)
    }

    /// The code of the next record, passing over any blocks.
    pub fn next_record(&mut self) -> Read<Option<u64>> {
        loop {
            match self.next()? {
                Some(Entry::Block(_)) => {}
                Some(Entry::Record(code)) => return Ok(Some(code)),
                None => return Ok(None),
            }
        }
    }
}

/// The operands of a record that have not been taken yet.
pub struct Fields<'a>(pub &'a [u64]);

impl<'a> Fields<'a> {
    #[inline]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub fn take(&mut self) -> Read<u64> {
        self.optional().map_or_else(|| damaged("a record is too short"), Ok)
    }

    /// A length, and then as many operands.
    pub fn counted(&mut self) -> Read<&'a [u64]> {
        let count = self.take()? as usize;
        self.0.split_off(..count).map_or_else(|| damaged("a record is too short"), Ok)
    }

    /// Characters up to a zero.
    pub fn terminated(&mut self) -> String {
        text(&std::iter::from_fn(|| self.optional().filter(|&byte| byte != 0)).collect::<Vec<_>>())
    }

    /// The two ends of a range of integers, if they have at most 64 bits.
    pub fn range(&mut self, width: u64) -> Read<Option<[u64; 2]>> {
        if width > 64 {
            let words = self.take()?;
            (0..(words & 0xffff_ffff) + (words >> 32)).try_for_each(|_| self.take().map(drop))?;
            return Ok(None);
        }
        let mask = u64::MAX.unbounded_shr(64 - width as u32);
        Ok(Some([signed(self.take()?) as u64 & mask, signed(self.take()?) as u64 & mask]))
    }
}

/// A number whose sign is its lowest bit.
pub fn signed(field: u64) -> i64 {
    match field {
        1 => i64::MIN,
        _ if field & 1 == 0 => (field >> 1) as i64,
        _ => -((field >> 1) as i64),
    }
}

pub fn text(fields: &[u64]) -> String {
    String::from_utf8_lossy(&fields.iter().map(|&byte| byte as u8).collect::<Vec<u8>>()).into_owned()
}
