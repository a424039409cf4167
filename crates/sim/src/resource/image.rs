//! Image descriptors, and the operands of an image instruction.
//!
//! The images here have one level, and their rows lie end to end. Tiled and compressed layouts are not modelled.

use wavesmith_ir::{ImageAction, ImageDim, ImageModifiers, ImageOp};

use super::{Family, Field, Format, Lacking, SELECTS, Texel};

/// The base address in units of 256 bytes takes the first 40 bits.
const BASE_BITS: u32 = 40;
const TYPE: Field = Field(124, 4);
const FIRST_IMAGE_TYPE: u32 = 8;
const TILING: Field = Field(116, 5);
/// In the second half of the descriptor.
const LAST_SLICE: Field = Field(0, 13);

/// The fields that move between generations.
struct Layout {
    format: Field,
    last_column: Field,
    last_row: Field,
    last_level: Field,
}

impl Family {
    /// The shape by which an instruction's address is read. On gfx9 only the descriptor tells it.
    pub fn effective_dim(self, stated: ImageDim, descriptor: [u128; 2]) -> ImageDim {
        if self == Family::Gfx9 { Image::dim_of(descriptor).unwrap_or(ImageDim::D1) } else { stated }
    }

    fn image_layout(self) -> Layout {
        let [format, last_column, last_row, last_level] = match self {
            Family::Gfx9 => [Field(52, 10), Field(64, 14), Field(78, 14), Field(112, 4)],
            Family::Gfx10 => [Field(52, 9), Field(62, 14), Field(78, 14), Field(112, 4)],
            Family::Gfx11 => [Field(52, 8), Field(62, 14), Field(78, 14), Field(112, 4)],
            Family::Gfx12 => [Field(49, 8), Field(62, 16), Field(78, 16), Field(111, 5)],
        };
        Layout { format, last_column, last_row, last_level }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    /// A multiple of 256.
    pub base: u64,
    pub dim: ImageDim,
    pub format: Format,
    /// Width, height, and the depth or the number of slices.
    pub size: [u32; 3],
    pub selects: u32,
}

impl Image {
    /// The eight dwords, in two halves.
    pub fn descriptor(&self, family: Family) -> Result<[u128; 2], Lacking> {
        let layout = family.image_layout();
        let code = self.format.code(family).ok_or("an image of this format")?;
        let code = if family == Family::Gfx9 { code & 15 | code >> 4 << 6 } else { code };
        let last = |axis: usize, field: Field| {
            let last = self.size[axis].checked_sub(1).filter(|last| last >> field.1 == 0);
            last.map(|last| field.holding(last)).ok_or("an image of this size")
        };
        let first_half = u128::from(self.base >> 8)
            | layout.format.holding(code)
            | last(0, layout.last_column)?
            | last(1, layout.last_row)?
            | SELECTS.holding(self.selects)
            | Image::shape_bits(self.dim);
        Ok([first_half, last(2, LAST_SLICE)?])
    }

    /// The first half of a descriptor that only states a shape.
    pub fn shape_bits(dim: ImageDim) -> u128 {
        TYPE.holding(FIRST_IMAGE_TYPE + dim as u32)
    }

    /// The shape that a descriptor states, if it is an image's.
    fn dim_of(descriptor: [u128; 2]) -> Option<ImageDim> {
        Some(ImageDim::ALL[TYPE.of(descriptor[0]).checked_sub(FIRST_IMAGE_TYPE)? as usize])
    }

    /// None for a descriptor that is bound to no image.
    pub fn from_descriptor(descriptor: [u128; 2], family: Family) -> Result<Option<Image>, Lacking> {
        let ([bits, more], layout) = (descriptor, family.image_layout());
        let code = layout.format.of(bits);
        let Some(dim) = Image::dim_of(descriptor).filter(|_| code != 0) else { return Ok(None) };
        if TILING.of(bits) != 0 || layout.last_level.of(bits) != 0 {
            return Err("a tiled image, or one with several levels or samples");
        }
        let code = if family == Family::Gfx9 { code & 15 | code >> 6 << 4 | (code & 0x30) << 4 } else { code };
        let has_slices = !matches!(dim, ImageDim::D1 | ImageDim::D2 | ImageDim::D2Msaa);
        let last_slice = if has_slices { LAST_SLICE.of(more) } else { 0 };
        Ok(Some(Image {
            base: (bits as u64 % (1 << BASE_BITS)) << 8,
            dim,
            format: Format::from_code(family, code).ok_or("an image of this format")?,
            size: [layout.last_column.of(bits), layout.last_row.of(bits), last_slice].map(|last| last + 1),
            selects: SELECTS.of(bits),
        }))
    }

