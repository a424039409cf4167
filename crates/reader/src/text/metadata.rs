//! Metadata. A node is only read when something that matters to code generation points at it.

use rustc_hash::FxHashMap;
use wavesmith_ir::{Body, Location, Module, Value};

use super::Parser;
use super::cursor::{Fault, Name, Parsed, fault, unescape};
use crate::metadata::{Item, Metadata};

#[derive(Default)]
pub struct Nodes {
    /// Where each `!N` is defined. Writers number nodes in order, so the pairs are usually sorted already.
    definitions: Vec<(u32, u32)>,
    is_sorted: bool,
    /// What the location or scope at each offset means.
    locations: FxHashMap<usize, Location>,
}

/// `!name` and the offset of the node after it.
#[derive(Clone, Copy)]
pub struct Attachment<'a> {
    pub name: &'a str,
    pub node: usize,
}

impl<'a> Metadata<'a> for Parser<'a> {
    type Error = Box<Fault>;

    fn tuple(&mut self, node: usize) -> Parsed<Vec<Item<'a>>> {
        let position = self.definition(node)?;
        self.at(position, |parser| {
            let mut items = Vec::new();
            if parser.cursor.eat(b'!') && parser.cursor.eat(b'{') {
                while parser.cursor.next_item(b'}', items.is_empty())? {
                    items.push(parser.item()?);
                }
            }
            Ok(items)
        })
    }

    fn destination(&mut self) -> (&mut Module, &mut Body) {
        (&mut self.module, &mut self.body)
    }
}

impl<'a> Parser<'a> {
    /// Steps over `!N = ...` or `!name = ...`. For the latter, gives the name and the offset of its node.
    pub(super) fn note_metadata(&mut self) -> Parsed<Option<(&'a str, usize)>> {
        let name = self.cursor.name()?;
        self.cursor.expect(b'=')?;
        self.cursor.eat_word("distinct");
        let node = self.skip_node()?;
        match name {
            Name::Number(id) => self.metadata.definitions.push((id, node as u32)),
            Name::Text(name) => return Ok(Some((name, node))),
        }
        Ok(None)
    }

    /// Steps over `!N`, `!{...}` or `!DIKind(...)`, and gives its offset.
    #[inline]
    fn skip_node(&mut self) -> Parsed<usize> {
        let start = self.cursor.position;
        if !self.cursor.eat(b'!') {
            return self.cursor.expected("metadata");
        }
        if self.cursor.peek().is_ascii_digit() {
            self.cursor.unsigned::<u32>()?;
        } else {
            self.cursor.word();
            self.cursor.skip_group()?;
        }
        Ok(start)
    }

    #[inline]
    pub(super) fn attachment(&mut self) -> Parsed<Attachment<'a>> {
        if self.cursor.peek() != b'!' {
            return self.cursor.expected("a metadata attachment");
        }
        self.cursor.position += 1;
        Ok(Attachment { name: self.cursor.word(), node: self.skip_node()? })
    }

    /// The offset of a node's contents, following a `!N`.
    fn definition(&mut self, node: usize) -> Parsed<usize> {
        let mut cursor = self.cursor;
        cursor.position = node + 1;
        let Some((id, _)) = cursor.peek_digits() else { return Ok(node) };
        let nodes = &mut self.metadata;
        if !std::mem::replace(&mut nodes.is_sorted, true) {
            nodes.definitions.sort();
        }
        match nodes.definitions.binary_search_by_key(&id, |entry| entry.0.into()) {
            Ok(index) => Ok(nodes.definitions[index].1 as usize),
            Err(_) => fault(node, format!("!{id} is not defined")),
        }
    }

    fn item(&mut self) -> Parsed<Item<'a>> {
        match (self.cursor.peek(), self.cursor.peek_at(1)) {
            (b'!', b'"') => {
                self.cursor.position += 1;
                self.cursor.raw_string().map(|raw| Item::Text(unescape(raw)))
            }
            (b'!', _) => self.skip_node().map(Item::Node),
            _ if self.cursor.eat_word("null") => Ok(Item::Null),
            _ => {
                let ty = self.ty()?;
                if self.cursor.peek() == b'%' {
                    return self.cursor.name().map(|_| Item::Value(ty, None));
                }
                let value = self.nested(|parser| parser.constant(ty))?;
                Ok(Item::Value(ty, self.body.bits(value)))
            }
        }
    }

    pub(super) fn metadata_argument(&mut self) -> Parsed<Value> {
        let item = self.item()?;
        let item = if self.symbols_are_known { item } else { Item::Null };
        self.nested(|parser| parser.argument_from(item))
    }

    /// Reads one attachment, and applies it if the line made an instruction.
    #[inline]
    pub(super) fn instruction_attachment(&mut self, inst: Option<Value>) -> Parsed<()> {
        let Attachment { name, node } = self.attachment()?;
        match (inst, name) {
            (Some(inst), "dbg") if self.keeps_locations => {
                let location = self.location(node)?;
                self.body.set_location(inst, location);
            }
            (None, _) | (_, "dbg" | "tbaa") => {}
            (Some(inst), _) => self.attach_to_instruction(inst, name, node)?,
        }
        Ok(())
    }

    /// The line and column of a `!DILocation`, with the file of its scope. For a scope or file, only the file counts.
    fn location(&mut self, node: usize) -> Parsed<Location> {
        let position = self.definition(node)?;
        if let Some(&known) = self.metadata.locations.get(&position) {
            return Ok(known);
        }
        let location = self.nested(|parser| parser.at(position, Self::location_fields))?;
        self.metadata.locations.insert(position, location);
        Ok(location)
    }

    fn location_fields(&mut self) -> Parsed<Location> {
        let mut location = Location::default();
        self.cursor.expect(b'!')?;
        let kind = self.cursor.word();
        let mut path = std::path::PathBuf::new();
        let mut is_first = self.cursor.eat(b'(');
        while !kind.is_empty() && self.cursor.next_item(b')', std::mem::take(&mut is_first))? {
            let field = self.cursor.word();
            self.cursor.expect(b':')?;
            match (field, self.cursor.peek()) {
                ("line", _) => location.line = self.cursor.unsigned()?,
                ("column", _) => location.column = self.cursor.unsigned::<u64>()?.try_into().unwrap_or(0),
                ("filename", _) => path.push(self.cursor.string()?),
                ("directory", _) => path = std::path::Path::new(&self.cursor.string()?).join(path),
                (_, b'"') => drop(self.cursor.raw_string()?),
                (_, b'!') => {
                    let node = self.skip_node()?;
                    if field == if kind == "DILocation" { "scope" } else { "file" } {
                        location.file = self.location(node)?.file;
                    }
                }
                _ => while !self.cursor.word().is_empty() && self.cursor.eat(b'|') {},
            }
        }
        if kind == "DIFile" {
            location.file = self.module.source_files.len().try_into().unwrap_or(0);
            self.module.source_files.push(path.to_string_lossy().into());
        }
        Ok(location)
    }
}
