//! Reads a relocatable or linked object from any producer.

use object::LittleEndian as LE;
use object::elf::{self, FileHeader64, SectionHeader64};
use object::read::elf::{FileHeader, Rela, SectionHeader, SectionTable, Sym};
use wavesmith_isa::Target;

use super::{
    BINDINGS, FIRST_CODE_OBJECT_VERSION, NOTE_OWNER, NT_AMDGPU_METADATA, OS_ABIS, SHN_AMDGPU_LDS, SYMBOL_TYPES,
    VISIBILITIES, meaning_of,
};
use crate::{
    Abi, Error, MAX_ALIGNMENT, Object, ObjectSymbol, Place, RelocKind, Relocation, Section, SectionKind, Symbol, Value,
    Visibility, malformed,
};

/// No section of a sound object reaches beyond this address, and the limit keeps sums of addresses from overflowing.
const ADDRESS_LIMIT: u64 = 1 << 40;
/// The type that LLVM gives a kernel under Mesa.
const STT_AMDGPU_HSA_KERNEL: u8 = 10;

struct Reader<'a> {
    bytes: &'a [u8],
    headers: SectionTable<'a, FileHeader64<LE>>,
    object: Object,
    /// For each ELF section, its index in the object, if it is kept.
    kept: Vec<Option<usize>>,
    /// For each symbol table that has been read, its section index, and its symbols' indices in the object.
    tables: Vec<(usize, std::ops::Range<usize>)>,
}

impl Object {
    pub fn is_elf(bytes: &[u8]) -> bool {
        bytes.starts_with(&elf::ELFMAG)
    }

    pub fn read(bytes: &[u8]) -> Result<Object, Error> {
        if !Object::is_elf(bytes) {
            return Err(malformed("not an ELF file"));
        }
        let header = FileHeader64::<LE>::parse(bytes)?;
        if header.e_machine(LE) != elf::EM_AMDGPU || !matches!(header.e_type(LE), elf::ET_REL | elf::ET_DYN) {
            return Err(malformed("not an AMD GPU object"));
        }
        let abi = meaning_of(&OS_ABIS, header.e_ident.os_abi).unwrap_or(Abi::None);
        let object = Object {
            // Other ABIs than HSA keep the flags of code object version 3.
            target: if abi == Abi::Hsa {
                Target::from_elf_flags(header.e_flags(LE))?
            } else {
                Target::from_elf_flags_of_version_3(header.e_flags(LE))?
            },
            abi,
            code_object_version: header.e_ident.abi_version.saturating_add(FIRST_CODE_OBJECT_VERSION),
            linked: header.e_type(LE) == elf::ET_DYN,
            sections: Vec::new(),
            symbols: Vec::new(),
            metadata: None,
        };
        let headers = header.sections(LE, bytes)?;
        let mut reader = Reader { bytes, headers, object, kept: Vec::new(), tables: Vec::new() };
        for header in headers.iter() {
            let index = reader.section(header)?;
            reader.kept.push(index);
        }
        reader.symbols(elf::SHT_SYMTAB)?;
        reader.symbols(elf::SHT_DYNSYM)?;
        headers.iter().try_for_each(|header| reader.relocations(header))?;
        Ok(reader.object)
    }
}

