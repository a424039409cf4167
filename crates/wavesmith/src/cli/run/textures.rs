//! Tables of image and sampler descriptors, as arguments of a kernel.

use wavesmith_ir::ImageDim;
use wavesmith_sim::resource::{Edge, Family, Format, Image, Sampler, Texel};

use super::arrays::Layout;

/// The descriptor of an array at `base` whose last axis is the channel.
pub fn image_descriptor(dim: ImageDim, layout: &Layout, base: u64, family: Family) -> Result<Vec<u8>, String> {
    let (shape, (width, number)) = (layout.shape(), layout.channel().ok_or("no image format has its type of element")?);
    let (size, channels) = match (dim, shape) {
        (ImageDim::D1, &[width, channels]) => ([width, 1, 1], channels),
        (ImageDim::D1Array, &[slices, width, channels]) => ([width, 1, slices], channels),
        (ImageDim::D2, &[height, width, channels]) => ([width, height, 1], channels),
        (ImageDim::D3 | ImageDim::Cube | ImageDim::D2Array, &[depth, height, width, channels]) => {
            ([width, height, depth], channels)
        }
        _ => return Err(format!("the shape {shape:?} is not that of a {} image, channels last", dim.keyword())),
    };
    if !(1..=4).contains(&channels) {
        return Err(format!("an image has 1 to 4 channels, not {channels}"));
    }
    let (format, size) = (Format::uniform(channels, width, number), size.map(|size| size.try_into().unwrap_or(0)));
    match (Image { base, dim, format, size, selects: Texel::IDENTITY }).descriptor(family) {
        Ok(halves) => Ok(halves.into_iter().flat_map(u128::to_le_bytes).collect()),
        Err(lacking) => Err(format!("the chip cannot have {lacking}")),
    }
}

/// The descriptor of a sampler such as `linear-wrap`.
pub fn sampler_descriptor(name: &str) -> Option<[u8; 16]> {
    const EDGES: [(&str, Edge); 4] =
        [("clamp", Edge::Clamp), ("wrap", Edge::Wrap), ("mirror", Edge::Mirror), ("border", Edge::Border)];
    let (filter, edge) = name.split_once('-')?;
    let is_linear = ["nearest", "linear"].iter().position(|&known| known == filter)? == 1;
    Some(Sampler::describe(is_linear, EDGES.iter().find(|row| row.0 == edge)?.1).to_le_bytes())
}
