//! Makes up arguments, and the contents of memory as the interpreter asks for them.

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;
use rustc_hash::FxHashMap;
use wavesmith_ir::eval::{float, truncate};
use wavesmith_ir::{AddressSpace, FloatKind, Linkage, Module, Symbol};
use wavesmith_object::{Image, SectionKind};

use super::{Subject, Trial, external_address};
use crate::interpret::{Datum, Expectation, Leaf, Purpose, Space, Wanted, World};
use crate::memory::{LINE_BYTES, Line, Memory, hash, is_launch_memory, line_mask, line_parts};
use crate::resource::{self, Buffer, Family};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Small integers that keep loops short and indices near, and floats whose sums and products are exact.
    Tame,
    /// Tame, but integers are zero or small multiples of 16, and so are aligned when taken for addresses.
    Round,
    Varied,
    /// Also infinities, NaNs, denormals and integers of any size.
    Wild,
}

pub const LDS_BYTES: u64 = 1 << 16;
/// Made-up buffers lie this far apart, each just below a multiple of 4 GiB so that a lost carry shows.
const REGION_STRIDE: u64 = 1 << 34;
const FIRST_REGION: u64 = 1 << 40;
const BUFFER_BYTES: u32 = 1 << 14;

/// What has been made up of each line of memory.
type Lines = FxHashMap<(Space, u64), Line>;

pub struct Inputs<'a> {
    module: &'a Module,
    image: &'a Image,
    pub rng: Rng,
    style: Style,
    family: Family,
    /// The last descriptor that was made up, while its dwords are handed out.
    last_descriptor: u128,
    /// The code object, and whatever a launch has added.
    pub mapped: Memory,
    /// The addresses that are free for made-up objects.
    pub lds: Range<u64>,
    pub scratch: Range<u64>,
    /// Scratch that may be used but never has a new pointer into it.
    pub stack_arguments: Range<u64>,
    pointer_count: u64,
    contents: Lines,
}

impl<'a> Inputs<'a> {
    pub fn new(subject: &Subject<'a>, Trial { seed, style, .. }: Trial) -> Self {
        let (module, image) = (subject.module, subject.image);
        let mut mapped = Memory::new();
        mapped.map_image(image);
        let (rng, contents) = (Rng::with_seed(seed), FxHashMap::default());
        Self {
            module,
            image,
            rng,
            style,
            family: Family::of(&subject.target),
            last_descriptor: 0,
            mapped,
            lds: 0..0,
            scratch: 0..0,
            stack_arguments: 0..0,
            pointer_count: 0,
            contents,
        }
    }

    /// The leaves of one argument.
    pub fn argument(&mut self, subject: &Subject, index: usize, leaves: &[Leaf]) -> Vec<Datum> {
        let param = &self.module.functions[subject.id].params[index];
        let expectation = Expectation { range: param.attributes.range, purpose: subject.purposes[index] };
        let (size, align) = (self.module.types.size(param.ty), u128::from(param.attributes.align.unwrap_or(1)));
        let datum = |&leaf: &Leaf| {
            let bits = self.scalar(Wanted { leaf, size, expectation });
            Datum::exact(if leaf.pointer.is_some() && leaf.format.bits <= 64 { bits / align * align } else { bits })
        };
        leaves.iter().map(datum).collect()
    }

