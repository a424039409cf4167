//! Writes the operation table of `wavesmith-isa`.
//!
//! `probe` learns names, opcodes, operand widths and modifiers by feeding bit patterns to LLVM's disassembler.
//! What no disassembly shows follows from the names, by the rules in `operands` and `traits`.

mod layouts;
mod names;
mod operands;
mod probe;
mod traits;

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};

use layouts::{Generation, INSTRUCTION_SETS};
use probe::Found;

const HEADER: &str = "//! Written by `cargo xtask isa-table`: change the rules there, not the rows here.

use super::signature::{NO, Type::*, operand as o};
use super::{AtomicOp::*, Detail::*, Element as E, Half::*};
use super::{Format, ImageArgs, OpFlags, OpInfo, Outcomes, Signature, Unit, code, columns, operations, optional};
use Option::None;

const fn compare(true_for: u8, signed: bool) -> super::Detail {
    Compare { true_for: Outcomes::from_bits_retain(true_for), signed }
}

const fn matrix([size, depth, blocks]: [u8; 3], [result, a, b]: [E; 3], sparse: bool) -> super::Detail {
    Matrix(super::MatrixShape { size, depth, blocks, result, factors: [a, b], sparse })
}

const fn image(args: u16) -> super::Detail {
    Image(ImageArgs::from_bits_retain(args))
}

// name, unit, signature, [flags], [commuted], (detail), then for each generation that has the operation:
// generation, instruction sets (a bit each), format, opcode / dual-issue opcode, traits, = its name there
";

/// One operation on one generation.
struct Column {
    found: Found,
    instruction_sets: u16,
}

type Columns = BTreeMap<Generation, Column>;

fn survey() -> Result<BTreeMap<String, Columns>> {
    let mut operations: BTreeMap<String, Columns> = BTreeMap::new();
    for (bit, (chip, generation)) in INSTRUCTION_SETS.into_iter().enumerate() {
        for (name, found) in probe::operations(chip, generation)? {
            let code = |found: &Found| (found.format, found.opcode, found.spelling.clone());
            let columns = operations.entry(name.clone()).or_default();
            let column = columns.entry(generation).or_insert(Column { found: found.clone(), instruction_sets: 0 });
            ensure!(code(&column.found) == code(&found), "{name} on {chip} differs from the rest of its generation");
            column.instruction_sets |= 1 << bit;
        }
    }
    Ok(operations)
}

pub fn write() -> Result<()> {
    use Generation::*;
    let operations = survey()?;
    let (mut signatures, mut spellings): (Vec<String>, Vec<&str>) = (Vec::new(), Vec::new());
    let mut text = format!("{HEADER}operations! {{\n");
    for (name, columns) in &operations {
        // The later a generation, the more its disassembly shows of the operands.
        let mut known =
            [Gfx11, Gfx12, Gfx10, Gfx94, Gfx90a, Gfx9].into_iter().filter_map(|generation| columns.get(&generation));
        let op = known.clone().find(|column| column.found.has_long_form).or(known.next());
        let op = &op.context("an operation has no generation")?.found;
        let signature = operands::signature(name, op, columns.get(&Gfx12).map_or(op, |column| &column.found));
        let signature = index_in(&mut signatures, signature);
        let commuted = traits::commuted(name).filter(|twin| operations.contains_key(twin)).unwrap_or_default();
        let (unit, flags, detail) =
            (traits::unit(name, op), traits::flags(name, op).join(" "), traits::detail(name, op));
        write!(text, "{name} {unit} {signature} [{flags}] [{commuted}] ({detail})")?;
        for (generation, Column { found, instruction_sets }) in columns {
            let dual = found.dual.map(|opcode| format!("/{opcode}")).unwrap_or_default();
            let (format, opcode, traits) = (found.format, found.opcode, traits::letters(found));
            write!(text, " {generation:?} {instruction_sets:#x} {format} {opcode}{dual} {traits:?}")?;
            if found.spelling != *name {
                write!(text, "={}", index_in(&mut spellings, &found.spelling))?;
            }
        }
        text.push_str(";\n");
    }
    writeln!(text, "}}\n\npub(super) const SPELLING_COUNT: usize = {};", spellings.len())?;
    writeln!(text, "pub(super) const SPELLINGS: &str = \"\\")?;
    spellings.chunks(5).try_for_each(|line| writeln!(text, "{} \\", line.join(" ")))?;
    writeln!(text, "\";\n\npub(super) static SIGNATURES: [Signature; {}] = [", signatures.len())?;
    for (index, signature) in signatures.iter().enumerate() {
        writeln!(text, "/* {index} */ {signature},")?;
    }
    text.push_str("];\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../isa/src/op/table.rs");
    std::fs::write(path, text).with_context(|| format!("cannot write {path}"))?;
    println!("{} operations, {} signatures", operations.len(), signatures.len());
    Ok(())
}

/// The place of `item` in `list`, to which it is added if it is new.
fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// Whether `name` matches one of the space-separated patterns, in which `*` stands for any text.
fn matches(name: &str, patterns: &str) -> bool {
    fn glob(name: &str, pattern: &str) -> bool {
        match pattern.split_once('*') {
            None => name == pattern,
            Some((head, tail)) => {
                name.strip_prefix(head).is_some_and(|rest| (0..=rest.len()).any(|skip| glob(&rest[skip..], tail)))
            }
        }
    }
    patterns.split_whitespace().any(|pattern| glob(name, pattern))
}

/// The value of the first row whose patterns match `name`.
fn lookup<T: Copy>(name: &str, rows: &[(&str, T)]) -> Option<T> {
    rows.iter().find(|(patterns, _)| matches(name, patterns)).map(|&(_, value)| value)
}
