//! The directives for sections, symbols, targets and source locations.

use wavesmith_isa::{Cursor, Statement, statements};

use super::data::skip_operand;
use super::settle::Pending;
use super::symbols::unescape;
use super::{Assembler, DeclaredTarget, Result, fail, yaml};
use crate::lines::Sequence;
use crate::{Linkage, Location, Place, SectionKind, SymbolKind, Visibility};

/// They say nothing that a loader or a line table needs.
const IGNORED: [&str; 5] = [".ident", ".no_dead_strip", ".addrsig", ".addrsig_sym", ".amdgpu_hsa_kernel"];
const MAX_FILES: u32 = 1 << 16;

fn kind_by_name(name: &str) -> SectionKind {
    let kinds = [SectionKind::Code, SectionKind::ReadOnly, SectionKind::Writable, SectionKind::Zeroed];
    kinds.into_iter().find(|kind| name.starts_with(kind.usual_name())).unwrap_or(SectionKind::Unloaded)
}

impl<'a> Assembler<'a> {
    pub(super) fn directive(&mut self, mut cursor: Cursor<'a>) -> Result {
        let (name, cursor) = (cursor.name()?, &mut cursor);
        match name {
            _ if cursor.eat("=") => self.set(name, cursor),
            _ if IGNORED.contains(&name) || name.starts_with(".cfi_") => return Ok(()),
            ".set" | ".equ" => {
                let name = cursor.name()?;
                cursor.expect(",").map(|()| self.set(name, cursor))?;
            }
            ".text" | ".data" | ".bss" | ".rodata" => {
                self.section = self.object.section_index(name, kind_by_name(name))
            }
            ".section" | ".pushsection" => {
                self.saved_sections.extend((name == ".pushsection").then_some(self.section));
                return self.switch_section(cursor);
            }
            ".popsection" => {
                self.section = self.saved_sections.pop().map_or_else(|| fail("no section was pushed"), Ok)?
            }
            ".file" | ".loc" => return self.source_location(name, cursor),
            ".amdgcn_target" | ".amd_amdgpu_isa" => {
                let (declared, own) = (DeclaredTarget::of(self.statement), self.object.target.target_id());
                if declared.is_none_or(|declared| declared.mcpu != own) {
                    return cursor.fail(format!("the code is not for {own}"));
                }
                cursor.name()?;
            }
            ".amdhsa_code_object_version" => {
                self.object.code_object_version = cursor.integer_up_to(255, &self.symbols)? as u8
            }
            ".amdhsa_kernel" => self.kernel_descriptor(cursor.name()?)?,
            ".amd_kernel_code_t" => self.kernel_header()?,
            ".amdgpu_metadata" | ".amdgpu_pal_metadata" => {
                let text = self.block(&format!(".end_{}", &name[1..]))?.join("\n");
                self.object
                    .add_metadata(yaml::parse(&text).or_else(|error| fail(format!("in the metadata: {error}")))?);
            }
            _ if self.symbol_directive(name, cursor)? || self.data_directive(name, cursor)? => {}
            _ => return fail(format!("the directive '{name}' is not supported")),
        }
        if cursor.rest().is_empty() { Ok(()) } else { cursor.fail(format!("unexpected '{}'", cursor.rest())) }
    }

