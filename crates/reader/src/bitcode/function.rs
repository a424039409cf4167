//! Function bodies: their blocks, and the numbers of their values.

use rustc_hash::FxHashMap;
use wavesmith_ir::{Block, EntityRef, FunctionId, Location, Type, Value};

use super::stream::{self, Entry, Fields, Span, text};
use super::{Read, Reader, Slot, block_id, damaged};
use crate::build;
use crate::metadata::Metadata;

const DECLARE_BLOCKS: u64 = 1;
const SAME_LOCATION: u64 = 33;
const LOCATION: u64 = 35;
const OPERAND_BUNDLE: u64 = 55;
const BLOCK_ADDRESS_USERS: u64 = 60;
const LAST_DEBUG_RECORD: u64 = 65;
const VALUE_NAME: u64 = 1;
const BLOCK_NAME: u64 = 2;
const BYTES_PER_INSTRUCTION: usize = 6;

#[derive(Default)]
pub struct Locals {
    /// By position in the function. A block gets its id when it is first mentioned.
    blocks: Vec<Option<Block>>,
    next_block: u64,
    /// For the values that have been used but not yet defined, by number.
    placeholders: FxHashMap<u64, Value>,
    /// What each instruction record made, if it made an instruction.
    instructions: Vec<Option<Value>>,
    location: Location,
    /// For each block, the count of instructions before the phi that last listed it.
    pub last_listed: Vec<Option<usize>>,
}

