//! The fixed-function hardware that descriptors drive: buffers, images, samplers, interpolation and exports.
//!
//! The interpreter and the simulator each gather an instruction's operands in their own way, and both ask here what
//! those operands mean.

mod buffer;
mod format;
mod image;
pub mod pixel;
mod sample;
pub mod unknown;

pub use buffer::{Buffer, BufferAddress};
pub use format::{Format, Number, Texel};
pub use image::{Image, Request};
pub use sample::{Edge, Sampler};
use wavesmith_isa::Target;

/// The generations whose descriptors differ.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Family {
    Gfx9,
    Gfx10,
    Gfx11,
    Gfx12,
}

impl Family {
    pub fn of(target: &Target) -> Family {
        [Family::Gfx9, Family::Gfx10, Family::Gfx11, Family::Gfx12][usize::from(target.chip.version()[0] - 9)]
    }
}

/// Something that a descriptor asks for and the model lacks.
pub type Lacking = &'static str;

/// The first bit of a descriptor's field, and its width.
#[derive(Clone, Copy)]
struct Field(u32, u32);

impl Field {
    fn of(self, descriptor: u128) -> u32 {
        (descriptor >> self.0) as u32 & u32::MAX >> (32 - self.1)
    }

    fn holding(self, value: u32) -> u128 {
        u128::from(value) << self.0
    }
}

/// Which channel each of x, y, z and w returns. Buffers and images keep it in the same place.
const SELECTS: Field = Field(96, 12);
