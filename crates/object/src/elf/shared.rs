//! Lays out and writes a linked code object: an ELF shared object.
//!
//! ```text
//! read-only    headers, .note, .dynsym, .hash, .dynstr, .rela.dyn, constants
//! executable   code
//! writable     .dynamic, variables and the GOT, zeroed variables
//! ```
//! Each segment starts a page further into memory than it does into the file, so the file has no gaps.

use object::elf::{self, Dyn64, ProgramHeader64};
use object::{LittleEndian as LE, U32, U64, bytes_of_slice};

use super::write::{FileWriter, Header, RELOCATION_SIZE, SYMBOL_SIZE, SymbolTable, headers_size, note_header};
use crate::{Linkage, Object, SectionKind, SymbolKind, Visibility};

const PAGE: u64 = 0x1000;
/// Three loadable ones, the dynamic table and the note.
const SEGMENTS: usize = 5;
const DYNAMIC_ENTRIES: usize = 9;
const DYNAMIC_ENTRY_SIZE: u64 = size_of::<Dyn64<LE>>() as u64;
/// The section indices of the loader's tables. The object's own sections follow them.
const DYNSYM: usize = 2;
const DYNSTR: usize = 4;
const FIRST_SECTION: usize = 6;

/// A run of memory, and where the file has its first `file_size` bytes.
#[derive(Clone, Copy, Default)]
struct Extent {
    address: u64,
    offset: u64,
    size: u64,
    file_size: u64,
}

/// Hands out addresses and file offsets in step.
#[derive(Default)]
struct Cursor {
    address: u64,
    /// How far addresses are ahead of offsets.
    lead: u64,
}

impl Cursor {
    fn take(&mut self, size: u64, alignment: u64) -> Extent {
        let address = self.address.next_multiple_of(alignment.max(1));
        self.address = address + size;
        Extent { address, offset: address - self.lead, size, file_size: size }
    }

    fn next_segment(&mut self, page: u64) {
        self.address += page;
        self.lead += page;
    }
}

pub(crate) struct SharedLayout {
    note: Vec<u8>,
    /// What the segments are aligned to.
    page: u64,
    exported: Vec<bool>,
    /// Of the note, `.dynsym`, `.hash`, `.dynstr` and `.rela.dyn`.
    tables: [Extent; 5],
    dynamic: Extent,
    segments: [Extent; 3],
    section_offsets: Vec<Option<u64>>,
}

impl SharedLayout {
    /// Gives addresses to the sections, which must be in order of kind. The loader will have `relocations` to apply.
    pub fn new(object: &mut Object, relocations: usize) -> SharedLayout {
        let is_exported =
            |symbol: &crate::Symbol| symbol.linkage != Linkage::Local && symbol.visibility != Visibility::Hidden;
        let exported: Vec<bool> = object.symbols.iter().map(|symbol| is_exported(&symbol.symbol)).collect();
        let names = || object.symbols.iter().map(|symbol| &symbol.symbol).filter(|symbol| is_exported(symbol));
        let (count, name_bytes) = (1 + names().count(), 1 + names().map(|symbol| symbol.name.len() + 1).sum::<usize>());
        let note = object.note();
        let page = object.sections.iter().fold(PAGE, |page, section| page.max(section.alignment));
        let mut cursor = Cursor { address: headers_size(SEGMENTS) as u64, lead: 0 };
        let tables = [
            cursor.take(note.len() as u64, 4),
            cursor.take(count as u64 * SYMBOL_SIZE, 8),
            cursor.take(4 * (2 + 2 * count as u64), 4),
            cursor.take(name_bytes as u64, 1),
            cursor.take(relocations as u64 * RELOCATION_SIZE, 8),
        ];
        let mut section_offsets = vec![None; object.sections.len()];
        let mut place = |cursor: &mut Cursor, kind: SectionKind| {
            for (index, section) in object.sections.iter_mut().enumerate().filter(|(_, section)| section.kind == kind) {
                let extent = cursor.take(section.size, section.alignment);
                (section.address, section_offsets[index]) = (extent.address, Some(extent.offset));
            }
            cursor.address
        };
        let spanning = |start: Extent, file_end: u64, end: u64| Extent {
            size: end - start.address,
            file_size: file_end - start.address,
            ..start
        };
        let constants_end = place(&mut cursor, SectionKind::ReadOnly);
        cursor.next_segment(page);
        let code = cursor.take(0, 256);
        let code_end = place(&mut cursor, SectionKind::Code);
        cursor.next_segment(page);
        let dynamic = cursor.take(DYNAMIC_ENTRIES as u64 * DYNAMIC_ENTRY_SIZE, 8);
        let [.., data_end, zeroed_end] =
            [SectionKind::Writable, SectionKind::Constructors, SectionKind::Destructors, SectionKind::Zeroed]
                .map(|kind| place(&mut cursor, kind));
        let segments = [
            spanning(Extent::default(), constants_end, constants_end),
            spanning(code, code_end, code_end),
            spanning(dynamic, data_end, zeroed_end),
        ];
        SharedLayout { note, page, exported, tables, dynamic, segments, section_offsets }
    }

