//! Samplers, and filtering. Weights are exact, where the hardware's have eight bits.

use wavesmith_ir::{ImageAction, ImageDim, ImageModifiers};

use super::{Field, Image, Lacking, Request, Texel};

const COMPARISON: Field = Field(12, 3);
const IS_UNNORMALIZED: Field = Field(15, 1);
/// An image of one level is always taken to be magnified.
const MAGNIFY_FILTER: Field = Field(84, 2);
const MINIFY_FILTER: Field = Field(86, 2);
const BORDER: Field = Field(126, 2);

/// What lies beyond an image. The values are the hardware's.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Edge {
    Wrap = 0,
    Mirror = 1,
    Clamp = 2,
    Border = 6,
}

#[derive(Clone, Copy, Debug)]
pub struct Sampler(u128);

impl Sampler {
    /// The descriptor of a sampler of normalized coordinates, whose border is transparent black.
    pub fn describe(is_linear: bool, edge: Edge) -> u128 {
        let edges: u128 = (0..3).map(|axis| Field(3 * axis, 3).holding(edge as u32)).sum();
        edges | MAGNIFY_FILTER.holding(is_linear.into()) | MINIFY_FILTER.holding(is_linear.into())
    }

    fn fold(self, axis: usize, at: i64, size: i64) -> Result<i64, Lacking> {
        let mode = Field(3 * axis as u32, 3).of(self.0);
        let edge = [Edge::Wrap, Edge::Mirror, Edge::Clamp, Edge::Border].into_iter().find(|&edge| edge as u32 == mode);
        Ok(match edge.ok_or("this way of clamping a coordinate")? {
            Edge::Wrap => at.rem_euclid(size),
            Edge::Mirror => at.rem_euclid(2 * size).min((-1 - at).rem_euclid(2 * size)),
            Edge::Clamp => at.clamp(0, size - 1),
            Edge::Border => at,
        })
    }

    fn border(self, component: usize) -> f64 {
        f64::from(u8::from(BORDER.of(self.0) == 2 || BORDER.of(self.0) == 1 && component == 3))
    }

    /// The bits of the function are for less, equal and greater.
    fn passes(self, reference: f64, depth: f64) -> bool {
        reference.partial_cmp(&depth).is_some_and(|order| COMPARISON.of(self.0) >> (order as i32 + 1) & 1 != 0)
    }
}

/// The two texels along one axis that a sample lies between, each with its weight.
type Span = [(i64, f64); 2];

impl Request {
    fn span(&self, image: &Image, axis: usize, coordinate: f64) -> Result<Span, Lacking> {
        let (sampler, size) = (Sampler(self.sampler), i64::from(image.size[axis]));
        let is_cube = self.op.dim == ImageDim::Cube;
        let coordinate = if coordinate.is_nan() { 0.0 } else { coordinate.clamp(-1e9, 1e9) };
        if axis >= self.op.dim.spatial_count() {
            // A cube's third coordinate is its face plus eight times its slice.
            let slice = coordinate.round_ties_even() as i64;
            let slice = if is_cube { slice / 8 * 6 + slice % 8 } else { slice };
            return Ok([(slice.clamp(0, size - 1), 1.0), (0, 0.0)]);
        }
        let is_unnormalized = self.is_unnormalized || IS_UNNORMALIZED.of(sampler.0) != 0;
        let scale = if is_unnormalized { 1.0 } else { size as f64 };
        let offset = (self.address[Request::OFFSET] >> (8 * axis) << 26) as i32 >> 26;
        let place = (coordinate - f64::from(u8::from(is_cube))) * scale + f64::from(offset);
        let is_linear = MAGNIFY_FILTER.of(sampler.0) & 1 != 0 || self.op.action == ImageAction::Gather4;
        let place = if is_linear { place - 0.5 } else { place.floor() };
        let (first, weight) = (place.floor() as i64, place - place.floor());
        Ok([(sampler.fold(axis, first, size)?, 1.0 - weight), (sampler.fold(axis, first + 1, size)?, weight)])
    }

