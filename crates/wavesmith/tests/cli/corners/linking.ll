; case: A weak function gets the inputs that its replacement may need.
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ wavesmith link case.o other.o --lto-CGO0 -o both.hsaco
; $ wavesmith run both.hsaco --grid=1 --block=8 numbers.npy
; has: = 0 1 2 3 4 5
define weak hidden i32 @hook() {
  ret i32 0
}
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %v = call i32 @hook()
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %v, ptr addrspace(1) %p
  ret void
}
; file: other.ll
define hidden i32 @hook() {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  ret i32 %t
}

; case: The host can find the variables of a file that has no kernel.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o -
; has: .globl table
; has: .globl declared
; lacks: unused
define amdgpu_kernel void @k() {
  ret void
}
; file: other.ll
@table = protected addrspace(4) externally_initialized constant i32 0
@declared = protected addrspace(1) global i32 0
@unused = hidden addrspace(1) global i32 0

; case: An object uses what an IR file defines, and shares a variable with it.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.o
; $ wavesmith link case.o first.ll second.ll -mcpu=gfx1100 -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy
; has: = 211 2
@count = linkonce_odr hidden addrspace(1) global i32 0
declare hidden void @step()
define weak hidden i32 @hook() {
  ret i32 1
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  store i32 10, ptr addrspace(1) @count
  call void @step()
  %count = load i32, ptr addrspace(1) @count
  %hook = call i32 @hook()
  %sum = add i32 %count, %hook
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
; file: first.ll
@unrelated = addrspace(1) global i32 0
; file: second.ll
@count = linkonce_odr hidden addrspace(1) global i32 0
define hidden i32 @hook() {
  ret i32 200
}
define hidden void @step() {
  %old = atomicrmw add ptr addrspace(1) @count, i32 1 monotonic
  ret void
}

; case: The constructors of all objects run, by priority, whoever compiled and linked them.
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ wavesmith link case.o other.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.init --grid=1 --block=1
; has: 1 waves ran
; $ llc-22 other.ll -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o llvm.o
; $ wavesmith link llvm.o case.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.init --grid=1 --block=1
; has: 1 waves ran
; $ ld.lld-22 -shared case.o llvm.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.init --grid=1 --block=1
; has: 1 waves ran
@state = hidden addrspace(1) global i32 0
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
define internal void @start() {
  %old = load i32, ptr addrspace(1) @state
  %is_in_order = icmp eq i32 %old, 1
  br i1 %is_in_order, label %next, label %stop
next:
  store i32 2, ptr addrspace(1) @state
  ret void
stop:
  call void @llvm.trap()
  unreachable
}
; file: other.ll
@state = external hidden addrspace(1) global i32
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @start, ptr null }]
define internal void @start() {
  %old = load i32, ptr addrspace(1) @state
  %is_in_order = icmp eq i32 %old, 0
  br i1 %is_in_order, label %next, label %stop
next:
  store i32 1, ptr addrspace(1) @state
  ret void
stop:
  call void @llvm.trap()
  unreachable
}

; case: The linker gives the bounds of a section.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy
; has: = 12 2
@row = addrspace(1) global [3 x i32] [i32 1, i32 2, i32 3], section "rows"
@__start_rows = external hidden addrspace(1) global i32
@__stop_rows = external hidden addrspace(1) global i32
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %start = ptrtoint ptr addrspace(1) @__start_rows to i32
  %stop = ptrtoint ptr addrspace(1) @__stop_rows to i32
  %bytes = sub i32 %stop, %start
  store i32 %bytes, ptr addrspace(1) %out
  ret void
}

; case: A library function keeps denormals if its callers disagree about them.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy f32:1e-40 --kernel=exact
; has: = 4294967164 2
declare hidden float @log(float)
define amdgpu_kernel void @flushing() "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  ret void
}
define amdgpu_kernel void @exact(ptr addrspace(1) %out, float %x) {
  %log = call float @log(float %x)
  %whole = call i32 @llvm.fptosi.sat.i32.f32(float %log)
  store i32 %whole, ptr addrspace(1) %out
  ret void
}
; file: other.ll
define linkonce_odr hidden float @log(float %x) noinline "denormal-fp-math"="dynamic,dynamic" {
  %log = call float @llvm.log2.f32(float %x)
  ret float %log
}

