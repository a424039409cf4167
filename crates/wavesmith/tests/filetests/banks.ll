; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; Neighbouring uniform loads stay on the scalar unit, and merge.
define amdgpu_ps i32 @uniform_offset(<4 x i32> inreg %rsrc) {
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %rsrc, i32 16, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %rsrc, i32 20, i32 0)
  %sum = add i32 %a, %b
  ret i32 %sum
}
; expect:
;   s_buffer_load_b64 s[0:1], s[0:3], 0x10
;   s_waitcnt lgkmcnt(0)
;   s_add_i32 s0, s0, s1

; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; A per-lane offset rules out the scalar load, but needs no loop. Its constant part goes in the instruction.
define amdgpu_ps float @divergent_offset(<4 x i32> inreg %rsrc, i32 %index) {
  %low = and i32 %index, 60
  %offset = add nuw i32 %low, 32
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %rsrc, i32 %offset, i32 0)
  ret float %v
}
; expect:
;   v_and_b32 v0, 60, v0
;   buffer_load_b32 v0, v0, s[0:3], 0 offen offset:32
;   s_waitcnt vmcnt(0)

; test: -mcpu=gfx1100
; The loop compares the index, not eight dwords. It loads the descriptor itself, and both loads share it.
define float @bindless(ptr addrspace(4) inreg %table, i32 %index, i32 %x, i32 %y) {
  %slot = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %index
  %image = load <8 x i32>, ptr addrspace(4) %slot
  %a = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %x, i32 %y, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %y, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %sum = fadd float %a, %b
  ret float %sum
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_mov_b32 s2, exec_lo
;   .LBB0_1:
;   v_readfirstlane_b32 s3, v0
;   v_cmp_eq_u32 s4, s3, v0
;   s_and_saveexec_b32 s5, s4
;   s_mul_i32 s6, s3, 32
;   s_mul_hi_i32 s3, s3, 32
;   s_add_u32 s6, s6, s0
;   s_addc_u32 s7, s3, s1
;   s_load_b256 s[8:15], s[6:7], 0x0
;   s_waitcnt lgkmcnt(0)
;   s_clause 0x1
;   image_load v4, v[1:2], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm
;   image_load v3, [v2, v1], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm
;   s_and_not1_b32 exec_lo, s5, s4
;   s_cbranch_execnz .LBB0_1
;   s_mov_b32 exec_lo, s2
;   s_waitcnt vmcnt(0)
;   v_add_f32 v0, v4, v3
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; A uniform value that only the vector unit can compute is read back once, with no loop.
define amdgpu_ps float @uniform_in_a_vgpr(<4 x i32> inreg %rsrc, float inreg %place, i32 %offset) {
  %whole = fptoui float %place to i32
  %base = and i32 %whole, 12
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %rsrc, i32 %offset, i32 %base, i32 0)
  ret float %v
}
; expect:
;   v_cvt_u32_f32 v1, s4
;   v_and_b32 v1, 12, v1
;   v_readfirstlane_b32 s4, v1
;   buffer_load_b32 v0, v0, s[0:3], s4 offen
;   s_waitcnt vmcnt(0)

; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; Only the channels that are used are loaded.
define amdgpu_ps float @trimmed_channels(<8 x i32> inreg %image, i32 %x) {
  %texel = call <4 x float> @llvm.amdgcn.image.load.1d.v4f32.i32(i32 15, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %blue = extractelement <4 x float> %texel, i32 2
  ret float %blue
}
; expect:
;   image_load v0, v0, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm
;   s_waitcnt vmcnt(0)

; test: -mcpu=gfx1100
; A lane operation takes any type, a dword at a time.
define { i48, half } @first_lane_of_a_struct({ i48, half } %value) {
  %first = call { i48, half } @llvm.amdgcn.readfirstlane({ i48, half } %value)
  ret { i48, half } %first
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_readfirstlane_b32 s0, v0
;   v_readfirstlane_b32 s1, v1
;   v_readfirstlane_b32 s2, v2
;   v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
;   v_mov_b32 v2, s2
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx950
; The two halves of a swap need two registers, even for one value.
define i32 @swap_with_itself(i32 %x) {
  %pair = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %x, i32 %x, i1 false, i1 false)
  %low = extractvalue { i32, i32 } %pair, 0
  %high = extractvalue { i32, i32 } %pair, 1
  %sum = sub i32 %low, %high
  ret i32 %sum
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v1, v0
;   s_nop 1
;   v_permlane32_swap_b32 v0, v1
;   v_sub_u32 v0, v0, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; A derivative reads the quad's other lanes, so inside the loop a uniform coordinate is written to all of them.
define amdgpu_ps float @uniform_coordinate(ptr addrspace(4) inreg %table, <4 x i32> inreg %sampler, i32 %index) {
  %slot = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %index
  %image = load <8 x i32>, ptr addrspace(4) %slot
  %v = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float 0.5, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret float %v
}
; expect:
;   s_mov_b32 s64, exec_lo
;   s_wqm_b32 exec_lo, exec_lo
;   s_mov_b32 s6, exec_lo
;   .LBB0_1:
;   v_readfirstlane_b32 s7, v0
;   v_cmp_eq_u32 s8, s7, v0
;   s_and_saveexec_b32 s9, s8
;   s_mul_i32 s10, s7, 32
;   s_mul_hi_i32 s7, s7, 32
;   s_add_u32 s10, s10, s0
;   s_addc_u32 s11, s7, s1
;   s_load_b256 s[12:19], s[10:11], 0x0
;   s_or_saveexec_b32 s44, -1
;   v_mov_b32 v1, 0.5
;   s_mov_b64 s[20:21], s[2:3]
;   s_mov_b64 s[22:23], s[4:5]
;   s_mov_b32 exec_lo, s44
;   s_waitcnt lgkmcnt(0)
;   image_sample v2, v1, s[12:19], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_1D
;   s_and_not1_b32 exec_lo, s9, s8
;   s_mov_b64 s[4:5], s[22:23]
;   s_mov_b64 s[2:3], s[20:21]
;   s_cbranch_execnz .LBB0_1
;   s_and_b32 exec_lo, s6, s64
;   s_waitcnt vmcnt(0)
;   v_mov_b32 v0, v2

; test: -mcpu=gfx1100
; A lane operation only moves bits, so it takes a float that the hardware has no arithmetic for.
define fp128 @first_lane_of_a_quad(fp128 %value) {
  %first = call fp128 @llvm.amdgcn.readfirstlane(fp128 %value)
  ret fp128 %first
}

; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_readfirstlane_b32 s0, v0
;   v_readfirstlane_b32 s1, v1
;   v_readfirstlane_b32 s2, v2
;   v_readfirstlane_b32 s3, v3
;   v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
;   v_dual_mov_b32 v2, s2 :: v_dual_mov_b32 v3, s3
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; An offset from a buffer resource carries through its 48 bits of address, and no further.
define i128 @resource_offset(i128 %bits, i32 %offset) {
  %resource = inttoptr i128 %bits to ptr addrspace(8)
  %moved = getelementptr i8, ptr addrspace(8) %resource, i32 %offset
  %result = ptrtoint ptr addrspace(8) %moved to i128
  ret i128 %result
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_ashrrev_i32 v5, 31, v4
;   v_add_co_u32 v0, vcc_lo, v0, v4
;   v_add_co_ci_u32 v5, null, v1, v5, vcc_lo
;   v_bfi_b32 v1, 0xffff, v5, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A move that is the old value of a whole-wave one runs on the whole wave too.
define amdgpu_kernel void @old_value_of_a_move(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %is_odd = trunc i32 %lane to i1
  br i1 %is_odd, label %done, label %even
even:
  %inner = call i32 @llvm.amdgcn.update.dpp.i32(i32 7, i32 %lane, i32 177, i32 15, i32 15, i1 false)
  %outer = call i32 @llvm.amdgcn.update.dpp.i32(i32 %inner, i32 %lane, i32 78, i32 15, i32 15, i1 false)
  %whole = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %outer)
  %first = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %whole, ptr addrspace(1) %first
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  store i32 %inner, ptr addrspace(1) %second
  br label %done
done:
  ret void
}
; expect:
;   s_load_b64 s[0:1], s[0:1], 0x0
;   v_dual_mov_b32 v1, v0 :: v_dual_and_b32 v4, 1, v0
;   v_cmpx_eq_u32 0, v4
;   s_cbranch_execz .LBB0_2
;   s_or_saveexec_b32 s44, -1
;   v_mov_b32_dpp v2, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
;   s_mov_b32 exec_lo, s44
;   v_lshlrev_b32 v5, 2, v0
;   s_or_saveexec_b32 s44, -1
;   v_mov_b32 v3, v2
;   v_mov_b32_dpp v3, v1 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf
;   s_mov_b32 exec_lo, s44
;   v_dual_mov_b32 v6, v3 :: v_dual_mov_b32 v7, v2
;   s_waitcnt lgkmcnt(0)
;   global_store_b64 v5, v[6:7], s[0:1]
;   .LBB0_2:
;   s_endpgm

; test: -mcpu=gfx900 -mtriple=amdgcn-amd-amdpal
; A result of one waterfall loop is a coordinate in the next, so each trip must leave the other lanes of its copy alone.
define amdgpu_ps float @dependent_samples(ptr addrspace(4) inreg %table, <4 x i32> inreg %sampler, float %x) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %odd = and i32 %lane, 1
  %first.at = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %odd
  %first = load <8 x i32>, ptr addrspace(4) %first.at
  %y = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float 0.5, <8 x i32> %first, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  %pair = and i32 %lane, 2
  %second.at = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %pair
  %second = load <8 x i32>, ptr addrspace(4) %second.at
  %z = call float @llvm.amdgcn.image.sample.2d.f32.f32(i32 1, float %x, float %y, <8 x i32> %second, <4 x i32> %sampler, i1 0, i32 0, i32 0)
  ret float %z
}
; expect:
;   s_mov_b64 s[64:65], exec
;   s_wqm_b64 exec, exec
;   v_mov_b32 v1, v0
;   v_mbcnt_lo_u32_b32 v0, -1, 0
;   v_and_b32 v4, 1, v0
;   v_lshlrev_b32 v4, 5, v4
;   s_mov_b64 s[6:7], exec
;   .LBB0_1:
;   v_readfirstlane_b32 s8, v4
;   v_cmp_eq_u32 s[10:11], s8, v4
;   s_and_saveexec_b64 s[12:13], s[10:11]
;   s_add_u32 s8, s0, s8
;   s_addc_u32 s9, s1, 0
;   s_load_dwordx8 s[16:23], s[8:9], 0x0
;   s_or_saveexec_b64 s[44:45], -1
;   v_mov_b32 v3, 0.5
;   s_mov_b64 s[24:25], s[2:3]
;   s_mov_b64 s[26:27], s[4:5]
;   s_mov_b64 exec, s[44:45]
;   s_waitcnt lgkmcnt(0)
;   image_sample v5, v3, s[16:23], s[24:27] dmask:0x1
;   s_mov_b64 exec, s[12:13]
;   s_waitcnt vmcnt(0)
;   v_mov_b32 v2, v5
;   s_andn2_b64 exec, exec, s[10:11]
;   s_mov_b64 s[4:5], s[26:27]
;   s_mov_b64 s[2:3], s[24:25]
;   s_cbranch_execnz .LBB0_1
;   s_mov_b64 exec, s[6:7]
;   v_and_b32 v0, 2, v0
;   v_lshlrev_b32 v0, 5, v0
;   s_mov_b64 s[2:3], exec
;   .LBB0_5:
;   v_readfirstlane_b32 s4, v0
;   v_cmp_eq_u32 s[6:7], s4, v0
;   s_and_saveexec_b64 s[8:9], s[6:7]
;   s_add_u32 s4, s0, s4
;   s_addc_u32 s5, s1, 0
;   s_load_dwordx8 s[12:19], s[4:5], 0x0
;   s_waitcnt lgkmcnt(0)
;   image_sample v4, v[1:2], s[12:19], s[24:27] dmask:0x1
;   s_andn2_b64 exec, s[8:9], s[6:7]
;   s_cbranch_execnz .LBB0_5
;   s_and_b64 exec, s[2:3], s[64:65]
;   s_waitcnt vmcnt(0)
;   v_mov_b32 v0, v4

; test: -mcpu=gfx1100
; A constant structure has no width to evaluate an intrinsic at. The slot makes the optimizer run.
define i32 @first_lane_of_a_constant_structure() {
  %slot = alloca i32, addrspace(5)
  %same = call { i32, i16 } @llvm.amdgcn.readfirstlane({ i32, i16 } { i32 7, i16 9 })
  %first = extractvalue { i32, i16 } %same, 0
  ret i32 %first
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_mov_b32 s0, 7
;   v_mov_b32 v0, s0
;   s_setpc_b64 s[30:31]
