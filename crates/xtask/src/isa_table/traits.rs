//! What the ISA manual says of each operation and no disassembly shows, as patterns over names.

use super::probe::Found;
use super::{lookup, matches};

const UNITS: &[(&str, &str)] = &[
    ("s_branch s_cbranch_* s_setpc_b64 s_swappc_b64 s_call_b64 s_rfe_* s_endpgm* s_subvector_*", "Branch"),
    ("s_waitcnt* s_sendmsg* s_version s_barrier* s_get_barrier_state s_sleep_var s_alloc_vgpr s_setvskip", "Control"),
    ("v_exp_* v_log_* v_rcp_* v_rsq_* v_sqrt_* v_sin_* v_cos_* v_s_*", "Transcendental"),
    ("v_wmma_* v_swmmac_* v_mfma_*x* v_smfmac_*", "Matrix"),
    ("v_*", "Valu"),
];

pub fn unit(name: &str, op: &Found) -> &'static str {
    lookup(name, UNITS).unwrap_or(match op.format {
        "Sopp" => "Control",
        "Sop1" | "Sop2" | "Sopk" | "Sopc" => "Salu",
        "Smem" => "Smem",
        "Ds" | "Ldsdir" => "Lds",
        "Exp" => "Export",
        _ => "Vmem",
    })
}

/// A flag, the operations that have it, and the exceptions among those.
const FLAGS: &[(&str, &str, &str)] = &[
    ("READS_SCC", "s_addc_u32 s_subb_u32 s_cselect_* s_cmov* s_cbranch_scc*", ""),
    (
        "WRITES_SCC",
        "s_add* s_sub_* s_subb_u32 s_abs* s_lsh* s_ashr_* s_min_* s_max_* s_and_* s_or_* s_xor_* s_nand_* s_nor_* \
         s_xnor_* s_not_* s_bfe_* s_bcnt* s_quadmask_* s_wqm_* s_cmp* s_bitcmp* s_barrier_signal_isfirst \
         s_barrier_leave s_alloc_vgpr",
        "s_add_f* s_sub_f* s_min_f* s_max_f* s_*_nc_u64",
    ),
    ("READS_VCC", "v_div_fmas_* s_cbranch_vcc*", ""),
    (
        "READS_M0",
        "*_movrel* v_swaprel_b32 s_sendmsg s_sendmsghalt s_ttracedata lds_* ds_*_addtid_b32 ds_append ds_consume \
         ds_gws_* *_lds_* *_block v_interp_p1_f32 v_interp_p1l* v_interp_p2_f16 v_interp_p2_legacy_* \
         v_interp_mov_f32",
        "",
    ),
    ("WRITES_M0", "s_set_gpr_idx_on s_set_gpr_idx_idx s_set_gpr_idx_mode", ""),
    (
        "READS_EXEC",
        "v_* ds_* lds_* flat_* global_* scratch_* *buffer_* image_* exp s_*exec_b* s_cbranch_exec* s_subvector_*",
        "v_readlane_b32 v_writelane_b32 v_nop v_pipeflush v_s_* s_buffer_* s_atc_* ds_nop *_inv* *_wb*",
    ),
    ("WRITES_EXEC", "v_cmpx_* s_*exec_b* s_subvector_*", ""),
    (
        "SIDE_EFFECT",
        "s_setreg* s_getreg_b32 *_inv* *_wb* s_dcache_* s_atc_* exp ds_gws_* ds_nop ds_ordered_count v_nop v_pipeflush \
         s_mem*time s_set_gpr_idx_* *prefetch* ds_*_src2_* v_clrexcp v_illegal v_mfma_ld_scale_b32",
        "",
    ),
    ("JUMPS", "s_branch s_cbranch_* s_call_b64 s_subvector_*", "s_cbranch_join s_cbranch_g_fork"),
    ("NO_FALLTHROUGH", "s_branch s_setpc_b64 s_rfe_* s_endpgm* s_code_end", ""),
    ("CALL", "s_swappc_b64 s_call_b64", ""),
    ("DOUBLE", "v_*_f64*", ""),
    ("QUARTER_RATE", "v_mul_lo_u32 v_mul_hi_u32 v_mul_hi_i32 v_mad_u64_u32 v_mad_i64_i32 v_*qsad_*", ""),
    ("WRITES_EARLY", "v_*qsad_* v_cvt_scalef32_*pk32_* v_cvt_scalef32_2xpk16_* v_cvt_scalef32_sr_pk_fp4_*", ""),
    ("INDEXED", "*_movrel* v_swaprel_b32", ""),
    (
        "CROSS_LANE",
        "v_read*lane_b32 v_writelane_b32 v_permlane* v_wmma_* v_swmmac_* v_mfma_*x* v_smfmac_* v_interp_p10_* \
         v_interp_p2_f32 v_interp_p2_*f16_f32 ds_*permute_* ds_swizzle_b32 *_tr_*",
        "",
    ),
    ("DOT", "v_dot*", ""),
    ("VIA_LDS", "*_lds_*", ""),
];

