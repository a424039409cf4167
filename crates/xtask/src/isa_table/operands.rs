//! An operation's signature: the probed widths, with the types and register kinds that its name implies.

use super::probe::{Found, Seen};
use super::{lookup, matches};

/// Places 0 and 1 are the results, and 2 to 5 the sources.
const SRC: usize = 2;

/// Operations that read their result's old value, and the source that stands for it.
const TIED: &[(&str, usize)] = &[
    ("s_addk_i32 s_mulk_i32 s_cmovk_i32", 0),
    ("s_cmov_b* s_bitset* v_swap* v_permlane*_swap_b32 buffer_atomic_* image_atomic_* v_interp_p2_legacy_f32", 1),
    ("*_load_d16_hi_* *_load_d16_u8 *_load_d16_i8 *_load_d16_b16 ds_load_*_d16 ds_load_*_d16_hi", 1),
    ("v_fmac_* v_mac_* s_fmac_* v_pk_fmac_* v_dot*c_* v_writelane_b32 v_cvt_pkaccum_* v_permlane*_var_b32", 2),
    ("s_atomic_* s_buffer_atomic_* v_cvt_sr_fp8_f32 v_cvt_sr_bf8_f32 v_cvt_scalef32_pk_fp4_*f16", 2),
    ("v_permlane16_b32 v_permlanex16_b32 v_*_mixlo_f16 v_*_mixhi_f16 v_smfmac_* v_swmmac_*", 3),
    ("v_cvt_scalef32_pk_fp4_f32 v_cvt_scalef32_sr_pk_fp4_* v_cvt_scalef32_sr_fp8_* v_cvt_scalef32_sr_bf8_*", 3),
];

/// What an ALU operation's sources may be, where that is not anything: `vsil` in the table's letters.
const RESTRICTED_SOURCES: &[(&str, [&str; 3])] = &[
    (
        "v_readfirstlane_b32 v_movrels* v_swap* v_permlane64_b32 v_permlane*_swap_b32 v_permlane*_var_b32",
        ["v", "v", "v"],
    ),
    ("v_interp_*", ["v", "v", "v"]),
    ("v_readlane_b32", ["v", "si", ""]),
    ("v_writelane_b32", ["sil", "si", ""]),
    ("v_permlane16_b32 v_permlanex16_b32", ["v", "sil", "sil"]),
    ("v_wmma_*", ["v", "v", "vi"]),
    ("v_swmmac_*", ["v", "v", "v"]),
    ("v_mfma_ld_scale_b32", ["vsi", "vsi", ""]),
    ("v_mfma_*", ["va", "va", "vai"]),
    ("v_smfmac_*", ["va", "va", "v"]),
    ("v_accvgpr_read_b32 v_accvgpr_mov_b32", ["a", "", ""]),
    ("v_accvgpr_write_b32", ["vsi", "", ""]),
    ("v_cvt_scalef32_*pk32_* v_cvt_scalef32_sr_pk_fp4_f32", ["v", "vsi", "vsi"]),
    ("v_cvt_scalef32_2xpk16_*", ["v", "v", "vsi"]),
    ("v_mqsad_u32_u8", ["vsil", "vsil", "v"]),
    ("v_fmamk_* v_madmk_*", ["vsil", "l", "v"]),
    ("v_fmaak_* v_madak_*", ["vsil", "v", "l"]),
    ("s_fmamk_f32", ["sil", "l", "sil"]),
    ("s_fmaak_f32", ["sil", "sil", "l"]),
    ("v_s_*", ["sil", "", ""]),
    ("v_pk_fmac_f16 v_dot2acc_f32_f16", ["vsil", "v", ""]),
    ("s_setpc_b64 s_rfe_b64 s_movrels* s_cbranch_join", ["s", "", ""]),
    ("s_barrier_* s_get_barrier_state s_cbranch_g_fork", ["si", "si", ""]),
    ("s_setreg_imm32_b32", ["l", "", ""]),
];

