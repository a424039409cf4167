; case: Lanes free their stack at different times.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 3 agreed, 0 differed
; $ wavesmith verify case.ll -mcpu=gfx900
; has: 3 agreed, 0 differed
define internal void @fill(ptr addrspace(5) %p, i32 %v) noinline {
  %t = alloca [8 x i32], addrspace(5)
  store volatile [8 x i32] [i32 9,i32 9,i32 9,i32 9,i32 9,i32 9,i32 9,i32 9], ptr addrspace(5) %t
  store i32 %v, ptr addrspace(5) %p
  ret void
}
define i32 @vla_break(i32 %n) {
e:
  %m = and i32 %n, 3
  br label %l
l:
  %i = phi i32 [0,%e],[%i1,%b]
  %i1 = add i32 %i, 1
  %s = call ptr addrspace(5) @llvm.stacksave.p5()
  %cnt = sub i32 32, %i
  %cn = lshr i32 32, %i
  %a = alloca i32, i32 %cn, addrspace(5)
  %last = add i32 %cn, -1
  %q = getelementptr i32, ptr addrspace(5) %a, i32 %last
  store i32 %i1, ptr addrspace(5) %q
  %c = icmp eq i32 %i, %m
  br i1 %c, label %x, label %b
b:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %s)
  br label %l
x:
  call void @fill(ptr addrspace(5) %a, i32 0)
  %v = load i32, ptr addrspace(5) %q
  call void @llvm.stackrestore.p5(ptr addrspace(5) %s)
  ret i32 %v
}
define i32 @vla_if(i32 %n) {
e:
  %m = and i32 %n, 3
  %m1 = add i32 %m, 1
  %s = call ptr addrspace(5) @llvm.stacksave.p5()
  %a = alloca i32, i32 %m1, addrspace(5)
  store i32 %n, ptr addrspace(5) %a
  %c = icmp eq i32 %m, 1
  br i1 %c, label %early, label %work
early:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %s)
  br label %x
work:
  call void @fill(ptr addrspace(5) %a, i32 5)
  %v = load i32, ptr addrspace(5) %a
  call void @fill2()
  %v2 = load volatile i32, ptr addrspace(5) %a
  call void @llvm.stackrestore.p5(ptr addrspace(5) %s)
  br label %x
x:
  %r = phi i32 [0,%early],[%v2,%work]
  ret i32 %r
}
define internal void @fill2() noinline {
  %t = alloca [8 x i32], addrspace(5)
  store volatile [8 x i32] [i32 9,i32 9,i32 9,i32 9,i32 9,i32 9,i32 9,i32 9], ptr addrspace(5) %t
  ret void
}

; case: All LDS arrays without a size start at one address.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
@s = internal addrspace(3) global i32 poison, align 4
@a = external addrspace(3) global [0 x i32], align 4
@b = external addrspace(3) global [0 x i32], align 16
define internal void @put(i32 %v) noinline {
  store i32 %v, ptr addrspace(3) @a
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  store volatile i32 1, ptr addrspace(3) @s
  store i32 5, ptr addrspace(3) @b
  call void @put(i32 7)
  %v = load i32, ptr addrspace(3) @b
  store i32 %v, ptr addrspace(1) %o
  ret void
}

; case: An attribute reserves LDS.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: .amdhsa_group_segment_fixed_size 256
define amdgpu_kernel void @k(ptr addrspace(1) %o) "amdgpu-lds-size"="256" {
  store volatile i32 3, ptr addrspace(3) inttoptr (i32 128 to ptr addrspace(3))
  %v = load volatile i32, ptr addrspace(3) inttoptr (i32 128 to ptr addrspace(3))
  store i32 %v, ptr addrspace(1) %o
  ret void
}

; case: A chain function has LDS of its own.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: offset:4
target triple = "amdgcn-amd-amdpal"
@a = internal addrspace(3) global i32 poison
@b = internal addrspace(3) global i32 poison
define amdgpu_cs_chain void @next(ptr addrspace(1) %o) {
  store volatile i32 1, ptr addrspace(3) @a
  store volatile i32 2, ptr addrspace(3) @b
  ret void
}

