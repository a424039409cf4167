//! The module's block: its directives, globals, aliases and function headers.

use std::ops::Range;

use wavesmith_ir::EntityRef;
use wavesmith_ir::{
    AddressSpace, Alias, CallingConvention, Function, Global, Linkage, Param, Symbol, Type, Value, Visibility,
};

use super::stream::{Entry, Span, text};
use super::{Read, Reader, Slot, alignment, block_id, damaged, entry};
use crate::upgrade;

const VERSION: u64 = 1;
const TRIPLE: u64 = 2;
const DATA_LAYOUT: u64 = 3;
const ASSEMBLY: u64 = 4;
const SECTION_NAME: u64 = 5;
const GLOBAL: u64 = 7;
const FUNCTION: u64 = 8;
const COMDAT: u64 = 12;
const ALIAS: u64 = 14;
const IFUNC: u64 = 15;
const SOURCE_NAME: u64 = 16;

const COMDAT_ANY: u64 = 1;

/// A symbol's record after its name. Fields that an older writer left out are zero.
struct Header<'a> {
    name: String,
    fields: &'a [u64],
    sections: &'a [String],
}

impl Header<'_> {
    fn at(&self, position: usize) -> u64 {
        self.fields.get(position).copied().unwrap_or(0)
    }

    fn section(&self, position: usize) -> Read<Option<String>> {
        self.at(position).checked_sub(1).map(|index| entry(self.sections, index, "section").cloned()).transpose()
    }

    /// From the fields at these positions. As in text, `dso_local` is left off where the other two imply it.
    fn binding(&self, [linkage, visibility, dso_local]: [usize; 3]) -> (Linkage, Visibility, bool) {
        let linkage = match self.at(linkage) {
            2 => Linkage::Appending,
            3 => Linkage::Internal,
            7 => Linkage::ExternWeak,
            8 => Linkage::Common,
            9 => Linkage::Private,
            12 => Linkage::AvailableExternally,
            16 => Linkage::Weak,
            17 => Linkage::WeakOdr,
            18 => Linkage::LinkOnce,
            19 => Linkage::LinkOnceOdr,
            _ => Linkage::External,
        };
        let visibility = Visibility::ALL.get(self.at(visibility) as usize).copied().unwrap_or_default();
        let is_implied = linkage.is_local() || visibility != Visibility::Default && linkage != Linkage::ExternWeak;
        (linkage, visibility, self.at(dso_local) != 0 && !is_implied)
    }
}

/// What the module's block leaves until all its values are known.
#[derive(Default)]
struct Pending {
    sections: Vec<String>,
    /// Where the string table has the name of each comdat, if it is of the kind `any`.
    comdats: Vec<Option<Range<usize>>>,
    /// A global or an alias, and the number of its initializer or its target.
    values: Vec<(Symbol, u64)>,
    /// The functions that have bodies, which come in this order.
    defined: std::collections::VecDeque<wavesmith_ir::FunctionId>,
    attribute_blocks: Vec<Span>,
}

