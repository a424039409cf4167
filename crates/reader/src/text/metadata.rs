//! Metadata. A node is only read when something that matters to code generation points at it.

use rustc_hash::FxHashMap;
use wavesmith_ir::{
    AccessFlags, AddressSpace, Flags, FunctionId, GlobalId, Hints, Location, Op, Type, Value, ValueRange,
};

use super::Parser;
use super::cursor::{Name, Parsed, fault, unescape, unescape_text};
use crate::upgrade;

#[derive(Default)]
pub struct Nodes {
    /// Where each `!N` is defined. Writers number nodes in order, so the pairs are usually sorted already.
    definitions: Vec<(u32, u32)>,
    is_sorted: bool,
    /// What the location or scope at each offset means.
    locations: FxHashMap<usize, Location>,
    string_ids: FxHashMap<String, u32>,
}

/// `!name` and the offset of the node after it.
#[derive(Clone, Copy)]
pub struct Attachment<'a> {
    name: &'a str,
    node: usize,
}

/// An element of a tuple.
#[derive(Clone, Copy)]
enum Item<'a> {
    /// Still with its escapes.
    Text(&'a str),
    /// A typed value, and its bits if it is a scalar.
    Value(Type, Option<u64>),
    Node(usize),
    Null,
}

impl Item<'_> {
    fn bits(self) -> Option<u64> {
        if let Self::Value(_, bits) = self { bits } else { None }
    }

    fn text(self) -> Option<String> {
        if let Self::Text(raw) = self { Some(unescape_text(raw)) } else { None }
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

    /// The elements of a tuple; none for any other kind of node.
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

    fn item(&mut self) -> Parsed<Item<'a>> {
        match (self.cursor.peek(), self.cursor.peek_at(1)) {
            (b'!', b'"') => {
                self.cursor.position += 1;
                self.cursor.raw_string().map(Item::Text)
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

    fn numbers(&mut self, node: usize) -> Parsed<Vec<u64>> {
        Ok(self.tuple(node)?.into_iter().filter_map(Item::bits).collect())
    }

    fn texts(&mut self, node: usize) -> Parsed<Vec<String>> {
        Ok(self.tuple(node)?.into_iter().filter_map(Item::text).collect())
    }

    /// The tuples that a tuple lists.
    fn subtuples(&mut self, node: usize) -> Parsed<Vec<Vec<Item<'a>>>> {
        let nodes = self
            .tuple(node)?
            .into_iter()
            .filter_map(|item| if let Item::Node(node) = item { Some(node) } else { None });
        nodes.map(|node| self.tuple(node)).collect()
    }

    /// An argument of type `metadata`. Only a string, bare or first in a tuple, is kept.
    pub(super) fn metadata_argument(&mut self) -> Parsed<Value> {
        let text = match self.item()? {
            Item::Node(node) if self.symbols_are_known => {
                self.nested(|parser| parser.tuple(node))?.first().and_then(|item| item.text())
            }
            item => item.text(),
        };
        let Some(text) = text else { return Ok(self.body.poison(Type::METADATA)) };
        let index = *self.metadata.string_ids.entry(text).or_insert_with_key(|text| {
            self.module.strings.push(text.clone());
            self.module.strings.len() as u32 - 1
        });
        Ok(self.body.compound_constant(Op::MetadataString(index), Type::METADATA, Flags::empty(), &[]))
    }

    pub(super) fn named_metadata(&mut self, name: &str, node: usize) -> Parsed<()> {
        if !matches!(name, "llvm.module.flags" | "opencl.ocl.version" | "llvm.printf.fmts")
            && !name.starts_with("amdgpu.pal")
        {
            return Ok(());
        }
        for items in self.subtuples(node)? {
            let module = &mut self.module;
            match (name, &items[..]) {
                ("llvm.module.flags", &[_, key, value]) => module.flags.extend(key.text().zip(value.bits())),
                ("opencl.ocl.version", &[Item::Value(_, Some(major)), Item::Value(_, Some(minor))]) => {
                    module.opencl_version.get_or_insert([major as u32, minor as u32]);
                }
                ("llvm.printf.fmts", &[format, ..]) => module.printf_formats.extend(format.text()),
                ("amdgpu.pal.metadata.msgpack", &[Item::Text(blob)]) => {
                    module.pal_metadata = Some(unescape(blob).into())
                }
                ("amdgpu.pal.metadata", _) => {
                    let pair = |pair: &[Item]| Some((pair[0].bits()? as u32, pair[1].bits()? as u32));
                    module.pal_registers.extend(items.chunks_exact(2).filter_map(pair));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn attach_to_global(&mut self, id: GlobalId, attachment: Attachment) -> Parsed<()> {
        if attachment.name == "absolute_symbol"
            && let [start, end] = self.numbers(attachment.node)?[..]
            && end == start.wrapping_add(1)
        {
            self.module.globals[id].absolute_address = Some(start);
        }
        Ok(())
    }

    pub(super) fn attach_to_function(&mut self, id: FunctionId, Attachment { name, node }: Attachment) -> Parsed<()> {
        let size = |numbers: Vec<u64>| <[u64; 3]>::try_from(numbers).ok().map(|size| size.map(|extent| extent as u32));
        let mut metadata = std::mem::take(&mut self.module.functions[id].kernel_metadata);
        match name {
            "reqd_work_group_size" => metadata.required_workgroup_size = size(self.numbers(node)?),
            "work_group_size_hint" => metadata.workgroup_size_hint = size(self.numbers(node)?),
            "vec_type_hint" => {
                if let [Item::Value(ty, _), is_signed] = self.tuple(node)?[..] {
                    metadata.vector_type_hint = Some((ty, is_signed.bits() != Some(0)));
                }
            }
            "kernel_arg_access_qual" => metadata.argument_access = self.argument_texts(id, node)?,
            "kernel_arg_type" => metadata.argument_types = self.argument_texts(id, node)?,
            "kernel_arg_base_type" => metadata.argument_base_types = self.argument_texts(id, node)?,
            "kernel_arg_type_qual" => metadata.argument_qualifiers = self.argument_texts(id, node)?,
            "kernel_arg_name" => metadata.argument_names = self.argument_texts(id, node)?,
            _ => {}
        }
        self.module.functions[id].kernel_metadata = metadata;
        Ok(())
    }

    fn argument_texts(&mut self, id: FunctionId, node: usize) -> Parsed<Vec<String>> {
        let mut texts = self.texts(node)?;
        texts.resize(self.module.functions[id].params.len(), String::new());
        Ok(texts)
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
            (Some(inst), "range" | "fpmath") => self.attach_hint(inst, name, node)?,
            (Some(inst), _) if self.body.op(inst).access().is_some() => {
                let flags = self.access_flags(name, node)?;
                self.body[inst].op.access_mut().into_iter().for_each(|access| access.flags |= flags);
            }
            _ => {}
        }
        Ok(())
    }

    fn attach_hint(&mut self, inst: Value, name: &str, node: usize) -> Parsed<()> {
        let old = self.module.hints(self.body[inst].hints);
        let element = self.module.types.scalar(self.body.ty(inst));
        let hints = match (name, &self.tuple(node)?[..]) {
            ("fpmath", &[Item::Value(Type::F32, Some(bits))]) => Hints { fpmath: Some(bits as u32), ..old },
            // A list of several ranges is rare, and is dropped.
            ("range", &[Item::Value(ty, Some(start)), Item::Value(_, Some(end))])
                if ty == element && start != end && self.module.types.bits(ty) <= 64 =>
            {
                Hints { range: Some(ValueRange { start, end }), ..old }
            }
            _ => old,
        };
        self.body[inst].hints = self.module.intern_hints(hints);
        Ok(())
    }

    fn access_flags(&mut self, name: &str, node: usize) -> Parsed<AccessFlags> {
        Ok(match name {
            "noalias.addrspace" => {
                let private = u64::from(AddressSpace::PRIVATE.0);
                let excluded = self.numbers(node)?.chunks_exact(2).any(|range| (range[0]..range[1]).contains(&private));
                if excluded { AccessFlags::NOT_PRIVATE } else { AccessFlags::empty() }
            }
            "mmra" => {
                let mut tags = self.subtuples(node)?;
                tags.push(self.tuple(node)?);
                tags.iter().fold(AccessFlags::empty(), |flags, tag| match tag[..] {
                    [Item::Text(prefix), Item::Text(suffix)] => flags | upgrade::fence_tag(prefix, suffix),
                    _ => flags,
                })
            }
            _ => AccessFlags::MARKERS.iter().find(|row| row.1 == name).map_or(AccessFlags::empty(), |row| row.0),
        })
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
