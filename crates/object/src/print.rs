//! A program as assembly text that LLVM's assembler turns into the same code.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::Range;

use wavesmith_isa::{Feature, Form, Names, Src, encode};

use crate::{Abi, Data, Error, Function, Linkage, Object, Program, Section, SectionKind, SymbolId, Visibility};

/// A symbol's name, in quotes if the assembler needs them.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plain = self.0.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
        if plain && !matches!(self.0.as_bytes(), [] | [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) {
            return f.write_str(self.0);
        }
        write!(f, "\"{}\"", self.0.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

/// For a string, in which the assembler takes more escapes than in a name.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_ascii_control() => format!("\\{:03o}", c as u32),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}

/// LLVM's assembler looks for these before it looks for a label, and even in quotes.
const CONDITIONALS: &str = ".if .ifb .ifc .ifdef .ifeq .ifeqs .ifge .ifgt .ifle .iflt .ifnb .ifnc .ifndef .ifne .ifnes \
                            .ifnotdef .else .elseif .endif";

/// Whether LLVM's assembler would read the name as it is meant. It takes no escape in a kernel's, and few in any. One
/// that starts with `.L` is a label to it, which no other object can see.
fn can_be_written(name: &str, linkage: Linkage, is_kernel: bool) -> bool {
    let is_taken = matches!(name, "." | ".text" | ".data" | ".rodata" | ".bss" | ".note" | ".symtab" | ".strtab")
        || CONDITIONALS.split(' ').any(|directive| directive.eq_ignore_ascii_case(name))
        || name.starts_with(".amdgcn.")
        || name.starts_with(".Lfunc_end")
        || name.starts_with(".LBB")
        || name.starts_with(".L") && linkage != Linkage::Local;
    let needs_escape = name.contains(['\n', '\r']) || is_kernel && name.contains(['"', '\\']);
    !is_taken && !needs_escape
}

fn write_bytes(bytes: &[u8], out: &mut String) -> fmt::Result {
    const LINE: usize = 16;
    let mut rest = bytes;
    while let [first, others @ ..] = &rest[..rest.len().min(LINE)] {
        let zeros = rest.iter().take_while(|&&byte| byte == 0).count();
        if zeros >= LINE {
            writeln!(out, "\t.zero {zeros}")?;
        } else {
            write!(out, "\t.byte {first}")?;
            others.iter().try_for_each(|byte| write!(out, ", {byte}"))?;
            out.push('\n');
        }
        rest = &rest[zeros.max(1 + others.len())..];
    }
    Ok(())
}

fn enter_code_section(name: &str, out: &mut String) -> fmt::Result {
    match name {
        ".text" => writeln!(out, "\n\t.text"),
        _ => writeln!(out, "\n\t.section {},\"ax\",@progbits", Quoted(name)),
    }
}

struct FunctionNames<'a> {
    program: &'a Program,
    number: usize,
}

impl Names for FunctionNames<'_> {
    fn symbol(&self, index: u32, out: &mut String) -> fmt::Result {
        write!(out, "{}", Quoted(self.program.name(index)))
    }

    fn label(&self, index: u32, out: &mut String) -> fmt::Result {
        write!(out, ".LBB{}_{index}", self.number)
    }
}

/// A little over the usual length.
const LISTING_LINE_BYTES: usize = 56;

impl Program {
    /// The assembly text. It fails where making an object would, and on a name that assembly cannot hold.
    pub fn to_assembly(&self) -> Result<String, Error> {
        let kernels = self.functions.iter().filter(|function| function.kernel.is_some());
        let kernels = kernels.map(|kernel| (&self.symbols[kernel.symbol as usize], true));
        let mut symbols = kernels.chain(self.symbols.iter().map(|symbol| (symbol, false)));
        let symbol = symbols.find(|&(symbol, is_kernel)| !can_be_written(&symbol.name, symbol.linkage, is_kernel));
        let sections = self.data.iter().map(|data| &data.section).chain(self.functions.iter().map(|it| &it.section));
        let section = sections.flatten().find(|name| name.contains(['\n', '\r']));
        // The assembler knows that these hold no code.
        let reserved = [".data", ".rodata", ".bss", ".note", ".symtab", ".strtab", ".rela"];
        let mut code_sections = self.functions.iter().filter_map(|function| function.section.as_ref());
        let section =
            section.or_else(|| code_sections.find(|name| reserved.iter().any(|start| name.starts_with(start))));
        if let Some(name) = symbol.map(|(symbol, _)| &symbol.name).or(section) {
            return Err(Error::UnwritableName(name.clone()));
        }
        let mut printer = Printer { program: self, object: self.assemble_own_code()?, out: String::new() };
        // Writing to a string cannot fail, so only the metadata can.
        printer.program().map_err(|_| Error::UnwritableMetadata)?;
        Ok(printer.out)
    }

    /// The part of the assembly text that is one function's code: a line for each label, and for each instruction or pair.
    #[inline(never)]
    pub fn code_text(&self, number: usize) -> String {
        let mut out = String::new();
        _ = self.write_code(number, &mut out, |_, _| {});
        out
    }