; case: A library's function for another chip is dropped without optimization too.
; $ wavesmith compile -O0 case.ll other.ll -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy i32:77
; has: = 77 2
target triple="amdgcn-amd-amdhsa"
declare i32 @lib(i32)
define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %x) "target-cpu"="gfx900" { %r=call i32 @lib(i32 %x)
store i32 %r, ptr addrspace(1) %p
ret void }
; file: other.ll
target triple="amdgcn-amd-amdhsa"
@__oclc_ISA_version = external addrspace(4) constant i32
define internal i32 @new(i32 %x) "target-features"="+gfx10-insts" { %r=call i32 @llvm.amdgcn.permlanex16.i32(i32 %x,i32 %x,i32 0,i32 0,i1 0,i1 0)
ret i32 %r}
define linkonce_odr i32 @lib(i32 %x) { %v=load i32, ptr addrspace(4) @__oclc_ISA_version
%c=icmp sge i32 %v, 10000
br i1 %c, label %a, label %b
a: %r=call i32 @new(i32 %x)
ret i32 %r
b: ret i32 %x }

; case: Inputs for two code object versions are refused.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: version 5, and another input is for 4
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
; file: other.ll
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}

; case: Two printf formats with one number are refused.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o both.hsaco 2>&1 || true
; has: two printf formats have the number 1
define amdgpu_kernel void @one() {
  ret void
}
!llvm.printf.fmts = !{!0}
!0 = !{!"1:1:4:one %d"}
; file: other.ll
define amdgpu_kernel void @two() {
  ret void
}
!llvm.printf.fmts = !{!0}
!0 = !{!"1:1:4:two %d"}

; case: A common variable gets its largest size.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o -
; has: .size c, 400
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ wavesmith link case.o other.o -o both.hsaco; llvm-nm-22 --print-size both.hsaco
; has: 0190 V c
@c = common addrspace(1) global i32 0
; file: other.ll
@c = common addrspace(1) global [100 x i32] zeroinitializer

; case: A weak reference does not excuse a strong one.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o both.hsaco 2>&1 || true
; has: undefined symbol 'w'
@w = extern_weak hidden addrspace(1) global i32
; file: other.ll
@w = external hidden addrspace(1) global i32
define amdgpu_kernel void @k(){ store i32 1, ptr addrspace(1) @w
ret void}

; case: An alias names a later alias.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.o; llvm-nm-22 case.o
; has: T a
target triple="amdgcn-amd-amdhsa"
@a = alias void(), ptr @b
@b = alias void(), ptr @f
define void @f(){ret void}

; case: A segment has its variables' alignment.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.hsaco; llvm-readelf-22 --segments --dynamic case.hsaco 2>&1
; has: RW  0x10000
; lacks: warning
target triple="amdgcn-amd-amdhsa"
@a = protected addrspace(1) global [4 x i32] zeroinitializer, align 65536

; case: A reference that nothing uses leaves a weak one weak.
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o -
; has: .weak hook
target triple = "amdgcn-amd-amdhsa"
declare extern_weak void @hook()
define amdgpu_kernel void @k() {
  %c = icmp ne ptr @hook, null
  br i1 %c, label %y, label %x
y:
  call void @hook()
  br label %x
x:
  ret void
}
; file: other.ll
target triple = "amdgcn-amd-amdhsa"
declare void @hook()
define linkonce_odr void @never_used() {
  call void @hook()
  ret void
}

; case: Linking in the runtime for fp128 keeps constructors and inline functions.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: .init_array.1
; has: twice:
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]
define internal void @start() {
  ret void
}
define linkonce_odr hidden fp128 @twice(fp128 %x) {
  %sum = fadd fp128 %x, %x
  ret fp128 %sum
}