impl Reader<'_> {
    pub(super) fn function_body(&mut self, id: FunctionId, span: Span) -> Read<()> {
        let shared = (self.slots.len(), self.constant_fields.len(), self.metadata.count());
        (self.body, self.locals) = (self.module.functions[id].empty_body(), Locals::default());
        self.body.reserve(span.bytes() / BYTES_PER_INSTRUCTION);
        self.body_number += 1;
        self.slots.extend((0..self.module.functions[id].params.len()).map(|index| Slot::Local(Value::new(index))));
        let mut block = self.stream.enter(span);
        while let Some(entry) = block.next()? {
            match (entry, &block.operands[..]) {
                (Entry::Block(span), _) => self.function_block(id, span, shared.0)?,
                (Entry::Record(DECLARE_BLOCKS), &[count]) if count <= 8 * span.bytes() as u64 => {
                    self.locals.blocks.resize(count as usize, None);
                    self.locals.last_listed.resize(count as usize, None);
                }
                (Entry::Record(code @ (LOCATION | SAME_LOCATION)), fields) => self.locate(code, fields),
                (Entry::Record(OPERAND_BUNDLE | BLOCK_ADDRESS_USERS..=LAST_DEBUG_RECORD), _) => {}
                (Entry::Record(code), fields) => self.statement(code, Fields(fields))?,
            }
        }
        if !self.locals.placeholders.is_empty() || self.body.blocks.is_empty() {
            return damaged("a value is used but not defined, or there is no code");
        }
        self.slots.truncate(shared.0);
        self.constant_fields.truncate(shared.1);
        self.metadata.truncate(shared.2);
        self.module.functions[id].body = std::mem::take(&mut self.body);
        Ok(())
    }

    /// `first_local` is the number of the first argument.
    fn function_block(&mut self, id: FunctionId, span: Span, first_local: usize) -> Read<()> {
        let mut block = self.stream.enter(span);
        match span.id {
            block_id::CONSTANTS => self.note_constants(block),
            block_id::METADATA => self.metadata.read(block),
            block_id::ATTACHMENTS => self.attachments(id, block),
            block_id::VALUE_NAMES => {
                while let Some(code) = block.next_record()? {
                    if let (VALUE_NAME, [number, name @ ..]) = (code, &block.operands[..])
                        && let Some(param) =
                            self.module.functions[id].params.get_mut((*number as usize).wrapping_sub(first_local))
                    {
                        param.name = text(name);
                    } else if let (true, [number, name @ ..]) = (self.keeps_names, &block.operands[..]) {
                        self.keep_name(code, *number as usize, text(name));
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn keep_name(&mut self, code: u64, number: usize, name: String) {
        match (code, self.slots.get(number), self.locals.blocks.get(number)) {
            (VALUE_NAME, Some(&Slot::Local(value)), _) if self.body.is_instruction(value) => {
                self.body.set_name(value, Some(name.into()))
            }
            (BLOCK_NAME, _, Some(&Some(block))) => self.body.blocks[block].name = Some(name.into()),
            _ => {}
        }
    }

    /// A record has pairs of a kind and a node, after an instruction's number unless they are the function's own.
    fn attachments(&mut self, id: FunctionId, mut block: stream::Block) -> Read<()> {
        while block.next_record()?.is_some() {
            let fields = &block.operands[..];
            if fields.len().is_multiple_of(2) {
                self.attach_all_to_function(id, fields)?;
            } else if let Some(&Some(inst)) = self.locals.instructions.get(fields[0] as usize) {
                self.each_attachment(&fields[1..], |reader, name, node| {
                    reader.attach_to_instruction(inst, name, node)
                })?;
            }
        }
        Ok(())
    }

    fn locate(&mut self, code: u64, fields: &[u64]) {
        if let (LOCATION, &[line, column, scope, ..], true) = (code, fields, self.keeps_locations) {
            self.locals.location =
                Location { line: line as u32, column: column.try_into().unwrap_or(0), file: self.file_of(scope) };
        }
        if let Some(&Some(inst)) = self.locals.instructions.last() {
            self.body.set_location(inst, self.locals.location);
        }
    }

    #[inline]
    fn statement(&mut self, code: u64, fields: Fields) -> Read<()> {
        self.block = self.block_at(self.locals.next_block)?;
        let first_new = self.body.value_count();
        let mut value = self.instruction(code, fields)?;
        let is_new = value.index() >= first_new && !self.body.is_constant(value);
        if self.body.ty(value) != Type::VOID {
            let number = self.slots.len() as u64;
            if let Some(placeholder) = self.locals.placeholders.remove(&number) {
                if self.body.ty(placeholder) != self.body.ty(value) {
                    return damaged("a value is used with another type than it has");
                }
                // A record that only renames a value has no instruction to put in the placeholder's place.
                let inst = if is_new { value } else { self.builder().freeze(value) };
                build::fill_placeholder(&mut self.body, self.block, placeholder, inst);
                value = placeholder;
            }
            self.slots.push(Slot::Local(value));
        }
        self.locals.instructions.push(is_new.then_some(value));
        let ends_block = self.body.insts(self.block).last().is_some_and(|&last| self.body.op(last).is_terminator());
        self.locals.next_block += u64::from(ends_block);
        Ok(())
    }

    #[inline]
    pub(super) fn block_at(&mut self, position: u64) -> Read<Block> {
        match self.locals.blocks.get_mut(position as usize) {
            Some(block) => Ok(*block.get_or_insert_with(|| self.body.add_block())),
            None => damaged("a block is not declared"),
        }
    }

    /// Whether the phi being read lists this block for the first time. LLVM repeats a block that has several edges.
    pub(super) fn lists_first(&mut self, block: Block) -> bool {
        let phi = Some(self.locals.instructions.len());
        std::mem::replace(&mut self.locals.last_listed[block.index()], phi) != phi
    }

    /// The number of the value that lies this far back.
    #[inline]
    pub(super) fn number_at(&self, distance: u64) -> u64 {
        (self.slots.len() as u32).wrapping_sub(distance as u32).into()
    }

    /// The value with this number, which may be yet to come if its type is given.
    #[inline]
    pub(super) fn operand(&mut self, (number, ty): (u64, Type)) -> Read<Value> {
        if number < self.slots.len() as u64 {
            return self.value(number);
        }
        Ok(*self.locals.placeholders.entry(number).or_insert_with(|| build::add_placeholder(&mut self.body, ty)))
    }

    /// A value's number and type. Only one that is yet to come has its type in the record.
    #[inline]
    pub(super) fn typed(&mut self, fields: &mut Fields) -> Read<(u64, Type)> {
        let number = self.number_at(fields.take()?);
        let ty = match self.slots.get(number as usize) {
            None => self.ty(fields.take()?)?,
            Some(&Slot::Local(value)) => self.body.ty(value),
            Some(Slot::Constant(record)) => record.ty,
            Some(&Slot::Symbol(symbol)) => self.module.types.pointer(self.module.symbol_address_space(symbol)),
            Some(Slot::Intrinsic(_)) => Type::PTR_FLAT,
        };
        Ok((number, ty))
    }
}
