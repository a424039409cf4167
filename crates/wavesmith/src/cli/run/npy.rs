//! NumPy files as buffers. A kernel sees little-endian elements in row-major order, whatever the file has.

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};
use wavesmith_sim::numerics::{F16, Float};
use wavesmith_sim::resource::Number;

/// What is needed to turn a buffer back into a file like the one that it came from.
pub struct Layout {
    header: Vec<u8>,
    shape: Vec<usize>,
    column_major: bool,
    element_bytes: usize,
    kind: TypeChar,
    /// The length of the runs of bytes to reverse; 1 for a little-endian file.
    swapped_bytes: usize,
}

fn has_big_endian_field(dtype: &DType) -> bool {
    match dtype {
        DType::Plain(ty) => ty.endianness() == Endianness::Big,
        DType::Array(_, element) => has_big_endian_field(element),
        DType::Record(fields) => fields.iter().any(|field| has_big_endian_field(&field.dtype)),
    }
}

/// The reader trusts the header's length, and its time multiplies with each level of brackets.
fn check_header(file: &[u8]) -> Result<(), String> {
    const DEEPEST: i32 = 8;
    let (length, rest) = match *file {
        [0x93, _, _, _, _, _, 1, _, low, high, ref rest @ ..] => (u32::from_le_bytes([low, high, 0, 0]), rest),
        [0x93, _, _, _, _, _, _, _, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]), rest),
        _ => return Ok(()),
    };
    let header = rest.get(..length as usize).ok_or("not a readable .npy file: its header is cut short")?;
    let deepen = |depth: i32, byte| {
        Some((depth + i32::from(b"([{".contains(byte)) - i32::from(b")]}".contains(byte))).max(0))
            .filter(|&depth| depth <= DEEPEST)
    };
    header.iter().try_fold(0, deepen).map(drop).ok_or(format!("its header nests deeper than the limit of {DEEPEST}"))
}

/// The layout and the buffer.
pub fn parse(file: &[u8]) -> Result<(Layout, Vec<u8>), String> {
    check_header(file)?;
    let mut data = file;
    let header = NpyHeader::from_reader(&mut data).map_err(|error| format!("not a readable .npy file: {error}"))?;
    let dtype = header.dtype();
    let element_bytes = dtype.num_bytes().ok_or("its elements are Python objects")?;
    let (kind, swapped_bytes) = match &dtype {
        DType::Plain(ty) if ty.endianness() != Endianness::Big => (ty.type_char(), 1),
        DType::Plain(ty) if ty.type_char() == TypeChar::Complex => (TypeChar::Complex, element_bytes / 2),
        DType::Plain(ty) => (ty.type_char(), element_bytes),
        _ if has_big_endian_field(&dtype) => return Err("big-endian records are not supported".into()),
        _ => (TypeChar::RawData, 1),
    };
    let shape: Vec<usize> = header.shape().iter().map(|&length| length as usize).collect();
    if shape.iter().try_fold(element_bytes, |size, &length| size.checked_mul(length)) != Some(data.len()) {
        return Err(format!("its {} bytes of data do not match its shape {shape:?}", data.len()));
    }
    let layout = Layout {
        header: file[..file.len() - data.len()].to_vec(),
        shape,
        column_major: header.order() == Order::Fortran,
        element_bytes: element_bytes.max(1),
        kind,
        swapped_bytes: swapped_bytes.max(1),
    };
    let buffer = layout.convert(data, layout.shape.iter().rev().copied().collect());
    Ok((layout, buffer))
}

impl Layout {
    /// Converts either way. `shape` is that of `data` when it is read in row-major order.
    fn convert(&self, data: &[u8], shape: Vec<usize>) -> Vec<u8> {
        let mut converted = data.to_vec();
        for (index, element) in data.chunks(self.element_bytes).enumerate().filter(|_| self.column_major) {
            let reverse_axis =
                |(rest, place): (usize, usize), &length: &usize| (rest / length, place * length + rest % length);
            let (_, place) = shape.iter().rev().fold((index, 0), reverse_axis);
            converted[place * self.element_bytes..][..self.element_bytes].copy_from_slice(element);
        }
        if self.swapped_bytes > 1 {
            converted.chunks_mut(self.swapped_bytes).for_each(<[u8]>::reverse);
        }
        converted
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The width and the meaning of an element as a channel of an image.
    pub fn channel(&self) -> Option<(u8, Number)> {
        let number = match self.kind {
            TypeChar::Float => Number::Float,
            TypeChar::Uint => Number::Uint,
            TypeChar::Int => Number::Sint,
            _ => return None,
        };
        (self.element_bytes <= 4).then(|| (8 * self.element_bytes as u8, number))
    }

    pub fn file(&self, buffer: &[u8]) -> Vec<u8> {
        [self.header.as_slice(), &self.convert(buffer, self.shape.clone())].concat()
    }

    /// The shape, and the elements at either end.
    pub fn preview(&self, buffer: &[u8]) -> String {
        const AT_EACH_END: usize = 6;
        let count = buffer.len() / self.element_bytes;
        let shown = (0..count.min(AT_EACH_END)).chain(count.saturating_sub(AT_EACH_END).max(AT_EACH_END)..count);
        let mut elements: Vec<String> =
            shown.map(|index| self.element(&buffer[index * self.element_bytes..])).collect();
        if count > 2 * AT_EACH_END {
            elements.insert(AT_EACH_END, "...".into());
        }
        format!("{:?} = {}", self.shape, elements.join(" "))
    }

    fn element(&self, bytes: &[u8]) -> String {
        let bytes = &bytes[..self.element_bytes];
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        match (self.kind, bytes.len()) {
            (TypeChar::Float, 2) => format!("{:?}", F16::of_bits(bits).widen() as f32),
            (TypeChar::Float, 4) => format!("{:?}", f32::of_bits(bits)),
            (TypeChar::Float, 8) => format!("{:?}", f64::of_bits(bits)),
            (TypeChar::Uint | TypeChar::Bool, ..=8) => bits.to_string(),
            (TypeChar::Int, size @ ..=8) => ((bits << (64 - 8 * size)) as i64 >> (64 - 8 * size)).to_string(),
            _ => bytes.iter().fold("0x".to_owned(), |text, byte| format!("{text}{byte:02x}")),
        }
    }
}
