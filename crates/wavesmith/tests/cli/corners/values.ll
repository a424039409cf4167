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

; case: Interpolating halves leaves the rounding mode as it was.
; $ wavesmith compile case.ll -mcpu=gfx1030 -o -
; has: s_getreg_b32
target triple = "amdgcn--"
define amdgpu_ps half @f(float %i, i32 inreg %m0, half %a) strictfp {
  call void @llvm.set.rounding(i32 2) strictfp
  %p = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 0, i32 0, i1 false, i32 %m0) strictfp
  %h = call half @llvm.amdgcn.interp.p2.f16(float %p, float %i, i32 0, i32 0, i1 false, i32 %m0) strictfp
  %r = call half @llvm.experimental.constrained.fadd.f16(half %h, half %a, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret half %r
}

; case: Only the callee says how an argument is passed.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 6 agreed, 0 differed
target triple = "amdgcn-amd-amdhsa"
define i32 @ext(i8 signext %x) noinline { %r = sext i8 %x to i32
 ret i32 %r }
define i32 @sgpr(i32 inreg %x) noinline { %r = add i32 %x, 1
 ret i32 %r }
define i32 @byv(ptr addrspace(5) byval(i32) %x) noinline { %r = load i32, ptr addrspace(5) %x
 ret i32 %r }
define amdgpu_kernel void @k_ext(ptr addrspace(1) %p, i32 %a) {
 %t = trunc i32 %a to i8
 %r = call i32 @ext(i8 %t)
 store i32 %r, ptr addrspace(1) %p
 ret void }
define amdgpu_kernel void @k_inreg(ptr addrspace(1) %p, i32 %a) {
 %r = call i32 @sgpr(i32 %a)
 store i32 %r, ptr addrspace(1) %p
 ret void }
define amdgpu_kernel void @k_byval(ptr addrspace(1) %p, i32 %a) {
 %s = alloca i32, addrspace(5)
 store i32 %a, ptr addrspace(5) %s
 %r = call i32 @byv(ptr addrspace(5) %s)
 store i32 %r, ptr addrspace(1) %p
 ret void }

; case: An object has the replay setting of any function that fixes one.
; $ wavesmith compile case.ll -mcpu=gfx90a -o -
; has: gfx90a:xnack-
target triple = "amdgcn-amd-amdhsa"
define void @a() { ret void }
define amdgpu_kernel void @k(ptr addrspace(1) %p) "target-features"="-xnack" { %q = load ptr addrspace(1), ptr addrspace(1) %p
store i32 0, ptr addrspace(1) %q
ret void }

; case: Hidden arguments among the parameters are refused.
; $ wavesmith compile case.ll -mcpu=gfx942 -o - 2>&1 || true
; has: is not supported
; $ llvm-as-22 case.ll; wavesmith compile case.bc -mcpu=gfx942 -o - 2>&1 || true
; has: is not supported
define amdgpu_kernel void @k(i32 inreg "amdgpu-hidden-argument" %count) {
  ret void
}

; case: Only RDNA3 and later load four samples at once.
; $ wavesmith compile case.ll -mcpu=gfx1030 -o - 2>&1 || true
; has: not available
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: image_msaa_load
target triple = "amdgcn-amd-amdpal"
define amdgpu_ps <4 x float> @f(<8 x i32> inreg %r, i32 %a, i32 %b, i32 %c) { %v = call <4 x float> @llvm.amdgcn.image.msaa.load.2dmsaa.v4f32.i32(i32 1, i32 %a, i32 %b, i32 %c, <8 x i32> %r, i32 0, i32 0)
ret <4 x float> %v }

; case: Denormals that may become a positive zero are kept.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: .amdhsa_float_denorm_mode_32 3
define amdgpu_kernel void @k() "denormal-fp-math"="positive-zero" {
  ret void
}

; case: The least of one denormal may be flushed.
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 1 agreed, 0 differed
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %bits) "amdgpu-flat-work-group-size"="1,1" "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %mantissa = and i32 %bits, 8388607
  %denormal = bitcast i32 %mantissa to float
  %least = call float @llvm.amdgcn.wave.reduce.fmin(float %denormal, i32 0)
  store float %least, ptr addrspace(1) %out
  ret void
}

; case: A reduction that feeds a strict intrinsic takes in the borrowed lanes.
; $ wavesmith run case.ll -mcpu=gfx1030 --grid=1 --block=3 numbers.npy
; has: = 2903 4 3
; $ wavesmith run case.ll -mcpu=gfx1030 --grid=1 --block=3 numbers.npy --interpret
; has: = 2903 4 3
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %filled = call i32 @llvm.amdgcn.set.inactive(i32 %id, i32 100)
  %sum = call i32 @llvm.amdgcn.wave.reduce.add(i32 %filled, i32 0)
  %of_wave = call i32 @llvm.amdgcn.strict.wwm(i32 %sum)
  store i32 %of_wave, ptr addrspace(1) %out
  %count = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
  %of_quads = call i32 @llvm.amdgcn.strict.wqm(i32 %count)
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %of_quads, ptr addrspace(1) %next
  ret void
}