; case: A callee that needs no AGPRs may use the whole file as VGPRs.
; $ wavesmith compile case.ll -mcpu=gfx90a -o -
; has: .amdhsa_accum_offset 128
declare hidden void @callee() "amdgpu-agpr-alloc"="0"
define amdgpu_kernel void @k() {
  call void @callee()
  ret void
}

; case: An alias of a weak function keeps its body when the function is replaced.
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ ld.lld-22 -shared case.o other.o -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy
; has: = 11 2
@original = hidden alias i32 (), ptr @hook
define weak hidden i32 @hook() {
  ret i32 11
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %value = call i32 @original()
  store i32 %value, ptr addrspace(1) %out
  ret void
}
; file: other.ll
define hidden i32 @hook() {
  ret i32 22
}

; case: A kernel calls its own copy of an inline function, which it has the registers for, but takes the address of the linker's.
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ wavesmith link other.o case.o -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy i32:40
; has: = 42 1 3
; $ ld.lld-22 -shared other.o case.o -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy i32:40
; has: = 42 1 3
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.s; llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj case.s -o llvm.o
; $ ld.lld-22 -shared other.o llvm.o -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy i32:40
; has: = 42 1 3
; $ wavesmith link other.o case.s -o both.hsaco; wavesmith run both.hsaco --grid=1 --block=1 numbers.npy i32:40
; has: = 42 1 3
; $ llvm-readelf-22 --symbols case.o llvm.o both.hsaco
; lacks: $local
@address = external hidden addrspace(1) global ptr
define weak_odr i32 @last(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define linkonce_odr hidden i32 @next(i32 %x) noinline {
  %y = add i32 %x, 1
  %z = tail call i32 @last(i32 %y)
  ret i32 %z
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) {
  %y = call i32 @next(i32 %x)
  store i32 %y, ptr addrspace(1) %out
  %theirs = load ptr, ptr addrspace(1) @address
  %is_same = icmp eq ptr %theirs, @next
  %same = zext i1 %is_same to i32
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %same, ptr addrspace(1) %second
  ret void
}
; file: other.ll
@address = hidden addrspace(1) global ptr @next
define weak_odr i32 @last(i32 %x) noinline {
  %y = call i32 asm "v_add_nc_u32 v151, 1, $1\0Av_mov_b32 $0, v151", "=v,v,~{v151}"(i32 %x)
  ret i32 %y
}
define linkonce_odr hidden i32 @next(i32 %x) noinline {
  %y = call i32 asm "v_add_nc_u32 v151, 2, $1\0Av_mov_b32 $0, v151", "=v,v,~{v151}"(i32 %x)
  ret i32 %y
}

; case: A function goes in the section that it names.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o ours.o; wavesmith compile case.ll -mcpu=gfx1100 -o case.s
; $ llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj case.s -o printed.o
; $ llc-22 case.ll -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o llvm.o
; $ wavesmith link ours.o -o ours.so; ld.lld-22 -shared llvm.o -o llvm.so; ld.lld-22 -shared ours.o -o mixed.so
; $ for file in *.o *.so; do llvm-objdump-22 -t $file | awk '$3 == "F" { print $NF, $4 }' | sort > $file.txt; done
; $ cmp ours.o.txt llvm.o.txt; cmp printed.o.txt llvm.o.txt; cmp ours.so.txt llvm.so.txt; cat ours.o.txt
; has: cold rare
; has: k .text.hot
; has: plain .text
; $ wavesmith run ours.so --grid=1 --block=1 numbers.npy i32:5
; has: = 16 2
; $ wavesmith run mixed.so --grid=1 --block=1 numbers.npy i32:5
; has: = 16 2
define weak_odr hidden i32 @cold(i32 %x) noinline section "rare" {
  %y = mul i32 %x, 3
  ret i32 %y
}
define hidden i32 @plain(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) section ".text.hot" {
  %y = call i32 @cold(i32 %x)
  %z = call i32 @plain(i32 %y)
  store i32 %z, ptr addrspace(1) %out
  ret void
}

; case: Destructors run from the highest priority down, and the later first among equals, whoever compiled and linked them.
; $ for name in case other; do wavesmith compile $name.ll -mcpu=gfx1100 -o $name.o; done
; $ wavesmith link case.o other.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.fini --grid=1 --block=1
; has: 1 waves ran
; $ ld.lld-22 -shared case.o other.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.fini --grid=1 --block=1
; has: 1 waves ran
; $ wavesmith compile case.ll other.ll -mcpu=gfx1100 -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.fini --grid=1 --block=1
; has: 1 waves ran
; $ llvm-link-22 case.ll other.ll | llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o llvm.o
; $ ld.lld-22 -shared llvm.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.fini --grid=1 --block=1
; has: 1 waves ran
; $ wavesmith link llvm.o -o both.hsaco; wavesmith run both.hsaco --kernel=amdgcn.device.fini --grid=1 --block=1
; has: 1 waves ran
@llvm.global_dtors = appending addrspace(1) global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @fourth, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @first, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @third, ptr null }]
define internal void @first() {
  call void @step(i32 0)
  ret void
}
define internal void @third() {
  call void @step(i32 2)
  ret void
}
define internal void @fourth() {
  call void @step(i32 3)
  ret void
}
@steps = internal addrspace(1) global i32 0
define hidden void @step(i32 %expected) {
  %done = atomicrmw add ptr addrspace(1) @steps, i32 1 monotonic
  %is_in_order = icmp eq i32 %done, %expected
  br i1 %is_in_order, label %next, label %stop
next:
  ret void
stop:
  call void @llvm.trap()
  unreachable
}
; file: other.ll
@llvm.global_dtors = appending addrspace(1) global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 101, ptr @fifth, ptr null },
  { i32, ptr, ptr } { i32 1000, ptr @second, ptr null }]