const OTHER_ATOMICS: &str =
    "*_atomic_* ds_storexchg_* ds_condxchg* ds_append ds_consume ds_ordered_count ds_*_gs_reg_rtn ds_bvh_stack_*";

pub fn flags(name: &str, op: &Found) -> Vec<&'static str> {
    let by_name = FLAGS.iter().filter(|(_, members, exceptions)| matches(name, members) && !matches(name, exceptions));
    let atomic = matches(name, OTHER_ATOMICS) || atomic_op(name).is_some();
    let is_memory = matches!(unit(name, op), "Smem" | "Lds" | "Vmem");
    let derived = [
        ("LOAD", atomic || is_memory && matches(name, "*_load* image_sample* image_gather* image_bvh*")),
        ("STORE", atomic || is_memory && matches(name, "*_store* *_lds_*")),
        ("ATOMIC", atomic),
        ("SIDE_EFFECT", matches!(unit(name, op), "Control" | "Branch")),
    ];
    let mut flags: Vec<_> =
        by_name.map(|row| row.0).chain(derived.into_iter().filter(|row| row.1).map(|row| row.0)).collect();
    flags.sort_unstable();
    flags.dedup();
    flags
}

/// The letters of the operation's `Traits` on one generation.
pub fn letters(op: &Found) -> String {
    let more =
        [('1', matches!(op.format, "Vop1" | "Vop2") && !op.has_long_form), ('x', op.spelling.starts_with("ds_cmpst_"))];
    op.traits.chars().chain(more.into_iter().filter(|row| row.1).map(|row| row.0)).collect()
}

const COMMUTATIVE: &str = "s_add_* s_addc_u32 s_mul_* s_min* s_max* s_absdiff_i32 s_and_b* s_or_b* s_xor_b* s_nand_b* \
    s_nor_b* s_xnor_b* v_add_f* v_add_nc_* v_add_co_* v_add3_u32 v_add_lshl_u32 v_mul_* v_min* v_max* v_med3_* v_and_* \
    v_or_* v_or3_b32 v_xor* v_xnor_b32 v_xad_u32 v_fma_* v_fmac_* v_fmaak_* v_mad_* v_sad_* v_dot* v_pk_add_* v_pk_mul_* \
    v_pk_min_* v_pk_max_* v_pk_mad_* v_pk_fma* v_mac_* v_madak_* s_fmac_* v_pk_m*imum*";

/// Comparisons in the order of their `Outcomes` bits.
const CONDITIONS: [&str; 16] =
    ["f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "t"];

/// A comparison's prefix, `Outcomes` and type.
fn comparison(name: &str) -> Option<(&str, usize, &str)> {
    let (rest, ty) = name.rsplit_once('_').filter(|_| matches(name, "s_cmp* v_cmp*"))?;
    let (prefix, condition) = rest.rsplit_once('_')?;
    let condition = if condition == "ne" { "lg" } else { condition };
    Some((prefix, CONDITIONS.iter().position(|&known| known == condition)?, ty))
}

/// The name of the twin, which may not exist.
pub fn commuted(name: &str) -> Option<String> {
    if let Some((prefix, outcomes, ty)) = comparison(name).filter(|parts| parts.0 != "s_cmpk") {
        let mirrored = outcomes & 0b1010 | (outcomes & 1) << 2 | outcomes >> 2 & 1;
        return Some(if mirrored == outcomes {
            name.into()
        } else {
            format!("{prefix}_{}_{ty}", CONDITIONS[mirrored])
        });
    }
    // Each factor has a format of its own.
    if let Some((first, second)) = name.strip_prefix("v_dot4_f32_").and_then(|formats| formats.split_once('_')) {
        return Some(format!("v_dot4_f32_{second}_{first}"));
    }
    match (name.strip_prefix("v_sub_"), name.strip_prefix("v_subrev_")) {
        (Some(rest), _) => Some(format!("v_subrev_{rest}")),
        (_, Some(rest)) => Some(format!("v_sub_{rest}")),
        _ => matches(name, COMMUTATIVE).then(|| name.into()),
    }
}

fn atomic_op(name: &str) -> Option<&'static str> {
    const OPERATIONS: &[(&str, &str)] = &[
        ("swap_b* storexchg_b*", "Swap"),
        ("cmpswap_b* cmpstore_b*", "CompareSwap"),
        ("pk_add_f16", "HalfPairAdd"),
        ("pk_add_bf16", "BFloatPairAdd"),
        ("cond_sub_u*", "ConditionalSub"),
        ("cmpswap_f* cmpstore_f*", "FloatCompareSwap"),
        ("add_u*", "Add"),
        ("add_f*", "FloatAdd"),
        ("sub_u*", "Sub"),
        ("rsub_u*", "ReverseSub"),
        ("csub_u* sub_clamp_u*", "ClampedSub"),
        ("min_i*", "SignedMin"),
        ("min_u*", "UnsignedMin"),
        ("min_f*", "FloatMin"),
        ("max_i*", "SignedMax"),
        ("max_u*", "UnsignedMax"),
        ("max_f*", "FloatMax"),
        ("and_b*", "And"),
        ("or_b*", "Or"),
        ("xor_b*", "Xor"),
        ("mskor_b*", "MaskOr"),
        ("inc_u*", "Increment"),
        ("dec_u*", "Decrement"),
        ("wrap_b*", "Wrap"),
    ];
    let operation = name.strip_prefix("ds_").or_else(|| name.split_once("_atomic_").map(|parts| parts.1))?;
    lookup(&operation.replace("_rtn", ""), OPERATIONS)
}

