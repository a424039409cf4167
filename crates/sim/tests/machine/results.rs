//! What instructions compute, worked out by hand from the manuals, and what the cycle model makes of them.

use wavesmith_sim::machine::{Options, Statistics};

use crate::kernel::Kernel;

/// A chip, code that leaves a result in `v1`, a lane, and that lane's result.
const RESULTS: &[(&str, &str, usize, u32)] = &[
    ("gfx900", "v_mov_b32 v1, -1 | v_add_u16 v1, 5, v0", 2, 7),
    ("gfx1030", "v_mov_b32 v1, -1 | v_add_nc_u16 v1, 5, v0", 2, 0xffff_0007),
    ("gfx1100", "v_mov_b32 v1, -1 | v_add_nc_u16 v1.h, 5, v0.l", 2, 0x0007_ffff),
    (
        "gfx900",
        "v_mov_b32 v2, 0x8100 | v_add_u32_sdwa v1, sext(v2), v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1",
        1,
        0xff82_0000,
    ),
    ("gfx900", "v_mov_b32 v1, -1 | v_mov_b32_sdwa v1, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE", 9, 0xffff_09ff),
    ("gfx900", "v_mov_b32 v2, 0x80 | v_mov_b32_sdwa v1, v2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", 0, 0xffff_8000),
    ("gfx900", "v_mov_b32 v1, 0 | s_nop 1 | v_mov_b32 v1, v0 row_bcast:15 row_mask:0xa", 50, 47),
    ("gfx900", "v_mov_b32 v1, 0 | s_nop 1 | v_mov_b32 v1, v0 wave_shr:1", 32, 31),
    ("gfx900", "v_mov_b32 v7, 42 | s_set_gpr_idx_on 3, gpr_idx(SRC0) | v_mov_b32 v1, v4 | s_set_gpr_idx_off", 0, 42),
    ("gfx900", "v_mov_b32 v2, 1 | v_mad_f32 v1, v2, 1.0, 0", 0, 0),
    ("gfx900", "v_mov_b32 v2, 160 | ds_bpermute_b32 v1, v2, v0 | s_waitcnt 0", 0, 40),
    ("gfx1100 +wavefrontsize64", "v_mov_b32 v2, 160 | ds_bpermute_b32 v1, v2, v0 | s_waitcnt 0", 0, 8),
    (
        "gfx90a",
        "v_mov_b32 v2, 2.0 | v_mov_b32 v3, 4.0 | v_pk_mul_f32 v[4:5], v[2:3], v[2:3] op_sel_hi:[1,0] | v_mov_b32 v1, v5",
        0,
        0x4100_0000,
    ),
    (
        "gfx90a",
        "v_mov_b32 v2, 5 | v_mov_b32 v3, 6 | v_pk_mov_b32 v[4:5], v[2:3], v[2:3] op_sel:[1,0] | v_lshl_or_b32 v1, v4, 4, v5",
        0,
        0x65,
    ),
    ("gfx906", "v_mov_b32 v2, 0x30002 | v_dot2_u32_u16 v1, 4, v2, 0 op_sel_hi:[0,1,1]", 0, 20),
    ("gfx906", "v_mov_b32 v2, 0x30002 | v_dot2_u32_u16 v1, v2, v2, 0 op_sel:[1,0,0] op_sel_hi:[0,1,1]", 0, 12),
    ("gfx942", "v_mov_b32 v2, 0x4000 | v_cvt_f32_fp8_sdwa v1, v2 src0_sel:BYTE_1", 0, 0x3f80_0000),
    ("gfx1201", "v_mov_b32 v2, 0x4000 | v_cvt_f32_fp8_e64 v1, v2 byte_sel:1", 0, 0x4000_0000),
    (
        "gfx950",
        "v_mov_b32 v1, -1 | v_cvt_scalef32_pk_fp4_f32 v1, 2.0, -4.0, 2.0 op_sel:[0,0,1,0] | s_nop 0",
        0,
        0xffff_c2ff,
    ),
    ("gfx950", "v_bitop3_b32 v1, 12, 10, v0 bitop3:0x96", 1, 7),
    ("gfx950", "v_mov_b32 v1, 0 | v_mov_b32 v2, v0 | s_nop 1 | v_permlane32_swap_b32 v1, v2", 37, 5),
    (
        "gfx950",
        "v_lshlrev_b32 v2, 2, v0 | s_mov_b32 m0, 0 | s_nop 0 | global_load_lds_dword v2, s[20:21] | s_waitcnt 0 | ds_read_b32 v1, v2 | s_waitcnt 0",
        21,
        21,
    ),
    (
        "gfx1201",
        "s_mov_b32 s4, 1.0 | s_fmamk_f32 s5, s4, 0x40400000, s4 | s_cvt_f16_f32 s5, s5 | v_mov_b32 v1, s5",
        0,
        0x4400,
    ),
    ("gfx1201", "v_maximum_f32 v1, 1.0, 0x7fc00000", 0, 0x7fc0_0000),
    ("gfx1201", "v_max_num_f32_e64 v1, 1.0, 0x7f800001", 0, 0x3f80_0000),
    ("gfx1201", "s_load_i8 s4, s[20:21], 0x320 | s_wait_kmcnt 0 | v_mov_b32 v1, s4", 0, 0xffff_ffc8),
    (
        "gfx1100",
        "v_mov_b32 v2, 0 | v_mov_b32 v1, 7 | v_dual_mov_b32 v1, v2 :: v_dual_mov_b32 v2, v1 | v_sub_nc_u32 v1, v2, v1",
        0,
        7,
    ),
];

