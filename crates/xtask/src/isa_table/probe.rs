//! Asks `llvm-mc` what each opcode of a chip is.
//!
//! Each operand field is given a register number of its own, so the disassembly shows which fields an opcode uses and
//! how wide they are. Then each modifier's bit is set in turn, to see whether it shows.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::layouts::{self, Generation, Layout, MARKS, SRC0, VARIANT};
use super::names::common_name;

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
    /// The name on this chip.
    pub spelling: String,
    pub format: &'static str,
    pub opcode: u32,
    pub dual: Option<u32>,
    /// The two results, then the four sources.
    pub operands: [Seen; 6],
    pub has_long_form: bool,
    /// The assembler has names for the halves of a register, so `Seen::half` can be trusted.
    pub shows_halves: bool,
    /// The assembler has wave32, so a lane mask shows by its two widths.
    pub shows_masks: bool,
    /// Letters of `wavesmith_isa::Traits`.
    pub traits: String,
}

struct Chip {
    name: &'static str,
    generation: Generation,
}

impl Chip {
    /// The first instruction in each pattern, or an empty string.
    fn disassemble(&self, patterns: &[u128], wave: u32) -> Result<Vec<String>> {
        const SEPARATOR: &str = "s_nop 0x7fff";
        let mut input = String::new();
        for pattern in patterns {
            let bytes: Vec<String> = pattern.to_le_bytes()[..12].iter().map(u8::to_string).collect();
            writeln!(input, "[{}]\n[0xff,0x7f,0x80,0xbf]", bytes.join(","))?;
        }
        let wave = if self.generation < Generation::Gfx10 { 64 } else { wave };
        let halves = if self.generation >= Generation::Gfx11 { ",+real-true16" } else { "" };
        let mut child = Command::new("llvm-mc-22")
            .args(["-triple=amdgcn", "--disassemble"])
            .args([format!("-mcpu={}", self.name), format!("-mattr=+wavefrontsize{wave}{halves}")])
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
        ensure!(lines.len() == patterns.len() + 1, "llvm-mc-22 stopped early on {}", self.name);
        Ok(lines)
    }

    /// Every opcode of a layout that disassembles: its number, the pattern that did, and its text.
    fn valid_opcodes(&self, layout: &Layout) -> Result<Vec<(u32, u128, String)>> {
        let patterns = layout.opcodes.iter().flat_map(|opcode| layout.choices.iter().map(|choice| opcode.1 | choice));
        let patterns: Vec<u128> = patterns.collect();
        let mut tried = patterns.iter().copied().zip(self.disassemble(&patterns, 32)?);
        let first_valid = |&(opcode, _): &(u32, u128)| {
            let wants_lds = opcode & VARIANT != 0 && matches!(layout.format, "Mubuf" | "Global" | "Scratch");
            let attempts: Vec<_> = tried.by_ref().take(layout.choices.len()).collect();
            let (bits, line) =
                attempts.into_iter().find(|(_, line)| !line.is_empty() && (!wants_lds || line.contains(" lds")))?;
            Some((opcode, bits, line))
        };
        Ok(layout.opcodes.iter().filter_map(first_valid).collect())
    }

