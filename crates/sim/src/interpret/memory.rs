//! The bytes that the interpreter has read or written, each with its doubt and with who touched it.

use rustc_hash::FxHashMap;
use wavesmith_ir::eval::truncate;
use wavesmith_ir::{FloatKind, RmwOp};

use super::access::Bytes;
use super::{Datum, Doubt, Leaf, Reason, Step, stop};
use crate::memory::line_parts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Space {
    Global,
    Lds,
    /// Of the work-item with this number in its group.
    Scratch(u32),
}

/// The contents of one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Byte {
    pub bits: u8,
    /// Which of the bits have been given a value.
    pub defined: u8,
    /// For the first byte of a float, its format.
    starts_float: Option<FloatKind>,
    /// Which byte of its value it was stored as.
    position: u8,
    doubt: Doubt,
}

impl Byte {
    const UNDEFINED: Self = Self { bits: 0, defined: 0, starts_float: None, position: 0, doubt: Doubt::Exact };

    pub fn of(datum: Datum) -> Self {
        Self { bits: datum.bits as u8, defined: 255, starts_float: None, position: 0, doubt: datum.doubt }
    }
}

/// The bytes that a leaf touches, and the position of its lowest bit in the first of them.
pub fn span(leaf: &Leaf) -> (std::ops::Range<usize>, u32) {
    let end = (leaf.bit_offset + u64::from(leaf.format.bits)).div_ceil(8);
    ((leaf.bit_offset / 8) as usize..end as usize, (leaf.bit_offset % 8) as u32)
}

/// The part of `bits` that falls in the byte at `index` of a span.
fn part(bits: u128, index: usize, shift: u32) -> u8 {
    (if index == 0 { bits << shift } else { bits.unbounded_shr(8 * index as u32 - shift) }) as u8
}

pub fn encode(leaf: &Leaf, datum: Datum, bytes: &mut [Byte]) {
    let (range, shift) = span(leaf);
    if shift == 0 && leaf.format.bits.is_multiple_of(8) {
        for ((byte, bits), position) in bytes[range.clone()].iter_mut().zip(datum.bits.to_le_bytes()).zip(0..) {
            *byte = Byte { bits, position, ..Byte::of(datum) };
        }
    } else {
        let mask = truncate(u128::MAX, leaf.format.bits);
        for (index, byte) in bytes[range.clone()].iter_mut().enumerate() {
            byte.bits |= part(datum.bits, index, shift);
            byte.defined |= part(mask, index, shift);
            (byte.doubt, byte.position) = (byte.doubt.or_worse(datum.doubt), index as u8);
        }
    }
    bytes[range.start].starts_float = leaf.inexact_kind();
}

pub fn decode(leaf: &Leaf, bytes: &[Byte]) -> Datum {
    let (range, shift) = span(leaf);
    let (bytes, mask) = (&bytes[range], truncate(u128::MAX, leaf.format.bits));
    if shift == 0 && bytes.iter().all(|byte| byte.defined == u8::MAX && matches!(byte.doubt, Doubt::Exact)) {
        return Datum::exact(joined(bytes.iter().map(|byte| byte.bits)) & mask);
    }
    let mut datum = Datum::exact(0u8);
    for (index, byte) in bytes.iter().enumerate() {
        let bits = u128::from(byte.bits);
        datum.bits |= if index == 0 { bits >> shift } else { bits.unbounded_shl(8 * index as u32 - shift) };
        let is_defined = part(mask, index, shift) & !byte.defined == 0;
        datum.doubt = datum.doubt.or_worse(if is_defined { byte.doubt } else { Doubt::Unknown });
    }
    datum.bits &= mask;
    if float_at(bytes).is_none_or(|kind| Some(kind) != leaf.inexact_kind()) {
        datum.doubt = datum.doubt.as_bits();
    }
    datum
}

/// The format of the inexact float that these bytes start with, if no part of it has been overwritten.
fn float_at(bytes: &[Byte]) -> Option<FloatKind> {
    let kind = bytes[0].starts_float.filter(|_| matches!(bytes[0].doubt, Doubt::Near(_)))?;
    let rest = bytes.get(1..kind.bits() as usize / 8)?;
    rest.iter()
        .zip(1..)
        .all(|(byte, position)| (byte.doubt, byte.position) == (bytes[0].doubt, position))
        .then_some(kind)
}

/// Some bytes of one line that the program left in memory, or the first byte of an inexact float.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub space: Space,
    pub address: u64,
    pub size: u8,
    /// For a float, all of it.
    pub datum: Datum,
    /// The bits that count.
    pub defined: u128,
    pub float: Option<FloatKind>,
    /// The work-item that wrote it, if it was one in the last workgroup since the last barrier.
    pub item: Option<u32>,
}

