//! Reading inputs and writing outputs, where `-` is a standard stream.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use wavesmith_object::Image;
use wavesmith_reader::limits::{INPUT_BYTES, INPUT_TOO_LARGE};
use wavesmith_sim::memory::IMAGE_BASE;

use crate::cli::{Outcome, fail};

pub fn read(path: &str) -> Outcome<Vec<u8>> {
    read_within_limit(path).or_else(|error| fail(format!("cannot read '{path}': {error}")))
}

fn read_within_limit(path: &str) -> io::Result<Vec<u8>> {
    let check = |size: u64| if size > INPUT_BYTES as u64 { Err(io::Error::other(INPUT_TOO_LARGE)) } else { Ok(()) };
    let stream: Box<dyn Read> = match (path != "-").then(|| fs::metadata(path)).transpose()? {
        Some(file) if file.is_file() => return check(file.len()).and_then(|()| fs::read(path)),
        Some(_) => Box::new(fs::File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    check(stream.take(INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)? as u64).map(|()| bytes)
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
    write_all(&[(path, bytes)])
}

/// Replaces the files only if all of them can be written, and `text` printed.
pub fn write_and_print(mut files: Vec<(PathBuf, Vec<u8>)>, text: String) -> Outcome {
    files.push(("-".into(), text.into_bytes()));
    write_all(&files)
}

fn write_all(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Outcome {
    let cannot_write = |path: &Path, error| fail(format!("cannot write '{}': {error}", path.display()));
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        match write_draft(path.as_ref(), bytes.as_ref()) {
            Ok(draft) => drafts.extend(draft),
            Err(error) => return cannot_write(path.as_ref(), error),
        }
    }
    drafts.into_iter().try_for_each(|mut draft| match fs::rename(&draft.path, &draft.destination) {
        Ok(()) => {
            draft.path.clear();
            Ok(())
        }
        Err(error) => cannot_write(&draft.destination, error),
    })
}

/// A temporary file beside the one that it is to replace. Unless its path is cleared, dropping it removes it.
struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.path.as_os_str().is_empty() {
            _ = fs::remove_file(&self.path);
        }
    }
}

/// What cannot be replaced, such as a device or a pipe, is written at once.
fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<Option<Draft>> {
    if path == Path::new("-") {
        let mut out = io::stdout().lock();
        return match out.write_all(bytes).and_then(|()| out.flush()) {
            // A reader that has seen enough, as `head` has, is not a failure.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(None),
        };
    }
    let old = fs::metadata(path).ok();
    let Some(destination) = follow_links(path).filter(|_| old.as_ref().is_none_or(fs::Metadata::is_file)) else {
        return fs::write(path, bytes).map(|()| None);
    };
    let (mut file, draft) = create_draft(destination)?;
    old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
    file.write_all(bytes).map(|()| Some(draft))
}

/// `None` for a loop, and for an open descriptor such as `/dev/stdout`, whose owner would not see a replacement.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        let folder = fs::canonicalize(path.with_file_name(".")).ok()?;
        path = (!folder.starts_with("/proc")).then(|| folder.join(target))?;
    }
    None
}

fn create_draft(destination: PathBuf) -> io::Result<(fs::File, Draft)> {
    let mut number = 0;
    loop {
        let path = destination.with_file_name(format!(".wavesmith-{}-{number}.tmp", std::process::id()));
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return Ok((file?, Draft { path, destination })),
        }
    }
}