    fn add_layout(&self, layout: &Layout, found: &mut BTreeMap<String, Found>) -> Result<()> {
        let valid = self.valid_opcodes(layout)?;
        let is_vector = layout.format.starts_with('V');
        let long = matches!(layout.format, "Vop3" | "Vop3p" | "Vinterp");
        let vary = |wanted: bool, wave: u32, change: &dyn Fn(u128) -> u128| match wanted {
            true => self.disassemble(&valid.iter().map(|row| change(row.1)).collect::<Vec<_>>(), wave),
            false => Ok(vec![String::new(); valid.len()]),
        };
        let with_bit = |place: u32| vary(long, 32, &|bits| bits | 1 << place);
        // Moves the first source into a further dword.
        let extended = |announcement: u128, word: u32| {
            let shift = if long { 32 } else { 0 };
            vary(is_vector, 32, &|bits| {
                bits & !(0x1ff << shift) | (announcement | u128::from(word | SRC0) << 32) << shift
            })
        };
        let wave64 = vary(true, 64, &|bits| bits)?;
        let negated = [with_bit(61)?, with_bit(62)?, with_bit(63)?];
        let row_share = if self.generation == Generation::Gfx9 { 0 } else { 0x151 << 8 };
        let traits = [
            ('c', with_bit(15)?, &["clamp"][..]),
            ('o', with_bit(59)?, &["mul:2"]),
            ('h', with_bit(11)?, &["op_sel:", ".h", "byte_sel", "index_key"]),
            ('h', with_bit(13)?, &["op_sel:", ".h", "byte_sel"]),
            ('h', with_bit(14)?, &["op_sel:", ".h"]),
            (if long { 'D' } else { 'd' }, extended(250, 0xff00_0000 | row_share)?, &["row_mask"]),
            ('s', extended(249, 0x0006_0600)?, &["src0_sel"]),
        ];
        for (index, (opcode, _, line)) in valid.iter().enumerate() {
            let mut operands = [Seen::default(); 6];
            for (wave, text) in [line, &wave64[index]].into_iter().enumerate() {
                for (place, dwords, vector, half) in text.split([' ', ',']).filter_map(register) {
                    let seen = &mut operands[place];
                    (seen.dwords[wave], seen.vector, seen.half) = (dwords, vector, half);
                }
            }
            for (source, lines) in negated.iter().enumerate() {
                operands[2 + source].negatable = lines[index].contains(" -") || lines[index].contains("neg_lo");
            }
            let spelling = mnemonic(line).to_owned();
            let name = common_name(&spelling, line, operands[0].dwords[0]);
            let (shows_halves, shows_masks) =
                (self.generation >= Generation::Gfx11, self.generation >= Generation::Gfx10);
            let format = if super::matches(&name, "v_mfma_*x* v_smfmac_*") { "Mfma" } else { layout.format };
            let fresh = Found { spelling, format, opcode: *opcode, shows_halves, shows_masks, ..Found::default() };
            let op = found.entry(name).or_insert(fresh);
            if (op.format, op.opcode) != (format, *opcode) && !(long && op.format.starts_with('V')) {
                continue;
            }
            // The long form comes later and shows more, such as the masks that are VCC in the short one.
            (op.operands, op.has_long_form) = (operands, long);
            for (letter, lines, signs) in &traits {
                if signs.iter().any(|sign| lines[index].contains(sign)) && !op.traits.contains(*letter) {
                    op.traits.push(*letter);
                }
            }
        }
        Ok(())
    }

    /// Tries each opcode as the second of a pair whose first is a move.
    fn add_dual_opcodes(&self, found: &mut BTreeMap<String, Found>) -> Result<()> {
        const MOVE: u128 = 8;
        let patterns: Vec<u128> = (0..32).map(|opcode| 0xc800_0000 | MOVE << 22 | opcode << 17).collect();
        let operands = found["v_fmac_f32"].operands;
        for (opcode, line) in self.disassemble(&patterns, 32)?.iter().enumerate() {
            if let Some((_, second)) = line.split_once(":: v_dual_") {
                let spelling = format!("v_{}", mnemonic(second));
                let name = common_name(&spelling, "", 1);
                let pair_only = Found { spelling, format: "Absent", operands, ..Found::default() };
                found.entry(name).or_insert(pair_only).dual = Some(opcode as u32);
            }
        }
        Ok(())
    }
}

fn mnemonic(line: &str) -> &str {
    let word = line.split(' ').next().unwrap_or("");
    word.trim_end_matches("_dpp").trim_end_matches("_e32").trim_end_matches("_e64")
}

/// The place, width, bank and halfness of a word such as `v[4:7]` or `v32.l`.
fn register(word: &str) -> Option<(usize, u8, bool, bool)> {
    let word = word.trim_start_matches('[');
    let numbers = word.strip_prefix(['v', 's', 'a'])?.trim_end_matches(".l").trim_matches(['[', ']']);
    let (first, last) = numbers.split_once(':').unwrap_or((numbers, numbers));
    let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
    let place = MARKS.iter().position(|&mark| mark == first).filter(|&place| place != 1 || word.starts_with('s'))?;
    Some((place, (last - first + 1) as u8, !word.starts_with('s'), word.ends_with(".l")))
}

/// A chip's operations, by their common names.
pub fn operations(name: &'static str, generation: Generation) -> Result<BTreeMap<String, Found>> {
    let (chip, mut found) = (Chip { name, generation }, BTreeMap::new());
    for layout in layouts::of(generation) {
        chip.add_layout(&layout, &mut found)?;
    }
    if generation >= Generation::Gfx11 {
        chip.add_dual_opcodes(&mut found)?;
    }
    if !matches!(generation, Generation::Gfx90a | Generation::Gfx94) {
        let channel = Seen { dwords: [1, 1], vector: true, ..Seen::default() };
        let operands = [Seen::default(), Seen::default(), channel, channel, channel, channel];
        let spelling = if generation == Generation::Gfx12 { "export" } else { "exp" }.into();
        found.insert("exp".into(), Found { spelling, format: "Exp", operands, ..Found::default() });
    }
    Ok(found)
}