/// Who has read or written a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Toucher {
    Nobody,
    /// Work-items of this group, before a barrier.
    Earlier,
    Item(u16),
    /// Several work-items of this group, since the last barrier.
    Several,
    OtherGroup,
}

impl Toucher {
    fn conflicts_with(self, item: u16) -> bool {
        match self {
            Self::Nobody | Self::Earlier => false,
            Self::Item(other) => other != item,
            Self::Several | Self::OtherGroup => true,
        }
    }

    fn add(&mut self, item: u16) {
        *self = match *self {
            Self::OtherGroup => Self::OtherGroup,
            _ if self.conflicts_with(item) => Self::Several,
            _ => Self::Item(item),
        };
    }
}

#[derive(Clone, Copy)]
struct Cell {
    byte: Byte,
    is_present: bool,
    writer: Toucher,
    reader: Toucher,
    /// The atomic operation that all unordered writers have used, if that leaves one result in any order.
    commuting: Option<RmwOp>,
}

impl Cell {
    const UNTOUCHED: Self = Self {
        byte: Byte::UNDEFINED,
        is_present: false,
        writer: Toucher::Nobody,
        reader: Toucher::Nobody,
        commuting: None,
    };
}

const LINE_BYTES: u64 = crate::memory::LINE_BYTES as u64;

struct Line {
    cells: [Cell; LINE_BYTES as usize],
    /// The workgroup and the count of barriers that the touchers are as of.
    moment: (u32, u32),
    is_written: bool,
}

#[derive(Default)]
pub struct Memory {
    global: FxHashMap<(Space, u64), Box<Line>>,
    /// LDS and scratch, which end with their workgroup.
    local: FxHashMap<(Space, u64), Box<Line>>,
    moment: (u32, u32),
    detects_races: bool,
}

impl Memory {
    pub fn new(detects_races: bool) -> Self {
        Self { detects_races, ..Self::default() }
    }

    pub fn begin_group(&mut self) {
        self.moment = (self.moment.0 + 1, 0);
        self.local.clear();
    }

    pub fn pass_barrier(&mut self) {
        self.moment.1 += 1;
    }

    #[inline]
    fn line(&mut self, space: Space, start: u64) -> &mut Line {
        let lines = if space == Space::Global { &mut self.global } else { &mut self.local };
        let new = || Box::new(Line { cells: [Cell::UNTOUCHED; _], moment: self.moment, is_written: false });
        let line = lines.entry((space, start / LINE_BYTES)).or_insert_with(new);
        if self.detects_races && line.moment != self.moment {
            let is_same_group = std::mem::replace(&mut line.moment, self.moment).0 == self.moment.0;
            for toucher in line.cells.iter_mut().flat_map(|cell| [&mut cell.writer, &mut cell.reader]) {
                if !matches!(toucher, Toucher::Nobody | Toucher::OtherGroup) {
                    *toucher = if is_same_group { Toucher::Earlier } else { Toucher::OtherGroup };
                }
            }
        }
        line
    }

    #[inline]
    fn visit(&mut self, space: Space, address: u64, size: usize, mut visit: impl FnMut(usize, &mut Cell)) {
        for (start, within, part) in line_parts(address, size) {
            part.zip(&mut self.line(space, start).cells[within]).for_each(|(index, cell)| visit(index, cell));
        }
    }

    /// Copies bytes out. False if any is not here yet; those come out undefined.
    pub fn peek(&mut self, space: Space, address: u64, bytes: &mut [Byte]) -> bool {
        let mut is_present = true;
        self.visit(space, address, bytes.len(), |index, cell| {
            bytes[index] = cell.byte;
            is_present &= cell.is_present;
        });
        is_present
    }

    /// Gives first contents to those of the bytes that have none.
    pub fn supply(&mut self, space: Space, address: u64, size: usize, byte_at: impl Fn(usize) -> Byte) {
        self.visit(space, address, size, |index, cell| {
            if !std::mem::replace(&mut cell.is_present, true) {
                cell.byte = byte_at(index);
            }
        });
    }

    /// Makes a stack slot undefined again.
    pub fn forget(&mut self, space: Space, address: u64, size: u64) {
        (address / LINE_BYTES..(address + size).div_ceil(LINE_BYTES))
            .for_each(|line| _ = self.local.remove(&(space, line)));
    }

    pub fn note_read(&mut self, space: Space, address: u64, size: usize, item: u32) -> Step {
        let mut is_race = false;
        if self.detects_races {
            self.visit(space, address, size, |_, cell| {
                is_race |= cell.writer.conflicts_with(item as u16);
                cell.reader.add(item as u16);
            });
        }
        if is_race { stop(Reason::Race, "a lane reads what another wrote, with no barrier between") } else { Ok(()) }
    }

