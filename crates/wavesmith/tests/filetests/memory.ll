; test: -mcpu=gfx1100
; The base is scalar, the lane's offset has 32 bits, and two stores become one.
define amdgpu_kernel void @scalar_base(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id, i32 2
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  store i32 %id, ptr addrspace(1) %first
  store i32 7, ptr addrspace(1) %second
  ret void
}
; expect:
;   s_load_b64 s[0:1], s[0:1], 0x0
;   v_dual_mov_b32 v1, 7 :: v_dual_lshlrev_b32 v2, 3, v0
;   s_waitcnt lgkmcnt(0)
;   global_store_b64 v2, v[0:1], s[0:1] offset:8
;   s_endpgm

; test: -mcpu=gfx1100
; Nothing writes through this argument, so a pointer that walks along it may use the scalar cache after a store.
define amdgpu_kernel void @walking_pointer(ptr addrspace(1) noalias readonly %in, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %from = phi ptr addrspace(1) [ %in, %entry ], [ %next, %loop ]
  %value = load i32, ptr addrspace(1) %from
  store i32 %value, ptr addrspace(1) %out
  %next = getelementptr i32, ptr addrspace(1) %from, i32 1
  %is_odd = trunc i32 %value to i1
  br i1 %is_odd, label %loop, label %done
done:
  ret void
}
; expect:
;   s_load_b128 s[0:3], s[0:1], 0x0
;   .LBB0_1:
;   s_waitcnt lgkmcnt(0)
;   s_load_b32 s4, s[0:1], 0x0
;   s_add_u32 s0, s0, 4
;   s_addc_u32 s1, s1, 0
;   s_waitcnt lgkmcnt(0)
;   v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s4
;   global_store_b32 v0, v1, s[2:3]
;   s_and_b32 s4, 1, s4
;   s_cmp_lg_u32 0, s4
;   s_cbranch_scc1 .LBB0_1
;   s_endpgm

; test: -mcpu=gfx1100
; The scalar cache does not see the store, which may be to the same place.
define amdgpu_kernel void @load_after_store(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  %value = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %value, ptr addrspace(1) %second
  ret void
}
; expect:
;   s_load_b128 s[0:3], s[0:1], 0x0
;   v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 1
;   s_waitcnt lgkmcnt(0)
;   global_store_b32 v0, v1, s[2:3]
;   global_load_b32 v1, v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   global_store_b32 v0, v1, s[2:3] offset:16
;   s_endpgm