    pub fn write(&self, object: &Object) -> Vec<u8> {
        let mut file = FileWriter::new(object, SEGMENTS);
        file.reserve_up_to(self.segments[2].offset + self.segments[2].file_size);
        let [note, dynsym, hash, dynstr, rela] = self.tables;
        // As in lld's files, there is no section for no relocations. tinygrad's loader relies on that.
        let first_section = FIRST_SECTION - usize::from(rela.size == 0);
        let mut names = vec![0];
        let symbols = SymbolTable::new(object, &self.exported, first_section, &mut names);
        let relocations = object
            .sections
            .iter()
            .flat_map(|section| section.relocations.iter().map(|relocation| symbols.relocation(section, relocation)));
        let relocations: Vec<_> = relocations.collect();
        file.add(&note_header(note.address), &self.note, Some(note.offset));
        let mut add_table = |name, ty, extent: Extent, link, entry_size: u64, bytes: &[u8]| {
            let (flags, address, info) = (elf::SHF_ALLOC, extent.address, usize::from(ty == elf::SHT_DYNSYM));
            let header = Header { name, ty, flags, address, alignment: entry_size.min(8), link, info, entry_size };
            file.add(&header, bytes, Some(extent.offset));
        };
        add_table(".dynsym", elf::SHT_DYNSYM, dynsym, DYNSTR, SYMBOL_SIZE, bytes_of_slice(&symbols.entries));
        add_table(".hash", elf::SHT_HASH, hash, DYNSYM, 4, bytes_of_slice(&hash_table(object, &symbols)));
        add_table(".dynstr", elf::SHT_STRTAB, dynstr, 0, 0, &names);
        if rela.size > 0 {
            add_table(".rela.dyn", elf::SHT_RELA, rela, DYNSYM, RELOCATION_SIZE, bytes_of_slice(&relocations));
        }
        for (section, &offset) in object.sections.iter().zip(&self.section_offsets) {
            file.add_section(section, offset);
        }
        let header = Header {
            name: ".dynamic",
            ty: elf::SHT_DYNAMIC,
            flags: elf::SHF_ALLOC | elf::SHF_WRITE,
            address: self.dynamic.address,
            alignment: 8,
            link: DYNSTR,
            info: 0,
            entry_size: DYNAMIC_ENTRY_SIZE,
        };
        file.add(&header, bytes_of_slice(&self.dynamic_table()), Some(self.dynamic.offset));
        let named: Vec<bool> = object.symbols.iter().map(|symbol| symbol.kind != SymbolKind::Section).collect();
        let all_symbols = SymbolTable::new(object, &named, first_section, &mut file.strings);
        file.add_symbol_table(&all_symbols);
        file.finish(object, &self.program_headers())
    }

    fn dynamic_table(&self) -> [Dyn64<LE>; DYNAMIC_ENTRIES] {
        let [_, dynsym, hash, dynstr, rela] = self.tables;
        let mut entries = [
            (elf::DT_RELA, rela.address),
            (elf::DT_RELASZ, rela.size),
            (elf::DT_RELAENT, RELOCATION_SIZE),
            (elf::DT_SYMTAB, dynsym.address),
            (elf::DT_SYMENT, SYMBOL_SIZE),
            (elf::DT_STRTAB, dynstr.address),
            (elf::DT_STRSZ, dynstr.size),
            (elf::DT_HASH, hash.address),
            (elf::DT_NULL, 0),
        ];
        if rela.size == 0 {
            entries[..3].fill((elf::DT_NULL, 0));
            entries.rotate_left(3);
        }
        entries.map(|(tag, value)| Dyn64 { d_tag: U64::new(LE, tag.into()), d_val: U64::new(LE, value) })
    }

    fn program_headers(&self) -> [ProgramHeader64<LE>; SEGMENTS] {
        let [constants, code, variables] = self.segments;
        let rows = [
            (elf::PT_LOAD, elf::PF_R, constants, self.page),
            (if code.size == 0 { elf::PT_NULL } else { elf::PT_LOAD }, elf::PF_R | elf::PF_X, code, self.page),
            (elf::PT_LOAD, elf::PF_R | elf::PF_W, variables, self.page),
            (elf::PT_DYNAMIC, elf::PF_R | elf::PF_W, self.dynamic, 8),
            (elf::PT_NOTE, elf::PF_R, self.tables[0], 4),
        ];
        rows.map(|(ty, flags, extent, alignment)| ProgramHeader64 {
            p_type: U32::new(LE, ty),
            p_flags: U32::new(LE, flags),
            p_offset: U64::new(LE, extent.offset),
            p_vaddr: U64::new(LE, extent.address),
            p_paddr: U64::new(LE, extent.address),
            p_filesz: U64::new(LE, extent.file_size),
            p_memsz: U64::new(LE, extent.size),
            p_align: U64::new(LE, alignment),
        })
    }
}

/// The System V hash table, with as many buckets as symbols.
fn hash_table(object: &Object, symbols: &SymbolTable) -> Vec<U32<LE>> {
    let count = symbols.entries.len();
    let mut table = vec![0; 2 + 2 * count];
    table[..2].fill(count as u32);
    for (symbol, &index) in object.symbols.iter().zip(&symbols.index_of).filter(|(_, index)| **index != 0) {
        let bucket = 2 + elf::hash(symbol.symbol.name.as_bytes()) as usize % count;
        table[2 + count + index as usize] = std::mem::replace(&mut table[bucket], index);
    }
    table.into_iter().map(|word| U32::new(LE, word)).collect()
}