    /// At a column, row and slice.
    pub(super) fn texel(&self, position: [i64; 3]) -> Texel {
        let [width, height, _] = self.size.map(i64::from);
        let is_inside = position.iter().zip(self.size).all(|(at, size)| (0..size.into()).contains(at));
        let index = || ((position[2] * height + position[1]) * width + position[0]) as u64;
        let address = is_inside.then(|| self.base + index() * self.format.bytes() as u64);
        Texel { address, format: self.format, selects: self.selects }
    }
}

/// What one lane asks of an image. Operands that an instruction lacks are zero.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub op: ImageOp,
    pub family: Family,
    pub dmask: u8,
    pub is_unnormalized: bool,
    /// The width of each component of the data: 16 or 32.
    pub register_bits: u32,
    pub resource: [u128; 2],
    pub sampler: u128,
    /// By [`Request::places`]. A 16-bit operand has been widened.
    pub address: [u32; Request::PLACES],
}

impl Request {
    pub const OFFSET: usize = 0;
    pub const BIAS: usize = 1;
    pub const COMPARE: usize = 2;
    pub const GRADIENTS: usize = 3;
    pub const COORDINATES: usize = 9;
    /// A mip level, a level of detail or a clamp on it.
    pub const LEVEL: usize = 13;
    pub const PLACES: usize = 14;

    /// Where each of an operation's address operands goes, in their order.
    pub fn places(op: ImageOp) -> impl Iterator<Item = usize> + Clone {
        use ImageModifiers as M;
        let count = |modifiers| usize::from(op.modifiers.intersects(modifiers));
        let is_query = op.action == ImageAction::GetResInfo;
        let runs = [
            (Request::OFFSET, count(M::OFFSET)),
            (Request::BIAS, count(M::BIAS)),
            (Request::COMPARE, count(M::COMPARE)),
            (Request::GRADIENTS, op.derivative_count()),
            (Request::COORDINATES, if is_query { 0 } else { op.dim.coordinate_count() }),
            (Request::LEVEL, count(M::MIP | M::LOD | M::CLAMP) + usize::from(is_query)),
        ];
        runs.into_iter().flat_map(|(first, count)| first..first + count)
    }

    /// Whether the operation reaches one texel, rather than computing its results.
    pub fn is_access(&self) -> bool {
        use ImageAction::*;
        matches!(self.op.action, Load | Store | Atomic(_) | CompareSwap)
    }

    /// Which of the four components each element of the data holds.
    pub fn components(&self) -> impl Iterator<Item = usize> + use<> {
        let returns_four = self.op.action == ImageAction::Gather4
            || self.op.action == ImageAction::MsaaLoad && self.family != Family::Gfx10;
        let mask = if returns_four { 15 } else { self.dmask };
        (0..4).filter(move |component| mask >> component & 1 != 0)
    }

    /// The coordinates as a column, a row and a slice.
    pub(super) fn spread<T: Copy + Default>(&self, coordinate: impl Fn(usize) -> T) -> [T; 3] {
        let axes = match self.op.dim {
            ImageDim::D1 => [Some(0), None, None],
            ImageDim::D1Array => [Some(0), None, Some(1)],
            ImageDim::D2 | ImageDim::D2Msaa => [Some(0), Some(1), None],
            _ => [0, 1, 2].map(Some),
        };
        axes.map(|axis| axis.map_or(T::default(), &coordinate))
    }

    /// The target of an access.
    pub fn texel(&self) -> Result<Texel, Lacking> {
        let Some(image) = Image::from_descriptor(self.resource, self.family)? else { return Ok(Texel::UNBOUND) };
        let texel = image.texel(self.spread(|axis| self.address[Request::COORDINATES + axis].into()));
        Ok(Texel { address: texel.address.filter(|_| self.address[Request::LEVEL] == 0), ..texel })
    }
}
