//! Lays a program out in sections: encodes its instructions, resolves labels, and leaves relocations for symbols.

use wavesmith_isa::{EncodeError, Feature, Form, Inst, OpFlags, Src, encode, encode_dual};

use crate::lines::Sequence;
use crate::{
    Abi, Data, Error, Function, KernelDescriptor, Linkage, Location, Object, ObjectSymbol, Place, Program, RelocKind,
    Relocation, Section, SectionKind, Symbol, SymbolKind, Visibility,
};

impl Program {
    pub fn assemble(&self) -> Result<Object, Error> {
        if self.assembly.is_empty() {
            return self.assemble_own_code();
        }
        Object::from_assembly(&self.to_assembly()?, "module assembly", self.target, self.abi, self.code_object_version)
    }

    pub(crate) fn assemble_own_code(&self) -> Result<Object, Error> {
        let undefined = |symbol: &Symbol| ObjectSymbol { symbol: symbol.clone(), ..ObjectSymbol::default() };
        let mut object = Object {
            target: self.target,
            abi: self.abi,
            code_object_version: self.code_object_version,
            linked: false,
            sections: vec![Section::new(".text", SectionKind::Code)],
            symbols: self.symbols.iter().map(undefined).collect(),
            metadata: self.metadata(),
        };
        object.check_version()?;
        let (mut sequences, mut listings) = (Vec::new(), Vec::new());
        // Descriptors go first, because some loaders look for one at the start of `.rodata`.
        for (number, function) in self.functions.iter().enumerate() {
            let section = object.section_index(function.section_name(), SectionKind::Code);
            let text = &mut object.sections[section];
            let offset = text.align(function.effective_alignment().into());
            if let Some(header) = self.header_of(function) {
                text.append(&header, header.len() as u64);
            }
            let offsets = self.encode_function(function, text)?;
            let size = text.size - offset;
            listings.push(
                self.target_of(function).has(Feature::DumpCode).then(|| self.listing(number, &text.bytes, &offsets)),
            );
            if !function.locations.is_empty() {
                let row =
                    |&(index, location): &(u32, Location)| Some((u64::from(*offsets.get(index as usize)?), location));
                let (name, rows) =
                    (Some(self.name(function.symbol).into()), function.locations.iter().filter_map(row).collect());
                sequences.push(Sequence { name, section, code: offset..text.size, rows });
            }
            for symbol in [function.symbol].into_iter().chain(function.own_label) {
                define(&mut object, symbol, SymbolKind::Function, Place::InSection { section, offset }, size);
            }
            if let Some(kernel) = &function.kernel {
                let (section, bytes) = (
                    object.section_index(".rodata", SectionKind::ReadOnly),
                    kernel.descriptor.encode(self.target_of(function), size),
                );
                let code = &mut object.symbols[function.symbol as usize].symbol;
                let symbol = add_descriptor(&mut object.sections, section, function.symbol, code, &bytes);
                object.symbols.push(symbol);
            }
        }
        if let Some((line, padding, word)) = self.code_padding() {
            for text in object.sections.iter_mut().filter(|section| section.holds_code()) {
                let end = text.size.next_multiple_of(line.into()) + u64::from(padding);
                text.bytes.extend((text.size..end).map(|offset| word.to_le_bytes()[offset as usize % 4]));
                (text.size, text.alignment) = (end, text.alignment.max(line.into()));
            }
        }
        self.data.iter().for_each(|data| add_data(&mut object, data));
        for lds in &self.lds_symbols {
            define(&mut object, lds.symbol, SymbolKind::Data, Place::Lds { alignment: lds.alignment }, lds.size);
        }
        self.add_driver_sections(&mut object, listings);
        for alias in &self.aliases {
            let ObjectSymbol { kind, place, size, .. } = object.symbols[alias.aliasee as usize];
            let Place::InSection { section, offset } = place else {
                return Err(Error::UndefinedSymbol(self.name(alias.aliasee).into()));
            };
            let place = Place::InSection { section, offset: offset + alias.offset };
            define(&mut object, alias.symbol, kind, place, size.saturating_sub(alias.offset));
        }
        if !sequences.is_empty() {
            object.add_line_table(&self.source_files, &sequences)?;
        }
        object.refer_to_sections();
        for label in self.functions.iter().filter_map(|function| function.own_label) {
            object.symbols[label as usize].place = Place::Undefined;
        }
        Ok(object)
    }

