//! An address space, for the simulator and the interpreter alike: global memory, a workgroup's LDS, or scratch.
//!
//! A bounded memory is a set of regions, and an access outside them is an error. An unbounded one also lets any other
//! address be used: it holds a fixed function of the address until it is written. It remembers every byte written.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

/// Where a code object is loaded.
pub const IMAGE_BASE: u64 = 0x7e00_0000_0000;
/// The flat addresses of LDS and scratch have these high halves.
pub const SHARED_APERTURE: u64 = 0x1000_0000 << 32;
pub const PRIVATE_APERTURE: u64 = 0x2000_0000 << 32;
/// The first buffer straddles a multiple of 4 GiB, so that a lost carry shows.
const FIRST_ALLOCATION: u64 = 0x7f01_0000_0000 - 256;
/// Buffers lie this far apart at least, so that an overrun does not land in a neighbour.
const ALLOCATION_GAP: u64 = 1 << 24;
/// What memory holds that nobody has initialized. As a float of any width, it is a NaN or absurdly large.
pub const JUNK: u8 = 0x7d;

/// The memory that a flat address falls in, and the address within it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FlatAddress {
    Global(u64),
    Lds(u32),
    Scratch(u32),
}

impl FlatAddress {
    pub fn of(address: u64) -> FlatAddress {
        match address >> 32 << 32 {
            SHARED_APERTURE => FlatAddress::Lds(address as u32),
            PRIVATE_APERTURE => FlatAddress::Scratch(address as u32),
            _ => FlatAddress::Global(address),
        }
    }
}

/// Whether the address is among those of the code object and of the launch's own regions.
pub fn is_launch_memory(address: u64) -> bool {
    (IMAGE_BASE..1 << 47).contains(&address)
}

/// Well-mixed bits that depend only on `value`.
pub fn hash(value: u64) -> u64 {
    let mixed = (value ^ value >> 32).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}

/// Says which access failed, and what lies nearest to it.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct AccessError(pub String);

#[derive(Clone)]
struct Region {
    name: Arc<str>,
    address: u64,
    /// Shared between clones until one writes.
    bytes: Arc<Vec<u8>>,
    writable: bool,
    /// While a fork runs: the span of offsets that it has read, and for each byte whether it has written it.
    read: Range<usize>,
    written: Vec<bool>,
}

pub const LINE_BYTES: usize = 16;

/// Some bytes at an address that is a multiple of their count.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub bytes: [u8; LINE_BYTES],
    /// A bit for each byte that has been written.
    pub written: u16,
}

/// Gives the initial bytes of the line at an address.
pub type Fill = Arc<dyn Fn(u64) -> [u8; LINE_BYTES] + Send + Sync>;

/// Splits an access by lines. Each part is a line's address, a range within the line, and that range within the access.
#[inline]
pub fn line_parts(address: u64, size: usize) -> impl Iterator<Item = (u64, Range<usize>, Range<usize>)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let at = address.wrapping_add(done as u64);
        let offset = at as usize % LINE_BYTES;
        let length = (LINE_BYTES - offset).min(size - done);
        done += length;
        (length > 0).then(|| (at - offset as u64, offset..offset + length, done - length..done))
    })
}

/// A bit for each byte of a range within a line.
#[inline]
pub fn line_mask(range: Range<usize>) -> u16 {
    ((1u32 << range.end) - (1 << range.start)) as u16
}

#[derive(Clone, Default)]
pub struct Memory {
    /// In order of address.
    regions: Vec<Region>,
    /// The region of the last access, which is most likely that of the next.
    recent: usize,
    fill: Option<Fill>,
    /// In an unbounded memory, what has been written or made up, by address.
    lines: FxHashMap<u64, Line>,
    is_fork: bool,
}

impl Memory {
    /// A bounded memory with no regions yet.
    pub fn new() -> Memory {
        Memory::default()
    }

    /// A bounded memory of `size` bytes of junk at address zero.
    pub fn of_junk(name: &str, size: usize) -> Memory {
        let mut memory = Memory::new();
        memory.map(name, 0, vec![JUNK; size], true);
        memory
    }

    pub fn unbounded(fill: Fill) -> Memory {
        Memory { fill: Some(fill), ..Memory::default() }
    }

    pub fn is_bounded(&self) -> bool {
        self.fill.is_none()
    }

