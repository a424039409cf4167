//! Writes a relocatable object, with the parts that a linked one shares.

use object::elf::{self, FileHeader64, Ident, NoteHeader32, ProgramHeader64, Rela64, SectionHeader64, Sym64};
use object::{I64, LittleEndian as LE, U16, U32, U64, bytes_of, bytes_of_slice};

use super::{
    BINDINGS, FIRST_CODE_OBJECT_VERSION, NOTE_OWNER, NT_AMDGPU_METADATA, OS_ABIS, SHN_AMDGPU_LDS, SYMBOL_TYPES,
    VISIBILITIES, number_of,
};
use crate::{Abi, Linkage, Object, ObjectSymbol, Place, Relocation, Section, SectionKind};

pub(super) const SYMBOL_SIZE: u64 = size_of::<Sym64<LE>>() as u64;
pub(super) const RELOCATION_SIZE: u64 = size_of::<Rela64<LE>>() as u64;

/// A section header before its place in the file is known.
#[derive(Default)]
pub(super) struct Header<'a> {
    pub name: &'a str,
    pub ty: u32,
    pub flags: u32,
    pub address: u64,
    pub alignment: u64,
    pub link: usize,
    pub info: usize,
    pub entry_size: u64,
}

/// An ELF file that grows a section at a time.
pub(super) struct FileWriter {
    bytes: Vec<u8>,
    headers: Vec<SectionHeader64<LE>>,
    /// The names of sections and of static symbols.
    pub strings: Vec<u8>,
}

pub(super) fn add_string(table: &mut Vec<u8>, text: &str) -> u32 {
    let offset = table.len() as u32;
    table.extend_from_slice(text.as_bytes());
    table.push(0);
    offset
}

/// The size of the file header and this many program headers.
pub(super) fn headers_size(segments: usize) -> usize {
    size_of::<FileHeader64<LE>>() + segments * size_of::<ProgramHeader64<LE>>()
}

impl FileWriter {
    pub fn new(object: &Object, segments: usize) -> FileWriter {
        let mut bytes =
            Vec::with_capacity(object.sections.iter().map(|section| section.bytes.len()).sum::<usize>() + 4096);
        bytes.resize(headers_size(segments), 0);
        let mut writer = FileWriter { bytes, headers: Vec::with_capacity(16), strings: Vec::with_capacity(256) };
        writer.add_header(&Header::default(), 0, 0);
        writer
    }

    pub fn next_index(&self) -> usize {
        self.headers.len()
    }

    fn add_header(&mut self, header: &Header<'_>, offset: u64, size: u64) {
        self.headers.push(SectionHeader64 {
            sh_name: U32::new(LE, add_string(&mut self.strings, header.name)),
            sh_type: U32::new(LE, header.ty),
            sh_flags: U64::new(LE, header.flags.into()),
            sh_addr: U64::new(LE, header.address),
            sh_offset: U64::new(LE, offset),
            sh_size: U64::new(LE, size),
            sh_link: U32::new(LE, header.link as u32),
            sh_info: U32::new(LE, header.info as u32),
            sh_addralign: U64::new(LE, header.alignment),
            sh_entsize: U64::new(LE, header.entry_size),
        });
    }

    /// Keeps the file up to `end` for sections whose offsets are already chosen.
    pub fn reserve_up_to(&mut self, end: u64) {
        self.bytes.resize(self.bytes.len().max(end as usize), 0);
    }

    /// Adds a section at the file offset `at`, or else at the next aligned one.
    pub fn add(&mut self, header: &Header<'_>, bytes: &[u8], at: Option<u64>) {
        let offset = at.unwrap_or((self.bytes.len() as u64).next_multiple_of(header.alignment.max(1)));
        self.reserve_up_to(offset);
        let (inside, beyond) = bytes.split_at(bytes.len().min(self.bytes.len() - offset as usize));
        self.bytes[offset as usize..][..inside.len()].copy_from_slice(inside);
        self.bytes.extend_from_slice(beyond);
        self.add_header(header, offset, bytes.len() as u64);
    }

