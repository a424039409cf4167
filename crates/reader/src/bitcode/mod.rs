//! The bitcode reader. Record codes and layouts are those of LLVM's `LLVMBitCodes.h` and `BitCodeFormat.html`.
//!
//! Opening a file reads its symbols and notes where each function's body is. Values and blocks get their ids in the
//! order in which the text parser would meet them, so that a module compiles to the same code from either form.

mod attributes;
mod constants;
mod function;
mod instruction;
mod metadata;
mod stream;
mod symbols;
mod types;

use wavesmith_ir::{Block, Body, Builder, FunctionId, Module, SecondaryMap, Symbol, Type, Value};

use crate::Options;
use crate::upgrade::Builtin;
use stream::{Entry, Span, Stream};

pub const MAGIC: &[u8] = b"BC\xC0\xDE";
/// A header that gives the offset and the size of the bitcode.
pub const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";

mod block_id {
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const VALUE_NAMES: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const METADATA_KINDS: u64 = 22;
    pub const STRING_TABLE: u64 = 23;
    pub const SYNC_SCOPES: u64 = 26;
}

type Read<T> = Result<T, String>;

#[cold]
fn damaged<T>(what: &str) -> Read<T> {
    Err(format!("the bitcode is damaged: {what}"))
}

/// An entry of a table that a record names by its position.
#[inline]
fn entry<'a, T>(table: &'a [T], index: u64, what: &str) -> Read<&'a T> {
    table.get(index as usize).map_or_else(|| damaged(&format!("{what} {index} is not defined")), Ok)
}

/// What a value's number stands for.
#[derive(Clone, Copy)]
enum Slot {
    Symbol(Symbol),
    /// An index into [`Reader::intrinsics`].
    Intrinsic(usize),
    Constant(constants::Record),
    Local(Value),
}

pub struct Reader<'a> {
    pub module: Module,
    pub comdats: crate::Comdats,
    stream: Stream<'a>,
    keeps_locations: bool,
    keeps_names: bool,
    types: types::Table,
    attributes: attributes::Tables,
    metadata: metadata::Nodes<'a>,
    sync_scopes: Vec<String>,
    /// The space of an `alloca` that names none.
    stack_space: u32,
    /// The module's values, and then those of the function being read.
    slots: Vec<Slot>,
    /// The operands of the constants' records.
    constant_fields: Vec<u64>,
    /// For each slot, the value that has been made of it and for which body.
    made: Vec<Option<(u32, Value)>>,
    body_number: u32,
    /// Each name, and its meaning once it has been called.
    intrinsics: Vec<(String, Option<Builtin>)>,
    unread_bodies: SecondaryMap<FunctionId, Option<Span>>,
    /// Where values go: a function's body, or outside any the module's constants.
    body: Body,
    block: Block,
    locals: function::Locals,
    depth: u32,
}

impl<'a> Reader<'a> {
    #[inline(never)]
    pub fn open(mut bytes: &'a [u8], options: &Options) -> Read<Self> {
        if bytes.starts_with(WRAPPER_MAGIC) {
            let word =
                |index: usize| bytes.as_chunks().0.get(index).map_or(0, |&word| u32::from_le_bytes(word) as usize);
            bytes = bytes.get(word(2)..word(2) + word(3)).unwrap_or_default();
        }
        let Some(bytes) = bytes.strip_prefix(MAGIC) else { return damaged("its wrapper holds no bitcode") };
        let stream = Stream::new(&bytes[..bytes.len() / 4 * 4]);
        let (mut top, mut module, mut names) = (stream.top_level(), None, None);
        while let (Some(Entry::Block(span)), None) = (top.next()?, names) {
            match span.id {
                block_id::MODULE if module.is_some() => return Err("a file of several modules is not supported".into()),
                block_id::MODULE => module = Some(span),
                block_id::STRING_TABLE => {
                    let mut table = stream.enter(span);
                    names = table.next_record()?.map(|_| table.blob);
                }
                _ => {}
            }
        }
        let Some(module) = module else { return damaged("it holds no module") };
        let mut reader = Self {
            module: Module::default(),
            comdats: Default::default(),
            stream,
            keeps_locations: options.locations,
            keeps_names: options.names,
            types: types::Table::default(),
            attributes: attributes::Tables::default(),
            metadata: metadata::Nodes::default(),
            sync_scopes: Vec::new(),
            stack_space: 0,
            slots: Vec::new(),
            constant_fields: Vec::new(),
            made: Vec::new(),
            body_number: 0,
            intrinsics: Vec::new(),
            unread_bodies: SecondaryMap::new(),
            body: Body::default(),
            block: Block::ENTRY,
            locals: function::Locals::default(),
            depth: 0,
        };
        reader.read_module(module, names.unwrap_or_default())?;
        Ok(reader)
    }

    pub fn has_unread_body(&self, id: FunctionId) -> bool {
        self.unread_bodies[id].is_some()
    }

    /// Reads and verifies a function's body, if it has one that has not been read.
    pub fn read_body(&mut self, id: FunctionId) -> Read<()> {
        let Some(span) = self.unread_bodies[id].take() else { return Ok(()) };
        let outcome =
            self.function_body(id, span).and_then(|()| self.module.verify_function(id).map_err(|error| error.message));
        outcome.map_err(|message| format!("in @{}: {message}", self.module.functions[id].name))
    }

    #[inline]
    fn builder(&mut self) -> Builder<'_> {
        Builder::new(&mut self.module.types, &mut self.body, self.block)
    }

    #[inline]
    fn ty(&self, id: u64) -> Read<Type> {
        self.types.get(id)
    }
}

/// An alignment that is stored as its logarithm plus one, or as zero if there is none.
fn alignment(field: u64) -> Read<Option<u64>> {
    if field > 33 { damaged("an alignment is too large") } else { Ok(field.checked_sub(1).map(|log| 1 << log)) }
}
