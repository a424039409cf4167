//! Links relocatable objects into one code object.
//!
//! Every reference binds to the definition in this code object, so the loader is left only with addresses in data:
//! those of the GOT and of pointers in variables.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::elf::SharedLayout;
use crate::{
    Abi, Error, Linkage, Object, ObjectSymbol, Place, RelocKind, Relocation, Section, SectionKind, Symbol, Value,
    Visibility,
};

/// What to do about a symbol that no object defines. A weak one is never an error.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Undefined {
    Refuse,
    /// Leave it to the loader, or take it as zero where the loader cannot help.
    Allow,
}

/// The linked ELF file. Objects that are given, and not lent, save a copy of their metadata.
pub fn link<'a>(objects: impl Into<Cow<'a, [Object]>>, undefined: Undefined) -> Result<Vec<u8>, Error> {
    link_for(objects.into(), undefined, None)
}

/// If `base`, the address at which it will be loaded, is known, code may hold absolute addresses, as PAL's does.
pub(crate) fn link_for(mut objects: Cow<[Object]>, undefined: Undefined, base: Option<u64>) -> Result<Vec<u8>, Error> {
    let metadata: Vec<Value> = match &mut objects {
        Cow::Owned(objects) => objects.iter_mut().filter_map(|object| object.metadata.take()).collect(),
        Cow::Borrowed(objects) => objects.iter().filter_map(|object| object.metadata.clone()).collect(),
    };
    let objects = &*objects;
    let first = objects.first().ok_or_else(|| Error::Link("there are no objects".into()))?;
    let mut output =
        Object { linked: true, sections: output_sections(objects), symbols: Vec::new(), metadata: None, ..*first };
    let mut globals = FxHashMap::default();
    for object in objects {
        if object.linked {
            return Err(Error::Link("an input is already linked".into()));
        }
        if (object.target.name(), object.abi, object.code_object_version)
            != (first.target.name(), first.abi, first.code_object_version)
        {
            return Err(Error::Link("the objects differ in chip, ABI or code object version".into()));
        }
        // Only HSA's objects can say that any setting will do.
        let agrees = match object.abi {
            Abi::Hsa => output.target.narrow_to(&object.target),
            _ => object.target.elf_flags_of_version_3() == first.target.elf_flags_of_version_3(),
        };
        if !agrees {
            return Err(Error::Link("the objects differ in xnack or sramecc".into()));
        }
        add_object(&mut output, &mut globals, object)?;
    }
    metadata.into_iter().for_each(|metadata| output.add_metadata(metadata));
    if output.target != first.target
        && let Some(id) = output.metadata.as_mut().and_then(|metadata| metadata.get_mut("amdhsa.target"))
    {
        *id = output.abi.full_target_id(&output.target).into();
    }
    check_printf_ids(&output)?;
    define_bounds(&mut output);
    let mut relocations = output.sections.iter().flat_map(|section| &section.relocations);
    let is_missing = |symbol: &ObjectSymbol| symbol.place == Place::Undefined && symbol.symbol.linkage != Linkage::Weak;
    if undefined == Undefined::Refuse
        && let Some(relocation) = relocations.find(|relocation| is_missing(&output.symbols[relocation.symbol as usize]))
    {
        return Err(Error::UndefinedSymbol(output.symbols[relocation.symbol as usize].symbol.name.clone()));
    }
    place_lds_symbols(&mut output);
    route_through_got(&mut output);
    let for_loader = |section: &Section| {
        section.relocations.iter().filter(|relocation| needs_loader(&output, section, relocation, base)).count()
    };
    let loader_relocations = output.sections.iter().map(for_loader).sum();
    let layout = SharedLayout::new(&mut output, loader_relocations);
    (0..output.sections.len()).try_for_each(|index| relocate(&mut output, index, base))?;
    Ok(layout.write(&output))
}

/// What orders a part of a list of calls. One with none goes after those that have one.
fn priority(section: &Section) -> Option<u32> {
    let suffix = || section.kind.suffix_of(&section.name)?.parse().ok();
    SectionKind::CALL_LISTS.contains(&section.kind).then(|| suffix().unwrap_or(u32::MAX))
}

/// Sections such as `.text.name` join the usual one of their kind, unless their suffix orders them.
fn output_name(section: &Section) -> &str {
    let joins = section.kind.suffix_of(&section.name).is_some() && priority(section).is_none();
    if joins { section.kind.usual_name() } else { &section.name }
}

