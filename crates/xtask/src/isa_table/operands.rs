//! An operation's signature: the probed widths, with the types and register kinds that its name implies.

use super::probe::{Found, Seen};
use super::{lookup, matches};

/// Places 0 and 1 are the results, and 2 to 5 the sources.
const SRC: usize = 2;

/// Operations that read their result's old value, and the source that stands for it.
const TIED: &[(&str, usize)] = &[
    ("s_addk_i32 s_mulk_i32 s_cmovk_i32", 0),
    ("s_cmov_b* s_bitset* v_swap* buffer_atomic_* image_atomic_*", 1),
    ("*_load_d16_hi_* *_load_d16_u8 *_load_d16_i8 *_load_d16_b16 ds_load_*_d16 ds_load_*_d16_hi", 1),
    ("v_fmac_* v_pk_fmac_* v_dot2acc_* v_writelane_b32", 2),
    ("v_permlane16_b32 v_permlanex16_b32 v_fma_mixlo_f16 v_fma_mixhi_f16", 3),
];

/// What a vector ALU operation's sources may be, where that is not anything: `vsil` in the table's letters.
const RESTRICTED_SOURCES: &[(&str, [&str; 3])] = &[
    ("v_readfirstlane_b32 v_movrels* v_swap* v_permlane64_b32 v_interp_*", ["v", "v", "v"]),
    ("v_readlane_b32", ["v", "si", ""]),
    ("v_writelane_b32", ["sil", "si", ""]),
    ("v_permlane16_b32 v_permlanex16_b32", ["v", "sil", "sil"]),
    ("v_wmma_*", ["v", "v", "vi"]),
    ("v_mqsad_u32_u8", ["vsil", "vsil", "v"]),
    ("v_fmamk_*", ["vsil", "l", "v"]),
    ("v_fmaak_*", ["vsil", "v", "l"]),
    ("v_pk_fmac_f16 v_dot2acc_*", ["vsil", "v", ""]),
];

/// Moves and adds the operands that the disassembly shows in another place, or not as registers.
fn arrange(name: &str, op: &Found) -> [Seen; 6] {
    let mut operands = op.operands;
    let scalar = |dwords: u8| Seen { dwords: [dwords; 2], ..Seen::default() };
    match op.format {
        "Sopk" if name == "s_setreg_imm32_b32" => operands[SRC] = scalar(1),
        "Sopk" if matches(name, "s_cmpk_* s_setreg_b32 s_waitcnt_*") => operands.swap(0, SRC),
        "Vop2" if matches(name, "v_fmamk_* v_fmaak_*") => operands[SRC + 2] = operands[SRC + 1],
        "Vop1" if matches(name, "v_swap*") => operands[1] = operands[SRC],
        "Global" => operands[SRC + 2] = scalar(2),
        "Scratch" => operands[SRC + 2] = scalar(1),
        "Mubuf" | "Mtbuf" | "Mimg" if name.contains("_store") => operands.swap(0, SRC + 1),
        _ => {}
    }
    if let Some(tied) = lookup(name, TIED) {
        operands[SRC + tied] = operands[0];
    }
    operands
}

fn kinds(name: &str, op: &Found, place: usize, seen: Seen) -> String {
    let bank = if seen.vector { "v" } else { "s" };
    let is_mask = seen.dwords == [1, 2];
    let source = place.wrapping_sub(SRC);
    let letters = match (op.format, place) {
        _ if is_mask => "s",
        ("Flat" | "Global" | "Mubuf" | "Mimg", 0) if name.contains("_atomic_") => "v?",
        (_, 0 | 1) => bank,
        _ if lookup(name, TIED) == Some(source) => bank,
        _ if matches(name, "s_setpc_b64 s_rfe_b64 s_movrels*") => "s",
        ("Sopk", _) if name == "s_setreg_imm32_b32" => "l",
        ("Sop1" | "Sop2" | "Sopc", _) => "sil",
        ("Smem", 3) | ("Global" | "Scratch", 4) => "s?",
        ("Scratch" | "Mubuf" | "Mtbuf", 2) | ("Exp", _) => "v?",
        ("Mubuf" | "Mtbuf", 5) => "si",
        _ if name.starts_with("v_") => lookup(name, RESTRICTED_SOURCES).map_or("vsil", |row| row[source]),
        _ => bank,
    };
    let modifiable = seen.negatable && lookup(name, TIED) != Some(source);
    format!("{letters}{}", if modifiable { "m" } else { "" })
}

