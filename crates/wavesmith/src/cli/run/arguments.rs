//! A kernel's arguments as the command line gives them, and its buffers once it has run.

use std::fs;
use std::path::{Path, PathBuf};

use wavesmith_ir::ImageDim;
use wavesmith_isa::Target;
use wavesmith_sim::launch::Argument;
use wavesmith_sim::memory::Memory;
use wavesmith_sim::numerics::{BF16, F16, Float};
use wavesmith_sim::resource::Family;

use super::{arrays, textures};
use crate::cli::{Outcome, fail, files};

struct Buffer {
    /// As given, and with links resolved.
    path: PathBuf,
    identity: PathBuf,
    layout: arrays::Layout,
    address: u64,
}

/// The buffers of a launch. A file that is named twice is one buffer.
#[derive(Default)]
pub struct Buffers(Vec<Buffer>);

fn integer(text: &str, bits: u32) -> Option<u128> {
    let (negative, digits) = text.strip_prefix('-').map_or((false, text), |digits| (true, digits));
    let magnitude = digits.strip_prefix("0x").map_or(digits.parse(), |hex| u128::from_str_radix(hex, 16)).ok()?;
    // Either reading of the bits will do, as IR integers have no sign.
    let limit = if negative { 1 << (bits - 1) } else { u128::MAX >> (128 - bits) };
    (magnitude <= limit).then_some(if negative { magnitude.wrapping_neg() } else { magnitude })
}

/// The bytes of one value of a type such as `i32`; none if the type or the text is wrong.
fn scalar(ty: &str, text: &str) -> Option<Vec<u8>> {
    let (value, bits): (u128, u32) = match ty {
        "f16" => (F16::nearest(text.parse().ok()?).bits().into(), 16),
        "bf16" => (BF16::nearest(text.parse().ok()?).bits().into(), 16),
        "f32" => (text.parse::<f32>().ok()?.bits().into(), 32),
        "f64" => (text.parse::<f64>().ok()?.bits().into(), 64),
        "i1" => (integer(text, 1)? & 1, 8),
        _ => {
            let bits = ty.strip_prefix(['i', 'u'])?.parse().ok().filter(|bits| [8, 16, 32, 64, 128].contains(bits))?;
            (integer(text, bits)?, bits)
        }
    };
    Some(value.to_le_bytes()[..bits as usize / 8].to_vec())
}

impl Buffers {
    /// Reads one argument. A buffer goes into `memory`.
    pub fn argument(&mut self, text: &str, target: &Target, memory: &mut Memory) -> Outcome<Argument> {
        let parsed = match text.split_once(':') {
            Some(("image", images)) => {
                let table = self.image_table(images, target, memory)?;
                Some(Argument::Pointer(memory.allocate("image descriptors", table, false)))
            }
            Some(("sampler", names)) => {
                let table: Option<Vec<_>> = names.split(',').map(textures::sampler_descriptor).collect();
                let Some(table) = table else {
                    return fail(format!(
                        "in '{text}', a sampler is nearest or linear, then -clamp, -wrap, -mirror or -border"
                    ));
                };
                Some(Argument::Pointer(memory.allocate("sampler descriptors", table.concat(), false)))
            }
            _ if text.ends_with(".npy") || text.ends_with(".png") => {
                Some(Argument::Pointer(self.load(text, memory)?.address))
            }
            Some(("lds", size)) => size.parse().ok().map(Argument::Lds),
            Some((ty, values)) => {
                let elements: Option<Vec<_>> = values.split(',').map(|value| scalar(ty, value)).collect();
                elements.map(|elements| Argument::Value(elements.concat()))
            }
            None => (text == "null").then_some(Argument::Pointer(0)),
        };
        parsed.map_or_else(
            || fail(format!("argument '{text}' is not FILE.npy, null, lds:BYTES, image:..., sampler:... or a value such as i32:5")),
            Ok,
        )
    }

    fn image_table(&mut self, text: &str, target: &Target, memory: &mut Memory) -> Outcome<Vec<u8>> {
        let Some((Some(dim), paths)) = text.split_once(':').map(|(dim, paths)| (ImageDim::from_keyword(dim), paths))
        else {
            return fail(format!(
                "'image:{text}' needs a shape before its files: 1d, 2d, 3d, cube, 1darray or 2darray"
            ));
        };
        let mut table = Vec::new();
        for path in paths.split(',') {
            let image = self.load(path, memory)?;
            let descriptor = textures::image_descriptor(dim, &image.layout, image.address, Family::of(target));
            table.extend(descriptor.or_else(|cause| fail(format!("{path}: {cause}")))?);
        }
        Ok(table)
    }

    fn load(&mut self, path: &str, memory: &mut Memory) -> Outcome<&Buffer> {
        let file = files::read(path)?;
        let identity = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if let Some(known) = self.0.iter().position(|buffer| buffer.identity == identity) {
            return Ok(&self.0[known]);
        }
        let (layout, bytes) = arrays::parse(path, &file).or_else(|cause| fail(format!("{path}: {cause}")))?;
        let address = memory.allocate(&Buffer::name_of(Path::new(path)), bytes, true);
        Ok(self.0.push_mut(Buffer { path: path.into(), identity, layout, address }))
    }

    /// Refuses a folder in which a result would replace an input or another result.
    pub fn check_destination(&self, folder: &Path) -> Outcome {
        for (index, buffer) in self.0.iter().enumerate() {
            let name = Buffer::name_of(&buffer.path);
            if self.0[..index].iter().any(|other| Buffer::name_of(&other.path) == name) {
                return fail(format!("two buffers are named '{name}', so --out cannot hold both"));
            }
            if fs::canonicalize(folder.join(&name))
                .is_ok_and(|result| self.0.iter().any(|input| input.identity == result))
            {
                return fail(format!("--out={} would overwrite the input '{name}'", folder.display()));
            }
        }
        Ok(())
    }

    pub fn write_and_print(&self, folder: &Path, memory: &Memory, text: String) -> Outcome {
        fs::create_dir_all(folder).or_else(|error| fail(format!("cannot create '{}': {error}", folder.display())))?;
        let file = |buffer: &Buffer| {
            Ok((folder.join(Buffer::name_of(&buffer.path)), buffer.layout.file(buffer.contents(memory))?))
        };
        files::write_and_print(self.0.iter().map(file).collect::<Outcome<_>>()?, text)
    }

    pub fn preview(&self, memory: &Memory) -> String {
        let line = |buffer: &Buffer| {
            format!("{} {}\n", Buffer::name_of(&buffer.path), buffer.layout.preview(buffer.contents(memory)))
        };
        self.0.iter().map(line).collect()
    }
}

impl Buffer {
    fn name_of(path: &Path) -> String {
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn contents<'a>(&self, memory: &'a Memory) -> &'a [u8] {
        memory.region(self.address).unwrap_or_default()
    }
}
