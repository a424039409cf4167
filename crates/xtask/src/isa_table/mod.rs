//! Writes the operation table of `wavesmith-isa`.
//!
//! `probe` learns names, opcodes, operand widths and modifiers by feeding bit patterns to LLVM's disassembler.
//! What no disassembly shows follows from the names, by the rules in `operands` and `traits`.

mod operands;
mod probe;
mod traits;

use std::fmt::Write;

use anyhow::{Context, Result};

const HEADER: &str = "//! Written by `cargo xtask isa-table`: change the rules there, not the rows here.

use super::signature::{NO, Type::*, operand as o};
use super::{AtomicOp::*, Detail::*, Half::*};
use super::{Code, Format, ImageArgs, OpFlags, OpInfo, Outcomes, Signature, Unit, operations, optional};
use Option::None;

const fn compare(true_for: u8, signed: bool) -> super::Detail {
    Compare { true_for: Outcomes::from_bits_retain(true_for), signed }
}

const fn image(args: u16) -> super::Detail {
    Image(ImageArgs::from_bits_retain(args))
}

// name, unit, signature, [flags], [commuted], (detail), then for gfx11: format, opcode / dual-issue opcode
";

pub fn write() -> Result<()> {
    let found = probe::gfx11()?;
    let mut signatures: Vec<String> = Vec::new();
    let mut text = format!("{HEADER}operations! {{\n");
    for (name, op) in &found {
        let signature = operands::signature(name, op);
        let index = signatures.iter().position(|known| *known == signature).unwrap_or_else(|| {
            signatures.push(signature);
            signatures.len() - 1
        });
        let commuted = traits::commuted(name).filter(|twin| found.contains_key(twin)).unwrap_or_default();
        let (unit, flags, detail) = (traits::unit(name, op), traits::flags(name, op), traits::detail(name, op));
        let dual = op.dual.map(|opcode| format!("/{opcode}")).unwrap_or_default();
        let (flags, format, opcode) = (flags.join(" "), op.format, op.opcode);
        writeln!(text, "{name} {unit} {index} [{flags}] [{commuted}] ({detail}) {format} {opcode}{dual};")?;
    }
    writeln!(text, "}}\n\npub(super) static SIGNATURES: [Signature; {}] = [", signatures.len())?;
    for (index, signature) in signatures.iter().enumerate() {
        writeln!(text, "/* {index} */ {signature},")?;
    }
    text.push_str("];\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../isa/src/op/table.rs");
    std::fs::write(path, text).with_context(|| format!("cannot write {path}"))?;
    println!("{} operations, {} signatures", found.len(), signatures.len());
    Ok(())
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