    /// Unordered writes of different values leave the bytes unknown, unless they are atomics that commute.
    pub fn write(&mut self, space: Space, address: u64, bytes: &[Byte], item: u32, commuting: Option<RmwOp>) -> Step {
        let (detects_races, mut is_race) = (self.detects_races, false);
        for (start, within, part) in line_parts(address, bytes.len()) {
            let line = self.line(space, start);
            line.is_written = true;
            for (cell, &byte) in line.cells[within].iter_mut().zip(&bytes[part]) {
                let writer = Toucher::Item(item as u16);
                if matches!(cell.writer, Toucher::Nobody) && matches!(cell.reader, Toucher::Nobody) {
                    *cell = Cell { byte, is_present: true, writer, commuting, ..Cell::UNTOUCHED };
                    continue;
                }
                is_race |= detects_races && cell.reader.conflicts_with(item as u16);
                let has_rival = detects_races && cell.writer.conflicts_with(item as u16);
                let is_settled = || match commuting.or(cell.commuting) {
                    Some(_) => commuting == cell.commuting,
                    None => cell.byte == byte,
                };
                let is_contested = has_rival && (!is_settled() || cell.byte.doubt == Doubt::Unknown);
                // A lane that mixes two operations must not hide the first from the lanes after it.
                let is_fresh = matches!(cell.writer, Toucher::Nobody | Toucher::Earlier);
                cell.commuting = commuting.filter(|_| is_fresh || commuting == cell.commuting);
                cell.byte = if is_contested { Byte { doubt: Doubt::Unknown, ..byte } } else { byte };
                cell.is_present = true;
                cell.writer.add(item as u16);
            }
        }
        if is_race { stop(Reason::Race, "a lane writes what another read, with no barrier between") } else { Ok(()) }
    }

    /// In order of space and address. `is_wanted` is asked about each line.
    pub fn written(&self, is_wanted: impl Fn(Space, u64) -> bool) -> Vec<Written> {
        let lines = self.global.iter().chain(&self.local).map(|(&(space, number), line)| (space, number, line));
        let mut lines: Vec<_> =
            lines.filter(|line| is_wanted(line.0, line.1 * LINE_BYTES) && line.2.is_written).collect();
        lines.sort_unstable_by_key(|line| (line.0, line.1));
        let is_inexact = |cell: &Cell| matches!(cell.byte.doubt, Doubt::Near(_));
        let is_alike = |a: &Cell, b: &Cell| a.writer == b.writer && a.byte.doubt == b.byte.doubt && !is_inexact(a);
        let mut runs = Vec::with_capacity(lines.len());
        for (space, number, line) in lines {
            let mut address = number * LINE_BYTES;
            for cells in line.cells.chunk_by(is_alike) {
                let Cell { byte: first, writer, .. } = cells[0];
                if writer != Toucher::Nobody {
                    let item = if let Toucher::Item(item) = writer { Some(item.into()) } else { None };
                    let bits = joined(cells.iter().map(|cell| cell.byte.bits));
                    let defined = joined(cells.iter().map(|cell| cell.byte.defined));
                    let (size, datum) = (cells.len() as u8, Datum { bits, doubt: first.doubt.as_bits() });
                    let run = Written { space, address, size, datum, defined, float: None, item };
                    runs.push(self.as_float(run, first).unwrap_or(run));
                }
                address += cells.len() as u64;
            }
        }
        runs
    }

    /// The inexact float that starts with `first`, if it is still whole.
    fn as_float(&self, run: Written, first: Byte) -> Option<Written> {
        let kind = first.starts_float.filter(|_| matches!(first.doubt, Doubt::Near(_)))?;
        let lines = if run.space == Space::Global { &self.global } else { &self.local };
        let byte_at = |at: u64| Some(lines.get(&(run.space, at / LINE_BYTES))?.cells[(at % LINE_BYTES) as usize].byte);
        let bytes: Bytes = (run.address..).take(kind.bits() as usize / 8).map(byte_at).collect::<Option<_>>()?;
        let datum = Datum { bits: joined(bytes.iter().map(|byte| byte.bits)), doubt: first.doubt };
        Some(Written { datum, defined: u128::MAX, float: Some(float_at(&bytes)?), ..run })
    }
}

fn joined(bytes: impl Iterator<Item = u8>) -> u128 {
    let mut all = [0; 16];
    all.iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte);
    u128::from_le_bytes(all)
}

#[inline(always)]
pub fn to_bytes(leaves: &[Leaf], data: impl IntoIterator<Item = Datum>, size: usize) -> Bytes {
    let mut bytes = Bytes::from_elem(Byte::default(), size);
    leaves.iter().zip(data).for_each(|(leaf, datum)| encode(leaf, datum, &mut bytes));
    bytes
}

/// A value as it lies in `size` bytes of memory, with zeros in its padding.
pub fn value_bytes(leaves: &[Leaf], data: &[Datum], size: u64) -> Vec<u8> {
    to_bytes(leaves, data.iter().copied(), size as usize).iter().map(|byte| byte.bits).collect()
}