/// The empty output sections, in their final order.
fn output_sections(objects: &[Object]) -> Vec<Section> {
    let inputs = || objects.iter().flat_map(|object| &object.sections);
    let uses_got = inputs().flat_map(|section| &section.relocations).any(|relocation| relocation.kind.uses_got());
    let names = inputs().map(|section| (output_name(section), section.kind));
    let mut sections: Vec<Section> = Vec::new();
    for (name, kind) in names.chain(uses_got.then_some((".got", SectionKind::Writable))) {
        if !sections.iter().any(|section| section.name == name && section.kind == kind) {
            sections.push(Section::new(name, kind));
        }
    }
    sections.sort_by_key(|section| (section.kind, priority(section)));
    sections
}

fn add_object<'a>(output: &mut Object, globals: &mut FxHashMap<&'a str, u32>, object: &'a Object) -> Result<(), Error> {
    let append = |input: &Section| {
        let index = output.section_index(output_name(input), input.kind);
        let start = output.sections[index].align(input.alignment);
        output.sections[index].append(&input.bytes, input.size);
        (index, start)
    };
    let starts: Vec<(usize, u64)> = object.sections.iter().map(append).collect();
    let mut symbol_indices = Vec::with_capacity(object.symbols.len());
    for (input, written) in object.symbols.iter().zip(object.written_symbols()) {
        let place = match input.place {
            Place::InSection { section, offset } => {
                Place::InSection { section: starts[section].0, offset: starts[section].1 + offset }
            }
            place => place,
        };
        let next = output.symbols.len() as u32;
        let is_global = written && input.symbol.linkage != Linkage::Local;
        let index = if is_global { *globals.entry(&input.symbol.name).or_insert(next) } else { next };
        symbol_indices.push(index);
        if written {
            let symbol = ObjectSymbol { place, ..input.clone() };
            match output.symbols.get_mut(index as usize) {
                Some(known) => resolve(known, symbol, &output.sections)?,
                None => output.symbols.push(symbol),
            }
        }
    }
    for (input, &(index, start)) in object.sections.iter().zip(&starts) {
        output.sections[index].relocations.extend(input.relocations.iter().map(|relocation| Relocation {
            offset: start + relocation.offset,
            symbol: symbol_indices[relocation.symbol as usize],
            ..*relocation
        }));
    }
    Ok(())
}

/// Settles two mentions of one name: a definition beats a reference, and a strong one beats a weak one. Of two common
/// symbols, which are weak and zeroed by now, the larger stays.
fn resolve(known: &mut ObjectSymbol, new: ObjectSymbol, sections: &[Section]) -> Result<(), Error> {
    let strength = |symbol: &ObjectSymbol| (symbol.place != Place::Undefined, symbol.symbol.linkage == Linkage::Global);
    if strength(known) == (true, true) && strength(&new) == (true, true) {
        return Err(Error::DuplicateSymbol(new.symbol.name));
    }
    let visibility = known.symbol.visibility.max(new.symbol.visibility);
    let is_common = |symbol: &ObjectSymbol| {
        symbol.symbol.linkage == Linkage::Weak
            && matches!(symbol.place, Place::InSection { section, .. } if sections[section].kind == SectionKind::Zeroed)
    };
    if strength(&new) > strength(known) || is_common(known) && is_common(&new) && new.size > known.size {
        *known = new;
    }
    known.symbol.visibility = visibility;
    Ok(())
}

/// OpenCL's `printf` stores only the number of its format, and clang counts those from 1 in every file.
fn check_printf_ids(output: &Object) -> Result<(), Error> {
    let formats = output.metadata.as_ref().and_then(|metadata| metadata.get("amdhsa.printf"));
    let mut seen = FxHashMap::default();
    for format in formats.iter().flat_map(|list| list.elements()).filter_map(Value::string_bytes) {
        let id = format.split(|&byte| byte == b':').next().unwrap_or_default();
        if id != b"0" && *seen.entry(id).or_insert(format) != format {
            let id = id.escape_ascii();
            return Err(Error::Link(format!("two printf formats have the number {id}: compile their files as one")));
        }
    }
    Ok(())
}

/// Defines those of `__init_array_start`, `__start_SECTION` and their kin that are wanted.
fn define_bounds(output: &mut Object) {
    let sections = &output.sections;
    let bound = |is_end: bool, belongs: &dyn Fn(&Section) -> bool| match is_end {
        true => sections
            .iter()
            .rposition(belongs)
            .map(|section| Place::InSection { section, offset: sections[section].size }),
        false => sections.iter().position(belongs).map(|section| Place::InSection { section, offset: 0 }),
    };
    let of_list = |is_end: bool, kind| bound(is_end, &|section| section.kind == kind).or(Some(Place::Absolute(0)));
    let place_of = |name: &str| match name.strip_prefix("__")?.split_once('_')? {
        (side @ ("start" | "stop"), wanted) => bound(side == "stop", &|section| section.name == wanted),
        ("init", side @ ("array_start" | "array_end")) => of_list(side == "array_end", SectionKind::Constructors),
        ("fini", side @ ("array_start" | "array_end")) => of_list(side == "array_end", SectionKind::Destructors),
        _ => None,
    };
    for symbol in output.symbols.iter_mut().filter(|symbol| symbol.place == Place::Undefined) {
        if let Some(place) = place_of(&symbol.symbol.name) {
            (symbol.place, symbol.symbol.visibility) = (place, Visibility::Hidden);
        }
    }
}

