//! The formats of texels, and their conversion to and from registers.

use wavesmith_isa::{BufferFormat, Generation};

use super::Family;
use crate::numerics::{F16, Float};

/// What a channel's bits mean. The order is that of the hardware's lists.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Number {
    Unorm,
    Snorm,
    Uscaled,
    Sscaled,
    Uint,
    Sint,
    Float,
}

const NUMBERS: [Number; 7] = {
    use Number::*;
    [Unorm, Snorm, Uscaled, Sscaled, Uint, Sint, Float]
};

/// The channels' widths, lowest first, for each [`BufferFormat::data`] from 1 on.
const LAYOUTS: [[u8; 4]; 14] = [
    [8, 0, 0, 0],
    [16, 0, 0, 0],
    [8, 8, 0, 0],
    [32, 0, 0, 0],
    [16, 16, 0, 0],
    [11, 11, 10, 0],
    [10, 11, 11, 0],
    [2, 10, 10, 10],
    [10, 10, 10, 2],
    [8, 8, 8, 8],
    [32, 32, 0, 0],
    [16, 16, 16, 16],
    [32, 32, 32, 0],
    [32, 32, 32, 32],
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Format {
    /// Zero for an absent channel.
    pub widths: [u8; 4],
    pub number: Number,
}

impl Format {
    /// Every format of a family, with its code. On gfx9 that is the data format plus 16 times the numeric one.
    fn all(family: Family) -> impl Iterator<Item = (u32, Format)> {
        let generation = if family < Family::Gfx11 { Generation::Gfx10 } else { Generation::Gfx11 };
        (1..).zip(BufferFormat::supported(generation)).map(move |(count, BufferFormat { data, numeric })| {
            // The hardware leaves out the number 6.
            let format =
                Format { widths: LAYOUTS[usize::from(data) - 1], number: NUMBERS[usize::from(numeric.min(6))] };
            (if family == Family::Gfx9 { (data | numeric << 4).into() } else { count }, format)
        })
    }

    pub fn from_code(family: Family, code: u32) -> Option<Format> {
        Format::all(family).find(|row| row.0 == code).map(|row| row.1)
    }

    pub fn code(self, family: Family) -> Option<u32> {
        Format::all(family).find(|row| row.1 == self).map(|row| row.0)
    }

    /// `channels` of `width` bits each.
    pub fn uniform(channels: usize, width: u8, number: Number) -> Format {
        Format { widths: std::array::from_fn(|channel| if channel < channels { width } else { 0 }), number }
    }

    pub fn channels(self) -> usize {
        self.widths.iter().filter(|&&width| width != 0).count()
    }

    pub fn bytes(self) -> usize {
        self.first_bit(4) as usize / 8
    }

    fn first_bit(self, channel: usize) -> u32 {
        self.widths[..channel].iter().map(|&width| u32::from(width)).sum()
    }

    pub fn is_integer(self) -> bool {
        matches!(self.number, Number::Uint | Number::Sint)
    }

    /// Whether registers of this width hold the channels' own bits.
    pub fn is_verbatim(self, register_bits: u32) -> bool {
        u32::from(self.widths[0]) == register_bits && (self.is_integer() || self.number == Number::Float)
    }

    fn number_in(self, bits: u32, width: u32) -> f64 {
        let (signed, largest) = (f64::from((bits << (32 - width)) as i32 >> (32 - width)), u32::MAX >> (32 - width));
        match self.number {
            Number::Unorm => f64::from(bits) / f64::from(largest),
            Number::Snorm => (signed / f64::from(largest / 2)).max(-1.0),
            Number::Uscaled | Number::Uint => bits.into(),
            Number::Sscaled | Number::Sint => signed,
            Number::Float if width == 32 => f32::from_bits(bits).into(),
            // The floats of 10 and 11 bits are halves with no sign and a shorter fraction.
            Number::Float => F16((bits << 15u32.saturating_sub(width)) as u16).widen(),
        }
    }

    fn bits_of(self, value: f64, width: u32) -> u32 {
        let largest = f64::from(u32::MAX >> (32 - width));
        let half = (largest / 2.0).floor();
        let rounded = match self.number {
            Number::Unorm => value.clamp(0.0, 1.0) * largest,
            Number::Snorm => value.clamp(-1.0, 1.0) * half,
            Number::Uscaled | Number::Uint => value.clamp(0.0, largest),
            Number::Sscaled | Number::Sint => value.clamp(-half - 1.0, half),
            Number::Float if width == 32 => return (value as f32).to_bits(),
            Number::Float if width == 16 => return F16::nearest(value).0.into(),
            Number::Float => return u32::from(F16::nearest(value.max(0.0)).0 & 0x7fff) >> (15 - width),
        };
        rounded.round_ties_even() as i64 as u32 & u32::MAX >> (32 - width)
    }

    /// The format of the registers that take part in an access.
    fn in_registers(self, register_bits: u32) -> Format {
        Format::uniform(4, register_bits as u8, if self.is_integer() { self.number } else { Number::Float })
    }

    /// A number as a register of 16 or 32 bits receives it.
    pub(super) fn register_of(self, value: f64, register_bits: u32) -> u32 {
        self.in_registers(register_bits).bits_of(value, register_bits)
    }
}

/// One element of an image or of a formatted buffer.
#[derive(Clone, Copy, Debug)]
pub struct Texel {
    /// None if it is out of range, where it reads as zeros and cannot be written.
    pub address: Option<u64>,
    pub format: Format,
    /// Three bits for each of x, y, z and w: 0 and 1 are those numbers, and 4 to 7 the channels.
    pub selects: u32,
}

impl Texel {
    pub const IDENTITY: u32 = 0o7654;

    /// What a resource of no format holds.
    pub const UNBOUND: Texel =
        Texel { address: None, format: Format { widths: [32, 0, 0, 0], number: Number::Uint }, selects: 0 };

    /// The channel in memory that a component comes from, or else the number that it is.
    pub fn source(&self, component: usize) -> Result<usize, f64> {
        match (self.selects >> (3 * component) & 7) as usize {
            select @ 4.. if self.format.widths[select - 4] != 0 => Ok(select - 4),
            1 | 7 => Err(1.0),
            _ => Err(0.0),
        }
    }

    fn field(&self, contents: u128, channel: usize) -> (u32, u32) {
        let width = self.format.widths[channel].into();
        ((contents >> self.format.first_bit(channel)) as u32 & u32::MAX >> (32 - width), width)
    }

    pub(super) fn number(&self, contents: u128, component: usize) -> f64 {
        self.source(component).map_or_else(
            |constant| constant,
            |channel| {
                let (bits, width) = self.field(contents, channel);
                self.format.number_in(bits, width)
            },
        )
    }

    /// One component of a texel with these contents, as a register of 16 or 32 bits receives it.
    pub fn component(&self, contents: u128, component: usize, register_bits: u32) -> u32 {
        match self.source(component) {
            Ok(channel) if self.format.is_verbatim(register_bits) => self.field(contents, channel).0,
            _ => self.format.register_of(self.number(contents, component), register_bits),
        }
    }

    /// The contents that a store of these registers leaves. It writes every channel of the format.
    pub fn contents(&self, components: [u32; 4], register_bits: u32) -> u128 {
        let format = self.format;
        let field = |channel: usize| match format.is_verbatim(register_bits) {
            true => components[channel],
            false => {
                let value = format.in_registers(register_bits).number_in(components[channel], register_bits);
                format.bits_of(value, format.widths[channel].into())
            }
        };
        (0..format.channels()).map(|channel| u128::from(field(channel)) << format.first_bit(channel)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_those_of_the_manuals() {
        let codes = |format: Format| [Family::Gfx9, Family::Gfx10, Family::Gfx11].map(|family| format.code(family));
        assert_eq!(codes(Format::uniform(1, 32, Number::Float)), [0x74, 22, 22].map(Some));
        assert_eq!(codes(Format::uniform(4, 8, Number::Unorm)), [0x0a, 56, 42].map(Some));
        assert_eq!(codes(Format::uniform(4, 32, Number::Float)), [0x7e, 77, 63].map(Some));
        assert_eq!(codes(Format { widths: [10, 10, 10, 2], number: Number::Uint }), [0x49, 54, 40].map(Some));
    }

    #[test]
    fn normalized_channels_clamp_and_round() {
        let texel = Texel { address: None, format: Format::uniform(2, 8, Number::Snorm), selects: Texel::IDENTITY };
        let contents = texel.contents([-3.0, 0.5, 9.0, 9.0].map(f32::to_bits), 32);
        assert_eq!(contents, 0x4081);
        let read = [0, 1, 2, 3].map(|component| f32::from_bits(texel.component(contents, component, 32)));
        assert_eq!(read, [-1.0, 64.0 / 127.0, 0.0, 1.0]);
    }
}