; case: A double too small for a float still rounds up to a half where floats are flushed.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy f64:1e-60
; has: = 1 1 3
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy f64:0
; has: = 0 0 3
define amdgpu_kernel void @k(ptr addrspace(1) %o, double %d) strictfp "denormal-fp-math-f32"="preserve-sign" {
  %own = call half @llvm.fptrunc.round.f16.f64(double %d, metadata !"round.upward") strictfp
  store half %own, ptr addrspace(1) %o
  call void @llvm.set.rounding(i32 2) strictfp
  %current = call half @llvm.experimental.constrained.fptrunc.f16.f64(double %d, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  %o1 = getelementptr i32, ptr addrspace(1) %o, i32 1
  store half %current, ptr addrspace(1) %o1
  ret void
}

; case: Arithmetic on bfloats cannot round in a direction.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: the rounding 'round.upward' to bfloat
define bfloat @f(bfloat %a, bfloat %b) strictfp {
  %sum = call bfloat @llvm.experimental.constrained.fadd.bf16(bfloat %a, bfloat %b, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret bfloat %sum
}

; case: A geometry shader says only once that it is done, wherever its kills stand in the text.
; $ wavesmith compile case.ll -mcpu=gfx900 -O0 -o - | grep -c "s_sendmsg 0x3"
; has: 2
; $ wavesmith compile late.ll -mcpu=gfx900 -O0 -o - | grep -c "s_sendmsg 0x3"
; has: 1
target triple = "amdgcn--"
define amdgpu_gs void @early(i32 inreg %wave, i32 %n) {
  %few = icmp ult i32 %wave, 4
  br i1 %few, label %done, label %cull
done:
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  ret void
cull:
  %ok = icmp ult i32 %n, 4
  call void @llvm.amdgcn.kill(i1 %ok)
  br label %done
}
; file: late.ll
target triple = "amdgcn--"
define amdgpu_gs void @late(i32 inreg %wave, i32 %n) {
  %few = icmp ult i32 %wave, 4
  br i1 %few, label %cull, label %done
cull:
  call void @llvm.amdgcn.kill(i1 false)
  ret void
done:
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  br label %cull
}

; case: Only a negative power near overflow may be anything.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
define amdgpu_kernel void @k(ptr addrspace(1) %out, i8 %n) {
  %low = and i8 %n, 15
  %small = uitofp i8 %low to half
  %base = fadd half %small, 200.0
  %square = call half @llvm.powi.f16.i32(half %base, i32 2)
  store half %square, ptr addrspace(1) %out
  ret void
}

; case: A variadic function's first constant is a part of another.
; $ wavesmith verify case.ll -mcpu=gfx1100 -O0
; has: 0 differed, 0 skipped
define internal <2 x i32> @pair(i32 %x, ...) noinline {
  ret <2 x i32> <i32 5, i32 6>
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %pair = call <2 x i32> (i32, ...) @pair(i32 1, i32 2)
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret void
}

; case: A strict function stays so once it is inlined, and takes no rounding mode for granted.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: s_getreg_b32
; lacks: s_swappc_b64
define internal half @up(float %x) alwaysinline strictfp {
  call void @llvm.set.rounding(i32 2) strictfp
  %r = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.tonearest") strictfp
  call void @llvm.set.rounding(i32 1) strictfp
  ret half %r
}
define half @f(float %x) {
  %r = call half @up(float %x)
  ret half %r
}

; case: An unknown size is all ones, however wide.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: = 4294967295 4294967295 4294967295 4294967295 5
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %size = call i128 @llvm.objectsize(ptr addrspace(1) %out, i1 false, i1 false, i1 false)
  store i128 %size, ptr addrspace(1) %out
  ret void
}

; case: All lanes agree on a frozen value that is undefined on one path and uniform on the other.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=4 numbers.npy i32:1
; has: = 10 10 10 10 5
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %n) {
e: %t = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %n, 0
  br i1 %c, label %a, label %j
a: %d = load volatile i32, ptr addrspace(1) %o
  br label %j
j: %p = phi i32 [ undef, %e ], [ %d, %a ]
  %f = freeze i32 %p
  %q = getelementptr i32, ptr addrspace(1) %o, i32 %t
  %b = and i32 %f, 1
  %odd = icmp ne i32 %b, 0
  br i1 %odd, label %y, label %n0
y: store volatile i32 %b, ptr addrspace(1) %q
  ret void
n0: %b2 = add i32 %b, 10
  store i32 %b2, ptr addrspace(1) %q
  ret void
}

; case: A broken range reaches neither through a choice of undef nor through a freeze.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy i32:0
; has: = 1 0 4660 18 5
@large = protected addrspace(4) externally_initialized constant [2 x i32] [i32 4660, i32 4660]
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %zero) {
  %poison = load i32, ptr addrspace(4) @large, !range !0
  %other = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @large, i32 1), !range !0
  %never = icmp ne i32 %zero, 0
  %any = select i1 %never, i32 %poison, i32 undef
  %masked = and i32 %any, 255
  %high = shl i32 %zero, 8
  %both = or i32 %high, %other
  %frozen = freeze i32 %both
  %shifted = lshr i32 %frozen, 8
  %byte = trunc i32 %shifted to i8
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store volatile i32 %masked, ptr addrspace(1) %second
  %third = getelementptr i32, ptr addrspace(1) %out, i32 2
  store volatile i32 %frozen, ptr addrspace(1) %third
  %fourth = getelementptr i32, ptr addrspace(1) %out, i32 3
  store volatile i8 %byte, ptr addrspace(1) %fourth
  ret void
}
!0 = !{i32 0, i32 256}

; case: Inline assembly with an output but no result is refused.
; $ wavesmith compile case.ll -mcpu=gfx1100 2>&1 || true
; has: the constraint 'v' on void is not supported
define void @f() {
  call void asm sideeffect "", "=v"()
  ret void
}