    /// A function's instructions with their encodings, a line each, as Mesa's tools expect.
    /// `offsets` says where in `text` each instruction is.
    #[inline(never)]
    pub(crate) fn listing(&self, number: usize, text: &[u8], offsets: &[u32]) -> String {
        let mut out = String::with_capacity(LISTING_LINE_BYTES * offsets.len());
        out.extend([self.name(self.functions[number].symbol), ":\n"]);
        _ = self.write_code(number, &mut out, |out, insts| {
            out.push_str(" ;");
            for word in text[offsets[insts.start] as usize..offsets[insts.end] as usize].as_chunks::<4>().0 {
                out.push_str(str::from_utf8(&spaced_hexadecimal(*word)).unwrap_or_default());
            }
        });
        out
    }

    /// Writes a function's labels and instructions. `annotate` may add to the line of each instruction or pair.
    fn write_code(&self, number: usize, out: &mut String, annotate: impl Fn(&mut String, Range<usize>)) -> fmt::Result {
        let (function, names) = (&self.functions[number], FunctionNames { program: self, number });
        let mut labels = used_labels(function).into_iter().peekable();
        let mut locations = function.locations.iter().peekable();
        let target = self.target_of(function);
        for index in 0..function.insts.len() + 1 {
            while let Some((_, label)) = labels.next_if(|label| label.0 as usize == index) {
                writeln!(out, ".LBB{number}_{label}:")?;
            }
            while let Some((_, place)) = locations.next_if(|location| location.0 as usize == index) {
                writeln!(out, "\t.loc {} {} {}", place.file + 1, place.line, place.column)?;
            }
            if let Some(inst) = function.insts.get(index).filter(|inst| inst.form != Form::DualSecond) {
                let second = function.insts.get(index + 1).filter(|_| inst.form == Form::DualFirst);
                let has_spelling = inst.has_spelling(target);
                out.push('\t');
                if !has_spelling && let Ok(encoded) = encode(inst, target) {
                    let words: Vec<String> = encoded.words().iter().map(|word| format!("{word:#x}")).collect();
                    write!(out, ".long {} ; ", words.join(", "))?;
                }
                let text = inst.display(target).paired_with(second).with_names(&names);
                text.naming_halves(target.has(Feature::HalfSyntax) || !has_spelling).write(out)?;
                annotate(out, index..index + 1 + usize::from(second.is_some()));
                out.push('\n');
            }
        }
        Ok(())
    }
}

struct Printer<'a> {
    program: &'a Program,
    object: Object,
    out: String,
}