    /// Adds a region at a chosen address.
    pub fn map(&mut self, name: &str, address: u64, bytes: impl Into<Arc<Vec<u8>>>, writable: bool) {
        let region =
            Region { name: name.into(), address, bytes: bytes.into(), writable, read: 0..0, written: Vec::new() };
        self.regions.insert(self.regions.partition_point(|other| other.address <= address), region);
    }

    /// Adds a region apart from the others, aligned to 256 bytes, and returns its address.
    pub fn allocate(&mut self, name: &str, bytes: Vec<u8>, writable: bool) -> u64 {
        let after_last = self.regions.last().map_or(0, |last| last.address + last.bytes.len() as u64 + ALLOCATION_GAP);
        let address = after_last.next_multiple_of(ALLOCATION_GAP).max(FIRST_ALLOCATION);
        self.map(name, address, bytes, writable);
        address
    }

    /// Adds the segments of a loaded code object.
    pub fn map_image(&mut self, image: &wavesmith_object::Image) {
        for segment in image.segments.iter().filter(|segment| !segment.bytes.is_empty()) {
            let writable = segment.kind > wavesmith_object::SectionKind::Code;
            self.map(&segment.name, segment.address, segment.bytes.clone(), writable);
        }
    }

    /// The bytes of the region that starts at `address`.
    pub fn region(&self, address: u64) -> Option<&[u8]> {
        self.regions.iter().find(|region| region.address == address).map(|region| region.bytes.as_slice())
    }

    /// In an unbounded memory, each line that has been written to, inside a region or not, in order of address.
    pub fn stores(&self) -> Vec<(u64, Line)> {
        let mut lines: Vec<_> =
            self.lines.iter().filter(|entry| entry.1.written != 0).map(|(&start, &line)| (start, line)).collect();
        lines.sort_unstable_by_key(|entry| entry.0);
        lines
    }

    /// A line of an unbounded memory.
    #[inline]
    fn line(&mut self, start: u64) -> &mut Line {
        self.lines.entry(start).or_insert_with(|| {
            let mut bytes = self.fill.as_ref().expect("the memory is unbounded")(start);
            for region in &self.regions {
                let offset = start.wrapping_sub(region.address);
                if offset.wrapping_add(LINE_BYTES as u64) < (region.bytes.len() + LINE_BYTES) as u64 {
                    for (index, byte) in (0..).zip(&mut bytes) {
                        *byte = region.bytes.get(offset.wrapping_add(index) as usize).map_or(*byte, |&held| held);
                    }
                }
            }
            Line { bytes, written: 0 }
        })
    }

    /// The region that holds all of an access, and the offset in it.
    #[inline]
    fn locate(&mut self, address: u64, size: usize) -> Option<(&mut Region, usize)> {
        let offset_in = |region: &Region| {
            let offset = usize::try_from(address.wrapping_sub(region.address)).ok()?;
            (offset.checked_add(size)? <= region.bytes.len()).then_some(offset)
        };
        if self.regions.get(self.recent).and_then(offset_in).is_none() {
            self.recent = self.regions.partition_point(|region| region.address <= address).checked_sub(1)?;
        }
        let region = &mut self.regions[self.recent];
        let offset = offset_in(region)?;
        Some((region, offset))
    }

    #[inline]
    pub fn read(&mut self, address: u64, out: &mut [u8]) -> Result<(), AccessError> {
        let is_fork = self.is_fork;
        let Some((region, offset)) = self.locate(address, out.len()) else { return self.read_outside(address, out) };
        let end = offset + out.len();
        out.copy_from_slice(&region.bytes[offset..end]);
        if is_fork {
            let start = if region.read.is_empty() { offset } else { region.read.start.min(offset) };
            region.read = start..region.read.end.max(end);
        }
        Ok(())
    }

    #[cold]
    fn read_outside(&mut self, address: u64, out: &mut [u8]) -> Result<(), AccessError> {
        if self.is_bounded() {
            return Err(self.outside("load", address, out.len()));
        }
        for (start, within, part) in line_parts(address, out.len()) {
            out[part].copy_from_slice(&self.line(start).bytes[within]);
        }
        Ok(())
    }

