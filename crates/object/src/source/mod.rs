//! Assembly text to an object: what we and llc print, and hand-written code without macros.
//!
//! One pass lays everything out, since no instruction's size depends on a label. What needs a later line, such as a
//! branch or a kernel descriptor, is kept and settled at the end.

mod data;
mod directives;
mod kernel;
mod settle;
mod symbols;
mod yaml;

use wavesmith_isa::{Cursor, Decoded, ParseError, Src, Statement, Target, encode, encode_dual, parse, statements};

use crate::lines::Sequence;
use crate::{Abi, Error, Object, Relocation, Section, SectionKind};
use settle::Pending;
use symbols::Symbols;

type Result<T = ()> = std::result::Result<T, ParseError>;

/// What assembly text says that it is for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct DeclaredTarget<'a> {
    pub triple: &'a str,
    /// A chip or a target id.
    pub mcpu: &'a str,
}

impl DeclaredTarget<'_> {
    pub fn of(text: &str) -> Option<DeclaredTarget<'_>> {
        let operand = |line| {
            let mut cursor = Cursor::new(line);
            (cursor.eat_word(".amdgcn_target") || cursor.eat_word(".amd_amdgpu_isa")).then(|| cursor.name().ok())?
        };
        let id = text.lines().find_map(operand)?;
        let (triple, mcpu) = id.split_at(id.find("gfx")?);
        Some(DeclaredTarget { triple: triple.trim_end_matches('-'), mcpu })
    }
}

struct Assembler<'a> {
    text: &'a str,
    lines: std::str::Lines<'a>,
    /// The statement being read, to which an error's offset refers.
    statement: &'a str,
    /// Its symbols are kept apart until the end.
    object: Object,
    symbols: Symbols<'a>,
    section: usize,
    /// The sections that `.popsection` returns to.
    saved_sections: Vec<usize>,
    pending: Vec<(&'a str, Pending<'a>)>,
    source_files: Vec<String>,
    sequences: Vec<Sequence>,
    stored_bytes: u64,
}

impl Object {
    /// Assembles `text`. `name` only appears in errors. A directive may change the code object version.
    pub fn from_assembly(
        text: &str,
        name: &str,
        target: Target,
        abi: Abi,
        code_object_version: u8,
    ) -> std::result::Result<Object, Error> {
        let sections = vec![Section::new(".text", SectionKind::Code)];
        let mut assembler = Assembler {
            text,
            lines: text.lines(),
            statement: &text[..0],
            object: Object {
                target,
                abi,
                code_object_version,
                linked: false,
                sections,
                symbols: Vec::new(),
                metadata: None,
            },
            symbols: Symbols::new(text, target),
            section: 0,
            saved_sections: Vec::new(),
            pending: Vec::new(),
            source_files: Vec::new(),
            sequences: Vec::new(),
            stored_bytes: 0,
        };
        let outcome = assembler.read_all().and_then(|()| assembler.settle());
        assembler.symbols.check_depth().and(outcome).map_err(|error| assembler.locate(name, error))?;
        assembler.object.check_version()?;
        if !assembler.sequences.is_empty() {
            assembler
                .sequences
                .iter_mut()
                .for_each(|sequence| sequence.code.end = assembler.object.sections[sequence.section].size);
            assembler.object.add_line_table(&assembler.source_files, &assembler.sequences)?;
        }
        Ok(assembler.object)
    }
}

fn fail<T>(message: impl Into<String>) -> Result<T> {
    Err(ParseError { message: message.into(), offset: 0 })
}

impl<'a> Assembler<'a> {
    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn locate(&self, name: &str, error: ParseError) -> Error {
        let at = self.offset_of(self.statement) + error.offset;
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(at));
        let start = before.rsplit('\n').next().unwrap_or_default();
        let indent: String = start.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
        let (line, rest) = (before.matches('\n').count() + 1, after.lines().next().unwrap_or_default());
        Error::Source(format!("{name}:{line}:{}: {}\n{start}{rest}\n{indent}^", indent.len() + 1, error.message))
    }

    fn read_all(&mut self) -> Result {
        while let Some(line) = self.next_line() {
            for statement in statements(line) {
                let (Statement::Label(text) | Statement::Directive(text) | Statement::Instruction(text)) = statement;
                (self.statement, self.symbols.here) = (text, self.here());
                match statement {
                    Statement::Label(name) => self.symbols.place_label(name)?,
                    Statement::Directive(text) => self.directive(Cursor::new(text))?,
                    Statement::Instruction(text) => self.instruction(text)?,
                }
            }
        }
        Ok(())
    }

    /// The next line, past any comment that starts a line and runs over several.
    fn next_line(&mut self) -> Option<&'a str> {
        let line = self.lines.next()?;
        match line.trim_start().strip_prefix("/*") {
            Some(comment) if !comment.contains("*/") => self.lines.find_map(|line| Some(line.split_once("*/")?.1)),
            _ => Some(line),
        }
    }

    /// The lines up to the directive `end`.
    fn block(&mut self, end: &str) -> Result<Vec<&'a str>> {
        let mut lines = Vec::new();
        for line in self.lines.by_ref() {
            if Cursor::new(line).eat_word(end) {
                return Ok(lines);
            }
            lines.push(line);
        }
        fail(format!("{end} is missing"))
    }

    fn here(&self) -> (usize, u64) {
        (self.section, self.object.sections[self.section].size)
    }

    fn instruction(&mut self, text: &'a str) -> Result {
        // No encoding depends on the wave size, so each instruction may be written for either.
        let mut target = self.object.target;
        let Decoded { inst, second, .. } = parse(text, &target, &mut self.symbols).or_else(|error| {
            target = target.with_wave_size(if target.is_wave32() { 64 } else { 32 });
            parse(text, &target, &mut self.symbols).map_err(|_| error)
        })?;
        let encoded = second.map_or_else(|| encode(&inst, &target), |second| encode_dual(&inst, &second, &target));
        let encoded = encoded.or_else(|error| fail(error.to_string()))?;
        self.append(&encoded.words().iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?;
        let (section, offset) = (self.section, self.here().1 - 4);
        let pending = [inst].into_iter().chain(second).flat_map(|inst| inst.srcs).find_map(|src| match src {
            Src::Symbol { reloc, symbol, addend } => Some(Pending::Relocation(
                section,
                Relocation { offset, kind: reloc.into(), symbol, addend: addend.into() },
            )),
            Src::Label(symbol) => Some(Pending::Relocation(
                section,
                Relocation { offset, kind: crate::RelocKind::Rel16, symbol, addend: 0 },
            )),
            Src::LabelDistance { to, from, high } => {
                Some(Pending::Distance { at: (section, offset), bytes: 4, to, from, high })
            }
            _ => None,
        });
        self.pending.extend(pending.map(|pending| (text, pending)));
        Ok(())
    }
}
