//! What the ISA manual says of each operation and no disassembly shows, as patterns over names.

use super::probe::Found;
use super::{lookup, matches};

const UNITS: &[(&str, &str)] = &[
    ("s_branch s_cbranch_* s_setpc_b64 s_swappc_b64 s_call_b64 s_rfe_b64 s_endpgm* s_subvector_*", "Branch"),
    ("s_waitcnt* s_sendmsg* s_version", "Control"),
    ("v_exp_* v_log_* v_rcp_* v_rsq_* v_sqrt_* v_sin_* v_cos_*", "Transcendental"),
    ("v_wmma_*", "Matrix"),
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
         s_xnor_* s_not_* s_bfe_* s_bcnt* s_quadmask_* s_wqm_* s_cmp* s_bitcmp*",
        "",
    ),
    ("READS_VCC", "v_div_fmas_* s_cbranch_vcc*", ""),
    (
        "READS_M0",
        "*_movrel* v_swaprel_b32 s_sendmsg s_sendmsghalt s_ttracedata lds_* ds_*_addtid_b32 ds_append ds_consume ds_gws_*",
        "",
    ),
    (
        "READS_EXEC",
        "v_* ds_* lds_* flat_* global_* scratch_* *buffer_* image_* exp s_*exec_b* s_cbranch_exec* s_subvector_*",
        "v_readlane_b32 v_writelane_b32 v_nop v_pipeflush s_buffer_* s_atc_* buffer_gl* ds_nop",
    ),
    ("WRITES_EXEC", "v_cmpx_* s_*exec_b* s_subvector_*", ""),
    ("SIDE_EFFECT", "s_setreg* s_getreg_b32 *_inv s_atc_* exp ds_gws_* ds_nop ds_ordered_count v_nop v_pipeflush", ""),
    ("JUMPS", "s_branch s_cbranch_* s_call_b64 s_subvector_*", ""),
    ("NO_FALLTHROUGH", "s_branch s_setpc_b64 s_rfe_b64 s_endpgm* s_code_end", ""),
    ("CALL", "s_swappc_b64 s_call_b64", ""),
    ("DOUBLE", "v_*_f64*", ""),
    ("QUARTER_RATE", "v_mul_lo_u32 v_mul_hi_u32 v_mul_hi_i32 v_mad_u64_u32 v_mad_i64_i32 v_*qsad_*", ""),
    ("INDEXED", "*_movrel* v_swaprel_b32", ""),
    (
        "CROSS_LANE",
        "v_read*lane_b32 v_writelane_b32 v_permlane* v_wmma_* v_interp_* ds_*permute_b32 ds_swizzle_b32",
        "",
    ),
];

const OTHER_ATOMICS: &str =
    "*_atomic_* ds_storexchg_* ds_condxchg* ds_append ds_consume ds_ordered_count ds_*_gs_reg_rtn ds_bvh_stack_*";

pub fn flags(name: &str, op: &Found) -> Vec<&'static str> {
    let by_name = FLAGS.iter().filter(|(_, members, exceptions)| matches(name, members) && !matches(name, exceptions));
    let atomic = matches(name, OTHER_ATOMICS) || atomic_op(name).is_some();
    let derived = [
        ("LOAD", atomic || matches(name, "*_load* image_sample* image_gather* image_bvh*")),
        ("STORE", atomic || name.contains("_store")),
        ("ATOMIC", atomic),
        ("SIDE_EFFECT", matches!(unit(name, op), "Control" | "Branch")),
        ("CLAMP", op.clamp),
        ("OMOD", op.omod),
        ("DPP", op.dpp),
        ("SHORT_ONLY", matches!(op.format, "Vop1" | "Vop2") && !op.has_long_form),
    ];
    by_name.map(|row| row.0).chain(derived.into_iter().filter(|row| row.1).map(|row| row.0)).collect()
}

const COMMUTATIVE: &str = "s_add_* s_addc_u32 s_mul_* s_min_* s_max_* s_absdiff_i32 s_and_b* s_or_b* s_xor_b* s_nand_b* \
    s_nor_b* s_xnor_b* v_add_f* v_add_nc_* v_add_co_* v_add3_u32 v_add_lshl_u32 v_mul_* v_min* v_max* v_med3_* v_and_* \
    v_or_* v_or3_b32 v_xor* v_xnor_b32 v_xad_u32 v_fma_* v_fmac_* v_fmaak_* v_mad_* v_sad_* v_dot* v_pk_add_* v_pk_mul_* \
    v_pk_min_* v_pk_max_* v_pk_mad_* v_pk_fma*";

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
        ("cmpswap_f* cmpstore_f*", "FloatCompareSwap"),
        ("add_u*", "Add"),
        ("add_f*", "FloatAdd"),
        ("sub_u*", "Sub"),
        ("rsub_u*", "ReverseSub"),
        ("csub_u*", "ClampedSub"),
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
        has("d"),
        !has("resinfo bvh*"),
        has("l cl mip resinfo"),
        has("g16"),
        has("gather4* msaa"),
        has("bvh*"),
        has("bvh64"),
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
    } else if op.format == "Mimg" {
        format!("image({:#x})", image_args(name))
    } else if let Some(atomic) = atomic_op(name) {
        format!("Atomic {{ op: {atomic}, bytes: {bytes} }}")
    } else if name.contains("_2addr_") {
        format!("Pair {{ bytes: {bytes}, stride: {} }}", if name.contains("stride64") { 64 } else { 1 })
    } else if let Some((_, channels)) = name.split_once("_format_") {
        format!("Formatted {{ channels: {}, half: {half} }}", channels.len())
    } else if matches(name, "*_load_* *_store_*") {
        format!("Transfer {{ bytes: {bytes}, signed: {signed}, half: {half} }}")
    } else {
        "Plain".into()
    }
}
