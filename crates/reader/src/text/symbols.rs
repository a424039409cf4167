//! The top level of a module: directives, globals, aliases and function headers.

use rustc_hash::FxHashSet;
use wavesmith_ir::{
    Alias, AliasId, CallingConvention, Function, FunctionId, Global, GlobalId, Linkage, Param, Symbol, Type, Value,
    Visibility,
};

use super::attributes::AttributeList;
use super::cursor::{Name, Parsed, fault, unescape_text};
use super::metadata::Attachment;
use super::{GlobalName, Parser};
use crate::metadata::Metadata;
use crate::{Comdats, upgrade};

/// Work that the first pass leaves for the second.
enum Deferred<'a> {
    Initializer(GlobalId, usize),
    AliasTarget(AliasId, usize),
    GlobalAttachment(GlobalId, Attachment<'a>),
    NamedMetadata(&'a str, usize),
}

struct PendingFunction<'a> {
    id: FunctionId,
    attributes: AttributeList,
    attachments: Vec<Attachment<'a>>,
    /// The offset and name of each parameter.
    params: Vec<(usize, Option<Name<'a>>)>,
    body: Option<std::ops::Range<usize>>,
}

/// The words that any symbol may start with.
struct Binding {
    linkage: Option<Linkage>,
    dso_local: bool,
    visibility: Visibility,
}

/// A comdat may be defined after its members.
#[derive(Default)]
pub(super) struct ComdatNames<'a> {
    of_kind_any: FxHashSet<Name<'a>>,
    members: Vec<(Symbol, Name<'a>)>,
}

impl<'a> ComdatNames<'a> {
    fn join(&mut self, comdat: Option<Name<'a>>, symbol: Symbol, linkage: Linkage) {
        self.members.extend(comdat.filter(|_| linkage == Linkage::External).map(|comdat| (symbol, comdat)));
    }

    pub(super) fn resolve(self) -> Comdats {
        let members = self.members.into_iter().filter(|member| self.of_kind_any.contains(&member.1));
        members.map(|(symbol, comdat)| (symbol, symbol_name(comdat))).collect()
    }
}

impl<'a> Parser<'a> {
    pub(super) fn module(&mut self) -> Parsed<()> {
        let (mut deferred, mut functions) = (Vec::new(), Vec::new());
        while !self.cursor.at_end() {
            match self.cursor.peek() {
                b'@' => self.global(&mut deferred)?,
                b'%' => self.type_definition()?,
                b'!' => deferred.extend(self.note_metadata()?.map(|(name, at)| Deferred::NamedMetadata(name, at))),
                b'$' | b'^' => self.comdat_or_summary()?,
                _ if self.cursor.eat_word("define") => functions.extend(self.function_header(true)?),
                _ if self.cursor.eat_word("declare") => functions.extend(self.function_header(false)?),
                _ => self.directive()?,
            }
        }
        self.symbols_are_known = true;
        deferred.into_iter().try_for_each(|work| self.finish_deferred(work))?;
        self.module.constants = std::mem::take(&mut self.body);
        functions.into_iter().try_for_each(|function| self.finish_function(function))
    }

    fn finish_deferred(&mut self, work: Deferred<'a>) -> Parsed<()> {
        match work {
            Deferred::Initializer(id, position) => {
                let ty = self.module.globals[id].ty;
                self.module.globals[id].initializer = Some(self.at(position, |parser| parser.constant(ty))?);
            }
            Deferred::AliasTarget(id, position) => {
                self.module.aliases[id].target = self.at(position, Self::alias_target)?
            }
            Deferred::GlobalAttachment(id, attachment) => {
                self.attach_to_global(id, attachment.name, attachment.node)?
            }
            Deferred::NamedMetadata(name, position) => self.named_metadata(name, position)?,
        }
        Ok(())
    }

    fn finish_function(&mut self, pending: PendingFunction<'a>) -> Parsed<()> {
        self.module.functions[pending.id].attributes = self.resolve_attributes(pending.attributes)?;
        pending
            .attachments
            .into_iter()
            .try_for_each(|Attachment { name, node }| self.attach_to_function(pending.id, name, node))?;
        pending.body.map_or(Ok(()), |span| self.function_body(pending.id, &pending.params, span))
    }

    fn directive(&mut self) -> Parsed<()> {
        let before = self.cursor;
        match self.cursor.word() {
            "attributes" => self.note_attribute_group()?,
            "source_filename" => self.module.source_name = Some(self.assigned_string()?),
            "target" if self.cursor.eat_word("triple") => self.module.triple = Some(self.assigned_string()?),
            // The target has one layout, whatever the module says.
            "target" if self.cursor.eat_word("datalayout") => drop(self.assigned_string()?),
            "module" if self.cursor.eat_word("asm") => {
                self.module.assembly += &self.cursor.string()?;
                self.module.assembly.push('\n');
            }
            "uselistorder" | "uselistorder_bb" => self.skip_use_list_order()?,
            _ => return before.expected("a function, a global or another top-level entity"),
        }
        Ok(())
    }

    fn assigned_string(&mut self) -> Parsed<String> {
        self.cursor.expect(b'=')?;
        self.cursor.string()
    }

    /// Skips to the end of the directive's `, { indices }`.
    pub(super) fn skip_use_list_order(&mut self) -> Parsed<()> {
        while !self.cursor.eat_comma_before(|ahead| {
            let mut ahead = *ahead;
            ahead.eat(b'{') && ahead.peek().is_ascii_digit()
        }) {
            if self.cursor.at_end() {
                return self.cursor.expected("a list of indices");
            }
            self.cursor.position += 1;
        }
        self.cursor.skip_group()
    }

    /// `$name = comdat any` or `^1 = gv: (...)`
    fn comdat_or_summary(&mut self) -> Parsed<()> {
        let name = self.cursor.name()?;
        self.cursor.expect(b'=')?;
        self.cursor.word();
        if self.cursor.eat_word("any") {
            self.comdats.of_kind_any.insert(name);
            return Ok(());
        }
        self.cursor.eat(b':');
        if self.cursor.peek() == b'(' { self.cursor.skip_group() } else { self.cursor.bare_name().map(drop) }
    }

    fn binding(&mut self) -> Binding {
        let linkage = self.cursor.keyword(Linkage::from_keyword);
        let dso_local = self.cursor.eat_word("dso_local");
        self.cursor.eat_word("dso_preemptable");
        let visibility = self.cursor.keyword(Visibility::from_keyword).unwrap_or_default();
        let _ = self.cursor.eat_word("dllimport") || self.cursor.eat_word("dllexport");
        Binding { linkage, dso_local, visibility }
    }

    fn skip_unnamed_addr(&mut self) {
        let _ = self.cursor.eat_word("unnamed_addr") || self.cursor.eat_word("local_unnamed_addr");
    }

    fn declare(&mut self, name: Name<'a>, symbol: Symbol, start: usize) -> Parsed<()> {
        match self.globals.insert(name, GlobalName::Symbol(symbol)) {
            Some(_) => fault(start, format!("@{name} is defined twice")),
            None => Ok(()),
        }
    }

    #[inline(never)]
    fn global(&mut self, deferred: &mut Vec<Deferred<'a>>) -> Parsed<()> {
        let start = self.cursor.position;
        let name = self.cursor.name()?;
        self.cursor.expect(b'=')?;
        let Binding { linkage: stated_linkage, dso_local, visibility } = self.binding();
        if self.cursor.at_word("thread_local") {
            return fault(self.cursor.position, "thread-local variables do not exist on AMD GPUs");
        }
        self.skip_unnamed_addr();
        if self.cursor.at_word("ifunc") {
            return fault(self.cursor.position, "ifuncs are not supported on AMD GPUs");
        }
        let linkage = stated_linkage.unwrap_or_default();
        let mut global = Global { name: symbol_name(name), linkage, dso_local, visibility, ..Global::default() };
        global.address_space = self.address_space()?.unwrap_or_default();
        global.externally_initialized = self.cursor.eat_word("externally_initialized");
        if self.cursor.eat_word("alias") {
            let id = self.alias(global, deferred)?;
            return self.declare(name, Symbol::Alias(id), start);
        }
        global.is_constant = self.cursor.eat_word("constant");
        if !global.is_constant && !self.cursor.eat_word("global") {
            return self.cursor.expected("'global', 'constant' or 'alias'");
        }
        global.ty = self.ty()?;
        let id = self.module.globals.next_key();
        if !matches!(stated_linkage, Some(Linkage::External | Linkage::ExternWeak)) {
            let position = self.cursor.position;
            global.initializer = Some(self.constant(global.ty)?);
            if std::mem::take(&mut self.met_unknown_symbol) {
                deferred.push(Deferred::Initializer(id, position));
            }
        }
        while self.cursor.eat(b',') {
            if self.cursor.peek() == b'!' {
                deferred.push(Deferred::GlobalAttachment(id, self.attachment()?));
            } else if let comdat @ Some(_) = self.comdat(name)? {
                self.comdats.join(comdat, Symbol::Global(id), linkage);
            } else if !self.placement(&mut global.section, &mut global.align)? {
                return self.cursor.expected("a property of a global");
            }
        }
        while matches!(self.cursor.peek(), b'#' | b'"') && self.function_attribute(&mut AttributeList::default())? {}
        self.module.globals.push(global);
        self.declare(name, Symbol::Global(id), start)
    }

    fn alias(&mut self, head: Global, deferred: &mut Vec<Deferred<'a>>) -> Parsed<AliasId> {
        let ty = self.ty()?;
        self.cursor.expect(b',')?;
        let position = self.cursor.position;
        let target = self.alias_target()?;
        let Some(address_space) = self.module.types.address_space(self.body.ty(target)) else {
            return fault(position, "an alias must stand for a pointer");
        };
        while self.cursor.eat(b',') {
            self.placement(&mut None, &mut None)?;
        }
        let Global { name, linkage, visibility, dso_local, .. } = head;
        let id = self.module.aliases.push(Alias { name, linkage, visibility, dso_local, address_space, ty, target });
        deferred.push(Deferred::AliasTarget(id, position));
        Ok(id)
    }

    fn alias_target(&mut self) -> Parsed<Value> {
        self.constant_expression()?.map_or_else(|| self.typed_constant(), Ok)
    }

    /// `comdat($name)`, or `comdat` for the one of the symbol's own name.
    fn comdat(&mut self, own_name: Name<'a>) -> Parsed<Option<Name<'a>>> {
        if !self.cursor.eat_word("comdat") {
            return Ok(None);
        } else if !self.cursor.eat(b'(') {
            return Ok(Some(own_name));
        } else if self.cursor.peek() != b'$' {
            return self.cursor.expected("the name of a comdat");
        }
        let name = self.cursor.name()?;
        self.cursor.expect(b')').map(|()| Some(name))
    }

    /// One of the properties that say where a function or global goes, if one is here.
    fn placement(&mut self, section: &mut Option<String>, align: &mut Option<u64>) -> Parsed<bool> {
        let before = self.cursor;
        match self.cursor.word() {
            "section" => *section = Some(self.cursor.string()?),
            "align" => *align = Some(self.cursor.alignment()?),
            "partition" | "code_model" | "gc" => drop(self.cursor.raw_string()?),
            "prefalign" if self.cursor.peek() == b'(' => self.cursor.skip_group()?,
            "no_sanitize_address" | "no_sanitize_hwaddress" | "sanitize_address_dyninit" | "sanitize_memtag" => {}
            "personality" => drop(self.typed_constant()?),
            word @ ("prefix" | "prologue") => return fault(before.position, format!("{word} data is not supported")),
            _ => {
                self.cursor = before;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What follows `define` or `declare`. Gives nothing for the declaration of an intrinsic.
    fn function_header(&mut self, is_definition: bool) -> Parsed<Option<PendingFunction<'a>>> {
        while self.cursor.peek() == b'!' {
            self.attachment()?;
        }
        let Binding { linkage, dso_local, visibility } = self.binding();
        let mut function =
            Function { linkage: linkage.unwrap_or_default(), dso_local, visibility, ..Function::default() };
        function.convention = self.calling_convention()?;
        function.return_attributes = self.param_attributes()?;
        function.return_type = self.ty()?;
        let start = self.cursor.position;
        if self.cursor.peek() != b'@' {
            return self.cursor.expected("the function's name");
        }
        let name = self.cursor.name()?;
        let is_intrinsic = matches!(name, Name::Text(text) if text.starts_with("llvm."));
        let params =
            if is_intrinsic { self.cursor.skip_group().map(|()| Vec::new())? } else { self.params(&mut function)? };
        self.skip_unnamed_addr();
        function.address_space = self.address_space()?.unwrap_or_default();
        let (mut attributes, mut comdat) = (AttributeList::default(), None);
        while self.function_attribute(&mut attributes)?
            || self.placement(&mut function.section, &mut function.align)?
            || self.comdat(name)?.is_some_and(|found| comdat.replace(found).is_none())
        {}
        match (is_intrinsic, is_definition) {
            (true, true) => return fault(start, "an intrinsic cannot be defined"),
            (true, false) => return Ok(None),
            _ if function.convention == CallingConvention::Kernel && function.return_type != Type::VOID => {
                return fault(start, "a kernel must return void");
            }
            _ => {}
        }
        let (mut attachments, mut body) = (Vec::new(), None);
        if is_definition {
            while self.cursor.peek() == b'!' {
                attachments.push(self.attachment()?);
            }
            if self.cursor.peek() != b'{' {
                return self.cursor.expected("'{' to start the function's body");
            }
            let open = self.cursor.position;
            self.cursor.skip_group()?;
            body = Some(open..self.cursor.position);
        }
        function.name = symbol_name(name);
        let id = self.module.functions.push(function);
        self.comdats.join(comdat, Symbol::Function(id), self.module.functions[id].linkage);
        self.declare(name, Symbol::Function(id), start)?;
        Ok(Some(PendingFunction { id, attributes, attachments, params, body }))
    }

    fn params(&mut self, function: &mut Function) -> Parsed<Vec<(usize, Option<Name<'a>>)>> {
        let mut names = Vec::new();
        self.cursor.expect(b'(')?;
        while self.cursor.next_item(b')', names.is_empty())? {
            if self.cursor.eat_word("...") {
                function.is_variadic = true;
                self.cursor.expect(b')')?;
                break;
            }
            let start = self.cursor.position;
            let ty = self.ty()?;
            if !self.module.types.is_sized(ty) {
                return fault(start, "a parameter needs a type with a size");
            }
            let attributes = self.param_attributes()?;
            let name = if self.cursor.peek() == b'%' { Some(self.cursor.name()?) } else { None };
            let text = if let Some(Name::Text(text)) = name { unescape_text(text) } else { String::new() };
            function.params.push(Param { ty, attributes, name: text });
            names.push((start, name));
        }
        Ok(names)
    }
}

fn symbol_name(name: Name) -> String {
    match name {
        Name::Text(text) => unescape_text(text),
        Name::Number(number) => upgrade::numbered_symbol(number),
    }
}
