//! The formats of typed buffer accesses and of buffer descriptors, which each generation numbers in its own way.

use crate::{Generation, Target};

/// The channel widths and the numeric formats, by their numbers on gfx9. A name lists the top channel first.
pub(crate) const DATA_FORMAT_NAMES: &str = "INVALID 8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16 32_32_32 32_32_32_32 RESERVED_15";
pub(crate) const NUMERIC_FORMAT_NAMES: &str = "UNORM SNORM USCALED SSCALED UINT SINT RESERVED_6 FLOAT";

/// For each data format, a bit for each numeric format that it comes in. Later chips count those from 1.
const GFX10_PAIRS: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0xbf, 0xbf, 0x3f, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];
const GFX11_PAIRS: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0x80, 0x80, 0x33, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];

/// A format as gfx9 describes it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct BufferFormat {
    pub data: u8,
    pub numeric: u8,
}

impl BufferFormat {
    /// The chip's format of this number.
    pub fn from_number(number: u8, target: &Target) -> Option<BufferFormat> {
        let pairs = match target.generation() {
            generation if generation < Generation::Gfx10 => {
                return Some(BufferFormat { data: number & 15, numeric: number >> 4 & 7 });
            }
            _ if number == 0 => return Some(BufferFormat { data: 0, numeric: 0 }),
            Generation::Gfx10 => GFX10_PAIRS,
            _ => GFX11_PAIRS,
        };
        let all = (0..15).flat_map(|data| (0..8).map(move |numeric| BufferFormat { data, numeric }));
        all.filter(|format| pairs[usize::from(format.data)] >> format.numeric & 1 != 0).nth(usize::from(number) - 1)
    }

    pub fn number(self, target: &Target) -> Option<u8> {
        (0..128).find(|&number| BufferFormat::from_number(number, target) == Some(self))
    }
}
