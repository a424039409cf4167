; test: -mcpu=gfx942
; A constant source of this conversion has only 16 bits, so its high half is moved down first.
define <2 x float> @high_bytes_of_a_constant() {
  %pair = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 134217727, i1 true)
  ret <2 x float> %pair
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_movk_i32 s0, 0x7ff
;   v_cvt_pk_f32_bf8_sdwa v[0:1], s0 src0_sel:WORD_0
;   s_setpc_b64 s[30:31]
