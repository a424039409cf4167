//! Asks `llvm-mc` what each opcode is.
//!
//! Each operand field is given a register number of its own, so the disassembly shows which fields an opcode uses and
//! how wide they are. The disassembler rejects a set bit in an unused field, so each subset of fields is tried.

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The register numbers that mark the two results and the four sources. The second result's field stays zero.
const MARKS: [u32; 6] = [4, 0, 32, 48, 64, 80];
const DEF: u32 = MARKS[0];
const SRC0: u32 = MARKS[2];
const SRC1: u32 = MARKS[3];
const SRC2: u32 = MARKS[4];
const SRC3: u32 = MARKS[5];
const VGPR: u32 = 256;

/// A register operand as the disassembler printed it.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    /// In wave32 and in wave64; zero if there is no such operand.
    pub dwords: [u8; 2],
    pub vector: bool,
    pub half: bool,
    pub negatable: bool,
}

#[derive(Clone, Default)]
pub struct Found {
    pub format: &'static str,
    pub opcode: u32,
    pub dual: Option<u32>,
    /// The two results, then the four sources.
    pub operands: [Seen; 6],
    pub has_long_form: bool,
    pub clamp: bool,
    pub omod: bool,
    pub dpp: bool,
}

/// An encoding, with its first two dwords as one number.
struct Layout {
    format: &'static str,
    opcodes: u32,
    opcode_shift: u32,
    fixed: u64,
    /// For each field, the values to try in turn.
    fields: Vec<Vec<u64>>,
}

fn gfx11_layouts() -> Vec<Layout> {
    let field = |shift: u32, values: &[u32]| values.iter().map(|&value| u64::from(value) << shift).collect::<Vec<_>>();
    let maybe = |shift: u32, value: u32| field(shift, &[value, 0]);
    let layout = |format, opcodes, opcode_shift, fixed, fields: &[Vec<u64>]| Layout {
        format,
        opcodes,
        opcode_shift,
        fixed,
        fields: fields.to_vec(),
    };
    let source = |shift: u32, mark: u32| field(shift, &[VGPR + mark, mark, 0]);
    let long = [field(0, &[DEF, 126, 0]), source(32, SRC0), source(41, SRC1), source(50, SRC2)];
    let short = [maybe(17, DEF), field(9, &[SRC1]), field(0, &[VGPR + SRC0])];
    let flat = [field(14, &[1]), field(56, &[DEF]), field(48, &[124]), field(40, &[SRC1]), field(32, &[SRC0])];
    let buffer = [maybe(54, 1), maybe(56, SRC3), maybe(48, SRC2 / 4), maybe(40, DEF), maybe(32, SRC0)];
    let image =
        [field(7, &[2, 0x11f]), maybe(58, SRC3 / 4), field(48, &[SRC2 / 4]), field(40, &[DEF]), field(32, &[SRC0])];
    let lds = [field(17, &[0, 1]), maybe(56, DEF), maybe(32, SRC0), maybe(40, SRC1), maybe(48, SRC2)];
    vec![
        layout("Sop2", 96, 23, 0x8000_0000, &[maybe(16, DEF), field(8, &[SRC1]), field(0, &[SRC0])]),
        layout("Sopk", 29, 23, 0xb000_0000, &[maybe(16, DEF)]),
        layout("Sop1", 256, 8, 0xbe80_0000, &[maybe(16, DEF), maybe(0, SRC0)]),
        layout("Sopc", 128, 16, 0xbf00_0000, &[field(8, &[SRC1]), field(0, &[SRC0])]),
        layout("Sopp", 128, 16, 0xbf80_0000, &[]),
        layout("Smem", 256, 18, 0xf400_0000, &[maybe(6, DEF), maybe(0, SRC0 / 2), maybe(57, SRC1)]),
        layout("Vop1", 256, 9, 0x7e00_0000, &[maybe(17, DEF), source(0, SRC0)]),
        layout("Vop2", 62, 25, 0, &short),
        layout("Vopc", 256, 17, 0x7c00_0000, &short[1..]),
        layout("Vop3", 1024, 16, 0xd400_0000, &long),
        layout("Vop3p", 128, 16, 0x1800_0000_cc00_4000, &long),
        layout("Vinterp", 128, 16, 0xcd00_0000, &long),
        layout("Ldsdir", 4, 20, 0xce00_0000, &[field(0, &[DEF])]),
        layout("Ds", 256, 18, 0xd800_0000, &lds),
        layout("Flat", 128, 18, 0xdc00_0000, &flat),
        layout("Scratch", 128, 18, 0x0080_0000_dc01_0000, &flat),
        layout("Global", 128, 18, 0xdc02_0000, &flat),
        layout("Mubuf", 128, 18, 0xe000_0000, &buffer),
        layout("Mtbuf", 16, 15, 0xe808_0000, &buffer),
        layout("Mimg", 256, 18, 0xf000_0000, &image),
    ]
}