    /// The four results of an operation that is not an access. `read` gives the contents of a texel with an address.
    pub fn evaluate<E>(&self, mut read: impl FnMut(&Texel) -> Result<u128, E>) -> Result<Result<[u32; 4], Lacking>, E> {
        let (image, spans) = match self.footprint() {
            Ok(Some(found)) => found,
            other => return Ok(other.map(|_| [0; 4])),
        };
        if self.op.action == ImageAction::GetResInfo {
            let [width, height, depth] = image.size;
            return Ok(Ok([width, if image.dim == ImageDim::D1Array { depth } else { height }, depth, 1]));
        }
        let (sampler, compares) = (Sampler(self.sampler), self.op.modifiers.contains(ImageModifiers::COMPARE));
        let mut numbers = |corner: [usize; 3]| {
            let texel = image.texel([0, 1, 2].map(|axis| spans[axis][corner[axis]].0));
            let contents = texel.address.map(|_| read(&texel)).transpose()?;
            let number = |component| contents.map_or(sampler.border(component), |bits| texel.number(bits, component));
            let reference = f32::from_bits(self.address[Request::COMPARE]).into();
            Ok(match compares {
                true => [f64::from(u8::from(sampler.passes(reference, number(0)))); 4],
                false => [0, 1, 2, 3].map(number),
            })
        };
        let mut results = [0.0; 4];
        if self.op.action == ImageAction::Gather4 {
            for (result, corner) in results.iter_mut().zip([[0, 1, 0], [1, 1, 0], [1, 0, 0], [0, 0, 0]]) {
                *result = numbers(corner)?[self.dmask.trailing_zeros() as usize % 4];
            }
        } else {
            for corner in (0..8).map(|index| [index & 1, index >> 1 & 1, index >> 2]) {
                let weight: f64 = (0..3).map(|axis| spans[axis][corner[axis]].1).product();
                if weight != 0.0 {
                    results.iter_mut().zip(numbers(corner)?).for_each(|(sum, number)| *sum += weight * number);
                }
            }
        }
        Ok(Ok(results.map(|result| image.format.register_of(result, self.register_bits))))
    }

    fn footprint(&self) -> Result<Option<(Image, [Span; 3])>, Lacking> {
        if matches!(self.op.action, ImageAction::GetLod | ImageAction::MsaaLoad) {
            return Err("levels of detail or multisampled images");
        }
        let Some(image) = Image::from_descriptor(self.resource, self.family)? else { return Ok(None) };
        let [x, y, z] = self.spread(|axis| f32::from_bits(self.address[Request::COORDINATES + axis]).into());
        Ok(Some((image, [self.span(&image, 0, x)?, self.span(&image, 1, y)?, self.span(&image, 2, z)?])))
    }
}

#[cfg(test)]
mod tests {
    use wavesmith_ir::ImageOp;

    use super::*;
    use crate::resource::{Family, Format, Number};

    /// Samples a 2 by 2 image whose texels hold 0, 4, 8 and 12.
    fn sample(action: ImageAction, sampler: u128, at: [f32; 2]) -> [u32; 4] {
        let format = Format::uniform(1, 32, Number::Uint);
        let image = Image { base: 0, dim: ImageDim::D2, format, size: [2, 2, 1], selects: Texel::IDENTITY };
        let mut request = Request {
            op: ImageOp { action, dim: ImageDim::D2, modifiers: ImageModifiers::LOD_ZERO },
            family: Family::Gfx11,
            dmask: 1,
            is_unnormalized: false,
            register_bits: 32,
            resource: image.descriptor(Family::Gfx11).unwrap(),
            sampler,
            address: [0; Request::PLACES],
        };
        request.address[Request::COORDINATES..][..2].copy_from_slice(&at.map(f32::to_bits));
        request.evaluate(|texel| texel.address.map(u128::from).ok_or(())).unwrap().unwrap()
    }

    #[test]
    fn filters_and_edges() {
        let red = |is_linear, edge, at| sample(ImageAction::Sample, Sampler::describe(is_linear, edge), at)[0];
        assert_eq!(red(true, Edge::Clamp, [0.5, 0.5]), 6);
        assert_eq!(red(false, Edge::Clamp, [1.3, 0.2]), 4);
        assert_eq!(red(false, Edge::Wrap, [1.3, 0.7]), 8);
        assert_eq!(red(false, Edge::Mirror, [1.3, 0.7]), 12);
        assert_eq!(red(true, Edge::Border, [1.0, 0.75]), 6);
    }

    #[test]
    fn a_gather_goes_counter_clockwise_from_the_lower_left() {
        assert_eq!(sample(ImageAction::Gather4, Sampler::describe(false, Edge::Clamp), [0.5, 0.5]), [8, 12, 4, 0]);
    }
}
