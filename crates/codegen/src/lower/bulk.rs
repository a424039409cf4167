//! `memcpy`, `memmove` and `memset`: straight code when they are short, and loops otherwise.

use smallvec::smallvec;
use wavesmith_ir::{AddressSpace, IntPredicate, Value};

use super::memory::{Place, Transfer};
use super::{Lowering, Parts};
use crate::error::Result;
use crate::lir::{Shift, Space, Val, Words};

/// The most bytes that are moved without a loop.
const STRAIGHT_BYTES: u64 = 256;
const CHUNK: u64 = 16;

/// One end of a bulk operation.
#[derive(Clone, Copy)]
pub struct Side {
    pub place: Place,
    pub transfer: Transfer,
}

#[derive(Clone, Copy)]
pub enum Source {
    Memory(Side),
    /// A dword that repeats the byte.
    Fill(Val),
}

impl Lowering<'_> {
    fn side(&mut self, inst: Value, index: usize) -> Result<Side> {
        let align = 1 << self.module.hints(self.body[inst].hints).argument_align_log2[index];
        let mut transfer = Transfer::plain(align);
        if self.immediate(inst, 3)? != 0 {
            transfer = Transfer { is_plain: false, cache: self.volatile_cache(transfer.cache, index == 0), ..transfer };
        }
        Ok(Side { place: self.pointer_place(self.body.operand(inst, index))?, transfer })
    }

    fn length(&mut self, inst: Value) -> Result<Words> {
        let (bits, length) = (self.types.bits(self.operand_type(inst, 2)), self.operand(inst, 2)?);
        let mut length = self.resize_integer(&length, bits, bits.clamp(32, 64).next_multiple_of(32), false);
        if length.last() == Some(&Val::ZERO) {
            length.truncate(1);
        }
        Ok(length)
    }

    pub(super) fn fill(&mut self, inst: Value) -> Result<()> {
        let (to, byte, length) = (self.side(inst, 0)?, self.dword(inst, 1)?, self.length(inst)?);
        self.copy_forward(to, Source::Fill(self.b.mul(self.b.zero_extend(byte, 8), 0x0101_0101)), &length);
        Ok(())
    }

    pub(super) fn copy(&mut self, inst: Value, may_overlap: bool) -> Result<()> {
        let (b, to, from, length) = (self.b, self.side(inst, 0)?, self.side(inst, 1)?, self.length(inst)?);
        let is_straight = b.constant_words(&length).is_some_and(|bytes| bytes <= STRAIGHT_BYTES.into());
        let overlaps = may_overlap && to.place.order().intersects(from.place.order());
        if !overlaps || is_straight {
            self.copy_forward(to, Source::Memory(from), &length);
            return Ok(());
        }
        let is_backward =
            b.compare_words(IntPredicate::Ugt, &self.flat_address(&to.place), &self.flat_address(&from.place));
        b.when(b.not(is_backward), &[], || {
            self.copy_forward(to, Source::Memory(from), &length);
            Words::new()
        });
        let zero = b.words(0, length.len());
        b.when(b.both(is_backward, b.compare_words(IntPredicate::Ne, &length, &zero)), &[], || {
            b.repeat(&length, |end| {
                let position = b.sub_words(end, &b.words(1, end.len()));
                self.copy_at(to, Source::Memory(from), &position, 1, 1);
                let again = b.compare_words(IntPredicate::Ne, &position, &zero);
                (position, again)
            });
            Words::new()
        });
        Ok(())
    }

    fn flat_address(&self, place: &Place) -> [Val; 2] {
        let [low, high] = self.b.pointer(place.address);
        match place.space {
            Space::Local => [low, self.aperture(AddressSpace::LOCAL)],
            Space::Private => [low, self.aperture(AddressSpace::PRIVATE)],
            Space::Buffer => self.b.add64([place.resource[0], self.b.and(place.resource[1], 0xffff)], [low, high]),
            Space::Global | Space::Flat => [low, high],
        }
    }

    /// Copies from the lowest byte up. Within a step everything is read before anything is written.
    pub(super) fn copy_forward(&self, to: Side, from: Source, length: &[Val]) {
        let b = self.b;
        let (zero, constant) = (b.words(0, length.len()), b.constant_words(length).map(|bytes| bytes as u64));
        if let Some(bytes @ ..=STRAIGHT_BYTES) = constant {
            return self.copy_at(to, from, &zero, bytes, 0);
        }
        let whole_chunks = b.shift_by(Shift::Left, &b.shift_by(Shift::Right, length, CHUNK.ilog2()), CHUNK.ilog2());
        let run = |start: &[Val], end: &[Val], step: u64| {
            b.when(b.compare_words(IntPredicate::Ne, start, end), &[], || {
                b.repeat(start, |position| {
                    self.copy_at(to, from, position, step, step);
                    let next = b.add_words(position, &b.words(step.into(), position.len()));
                    let again = b.compare_words(IntPredicate::Ne, &next, end);
                    (next, again)
                });
                Words::new()
            });
        };
        run(&zero, &whole_chunks, CHUNK);
        match constant {
            Some(bytes) => self.copy_at(to, from, &whole_chunks, bytes % CHUNK, CHUNK),
            None => run(&whole_chunks, length, 1),
        }
    }

    /// Copies `bytes` bytes at `position`, which is a multiple of `step`.
    fn copy_at(&self, to: Side, from: Source, position: &[Val], bytes: u64, step: u64) {
        let b = self.b;
        let advance = |mut side: Side| {
            match side.place.space {
                Space::Global | Space::Flat => {
                    b.add_index(
                        &mut side.place.address,
                        [position[0], position.get(1).copied().unwrap_or(Val::ZERO)],
                        1,
                    );
                }
                _ => side.place.address.offset = b.add(side.place.address.offset, position[0]),
            }
            Side { place: side.place, transfer: side.transfer.at(step) }
        };
        let complete = |side: Side, is_store: bool| {
            if !side.transfer.is_plain {
                self.complete_volatile(side.place.space, is_store);
            }
        };
        let data: Parts = match from {
            Source::Fill(dword) => smallvec![dword; bytes.div_ceil(4) as usize],
            Source::Memory(from) => {
                let from = advance(from);
                let data = self.load_bytes(&from.place, bytes, from.transfer);
                complete(from, false);
                data
            }
        };
        let to = advance(to);
        self.store_bytes(&Place { is_constant: false, ..to.place }, bytes, &data, to.transfer);
        complete(to, true);
    }
}
