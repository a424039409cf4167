//! Metadata nodes. Only tuples, strings, values and what leads from a scope to its file are kept.

use std::ops::Range;

use rustc_hash::FxHashMap;
use wavesmith_ir::{Body, FunctionId, Module, Symbol};

use super::stream::{Bits, Block, text};
use super::{Read, Reader, Slot, damaged, entry};
use crate::limits;
use crate::metadata::{Item, Metadata};

const VALUE: u64 = 2;
const TUPLE: u64 = 3;
const NAME: u64 = 4;
const DISTINCT_TUPLE: u64 = 5;
const KIND: u64 = 6;
const NAMED_TUPLE: u64 = 10;
const FILE: u64 = 16;
const SUBPROGRAM: u64 = 21;
const LEXICAL_BLOCK: u64 = 22;
const LEXICAL_BLOCK_FILE: u64 = 23;
const STRINGS: u64 = 35;
const SYMBOL_ATTACHMENT: u64 = 36;
const INDEX_OFFSET: u64 = 38;
const INDEX: u64 = 39;

/// A reference to a node is its number plus one, or zero for none.
#[derive(Clone)]
enum Node<'a> {
    Text(&'a [u8]),
    /// A type's number and a value's.
    Value(u64, u64),
    /// Of [`Nodes::references`].
    Tuple(Range<usize>),
    File {
        name: u64,
        directory: u64,
    },
    Scope {
        file: u64,
    },
    Other,
}

#[derive(Default)]
pub struct Nodes<'a> {
    nodes: Vec<Node<'a>>,
    references: Vec<u64>,
    kinds: FxHashMap<u64, String>,
    named: Vec<(String, Vec<u64>)>,
    /// A value's number, and then pairs of a kind and a node.
    symbol_attachments: Vec<Vec<u64>>,
}

impl<'a> Nodes<'a> {
    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// Drops the nodes of a function.
    pub fn truncate(&mut self, count: usize) {
        self.nodes.truncate(count);
    }

    pub fn read(&mut self, mut block: Block<'a>) -> Read<()> {
        while let Some(code) = block.next_record()? {
            match (code, &block.operands[..]) {
                (STRINGS, &[count, offset]) => {
                    self.read_strings(count, block.blob.split_at_checked(offset as usize))?
                }
                (KIND, [id, name @ ..]) => _ = self.kinds.insert(*id, text(name)),
                (NAME, name) => self.named.push((text(name), Vec::new())),
                (NAMED_TUPLE, members) => self.named.last_mut().into_iter().for_each(|named| named.1 = members.into()),
                (SYMBOL_ATTACHMENT, fields) => self.symbol_attachments.push(fields.into()),
                (INDEX_OFFSET | INDEX, _) => {}
                (TUPLE | DISTINCT_TUPLE, members) => self.add_tuple(members.iter().copied()),
                (VALUE, &[ty, value]) => self.nodes.push(Node::Value(ty, value)),
                (FILE, &[_, name, directory, ..]) => self.nodes.push(Node::File { name, directory }),
                (SUBPROGRAM, &[_, _, _, _, file, ..]) | (LEXICAL_BLOCK | LEXICAL_BLOCK_FILE, &[_, _, file, ..]) => {
                    self.nodes.push(Node::Scope { file })
                }
                _ => self.nodes.push(Node::Other),
            }
        }
        Ok(())
    }

    fn add_tuple(&mut self, references: impl Iterator<Item = u64>) {
        let start = self.references.len();
        self.references.extend(references);
        self.nodes.push(Node::Tuple(start..self.references.len()));
    }

    /// `parts` are the lengths and the characters.
    fn read_strings(&mut self, count: u64, parts: Option<(&[u8], &'a [u8])>) -> Read<()> {
        let (lengths, mut characters) = parts.unwrap_or_default();
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            let Some(string) = characters.split_off(..lengths.variable(6)? as usize) else {
                return damaged("a metadata string is cut short");
            };
            self.nodes.push(Node::Text(string));
        }
        Ok(())
    }

