//! Reads LLVM's text IR, as versions 15 to 24 write it, into a verified [`Module`].

mod error;
mod text;
mod upgrade;

pub use error::ReadError;
use wavesmith_ir::Module;

/// What the reader refuses, so that no input can exhaust the stack or overflow a size.
pub mod limits {
    /// How deep types, constants and metadata may nest.
    pub const NESTING: u32 = 200;
    /// The widest integer, in bits.
    pub const INTEGER_BITS: u32 = 1 << 16;
    pub const VECTOR_ELEMENTS: u32 = 1 << 16;
    /// The widest vector, in bits.
    pub const VECTOR_BITS: u32 = 1 << 24;
    /// The largest type, in bytes.
    pub const TYPE_BYTES: u64 = 1 << 48;
    /// The longest input, in bytes.
    pub const INPUT_BYTES: usize = 1 << 31;
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Keep the source position that `!dbg` gives each instruction.
    pub locations: bool,
}

/// Reads and verifies a module. `file_name` only appears in errors.
pub fn read(source: &[u8], file_name: &str) -> Result<Module, ReadError> {
    read_with(source, file_name, &Options::default())
}

pub fn read_with(source: &[u8], file_name: &str, options: &Options) -> Result<Module, ReadError> {
    let refuse = |message: &str| Err(ReadError::new(file_name, "", 0, message.into()));
    if source.len() > limits::INPUT_BYTES {
        return refuse("the input is larger than the limit of 2 GiB");
    }
    if source.starts_with(b"BC\xC0\xDE") || source.starts_with(b"\xDE\xC0\x17\x0B") {
        return refuse("LLVM bitcode is not supported; convert it to text with llvm-dis");
    }
    if source.starts_with(b"\x7FELF") {
        return refuse("this is an ELF object, not LLVM IR");
    }
    let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
    let repaired;
    let text = match std::str::from_utf8(source) {
        Ok(text) => text,
        Err(_) => {
            repaired = escape_invalid_bytes(source);
            &repaired
        }
    };
    text::parse(text, options).map_err(|fault| ReadError::new(file_name, text, fault.offset, fault.message))
}

/// LLVM allows any byte in strings and comments. Escaping those that are not UTF-8 keeps their meaning in both.
fn escape_invalid_bytes(source: &[u8]) -> String {
    let mut text = String::with_capacity(source.len());
    for chunk in source.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("\\{byte:02X}")));
    }
    text
}