    #[inline]
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), AccessError> {
        let (is_fork, is_bounded) = (self.is_fork, self.is_bounded());
        match self.locate(address, bytes.len()) {
            Some((region, _)) if !region.writable => {
                return Err(AccessError(format!("store at {address:#x} to '{}', which is read-only", region.name)));
            }
            Some((region, offset)) => {
                Arc::make_mut(&mut region.bytes)[offset..][..bytes.len()].copy_from_slice(bytes);
                if is_fork {
                    region.written.resize(region.bytes.len(), false);
                    region.written[offset..][..bytes.len()].fill(true);
                }
            }
            None if is_bounded => return Err(self.outside("store", address, bytes.len())),
            // It may still overlap the edge of a region.
            None => {
                let ends = [0, bytes.len().saturating_sub(1)].map(|offset| address.wrapping_add(offset as u64));
                let lowest = self.regions.first().map_or(u64::MAX, |region| region.address);
                if ends.iter().any(|&end| end >= lowest && self.locate(end, 1).is_some()) {
                    let mut each = bytes.chunks(1).enumerate();
                    return each.try_for_each(|(index, byte)| self.write(address.wrapping_add(index as u64), byte));
                }
            }
        }
        for (start, within, part) in line_parts(address, if is_bounded { 0 } else { bytes.len() }) {
            let line = self.line(start);
            line.bytes[within.clone()].copy_from_slice(&bytes[part]);
            line.written |= line_mask(within);
        }
        Ok(())
    }

    #[cold]
    fn outside(&self, access: &str, address: u64, size: usize) -> AccessError {
        let distance = |region: &&Region| {
            region.address.abs_diff(address).min((region.address + region.bytes.len() as u64).abs_diff(address))
        };
        let nearest = self.regions.iter().min_by_key(distance);
        let place = match nearest.filter(|region| region.address == 0 || distance(region) < ALLOCATION_GAP) {
            Some(Region { name, address: start, bytes, .. }) => {
                format!("'{name}' (offset {} of {} bytes)", address.wrapping_sub(*start) as i64, bytes.len())
            }
            None => "every buffer".into(),
        };
        AccessError(format!("{size}-byte {access} at {address:#x} is outside {place}"))
    }

    /// A copy that records what it reads and writes, so that [`Memory::join`] can fold it back.
    pub(crate) fn fork(&self) -> Memory {
        Memory { is_fork: true, ..self.clone() }
    }

    pub(crate) fn is_fork(&self) -> bool {
        self.is_fork
    }

    /// Takes over the writes of a fork of `original`, unless it may have read something that has changed since.
    pub(crate) fn join(&mut self, original: &Memory, fork: &Memory) -> bool {
        let mut regions = self.regions.iter().zip(&original.regions).zip(&fork.regions);
        let is_stale = |((now, then), forked): ((&Region, &Region), &Region)| {
            !Arc::ptr_eq(&now.bytes, &then.bytes) && now.bytes[forked.read.clone()] != then.bytes[forked.read.clone()]
        };
        if regions.any(is_stale) {
            return false;
        }
        for (region, forked) in self.regions.iter_mut().zip(&fork.regions).filter(|pair| !pair.1.written.is_empty()) {
            let bytes = Arc::make_mut(&mut region.bytes).iter_mut().zip(forked.bytes.iter()).zip(&forked.written);
            bytes.filter(|(_, written)| **written).for_each(|((byte, new), _)| *byte = *new);
        }
        true
    }
}

/// The private memory of each lane of a wave.
#[derive(Clone)]
pub struct Scratch {
    pub memory: Memory,
    /// How far apart the lanes' shares are.
    lane_bytes: u64,
}

impl Scratch {
    pub fn of_junk(lane_bytes: u32, lanes: u32) -> Scratch {
        Scratch {
            memory: Memory::of_junk("scratch", lane_bytes as usize * lanes as usize),
            lane_bytes: lane_bytes.into(),
        }
    }

    /// Every lane has 4 GiB of an unbounded memory, at `lane << 32`.
    pub fn unbounded(memory: Memory) -> Scratch {
        Scratch { memory, lane_bytes: 1 << 32 }
    }

    /// The address in [`Scratch::memory`] of an access by one lane.
    #[inline]
    pub fn address(&self, lane: usize, offset: u32, size: usize) -> Result<u64, AccessError> {
        if u64::from(offset) + size as u64 > self.lane_bytes {
            let limit = self.lane_bytes;
            return Err(AccessError(format!(
                "{size}-byte access at {offset:#x} is outside the {limit} bytes of scratch"
            )));
        }
        Ok(lane as u64 * self.lane_bytes + u64::from(offset))
    }
}