impl Reader<'_> {
    pub(super) fn read_module(&mut self, span: Span, names: &[u8]) -> Read<()> {
        let (mut block, mut pending) = (self.stream.enter(span), Pending::default());
        while let Some(entry) = block.next()? {
            match entry {
                Entry::Block(span) => self.module_block(span, &mut pending)?,
                Entry::Record(code) => self.module_record(code, &block.operands, names, &mut pending)?,
            }
        }
        if !pending.defined.is_empty() {
            return damaged("a function's body is missing");
        }
        for (symbol, number) in pending.values {
            let value = self.value(number)?;
            match symbol {
                Symbol::Global(id) if self.body.ty(value) == self.module.globals[id].ty => {
                    self.module.globals[id].initializer = Some(value)
                }
                Symbol::Alias(id) if self.module.types.address_space(self.body.ty(value)).is_some() => {
                    self.module.aliases[id].target = value
                }
                _ => return damaged("an initializer or an alias has the wrong type"),
            }
        }
        self.name_numbered_symbols();
        self.apply_module_metadata()?;
        self.module.constants = std::mem::take(&mut self.body);
        Ok(())
    }

    fn name_numbered_symbols(&mut self) {
        let module = &mut self.module;
        let globals = module.globals.values_mut().map(|global| &mut global.name);
        let aliases = module.aliases.values_mut().map(|alias| &mut alias.name);
        let names = globals.chain(aliases).chain(module.functions.values_mut().map(|function| &mut function.name));
        (0..)
            .zip(names.filter(|name| name.is_empty()))
            .for_each(|(number, name)| *name = upgrade::numbered_symbol(number));
    }

    fn module_block(&mut self, span: Span, pending: &mut Pending) -> Read<()> {
        let mut block = self.stream.enter(span);
        match span.id {
            block_id::TYPES => self.types.read(block, &mut self.module.types)?,
            block_id::ATTRIBUTE_GROUPS | block_id::ATTRIBUTE_LISTS => pending.attribute_blocks.push(span),
            block_id::CONSTANTS => self.note_constants(block)?,
            block_id::METADATA | block_id::METADATA_KINDS => self.metadata.read(block)?,
            block_id::SYNC_SCOPES => {
                while block.next_record()?.is_some() {
                    self.sync_scopes.push(text(&block.operands));
                }
            }
            block_id::FUNCTION => match pending.defined.pop_front() {
                Some(id) => self.unread_bodies[id] = Some(span),
                None => return damaged("a body belongs to no function"),
            },
            _ => self.stream.note_block_info(span)?,
        }
        Ok(())
    }

    fn module_record(&mut self, code: u64, fields: &[u64], names: &[u8], pending: &mut Pending) -> Read<()> {
        match code {
            VERSION if fields != [2] => return Err("bitcode from before LLVM 5 is not supported".into()),
            TRIPLE => self.module.triple = Some(text(fields)),
            SOURCE_NAME => self.module.source_name = Some(text(fields)),
            ASSEMBLY => self.module.assembly = text(fields),
            SECTION_NAME => pending.sections.push(text(fields)),
            COMDAT => pending.comdats.push(match *fields {
                [start, length, COMDAT_ANY, ..] => Some(start as usize..start.saturating_add(length) as usize),
                _ => None,
            }),
            DATA_LAYOUT => {
                self.stack_space =
                    text(fields).split('-').find_map(|part| part.strip_prefix('A')?.parse().ok()).unwrap_or(0)
            }
            IFUNC => return Err("ifuncs are not supported on AMD GPUs".into()),
            GLOBAL | FUNCTION | ALIAS => {
                // Attributes may name types, whichever of the two blocks came first.
                for span in std::mem::take(&mut pending.attribute_blocks) {
                    match span.id {
                        block_id::ATTRIBUTE_LISTS => self.attributes.read_lists(self.stream.enter(span))?,
                        _ => self.attributes.read_groups(self.stream.enter(span), &self.types, &self.module.types)?,
                    }
                }
                let &[start, length, ref fields @ ..] = fields else { return damaged("a record is too short") };
                let Some(name) = names.get(start as usize..start.saturating_add(length) as usize) else {
                    return damaged("a name is outside the string table");
                };
                let header =
                    Header { name: String::from_utf8_lossy(name).into_owned(), fields, sections: &pending.sections };
                let (value, has_body) = (header.at(2), header.at(2) == 0);
                let comdat = header.at(if code == GLOBAL { 11 } else { 12 }).checked_sub(1);
                let comdat = comdat.and_then(|index| names.get(pending.comdats.get(index as usize)?.clone()?));
                let slot = match code {
                    GLOBAL => Slot::Symbol(Symbol::Global(self.module.globals.push(self.global(header)?))),
                    ALIAS => Slot::Symbol(Symbol::Alias(self.module.aliases.push(self.alias(header)?))),
                    _ if header.name.starts_with("llvm.") => {
                        self.intrinsics.push((header.name, None));
                        Slot::Intrinsic(self.intrinsics.len() - 1)
                    }
                    _ => Slot::Symbol(Symbol::Function(self.module.functions.push(self.function(header)?))),
                };
                match slot {
                    Slot::Symbol(Symbol::Function(id)) if has_body => pending.defined.push_back(id),
                    Slot::Symbol(global @ Symbol::Global(_)) if value != 0 => pending.values.push((global, value - 1)),
                    Slot::Symbol(alias @ Symbol::Alias(_)) => pending.values.push((alias, value)),
                    _ => {}
                }
                if let (Slot::Symbol(symbol), Some(comdat)) = (slot, comdat)
                    && self.module.symbol_linkage(symbol) == Linkage::External
                {
                    self.comdats.insert(symbol, String::from_utf8_lossy(comdat).into_owned());
                }
                self.slots.push(slot);
            }
            _ => {}
        }
        Ok(())
    }

    fn global(&self, header: Header) -> Read<Global> {
        if header.at(7) != 0 {
            return Err("thread-local variables do not exist on AMD GPUs".into());
        }
        let (linkage, visibility, dso_local) = header.binding([3, 6, 13]);
        Ok(Global {
            linkage,
            visibility,
            dso_local,
            address_space: AddressSpace((header.at(1) >> 2) as u32),
            ty: self.ty(header.at(0))?,
            is_constant: header.at(1) & 1 != 0,
            externally_initialized: header.at(9) != 0,
            align: alignment(header.at(4))?,
            section: header.section(5)?,
            name: header.name,
            ..Global::default()
        })
    }

    fn alias(&self, header: Header) -> Read<Alias> {
        let (linkage, visibility, dso_local) = header.binding([3, 4, 8]);
        let (ty, address_space) = (self.ty(header.at(0))?, AddressSpace(header.at(1) as u32));
        Ok(Alias { name: header.name, linkage, visibility, dso_local, address_space, ty, target: Value::new(0) })
    }

    fn function(&self, header: Header) -> Read<Function> {
        let (signature, attributes) = (self.types.signature(header.at(0))?, self.attributes.list(header.at(4))?);
        let (convention, (linkage, visibility, dso_local)) = (convention(header.at(1))?, header.binding([3, 7, 15]));
        if header.at(10) != 0 || header.at(13) != 0 {
            return Err("prefix and prologue data are not supported".into());
        } else if convention == CallingConvention::Kernel && signature.result != Type::VOID {
            return Err("a kernel must return void".into());
        } else if !signature.params.iter().all(|&ty| self.module.types.is_sized(ty)) {
            return Err("a parameter needs a type with a size".into());
        }
        let mut params: Vec<Param> = signature.params.iter().map(|&ty| Param { ty, ..Param::default() }).collect();
        for &(position, attributes) in &attributes.params {
            params.get_mut(position).into_iter().for_each(|param| param.attributes = attributes);
        }
        Ok(Function {
            linkage,
            visibility,
            dso_local,
            convention,
            address_space: AddressSpace(header.at(16) as u32),
            params,
            is_variadic: signature.is_variadic,
            return_type: signature.result,
            return_attributes: attributes.result,
            attributes: attributes.function.clone(),
            section: header.section(6)?,
            align: alignment(header.at(5))?,
            name: header.name,
            ..Function::default()
        })
    }
}

pub fn convention(number: u64) -> Read<CallingConvention> {
    upgrade::numbered_convention(number)
        .ok_or_else(|| format!("calling convention {number} does not exist on AMD GPUs"))
}