impl Reader<'_> {
    fn section(&mut self, header: &SectionHeader64<LE>) -> Result<Option<usize>, Error> {
        let has = |flag: u32| header.sh_flags(LE) & u64::from(flag) != 0;
        let kind = match header.sh_type(LE) {
            elf::SHT_NOTE => return self.notes(header).map(|()| None),
            elf::SHT_NOBITS => SectionKind::Zeroed,
            elf::SHT_INIT_ARRAY => SectionKind::Constructors,
            elf::SHT_FINI_ARRAY => SectionKind::Destructors,
            elf::SHT_PROGBITS => match () {
                () if !has(elf::SHF_ALLOC) => SectionKind::Unloaded,
                () if has(elf::SHF_EXECINSTR) => SectionKind::Code,
                () if has(elf::SHF_WRITE) => SectionKind::Writable,
                () => SectionKind::ReadOnly,
            },
            _ => return Ok(None),
        };
        let name = String::from_utf8_lossy(self.headers.section_name(LE, header)?).into_owned();
        if has(elf::SHF_COMPRESSED) {
            return Err(Error::Link(format!("section '{name}' is compressed: build the object without -gz")));
        }
        let (address, size, alignment) = (header.sh_addr(LE), header.sh_size(LE), header.sh_addralign(LE).max(1));
        if address.saturating_add(size) > ADDRESS_LIMIT || !alignment.is_power_of_two() || alignment > MAX_ALIGNMENT {
            return Err(malformed(format!("section '{name}' has an absurd size, address or alignment")));
        }
        let bytes = header.data(LE, self.bytes)?.to_vec();
        self.object.sections.push(Section { name, kind, alignment, address, bytes, size, relocations: Vec::new() });
        Ok(Some(self.object.sections.len() - 1))
    }

    fn notes(&mut self, header: &SectionHeader64<LE>) -> Result<(), Error> {
        for note in header.notes(LE, self.bytes)?.into_iter().flatten() {
            let note = note?;
            if note.name() == NOTE_OWNER && note.n_type(LE) == NT_AMDGPU_METADATA {
                let value = Value::from_msgpack(note.desc()).ok_or_else(|| malformed("unreadable metadata"))?;
                self.object.add_metadata(value);
            }
        }
        Ok(())
    }

    fn symbols(&mut self, ty: u32) -> Result<(), Error> {
        let table = self.headers.symbols(LE, self.bytes, ty)?;
        let first = self.object.symbols.len();
        for entry in table.iter() {
            let value = entry.st_value(LE);
            let place = match (entry.st_shndx(LE), self.kept.get(usize::from(entry.st_shndx(LE)))) {
                (elf::SHN_UNDEF, _) => Place::Undefined,
                (elf::SHN_COMMON, _) => self.common(entry.st_size(LE), value)?,
                (SHN_AMDGPU_LDS, _) => Place::Lds { alignment: value as u32 },
                (_, Some(&Some(section))) => {
                    let offset = value.wrapping_sub(self.object.sections[section].address);
                    if offset.saturating_add(entry.st_size(LE)) > self.object.sections[section].size {
                        return Err(malformed("a symbol lies outside its section"));
                    }
                    Place::InSection { section, offset }
                }
                (elf::SHN_ABS, _) | (_, Some(None)) => Place::Absolute(value),
                (index, None) => return Err(malformed(format!("a symbol is in special section {index:#x}"))),
            };
            let symbol = Symbol {
                name: String::from_utf8_lossy(table.symbol_name(LE, entry)?).into_owned(),
                linkage: meaning_of(&BINDINGS, if entry.is_common(LE) { elf::STB_WEAK } else { entry.st_bind() })
                    .unwrap_or_default(),
                visibility: meaning_of(&VISIBILITIES, entry.st_visibility()).unwrap_or(Visibility::Hidden),
            };
            let ty = if entry.st_type() == STT_AMDGPU_HSA_KERNEL { elf::STT_FUNC } else { entry.st_type() };
            let kind = meaning_of(&SYMBOL_TYPES, ty).unwrap_or_default();
            self.object.symbols.push(ObjectSymbol { symbol, kind, place, size: entry.st_size(LE) });
        }
        // The null symbol stands for the value zero.
        if let Some(null) = self.object.symbols.get_mut(first) {
            null.place = Place::Absolute(0);
        }
        self.tables.push((table.section().0, first..self.object.symbols.len()));
        Ok(())
    }

    /// A common symbol becomes a weak definition in `.bss`.
    fn common(&mut self, size: u64, alignment: u64) -> Result<Place, Error> {
        let section = self.object.section_index(".bss", SectionKind::Zeroed);
        let zeros = &mut self.object.sections[section];
        if zeros.size.saturating_add(size) > ADDRESS_LIMIT || !alignment.is_power_of_two() || alignment > MAX_ALIGNMENT
        {
            return Err(malformed("a common symbol has an absurd size or alignment"));
        }
        let offset = zeros.align(alignment);
        zeros.append(&[], size);
        Ok(Place::InSection { section, offset })
    }

    fn relocations(&mut self, header: &SectionHeader64<LE>) -> Result<(), Error> {
        let implicit_addends = header.sh_type(LE) == elf::SHT_REL;
        let (entries, link): (Vec<elf::Rela64<LE>>, _) =
            match (header.rel(LE, self.bytes)?, header.rela(LE, self.bytes)?) {
                (Some((entries, link)), _) => (entries.iter().map(|&entry| entry.into()).collect(), link),
                (_, Some((entries, link))) => (entries.to_vec(), link),
                _ => return Ok(()),
            };
        let symbols = self.tables.iter().find(|table| table.0 == link.0).map_or(0..0, |table| table.1.clone());
        for entry in entries.iter().filter(|entry| entry.r_type(LE, false) != 0) {
            let (number, place) = (entry.r_type(LE, false), entry.r_offset(LE));
            let kind = RelocKind::from_number(number).ok_or_else(|| malformed(format!("relocation type {number}")))?;
            let symbol = symbols.clone().nth(entry.r_sym(LE, false) as usize);
            let symbol = symbol.ok_or_else(|| malformed("a relocation names no symbol"))? as u32;
            let holds_place = |section: &Section| {
                let end = place.checked_sub(section.address).and_then(|offset| offset.checked_add(kind.bytes() as u64));
                end.is_some_and(|end| end <= section.bytes.len() as u64)
            };
            let sections = &mut self.object.sections;
            let index = match self.object.linked {
                true => {
                    sections.iter().position(|section| section.kind != SectionKind::Unloaded && holds_place(section))
                }
                false => self.kept.get(header.sh_info(LE) as usize).copied().flatten(),
            };
            let section = index.map(|index| &mut sections[index]).filter(|section| holds_place(section));
            let section = section.ok_or_else(|| malformed("a relocation lies outside its section"))?;
            let (offset, unused_bits) = (place - section.address, 64 - 8 * kind.bytes());
            let mut in_place = [0; 8];
            in_place[..kind.bytes()].copy_from_slice(&section.bytes[offset as usize..][..kind.bytes()]);
            let in_place = i64::from_le_bytes(in_place) << unused_bits >> unused_bits;
            let addend = if implicit_addends { in_place } else { entry.r_addend(LE) };
            section.relocations.push(Relocation { offset, kind, symbol, addend });
        }
        Ok(())
    }
}