    /// The register values that Mesa reads, and the listing that it shows.
    fn add_driver_sections(&self, object: &mut Object, listings: Vec<Option<String>>) {
        let mut add = |name: &str, bytes: Vec<u8>| {
            let index = object.section_index(name, SectionKind::Unloaded);
            match &mut object.sections[index] {
                section if section.size == 0 => (section.size, section.bytes) = (bytes.len() as u64, bytes),
                section => section.append(&bytes, bytes.len() as u64),
            }
        };
        for (function, listing) in self.functions.iter().zip(listings) {
            let target = self.target_of(function);
            if let (Some(shader), Abi::Mesa | Abi::None) = (&function.shader, self.abi) {
                let words = shader.config(target).into_iter().flat_map(<[u32; 2]>::from);
                add(crate::shader::CONFIG_SECTION, words.flat_map(u32::to_le_bytes).collect());
            }
            listing.into_iter().for_each(|listing| add(".AMDGPU.disasm", listing.into_bytes()));
        }
    }

    /// The padding that keeps instruction prefetch inside the code: an alignment, then a size, and the dword to use.
    /// Each section of code gets it, since a linker may put any of them last.
    pub(crate) fn code_padding(&self) -> Option<(u32, u32, u32)> {
        let is_wanted = matches!(self.abi, Abi::Hsa | Abi::Pal) && !self.functions.is_empty();
        let (line, (lines, op)) =
            (self.target.instruction_cache_line(), self.target.code_padding().filter(|_| is_wanted)?);
        Some((line, lines * line, encode(&Inst::with_imm(op, 0), &self.target).ok()?.words()[0]))
    }

    /// Returns the offset of each instruction.
    fn encode_function(&self, function: &Function, text: &mut Section) -> Result<Vec<u32>, Error> {
        let (insts, target) = (&function.insts, self.target_of(function));
        text.bytes.reserve(8 * insts.len() + 512);
        let mut offsets = Vec::with_capacity(insts.len() + 1);
        // The last dword of each instruction that names a label, and its operand.
        let mut fixups: Vec<(usize, Src)> = Vec::new();
        while let Some(inst) = insts.get(offsets.len()) {
            let second = insts.get(offsets.len() + 1).filter(|_| inst.form == Form::DualFirst);
            let encoded = match second {
                Some(second) => encode_dual(inst, second, target),
                None if inst.is_dual() => Err(EncodeError::BadPair),
                None => encode(inst, target),
            };
            let encoded = encoded.map_err(|cause| Error::Encode {
                function: self.name(function.symbol).into(),
                instruction: inst.display(target).paired_with(second).to_string(),
                cause,
            })?;
            offsets.push(text.bytes.len() as u32);
            if second.is_some() {
                offsets.push(text.bytes.len() as u32);
            }
            encoded.words().iter().for_each(|word| text.bytes.extend_from_slice(&word.to_le_bytes()));
            let last_word = text.bytes.len() - 4;
            // What is filled in later is a branch's distance or a literal, which is zero until then.
            if !inst.op.has(OpFlags::JUMPS) && encoded.words().last() != Some(&0) {
                continue;
            }
            let is_deferred =
                |src: &&Src| matches!(src, Src::Symbol { .. } | Src::Label(_) | Src::LabelDistance { .. });
            match [inst].into_iter().chain(second).find_map(|inst| inst.srcs.iter().find(is_deferred)) {
                Some(&Src::Symbol { reloc, symbol, addend }) => {
                    let (offset, addend) = (last_word as u64, addend.into());
                    text.relocations.push(Relocation { offset, kind: reloc.into(), symbol, addend });
                }
                Some(&src) => fixups.push((last_word, src)),
                None => {}
            }
        }
        offsets.push(text.bytes.len() as u32);
        text.size = text.bytes.len() as u64;

        let name = || self.name(function.symbol).to_owned();
        let offset_of = |label: u32| {
            let offset = function.labels.get(label as usize).and_then(|&index| offsets.get(index as usize));
            offset.map(|&offset| u64::from(offset)).ok_or_else(|| Error::UnplacedLabel { function: name(), label })
        };
        for (place, src) in fixups {
            let (kind, from, to) = match src {
                Src::LabelDistance { to, from, high: true } => (RelocKind::Rel32Hi, offset_of(from)?, to),
                Src::LabelDistance { to, from, high: false } => (RelocKind::Rel32Lo, offset_of(from)?, to),
                Src::Label(to) => (RelocKind::Rel16, place as u64, to),
                _ => continue,
            };
            if !kind.apply(&mut text.bytes[place..], from, offset_of(to)?) {
                return Err(Error::BranchOutOfRange { function: name() });
            }
        }
        Ok(offsets)
    }
}