    /// The statements of a block, each of which must be a directive or an assignment.
    pub(super) fn settings(&mut self, end: &str) -> Result<Vec<&'a str>> {
        let mut settings = Vec::new();
        for statement in self.block(end)?.into_iter().flat_map(statements) {
            let Statement::Directive(text) = statement else {
                return fail(format!("only settings can come before {end}"));
            };
            settings.push(text);
        }
        Ok(settings)
    }

    fn set(&mut self, name: &'a str, cursor: &mut Cursor<'a>) {
        self.symbols.define(name, *cursor);
        self.pending.push((self.statement, Pending::Definition { name, expression: *cursor, here: self.here() }));
        skip_operand(cursor);
    }

    fn switch_section(&mut self, cursor: &mut Cursor<'a>) -> Result {
        let (name, attributes) = match cursor.rest().starts_with('"') {
            true => {
                (String::from_utf8_lossy(&unescape(cursor.name()?)).into_owned(), cursor.rest().trim_start_matches(','))
            }
            false => cursor
                .rest()
                .split_once(',')
                .map_or((cursor.rest().into(), ""), |(name, attributes)| (name.trim().into(), attributes)),
        };
        let flags = attributes.split(',').next().unwrap_or_default();
        let kind = match () {
            () if attributes.is_empty() => kind_by_name(&name),
            () if attributes.contains("@nobits") => SectionKind::Zeroed,
            () if flags.contains('x') => SectionKind::Code,
            () if flags.contains('w') => SectionKind::Writable,
            () if flags.contains('a') => SectionKind::ReadOnly,
            () => SectionKind::Unloaded,
        };
        let known = self.object.sections.iter().position(|section| section.name == name && attributes.is_empty());
        self.section = known.unwrap_or_else(|| self.object.section_index(&name, kind.or_call_list(&name)));
        Ok(())
    }

    fn symbol_directive(&mut self, directive: &str, cursor: &mut Cursor<'a>) -> Result<bool> {
        const NAMES: &str =
            ".globl .global .weak .local .protected .hidden .internal .type .size .comm .lcomm .amdgpu_lds";
        if !NAMES.split(' ').any(|known| known == directive) {
            return Ok(false);
        }
        let name = cursor.name()?;
        match directive {
            ".globl" | ".global" => self.symbols.get(name).symbol.linkage = Linkage::Global,
            ".weak" => self.symbols.get(name).symbol.linkage = Linkage::Weak,
            ".local" => self.symbols.get(name).symbol.linkage = Linkage::Local,
            ".protected" => self.symbols.get(name).symbol.visibility = Visibility::Protected,
            ".hidden" | ".internal" => self.symbols.get(name).symbol.visibility = Visibility::Hidden,
            ".type" => {
                cursor.expect(",").and_then(|()| cursor.expect("@"))?;
                self.symbols.get(name).kind =
                    if cursor.word() == "function" { SymbolKind::Function } else { SymbolKind::Data };
            }
            ".size" => {
                cursor.expect(",")?;
                self.pending.push((self.statement, Pending::Size { name, expression: *cursor, here: self.here() }));
                skip_operand(cursor);
            }
            _ => self.reserve(directive, name, cursor)?,
        }
        Ok(true)
    }

    /// A variable in LDS, or a common one, which becomes a weak definition in `.bss` unless it is local.
    fn reserve(&mut self, directive: &str, name: &str, cursor: &mut Cursor<'a>) -> Result {
        let size = self
            .optional(cursor)?
            .and_then(|size| u32::try_from(size).ok())
            .ok_or_else(|| cursor.error("expected a size"))?;
        let alignment = Self::alignment(self.optional(cursor)?.unwrap_or(4))?;
        let is_new = self.symbols.list.len() == self.symbols.index(name) as usize;
        let (place, linkage) = if directive == ".amdgpu_lds" {
            (Place::Lds { alignment: alignment as u32 }, Linkage::Global)
        } else {
            let section = self.object.section_index(".bss", SectionKind::Zeroed);
            let offset = self.object.sections[section].align(alignment);
            self.object.sections[section].append(&[], size.into());
            (Place::InSection { section, offset }, if directive == ".comm" { Linkage::Weak } else { Linkage::Local })
        };
        let symbol = self.symbols.place(name, place)?;
        (symbol.kind, symbol.size) = (SymbolKind::Data, size.into());
        symbol.symbol.linkage = if is_new { linkage } else { symbol.symbol.linkage };
        Ok(())
    }

    /// Files count from 1. DWARF 5 has a file 0 too, which here shares its place with file 1.
    fn source_location(&mut self, directive: &str, cursor: &mut Cursor<'a>) -> Result {
        if cursor.rest().starts_with('"') {
            return Ok(());
        }
        let file = cursor.integer_up_to(MAX_FILES, &self.symbols)?.saturating_sub(1);
        if directive == ".file" {
            let mut path = std::path::PathBuf::new();
            while cursor.rest().starts_with('"') {
                path.push(&*String::from_utf8_lossy(&unescape(cursor.name()?)));
            }
            self.source_files.resize(self.source_files.len().max(file as usize + 1), String::new());
            self.source_files[file as usize] = path.to_string_lossy().into_owned();
            return Ok(());
        }
        let line = cursor.integer_up_to(u32::MAX, &self.symbols)?;
        let ((section, offset), column) = (self.here(), cursor.word().parse().unwrap_or(0));
        let index = self.sequences.iter().position(|sequence| sequence.section == section).unwrap_or_else(|| {
            self.sequences.push(Sequence { name: None, section, code: offset..offset, rows: Vec::new() });
            self.sequences.len() - 1
        });
        self.sequences[index].rows.push((offset, Location { file, line, column }));
        Ok(())
    }
}
