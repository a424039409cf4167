//! The files that hold a kernel's buffers and images: NumPy arrays, and PNG pictures as 8-bit RGBA.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};
use wavesmith_sim::resource::Number;

use super::npy;

/// What is needed to turn a buffer back into a file like the one that it came from.
pub enum Layout {
    Npy(npy::Layout),
    /// Rows, columns and channels.
    Png([usize; 3]),
}

/// The layout and the buffer.
pub fn parse(path: &str, file: &[u8]) -> Result<(Layout, Vec<u8>), String> {
    match path.ends_with(".png") {
        true => parse_png(file).map_err(|error| format!("not a readable PNG file: {error}")),
        false => npy::parse(file).map(|(layout, buffer)| (Layout::Npy(layout), buffer)),
    }
}

fn parse_png(file: &[u8]) -> Result<(Layout, Vec<u8>), png::DecodingError> {
    const MOST_BYTES: usize = 1 << 30;
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let size = reader.output_buffer_size().filter(|&size| size <= MOST_BYTES);
    let mut pixels = vec![0; size.ok_or(png::DecodingError::LimitsExceeded)?];
    let frame = reader.next_frame(&mut pixels)?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == ColorType::GrayscaleAlpha {
        pixels = pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok((Layout::Png([frame.height as usize, frame.width as usize, 4]), pixels))
}

impl Layout {
    pub fn shape(&self) -> &[usize] {
        match self {
            Layout::Npy(layout) => layout.shape(),
            Layout::Png(shape) => shape,
        }
    }

    /// The width and the meaning of an element as a channel of an image.
    pub fn channel(&self) -> Option<(u8, Number)> {
        match self {
            Layout::Npy(layout) => layout.channel(),
            Layout::Png(_) => Some((8, Number::Unorm)),
        }
    }

    pub fn file(&self, buffer: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
        let [height, width, _] = match self {
            Layout::Npy(layout) => return Ok(layout.file(buffer)),
            Layout::Png(shape) => shape.map(|length| length as u32),
        };
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(buffer)?;
        writer.finish()?;
        Ok(file)
    }

    pub fn preview(&self, buffer: &[u8]) -> String {
        match self {
            Layout::Npy(layout) => layout.preview(buffer),
            Layout::Png([height, width, _]) => format!("a {width} by {height} picture, which --out=DIR writes"),
        }
    }
}