impl Object {
    pub(crate) fn check_version(&self) -> Result<(), Error> {
        match self.code_object_version {
            4 | 5 if self.abi == Abi::Hsa && self.target.has(Feature::Generic) => {
                Err(Error::GenericNeedsVersion6(self.target.name()))
            }
            4..=6 => Ok(()),
            version => Err(Error::Version(version)),
        }
    }
}

fn define(object: &mut Object, symbol: u32, kind: SymbolKind, place: Place, size: u64) {
    let symbol = &mut object.symbols[symbol as usize];
    (symbol.kind, symbol.place, symbol.size) = (kind, place, size);
}

/// Appends the descriptor of the kernel whose symbol is number `code`, and returns the descriptor's symbol.
pub(crate) fn add_descriptor(
    sections: &mut [Section],
    section: usize,
    code: u32,
    kernel: &mut Symbol,
    bytes: &[u8; KernelDescriptor::SIZE],
) -> ObjectSymbol {
    let (rodata, size) = (&mut sections[section], bytes.len() as u64);
    let offset = rodata.align(size);
    rodata.append(bytes, size);
    // The field holds the distance from the descriptor's start, not from itself.
    let field = KernelDescriptor::ENTRY_OFFSET as u64;
    rodata.relocations.push(Relocation {
        offset: offset + field,
        kind: RelocKind::Rel64,
        symbol: code,
        addend: field as i64,
    });
    let symbol = Symbol { name: [&kernel.name, ".kd"].concat(), ..*kernel };
    // That distance can only be fixed at link time if no other object can replace the code.
    if kernel.linkage != Linkage::Local {
        kernel.visibility = kernel.visibility.max(Visibility::Protected);
    }
    ObjectSymbol { symbol, kind: SymbolKind::Data, place: Place::InSection { section, offset }, size }
}

impl Data {
    /// A constant that holds addresses must be writable, for the loader's sake.
    pub(crate) fn placement(&self) -> (&str, SectionKind) {
        let (usual_name, kind) = match self.kind {
            SectionKind::ReadOnly if !self.relocs.is_empty() => (".data.rel.ro", SectionKind::Writable),
            kind => (kind.usual_name(), kind),
        };
        self.section.as_deref().map_or((usual_name, kind), |name| (name, kind.or_call_list(name)))
    }
}

#[inline(never)]
fn add_data(object: &mut Object, data: &Data) {
    let (name, kind) = data.placement();
    let index = object.section_index(name, kind);
    let section = &mut object.sections[index];
    let offset = section.align(data.alignment.into());
    section.append(&data.bytes, data.size);
    section.relocations.extend(data.relocs.iter().map(|reloc| Relocation {
        offset: offset + reloc.offset,
        kind: reloc.kind,
        symbol: reloc.symbol,
        addend: reloc.addend,
    }));
    define(object, data.symbol, SymbolKind::Data, Place::InSection { section: index, offset }, data.size);
}

impl Object {
    /// As LLVM's assembler does, makes references count from the start of a section: those to a label, which is no
    /// symbol of the file, and where addends lie in the code, those to any local symbol.
    pub(crate) fn refer_to_sections(&mut self) {
        for index in 0..self.sections.len() {
            let mut relocations = std::mem::take(&mut self.sections[index].relocations);
            for relocation in relocations.iter_mut().filter(|relocation| !relocation.kind.uses_got()) {
                let ObjectSymbol { ref symbol, place, .. } = self.symbols[relocation.symbol as usize];
                if let (Linkage::Local, Place::InSection { section, offset }) = (symbol.linkage, place)
                    && (self.abi != Abi::Hsa || symbol.name.starts_with(".L"))
                {
                    (relocation.symbol, relocation.addend) =
                        (self.section_symbol(section), relocation.addend.wrapping_add(offset as i64));
                }
            }
            self.sections[index].relocations = relocations;
        }
    }
}
