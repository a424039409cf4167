//! One name for an operation on every chip: gfx11's, or gfx942's for a matrix operation.

use super::matches;

const VECTOR_MEMORY: &str = "flat_* global_* scratch_* buffer_* tbuffer_*";
const MEMORY: &str = "flat_* global_* scratch_* buffer_* s_load_* s_store_* s_buffer_* s_scratch_*";

/// Which names a rule is for, and pairs of old and new text. The first pair of a rule that is found is applied.
const RULES: &[(&str, &str)] = &[
    (VECTOR_MEMORY, "dword_addtid addtid_b32 format_d16_hi d16_hi_format format_d16 d16_format"),
    (
        VECTOR_MEMORY,
        "ubyte_d16_hi d16_hi_u8 sbyte_d16_hi d16_hi_i8 short_d16_hi d16_hi_b16 byte_d16_hi d16_hi_b8 \
         ubyte_d16 d16_u8 sbyte_d16 d16_i8 short_d16 d16_b16 ubyte u8 sbyte i8 ushort u16 sshort i16 byte b8 short b16",
    ),
    (MEMORY, "dwordx16 b512 dwordx8 b256 dwordx4 b128 dwordx3 b96 dwordx2 b64 dword b32"),
    (
        "ds_*",
        "read2st64 load_2addr_stride64 read2 load_2addr read load write2st64 store_2addr_stride64 write2 store_2addr \
         write store wrxchg2st64 storexchg_2addr_stride64 wrxchg2 storexchg_2addr wrxchg storexchg cmpst_ cmpstore_ \
         ds_param lds_param ds_direct lds_direct push4_pop1_rtn rtn",
    ),
    (
        "s_*",
        "andn2 and_not1 orn2 or_not1 andn1 and_not0 orn1 or_not0 ff1_ ctz_ flbit_i32_b clz_i32_u flbit cls \
         s_inst_prefetch s_set_inst_prefetch_distance add_co_ci addc sub_co_ci subb _co_ _ wait_alu waitcnt_depctr",
    ),
    (
        "v_*",
        "ffbh_u32 clz_i32_u32 ffbl_b32 ctz_i32_b32 ffbh_i32 cls_i32 cvt_rpi cvt_nearest cvt_flr cvt_floor pkrtz pk_rtz \
         pknorm pk_norm _tru_ _t_ dot2c_f32 dot2acc_f32 addc_co add_co_ci subb_co sub_co_ci subbrev_co subrev_co_ci \
         mad_co_ mad_",
    ),
    ("v_mul_legacy_f32 v_fma_legacy_f32 v_fmac_legacy_f32", "legacy dx9_zero"),
    ("v_add_u* v_add_i* v_sub_u* v_sub_i* v_subrev_u*", "_u _nc_u _i _nc_i"),
    ("*", "_num_ _ atomic_sub_clamp atomic_csub"),
    (
        "image_atomic_*",
        "min_int smin max_int smax min_uint umin max_uint umax min_flt fmin max_flt fmax add_uint add sub_uint sub \
         inc_uint inc dec_uint dec",
    ),
];

/// The old names of atomics, and their new ones up to the width.
const ATOMICS: &str = "swap swap_b cmpswap cmpswap_b add add_u sub sub_u smin min_i umin min_u smax max_i umax max_u \
    and and_b or or_b xor xor_b inc inc_u dec dec_u fcmpswap cmpswap_f fmin min_f fmax max_f csub csub_u";

fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut words = text.split_whitespace();
    std::iter::from_fn(move || words.next().zip(words.next()))
}

/// The whole `line` tells apart operations that are spelled alike. `result_dwords` gives away a matrix operation's blocks.
pub fn common_name(spelling: &str, line: &str, result_dwords: u8) -> String {
    let mut name = spelling.to_owned();
    for &(patterns, changes) in RULES {
        if let Some((old, new)) = pairs(changes).find(|pair| name.contains(pair.0)).filter(|_| matches(&name, patterns))
        {
            name = name.replacen(old, new, 1);
        }
    }
    if let Some((family, operation)) = name.split_once("_atomic_").filter(|parts| parts.0 != "image") {
        let (operation, bits) = operation.strip_suffix("_x2").map_or((operation, 32), |operation| (operation, 64));
        if let Some((_, new)) = pairs(ATOMICS).find(|pair| pair.0 == operation) {
            return format!("{family}_atomic_{new}{bits}");
        }
    }
    match matrix_name(&name, result_dwords) {
        Some(name) => name,
        None if name == "v_interp_p2_f32" && line.contains("attr") => "v_interp_p2_legacy_f32".into(),
        None if line.contains(" lds") => name.replacen("_load_", "_load_lds_", 1),
        None => name,
    }
}

/// Turns `v_mfma_f32_4x4x4bf16_1k` into `v_mfma_f32_4x4x4_16b_bf16`.
fn matrix_name(name: &str, result_dwords: u8) -> Option<String> {
    let (result, rest) = name.strip_prefix("v_mfma_")?.trim_end_matches("_1k").split_once('_')?;
    let (shape, factor) = rest.split_at(rest.find(['f', 'i', 'b'])?);
    let rows: u32 = shape.split_once('x').filter(|_| !shape.contains('_'))?.0.parse().ok()?;
    let blocks = u32::from(result_dwords) * 64 / (rows * rows) / if result == "f64" { 2 } else { 1 };
    let blocks = if blocks > 1 { format!("_{blocks}b") } else { String::new() };
    Some(format!("v_mfma_{result}_{shape}{blocks}_{factor}"))
}
