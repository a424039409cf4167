; case: A hidden weak symbol that is missing is null.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: w@gotpcrel32
@w = extern_weak hidden addrspace(1) global i32
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %c = icmp ne ptr addrspace(1) @w, null
  %z = zext i1 %c to i32
  store i32 %z, ptr addrspace(1) %o
  ret void
}

; case: The number that a loop tests may wrap before its counter does.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
define i32 @g(ptr addrspace(1) %o) {
e:
  br label %l
l:
  %i = phi i32 [2147483600, %e], [%n, %m]
  %k = phi i32 [0, %e], [%k1, %m]
  %k1 = add i32 %k, 1
  %done = icmp eq i32 %k, 100
  br i1 %done, label %x, label %m
m:
  %n = add i32 %i, 1
  %t = add i32 %i, 1000
  %c = icmp slt i32 %t, 10
  br i1 %c, label %l, label %x
x:
  %r = lshr i32 %i, 31
  ret i32 %r
}

; case: A frozen counter may be above the range of its start.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: v_min_u32
define i32 @f(ptr addrspace(1) %p, i1 %stop) {
e:
  %s = load i32, ptr addrspace(1) %p, !range !0
  br label %l
l:
  %i = phi i32 [%s, %e], [%n, %m]
  %fr = freeze i32 %i
  %r = and i32 %fr, 15
  store volatile i32 %r, ptr addrspace(1) %p
  br i1 %stop, label %x, label %m
m:
  %n = add i32 %i, 1
  %c = icmp ult i32 %n, 10
  br i1 %c, label %l, label %x
x:
  ret i32 %r
}
!0 = !{i32 0, i32 8}

; case: A conversion with its own rounding leaves the mode as it was.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy f32:1.0001
; has: = 15360 15360 2 4
define amdgpu_kernel void @k(ptr addrspace(1) %o, float %f) strictfp {
  call void @llvm.set.rounding(i32 2) strictfp
  %n = call half @llvm.fptrunc.round.f16.f32(float %f, metadata !"round.tonearest") strictfp
  store half %n, ptr addrspace(1) %o
  %d = call half @llvm.fptrunc.round.f16.f32(float %f, metadata !"round.downward") strictfp
  %o1 = getelementptr i32, ptr addrspace(1) %o, i32 1
  store half %d, ptr addrspace(1) %o1
  %m = call i32 @llvm.get.rounding() strictfp
  %o2 = getelementptr i32, ptr addrspace(1) %o, i32 2
  store i32 %m, ptr addrspace(1) %o2
  ret void
}

; case: A mask leaves the bits of a resource above its address.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; lacks: 0xffff
define ptr addrspace(8) @f(ptr addrspace(8) %p, i48 %m) {
  %r = call ptr addrspace(8) @llvm.ptrmask.p8.i48(ptr addrspace(8) %p, i48 -16)
  ret ptr addrspace(8) %r
}

; case: An early result is tied to one of two equal inputs.
; $ wavesmith verify case.ll -mcpu=gfx900
; has: 1 agreed, 0 differed
target triple = "amdgcn-amd-amdhsa"
define i32 @f(i32 %b) {
  %r = call i32 asm "v_add_u32 $0, 1, $0\0Av_add_u32 $0, $2, $0", "=&v,0,v"(i32 %b, i32 %b)
  ret i32 %r
}

; case: A negated pair feeds a dot product that is not a packed instruction.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
target triple = "amdgcn-amd-amdhsa"
define half @negdot(<2 x half> %a, <2 x half> %b, half %c) {
  %n = fneg <2 x half> %a
  %r = call half @llvm.amdgcn.fdot2.f16.f16(<2 x half> %n, <2 x half> %b, half %c)
  ret half %r
}

; case: A constraint offers both banks to a value that differs by lane.
; $ wavesmith compile case.ll -mcpu=gfx900 -o -
; lacks: v_readfirstlane
target triple = "amdgcn-amd-amdhsa"
define i32 @f(i32 %a, i32 %b) {
  %r = call i32 asm "v_add_u32 $0, $1, $2", "=v,sv,v"(i32 %a, i32 %b)
  ret i32 %r
}

; case: Assembly with no result is there for its effect.
; $ wavesmith compile case.ll -mcpu=gfx900 -o -
; has: ds_write_b32
target triple = "amdgcn-amd-amdhsa"
define void @f(ptr addrspace(3) %p, i32 %v) {
  call void asm "ds_write_b32 $0, $1", "v,v"(ptr addrspace(3) %p, i32 %v)
  ret void
}

; case: A branch by a number in inline assembly is refused.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: names no label
target triple = "amdgcn-amd-amdhsa"
define i32 @skip(i32 %a, i32 inreg %c) {
  %r = call i32 asm sideeffect "s_cmp_eq_u32 $2, 0\0As_cbranch_scc1 2\0Av_add_nc_u32 $0, 1, $0\0Av_lshlrev_b32 $0, 1, $0", "=v,0,s,~{scc}"(i32 %a, i32 %c)
  ret i32 %r
}

; case: A format in an intrinsic's name is no type suffix.
; $ wavesmith compile case.ll -mcpu=gfx1200 -o - 2>&1 || true
; has: e5m3 is not supported
define float @f(i32 %x){ %r=call float @llvm.amdgcn.cvt.f32.fp8.e5m3(i32 %x,i32 0)
ret float %r}

; case: A variadic function starts with a constant that is part of another.
; $ wavesmith run --interpret case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: = 7 8 3
define internal <2 x i32> @pair(i32 %count, ...) noinline {
  ret <2 x i32> <i32 7, i32 8>
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %pair = call <2 x i32> (i32, ...) @pair(i32 0)
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret void
}