    pub fn add_section(&mut self, section: &Section, at: Option<u64>) {
        const WRITABLE: u32 = elf::SHF_ALLOC | elf::SHF_WRITE;
        let (ty, flags) = match section.kind {
            SectionKind::ReadOnly => (elf::SHT_PROGBITS, elf::SHF_ALLOC),
            SectionKind::Code => (elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR),
            SectionKind::Writable => (elf::SHT_PROGBITS, WRITABLE),
            SectionKind::Constructors => (elf::SHT_INIT_ARRAY, WRITABLE),
            SectionKind::Destructors => (elf::SHT_FINI_ARRAY, WRITABLE),
            SectionKind::Zeroed => (elf::SHT_NOBITS, WRITABLE),
            SectionKind::Unloaded => (elf::SHT_PROGBITS, 0),
        };
        let Section { ref name, address, alignment, .. } = *section;
        let header = Header { name, ty, flags, address, alignment, ..Header::default() };
        if section.kind == SectionKind::Zeroed {
            let offset = at.unwrap_or(self.bytes.len() as u64);
            self.add_header(&header, offset, section.size);
        } else {
            self.add(&header, &section.bytes, at);
        }
    }

    /// Adds the symbol table, whose strings must be the next section, as they are once [`FileWriter::finish`] runs.
    pub fn add_symbol_table(&mut self, table: &SymbolTable) {
        let (link, info) = (self.next_index() + 1, table.locals);
        let header = Header { name: ".symtab", ty: elf::SHT_SYMTAB, alignment: 8, link, info, ..Header::default() };
        self.add(&Header { entry_size: SYMBOL_SIZE, ..header }, bytes_of_slice(&table.entries), None);
    }

    pub fn finish(mut self, object: &Object, segments: &[ProgramHeader64<LE>]) -> Vec<u8> {
        let (name, string_table) = (".strtab", self.next_index());
        let size = self.strings.len() + name.len() + 1;
        let header = Header { name, ty: elf::SHT_STRTAB, alignment: 1, ..Header::default() };
        self.add_header(&header, self.bytes.len() as u64, size as u64);
        self.bytes.append(&mut self.strings);
        self.bytes.resize(self.bytes.len().next_multiple_of(8), 0);
        let half = |value: usize| U16::new(LE, value as u16);
        let is_hsa = object.abi == Abi::Hsa;
        let header = FileHeader64 {
            e_ident: Ident {
                magic: elf::ELFMAG,
                class: elf::ELFCLASS64,
                data: elf::ELFDATA2LSB,
                version: elf::EV_CURRENT,
                os_abi: number_of(&OS_ABIS, object.abi),
                abi_version: if is_hsa { object.code_object_version - FIRST_CODE_OBJECT_VERSION } else { 0 },
                padding: [0; 7],
            },
            e_type: U16::new(LE, if object.linked { elf::ET_DYN } else { elf::ET_REL }),
            e_machine: U16::new(LE, elf::EM_AMDGPU),
            e_version: U32::new(LE, elf::EV_CURRENT.into()),
            e_entry: U64::new(LE, 0),
            e_phoff: U64::new(LE, if segments.is_empty() { 0 } else { headers_size(0) as u64 }),
            e_shoff: U64::new(LE, self.bytes.len() as u64),
            e_flags: U32::new(
                LE,
                if is_hsa { object.target.elf_flags() } else { object.target.elf_flags_of_version_3() },
            ),
            e_ehsize: half(headers_size(0)),
            e_phentsize: half(if segments.is_empty() { 0 } else { size_of::<ProgramHeader64<LE>>() }),
            e_phnum: half(segments.len()),
            e_shentsize: half(size_of::<SectionHeader64<LE>>()),
            e_shnum: half(self.headers.len()),
            e_shstrndx: half(string_table),
        };
        self.bytes.extend_from_slice(bytes_of_slice(&self.headers));
        self.bytes[..headers_size(0)].copy_from_slice(bytes_of(&header));
        self.bytes[headers_size(0)..headers_size(segments.len())].copy_from_slice(bytes_of_slice(segments));
        self.bytes
    }
}

/// Some of an object's symbols as ELF wants them: a null entry, the local ones, then the rest.
pub(super) struct SymbolTable {
    pub entries: Vec<Sym64<LE>>,
    pub locals: usize,
    /// For each of the object's symbols, its entry, or zero.
    pub index_of: Vec<u32>,
}

impl SymbolTable {
    /// The object's sections must be consecutive in the file, from index `first_section`.
    pub fn new(object: &Object, wanted: &[bool], first_section: usize, strings: &mut Vec<u8>) -> SymbolTable {
        let mut table = SymbolTable { entries: vec![Sym64::default()], locals: 0, index_of: vec![0; wanted.len()] };
        for local in [true, false] {
            table.locals = table.entries.len();
            for (index, ObjectSymbol { symbol, kind, place, size }) in object.symbols.iter().enumerate() {
                if !wanted[index] || (symbol.linkage == Linkage::Local) != local {
                    continue;
                }
                table.index_of[index] = table.entries.len() as u32;
                let (section, value) = match *place {
                    Place::Undefined => (elf::SHN_UNDEF, None),
                    Place::Absolute(value) => (elf::SHN_ABS, Some(value)),
                    Place::InSection { section, .. } => ((first_section + section) as u16, object.address_of(*place)),
                    Place::Lds { alignment } => (SHN_AMDGPU_LDS, Some(alignment.into())),
                };
                table.entries.push(Sym64 {
                    st_name: U32::new(LE, add_string(strings, &symbol.name)),
                    st_info: number_of(&BINDINGS, symbol.linkage) << 4 | number_of(&SYMBOL_TYPES, *kind),
                    st_other: number_of(&VISIBILITIES, symbol.visibility),
                    st_shndx: U16::new(LE, section),
                    st_value: U64::new(LE, value.unwrap_or(0)),
                    st_size: U64::new(LE, *size),
                });
            }
        }
        table
    }

