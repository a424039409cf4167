//! DWARF line tables: where in the source each instruction comes from.

use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, LineProgram, LineString, Range, RangeList, RelocateWriter,
    Relocation as DwarfRelocation, RelocationTarget, Sections,
};
use gimli::{Encoding, LineEncoding, LittleEndian, SectionId, constants as dw};

use crate::{Error, Linkage, Object, ObjectSymbol, Place, RelocKind, Relocation, SectionKind, Symbol, SymbolKind};

/// A place in the source. Line 0 means unknown.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Location {
    /// An index into [`crate::Program::source_files`].
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

/// Consecutive code of one section.
pub(crate) struct Sequence {
    /// The function that it is, if it is one.
    pub name: Option<String>,
    pub section: usize,
    pub code: std::ops::Range<u64>,
    /// Each offset in the section at which the location changes, in order.
    pub rows: Vec<(u64, Location)>,
}

#[derive(Clone)]
struct DebugSection {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<DwarfRelocation>,
}

impl RelocateWriter for DebugSection {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: DwarfRelocation) {
        self.relocations.push(relocation);
    }
}

/// DWARF has no empty names, and none with a zero byte.
fn text(name: &str) -> Vec<u8> {
    if name.is_empty() { b"<unknown>".into() } else { name.bytes().filter(|&byte| byte != 0).collect() }
}

/// Addresses are numbered by their section.
fn describe(files: &[String], sequences: &[Sequence]) -> DwarfUnit {
    let encoding = Encoding { format: gimli::Format::Dwarf32, version: 4, address_size: 8 };
    let (mut dwarf, main_file) = (DwarfUnit::new(encoding), text(files.first().map_or("", String::as_str)));
    let [folder, name] = [b".".into(), main_file.clone()].map(LineString::String);
    let mut program = LineProgram::new(encoding, LineEncoding::default(), folder, None, name, None);
    let folder = program.default_directory();
    let files: Vec<_> =
        files.iter().map(|file| program.add_file(LineString::String(text(file)), folder, None)).collect();
    let (root, mut ranges) = (dwarf.unit.root(), Vec::new());
    for Sequence { name, section, code, rows } in sequences {
        let (begin, length) = (Address::Symbol { symbol: *section, addend: code.start as i64 }, code.end - code.start);
        program.begin_sequence(Some(begin));
        for (offset, location) in rows {
            let Some(&file) = files.get(location.file as usize) else { continue };
            let row = program.row();
            (row.address_offset, row.file, row.line, row.column) =
                (offset - code.start, file, location.line.into(), location.column.into());
            program.generate_row();
        }
        program.end_sequence(length);
        ranges.extend((length > 0).then_some(Range::StartLength { begin, length }));
        if let Some(name) = name {
            let function = dwarf.unit.add(root, dw::DW_TAG_subprogram);
            let entry = dwarf.unit.get_mut(function);
            entry.set(dw::DW_AT_name, AttributeValue::String(text(name)));
            entry.set(dw::DW_AT_low_pc, AttributeValue::Address(begin));
            entry.set(dw::DW_AT_high_pc, AttributeValue::Udata(length));
        }
    }
    dwarf.unit.line_program = program;
    let ranges = dwarf.unit.ranges.add(RangeList(ranges));
    let unit = dwarf.unit.get_mut(root);
    unit.set(dw::DW_AT_producer, AttributeValue::String(b"wavesmith".into()));
    unit.set(dw::DW_AT_name, AttributeValue::String(main_file));
    unit.set(dw::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    dwarf
}

impl Object {
    /// Adds `.debug_line`, and unless the object has its own `.debug_info`, a unit that names the functions.
    pub(crate) fn add_line_table(&mut self, files: &[String], sequences: &[Sequence]) -> Result<(), Error> {
        let mut sections = Sections::new(DebugSection { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
        describe(files, sequences).write(&mut sections).map_err(|error| crate::malformed(error.to_string()))?;
        let has_unit = self.sections.iter().any(|section| section.name == SectionId::DebugInfo.name());
        sections.for_each(|id, written| {
            let bytes = written.bytes.slice();
            if bytes.is_empty() || has_unit && id != SectionId::DebugLine {
                return Ok(());
            }
            let index = self.section_index(id.name(), SectionKind::Unloaded);
            let start = self.sections[index].size;
            self.sections[index].append(bytes, bytes.len() as u64);
            for &DwarfRelocation { offset, size, target, addend, .. } in &written.relocations {
                let symbol = match target {
                    RelocationTarget::Symbol(section) => section,
                    RelocationTarget::Section(id) => self.section_index(id.name(), SectionKind::Unloaded),
                };
                let (kind, symbol) =
                    (if size == 8 { RelocKind::Abs64 } else { RelocKind::Abs32 }, self.section_symbol(symbol));
                self.sections[index].relocations.push(Relocation {
                    offset: start + offset as u64,
                    kind,
                    symbol,
                    addend,
                });
            }
            Ok(())
        })
    }

    /// The symbol that stands for the start of a section, which is added if there is none.
    pub(crate) fn section_symbol(&mut self, section: usize) -> u32 {
        let (kind, place) = (SymbolKind::Section, Place::InSection { section, offset: 0 });
        let known = self.symbols.iter().rposition(|symbol| (symbol.kind, symbol.place) == (kind, place));
        known.unwrap_or_else(|| {
            let symbol = Symbol { linkage: Linkage::Local, ..Symbol::default() };
            self.symbols.push(ObjectSymbol { symbol, kind, place, size: 0 });
            self.symbols.len() - 1
        }) as u32
    }
}
