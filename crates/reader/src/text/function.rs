//! Function bodies: blocks, and the names of values and blocks.
//!
//! A name that is used before its definition gets a placeholder value, which the definition later overwrites in place.

use std::ops::Range;

use rustc_hash::FxHashMap;
use wavesmith_ir::{Block, EntityRef, FunctionId, Type, Value};

use super::Parser;
use super::cursor::{Name, Parsed, fault, unescape_text};
use crate::build;

/// Names and what they stand for. Small numbers index an array; everything else is hashed.
struct NameTable<'a, T> {
    numbered: Vec<Option<T>>,
    named: FxHashMap<&'a str, Option<T>>,
    sparse: FxHashMap<u32, Option<T>>,
}

impl<T> Default for NameTable<'_, T> {
    fn default() -> Self {
        Self { numbered: Vec::new(), named: FxHashMap::default(), sparse: FxHashMap::default() }
    }
}

impl<'a, T: Copy> NameTable<'a, T> {
    fn reset(&mut self, expected_count: usize) {
        self.numbered.clear();
        self.numbered.resize(expected_count, None);
        self.sparse.clear();
        // Clearing costs the table's capacity, which one large function must not charge to many small ones.
        if self.named.capacity() > 8 * expected_count {
            self.named = FxHashMap::default();
        }
        self.named.clear();
    }

    fn entries(&self) -> impl Iterator<Item = (Name<'a>, T)> {
        let numbered = (0..).zip(&self.numbered).chain(self.sparse.iter().map(|(&number, entry)| (number, entry)));
        let named = self.named.iter().map(|(&text, entry)| (Name::Text(text), entry));
        let all = numbered.map(|(number, entry)| (Name::Number(number), entry)).chain(named);
        all.filter_map(|(name, &entry)| Some((name, entry?)))
    }

    #[inline(always)]
    fn slot(&mut self, name: Name<'a>) -> &mut Option<T> {
        match name {
            Name::Number(number) if (number as usize) < self.numbered.len() => &mut self.numbered[number as usize],
            Name::Number(number) => self.sparse.entry(number).or_default(),
            Name::Text(text) => self.named.entry(text).or_default(),
        }
    }
}

