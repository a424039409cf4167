//! Code objects: from the instructions and data that a compiler made, to the bytes that a runtime loads, and back.
//!
//! ```text
//! Program ──assemble──▶ Object ──link──▶ linked ELF ──load──▶ Image
//!    │                 ▲  ▲   │
//!  print    ┌─assemble─┘ read  write
//!    ▼      │             │   ▼
//! assembly text      relocatable ELF
//! ```

mod assemble;
mod descriptor;
mod elf;
mod image;
mod lines;
mod link;
mod metadata;
mod pal;
mod print;
mod program;
mod sections;
mod shader;
mod source;

pub use descriptor::{FloatMode, KernelDescriptor, UserSgprs};
pub use image::{Image, LoadedKernel, LoadedSymbol, Segment};
pub use lines::Location;
pub use link::{Undefined, link};
pub use metadata::{
    Access, AddressSpace, ArgKind, ArgQualifiers, HiddenArg, HiddenArgs, KernelArg, KernelMetadata, Value,
};
pub use pal::PalInput;
pub use program::{
    Abi, Alias, Data, DataReloc, Function, Kernel, LdsSymbol, Linkage, Program, Symbol, SymbolId, Visibility,
};
pub use sections::{Object, ObjectSymbol, Place, RelocKind, Relocation, Section, SectionKind, SymbolKind};
pub use shader::{Shader, Stage};
pub use source::DeclaredTarget;

/// The most bytes that an object stores, with what alignment may add.
pub const MAX_STORED_BYTES: u64 = 1 << 28;
/// For any section, even one of zeros, which the file does not store.
pub const MAX_SECTION_BYTES: u64 = 1 << 32;
pub const MAX_ALIGNMENT: u64 = 1 << 24;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot encode `{instruction}` in '{function}': {cause}")]
    Encode { function: String, instruction: String, cause: wavesmith_isa::EncodeError },
    #[error("a branch in '{function}' is too far from its label")]
    BranchOutOfRange { function: String },
    #[error("label {label} of '{function}' is used but not placed")]
    UnplacedLabel { function: String, label: u32 },
    #[error("code object version {0} is not supported: use 4, 5 or 6")]
    Version(u8),
    #[error("{0} needs code object version 6")]
    GenericNeedsVersion6(&'static str),
    /// A fault in assembly text, with its place and its line.
    #[error("{0}")]
    Source(String),
    #[error("damaged or unsupported object: {0}")]
    Malformed(String),
    #[error(transparent)]
    Target(#[from] wavesmith_isa::TargetError),
    #[error("undefined symbol '{0}'")]
    UndefinedSymbol(String),
    #[error("symbol '{0}' is defined twice")]
    DuplicateSymbol(String),
    #[error("the name {0:?} cannot be written in assembly: ask for an object, and use no `module asm`")]
    UnwritableName(String),
    #[error(
        "metadata that holds raw bytes, or text that is not UTF-8, cannot be written in assembly: ask for an object instead"
    )]
    UnwritableMetadata,
    #[error("there is no memory for the {bytes} bytes of section '{section}'")]
    NoMemory { section: String, bytes: u64 },
    #[error("cannot link: {0}")]
    Link(String),
}

impl From<object::read::Error> for Error {
    fn from(error: object::read::Error) -> Error {
        Error::Malformed(error.to_string())
    }
}

fn malformed(cause: impl Into<String>) -> Error {
    Error::Malformed(cause.into())
}
