//! Code that hardware would run wrongly is refused, and accepted once it is cured.

use wavesmith_sim::machine::{FaultKind, Options};

use crate::kernel::Kernel;

const WAVE64: &str = "gfx1100 +wavefrontsize64";
const MFMA: &str = "v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[4:5], a[0:15]";

/// A chip; what comes first; the cure; what comes last; and a part of the complaint.
const ORDERING: &[[&str; 5]] = &[
    [
        "gfx1100",
        "v_mov_b32 v1, 0 | global_load_b32 v2, v1, s[20:21]",
        "s_waitcnt vmcnt(0)",
        "v_mov_b32 v3, v2",
        "vmcnt(0)",
    ],
    [
        "gfx1100",
        "s_load_b32 s4, s[20:21], 0 | s_load_b32 s5, s[20:21], 4 | s_waitcnt lgkmcnt(1)",
        "s_waitcnt lgkmcnt(0)",
        "s_mov_b32 s6, s4",
        "lgkmcnt(0)",
    ],
    ["gfx1100", "v_mov_b32 v1, 0 | ds_load_b32 v2, v1", "s_waitcnt lgkmcnt(0)", "v_mov_b32 v2, 0", "overwrites v2"],
    [
        "gfx1201",
        "v_mov_b32 v1, 0 | global_load_b32 v2, v1, s[20:21]",
        "s_wait_loadcnt 0",
        "global_load_b32 v2, v1, s[20:21]",
        "loadcnt",
    ],
    ["gfx1201", "s_load_b32 s4, s[20:21], 0 | s_wait_dscnt 0", "s_wait_kmcnt 0", "s_mov_b32 s6, s4", "kmcnt(0)"],
    [
        "gfx900",
        "v_mov_b32 v2, s20 | v_mov_b32 v3, s21 | flat_load_b32 v4, v[2:3] | s_waitcnt vmcnt(0)",
        "s_waitcnt lgkmcnt(0)",
        "v_mov_b32 v5, v4",
        "lgkmcnt",
    ],
    ["gfx1100", "v_rcp_f32 v1, v0", "s_waitcnt_depctr 0xfff", "v_mov_b32 v2, v1", "transcendental"],
    ["gfx1100", "v_cmpx_eq_u32 v0, v0", "v_mov_b32 v1, v1", "v_permlane16_b32 v1, v0, s0, s1", "v_cmpx"],
    [
        WAVE64,
        "v_mov_b32 v1, 0 | s_mov_b64 exec, -1 | v_mov_b32 v2, 0",
        "s_waitcnt_depctr 0xfff",
        "v_or_b32 v3, v1, v2",
        "EXEC",
    ],
    [
        WAVE64,
        "v_cndmask_b32 v1, 0, 1, s[4:5] | s_mov_b64 s[4:5], 0",
        "s_waitcnt_depctr 0xfffe",
        "s_mov_b32 s6, s4",
        "lane mask",
    ],
    [
        WAVE64,
        "v_cndmask_b32 v1, 0, 1, vcc | v_cmp_eq_u32 vcc, 0, v0",
        "s_waitcnt_depctr 0xfffd",
        "s_mov_b64 s[6:7], vcc",
        "lane mask",
    ],
    [
        WAVE64,
        "v_cndmask_b32 v1, 0, 1, s[4:5] | v_mov_b32 v2, s8 | s_mov_b64 s[4:5], 0",
        "s_waitcnt_depctr 0xfffe",
        "s_mov_b32 s6, s4",
        "lane mask",
    ],
    ["gfx1201", "v_mov_b32 v1, s4 | s_mov_b32 s5, 0", "s_wait_alu 0xfffe", "v_mov_b32 v2, s5", "sa_sdst"],
    ["gfx1201", "v_mov_b32 v1, s4 | v_readfirstlane_b32 s4, v0", "s_wait_alu 0xf1ff", "v_mov_b32 v2, s4", "va_sdst"],
    [
        "gfx1010",
        "v_mov_b32 v1, 0 | global_store_b32 v1, v1, s[20:21]",
        "s_waitcnt_depctr 0xffe3",
        "s_mov_b32 s20, 0",
        "vm_vsrc",
    ],
    ["gfx1010", "s_load_b32 s4, s[20:21], 0", "s_mov_b32 null, 0", "v_readfirstlane_b32 s20, v0", "scalar load"],
    ["gfx1010", "s_mov_b32 s4, exec_lo", "s_waitcnt_depctr 0xfffe", "v_cmpx_eq_u32 v0, v0", "sa_sdst"],
    [
        "gfx1010",
        "v_mov_b32 v1, 0 | ds_store_b32 v1, v1 | s_branch 1f | 1:",
        "s_waitcnt_vscnt null, 0",
        "global_store_b32 v1, v1, s[20:21]",
        "branch",
    ],
    [
        "gfx1010",
        "v_mov_b32 v2, s20 | v_mov_b32 v3, s21 | v_mov_b32 v1, 0 | ds_store_b32 v1, v1 | s_branch 1f | 1:",
        "s_waitcnt_vscnt null, 0",
        "flat_store_b32 v[2:3], v1",
        "branch",
    ],
    [
        "gfx900",
        "v_cmp_eq_u32 vcc, 0, v0 | s_nop 2",
        "s_nop 0",
        "v_div_fmas_f32 v1, v0, v0, v0",
        "needs 4 wait states but has 3",
    ],
    ["gfx900", "v_mov_b32 v1, 0", "s_nop 1", "v_mov_b32 v2, v1 row_shr:1", "needs 2"],
    ["gfx900", "s_mov_b32 m0, 0", "s_nop 0", "s_movrels_b32 s4, s5", "needs 1"],
    ["gfx900", "s_load_b32 s4, s[20:21], 0", "s_nop 0", "s_load_b64 s[20:21], s[0:1], 0", "page fault"],
    ["gfx908", MFMA, "s_nop 15 | s_nop 1", "v_accvgpr_read_b32 v1, a3", "needs 18"],
    ["gfx90a", MFMA, "s_nop 15 | s_nop 2", "v_accvgpr_read_b32 v1, a3", "needs 19"],
    ["gfx942", MFMA, "s_nop 10", "v_accvgpr_read_b32 v1, a3", "needs 11"],
    ["gfx950", MFMA, "s_nop 11", "v_accvgpr_read_b32 v1, a3", "needs 12"],
    ["gfx9-4-generic", MFMA, "s_nop 11", "v_accvgpr_read_b32 v1, a3", "needs 12"],
    ["gfx942", "v_rcp_f32 v1, v0", "s_nop 0", "v_mov_b32 v2, v1", "needs 1"],
];