/// The words of a name that are types, such as `f32` and `f16` in `v_cvt_f32_f16`.
fn type_words(name: &str) -> Vec<&str> {
    let is_type = |word: &&str| {
        let digits = word.trim_start_matches(['b', 'f', 'i', 'u']);
        digits.len() < word.len() && digits.parse::<u8>().is_ok()
    };
    name.split('_').filter(is_type).collect()
}

fn alu_type(name: &str, op: &Found, place: usize, seen: Seen) -> &'static str {
    let words = type_words(name);
    let accumulates = place == SRC + 2 && matches(name, "v_dot* v_wmma_* v_mad_*");
    let is_result = place < SRC || accumulates || lookup(name, TIED) == Some(place.wrapping_sub(SRC));
    let word = if is_result { words.first() } else { words.last() }.copied().unwrap_or("b32");
    // A float operation's integer source, such as an exponent, shows by taking no negation.
    let takes_integer = !is_result && op.has_long_form && !seen.negatable || name.contains("_ubyte") && !is_result;
    let float = word.contains('f') && !takes_integer;
    let packed = matches(name, "v_pk_* v_dot2* v_cvt_pk_* v_pack_* v_wmma_*") && word.ends_with("16");
    match (seen.dwords[0], float) {
        _ if matches(name, "v_fma_mix*") && !is_result => "Mixed",
        _ if matches(name, "v_fma_mix*_f16") => "F16x2",
        _ if matches(name, "v_interp_*") && !seen.half => "F32",
        _ if matches(name, "v_interp_*") => "F16",
        _ if matches(name, "v_wmma_*") && !accumulates => "Tuple",
        (_, true) if seen.half && word == "bf16" => "BF16",
        (_, true) if seen.half => "F16",
        _ if seen.half => "B16",
        (_, true) if packed && word == "bf16" => "BF16x2",
        (_, true) if packed && matches(name, "v_pk_fmac_* v_dot2acc_* v_wmma_*") => "F16Splat",
        (_, true) if packed => "F16x2",
        (1, false) if packed => "B16x2",
        (2, true) => "F64",
        (2, false) if word == "i64" => "I64",
        (2, false) => "B64",
        (_, true) => "F32",
        (1, false) => "B32",
        _ if accumulates => "B32",
        _ => "Tuple",
    }
}

fn operand_type(name: &str, op: &Found, place: usize, seen: Seen) -> &'static str {
    match seen.dwords {
        [1, 2] => "Mask",
        _ if matches(name, "v_* s_*") && op.format != "Smem" => alu_type(name, op, place, seen),
        [1, _] => "B32",
        [2, _] => "B64",
        _ => "Tuple",
    }
}

/// The operation's `Signature`, as Rust.
pub fn signature(name: &str, op: &Found) -> String {
    let describe = |(place, seen): (usize, Seen)| match seen.dwords {
        [0, _] => "NO".to_owned(),
        [wave32, wave64] => {
            format!(
                "o({}, {wave32}, {wave64}, {:?})",
                operand_type(name, op, place, seen),
                kinds(name, op, place, seen)
            )
        }
    };
    let operands: Vec<String> = arrange(name, op).into_iter().enumerate().map(describe).collect();
    let (defs, srcs) = (operands[..SRC].join(", "), operands[SRC..].join(", "));
    format!("Signature {{ defs: [{defs}], srcs: [{srcs}], tied: {:?} }}", lookup(name, TIED))
}