; case: A kernel has the LDS of a callback that it hands out.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: .amdhsa_group_segment_fixed_size 4
@a = internal addrspace(3) global i32 poison
declare void @apply(ptr)
define internal void @cb() {
  store volatile i32 1, ptr addrspace(3) @a
  ret void
}
define amdgpu_kernel void @k() {
  call void @apply(ptr @cb)
  ret void
}

; case: A flat pointer below the start of LDS is passed on.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy i64:-1
; has: 42
@s = internal addrspace(3) global [4 x i32] poison
define internal i32 @first(ptr %p) noinline {
  %q = getelementptr i32, ptr %p, i64 1
  %v = load i32, ptr %q
  ret i32 %v
}
define amdgpu_kernel void @k(ptr addrspace(1) %o, i64 %back) {
  %f = addrspacecast ptr addrspace(3) @s to ptr
  store i32 42, ptr %f
  %p = getelementptr i32, ptr %f, i64 %back
  %v = call i32 @first(ptr %p)
  store i32 %v, ptr addrspace(1) %o
  ret void
}

; case: A flat pointer below the start of LDS is compared.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy i64:3
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: flat_store
define amdgpu_kernel void @k(ptr addrspace(1) %o, i64 %n) {
e:
  %f = addrspacecast ptr addrspace(3) @s to ptr
  %last = getelementptr i32, ptr %f, i64 %n
  br label %l
l:
  %p = phi ptr [%last, %e], [%q, %l]
  store i32 1, ptr %p
  %q = getelementptr i32, ptr %p, i64 -1
  %c = icmp uge ptr %q, %f
  br i1 %c, label %l, label %x
x:
  %v = load i32, ptr %f
  store i32 %v, ptr addrspace(1) %o
  ret void
}
@s = internal addrspace(3) global [4 x i32] poison

; case: An argument in the registers of the dispatch pointer need not be aligned.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: 11
define internal i32 @byte(i128 inreg %pad, ptr addrspace(4) inreg %p) noinline "amdgpu-no-dispatch-ptr" {
  %v = load i8, ptr addrspace(4) %p, align 1
  %z = zext i8 %v to i32
  ret i32 %z
}
@t = internal addrspace(4) constant [4 x i8] [i8 10, i8 11, i8 12, i8 13], align 4
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %v = call i32 @byte(i128 inreg 0, ptr addrspace(4) inreg getelementptr (i8, ptr addrspace(4) @t, i32 1))
  store i32 %v, ptr addrspace(1) %o
  ret void
}

; case: A chain function may read what the one before it wrote.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - | sed -n '/^next:/,/s_endpgm/p'
; has: global_load_b32
target triple = "amdgcn-amd-amdpal"
define amdgpu_cs_chain void @next(ptr addrspace(1) inreg %p, ptr addrspace(1) %o) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(1) %o
  ret void
}
define amdgpu_cs void @first(ptr addrspace(1) inreg %p, ptr addrspace(1) %o) {
  %old = load i32, ptr addrspace(1) %p
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(1) %p
  call void (ptr, i32, ptr addrspace(1), ptr addrspace(1), i32, ...) @llvm.amdgcn.cs.chain(ptr @next, i32 -1, ptr addrspace(1) inreg %p, ptr addrspace(1) %o, i32 0)
  unreachable
}

; case: Two buffers overlap.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
define void @mv(ptr addrspace(1) inreg %g, i32 %n) {
  %r = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %g, i16 0, i64 4096, i32 822243328)
  %g2 = getelementptr i8, ptr addrspace(1) %g, i32 4
  %r2 = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1(ptr addrspace(1) %g2, i16 0, i64 4096, i32 822243328)
  call void @llvm.memmove.p7.p7.i32(ptr addrspace(7) align 4 %r2, ptr addrspace(7) align 4 %r, i32 300, i1 false)
  ret void
}

; case: A variadic argument keeps its padding.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: 305419896
define internal i32 @second(i32 %n, ...) noinline {
  %ap = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %ap)
  %p = load ptr, ptr addrspace(5) %ap
  %v = load i32, ptr %p
  ret i32 %v
}
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %t = alloca i64, align 8, addrspace(5)
  store i64 305419896, ptr addrspace(5) %t
  %r = call i32 (i32, ...) @second(i32 1, ptr addrspace(5) byval({i8, i32}) align 4 %t)
  store i32 %r, ptr addrspace(1) %o
  ret void
}

