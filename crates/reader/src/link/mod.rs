//! Links modules into one, keeping only what is used.
//!
//! A module with an entry point keeps all that it exports; if none has any, the first does. Every other module is a
//! library. What is taken from a library is compiled for the same chip and modes as the rest. It becomes internal,
//! unless the host or an object file may name it.

mod modes;

use rustc_hash::{FxHashMap, FxHashSet};
use wavesmith_ir::{
    Alias, CallSite, Function, Global, Intrinsic, Linkage, Module, Op, ParamAttributes, Symbol, Type, TypeKind, Value,
    Visibility,
};

use self::modes::Modes;
use crate::{ReadError, Source};

/// A symbol of one of the inputs.
type Place = (usize, Symbol);

/// Links modules that have been opened. A symbol that none of them defines stays a declaration. Those that
/// are `named_elsewhere` are kept as they are, used or not.
pub fn link(sources: Vec<Source>, named_elsewhere: &[String]) -> Result<Module, ReadError> {
    let has_entry = |source: &Source| source.module().functions.values().any(|function| function.convention.is_entry());
    let mut is_main: Vec<bool> = sources.iter().map(has_entry).collect();
    let first_main = is_main.iter().position(|&is_main| is_main).unwrap_or(0);
    if sources.is_empty() {
        return Ok(Module::default());
    }
    is_main[first_main] = true;
    let mut linker = Linker {
        output: Module::default(),
        modes: Modes::of(sources.iter().zip(&is_main).filter(|pair| *pair.1).map(|pair| pair.0.module())),
        types: vec![Vec::new(); sources.len()],
        files: vec![Vec::new(); sources.len()],
        exported: named_elsewhere.iter().cloned().collect(),
        definitions: definitions(&sources)?,
        imported: FxHashMap::default(),
        names: FxHashSet::default(),
        unfinished: Vec::new(),
        sources,
        is_main,
    };
    linker.merge_headers(first_main)?;
    linker.import_roots();
    while let Some((place, symbol)) = linker.unfinished.pop() {
        linker.finish(place, symbol)?;
    }
    Ok(linker.output)
}

/// How firmly a symbol claims its name, from the weakest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Reference,
    /// It gives way to a strong one only once that turns out to be used.
    WeakReference,
    Copy,
    Weak,
    Common {
        bytes: u64,
    },
    /// A definition that allows no other, except in a later copy of its comdat.
    Strong,
}

fn strength(source: &Source, symbol: Symbol) -> Strength {
    let module = source.module();
    match (module.symbol_linkage(symbol), symbol) {
        (Linkage::ExternWeak, _) => Strength::WeakReference,
        _ if !source.defines(symbol) => Strength::Reference,
        (Linkage::AvailableExternally, _) => Strength::Copy,
        (Linkage::Common, Symbol::Global(id)) => Strength::Common { bytes: module.types.size(module.globals[id].ty) },
        (Linkage::External, _) => Strength::Strong,
        _ => Strength::Weak,
    }
}

/// HIP and OpenMP mark the variables that their runtimes look up by name.
fn is_for_the_host(module: &Module, symbol: Symbol) -> bool {
    let Symbol::Global(id) = symbol else { return false };
    let Global { externally_initialized, visibility, linkage, .. } = module.globals[id];
    let may_be_dropped = matches!(linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr);
    !linkage.is_local() && (externally_initialized || visibility == Visibility::Protected && !may_be_dropped)
}

/// The symbol that each name stands for.
fn definitions(sources: &[Source]) -> Result<FxHashMap<String, Place>, ReadError> {
    let mut chosen = FxHashMap::<String, Place>::default();
    for (index, source) in sources.iter().enumerate() {
        let module = source.module();
        for symbol in module.symbols().filter(|&symbol| !module.symbol_linkage(symbol).is_local()) {
            let name = module.symbol_name(symbol);
            let place = chosen.entry(name.into()).or_insert((index, symbol));
            let (rival, claim) = (&sources[place.0], strength(source, symbol));
            let is_copy = || source.comdat(symbol).is_some_and(|own| rival.comdat(place.1) == Some(own));
            if *place != (index, symbol) && claim.min(strength(rival, place.1)) == Strength::Strong && !is_copy() {
                return Err(source.error(format!("@{name} is also defined in {}", rival.name)));
            } else if rival.module().symbol_address_space(place.1) != module.symbol_address_space(symbol) {
                return Err(source.error(format!("@{name} is in another address space in {}", rival.name)));
            } else if claim > strength(rival, place.1) {
                *place = (index, symbol);
            }
        }
    }
    Ok(chosen)
}