#[test]
fn a_missing_wait_is_found_by_running_and_by_checking() {
    for [chip, first, cure, last, complaint] in ORDERING {
        let (wrong, right) =
            (Kernel::new(chip, &format!("{first}|{last}")), Kernel::new(chip, &format!("{first}|{cure}|{last}")));
        for fault in [wrong.check(), wrong.run(1, 64, &Options::default()).err()] {
            let fault = fault.unwrap_or_else(|| panic!("{chip}: `{first} | {last}` was accepted"));
            assert!(fault.cause.contains(complaint), "{chip}: {fault}");
        }
        assert_eq!(right.check().or(right.run(1, 64, &Options::default()).err()), None, "{chip}");
    }
}

#[test]
fn the_checker_follows_paths_that_a_run_does_not_take() {
    let round_a_loop = "v_mov_b32 v1, 0 | s_cmp_eq_u32 0, 1 | 1: v_mov_b32 v3, v2 | global_load_b32 v2, v1, s[20:21] | s_cbranch_scc1 1b";
    let past_the_cure = "v_mov_b32 v1, 0 | s_cbranch_execz 1f | s_nop 1 | 1: v_mov_b32 v2, v1 row_shr:1";
    for kernel in [Kernel::new("gfx1100", round_a_loop), Kernel::new("gfx900", past_the_cure)] {
        assert!(kernel.run(1, 64, &Options::default()).is_ok() && kernel.check().is_some());
    }
}

#[test]
fn what_is_wrong_anywhere_is_refused_by_both() {
    let cases = [
        ("gfx1030", "v_mov_b32 v48, 0", "uses v48"),
        ("gfx942", "v_accvgpr_write_b32 a16, 0", "uses a16"),
        ("gfx90a", "v_lshlrev_b64 v[2:3], v47, 1", "uses v48"),
        ("gfx900", "s_mov_b32 s60, 0", "uses s60"),
        ("gfx900", "v_add_f32 v1, s0, s1", "constant bus"),
        ("gfx1100", "v_fma_f32 v1, s0, s1, s2", "constant bus"),
        ("gfx1100", "v_mad_u64_u32 v[2:3], null, v2, v1, 0", "overlaps"),
        ("gfx1100", ".long 0xffffffff", "not a valid instruction"),
    ];
    for (chip, body, complaint) in cases {
        let kernel = Kernel::new(chip, body);
        for fault in [kernel.check(), kernel.run(1, 64, &Options::default()).err()] {
            assert!(fault.as_ref().is_some_and(|fault| fault.cause.contains(complaint)), "{chip} {body}: {fault:?}");
        }
    }
}

#[test]
fn a_run_names_the_wave_and_the_lane_at_fault() {
    use FaultKind::*;
    let cases = [
        ("gfx1100", "v_lshlrev_b32 v1, 4, v0 | global_store_b32 v1, v0, s[20:21]", Access, 2, Some(0)),
        ("gfx900", "v_lshlrev_b32 v1, 3, v0 | ds_store_b32 v1, v0", Access, 0, Some(32)),
        ("gfx1201", "v_lshlrev_b32 v1, 4, v0 | scratch_store_b32 v1, v0, off", Access, 0, Some(16)),
        ("gfx1030", "v_mov_b32 v1, 0 | scratch_store_b32 v1, v0, off", Access, 0, Some(0)),
        (
            "gfx950",
            "v_mov_b32 v1, 0 | s_mov_b32 m0, 0 | s_nop 0 | global_load_lds_dword v1, s[20:21] | ds_read_b32 v2, v1",
            Wrong,
            0,
            Some(0),
        ),
        (
            "gfx1100",
            "v_lshlrev_b32 v1, 2, v0 | s_load_b32 s4, s[20:21], 12 | global_store_b32 v1, v0, s[20:21]",
            Wrong,
            0,
            Some(3),
        ),
        ("gfx1100", "s_trap 2", Trap, 0, None),
        ("gfx1100", "s_setpc_b64 s[20:21]", WildJump, 0, None),
        ("gfx1100", "1: s_branch 1b", Endless, 0, None),
        (
            "gfx1100",
            "v_readfirstlane_b32 s4, v0 | s_cmp_eq_u32 s4, 32 | 1: s_cbranch_scc1 1b | s_barrier",
            Endless,
            1,
            None,
        ),
        ("gfx1201", "s_barrier_wait -1", Wrong, 0, None),
    ];
    for (chip, body, kind, wave, lane) in cases {
        let fault = Kernel::new(chip, body).run(1, 128, &Options { budget: 10_000, ..Options::default() }).unwrap_err();
        let location = fault.location.unwrap();
        assert_eq!((fault.kind, location.wave, location.lane), (kind, wave, lane), "{chip} {body}: {fault}");
    }
}