    pub fn relocation(&self, section: &Section, relocation: &Relocation) -> Rela64<LE> {
        let symbol = self.index_of.get(relocation.symbol as usize).copied().unwrap_or(0);
        Rela64 {
            r_offset: U64::new(LE, section.address + relocation.offset),
            r_info: Rela64::r_info(LE, false, symbol, relocation.kind as u32),
            r_addend: I64::new(LE, relocation.addend),
        }
    }
}

pub(super) fn note_header(address: u64) -> Header<'static> {
    Header { name: ".note", ty: elf::SHT_NOTE, flags: elf::SHF_ALLOC, address, alignment: 4, ..Header::default() }
}

impl Object {
    /// The contents of `.note`; empty if there is no metadata.
    pub(super) fn note(&self) -> Vec<u8> {
        let Some(description) = self.metadata.as_ref().map(crate::Value::to_msgpack) else { return Vec::new() };
        let header = NoteHeader32 {
            n_namesz: U32::new(LE, NOTE_OWNER.len() as u32 + 1),
            n_descsz: U32::new(LE, description.len() as u32),
            n_type: U32::new(LE, NT_AMDGPU_METADATA),
        };
        let padding = &[0; 3][..description.len().wrapping_neg() % 4];
        [bytes_of(&header), NOTE_OWNER, &[0; 2], &description, padding].concat()
    }

    /// For each symbol, whether a file has it: it is defined, or something refers to it.
    pub(crate) fn written_symbols(&self) -> Vec<bool> {
        let mut written: Vec<bool> = self.symbols.iter().map(|symbol| symbol.place != Place::Undefined).collect();
        for relocation in self.sections.iter().flat_map(|section| &section.relocations) {
            if let Some(written) = written.get_mut(relocation.symbol as usize) {
                *written = true;
            }
        }
        written
    }

    /// The relocatable ELF file of an object that is not linked.
    pub fn write(&self) -> Vec<u8> {
        let mut file = FileWriter::new(self, 0);
        let symbols = SymbolTable::new(self, &self.written_symbols(), 1, &mut file.strings);
        // Only HSA's loaders read addends from the relocations; the others find them in the place.
        let explicit_addends = self.abi == Abi::Hsa;
        for section in &self.sections {
            if explicit_addends || section.relocations.is_empty() {
                file.add_section(section, None);
                continue;
            }
            let mut section = section.clone();
            for Relocation { offset, kind, addend, .. } in &section.relocations {
                section.bytes[*offset as usize..][..kind.bytes()]
                    .copy_from_slice(&addend.to_le_bytes()[..kind.bytes()]);
            }
            file.add_section(&section, None);
        }
        if self.metadata.is_some() {
            file.add(&note_header(0), &self.note(), None);
        }
        let relocated = || self.sections.iter().enumerate().filter(|(_, section)| !section.relocations.is_empty());
        let symbol_table = file.next_index() + relocated().count();
        for (index, section) in relocated() {
            let entries: Vec<_> = section.relocations.iter().map(|entry| symbols.relocation(section, entry)).collect();
            let (prefix, ty, entry_size) = match explicit_addends {
                true => (".rela", elf::SHT_RELA, RELOCATION_SIZE),
                false => (".rel", elf::SHT_REL, size_of::<elf::Rel64<LE>>() as u64),
            };
            let bytes: Vec<u8> =
                entries.iter().flat_map(|entry| &bytes_of(entry)[..entry_size as usize]).copied().collect();
            let header = Header {
                name: &[prefix, &section.name].concat(),
                ty,
                flags: elf::SHF_INFO_LINK,
                address: 0,
                alignment: 8,
                link: symbol_table,
                info: 1 + index,
                entry_size,
            };
            file.add(&header, &bytes, None);
        }
        file.add_symbol_table(&symbols);
        file.finish(self, &[])
    }
}