    fn scalar(&mut self, Wanted { leaf, size, expectation: Expectation { range, purpose } }: Wanted) -> u128 {
        let bits = match (leaf.pointer, leaf.format.float, purpose) {
            // A fat pointer is an offset and then a descriptor.
            (Some(AddressSpace::BUFFER_FAT), ..) if leaf.format.bits == 128 => self.descriptor() << 32 | 256,
            (Some(AddressSpace::BUFFER_FAT), ..) => self.last_descriptor >> 96,
            (Some(space), ..) => self.pointer(space),
            (.., Purpose::Buffer) if size.is_multiple_of(16) => match leaf.bit_offset % 128 {
                0 => self.descriptor(),
                first_bit => self.last_descriptor >> first_bit,
            },
            // Without a shape it serves every instruction, so it has none at times.
            (.., Purpose::Image(dim)) if leaf.bit_offset == 96 && self.rng.bool() => {
                resource::Image::shape_bits(dim) >> 96 | self.rng.u128(..16)
            }
            (.., Purpose::Image(_)) => self.integer(28),
            (.., Purpose::Parameters) => self.rng.u128(..) & 0x7fff_0f80,
            (.., Purpose::Offset) => 16 * self.rng.u128(..if self.style == Style::Wild { 1100 } else { 500 }),
            (_, Some(kind), Purpose::Any | Purpose::Float) => self.float(kind),
            (.., Purpose::Float) if leaf.format.bits == 32 => self.float(FloatKind::Single),
            _ => self.integer(leaf.format.bits),
        };
        let bits = truncate(bits, leaf.format.bits);
        match range {
            Some(range) if !range.contains(bits as u64) => {
                let length = truncate(range.end.wrapping_sub(range.start).into(), leaf.format.bits);
                truncate(u128::from(range.start) + bits % length.max(1), leaf.format.bits)
            }
            _ => bits,
        }
    }

    fn integer(&mut self, width: u32) -> u128 {
        let rng = &mut self.rng;
        let bit = 1u128 << rng.u32(..width);
        match (self.style, rng.u32(..8)) {
            (Style::Round, choice) => 16 * u128::from(choice.saturating_sub(4)),
            (Style::Tame, 0) => rng.u128(..2),
            (Style::Tame, _) | (_, 0 | 1) => rng.u128(..16),
            (_, 2) => rng.i128(-16..0) as u128,
            (_, 3) => rng.u128(..300),
            (Style::Wild, 4) => {
                [bit, bit - 1, !bit, 1 << (width - 1), u128::MAX >> (129 - width).min(127)][rng.usize(..5)]
            }
            (_, 5) => rng.u128(..) % bit,
            _ => rng.u128(..),
        }
    }

    fn float(&mut self, kind: FloatKind) -> u128 {
        let rng = &mut self.rng;
        let sign = if rng.bool() { float::sign_bit(kind) } else { 0 };
        let fraction = truncate(rng.u128(..), kind.fraction_bits());
        match (self.style, rng.u32(..8)) {
            (Style::Tame | Style::Round, _) | (_, 0) => float::from_f64(kind, f64::from(rng.i32(-6..=10)) / 2.0),
            (Style::Wild, 1) => {
                let infinity = float::infinity(kind);
                sign | [0, infinity, infinity | float::quiet_bit(kind), fraction, infinity - 1][rng.usize(..5)]
            }
            (Style::Wild, 2) => sign | rng.u128(..float::infinity(kind)),
            _ => sign | float::from_f64(kind, 2f64.powi(rng.i32(-4..6))) | fraction,
        }
    }

    fn pointer(&mut self, space: AddressSpace) -> u128 {
        self.pointer_count += 1;
        let within = |range: &Range<u64>, step: u64| {
            let first = (range.start + 256).next_multiple_of(256);
            first + self.pointer_count * step % (range.end.saturating_sub(first) / 2).next_multiple_of(256).max(256)
        };
        u128::from(match space {
            AddressSpace::LOCAL => within(&self.lds, 256),
            AddressSpace::PRIVATE => within(&self.scratch, 1024),
            AddressSpace::CONSTANT_32BIT => (self.pointer_count % 2000 + 1) << 20,
            AddressSpace::BUFFER_RESOURCE => return self.descriptor(),
            _ => FIRST_REGION + self.pointer_count % 4000 * REGION_STRIDE + ((self.pointer_count / 4000) << 24) - 256,
        })
    }

    fn descriptor(&mut self) -> u128 {
        let stride = if self.rng.bool() { 0 } else { 16 };
        let base = self.pointer(AddressSpace::GLOBAL) as u64;
        self.last_descriptor = Buffer::describe(self.family, base, stride, BUFFER_BYTES);
        self.last_descriptor
    }

    fn exists(&self, space: Space, address: u64, size: u64) -> bool {
        let holds = |range: &Range<u64>| range.start <= address && address + size <= range.end;
        match space {
            Space::Global => true,
            Space::Lds => holds(&self.lds),
            Space::Scratch(_) => holds(&self.scratch) || holds(&self.stack_arguments),
        }
    }