/// The first instruction in each pattern, or an empty string.
fn disassemble(patterns: &[u128], wave: u32) -> Result<Vec<String>> {
    const SEPARATOR: &str = "s_nop 0x7fff";
    let mut input = String::new();
    for pattern in patterns {
        let bytes: Vec<String> = pattern.to_le_bytes()[..12].iter().map(u8::to_string).collect();
        input += &format!("[{}]\n[0xff,0x7f,0x80,0xbf]\n", bytes.join(","));
    }
    let mut child = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn", "-mcpu=gfx1100", "--disassemble"])
        .arg(format!("-mattr=+real-true16,+wavefrontsize{wave}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .context("cannot run llvm-mc-22")?;
    child.stdin.take().context("no pipe to llvm-mc-22")?.write_all(input.as_bytes())?;
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let first_line = |part: &str| {
        let line = part.lines().map(str::trim).find(|line| !line.is_empty() && *line != ".text");
        line.filter(|line| !line.contains("/*")).unwrap_or("").to_owned()
    };
    let lines: Vec<String> = output.split(SEPARATOR).map(first_line).collect();
    ensure!(lines.len() == patterns.len() + 1, "llvm-mc-22 stopped early");
    Ok(lines)
}

fn mnemonic(line: &str) -> &str {
    let word = line.split(' ').next().unwrap_or("");
    word.trim_end_matches("_dpp").trim_end_matches("_e32").trim_end_matches("_e64")
}

/// The place, width, bank and halfness of a word such as `v[4:7]` or `v32.l`.
fn register(word: &str) -> Option<(usize, u8, bool, bool)> {
    let numbers = word.strip_prefix(['v', 's'])?.trim_end_matches(".l").trim_matches(['[', ']']);
    let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
    let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
    let place = MARKS.iter().position(|&mark| mark == first)?;
    Some((place, (last - first + 1) as u8, word.starts_with('v'), word.ends_with(".l")))
}

/// Every opcode of a layout that disassembles: its number, the pattern that did, and its text.
fn valid_opcodes(layout: &Layout) -> Result<Vec<(u32, u64, String)>> {
    let choices = layout.fields.iter().fold(vec![layout.fixed], |patterns, values| {
        patterns.iter().flat_map(|pattern| values.iter().map(move |value| pattern | value)).collect()
    });
    let with_opcode = |opcode: u32| choices.iter().map(move |bits| bits | u64::from(opcode) << layout.opcode_shift);
    let patterns: Vec<u128> = (0..layout.opcodes).flat_map(with_opcode).map(u128::from).collect();
    let lines = disassemble(&patterns, 32)?;
    let first_valid = |opcode: u32| {
        let start = opcode as usize * choices.len();
        let index = (start..start + choices.len()).find(|&index| !lines[index].is_empty())?;
        Some((opcode, patterns[index] as u64, lines[index].clone()))
    };
    Ok((0..layout.opcodes).filter_map(first_valid).collect())
}

pub fn gfx11() -> Result<BTreeMap<String, Found>> {
    let mut found: BTreeMap<String, Found> = BTreeMap::new();
    for layout in gfx11_layouts() {
        let valid = valid_opcodes(&layout)?;
        let vary = |wave: u32, change: &dyn Fn(u128) -> u128| {
            disassemble(&valid.iter().map(|row| change(row.1.into())).collect::<Vec<_>>(), wave)
        };
        let wave64 = vary(64, &|bits| bits)?;
        let long = matches!(layout.format, "Vop3" | "Vop3p" | "Vinterp");
        let clamped = vary(32, &|bits| bits | 1 << 15)?;
        let scaled = vary(32, &|bits| bits | 1 << 59)?;
        let negated = [61, 62, 63].map(|place| vary(32, &|bits| bits | 1 << place));
        let source_shift = if long { 32 } else { 0 };
        let dpp_word = u128::from(0xff00_0000 | SRC0) << (source_shift + 32);
        let permuted = vary(32, &|bits| bits & !(0x1ff << source_shift) | 250 << source_shift | dpp_word)?;
        for (index, (opcode, _, line)) in valid.iter().enumerate() {
            let fresh = Found { format: layout.format, opcode: *opcode, ..Found::default() };
            let op = found.entry(mnemonic(line).to_owned()).or_insert(fresh);
            if op.format != layout.format && !long {
                continue;
            }
            // The long form comes later and shows more, such as the masks that are VCC in the short one.
            op.operands = Default::default();
            for (wave, text) in [line, &wave64[index]].into_iter().enumerate() {
                for (place, dwords, vector, half) in text.split([' ', ',']).filter_map(register) {
                    let seen = &mut op.operands[place];
                    (seen.dwords[wave], seen.vector, seen.half) = (dwords, vector, half);
                }
            }
            op.dpp |= line.starts_with("v_") && permuted[index].contains("quad_perm");
            if long {
                op.has_long_form = true;
                op.clamp = clamped[index].contains("clamp");
                op.omod = scaled[index].contains("mul:2");
                for (source, lines) in negated.iter().enumerate() {
                    let line = &lines.as_ref().map_err(|error| anyhow::anyhow!("{error}"))?[index];
                    op.operands[2 + source].negatable = line.contains(" -") || line.contains("neg_lo");
                }
            }
        }
    }
    add_dual_opcodes(&mut found)?;
    let channel = Seen { dwords: [1, 1], vector: true, ..Seen::default() };
    let operands = [Seen::default(), Seen::default(), channel, channel, channel, channel];
    found.insert("exp".into(), Found { format: "Exp", operands, ..Found::default() });
    Ok(found)
}

/// Tries each opcode as the second of a pair whose first is a move.
fn add_dual_opcodes(found: &mut BTreeMap<String, Found>) -> Result<()> {
    const MOVE: u128 = 8;
    let patterns: Vec<u128> = (0..32).map(|opcode| 0xc800_0000 | MOVE << 22 | opcode << 17).collect();
    for (opcode, line) in disassemble(&patterns, 32)?.iter().enumerate() {
        if let Some((_, second)) = line.split_once(":: v_dual_") {
            let pair_only =
                Found { format: "Absent", operands: found["v_dot2acc_f32_f16"].operands, ..Found::default() };
            found.entry(format!("v_{}", mnemonic(second))).or_insert(pair_only).dual = Some(opcode as u32);
        }
    }
    Ok(())
}