declare hidden void @step(i32)
define internal void @second() {
  call void @step(i32 1)
  ret void
}
define internal void @fifth() {
  call void @step(i32 4)
  ret void
}

; case: An object for any xnack and sramecc takes on the settings of the others.
; $ wavesmith compile case.ll -mcpu=gfx90a -o any.o; wavesmith compile other.ll -mcpu=gfx90a:sramecc-:xnack+ -o on.o
; $ ld.lld-22 -shared any.o on.o -o both.hsaco; llvm-readelf-22 --file-header both.hsaco
; has: 0xb3f, gfx90a, xnack+, sramecc-
; $ wavesmith link any.o on.o -o both.hsaco; llvm-readelf-22 --file-header --notes both.hsaco
; has: 0xb3f, gfx90a, xnack+, sramecc-
; has: amdgcn-amd-amdhsa--gfx90a:sramecc-:xnack+
; $ wavesmith compile other.ll -mcpu=gfx90a:xnack- -o off.o; wavesmith link any.o on.o off.o -o both.hsaco 2>&1 || true
; has: differ in xnack or sramecc
define amdgpu_kernel void @k() {
  ret void
}
; file: other.ll
define weak void @f() {
  ret void
}

; case: A printf format keeps its bytes, in any encoding.
; $ llc-22 case.ll -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o llvm.o; wavesmith link llvm.o -o llvm.hsaco
; $ wavesmith compile case.ll -mcpu=gfx1100 -o ours.o
; $ LC_ALL=C grep -l "$(printf '\2521:0:caf\351 x')" ours.o llvm.o llvm.hsaco | xargs
; has: ours.o llvm.o llvm.hsaco
; $ wavesmith compile case.ll -mcpu=gfx1100 -o ours.s 2>&1 || true
; has: not UTF-8
define amdgpu_kernel void @k() {
  ret void
}
!llvm.printf.fmts = !{!0}
!0 = !{!"1:0:caf\E9 x"}