/// The bits of `ImageArgs`.
fn image_args(name: &str) -> u32 {
    let has = |words: &str| name.split('_').any(|word| matches(word, words));
    let args = [
        has("o"),
        has("b"),
        has("c"),
        has("d cd"),
        !has("resinfo bvh*"),
        has("l cl mip resinfo"),
        has("g16"),
        has("gather4* msaa"),
        has("bvh*"),
        has("bvh64 bvh8 dual"),
        has("bvh8"),
        has("dual"),
    ];
    args.into_iter().enumerate().map(|(bit, set)| u32::from(set) << bit).sum()
}

/// The operation's `Detail`, as Rust.
pub fn detail(name: &str, op: &Found) -> String {
    let sized =
        |word: &str| Some((word.strip_prefix(['b', 'i', 'u', 'f'])?.parse::<u32>().ok()? / 8, word.starts_with('i')));
    let (bytes, signed) = name.split('_').find_map(sized).unwrap_or((0, false));
    let half = lookup(name, &[("*_d16_hi*", "High"), ("*_d16*", "Low")]).unwrap_or("Whole");
    if let Some((_, outcomes, _)) = comparison(name) {
        format!("compare({outcomes}, {signed})")
    } else if unit(name, op) == "Matrix" {
        matrix_detail(name)
    } else if op.format == "Mimg" {
        format!("image({:#x})", image_args(name))
    } else if let Some(atomic) = atomic_op(name) {
        format!("Atomic {{ op: {atomic}, bytes: {} }}", bytes.max(4))
    } else if name.contains("_2addr_") {
        format!("Pair {{ bytes: {bytes}, stride: {} }}", if name.contains("stride64") { 64 } else { 1 })
    } else if let Some((_, channels)) = name.split_once("_format_") {
        format!("Formatted {{ channels: {}, half: {half} }}", channels.len())
    } else if matches(name, "*_load_* *_store_*") && !matches(name, "*_tr_* *_block *_src2_*") {
        format!("Transfer {{ bytes: {bytes}, signed: {signed}, half: {half} }}")
    } else {
        "Plain".into()
    }
}

fn matrix_detail(name: &str) -> String {
    let words: Vec<&str> = name.split('_').collect();
    let shape: Vec<&str> = words[3].split('x').collect();
    let blocks = words[4].strip_suffix('b').unwrap_or("1");
    let element = |word: &str| match word {
        "iu8" => "I8".into(),
        "iu4" => "I4".into(),
        "f8f6f4" => "Chosen".into(),
        word => word.to_uppercase(),
    };
    let factors = &words[4 + usize::from(blocks != "1")..];
    let [result, a, b] = [words[2], factors[0], factors[factors.len() - 1]].map(element);
    let sparse = matches(name, "v_smfmac_* v_swmmac_*");
    format!("matrix([{}, {}, {blocks}], [E::{result}, E::{a}, E::{b}], {sparse})", shape[0], shape[2])
}

#[cfg(test)]
mod tests {
    use super::commuted;

    #[test]
    fn exchanged_factors_keep_their_formats() {
        assert_eq!(commuted("v_dot4_f32_fp8_bf8").as_deref(), Some("v_dot4_f32_bf8_fp8"));
        assert_eq!(commuted("v_dot4_f32_fp8_fp8").as_deref(), Some("v_dot4_f32_fp8_fp8"));
        assert_eq!(commuted("v_dot2_f32_f16").as_deref(), Some("v_dot2_f32_f16"));
    }
}