#[test]
fn instructions_compute_what_the_manuals_say() {
    for &(chip, body, lane, expected) in RESULTS {
        let kernel =
            Kernel::new(chip, &format!("{body} | v_lshlrev_b32 v0, 2, v0 | global_store_b32 v0, v1, s[20:21]"));
        let (_, buffer) = kernel.run(1, 64, &Options::default()).unwrap_or_else(|fault| panic!("{chip}: {fault}"));
        assert_eq!(buffer[lane], expected, "{chip}: {body} gave {:#x}", buffer[lane]);
    }
}

#[test]
fn a_barrier_holds_a_wave_until_the_others_have_signalled() {
    for (chip, barrier) in [("gfx1100", "s_barrier"), ("gfx1201", "s_barrier_signal -1 | s_barrier_wait -1")] {
        let body = format!(
            "v_lshlrev_b32 v1, 2, v0 | ds_store_b32 v1, v0 | s_waitcnt 0 | {barrier} | v_xor_b32 v2, 128, v1 |
             ds_load_b32 v2, v2 | s_waitcnt 0 | global_store_b32 v1, v2, s[20:21]"
        );
        assert_eq!(Kernel::new(chip, &body).run(1, 64, &Options::default()).unwrap().1[3], 35);
    }
}

#[test]
fn threads_do_not_change_the_result() {
    // Each workgroup doubles what the one before it left, and adds its own id.
    let body = "v_mov_b32 v1, 0 | global_load_b32 v2, v1, s[20:21] | s_waitcnt 0 | v_lshl_add_u32 v2, v2, 1, s15 | global_store_b32 v1, v2, s[20:21]";
    let [alone, together] =
        [1, 4].map(|threads| Kernel::new("gfx1100", body).run(9, 1, &Options { threads, ..Options::default() }));
    assert_eq!(alone.as_ref().unwrap().1[0], (0..9).fold(0, |sum, id| 2 * sum + id));
    assert_eq!(alone, together);
}

fn statistics(lines: &str) -> Statistics {
    Kernel::new("gfx1100", &format!("v_mov_b32 v1, 0 | {}", lines.repeat(100)))
        .run(64, 32, &Options::default())
        .unwrap()
        .0
}

#[test]
fn code_that_leaves_out_hints_pays_in_cycles_but_not_in_instructions() {
    let loads = "global_load_b32 v2, v1, s[20:21] | global_load_b32 v3, v1, s[20:21] offset:512 |";
    for (hint, work) in [("s_delay_alu instid0(VALU_DEP_1) |", "v_add_f32 v1, v1, v1 |"), ("s_clause 1 |", loads)] {
        let (with, without) = (statistics(&format!("{hint}{work}")), statistics(work));
        assert_eq!(with.instructions(), without.instructions());
        assert!(with.cycles() < without.cycles(), "{hint} {} {}", with.cycles(), without.cycles());
    }
}
