//! The text parser.
//!
//! A first pass reads the symbols and notes where each function body, attribute group and metadata node starts. The
//! second reads the bodies with all of that known, and visits only the groups and nodes that they ask about.

mod attributes;
mod call;
mod constant;
mod cursor;
mod function;
mod instruction;
mod metadata;
mod number;
mod symbols;
mod types;

use rustc_hash::FxHashMap;
use wavesmith_ir::{Block, Body, Builder, Module, Symbol, Value};

use crate::upgrade::Builtin;
use crate::{Comdats, Options, limits};
use cursor::{Cursor, Name, Parsed, fault};

pub fn parse(text: &str, options: &Options) -> Parsed<(Module, Comdats)> {
    let mut parser = Parser {
        cursor: Cursor::new(text),
        module: Module::default(),
        keeps_locations: options.locations,
        keeps_names: options.names,
        depth: 0,
        globals: FxHashMap::default(),
        comdats: symbols::ComdatNames::default(),
        named_types: types::NamedTypes::default(),
        recent_types: types::RecentTypes::default(),
        attribute_groups: FxHashMap::default(),
        metadata: metadata::Nodes::default(),
        symbols_are_known: false,
        met_unknown_symbol: false,
        body: Body::default(),
        block: Block::ENTRY,
        locals: function::Locals::default(),
        values: Vec::new(),
    };
    parser.module()?;
    Ok((parser.module, parser.comdats.resolve()))
}

/// What a name after `@` stands for.
#[derive(Clone, Copy)]
enum GlobalName {
    Symbol(Symbol),
    Builtin(Builtin),
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    module: Module,
    keeps_locations: bool,
    keeps_names: bool,
    depth: u32,
    globals: FxHashMap<Name<'a>, GlobalName>,
    comdats: symbols::ComdatNames<'a>,
    named_types: types::NamedTypes<'a>,
    recent_types: types::RecentTypes,
    attribute_groups: FxHashMap<u32, attributes::Group>,
    metadata: metadata::Nodes,
    /// False in the first pass, where an unknown symbol only sets the next field, and the constant is read again later.
    symbols_are_known: bool,
    met_unknown_symbol: bool,
    /// Where values go: a function's body, or outside any the module's constants.
    body: Body,
    block: Block,
    locals: function::Locals<'a>,
    /// A stack of operand lists under construction.
    values: Vec<Value>,
}

impl Parser<'_> {
    #[inline]
    fn builder(&mut self) -> Builder<'_> {
        Builder::new(&mut self.module.types, &mut self.body, self.block)
    }

    /// Runs a rule that may recurse.
    #[inline]
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return fault(self.cursor.position, format!("nesting is deeper than the limit of {}", limits::NESTING));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Runs a rule elsewhere in the text and comes back.
    fn at<T>(&mut self, position: usize, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let resume = std::mem::replace(&mut self.cursor.position, position);
        let result = rule(self);
        self.cursor.position = resume;
        result
    }
}
