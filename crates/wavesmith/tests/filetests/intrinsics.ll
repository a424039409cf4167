; test: -mcpu=gfx942
; A constant source of this conversion has only 16 bits, so one whose high half is read goes in a register.
define <2 x float> @high_bytes_of_a_constant() {
  %pair = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 134217727, i1 true)
  ret <2 x float> %pair
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v0, 0x7ffffff
;   v_cvt_pk_f32_bf8_sdwa v[0:1], v0 src0_sel:WORD_1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; An input that arrives in a register which the assembly clobbers must move.
define i32 @input_leaves_a_clobbered_register(i32 %a, i32 %b) {
  %r = call i32 asm "v_mov_b32 v1, 7\0Av_xor_b32 $0, $1, v1", "=v,v,~{v1}"(i32 %b)
  ret i32 %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, 7
;   v_xor_b32 v0, v0, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A dot product cannot pick the halves of its sources.
define float @dot_of_swapped_halves(<2 x half> %a, <2 x half> %b, float %c) {
  %swapped = shufflevector <2 x half> %b, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %a, <2 x half> %swapped, float %c, i1 false)
  ret float %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_perm_b32 v1, v1, v1, 0x1000302
;   v_dot2_f32_f16 v0, v0, v1, v2
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx942
; A source that only selection finds to be constant keeps its high half.
define <2 x float> @high_pair_of_a_late_constant() {
  %bits = call i32 @llvm.amdgcn.readfirstlane(i32 943718401)
  %r = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %bits, i1 true)
  ret <2 x float> %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v0, 0x38400001
;   v_cvt_pk_f32_fp8_sdwa v[0:1], v0 src0_sel:WORD_1
;   s_setpc_b64 s[30:31]
