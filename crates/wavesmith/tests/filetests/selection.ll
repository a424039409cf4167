; test: -mcpu=gfx1100
; Only the sum that allows it is fused, and signs become modifiers.
define float @contraction(float %a, float %b, float %c) {
  %minus = fneg float %a
  %product = fmul contract float %minus, %b
  %fused = fadd contract float %product, %c
  %square = fmul float %fused, %fused
  %sum = fadd float %square, %a
  ret float %sum
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_fma_f32 v2, -v0, v1, v2
;   v_mul_f32 v1, v2, v2
;   v_add_f32 v0, v1, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; Two independent operations issue together.
define <2 x float> @dual_issue(float %a, float %b, float %c, float %d) {
  %x = fmul float %a, %c
  %y = fadd float %b, %d
  %low = insertelement <2 x float> poison, float %x, i32 0
  %both = insertelement <2 x float> %low, float %y, i32 1
  ret <2 x float> %both
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_dual_mul_f32 v0, v0, v2 :: v_dual_add_f32 v1, v1, v3
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx942
; Loaded neighbours are computed on in pairs.
define void @packed_floats(ptr addrspace(1) %data, float %scale) {
  %in = load <4 x float>, ptr addrspace(1) %data
  %one = insertelement <4 x float> poison, float %scale, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %scaled = fmul <4 x float> %in, %all
  %out = fsub <4 x float> splat (float 1.0), %scaled
  store <4 x float> %out, ptr addrspace(1) %data
  ret void
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   global_load_dwordx4 v[4:7], v[0:1], off
;   s_waitcnt vmcnt(0)
;   v_pk_mul_f32 v[4:5], v[4:5], v[2:3] op_sel_hi:[1,0]
;   v_pk_mul_f32 v[2:3], v[6:7], v[2:3] op_sel_hi:[1,0]
;   v_pk_add_f32 v[4:5], 1.0, v[4:5] op_sel_hi:[0,1] neg_lo:[0,1] neg_hi:[0,1]
;   v_pk_add_f32 v[6:7], 1.0, v[2:3] op_sel_hi:[0,1] neg_lo:[0,1] neg_hi:[0,1]
;   global_store_dwordx4 v[0:1], v[4:7], off
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx900
; A long encoding has no room for a literal here.
define i32 @no_long_literal(i32 %x) {
  %y = mul i32 %x, 1000003
  ret i32 %y
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_mov_b32 s4, 0xf4243
;   v_mul_lo_u32 v0, s4, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1201
; Uniform float arithmetic runs on the scalar unit where it can.
define float @scalar_floats(float inreg %a, float inreg %b, float %x) {
  %sum = fadd float %a, %b
  %y = fmul float %sum, %x
  ret float %y
}
; expect:
;   s_wait_loadcnt_dscnt 0x0
;   s_wait_expcnt 0x0
;   s_wait_samplecnt 0x0
;   s_wait_bvhcnt 0x0
;   s_wait_kmcnt 0x0
;   s_add_f32 s1, s0, s1
;   s_wait_alu 0xfffe
;   v_mul_f32 v0, s1, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; Constrained operations are never fused.
define float @constrained(float %a, float %b) strictfp {
  %x = call contract float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %y = call contract float @llvm.experimental.constrained.fadd.f32(float %x, float %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret float %y
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mul_f32 v0, v0, v1
;   v_add_f32 v0, v0, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx950
; The product lies halfway between two bfloats, so even the smallest addend decides the result.
define bfloat @fused_bfloats(i1 %is_up) {
  %tiny = select i1 %is_up, bfloat 0xR0C80, bfloat 0xR8C80
  %x = call bfloat @llvm.fma.bf16(bfloat 0xR3F88, bfloat 0xR3F88, bfloat %tiny)
  ret bfloat %x
}

; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_and_b32 v0, 1, v0
;   v_cmp_ne_u32 vcc, 0, v0
;   v_cvt_f64_f32 v[0:1], 0x3f880000
;   v_mul_f64 v[0:1], v[0:1], v[0:1]
;   v_mov_b32 v2, 0x8c80
;   v_mov_b32 v3, 0xc80
;   v_cndmask_b32 v2, v2, v3, vcc
;   v_lshlrev_b32 v2, 16, v2
;   v_cvt_f64_f32 v[2:3], v2
;   s_mov_b32 s0, -1
;   s_mov_b32 s1, 0x7fefffff
;   v_min_f64 v[4:5], |v[0:1]|, s[0:1]
;   s_movk_i32 s0, 0xffd8
;   v_ldexp_f64 v[4:5], v[4:5], s0
;   v_cmp_lt_f64 vcc, |v[2:3]|, v[4:5]
;   v_cmp_lg_f64 s[0:1], 0, v[2:3]
;   s_mov_b32 s2, 0x7fffffff
;   v_bfi_b32 v5, s2, v5, v3
;   s_and_b64 vcc, vcc, s[0:1]
;   v_cndmask_b32 v6, v2, v4, vcc
;   v_cndmask_b32 v7, v3, v5, vcc
;   v_add_f64 v[0:1], v[0:1], v[6:7]
;   v_cvt_f32_f64 v2, v[0:1]
;   v_cvt_f64_f32 v[4:5], v2
;   v_cmp_gt_f64 vcc, |v[4:5]|, |v[0:1]|
;   v_cmp_lg_f64 s[0:1], |v[4:5]|, |v[0:1]|
;   s_nop 0
;   v_cndmask_b32 v0, 0, 1, vcc
;   v_sub_u32 v0, v2, v0
;   v_cndmask_b32 v1, 0, 1, s[0:1]
;   v_or_b32 v0, v0, v1
;   v_cvt_pk_bf16_f32 v0, v0, 0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx950
; A scale that looks like an inline float goes in a register.
define <4 x float> @matrix_scale(<8 x i32> %a, <8 x i32> %b, <4 x float> %c) {
  %d = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 0, i32 0, i32 2, i32 8323072, i32 2, i32 1065353216)
  ret <4 x float> %d
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v20, 0x7f0000
;   v_mov_b32 v21, 1.0
;   v_mfma_scale_f32_16x16x128_f8f6f4 v[16:19], v[0:7], v[8:15], v[16:19], v20, v21 op_sel:[0,0,0] op_sel_hi:[1,1,0]
;   s_nop 11
;   v_mov_b64 v[0:1], v[16:17]
;   v_mov_b64 v[2:3], v[18:19]
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A half is added without its conversion, and the factor of one is a half too.
define float @mixed_sum(float %a, half %b) {
  %wide = fpext half %b to float
  %sum = fadd float %a, %wide
  ret float %sum
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_fma_mix_f32 v0, v0, 1.0, v1 op_sel_hi:[0,1,1]
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A sine and a cosine share the reduction of their angle.
define { float, float } @sine_and_cosine(float %angle) {
  %both = call { float, float } @llvm.sincos.f32(float %angle)
  ret { float, float } %both
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mul_f32 v1, 0.15915494, v0
;   v_sin_f32 v0, v1
;   v_cos_f32 v1, v1
;   s_waitcnt_depctr 0xfff
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal
; A power of two scales exactly, so its sum with a constant is fused unasked. Another factor's is not.
define amdgpu_ps float @exact_fusion(float %x) {
  %doubled = fmul float %x, 2.0
  %centred = fadd float %doubled, -1.0
  %tripled = fmul float %centred, 3.0
  %sum = fadd float %tripled, 1.0
  ret float %sum
}
; expect:
;   v_fma_f32 v0, v0, 2.0, -1.0
;   v_mul_f32 v0, 0x40400000, v0
;   v_add_f32 v0, 1.0, v0

; test: -mcpu=gfx900
; An operation picks a byte or a half out of its sources, with or without the sign.
define i32 @parts(i32 %a, i32 %b) {
  %high = ashr i32 %a, 16
  %shifted = lshr i32 %b, 8
  %byte = and i32 %shifted, 255
  %mixed = xor i32 %high, %byte
  ret i32 %mixed
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_xor_b32_sdwa v0, sext(v0), v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A trip through a wide integer only drops the fraction, and makes a zero positive.
define float @whole_part(float %x) {
  %integer = fptosi float %x to i64
  %whole = sitofp i64 %integer to float
  ret float %whole
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_trunc_f32 v0, v0
;   v_add_f32 v0, 0, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal
; Whole quads are on, so no lane needs the old value, and the difference reads its neighbour by itself.
define amdgpu_ps float @derivative(float %x) {
  %left = call float @llvm.amdgcn.update.dpp.f32(float %x, float %x, i32 0, i32 15, i32 15, i1 false)
  %right = call float @llvm.amdgcn.update.dpp.f32(float %x, float %x, i32 85, i32 15, i32 15, i1 false)
  %step = fsub float %right, %left
  %result = call float @llvm.amdgcn.wqm.f32(float %step)
  ret float %result
}
; expect:
;   s_mov_b32 s64, exec_lo
;   s_wqm_b32 exec_lo, exec_lo
;   v_mov_b32_dpp v1, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
;   v_sub_f32_dpp v0, v0, v1 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf
;   s_and_b32 exec_lo, exec_lo, s64

; test: -mcpu=gfx900 -mtriple=amdgcn-amd-amdpal
; The scalar unit counts a whole mask at once.
define amdgpu_ps i32 @active_count(i32 %x) {
  %is_zero = icmp eq i32 %x, 0
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %is_zero)
  %count = call i64 @llvm.ctpop.i64(i64 %mask)
  %result = trunc i64 %count to i32
  ret i32 %result
}
; expect:
;   v_cmp_eq_u32 vcc, 0, v0
;   s_bcnt1_i32_b64 s0, vcc