; case: A variable that no kernel reaches lies beside the others.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: offset:4
target triple = "amdgcn-amd-amdhsa"
@a = internal addrspace(3) global i32 poison
@b = internal addrspace(3) global i32 poison
define i32 @f() {
  store volatile i32 1, ptr addrspace(3) @a
  store volatile i32 2, ptr addrspace(3) @b
  %v = load volatile i32, ptr addrspace(3) @a
  ret i32 %v
}
define amdgpu_kernel void @k() {
  store volatile i32 1, ptr addrspace(3) @a
  ret void
}

; case: An inlined atomic is as safe as it was.
; $ wavesmith compile case.ll -mcpu=gfx90a -o -
; has: atomic_cmpswap
target triple = "amdgcn-amd-amdhsa"
define internal void @safe(ptr addrspace(1) %p) { %r = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
ret void }
define amdgpu_kernel void @k(ptr addrspace(1) %p) "amdgpu-unsafe-fp-atomics"="true" { call void @safe(ptr addrspace(1) %p)
ret void }

; case: A callee has its own high bits for short addresses.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: s_movk_i32 s5, 0x8000
target triple = "amdgcn-amd-amdpal"
define internal amdgpu_gfx i32 @get(ptr addrspace(6) inreg %p) "amdgpu-32bit-address-high-bits"="0xffff8000" { %r = load i32, ptr addrspace(6) %p
ret i32 %r }
define amdgpu_cs void @k(ptr addrspace(6) inreg %p, ptr addrspace(1) inreg %o) { %r = call amdgpu_gfx i32 @get(ptr addrspace(6) inreg %p)
store i32 %r, ptr addrspace(1) %o
ret void }

; case: A volatile copy or fill passes the caches, and each of its accesses ends before the next.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - | tr '\n\t' '  ' | tr -s ' '
; has: off glc dlc s_waitcnt vmcnt(0)
; has: off dlc s_waitcnt_vscnt null, 0x0
; lacks: off s_
define void @f(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 4, i1 true)
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %from, i8 0, i64 4, i1 true)
  ret void
}

; case: A volatile load into LDS passes the caches.
; $ wavesmith compile case.ll -mcpu=gfx942 -o -
; has: off sc0 sc1
define void @f(ptr addrspace(1) %from, ptr addrspace(3) inreg %to) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 -2147483648)
  ret void
}

; case: A flat pointer far above LDS keeps its distance.
; $ wavesmith run case.ll -mcpu=gfx1100 --grid=1 --block=1 numbers.npy i64:30064771072
; has: = 7 9 3
@s = internal addrspace(3) global [4 x i32] poison
define amdgpu_kernel void @k(ptr addrspace(1) %o, i64 %far) {
  %start = addrspacecast ptr addrspace(3) @s to ptr
  store i32 42, ptr %start
  %by_value = getelementptr nuw i8, ptr %start, i64 %far
  %by_constant = getelementptr i8, ptr %start, i64 38654705664
  %a = ptrtoint ptr %start to i64
  %b = ptrtoint ptr %by_value to i64
  %c = ptrtoint ptr %by_constant to i64
  %ab = sub i64 %b, %a
  %ac = sub i64 %c, %a
  %first = lshr i64 %ab, 32
  %both = or i64 %first, %ac
  store i64 %both, ptr addrspace(1) %o
  ret void
}

; case: The stack pointer is a private pointer.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: a saved stack pointer outside address space 5
define ptr @f() {
  %top = call ptr @llvm.stacksave.p0()
  ret ptr %top
}

; case: A load does not take on the range of another load of the same bytes.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy i32:3
; has: = 50331651 2
define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store volatile i32 16777217, ptr addrspace(1) %q
  %small = load i32, ptr addrspace(1) %q, !range !0
  %any = load i32, ptr addrspace(1) %q
  %is.small = icmp ult i32 %any, 8
  %byte = and i32 %y, 255
  %product = mul i32 %any, %byte
  %result = select i1 %is.small, i32 %small, i32 %product
  store i32 %result, ptr addrspace(1) %q
  ret void
}
!0 = !{i32 0, i32 8}