#[derive(Default)]
pub struct Locals<'a> {
    is_active: bool,
    values: NameTable<'a, Value>,
    blocks: NameTable<'a, Block>,
    /// The number that the next unnamed value or block takes.
    next_number: u32,
    /// Each placeholder, with the name and offset of its first use.
    placeholders: Vec<(Value, Name<'a>, usize)>,
    /// The name and offset of each block's first mention.
    block_mentions: Vec<(Name<'a>, usize)>,
    /// The offset of each instruction, for the verifier's errors.
    offsets: Vec<(Value, u32)>,
    /// For each block, the phi that last listed it, and the value that it listed.
    pub last_listed: Vec<Option<(usize, Value)>>,
    pub incoming: Vec<(Block, Value)>,
}

const BYTES_PER_INSTRUCTION: usize = 40;

impl<'a> Parser<'a> {
    pub(super) fn function_body(
        &mut self,
        id: FunctionId,
        params: &[(usize, Option<Name<'a>>)],
        span: Range<usize>,
    ) -> Parsed<()> {
        let estimate = span.len() / BYTES_PER_INSTRUCTION + params.len() + 4;
        self.body = self.module.functions[id].empty_body();
        self.body.reserve(estimate);
        self.locals.reset(estimate);
        for (index, &(start, name)) in params.iter().enumerate() {
            self.define(name, Value::new(index), false, start)?;
        }
        self.cursor.position = span.start;
        self.cursor.expect(b'{')?;
        self.basic_block()?;
        while !self.cursor.eat(b'}') {
            if self.cursor.eat_word("uselistorder") { self.skip_use_list_order() } else { self.basic_block() }?;
        }
        self.locals.is_active = false;
        self.require_definitions()?;
        if self.keeps_names {
            self.keep_names();
        }
        self.module.functions[id].body = std::mem::take(&mut self.body);
        self.module.verify_function(id).or_else(|error| {
            // An instruction that was read as several is blamed on the line that made the last of them.
            let after = |value| self.locals.offsets.iter().filter(|entry| entry.0 >= value).min_by_key(|entry| entry.0);
            fault(error.value.and_then(after).map_or(span.start, |entry| entry.1 as usize), error.message)
        })
    }

    #[cold]
    fn keep_names(&mut self) {
        let kept = |name: Name| match name {
            Name::Text(text) => Some(unescape_text(text).into()),
            Name::Number(number) => Some(number.to_string().into()),
        };
        for (block, &(name, _)) in self.body.blocks.values_mut().zip(&self.locals.block_mentions) {
            block.name = kept(name);
        }
        // A line that only renames a value gives it a second name.
        let mut names: Vec<_> = self.locals.values.entries().collect();
        names.sort_unstable();
        for (name, value) in names.into_iter().rev() {
            self.body.set_name(value, kept(name).filter(|_| self.body.is_instruction(value)));
        }
    }

    fn require_definitions(&self) -> Parsed<()> {
        if let Some((_, name, start)) = self.locals.placeholders.iter().find(|entry| self.is_placeholder(entry.0)) {
            return fault(*start, format!("%{name} is not defined"));
        }
        match self.body.blocks.values().zip(&self.locals.block_mentions).find(|(data, _)| data.insts.is_empty()) {
            Some((_, (name, start))) => fault(*start, format!("the label %{name} is not defined")),
            None => Ok(()),
        }
    }

    fn basic_block(&mut self) -> Parsed<()> {
        let start = self.cursor.position;
        let mut label = None;
        if self.cursor.at_label() {
            label = Some(self.cursor.bare_name()?);
            self.cursor.expect(b':')?;
        }
        let name = self.locals.assign_number(label);
        self.block = self.block_named(name, start);
        if !self.body.insts(self.block).is_empty() {
            return fault(start, format!("the label %{name} is defined twice"));
        }
        while !self.statement()? {}
        Ok(())
    }

    /// One line of a block. Says whether it was the terminator.
    #[inline]
    fn statement(&mut self) -> Parsed<bool> {
        let start = self.cursor.position;
        let name = match self.cursor.peek() {
            b'%' => {
                let name = self.cursor.name()?;
                self.cursor.expect(b'=')?;
                Some(name)
            }
            b'#' => {
                // A debug record, such as `#dbg_value(...)`.
                self.cursor.name()?;
                return self.cursor.skip_group().map(|()| false);
            }
            _ => None,
        };
        let first_new = self.body.value_count();
        let mut value = self.instruction()?;
        let is_new = value.index() >= first_new && !self.body.is_constant(value);
        while self.cursor.eat(b',') {
            self.instruction_attachment(is_new.then_some(value))?;
        }
        if self.body.ty(value) != Type::VOID {
            value = self.define(name, value, is_new, start)?;
        } else if name.is_some() {
            return fault(start, "an instruction that gives no value cannot have a name");
        }
        if is_new {
            self.locals.offsets.push((value, start as u32));
        }
        Ok(self.body.insts(self.block).last().is_some_and(|&last| self.body.op(last).is_terminator()))
    }

    /// Binds a name. Gives the value's final id, which is the placeholder's if there was one.
    #[inline(always)]
    fn define(&mut self, name: Option<Name<'a>>, value: Value, is_new: bool, start: usize) -> Parsed<Value> {
        let name = self.locals.assign_number(name);
        match *self.locals.values.slot(name).get_or_insert(value) {
            known if known == value => Ok(value),
            known => {
                // A line that only renames a value has no instruction to put in the placeholder's place.
                let value = if is_new || !self.is_placeholder(known) { value } else { self.builder().freeze(value) };
                self.fill_placeholder(name, known, value, start)
            }
        }
    }

    #[inline(never)]
    fn fill_placeholder(&mut self, name: Name<'a>, placeholder: Value, value: Value, start: usize) -> Parsed<Value> {
        if !self.is_placeholder(placeholder) {
            return fault(start, format!("%{name} is defined twice"));
        }
        self.require_type(value, self.body.ty(placeholder), start)?;
        build::fill_placeholder(&mut self.body, self.block, placeholder, value);
        Ok(placeholder)
    }

    #[inline]
    fn is_placeholder(&self, value: Value) -> bool {
        build::is_placeholder(&self.body, value)
    }

    /// Takes the usual operand, if it is here: a numbered value that is known and has the right type.
    #[inline(always)]
    pub(super) fn known_local(&mut self, ty: Type) -> Option<Value> {
        let (number, length) = self.cursor.peek_numbered_name()?;
        let value = (*self.locals.values.numbered.get(number as usize)?)
            .filter(|&value| self.locals.is_active && self.body.ty(value) == ty)?;
        self.cursor.advance(length);
        Some(value)
    }

    /// A use of `%name`.
    #[inline(never)]
    pub(super) fn local(&mut self, ty: Type) -> Parsed<Value> {
        let start = self.cursor.position;
        let name = self.cursor.unnumbered_name()?;
        match *self.locals.values.slot(name) {
            Some(value) if self.locals.is_active => self.require_type(value, ty, start),
            _ => self.forward_reference(name, ty, start),
        }
    }

    #[inline(never)]
    fn forward_reference(&mut self, name: Name<'a>, ty: Type, start: usize) -> Parsed<Value> {
        if !self.locals.is_active {
            return fault(start, "a local name cannot be used outside a function");
        }
        let placeholder = build::add_placeholder(&mut self.body, ty);
        *self.locals.values.slot(name) = Some(placeholder);
        self.locals.placeholders.push((placeholder, name, start));
        Ok(placeholder)
    }

    fn block_named(&mut self, name: Name<'a>, start: usize) -> Block {
        *self.locals.blocks.slot(name).get_or_insert_with(|| {
            self.locals.block_mentions.push((name, start));
            self.locals.last_listed.push(None);
            self.body.add_block()
        })
    }

    /// `%name`, as a block.
    pub(super) fn block_reference(&mut self) -> Parsed<Block> {
        let start = self.cursor.position;
        if self.cursor.peek() != b'%' {
            return self.cursor.expected("a label");
        }
        let name = self.cursor.name()?;
        Ok(self.block_named(name, start))
    }

    /// `label %name`
    pub(super) fn label(&mut self) -> Parsed<Block> {
        self.cursor.expect_word("label")?;
        self.block_reference()
    }
}

impl<'a> Locals<'a> {
    fn reset(&mut self, expected_count: usize) {
        self.is_active = true;
        self.values.reset(expected_count);
        self.blocks.reset(expected_count);
        self.next_number = 0;
        self.placeholders.clear();
        self.block_mentions.clear();
        self.offsets.clear();
        self.offsets.reserve(expected_count);
        self.last_listed.clear();
    }

    /// Values and blocks without a name share one sequence of numbers, which may have gaps.
    #[inline(always)]
    fn assign_number(&mut self, name: Option<Name<'a>>) -> Name<'a> {
        let name = name.unwrap_or(Name::Number(self.next_number));
        match name {
            Name::Number(number) => self.next_number = number.wrapping_add(1),
            // The first few names are often just the parameters'; more than that, and the rest will be names too.
            Name::Text(_) if self.values.named.len() == 24 => self.values.named.reserve(self.values.numbered.len()),
            Name::Text(_) => {}
        }
        name
    }
}