/// Moves and adds the operands that the disassembly shows in another place, or not as registers.
fn arrange(name: &str, op: &Found) -> [Seen; 6] {
    let mut operands = op.operands;
    let scalar = |dwords: u8| Seen { dwords: [dwords; 2], ..Seen::default() };
    let mask = Seen { dwords: [1, 2], ..Seen::default() };
    match op.format {
        "Sopk" if name == "s_setreg_imm32_b32" => operands[SRC] = scalar(1),
        "Sopk" if matches(name, "s_cmpk_* s_setreg_b32 s_waitcnt_*") => operands.swap(0, SRC),
        "Sop1" if matches(name, "s_barrier_* s_get_barrier_state") => operands[SRC] = scalar(1),
        "Vop2" | "Sop2" if matches(name, "*_fmamk_* *_fmaak_* v_madmk_* v_madak_*") => {
            operands[SRC + 2] = operands[SRC + 1]
        }
        "Vop1" if matches(name, "v_swap* v_permlane*_swap_b32") => operands[1] = operands[SRC],
        "Vopc" if name.starts_with("v_cmpx") || !op.shows_masks => operands[0] = mask,
        "Vop3" if name == "v_subrev_co_u32" => operands[1] = mask,
        // The attribute takes the first source's field.
        "Vintrp" | "Vop3" if name.starts_with("v_interp") => {
            operands[SRC] = Seen::default();
            operands[SRC..].rotate_left(1);
        }
        "Smem" if matches(name, "s_*store_*") => operands.swap(0, SRC + 2),
        "Global" | "Scratch" if matches(name, "global_inv global_wb*") => {}
        "Global" => operands[SRC + 2] = scalar(2),
        "Scratch" => operands[SRC + 2] = scalar(1),
        "Mubuf" | "Mtbuf" | "Mimg" if name.contains("_store") => operands.swap(0, SRC + 1),
        _ => {}
    }
    if matches(name, "flat_atomic_* global_atomic_*") && operands[0].dwords[0] == 0 {
        operands[0] = operands[SRC + 1];
    }
    if let Some(tied) = lookup(name, TIED) {
        operands[SRC + tied] = operands[0];
    }
    operands
}

fn kinds(name: &str, op: &Found, place: usize, seen: Seen) -> String {
    let bank = match name {
        _ if matches(name, "v_accvgpr_write_b32 v_accvgpr_mov_b32") => "a",
        _ if op.format == "Mfma" => "va",
        _ if seen.vector => "v",
        _ => "s",
    };
    let is_mask = seen.dwords == [1, 2];
    let source = place.wrapping_sub(SRC);
    let letters = match (op.format, place) {
        (_, 0) if name.starts_with("v_cmpx") => "s?",
        _ if is_mask => "s",
        ("Smem", 0) if name.contains("_atomic_") => "s?",
        (_, 0) if name.contains("_atomic_") => "v?",
        (_, 0 | 1) => bank,
        _ if lookup(name, TIED) == Some(source) => bank,
        _ if let Some(row) = lookup(name, RESTRICTED_SOURCES) => row[source],
        ("Sop1" | "Sop2" | "Sopc", _) => "sil",
        ("Smem", 3) | ("Global" | "Scratch", 4) => "s?",
        ("Scratch" | "Mubuf" | "Mtbuf", 2) | ("Exp", _) => "v?",
        ("Mubuf" | "Mtbuf", 5) => "si",
        _ if name.starts_with("v_") => "vsil",
        _ => bank,
    };
    // The disassembler shows a negation of these, which the assembler refuses.
    let is_integer = matches(name, "*_class_*") && source == 1 || matches(name, "v_wmma_i32_*") && source == 2;
    let modifiable = seen.negatable && lookup(name, TIED) != Some(source) && op.format != "Mfma" && !is_integer;
    format!("{letters}{}", if modifiable { "m" } else { "" })
}

/// The words of a name that are types, such as `f32` and `f16` in `v_cvt_f32_f16`.
fn type_words(name: &str) -> Vec<&str> {
    let is_type = |word: &&str| {
        let digits = word.trim_start_matches(['b', 'f', 'i', 'u', 'p', 'x']);
        digits.len() < word.len() && digits.parse::<u8>().is_ok_and(|bits| bits >= 4) && !word.starts_with('p')
    };
    name.split('_').filter(is_type).collect()
}