    fn referenced(&self, reference: u64) -> Option<&Node<'a>> {
        self.nodes.get((reference as usize).checked_sub(1)?)
    }

    fn path(&self, mut scope: u64) -> Option<String> {
        let text = |reference| match self.referenced(reference) {
            Some(Node::Text(bytes)) => String::from_utf8_lossy(bytes).into_owned(),
            _ => String::new(),
        };
        for _ in 0..limits::NESTING {
            match *self.referenced(scope)? {
                Node::Scope { file } => scope = file,
                Node::File { name, directory } => {
                    return Some(std::path::Path::new(&text(directory)).join(text(name)).to_string_lossy().into());
                }
                _ => break,
            }
        }
        None
    }
}

impl<'a> Metadata<'a> for Reader<'a> {
    type Error = String;

    fn tuple(&mut self, node: usize) -> Read<Vec<Item<'a>>> {
        let Node::Tuple(members) = entry(&self.metadata.nodes, node as u64, "metadata")? else { return Ok(Vec::new()) };
        let item = |&reference: &u64| reference.checked_sub(1).map_or(Ok(Item::Null), |node| self.item(node));
        self.metadata.references[members.clone()].iter().map(item).collect()
    }

    fn destination(&mut self) -> (&mut Module, &mut Body) {
        (&mut self.module, &mut self.body)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn item(&self, node: u64) -> Read<Item<'a>> {
        Ok(match *entry(&self.metadata.nodes, node, "metadata")? {
            Node::Text(bytes) => Item::Text(bytes.into()),
            Node::Value(ty, number) => Item::Value(
                self.ty(ty)?,
                match self.slots.get(number as usize) {
                    Some(&Slot::Constant(record)) if !self.module.types.is_vector(record.ty) => {
                        self.scalar_bits(record)
                    }
                    _ => None,
                },
            ),
            _ => Item::Node(node as usize),
        })
    }

    /// Calls `attach` with the name and the node of each pair.
    pub(super) fn each_attachment(
        &mut self,
        pairs: &[u64],
        mut attach: impl FnMut(&mut Self, &str, usize) -> Read<()>,
    ) -> Read<()> {
        let kinds = std::mem::take(&mut self.metadata.kinds);
        let mut named = pairs.chunks_exact(2).filter_map(|pair| Some((kinds.get(&pair[0])?, pair[1] as usize)));
        let outcome = named.try_for_each(|(name, node)| attach(self, name, node));
        self.metadata.kinds = kinds;
        outcome
    }

    pub(super) fn attach_all_to_function(&mut self, id: FunctionId, pairs: &[u64]) -> Read<()> {
        self.each_attachment(pairs, |reader, name, node| reader.attach_to_function(id, name, node))
    }

    pub(super) fn apply_module_metadata(&mut self) -> Read<()> {
        let count = self.metadata.count();
        for (name, members) in std::mem::take(&mut self.metadata.named) {
            self.metadata.add_tuple(members.iter().map(|node| node.wrapping_add(1)));
            self.named_metadata(&name, count)?;
            self.metadata.truncate(count);
        }
        for fields in std::mem::take(&mut self.metadata.symbol_attachments) {
            if let Some(&Slot::Symbol(Symbol::Global(id))) =
                fields.first().and_then(|&number| self.slots.get(number as usize))
            {
                self.each_attachment(&fields[1..], |reader, name, node| reader.attach_to_global(id, name, node))?;
            }
        }
        Ok(())
    }

    /// The index among the module's source files of a scope's file.
    pub(super) fn file_of(&mut self, scope: u64) -> u16 {
        let (Some(path), files) = (self.metadata.path(scope), &mut self.module.source_files) else { return 0 };
        let known = files.iter().position(|file| *file == path);
        let index = known.unwrap_or(files.len());
        files.extend(known.is_none().then_some(path));
        index.try_into().unwrap_or(0)
    }
}