impl Printer<'_> {
    fn program(&mut self) -> fmt::Result {
        let program = self.program;
        if program.abi == Abi::Hsa {
            writeln!(self.out, "\t.amdgcn_target \"{}\"", program.full_target_id())?;
            writeln!(self.out, "\t.amdhsa_code_object_version {}", program.code_object_version)?;
        }
        if !program.assembly.is_empty() {
            writeln!(self.out, "{}", program.assembly)?;
        }
        if program.functions.iter().any(|function| !function.locations.is_empty()) {
            for (number, path) in (1..).zip(&program.source_files) {
                writeln!(self.out, "\t.file {number} \"{}\"", escaped(path))?;
            }
        }
        for (number, function) in program.functions.iter().enumerate() {
            self.function(number, function)?;
        }
        if let Some((line, padding, word)) = program.code_padding() {
            for section in self.object.sections.iter().filter(|section| section.holds_code()) {
                enter_code_section(&section.name, &mut self.out)?;
                writeln!(self.out, "\t.p2alignl {}, {word:#x}\n\t.fill {}, 4, {word:#x}", line.ilog2(), padding / 4)?;
            }
        }
        program.data.iter().try_for_each(|data| self.data(data))?;
        for lds in &program.lds_symbols {
            self.binding(lds.symbol)?;
            writeln!(self.out, "\t.amdgpu_lds {}, {}, {}", Quoted(program.name(lds.symbol)), lds.size, lds.alignment)?;
        }
        let is_for_driver =
            |section: &&Section| section.kind == SectionKind::Unloaded && section.name.starts_with(".AMDGPU.");
        for section in self.object.sections.iter().filter(is_for_driver) {
            writeln!(self.out, "\n\t.section {},\"\",@progbits", Quoted(&section.name))?;
            write_bytes(&section.bytes, &mut self.out)?;
        }
        for alias in &program.aliases {
            self.binding(alias.symbol)?;
            let [name, aliasee] = [alias.symbol, alias.aliasee].map(|symbol| Quoted(program.name(symbol)));
            writeln!(self.out, "\t.set {name}, {aliasee}+{}", alias.offset)?;
        }
        for (index, used) in self.object.written_symbols().into_iter().enumerate() {
            if used && self.object.symbols[index].place == crate::Place::Undefined {
                self.binding(index as SymbolId)?;
            }
        }
        if let Some(metadata) = &self.object.metadata {
            let directive = if program.abi == Abi::Pal { "amdgpu_pal_metadata" } else { "amdgpu_metadata" };
            writeln!(self.out, "\n\t.{directive}\n---")?;
            metadata.write_yaml(0, &mut self.out)?;
            writeln!(self.out, "\n...\n\t.end_{directive}")?;
        }
        Ok(())
    }

    fn binding(&mut self, symbol: SymbolId) -> fmt::Result {
        let symbol = &self.program.symbols[symbol as usize];
        let directives = [
            (".globl", symbol.linkage == Linkage::Global),
            (".weak", symbol.linkage == Linkage::Weak),
            (".protected", symbol.visibility == Visibility::Protected),
            (".hidden", symbol.visibility == Visibility::Hidden),
        ];
        directives
            .iter()
            .filter(|row| row.1)
            .try_for_each(|row| writeln!(self.out, "\t{} {}", row.0, Quoted(&symbol.name)))
    }

    fn start_symbol(&mut self, symbol: SymbolId, kind: &str, alignment: u32) -> fmt::Result {
        self.binding(symbol)?;
        let name = Quoted(self.program.name(symbol));
        writeln!(self.out, "\t.p2align {}\n\t.type {name},@{kind}\n{name}:", alignment.max(1).ilog2())
    }

    fn function(&mut self, number: usize, function: &Function) -> fmt::Result {
        let (target, name) = (self.program.target_of(function), Quoted(self.program.name(function.symbol)));
        enter_code_section(function.section_name(), &mut self.out)?;
        self.start_symbol(function.symbol, "function", function.effective_alignment())?;
        if let Some(label) = function.own_label {
            writeln!(self.out, "{}:", Quoted(self.program.name(label)))?;
        }
        if let Some(header) = self.program.header_of(function) {
            write_bytes(&header, &mut self.out)?;
        }
        self.program.write_code(number, &mut self.out, |_, _| {})?;
        writeln!(self.out, ".Lfunc_end{number}:\n\t.size {name}, .Lfunc_end{number}-{name}")?;
        if let Some(kernel) = &function.kernel {
            writeln!(self.out, "\n\t.section .rodata,\"a\",@progbits\n\t.p2align 6\n\t.amdhsa_kernel {name}")?;
            kernel.descriptor.print(
                target,
                self.object.symbols[function.symbol as usize].size,
                self.program.code_object_version,
                &mut self.out,
            )?;
            self.out.push_str("\t.end_amdhsa_kernel\n");
        }
        Ok(())
    }

    fn data(&mut self, data: &Data) -> fmt::Result {
        let (section, kind) = data.placement();
        let attributes = match kind {
            SectionKind::ReadOnly => "\"a\",@progbits",
            SectionKind::Code => "\"ax\",@progbits",
            SectionKind::Writable => "\"aw\",@progbits",
            SectionKind::Constructors => "\"aw\",@init_array",
            SectionKind::Destructors => "\"aw\",@fini_array",
            SectionKind::Zeroed => "\"aw\",@nobits",
            SectionKind::Unloaded => "\"\",@progbits",
        };
        writeln!(self.out, "\n\t.section {},{attributes}", Quoted(section))?;
        self.start_symbol(data.symbol, "object", data.alignment)?;
        let mut done = 0;
        for reloc in &data.relocs {
            self.data_bytes(data, done, reloc.offset)?;
            let directive = if reloc.kind.bytes() == 8 { ".quad" } else { ".long" };
            writeln!(self.out, "\t{directive} {}{:+}", Quoted(self.program.name(reloc.symbol)), reloc.addend)?;
            done = reloc.offset + reloc.kind.bytes() as u64;
        }
        self.data_bytes(data, done, data.size)?;
        writeln!(self.out, "\t.size {}, {}", Quoted(self.program.name(data.symbol)), data.size)
    }

    fn data_bytes(&mut self, data: &Data, start: u64, end: u64) -> fmt::Result {
        let given = data.bytes.get(start as usize..data.bytes.len().min(end as usize)).unwrap_or(&[]);
        write_bytes(given, &mut self.out)?;
        match end.saturating_sub(start + given.len() as u64) {
            0 => Ok(()),
            zeros => writeln!(self.out, "\t.zero {zeros}"),
        }
    }
}

/// The instruction index and number of each label that something refers to, in order.
fn used_labels(function: &Function) -> Vec<(u32, u32)> {
    let mut labels = Vec::new();
    let mut note = |label: u32| labels.push((function.labels[label as usize], label));
    for inst in &function.insts {
        // Only a branch or a scalar addition names one.
        for src in &inst.srcs[..2] {
            match *src {
                Src::Label(label) => note(label),
                Src::LabelDistance { to, from, .. } => [to, from].into_iter().for_each(&mut note),
                _ => {}
            }
        }
    }
    labels.sort_unstable();
    labels.dedup();
    labels
}

/// A space and a dword's eight digits. Formatting with a width is slow, and Mesa asks for a listing with every shader.
fn spaced_hexadecimal(word: [u8; 4]) -> [u8; 9] {
    let (mut text, word) = ([b' '; 9], u32::from_le_bytes(word));
    (1..)
        .zip(&mut text[1..])
        .for_each(|(place, digit)| *digit = b"0123456789ABCDEF"[(word >> (32 - 4 * place)) as usize % 16]);
    text
}