struct Linker<'a> {
    output: Module,
    sources: Vec<Source<'a>>,
    is_main: Vec<bool>,
    modes: Modes,
    /// The names that are kept, and stay visible, whichever input defines them.
    exported: FxHashSet<String>,
    /// For each input, the numbers that its source files have in the output.
    files: Vec<Vec<u16>>,
    /// For each input, its types as the output has them. Reading a body may add more.
    types: Vec<Vec<Type>>,
    definitions: FxHashMap<String, Place>,
    imported: FxHashMap<Place, Symbol>,
    /// The names that local symbols have been given.
    names: FxHashSet<String>,
    /// The symbols that have a place in the output, but no body or value yet.
    unfinished: Vec<(Place, Symbol)>,
}

impl Linker<'_> {
    fn merge_headers(&mut self, first_main: usize) -> Result<(), ReadError> {
        let output = &mut self.output;
        for index in [first_main].into_iter().chain((0..self.sources.len()).filter(|&index| index != first_main)) {
            let module = self.sources[index].module();
            let versions = module.code_object_version().zip(output.code_object_version());
            if let Some((own, others)) = versions.filter(|pair| pair.0 != pair.1) {
                let message = format!("it is for code object version {own}, and another input is for {others}");
                return Err(self.sources[index].error(message));
            }
            output.triple = output.triple.take().or(module.triple.clone());
            output.source_name = output.source_name.take().or(module.source_name.clone());
            output.opencl_version = output.opencl_version.or(module.opencl_version);
            output.pal_metadata = output.pal_metadata.take().or(module.pal_metadata.clone());
            output.assembly += &module.assembly;
            output.flags.extend(module.flags.iter().cloned());
            output.printf_formats.extend(module.printf_formats.iter().cloned());
            output.pal_registers.extend(&module.pal_registers);
        }
        Ok(())
    }

    fn import_roots(&mut self) {
        let mut roots = Vec::new();
        for index in 0..self.sources.len() {
            for symbol in self.sources[index].module().symbols() {
                let source = &self.sources[index];
                let (name, linkage) = (source.module().symbol_name(symbol), source.module().symbol_linkage(symbol));
                let is_root = match linkage {
                    Linkage::Appending => self.is_main[index] || name.contains("tors"),
                    _ if is_for_the_host(source.module(), symbol) => true,
                    _ if !linkage.is_local() && self.exported.contains(name) => true,
                    Linkage::External | Linkage::Weak | Linkage::WeakOdr | Linkage::Common => self.is_main[index],
                    _ => matches!(symbol, Symbol::Function(id) if source.module().functions[id].convention.is_entry()),
                };
                if is_root && source.defines(symbol) {
                    self.exported.extend((!linkage.is_local()).then(|| name.to_owned()));
                    roots.push((index, symbol));
                }
            }
        }
        roots.into_iter().for_each(|root| _ = self.import(root));
        self.unfinished.reverse();
    }

    fn ty(&mut self, input: usize, ty: Type) -> Type {
        let (from, to, known) = (&self.sources[input].module().types, &mut self.output.types, &mut self.types[input]);
        // Members come before the types that hold them.
        for ty in from.all().take(ty.index() + 1).skip(known.len()) {
            known.push(match from.kind(ty) {
                TypeKind::Int(bits) => to.int(bits),
                TypeKind::Pointer(space) => to.pointer(space),
                TypeKind::Vector(element, count) => to.vector(known[element.index()], count),
                TypeKind::Array(element, count) => to.array(known[element.index()], count),
                TypeKind::Struct { packed } => {
                    to.structure(&from.fields(ty).iter().map(|field| known[field.index()]).collect::<Vec<_>>(), packed)
                }
                _ => ty,
            });
        }
        known[ty.index()]
    }

    fn translate_attributes(&mut self, input: usize, attributes: &mut ParamAttributes) {
        for ty in [&mut attributes.byval, &mut attributes.byref, &mut attributes.sret].into_iter().flatten() {
            *ty = self.ty(input, *ty);
        }
    }

    /// The output's symbol for one of an input's. If it is new, it is only declared so far.
    fn import(&mut self, (input, symbol): Place) -> Symbol {
        let module = self.sources[input].module();
        let (name, linkage) = (module.symbol_name(symbol), module.symbol_linkage(symbol));
        let chosen = if linkage.is_local() { (input, symbol) } else { self.definitions[name] };
        // Each part of an appending array is added to the one array.
        let place = if linkage == Linkage::Appending { (input, symbol) } else { chosen };
        let is_required = linkage == Linkage::External && !self.sources[chosen.0].defines(chosen.1);
        let new = self.imported.get(&place).copied().unwrap_or_else(|| {
            let new = if place == chosen { self.declare(place) } else { self.import(chosen) };
            self.imported.insert(place, new);
            self.unfinished.push((place, new));
            new
        });
        match new {
            Symbol::Function(id) if is_required => self.output.functions[id].linkage = linkage,
            Symbol::Global(id) if is_required => self.output.globals[id].linkage = linkage,
            _ => {}
        }
        new
    }

    fn declare(&mut self, (input, symbol): Place) -> Symbol {
        let (source, is_main) = (&self.sources[input], self.is_main[input]);
        let (module, is_defined) = (source.module(), source.defines(symbol));
        let (mut name, mut linkage) = (module.symbol_name(symbol).to_owned(), module.symbol_linkage(symbol));
        if linkage.is_local() {
            let mut candidates =
                [name.clone()].into_iter().chain((self.names.len()..).map(|number| format!("{name}.{number}")));
            let free = candidates.find(|name| !self.definitions.contains_key(name) && !self.names.contains(name));
            name = free.expect("there is no end to them");
            self.names.insert(name.clone());
        } else if is_defined && !is_main && linkage != Linkage::Appending && !self.exported.contains(&name) {
            linkage = Linkage::Internal;
        }
        let shown = |visibility| if linkage.is_local() { Visibility::Default } else { visibility };
        match symbol {
            Symbol::Global(id) => {
                let global = module.globals[id].clone();
                let (ty, visibility) = (self.ty(input, global.ty), shown(global.visibility));
                Symbol::Global(self.output.globals.push(Global {
                    name,
                    linkage,
                    visibility,
                    ty,
                    initializer: None,
                    ..global
                }))
            }
            Symbol::Alias(id) => {
                let alias = module.aliases[id].clone();
                let (ty, visibility) = (self.ty(input, alias.ty), shown(alias.visibility));
                Symbol::Alias(self.output.aliases.push(Alias { name, linkage, visibility, ty, ..alias }))
            }
            Symbol::Function(id) => {
                let (visibility, address_space) =
                    (shown(module.functions[id].visibility), module.functions[id].address_space);
                Symbol::Function(self.output.functions.push(Function {
                    name,
                    linkage,
                    visibility,
                    address_space,
                    ..Function::default()
                }))
            }
        }
    }

    fn finish(&mut self, (input, symbol): Place, new: Symbol) -> Result<(), ReadError> {
        match (symbol, new) {
            (Symbol::Function(from), Symbol::Function(to)) => {
                self.sources[input].read_body(from)?;
                // The name stays behind, for the other functions that refer to this one.
                let old = &mut self.sources[input].module_mut().functions[from];
                let body = std::mem::take(&mut old.body);
                let Function { name, linkage, visibility, .. } = std::mem::take(&mut self.output.functions[to]);
                let mut function = Function { name, linkage, visibility, body, ..old.clone() };
                self.translate_function(input, &mut function);
                self.output.functions[to] = function;
            }
            (Symbol::Global(from), Symbol::Global(to)) => {
                let Some(initializer) = self.sources[input].module().globals[from].initializer else { return Ok(()) };
                let mut value = self.constant(input, initializer);
                if let Some(earlier) = self.output.globals[to].initializer {
                    value = self.concatenated([earlier, value]).ok_or_else(|| {
                        self.sources[input]
                            .error(format!("the parts of @{} do not match", self.output.globals[to].name))
                    })?;
                }
                (self.output.globals[to].ty, self.output.globals[to].initializer) =
                    (self.output.constants.ty(value), Some(value));
            }
            (Symbol::Alias(from), Symbol::Alias(to)) => {
                self.output.aliases[to].target = self.constant(input, self.sources[input].module().aliases[from].target)
            }
            _ => return Err(self.sources[input].error("an appending array has the name of something else".into())),
        }
        Ok(())
    }

    fn concatenated(&mut self, parts: [Value; 2]) -> Option<Value> {
        let (types, constants) = (&mut self.output.types, &mut self.output.constants);
        let [TypeKind::Array(element, _), TypeKind::Array(other, _)] = parts.map(|part| types.kind(constants.ty(part)))
        else {
            return None;
        };
        let members: Vec<Value> = parts.iter().flat_map(|&part| constants.operands(part)).copied().collect();
        (element == other).then(|| constants.aggregate(types.array(element, members.len() as u64), &members))
    }

    fn constant(&mut self, input: usize, constant: Value) -> Value {
        let source = &self.sources[input].module().constants;
        let (data, words, operands) =
            (source[constant], source.words(constant).map(<[u64]>::to_vec), source.operands(constant).to_vec());
        let ty = self.ty(input, data.ty);
        if let Some(words) = words {
            return self.output.constants.constant_from_words(ty, &words);
        }
        let operands: Vec<Value> = operands.into_iter().map(|operand| self.constant(input, operand)).collect();
        let op = self.op(input, data.op);
        self.output.constants.compound_constant(op, ty, data.flags, &operands)
    }

    fn op(&mut self, input: usize, op: Op) -> Op {
        let module = self.sources[input].module();
        match op {
            Op::Gep(ty) => Op::Gep(self.ty(input, ty)),
            Op::Alloca { ty, align_log2 } => Op::Alloca { ty: self.ty(input, ty), align_log2 },
            Op::MetadataString(index) => Op::MetadataString(self.output.intern_string(&module.strings[index as usize])),
            Op::Intrinsic(Intrinsic::Unknown(index)) => {
                Op::Intrinsic(Intrinsic::Unknown(self.output.intern_string(&module.strings[usize::from(index)]) as u16))
            }
            Op::InlineAsm(id) => Op::InlineAsm(self.output.inline_asm.push(module.inline_asm[id].clone())),
            Op::Call(id) => {
                let mut site: CallSite = module.call_sites[id].clone();
                site.arguments.iter_mut().for_each(|attributes| self.translate_attributes(input, attributes));
                Op::Call(self.output.call_sites.push(site))
            }
            _ => op.symbol().map_or(op, |symbol| Op::address_of(self.import((input, symbol)))),
        }
    }

    fn translate_function(&mut self, input: usize, function: &mut Function) {
        function.return_type = self.ty(input, function.return_type);
        for param in &mut function.params {
            param.ty = self.ty(input, param.ty);
            self.translate_attributes(input, &mut param.attributes);
        }
        if let Some((ty, _)) = &mut function.kernel_metadata.vector_type_hint {
            *ty = self.ty(input, *ty);
        }
        if !self.is_main[input] {
            function.attributes = self.modes.adopted_by(&function.attributes);
        }
        let mut files = std::mem::take(&mut self.files[input]);
        // Reading a body may have added files.
        for path in &self.sources[input].module().source_files[files.len()..] {
            files.push(self.output.source_files.len().try_into().unwrap_or(0));
            self.output.source_files.push(path.clone());
        }
        let change = |data: &mut wavesmith_ir::ValueData| {
            let hints = self.sources[input].module().hints(data.hints);
            (data.op, data.ty, data.hints) =
                (self.op(input, data.op), self.ty(input, data.ty), self.output.intern_hints(hints));
        };
        function.body.translate(change, |file| files.get(usize::from(file)).copied().unwrap_or(0));
        self.files[input] = files;
    }
}
