//! Types, typed pointers and named structs included.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavesmith_ir::{AddressSpace, FloatKind, Type, TypeKind};

use super::Parser;
use super::cursor::{Cursor, Name, Parsed, fault};
use crate::build;

#[derive(Clone, Copy)]
enum Definition {
    /// Not read yet; its body starts at this offset.
    At(usize),
    InProgress,
    Read(Type),
}

#[derive(Default)]
pub struct NamedTypes<'a> {
    definitions: FxHashMap<Name<'a>, Definition>,
    has_searched: bool,
}

/// The spellings of some vector and pointer types. Each ends in a bracket, so no longer type starts with it.
#[derive(Default)]
pub struct RecentTypes([Spelling; 32]);

#[derive(Clone, Copy, Default)]
struct Spelling {
    /// Padded with zeros.
    text: u128,
    mask: u128,
    length: u8,
    ty: Type,
}

impl RecentTypes {
    /// The next bytes, and the place of the type that they start.
    #[inline(always)]
    fn window(rest: &[u8]) -> Option<(u128, usize)> {
        let bytes = rest.first_chunk::<16>()?;
        let telling =
            if bytes[0] == b'p' { [bytes[14], 0, 0] } else { [bytes[1], bytes[6], bytes[7]] }.map(usize::from);
        Some((u128::from_le_bytes(*bytes), (telling[0] + 5 * telling[1] + 11 * telling[2]) % 32))
    }

    /// The type that `rest` starts with, and its length.
    #[inline(always)]
    fn find(&self, rest: &[u8; 16]) -> Option<(Type, usize)> {
        let (window, place) = Self::window(rest)?;
        let known = &self.0[place];
        (known.length != 0 && window & known.mask == known.text).then_some((known.ty, known.length.into()))
    }

    /// Notes that the first `length` bytes, which may end in blanks, spell `ty`.
    fn remember(&mut self, rest: &[u8], length: usize, ty: Type) {
        if let Some((window, place)) = Self::window(rest)
            && let text @ [b'<' | b'p', .., b'>' | b')'] = rest[..length].trim_ascii_end()
            && text.len() <= 16
            && !text.iter().any(|byte| b";/".contains(byte))
        {
            let mask = u128::MAX >> (128 - 8 * text.len());
            self.0[place] = Spelling { text: window & mask, mask, length: text.len() as u8, ty };
        }
    }
}