; case: Of two copies of a comdat the first stays, unless it allows no other.
; $ sed 's/i32 100/i32 200/; s/i32 10,/i32 20,/' first.ll > second.ll; llvm-as-22 first.ll; llvm-as-22 second.ll
; $ llvm-link-22 case.ll first.ll second.ll -o llvm.bc; wavesmith run llvm.bc -mcpu=gfx1100 --grid=1 --block=1 numbers.npy
; has: = 110 2
; $ wavesmith compile case.ll first.ll second.bc -mcpu=gfx1100 -o all.hsaco; wavesmith run all.hsaco --grid=1 --block=1 numbers.npy
; has: = 110 2
; $ wavesmith compile case.ll second.bc first.ll -mcpu=gfx1100 -o all.hsaco; wavesmith run all.hsaco --grid=1 --block=1 numbers.npy
; has: = 220 2
; $ sed 's/comdat any/comdat nodeduplicate/' first.ll > only.ll; llvm-as-22 only.ll
; $ wavesmith compile case.ll first.ll only.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: is also defined in first.ll
; $ wavesmith compile case.ll first.ll only.bc -mcpu=gfx1100 -o - 2>&1 || true
; has: is also defined in first.ll
declare i32 @other_name()
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %value = call i32 @other_name()
  store i32 %value, ptr addrspace(1) %out
  ret void
}
; file: first.ll
$f = comdat any
@v = addrspace(1) global i32 10, comdat($f), align 4
@other_name = alias i32 (), ptr @f
define i32 @f() nounwind comdat align 8 {
  %v = load i32, ptr addrspace(1) @v
  %sum = add i32 100, %v
  ret i32 %sum
}

; case: A variable stays writable in a section that a function names too.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.hsaco; wavesmith run case.hsaco --grid=1 --block=1
; has: 1 waves ran
module asm "s_nop 0"
@g = addrspace(1) global i32 1, section "both"
define amdgpu_kernel void @k() section "both" {
  store i32 2, ptr addrspace(1) @g
  ret void
}

; case: Each step of an initializer has its own width, and an address is not cut to fit.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o case.o; llvm-readelf-22 -x .data case.o
; has: fcffffff 00000000 01000000 00000000
; $ for name in short widened; do wavesmith compile $name.ll -mcpu=gfx1100 2>&1 || true; done
; has: @short holds a constant expression that no relocation can express
; has: @widened holds a constant expression that no relocation can express
@below = addrspace(1) global i64 ptrtoint (ptr addrspace(3) getelementptr (i8, ptr addrspace(3) null, i32 -4) to i64)
@above = addrspace(1) global i64 ptrtoint (ptr addrspace(3) inttoptr (i64 8589934593 to ptr addrspace(3)) to i64)
; file: short.ll
@short = addrspace(1) global <{ i16, i16 }> <{ i16 ptrtoint (ptr addrspace(1) @short to i16), i16 7 }>
; file: widened.ll
@widened = addrspace(1) global ptr inttoptr (i32 ptrtoint (ptr addrspace(1) @widened to i32) to ptr)

; case: The mark that forbids a prefix is no part of a name.
; $ llvm-as-22 case.ll; for file in case.ll case.bc; do wavesmith compile $file -mcpu=gfx1100 -o case.o; llvm-nm-22 -j case.o; done | xargs
; has: marked marked
@"\01marked" = addrspace(1) global i32 1

; case: Two symbols never end up with one name.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
; $ wavesmith compile same.ll -mcpu=gfx1100 2>&1 || true
; has: two symbols are named @
@"\01g" = internal addrspace(1) global i32 1
@g = internal addrspace(1) global i32 2
define i32 @f() {
  %a = load volatile i32, ptr addrspace(1) @"\01g"
  %b = load volatile i32, ptr addrspace(1) @g
  %difference = sub i32 %a, %b
  ret i32 %difference
}
; file: same.ll
@"\FE" = addrspace(1) global i32 1
@"\FF" = addrspace(1) global i32 2

; case: Assembly is refused for a function in a section that the assembler keeps for data.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - 2>&1 || true
; has: the name ".data" cannot be written in assembly
define void @f() section ".data" {
  ret void
}
