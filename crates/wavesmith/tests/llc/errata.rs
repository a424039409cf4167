//! Waits and cures that no result in the simulator depends on.

use wavesmith::FileType;

use crate::{Chip, HSA, PAL};

const EXPORT: &str =
    "call void @llvm.amdgcn.exp.f32(i32 13, i32 15, float %x, float %x, float %x, float %x, i1 false, i1 false)";

/// Whether lines with these pieces come in this order.
fn has_in_order(text: &[u8], pieces: &[&str]) -> bool {
    let mut lines = str::from_utf8(text).unwrap().lines();
    pieces.iter().all(|piece| lines.any(|line| line.contains(piece)))
}

#[track_caller]
fn assert_ours(chip: &'static str, source: &str, pieces: &[&str]) {
    let text = Chip(chip).compile(source, FileType::Assembly);
    assert!(has_in_order(&text, pieces), "{chip} lacks {pieces:?}:\n{}", String::from_utf8_lossy(&text));
}

#[track_caller]
fn assert_both(chip: &'static str, source: &str, pieces: &[&str]) {
    assert!(has_in_order(&Chip(chip).judge("llc", &[], source), pieces), "llc's code for {chip} lacks {pieces:?}");
    assert_ours(chip, source, pieces);
}

#[test]
fn a_store_waits_for_a_scalar_load_that_it_could_overtake() {
    let swap = "define amdgpu_kernel void @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
        %old = load i32, ptr addrspace(1) %p
        store i32 0, ptr addrspace(1) %p
        store i32 %old, ptr addrspace(1) %q
        ret void
    }";
    for chip in ["gfx900", "gfx942", "gfx1030"] {
        assert_both(chip, &[HSA, swap].concat(), &["s_load_dword s", "lgkmcnt(0)", "global_store", "global_store"]);
    }
}

#[test]
fn exec_stays_until_an_export_has_read_it() {
    let source = format!(
        "{PAL}define amdgpu_vs void @f(float %x, ptr addrspace(1) %p) {{
            %is_negative = fcmp olt float %x, 0.0
            br i1 %is_negative, label %export, label %store
        export:
            {EXPORT}
            br label %store
        store:
            store volatile i32 0, ptr addrspace(1) %p
            ret void
        }}"
    );
    for chip in ["gfx900", "gfx1030", "gfx1100", "gfx1201"] {
        assert_both(chip, &source, &["pos1", "expcnt", " exec"]);
    }
}

#[test]
fn a_geometry_shader_is_done_only_after_its_stores() {
    let source = "define amdgpu_gs void @f(ptr addrspace(1) %p) {
        store i32 0, ptr addrspace(1) %p
        call void @llvm.amdgcn.s.sendmsg(i32 3, i32 0)
        ret void
    }";
    assert_both("gfx900", &[PAL, source].concat(), &["global_store", "vmcnt(0)", "s_sendmsg"]);
}

#[test]
fn the_scalar_alu_waits_for_its_own_write_to_what_the_vector_alu_has_read() {
    let source = "define amdgpu_cs i32 @f(i32 inreg %n, i32 %x, ptr addrspace(1) %p) {
        entry:
            br label %loop
        loop:
            %i = phi i32 [ %n, %entry ], [ %next, %loop ]
            %product = mul i32 %i, %x
            store volatile i32 %product, ptr addrspace(1) %p
            %next = add i32 %i, 3
            %again = icmp slt i32 %next, 999
            br i1 %again, label %loop, label %exit
        exit:
            ret i32 0
        }";
    assert_both("gfx1201", &[PAL, source].concat(), &["v_mul_lo", "s_add", "s_wait_alu", "s_cmp"]);
}

#[test]
fn a_callee_that_exports_lowers_its_priority_and_its_caller_raises_it() {
    let callee = format!("{PAL}define amdgpu_gfx void @f(float %x) {{ {EXPORT}\n ret void }}");
    assert_both("gfx1150", &callee, &["pos1", "s_setprio 0", "s_setprio 2"]);
    let caller = "declare amdgpu_gfx void @g()
        define amdgpu_vs void @f() { call void @llvm.amdgcn.s.setprio(i16 1)\n call amdgpu_gfx void @g()\n ret void }";
    assert_both("gfx1150", &[PAL, caller].concat(), &["s_setprio 2", "s_setprio 3"]);
}