/// What a call needs of a function type.
#[derive(Clone, Copy)]
pub struct CallType {
    pub result: Type,
    pub fixed_arguments: Option<u32>,
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let base = self.base_type()?;
        if self.at_type_suffix() { Ok(self.type_suffixes(base)?.0) } else { Ok(base) }
    }

    /// A call's result type, or its whole function type.
    #[inline]
    pub(super) fn call_type(&mut self) -> Parsed<CallType> {
        let base = self.base_type()?;
        let (result, function) = if self.at_type_suffix() { self.type_suffixes(base)? } else { (base, None) };
        Ok(function.unwrap_or(CallType { result, fixed_arguments: None }))
    }

    #[inline(always)]
    fn at_type_suffix(&self) -> bool {
        match self.cursor.peek() {
            b'*' | b'(' => true,
            b'a' => self.cursor.at_word("addrspace"),
            _ => false,
        }
    }

    #[inline(never)]
    fn type_suffixes(&mut self, mut ty: Type) -> Parsed<(Type, Option<CallType>)> {
        let mut function = None;
        while self.at_type_suffix() {
            if self.cursor.eat(b'(') {
                function = Some(CallType { result: ty, fixed_arguments: self.nested(Self::parameter_types)? });
                ty = Type::OPAQUE;
            } else {
                let space = self.address_space()?.unwrap_or_default();
                self.cursor.expect(b'*')?;
                (ty, function) = (self.module.types.pointer(space), None);
            }
        }
        Ok((ty, function))
    }

    /// Gives the number of parameters if dots follow them.
    fn parameter_types(&mut self) -> Parsed<Option<u32>> {
        let mut count = 0;
        while self.cursor.next_item(b')', count == 0)? {
            if self.cursor.eat_word("...") {
                return self.cursor.expect(b')').map(|()| Some(count));
            }
            self.ty()?;
            count += 1;
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn address_space(&mut self) -> Parsed<Option<AddressSpace>> {
        if !self.cursor.eat_word("addrspace") {
            return Ok(None);
        }
        self.cursor.expect(b'(')?;
        let start = self.cursor.position;
        let space = match self.cursor.peek() {
            b'"' => match self.cursor.raw_string()? {
                "A" => AddressSpace::PRIVATE,
                "G" => AddressSpace::GLOBAL,
                "P" => AddressSpace::FLAT,
                _ => return fault(start, "an address space's name must be \"A\", \"G\" or \"P\""),
            },
            _ => AddressSpace(self.cursor.unsigned()?),
        };
        self.cursor.expect(b')')?;
        Ok(Some(space))
    }

    #[inline(always)]
    fn base_type(&mut self) -> Parsed<Type> {
        // Shortcuts for the usual types, as LLVM prints them.
        let Some(rest) = self.cursor.peek_chunk() else {
            return self.remembered_base_type();
        };
        let start = u64::from_le_bytes(*rest.first_chunk().unwrap_or(&[0; 8]));
        let is = |name: &[u8]| {
            start & ((1 << (8 * name.len())) - 1) == name.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
                && matches!(rest[name.len()], b' ' | b',' | b'\n')
        };
        let (ty, length) = match () {
            () if is(b"i32") => (Type::I32, 3),
            () if is(b"float") => (Type::F32, 5),
            () if is(b"i64") => (Type::I64, 3),
            () if is(b"i1") => (Type::I1, 2),
            () if is(b"i8") => (Type::I8, 2),
            () if is(b"i16") => (Type::I16, 3),
            () if is(b"half") => (Type::F16, 4),
            () if let Some(known) = self.recent_types.find(rest) => known,
            () => return self.remembered_base_type(),
        };
        self.cursor.advance(length);
        Ok(ty)
    }

    #[inline(never)]
    fn remembered_base_type(&mut self) -> Parsed<Type> {
        let before = self.cursor;
        let ty = self.other_base_type()?;
        if matches!(self.module.types.kind(ty), TypeKind::Vector(..) | TypeKind::Pointer(_)) {
            self.recent_types.remember(before.rest(), self.cursor.position - before.position, ty);
        }
        Ok(ty)
    }

    fn other_base_type(&mut self) -> Parsed<Type> {
        let start = self.cursor.position;
        match self.cursor.peek() {
            b'p' if self.cursor.eat_word("ptr") => {
                let space = self.address_space()?.unwrap_or_default();
                Ok(self.module.types.pointer(space))
            }
            b'i' if self.cursor.peek_at(1).is_ascii_digit() => {
                self.cursor.position += 1;
                let bits = self.cursor.unsigned()?;
                build::integer_type(&mut self.module.types, bits).or_else(|message| fault(start, message))
            }
            b'<' | b'[' | b'{' => {
                let ty = self.nested(Self::compound_type)?;
                build::within_limits(&self.module.types, ty).or_else(|message| fault(start, message))
            }
            b'%' => {
                let name = self.cursor.name()?;
                // A pointee is not looked up, which is what lets a struct point to itself.
                let is_pointee = self.cursor.peek() != b'(' && self.at_type_suffix();
                if is_pointee { Ok(Type::OPAQUE) } else { self.named_type(name, start) }
            }
            _ => self.keyword_type(),
        }
    }

    fn keyword_type(&mut self) -> Parsed<Type> {
        let word = self.cursor.peek_word();
        let ty = match (word, FloatKind::from_keyword(word)) {
            (_, Some(kind)) => kind.ty(),
            ("void", _) => Type::VOID,
            ("label", _) => Type::LABEL,
            ("metadata", _) => Type::METADATA,
            ("token", _) => Type::TOKEN,
            ("opaque" | "target", _) => Type::OPAQUE,
            ("x86_fp80" | "ppc_fp128" | "x86_mmx" | "x86_amx", _) => {
                return fault(self.cursor.position, format!("the type {word} does not exist on AMD GPUs"));
            }
            _ => return self.cursor.expected("a type"),
        };
        self.cursor.advance(word.len());
        if word == "target" {
            self.cursor.skip_group()?;
        }
        Ok(ty)
    }

    fn compound_type(&mut self) -> Parsed<Type> {
        let start = self.cursor.position;
        if self.cursor.peek() == b'{' {
            return self.struct_type(false);
        }
        let is_array = self.cursor.peek() == b'[';
        self.cursor.advance(1);
        if !is_array && self.cursor.peek() == b'{' {
            let ty = self.struct_type(true)?;
            return self.cursor.expect(b'>').map(|()| ty);
        }
        if self.cursor.at_word("vscale") {
            return fault(start, "scalable vectors do not exist on AMD GPUs");
        }
        let count: u64 = self.cursor.unsigned()?;
        self.cursor.expect(b'x')?;
        let element = self.ty()?;
        self.cursor.expect(if is_array { b']' } else { b'>' })?;
        let types = &mut self.module.types;
        if is_array {
            return Ok(if types.is_sized(element) { types.array(element, count) } else { Type::OPAQUE });
        }
        build::vector_type(types, element, count).or_else(|message| fault(start, message))
    }

    fn struct_type(&mut self, packed: bool) -> Parsed<Type> {
        self.cursor.expect(b'{')?;
        let mut fields = SmallVec::<[Type; 16]>::new();
        while self.cursor.next_item(b'}', fields.is_empty())? {
            fields.push(self.ty()?);
        }
        let types = &mut self.module.types;
        Ok(if fields.iter().all(|&field| types.is_sized(field)) {
            types.structure(&fields, packed)
        } else {
            Type::OPAQUE
        })
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Parsed<()> {
        let name = self.cursor.name()?;
        self.cursor.expect(b'=')?;
        self.cursor.expect_word("type")?;
        self.define_type(name).map(drop)
    }

    fn define_type(&mut self, name: Name<'a>) -> Parsed<Type> {
        self.named_types.definitions.insert(name, Definition::InProgress);
        let ty = self.nested(Self::ty)?;
        self.named_types.definitions.insert(name, Definition::Read(ty));
        Ok(ty)
    }

    fn named_type(&mut self, name: Name<'a>, start: usize) -> Parsed<Type> {
        match self.named_types.definitions.get(&name) {
            Some(&Definition::Read(ty)) => Ok(ty),
            Some(Definition::InProgress) => Ok(Type::OPAQUE),
            Some(&Definition::At(position)) => self.at(position, |parser| parser.define_type(name)),
            None if self.named_types.has_searched => fault(start, format!("the type %{name} is not defined")),
            None => {
                self.named_types.search(self.cursor.text);
                self.named_type(name, start)
            }
        }
    }
}

impl<'a> NamedTypes<'a> {
    /// Finds the definitions that the first pass has not reached. Only a use before a definition needs this.
    fn search(&mut self, text: &'a str) {
        self.has_searched = true;
        let mut line_start = 0;
        for line in text.split_inclusive('\n') {
            let mut cursor = Cursor { text, position: line_start + line.len() - line.trim_start().len() };
            line_start += line.len();
            if cursor.peek() == b'%'
                && let Ok(name) = cursor.name()
                && cursor.eat(b'=')
                && cursor.eat_word("type")
            {
                self.definitions.entry(name).or_insert(Definition::At(cursor.position));
            }
        }
    }
}
