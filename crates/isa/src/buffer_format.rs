//! The formats of typed buffer accesses and of buffer descriptors, which each generation numbers in its own way.

use crate::{Generation, Target};

/// The channel widths and the numeric formats, by their numbers on gfx9. A name lists the top channel first.
pub(crate) const DATA_FORMAT_NAMES: &str = "INVALID 8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16 32_32_32 32_32_32_32 RESERVED_15";
pub(crate) const NUMERIC_FORMAT_NAMES: &str = "UNORM SNORM USCALED SSCALED UINT SINT RESERVED_6 FLOAT";

/// For each data format, a bit for each numeric format that it comes in.
const GFX10_PAIRS: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0xbf, 0xbf, 0x3f, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];
const GFX11_PAIRS: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0x80, 0x80, 0x33, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];

/// A format as gfx9 describes it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct BufferFormat {
    pub data: u8,
    pub numeric: u8,
}

impl BufferFormat {
    /// The formats that a generation supports. From gfx10 on they are numbered in this order, from 1.
    pub fn supported(generation: Generation) -> impl Iterator<Item = BufferFormat> {
        let pairs = if generation < Generation::Gfx11 { GFX10_PAIRS } else { GFX11_PAIRS };
        let all = (0..15).flat_map(|data| (0..8).map(move |numeric| BufferFormat { data, numeric }));
        all.filter(move |format| pairs[usize::from(format.data)] >> format.numeric & 1 != 0)
    }

    /// The chip's format of this number.
    pub fn from_number(number: u8, target: &Target) -> Option<BufferFormat> {
        if target.generation() < Generation::Gfx10 || number == 0 {
            return Some(BufferFormat { data: number & 15, numeric: number >> 4 & 7 });
        }
        BufferFormat::supported(target.generation()).nth(usize::from(number) - 1)
    }

    pub fn number(self, target: &Target) -> Option<u8> {
        (0..128).find(|&number| BufferFormat::from_number(number, target) == Some(self))
    }
}