/// llc 22 has neither of these.
#[test]
fn cdna_has_the_waits_that_came_after_its_manual() {
    let store = "define amdgpu_cs <4 x float> @f(ptr addrspace(8) inreg %buffer, i32 inreg %offset, <4 x float> %v, i32 %at) {
        call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %v, ptr addrspace(8) %buffer, i32 %at, i32 %offset, i32 0)
        call void @llvm.amdgcn.sched.barrier(i32 0)
        %square = fmul <4 x float> %v, %v
        ret <4 x float> %square
    }";
    assert_ours("gfx950", &[PAL, store].concat(), &["buffer_store_dwordx4", "s_nop 0", "_mul_f32"]);
    let product = "define double @f(double %a, <4 x double> %c) {
        %d = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %a, double %a, <4 x double> %c, i32 0, i32 0, i32 0)
        %first = extractelement <4 x double> %d, i32 0
        %sum = fadd double %first, %first
        ret double %sum
    }";
    for chip in ["gfx950", "gfx9-4-generic"] {
        assert_ours(chip, &[HSA, product].concat(), &["v_mfma", "s_nop 15", "v_add_f64"]);
    }
}

/// llc 22 has neither of these.
#[test]
fn cdna_spaces_a_half_mix_and_two_kinds_of_product_that_share_a_sum() {
    let mix = "define half @f(half %h, float %b, float %c) {
        %a = fpext half %h to float
        %wide = call float @llvm.fma.f32(float %a, float %b, float %c)
        %narrow = fptrunc float %wide to half
        %square = fmul half %narrow, %narrow
        ret half %square
    }";
    let products = |second: &str| {
        format!(
            "{HSA}define <4 x i32> @f(<4 x half> %a, <4 x i16> %b, i64 %n, <4 x float> %c) {{
                %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %c, i32 0, i32 0, i32 0)
                %e = call <4 x float> @llvm.amdgcn.mfma.f32.{second}, <4 x float> %d, i32 0, i32 0, i32 0)
                %r = bitcast <4 x float> %e to <4 x i32>
                ret <4 x i32> %r
            }}"
        )
    };
    assert_ours("gfx942", &[HSA, mix].concat(), &["v_fma_mixlo_f16", "s_nop 0", "v_mul_f16"]);
    for chip in ["gfx942", "gfx950"] {
        assert_ours(chip, &products("16x16x16bf16.1k(<4 x i16> %b, <4 x i16> %b"), &["v_mfma", "s_nop", "v_mfma"]);
        let same = Chip(chip).compile(&products("16x16x16f16(<4 x half> %a, <4 x half> %a"), FileType::Assembly);
        assert!(!has_in_order(&same, &["v_mfma", "s_nop", "v_mfma"]));
    }
}

#[test]
fn rdna1_waits_between_lds_and_a_flat_access_that_a_branch_parts() {
    let source = "define amdgpu_cs void @f(ptr addrspace(3) %lds, ptr %flat, i32 inreg %n) {
        store i32 0, ptr addrspace(3) %lds
        %is_zero = icmp eq i32 %n, 0
        br i1 %is_zero, label %store, label %exit
    store:
        store i32 1, ptr %flat
        br label %exit
    exit:
        ret void
    }";
    assert_both("gfx1010", &[PAL, source].concat(), &["ds_write", "s_cbranch", "s_waitcnt_vscnt null", "flat_store"]);
}

/// Only Mesa's compiler knows of this one.
#[test]
fn rdna1_parts_a_split_image_address_from_a_write_of_a_lane() {
    let source = "define amdgpu_cs float @f(<8 x i32> inreg %image, i32 inreg %n, i32 %old, i32 %y, i32 %x) {
        %new = call i32 @llvm.amdgcn.writelane(i32 %n, i32 1, i32 %old)
        %texel = call float @llvm.amdgcn.image.load.2d.f32(i32 1, i32 %x, i32 %new, <8 x i32> %image, i32 0, i32 0)
        ret float %texel
    }";
    assert_ours("gfx1010", &[PAL, source].concat(), &["v_writelane", "s_nop 0", "[v"]);
}

#[test]
fn a_dot_product_takes_no_inline_pair() {
    let source = "define half @f(<2 x half> %a, half %c) {
        %d = call half @llvm.amdgcn.fdot2.f16.f16(<2 x half> %a, <2 x half> <half 1.0, half 0.0>, half %c)
        ret half %d
    }";
    assert_ours("gfx1100", &[HSA, source].concat(), &["0x3c00", "v_dot2_f16_f16"]);
}
