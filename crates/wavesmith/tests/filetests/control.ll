; test: -mcpu=gfx1100
; A uniform condition leaves EXEC alone.
define void @uniform_branch(i32 inreg %flag, ptr addrspace(1) %out) {
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %write, label %done
write:
  store i32 1, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_cmp_lg_u32 0, s0
;   s_cbranch_scc0 .LBB0_2
;   v_mov_b32 v2, 1
;   global_store_b32 v[0:1], v2, off
;   .LBB0_2:
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A short block that does nothing with no lanes is not jumped over.
define void @divergent_branch(i32 %flag, ptr addrspace(1) %out) {
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %write, label %done
write:
  store i32 %flag, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_cmp_ne_u32 vcc_lo, 0, v0
;   s_and_saveexec_b32 s0, vcc_lo
;   global_store_b32 v[1:2], v0, off
;   s_mov_b32 exec_lo, s0
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; The counter is uniform in the loop, but each lane leaves with its own value of it.
define i32 @counter_leaves_loop(i32 %x) {
entry:
  %limit = and i32 %x, 15
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 3
  %goes_on = icmp ult i32 %next, %limit
  br i1 %goes_on, label %loop, label %done
done:
  ret i32 %next
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_and_b32 v0, 15, v0
;   s_mov_b32 s0, exec_lo
;   s_mov_b32 s1, 0
;   .LBB0_1:
;   s_add_i32 s1, 3, s1
;   v_mov_b32 v1, s1
;   v_cmp_lt_u32 vcc_lo, s1, v0
;   s_and_b32 exec_lo, exec_lo, vcc_lo
;   s_cbranch_execnz .LBB0_1
;   s_mov_b32 exec_lo, s0
;   v_mov_b32 v0, v1
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100 -mattr=+wavefrontsize64
; In wave64, a mask that is overwritten after a select has read it needs a wait before its next reader.
define i32 @mask_overwritten(i32 %a, i32 %b, i32 %c) {
  %first = icmp ult i32 %a, %b
  %x = select i1 %first, i32 %c, i32 %b
  %second = icmp eq i32 %x, %a
  %y = select i1 %second, i32 %c, i32 %a
  ret i32 %y
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_cmp_lt_u32 vcc, v0, v1
;   v_cndmask_b32 v1, v1, v2, vcc
;   v_cmp_eq_u32 s[0:1], v1, v0
;   v_cndmask_b32 v0, v0, v2, s[0:1]
;   s_waitcnt_depctr 0xfff
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; With no derivative, a demoted lane just stops, and no helper lanes start.
define amdgpu_ps void @demote_alone(ptr addrspace(1) inreg %out, i32 %x) {
  %stays = icmp ugt i32 %x, 3
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %x, ptr addrspace(1) %place
  ret void
}
; expect:
;   s_mov_b32 s64, exec_lo
;   v_cmp_lt_u32 vcc_lo, 3, v0
;   s_and_not1_b32 s2, exec_lo, vcc_lo
;   s_and_not1_b32 s64, s64, s2
;   s_cbranch_scc0 .LBB0_3
;   s_and_b32 exec_lo, exec_lo, vcc_lo
;   v_mbcnt_lo_u32_b32 v1, -1, 0
;   v_lshlrev_b32 v1, 2, v1
;   global_store_b32 v1, v0, s[0:1]
;   s_endpgm
;   .LBB0_3:
;   s_mov_b32 exec_lo, 0
;   exp mrt0 off, off, off, off done
;   s_endpgm

; test: -mcpu=gfx1100
; A block becomes unreachable, and then the function is laid out again for a waterfall loop.
define amdgpu_kernel void @folded_branch(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %base = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %base, i16 0, i64 96, i32 822243328)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %id, ptr addrspace(8) %rsrc, i32 0, i32 0, i32 0)
  %never = icmp ugt i32 %id, 5000
  br i1 %never, label %dead, label %done
dead:
  store volatile i32 1, ptr addrspace(1) %out
  ret void
done:
  ret void
}
; expect:
;   s_load_b64 s[0:1], s[0:1], 0x0
;   v_lshlrev_b32 v1, 2, v0
;   s_mov_b32 s2, exec_lo
;   .LBB0_1:
;   v_readfirstlane_b32 s3, v1
;   v_cmp_eq_u32 s4, s3, v1
;   s_and_saveexec_b32 s5, s4
;   s_waitcnt lgkmcnt(0)
;   s_add_u32 s8, s0, s3
;   s_addc_u32 s3, s1, 0
;   s_and_b32 s9, 0xffff, s3
;   s_movk_i32 s10, 0x60
;   s_mov_b32 s11, 0x31027000
;   buffer_store_b32 v0, off, s[8:11], 0
;   s_and_not1_b32 exec_lo, s5, s4
;   s_cbranch_execnz .LBB0_1
;   s_mov_b32 exec_lo, s2
;   s_endpgm

; test: -mcpu=gfx1201 -mtriple=amdgcn-amd-amdpal
; A comparison does not write EXEC itself where a permlane might come next.
define amdgpu_cs void @permute_inside(i32 %index, i32 %value, ptr addrspace(1) %out) {
  %is_low = icmp ult i32 %index, 20
  br i1 %is_low, label %permute, label %done
permute:
  %other = call i32 @llvm.amdgcn.permlanex16.i32(i32 %value, i32 %value, i32 0, i32 0, i1 false, i1 false)
  store i32 %other, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
; expect:
;   v_cmp_gt_u32 vcc_lo, 20, v0
;   s_and_b32 exec_lo, exec_lo, vcc_lo
;   s_cbranch_execz .LBB0_2
;   v_permlanex16_b32 v1, v1, 0, 0
;   global_store_b32 v[2:3], v1, off
;   .LBB0_2:
;   s_endpgm

; test: -mcpu=gfx1100
; An undefined argument is not taken for the constant that has the same bits as its marker.
define amdgpu_kernel void @undefined_argument(ptr addrspace(1) %out, i32 %flag) noinline optnone {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %set, label %join
set:
  %loaded = load volatile i32, ptr addrspace(1) %out
  %sum = add i32 %loaded, %lane
  br label %join
join:
  %most = phi i32 [ 2147483646, %entry ], [ %lane, %set ]
  %maybe = phi i32 [ poison, %entry ], [ %sum, %set ]
  store volatile i32 %most, ptr addrspace(1) %out
  store volatile i32 %maybe, ptr addrspace(1) %out
  ret void
}
; expect:
;   s_clause 0x1
;   s_load_b64 s[2:3], s[0:1], 0x0
;   s_load_b32 s1, s[0:1], 0x8
;   s_waitcnt lgkmcnt(0)
;   s_cmp_lg_u32 0, s1
;   v_mov_b32 v2, 0x7ffffffe
;   s_cbranch_scc0 .LBB0_2
;   v_mov_b32 v1, 0
;   global_load_b32 v1, v1, s[2:3] glc dlc
;   s_waitcnt vmcnt(0)
;   v_dual_mov_b32 v2, v0 :: v_dual_add_nc_u32 v1, v1, v0
;   .LBB0_2:
;   v_mov_b32 v0, 0
;   global_store_b32 v0, v2, s[2:3] dlc
;   s_waitcnt_vscnt null, 0x0
;   global_store_b32 v0, v1, s[2:3] dlc
;   s_waitcnt_vscnt null, 0x0
;   s_endpgm

; test: -mcpu=gfx1100
; A frozen counter may have wrapped after all, so it is not known to be positive.
define i32 @frozen_counter(i32 inreg %trips) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %left = phi i32 [ %trips, %entry ], [ %fewer, %loop ]
  %next = add nsw i32 %i, 1024
  %fewer = add i32 %left, -1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %done
done:
  %frozen = freeze i32 %i
  %r = and i32 %frozen, 2147483647
  ret i32 %r
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_mov_b32 s1, 0
;   .LBB0_1:
;   s_add_i32 s2, 0x400, s1
;   s_add_i32 s0, -1, s0
;   s_cmp_lg_u32 0, s0
;   s_cbranch_scc0 .LBB0_4
;   s_mov_b32 s1, s2
;   s_branch .LBB0_1
;   .LBB0_4:
;   s_min_u32 s1, 0x7fffffff, s1
;   v_mov_b32 v0, s1
;   s_setpc_b64 s[30:31]