    /// Fixes the first contents of some global memory.
    pub fn preset(&mut self, address: u64, bytes: &[u8]) {
        self.settle(Space::Global, address, &mut bytes.to_vec());
    }

    /// Makes `bytes` the first contents of their place, except where it has some, which are then copied to `bytes`.
    fn settle(&mut self, space: Space, address: u64, bytes: &mut [u8]) {
        for (start, within, part) in line_parts(address, bytes.len()) {
            let line = self.contents.entry((space, start)).or_insert_with(|| Line { bytes: unread(start), written: 0 });
            for (index, byte) in within.clone().zip(&mut bytes[part]) {
                if line.written >> index & 1 == 0 {
                    line.bytes[index] = *byte;
                }
                *byte = line.bytes[index];
            }
            line.written |= line_mask(within);
        }
    }

    /// Everything that has been made up, for the simulator to start from.
    pub fn into_contents(self) -> Contents {
        Contents(Arc::new(self.contents))
    }
}

impl World for Inputs<'_> {
    fn read(&mut self, space: Space, address: u64, wanted: Wanted, bytes: &mut [u8]) -> bool {
        if !self.exists(space, address, bytes.len() as u64) {
            return false;
        }
        let made_up = self.scalar(wanted) << (wanted.leaf.bit_offset % 8);
        (0..).zip(&mut *bytes).for_each(|(index, byte)| *byte = made_up.unbounded_shr(8 * index) as u8);
        self.settle(space, address, bytes);
        for (at, byte) in (address..).zip(bytes.chunks_mut(1)) {
            if space == Space::Global && is_launch_memory(at) {
                _ = self.mapped.read(at, byte);
            }
        }
        true
    }

    fn is_writable(&mut self, space: Space, address: u64, size: u64) -> bool {
        let is_data = || {
            let mut segments = self.image.segments.iter().filter(|segment| segment.kind > SectionKind::Code);
            segments.any(|segment| {
                segment.address <= address && address + size <= segment.address + segment.bytes.len() as u64
            })
        };
        let is_mapped = space == Space::Global && is_launch_memory(address + size - 1);
        self.exists(space, address, size) && (!is_mapped || is_data())
    }

    fn address_of(&mut self, symbol: Symbol) -> Option<u64> {
        let name = self.module.symbol_name(symbol);
        let (is_declaration, linkage) = match symbol {
            Symbol::Function(id) => (self.module.functions[id].is_declaration(), self.module.functions[id].linkage),
            // An LDS variable's alignment may leave it only one place.
            Symbol::Global(id) if self.module.globals[id].address_space == AddressSpace::LOCAL => {
                return (self.module.globals[id].align >= Some(LDS_BYTES) && self.lds.start == 0).then_some(0);
            }
            Symbol::Global(id) => {
                let global = &self.module.globals[id];

                let is_elsewhere = global.linkage == Linkage::AvailableExternally && !global.is_constant;
                (global.initializer.is_none() || is_elsewhere, global.linkage)
            }
            Symbol::Alias(_) => return None,
        };
        match self.image.symbol(name) {
            Some(defined) => Some(defined.address),
            None => (is_declaration && !linkage.is_local()).then(|| external_address(name)),
        }
    }
}

fn unread(line: u64) -> [u8; LINE_BYTES] {
    (u128::from(hash(line)) << 64 | u128::from(hash(line + 8))).to_le_bytes()
}

/// The first contents of all memory: what the interpreter read, and a hash of the address everywhere else.
#[derive(Clone)]
pub struct Contents(Arc<Lines>);

impl Contents {
    pub fn line(&self, space: Space, start: u64) -> [u8; LINE_BYTES] {
        self.0.get(&(space, start)).map_or_else(|| unread(start), |line| line.bytes)
    }

    /// A memory for the simulator. `locate` says what each of its addresses means.
    pub fn memory(&self, locate: fn(u64) -> (Space, u64)) -> Memory {
        let contents = self.clone();
        Memory::unbounded(Arc::new(move |address| {
            let (space, start) = locate(address);
            contents.line(space, start)
        }))
    }
}
