; test: -mcpu=gfx1100
; A call that ends a function is a jump, and needs no frame.
define internal i32 @triple(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}
define i32 @tail(i32 %x) {
  %y = add i32 %x, 1
  %z = tail call i32 @triple(i32 %y)
  ret i32 %z
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_lshl_add_u32 v0, v0, 1, v0
;   s_setpc_b64 s[30:31]
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_add_nc_u32 v0, 1, v0
;   s_getpc_b64 s[0:1]
;   s_add_u32 s0, s0, triple@rel32@lo+8
;   s_addc_u32 s1, s1, triple@rel32@hi+16
;   s_mov_b32 vcc_lo, s0
;   s_mov_b32 vcc_hi, s1
;   s_setpc_b64 vcc

; test: -mcpu=gfx900
; What lives across a call goes in a register that the callee keeps, which this function must keep too.
declare i32 @unknown(i32)
define i32 @across(i32 %x) {
  %y = call i32 @unknown(i32 %x)
  %z = xor i32 %x, %y
  ret i32 %z
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   buffer_store_dword v40, off, s[0:3], s32
;   s_or_saveexec_b64 s[44:45], -1
;   buffer_store_dword v41, off, s[0:3], s32 offset:4
;   s_mov_b64 exec, s[44:45]
;   v_writelane_b32 v41, s33, 0
;   v_writelane_b32 v41, s34, 1
;   v_writelane_b32 v41, s35, 2
;   s_mov_b32 s33, s32
;   s_addk_i32 s32, 0x400
;   s_getpc_b64 s[16:17]
;   s_add_u32 s16, s16, unknown@gotpcrel32@lo+4
;   s_addc_u32 s17, s17, unknown@gotpcrel32@hi+12
;   s_load_dwordx2 s[18:19], s[16:17], 0x0
;   s_mov_b64 s[34:35], s[30:31]
;   v_mov_b32 v40, v0
;   s_waitcnt lgkmcnt(0)
;   s_swappc_b64 s[30:31], s[18:19]
;   v_xor_b32 v0, v40, v0
;   s_mov_b64 s[30:31], s[34:35]
;   s_mov_b32 s32, s33
;   v_readlane_b32 s33, v41, 0
;   v_readlane_b32 s34, v41, 1
;   v_readlane_b32 s35, v41, 2
;   buffer_load_dword v40, off, s[0:3], s32
;   s_or_saveexec_b64 s[44:45], -1
;   buffer_load_dword v41, off, s[0:3], s32 offset:4
;   s_mov_b64 exec, s[44:45]
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx900
; A callee of the same module keeps every register that it does not use.
define internal i32 @triple(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}
define i32 @across(i32 %x) {
  %y = call i32 @triple(i32 %x)
  %z = xor i32 %x, %y
  ret i32 %z
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_lshl_add_u32 v0, v0, 1, v0
;   s_setpc_b64 s[30:31]
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   s_or_saveexec_b64 s[44:45], -1
;   buffer_store_dword v2, off, s[0:3], s32
;   s_mov_b64 exec, s[44:45]
;   v_writelane_b32 v2, s33, 0
;   s_mov_b32 s33, s32
;   s_addk_i32 s32, 0x400
;   s_getpc_b64 s[4:5]
;   s_add_u32 s4, s4, triple@rel32@lo+4
;   s_addc_u32 s5, s5, triple@rel32@hi+12
;   s_mov_b64 s[6:7], s[30:31]
;   v_mov_b32 v1, v0
;   s_swappc_b64 s[30:31], s[4:5]
;   v_xor_b32 v0, v1, v0
;   s_mov_b64 s[30:31], s[6:7]
;   s_mov_b32 s32, s33
;   v_readlane_b32 s33, v2, 0
;   s_or_saveexec_b64 s[44:45], -1
;   buffer_load_dword v2, off, s[0:3], s32
;   s_mov_b64 exec, s[44:45]
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx900
; Before flat scratch, s0 to s3 hold the scratch resource, so scalar arguments start after the implicit ones.
define i32 @scalar_argument(i32 inreg %x) {
  ret i32 %x
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v0, s16
;   s_setpc_b64 s[30:31]

; test: -mcpu=gfx1100
; A fat pointer is passed as its resource and then its offset.
define float @fat_pointer(ptr addrspace(7) inreg %p) {
  %v = load float, ptr addrspace(7) %p
  ret float %v
}
; expect:
;   s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
;   v_mov_b32 v0, s16
;   buffer_load_b32 v0, v0, s[0:3], 0 offen
;   s_waitcnt vmcnt(0)
;   s_setpc_b64 s[30:31]