/// Types that neither the name nor the disassembly gives away, for the result and each source in turn.
const IRREGULAR_TYPES: &[(&str, [&str; 4])] = &[
    ("v_pk_*_f32 v_pk_mov_b32", ["F32x2"; 4]),
    ("v_fma_mix_f32 v_mad_mix_f32", ["F32", "Mixed", "Mixed", "Mixed"]),
    ("v_fma_mix* v_mad_mix*", ["F16x2", "Mixed", "Mixed", "Mixed"]),
    ("s_cvt_hi_f32_f16", ["F32", "B32", "", ""]),
    ("v_cvt_scalef32_pk_fp8_f32 v_cvt_scalef32_pk_bf8_f32", ["B16", "F32", "F32", "F32"]),
    ("v_cvt_scalef32_pk_fp8_*16 v_cvt_scalef32_pk_bf8_*16", ["B16", "", "F32", ""]),
    ("v_cvt_scalef32_2xpk16_*", ["", "", "", "F32"]),
    ("v_cvt_scalef32_sr_pk_fp4_f32", ["", "F32x2", "B32", "F32"]),
    ("v_cvt_scalef32_sr_*", ["", "", "B32", "F32"]),
    ("v_cvt_scalef32_*", ["", "", "F32", "F32"]),
    ("v_cvt_sr_*", ["", "F32", "B32", ""]),
    ("v_ashr_pk_*", ["B16", "B32", "B32", "B32"]),
    ("v_lshl_add_u64", ["B64", "B64", "B32", "B64"]),
    ("v_interp_p1l*_f16", ["F32", "F32", "F32", ""]),
    ("v_interp_p2_f16 v_interp_p2_legacy_f16", ["F16", "F32", "F32", ""]),
    ("v_smfmac_* v_swmmac_*", ["", "", "", "B32"]),
];

fn alu_type(name: &str, op: &Found, place: usize, seen: Seen) -> &'static str {
    let is_tied = lookup(name, TIED) == Some(place.wrapping_sub(SRC));
    let irregular = lookup(name, IRREGULAR_TYPES).map(|row| row[if is_tied { 0 } else { place.saturating_sub(1) }]);
    if let Some(ty) = irregular.filter(|ty| !ty.is_empty()) {
        return ty;
    }
    let words = type_words(name);
    let is_matrix = matches(name, "v_wmma_* v_swmmac_* v_mfma_*x* v_smfmac_*");
    let accumulates = place == SRC + 2 && (is_matrix || matches(name, "v_dot* v_mad_*"));
    let is_result = place < SRC || accumulates || is_tied;
    let word = if is_result { words.first() } else { words.last() }.copied().unwrap_or("b32");
    // A float operation's integer source, such as an exponent, shows by taking no negation.
    let takes_integer = !is_result && op.has_long_form && !seen.negatable || name.contains("_ubyte") && !is_result;
    let float = matches(word, "f16 bf16 f32 f64") && (!takes_integer || matches(name, "v_dot*c_*"));
    let packed =
        (is_matrix || matches(name, "v_pk_* v_dot2* *_cvt_pk_* v_cvt_scalef32*_pk_* v_pack_*")) && word.ends_with("16");
    let half = match name {
        _ if matches(name, "s_* v_s_*") => word == "f16" && !packed,
        _ => seen.half || !op.shows_halves && word.ends_with("16") && !packed && seen.dwords[0] == 1,
    };
    match (seen.dwords[0], float) {
        _ if matches(name, "v_interp_*") && !half => "F32",
        _ if matches(name, "v_interp_*") => "F16",
        _ if is_matrix && !accumulates => "Tuple",
        (_, true) if half && word == "bf16" => "BF16",
        (_, true) if half => "F16",
        _ if half => "B16",
        (3.., _) if !accumulates => "Tuple",
        (_, true) if packed && word == "bf16" => "BF16x2",
        (_, true) if packed && matches(name, "v_pk_fmac_* v_dot2acc_* v_wmma_*") => "F16Splat",
        (_, true) if packed => "F16x2",
        (1, false) if packed => "B16x2",
        (_, true) if word == "f64" && accumulates => "F64",
        (2, true) if word == "f64" => "F64",
        (2, true) if word == "f32" && !is_matrix => "F32x2",
        (2, false) if word == "i64" => "I64",
        (2, false) if !is_matrix => "B64",
        (_, true) => "F32",
        _ => "B32",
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

/// The operation's `Signature`, as Rust. Only its matrix operations differ in width on gfx12.
pub fn signature(name: &str, op: &Found, on_gfx12: &Found) -> String {
    let later = arrange(name, if name.starts_with("v_wmma") { on_gfx12 } else { op });
    let describe = |(place, seen): (usize, Seen)| match seen.dwords {
        [0, _] => "NO".to_owned(),
        dwords => {
            let (ty, dwords) = (operand_type(name, op, place, seen), [dwords, later[place].dwords].concat());
            format!("o({ty}, {dwords:?}, {:?})", kinds(name, op, place, seen))
        }
    };
    let operands: Vec<String> = arrange(name, op).into_iter().enumerate().map(describe).collect();
    let (defs, srcs) = (operands[..SRC].join(", "), operands[SRC..].join(", "));
    format!("Signature {{ defs: [{defs}], srcs: [{srcs}], tied: {:?} }}", lookup(name, TIED))
}
