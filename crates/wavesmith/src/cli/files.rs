//! Reading inputs and writing outputs, where `-` is a standard stream.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use wavesmith_object::Image;
use wavesmith_sim::memory::IMAGE_BASE;

use crate::cli::{Outcome, fail};

pub fn read(path: &str) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let result = if path == "-" { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(path) };
    result.or_else(|error| fail(format!("cannot read '{path}': {error}")))
}

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read_all(paths: &[String]) -> Outcome<Vec<File>> {
        paths.iter().map(|path| Ok(File { name: path.clone(), bytes: read(path)? })).collect()
    }
}

pub fn refuse_to_replace(output: &Path, inputs: &[String]) -> Outcome {
    // Looking up the inputs costs time, and an output that does not exist yet is none of them.
    let Ok(output) = fs::canonicalize(output) else { return Ok(()) };
    match inputs.iter().find(|input| fs::canonicalize(input).is_ok_and(|input| input == output && input.is_file())) {
        Some(input) => fail(format!("the output would replace the input '{input}'")),
        None => Ok(()),
    }
}

/// Loads an object to look at, not to run, so the symbols that it lacks may be anywhere.
pub fn read_image(path: &str) -> Outcome<Image> {
    Image::load(&read(path)?, IMAGE_BASE, &mut |_| Some(0)).or_else(|error| fail(format!("{path}: {error}")))
}

pub fn print(text: &str) -> Outcome {
    write(Path::new("-"), text.as_bytes())
}

/// Writes a file so that it has either all of `bytes` or its old contents.
pub fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let result = if path == Path::new("-") {
        let mut out = io::stdout().lock();
        // A reader that has seen enough, as `head` has, is not a failure.
        out.write_all(bytes)
            .and_then(|()| out.flush())
            .or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
    } else if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
        // Renaming would replace the device or the link itself.
        fs::write(path, bytes)
    } else {
        let temporary = path.with_added_extension(format!("{}.tmp", std::process::id()));
        fs::write(&temporary, bytes)
            .and_then(|()| fs::rename(&temporary, path))
            .inspect_err(|_| _ = fs::remove_file(&temporary))
    };
    result.or_else(|error| fail(format!("cannot write '{}': {error}", path.display())))
}