; test: -mcpu=gfx1030
; Two LDS loads from one base share an instruction.
define float @paired_lds(ptr addrspace(3) %base) {
  %far = getelementptr inbounds float, ptr addrspace(3) %base, i32 9
  %a = load float, ptr addrspace(3) %base
  %b = load float, ptr addrspace(3) %far
  %sum = fadd float %a, %b
  ret float %sum
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   ds_read2_b32 v[0:1], v0 offset1:9
;   s_waitcnt lgkmcnt(0)
;   v_add_f32 v0, v0, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; The first lane adds for all, and the others work out what they would have seen.
define amdgpu_kernel void @ticket(ptr addrspace(1) %counter, ptr addrspace(1) %out) {
  %ticket = atomicrmw add ptr addrspace(1) %counter, i32 3 syncscope("agent") monotonic
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %ticket, ptr addrspace(1) %place
  ret void
}
; expect:
;   s_load_b128 s[0:3], s[0:1], 0x0
;   s_mov_b32 s4, exec_lo
;   v_mbcnt_lo_u32_b32 v2, s4, 0
;   v_cmp_eq_u32 vcc_lo, 0, v2
;   s_and_saveexec_b32 s5, vcc_lo
;   s_cbranch_execz .LBB0_2
;   s_bcnt1_i32_b32 s4, s4
;   s_mul_i32 s4, 3, s4
;   v_mov_b32 v1, 0
;   v_mov_b32 v3, s4
;   s_waitcnt lgkmcnt(0)
;   global_atomic_add_u32 v1, v1, v3, s[0:1] glc
;   .LBB0_2:
;   s_mov_b32 exec_lo, s5
;   s_waitcnt vmcnt(0) lgkmcnt(0)
;   v_readfirstlane_b32 s0, v1
;   v_lshlrev_b32 v0, 2, v0
;   v_mad_u32_u24 v1, 3, v2, s0
;   global_store_b32 v0, v1, s[2:3]
;   s_endpgm

; test: -mcpu=gfx942
; The groups ask for a load, two vector instructions, and then the other load.
define float @interleaved(ptr addrspace(1) %first, ptr addrspace(1) %second, float %x) {
  %a = load float, ptr addrspace(1) %first
  %b = load float, ptr addrspace(1) %second
  %square = fmul float %x, %x
  %cube = fmul float %square, %x
  %sum = fadd float %a, %cube
  %total = fadd float %sum, %b
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 2, i32 2, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 32, i32 1, i32 0)
  ret float %total
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   global_load_dword v5, v[0:1], off
;   v_mul_f32 v0, v4, v4
;   v_mul_f32 v4, v0, v4
;   global_load_dword v0, v[2:3], off
;   s_waitcnt vmcnt(0)
;   v_add_f32 v4, v5, v4
;   v_add_f32 v0, v4, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx942
; Before gfx10 a scalar load states its immediate offset even when it is zero, as LLVM's does.
define amdgpu_kernel void @offset_in_a_register(ptr addrspace(4) %table, ptr addrspace(1) %out, i16 %index) {
  %wide = zext i16 %index to i64
  %at = getelementptr i32, ptr addrspace(4) %table, i64 %wide
  %value = load i32, ptr addrspace(4) %at
  store i32 %value, ptr addrspace(1) %out
  ret void
}
; expect:
;   s_load_dwordx4 s[4:7], s[0:1], 0x0
;   s_load_dword s2, s[0:1], 0x10
;   s_waitcnt lgkmcnt(0)
;   s_and_b32 s2, 0xffff, s2
;   s_lshl_b32 s0, s2, 2
;   s_load_dword s1, s[4:5], s0 offset:0
;   v_mov_b32 v0, 0
;   s_waitcnt lgkmcnt(0)
;   v_mov_b32 v1, s1
;   global_store_dword v0, v1, s[6:7]
;   s_endpgm

; test: -mcpu=gfx1100
; A frozen sum may have wrapped after all, so its constant stays out of the address.
define i32 @frozen_sum_stays_whole(ptr addrspace(1) inreg %table, i32 %x) {
  %sum = add nuw i32 %x, 16
  %frozen = freeze i32 %sum
  %index = zext i32 %frozen to i64
  %place = getelementptr i8, ptr addrspace(1) %table, i64 %index
  %r = load i32, ptr addrspace(1) %place
  ret i32 %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_add_nc_u32 v0, 16, v0
;   global_load_b32 v0, v0, s[0:1]
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A frozen value may be outside the range that its load promised, so it is brought into it.
define i32 @frozen_value_keeps_to_its_mask(ptr addrspace(1) %p) {
  %promised = load i32, ptr addrspace(1) %p, !range !{i32 0, i32 4}
  %frozen = freeze i32 %promised
  %r = and i32 %frozen, 3
  ret i32 %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   global_load_b32 v0, v[0:1], off
;   s_waitcnt vmcnt(0)
;   v_min_u32 v0, 3, v0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; The sum behind a frozen value stays whole when what lies between them cancels.
define i32 @frozen_sum_behind_a_complement(ptr addrspace(1) %p, i32 %x) {
  %sum = add nsw i32 %x, 4
  %not = xor i32 %sum, -1
  %frozen = freeze i32 %not
  %back = xor i32 %frozen, -1
  %place = getelementptr i8, ptr addrspace(1) %p, i32 %back
  %r = load i32, ptr addrspace(1) %place
  ret i32 %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_add_nc_u32 v2, 4, v2
;   v_ashrrev_i32 v3, 31, v2
;   v_add_co_u32 v4, vcc_lo, v0, v2
;   v_add_co_ci_u32 v5, null, v1, v3, vcc_lo
;   global_load_b32 v0, v[4:5], off
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]