; case: A load of constants stays behind a call that may end the wave.
; $ wavesmith run case.ll --mcpu=gfx1100 --kernel=hoisted --grid=1 --block=1 null numbers.npy i32:2
; has: 1 waves ran
; $ wavesmith run case.ll --mcpu=gfx1100 --kernel=merged --grid=1 --block=1 numbers.npy i32:127
; has: 1 waves ran
define void @stop_if(i1 %stops) noinline {
  br i1 %stops, label %stop, label %fine
stop:
  call void @llvm.amdgcn.endpgm()
  unreachable
fine:
  ret void
}
define amdgpu_kernel void @hoisted(ptr addrspace(4) %p, ptr addrspace(1) %out, i32 %n) {
entry:
  %is.null = icmp eq ptr addrspace(4) %p, null
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  call void @stop_if(i1 %is.null)
  %value = load i32, ptr addrspace(4) %p
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %value, ptr addrspace(1) %place
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}
define amdgpu_kernel void @merged(ptr addrspace(4) %p, i32 %index) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = add i32 %id, %index
  %first = getelementptr i32, ptr addrspace(4) %p, i32 %at
  %a = load i32, ptr addrspace(4) %first
  %is.last = icmp eq i32 %a, 128
  call void @stop_if(i1 %is.last)
  %second = getelementptr i32, ptr addrspace(4) %first, i32 1
  %b = load i32, ptr addrspace(4) %second
  call void asm sideeffect "", "v"(i32 %b)
  ret void
}

; case: A scalar load ends before a release lets another wave overwrite what it reads.
; $ for chip in gfx942 gfx1100 gfx1201; do wavesmith compile case.ll -mcpu=$chip -o - | grep -oE 's_load_(b32|dword) |(lgkmcnt|kmcnt)|s_barrier' | tr -d ' \n'; echo; done
; has: s_load_dwordlgkmcnts_barrier
; has: s_load_b32lgkmcnts_barrier
; has: s_load_b32kmcnts_barrier
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %v = load i32, ptr addrspace(1) %p
  fence syncscope("workgroup-one-as") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup-one-as") acquire
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %id
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(1) %q
  ret void
}

; case: A compare-and-swap that acquires only when it fails still rules out a scalar load after it.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: global_load_b32
@flag = addrspace(3) global i32 poison
define amdgpu_kernel void @k(ptr addrspace(1) %data, ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %w = icmp eq i32 %id, 0
  br i1 %w, label %write, label %spin
write:
  store i32 42, ptr addrspace(1) %data
  store atomic i32 1, ptr addrspace(3) @flag syncscope("workgroup") release, align 4
  ret void
spin:
  %r = cmpxchg ptr addrspace(3) @flag, i32 0, i32 0 syncscope("workgroup") monotonic acquire
  %ok = extractvalue {i32, i1} %r, 1
  br i1 %ok, label %spin, label %read
read:
  %v = load i32, ptr addrspace(1) %data
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; case: Small offsets from LDS that add up to a large one do not wrap.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
define i64 @big(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  store i32 0, ptr %f
  %g = getelementptr i8, ptr %f, i64 2000000000
  %h = getelementptr i8, ptr %g, i64 2000000000
  %i = getelementptr i8, ptr %h, i64 2000000000
  %a = ptrtoint ptr %i to i64
  %b = ptrtoint ptr %f to i64
  %d = sub i64 %a, %b
  ret i64 %d
}

; case: No copies of a huge type take no time.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: s_setpc_b64
define void @f(ptr %p) {
  %none = alloca [4000000000 x i8], i32 0, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %none, ptr %p, i64 0, i1 false)
  ret void
}

