; case: Up to gfx9, VCC is written whole before a branch on it.
; $ wavesmith compile case.ll -mcpu=gfx900 -o - | grep -B1 s_cbranch_vcc
; has: s_mov_b64 vcc, vcc
define amdgpu_kernel void @k(ptr addrspace(1) %p, float %a, float %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr float, ptr addrspace(1) %p, i32 %id
  %c = fcmp olt float %a, %b
  %x = load float, ptr addrspace(1) %q
  %s = select i1 %c, float %x, float 3.0
  %d = fdiv float %s, %b
  store float %d, ptr addrspace(1) %q
  br i1 %c, label %t, label %e
t:
  store volatile i32 1, ptr addrspace(1) %p
  br label %e
e:
  ret void
}

; case: On gfx11, a dual-issue pair reads an even and an odd VGPR in each place.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: v_dual_sub_f32 v0, v0, v1 :: v_dual_subrev_f32 v1, v3, v2
; $ wavesmith compile case.ll -mcpu=gfx1201 -o -
; has: :: v_dual_sub_f32 v1, v2, v3
define {float,float} @f(float %a, float %b, float %c, float %d) {
  %a1 = fmul float %a, %b
  %c1 = fmul float %c, %d
  %x = fsub float %a1, %b
  %y = fsub float %c1, %d
  %r = insertvalue {float,float} poison, float %x, 0
  %s = insertvalue {float,float} %r, float %y, 1
  ret {float,float} %s
}

; case: On gfx12, the first of a pair leaves the sources of the second alone.
; $ wavesmith compile case.ll -mcpu=gfx1201 -o -
; lacks: v_dual_
define {i32,float} @f(i32 %a, float %b, float %c, i32 %d) {
  %bi = bitcast float %b to i32
  %x = add i32 %a, %bi
  %y = fmul float %b, %c
  %r = insertvalue {i32,float} poison, i32 %x, 0
  %s = insertvalue {i32,float} %r, float %y, 1
  ret {i32,float} %s
}

; case: A select from an SGPR is not paired, since it reads VCC too.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; lacks: v_dual_cndmask
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps {float,float} @f(float inreg %s, float %a, float %b, float %c) {
  %k = fcmp olt float %a, %b
  %x = select i1 %k, float %a, float %s
  %y = select i1 %k, float %b, float %c
  %r = insertvalue {float,float} poison, float %x, 0
  %t = insertvalue {float,float} %r, float %y, 1
  ret {float,float} %t
}

; case: A lane move stays apart from an operation whose sources are reversed.
; $ wavesmith compile case.ll -mcpu=gfx1030 -o - | grep -o 'v_.*_dpp' | xargs
; has: v_mov_b32_dpp v_mov_b32_dpp
define i32 @f(i32 %a, i32 %b) {
  %m = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 273, i32 15, i32 15, i1 true)
  %r = sub i32 %b, %m
  ret i32 %r
}
define i32 @g(i32 %a, i32 %b) {
  %m = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 273, i32 15, i32 15, i1 true)
  %r = shl i32 %b, %m
  ret i32 %r
}

; case: In wave64 on RDNA, a comparison does not write its mask over its scalar source.
; $ wavesmith compile case.ll -mcpu=gfx1030 -mattr=+wavefrontsize64 -o case.s
; $ sed -E 's/v_cmp.* s\[([0-9]+):([0-9]+)\], s(\1|\2),/overlap/' case.s
; has: v_cmp_ne_u32
; lacks: overlap
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps float @k(i32 inreg %a, i32 inreg %b, i32 inreg %c, i32 inreg %d, i32 %x, i32 %y) {
  %c1 = icmp ult i32 %x, %d
  %c2 = icmp ugt i32 %y, %b
  %c3 = icmp ne i32 %x, %a
  %o = and i1 %c1, %c2
  %o2 = xor i1 %o, %c3
  %s = select i1 %o2, float 1.0, float 2.0
  ret float %s
}

; case: A dot product is clamped by another instruction.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - | grep v_dot2
; lacks: clamp
define float @f(<2 x half> %a, <2 x half> %b, float %c) {
  %d = call float @llvm.amdgcn.fdot2(<2 x half> %a, <2 x half> %b, float %c, i1 false)
  %m = call float @llvm.amdgcn.fmed3.f32(float %d, float 0.0, float 1.0)
  ret float %m
}

; case: A 64-bit shift by the last VGPR, which needs one more, is refused.
; $ wavesmith compile case.ll -mcpu=gfx90a 2>&1 || true
; has: 257 VGPRs
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %a = call i32 asm sideeffect "", "={v255}"()
  %x = load volatile i64, ptr addrspace(1) %p
  %z = zext i32 %a to i64
  %r = shl i64 %x, %z
  store i64 %r, ptr addrspace(1) %p
  ret void
}

; case: Loads from a buffer stay apart if the first may lie just below zero.
; $ wavesmith compile case.ll -mcpu=gfx942 -o -
; lacks: buffer_load_dwordx2
; $ wavesmith compile case.ll -mcpu=gfx942 -mattr=+relaxed-buffer-oob-mode -o -
; has: buffer_load_dwordx2
target triple="amdgcn-amd-amdhsa"
define amdgpu_kernel void @halo(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %pad) {
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 256, i32 159744)
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %i = sub nsw i32 %t, %pad
  %i1 = add nsw i32 %i, 1
  %a = shl nsw i32 %i, 2
  %b = shl nsw i32 %i1, 2
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %a, i32 0, i32 0)
  %y = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %b, i32 0, i32 0)
  %s = add i32 %x, %y
  %u = xor i32 %s, %i1
  %o = getelementptr i32, ptr addrspace(1) %out, i32 %t
  store i32 %u, ptr addrspace(1) %o
  ret void
}