/// Lays out the LDS variables that the objects left to their loader, from address zero. Those with no size come last.
fn place_lds_symbols(output: &mut Object) {
    let mut end = 0_u64;
    for sized in [true, false] {
        for symbol in output.symbols.iter_mut().filter(|symbol| (symbol.size > 0) == sized) {
            if let Place::Lds { alignment } = symbol.place {
                let address = end.next_multiple_of(alignment.max(1).into());
                (symbol.place, end) = (Place::Absolute(address), address + symbol.size.min(u32::MAX.into()));
            }
        }
    }
}

/// Gives each symbol that is reached through the GOT a slot, and points those references at the slot.
fn route_through_got(output: &mut Object) {
    let mut slots: FxHashMap<u32, i64> = FxHashMap::default();
    let mut entries = Vec::new();
    let got_symbol = output.symbols.len() as u32;
    let relocations = output.sections.iter_mut().flat_map(|section| &mut section.relocations);
    for relocation in relocations.filter(|relocation| relocation.kind.uses_got()) {
        let symbol = std::mem::replace(&mut relocation.symbol, got_symbol);
        let slot = *slots.entry(symbol).or_insert_with(|| {
            entries.push(Relocation { offset: 8 * entries.len() as u64, kind: RelocKind::Abs64, symbol, addend: 0 });
            8 * (entries.len() as i64 - 1)
        });
        relocation.addend = relocation.addend.wrapping_add(slot);
    }
    if !entries.is_empty() {
        let section = output.section_index(".got", SectionKind::Writable);
        let got = &mut output.sections[section];
        let offset = got.align(8);
        got.append(&[], 8 * entries.len() as u64);
        got.relocations.extend(entries.iter().map(|entry| Relocation { offset: offset + entry.offset, ..*entry }));
        let symbol = Symbol { name: "_GLOBAL_OFFSET_TABLE_".into(), linkage: Linkage::Local, ..Symbol::default() };
        output.symbols.push(ObjectSymbol { symbol, place: Place::InSection { section, offset }, ..Default::default() });
    }
}

fn needs_loader(output: &Object, section: &Section, relocation: &Relocation, base: Option<u64>) -> bool {
    let ObjectSymbol { symbol, place, .. } = &output.symbols[relocation.symbol as usize];
    relocation.kind.is_absolute()
        && section.kind != SectionKind::Unloaded
        && match place {
            Place::Absolute(_) | Place::Lds { .. } => false,
            Place::InSection { .. } => base.is_none(),
            Place::Undefined => symbol.linkage != Linkage::Local && symbol.visibility != Visibility::Hidden,
        }
}

/// Applies a section's relocations, and keeps those that depend on the load address.
fn relocate(output: &mut Object, index: usize, base: Option<u64>) -> Result<(), Error> {
    for relocation in std::mem::take(&mut output.sections[index].relocations) {
        let symbol = &output.symbols[relocation.symbol as usize];
        let value = output.address_of(symbol.place).unwrap_or(0).wrapping_add_signed(relocation.addend);
        let for_loader = needs_loader(output, &output.sections[index], &relocation, base);
        let value = match (relocation.kind.is_absolute(), symbol.place, base) {
            (true, Place::InSection { .. }, Some(base)) => value.wrapping_add(base),
            (false, Place::Absolute(_), Some(base)) => value.wrapping_sub(base),
            _ => value,
        };
        let section = &mut output.sections[index];
        let done = match relocation.kind {
            _ if for_loader && symbol.place == Place::Undefined => {
                section.relocations.push(relocation);
                true
            }
            RelocKind::Abs64 if for_loader => {
                let (kind, addend) = (RelocKind::Relative64, value as i64);
                section.relocations.push(Relocation { offset: relocation.offset, kind, symbol: u32::MAX, addend });
                true
            }
            _ if for_loader => false,
            kind => {
                kind.apply(&mut section.bytes[relocation.offset as usize..], section.address + relocation.offset, value)
            }
        };
        if !done {
            return Err(Error::Link(format!(
                "a {:?} relocation cannot reach '{}'",
                relocation.kind, symbol.symbol.name
            )));
        }
    }
    Ok(())
}