; case: A structure that states no alignment gets the one that LLVM's optimizer counts on.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: = 0 0 3
@word = protected addrspace(1) global i32 9
@pair = protected addrspace(1) global { i32, i32 } { i32 1, i32 2 }
@wide = addrspace(3) global [5 x i32] poison
@boxed = addrspace(3) global [1 x { i32 }] poison
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  store volatile i32 0, ptr addrspace(3) @wide
  %global = ptrtoint ptr addrspace(1) @pair to i32
  %local = ptrtoint ptr addrspace(3) @boxed to i32
  %first = insertelement <2 x i32> poison, i32 %global, i32 0
  %both = insertelement <2 x i32> %first, i32 %local, i32 1
  %low = and <2 x i32> %both, splat (i32 7)
  store <2 x i32> %low, ptr addrspace(1) %out
  ret void
}

; case: The elements of a vector have no padding between them.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: = 3 2
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %second = getelementptr <2 x i24>, ptr addrspace(1) null, i32 0, i32 1
  %offset = ptrtoint ptr addrspace(1) %second to i32
  store i32 %offset, ptr addrspace(1) %out
  ret void
}

; case: The register of a flat access points into the object, even if the index is below zero.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 numbers.npy i32:-4
; has: = 42 2
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - | grep flat_
; has: offset:24
; lacks: offset:16
define i32 @f(ptr %p, i32 %i) noinline {
  %j = add nsw i32 %i, 4
  %x = sext i32 %j to i64
  %q = getelementptr inbounds i32, ptr %p, i64 %x
  %v = load i32, ptr %q
  ret i32 %v
}
@l = internal addrspace(3) global [64 x i32] poison
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
  store i32 42, ptr addrspace(3) @l
  %v = call i32 @f(ptr addrspacecast (ptr addrspace(3) @l to ptr), i32 %i)
  store i32 %v, ptr addrspace(1) %o
  ret void
}
define i32 @field(ptr %p, i64 %i) {
  %q = getelementptr inbounds [8 x i32], ptr %p, i64 %i, i64 6
  %v = load i32, ptr %q
  ret i32 %v
}

; case: A load of constants stays behind the end of the wave.
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=1 null numbers.npy i32:2
; has: 1 waves ran
define amdgpu_kernel void @hoisted(ptr addrspace(4) %p, ptr addrspace(1) %out, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%j, %loop]
  call void @llvm.amdgcn.endpgm()
  %v = load i32, ptr addrspace(4) %p
  %g = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %v, ptr addrspace(1) %g
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %loop, label %done
done:
  ret void
}

; case: A release within the workgroup waits for a load into LDS.
; $ wavesmith compile case.ll -mcpu=gfx942 -o - | grep -oE 'global_load_lds|vmcnt|global_store' | xargs
; has: global_load_lds vmcnt global_store
define amdgpu_kernel void @k(ptr addrspace(1) %from, ptr addrspace(3) %to, ptr addrspace(1) %flag) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  store atomic i32 1, ptr addrspace(1) %flag syncscope("workgroup") release, align 4
  ret void
}

; case: Inlined calls whose frames would not fit side by side.
; $ wavesmith verify case.ll -mcpu=gfx908
; has: 1 agreed, 0 differed
define internal i32 @pair(i32 %x) alwaysinline {
  %a = alloca [6000 x i32], align 4, addrspace(5)
  %b = alloca [5000 x i32], align 4, addrspace(5)
  %i = and i32 %x, 4095
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %q = getelementptr i32, ptr addrspace(5) %b, i32 %i
  store volatile i32 %x, ptr addrspace(5) %p
  store volatile i32 77, ptr addrspace(5) %q
  %y = load volatile i32, ptr addrspace(5) %p
  %z = load volatile i32, ptr addrspace(5) %q
  %r = mul i32 %y, %z
  ret i32 %r
}
define internal i32 @larger(i32 %x) alwaysinline {
  %a = alloca [7000 x i32], align 256, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %a, i32 6999
  store volatile i32 %x, ptr addrspace(5) %last
  %y = load volatile i32, ptr addrspace(5) %last
  ret i32 %y
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %a = call i32 @pair(i32 %x)
  %b = call i32 @larger(i32 %a)
  %c = call i32 @pair(i32 %b)
  %d = call i32 @pair(i32 %c)
  store i32 %d, ptr addrspace(1) %out
  ret void
}
