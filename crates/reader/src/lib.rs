//! Reads LLVM's text IR and bitcode, as versions 15 to 24 write them, into a verified [`Module`], and links modules.

mod bitcode;
mod build;
mod error;
mod link;
mod metadata;
mod text;
mod upgrade;

pub use error::ReadError;
pub use link::link;
use wavesmith_ir::{FunctionId, Module, Symbol};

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
    /// How many types one type may have in it, with names spelled out.
    pub const SPELLED_TYPES: u32 = 1 << 20;
    /// The longest input, in bytes.
    pub const INPUT_BYTES: usize = 1 << 31;
    pub const INPUT_TOO_LARGE: &str = "the input is larger than the limit of 2 GiB";
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Keep the source position that `!dbg` gives each instruction.
    pub locations: bool,
    /// Keep the names of instructions and blocks.
    pub names: bool,
}

/// Reads and verifies a module. `file_name` only appears in errors.
pub fn read(source: &[u8], file_name: &str) -> Result<Module, ReadError> {
    read_with(source, file_name, &Options::default())
}

pub fn read_with(source: &[u8], file_name: &str, options: &Options) -> Result<Module, ReadError> {
    Source::open(source, file_name, options)?.into_module()
}

/// A module whose function bodies may not have been read yet.
pub struct Source<'a> {
    name: &'a str,
    contents: Contents<'a>,
    comdats: Comdats,
}

/// The name of the `comdat any` that an external symbol is in. Symbols of other linkages give way without one.
type Comdats = rustc_hash::FxHashMap<Symbol, String>;

enum Contents<'a> {
    Whole(Box<Module>),
    Bitcode(Box<bitcode::Reader<'a>>),
}

impl<'a> Source<'a> {
    /// `name` only appears in errors.
    pub fn open(bytes: &'a [u8], name: &'a str, options: &Options) -> Result<Self, ReadError> {
        let refusal = |message: &str| ReadError::about_file(name, message.into());
        let (contents, comdats) = if bytes.len() > limits::INPUT_BYTES {
            return Err(refusal(limits::INPUT_TOO_LARGE));
        } else if bytes.starts_with(b"\x7FELF") {
            return Err(refusal("this is an ELF object, not LLVM IR"));
        } else if bytes.starts_with(bitcode::MAGIC) || bytes.starts_with(bitcode::WRAPPER_MAGIC) {
            let mut reader = Box::new(bitcode::Reader::open(bytes, options).map_err(|message| refusal(&message))?);
            let comdats = std::mem::take(&mut reader.comdats);
            (Contents::Bitcode(reader), comdats)
        } else {
            let (module, comdats) = read_text(bytes, name, options)?;
            (Contents::Whole(Box::new(module)), comdats)
        };
        let mut source = Self { name, contents, comdats };
        upgrade::settle_names(source.module_mut()).map_err(|message| refusal(&message))?;
        Ok(source)
    }

    pub fn of_module(module: Module, name: &'a str) -> Self {
        Self { name, contents: Contents::Whole(Box::new(module)), comdats: Comdats::default() }
    }

    /// Reads every body.
    pub fn into_module(mut self) -> Result<Module, ReadError> {
        self.module().functions.keys().try_for_each(|id| self.read_body(id))?;
        Ok(match self.contents {
            Contents::Whole(module) => *module,
            Contents::Bitcode(reader) => reader.module,
        })
    }

    fn module(&self) -> &Module {
        match &self.contents {
            Contents::Whole(module) => module,
            Contents::Bitcode(reader) => &reader.module,
        }
    }

    fn module_mut(&mut self) -> &mut Module {
        match &mut self.contents {
            Contents::Whole(module) => module,
            Contents::Bitcode(reader) => &mut reader.module,
        }
    }

    fn defines(&self, symbol: Symbol) -> bool {
        match (symbol, &self.contents) {
            (Symbol::Function(id), Contents::Bitcode(reader)) if reader.has_unread_body(id) => true,
            (Symbol::Function(id), _) => !self.module().functions[id].is_declaration(),
            (Symbol::Global(id), _) => self.module().globals[id].initializer.is_some(),
            (Symbol::Alias(_), _) => true,
        }
    }

    /// An alias is in that of its target.
    fn comdat(&self, symbol: Symbol) -> Option<&String> {
        let symbol = if let Symbol::Alias(id) = symbol { self.module().final_target(id)?.0 } else { symbol };
        self.comdats.get(&symbol)
    }

    fn read_body(&mut self, id: FunctionId) -> Result<(), ReadError> {
        let Contents::Bitcode(reader) = &mut self.contents else { return Ok(()) };
        reader.read_body(id).map_err(|message| self.error(message))
    }

    fn error(&self, message: String) -> ReadError {
        ReadError::about_file(self.name, message)
    }
}

fn read_text(source: &[u8], file_name: &str, options: &Options) -> Result<(Module, Comdats), ReadError> {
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
