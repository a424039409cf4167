; case: Helper lanes do a volatile load too, and it has the cache bits of one.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 3 agreed, 0 differed
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: idxen glc dlc
; has: unorm glc dlc
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps float @fmt(<8 x i32> inreg %img, <4 x i32> inreg %smp, <4 x i32> inreg %buf, i32 %i) {
  %u = call float @llvm.amdgcn.struct.buffer.load.format.f32(<4 x i32> %buf, i32 %i, i32 0, i32 0, i32 -2147483648)
  %r = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  ret float %r
}
define amdgpu_ps float @image(<8 x i32> inreg %img, <4 x i32> inreg %smp, i32 %i) {
  %u = call float @llvm.amdgcn.image.load.1d.f32.i32(i32 1, i32 %i, <8 x i32> %img, i32 0, i32 -2147483648)
  %r = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  ret float %r
}
define amdgpu_ps float @signed(<8 x i32> inreg %img, <4 x i32> inreg %smp, ptr addrspace(1) %p) {
  %b = load volatile i8, ptr addrspace(1) %p
  %u = sitofp i8 %b to float
  %r = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %u, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  ret float %r
}

; case: A tail call leaves alone the stack arguments of lanes that wait for their own callee.
; $ wavesmith verify case.ll -mcpu=gfx942
; has: 5 agreed, 0 differed
target triple = "amdgcn-amd-amdhsa"
define hidden i32 @leaf(i32 %x) noinline { %r = mul i32 %x, 3
 ret i32 %r }
define hidden i32 @mid(i32 %x) noinline {
  %a = call i32 @leaf(i32 %x)
  %r = add i32 %a, 1
  ret i32 %r
}
define hidden i32 @f(<32 x i32> %v, i32 %x) noinline {
  %r = tail call i32 @mid(i32 %x)
  ret i32 %r
}
define hidden i32 @g(<32 x i32> %v, i32 %x) noinline {
  %e = extractelement <32 x i32> %v, i32 31
  %y = add i32 %x, %e
  %r = tail call i32 @mid(i32 %y)
  ret i32 %r
}
define amdgpu_kernel void @k(ptr addrspace(1) %o) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %c = trunc i32 %t to i1
  %p = select i1 %c, ptr @g, ptr @f
  %x = add i32 %t, 1000
  %v = insertelement <32 x i32> zeroinitializer, i32 12345, i32 31
  %r = call i32 %p(<32 x i32> %v, i32 %x)
  %q = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %r, ptr addrspace(1) %q
  ret void
}

; case: A scalar that left a divergent loop is read in lanes that have left a waterfall loop.
; $ wavesmith verify case.ll -mcpu=gfx1100 -stress-vgprs=10
; has: 1 agreed, 0 differed
; $ wavesmith verify case.ll -mcpu=gfx1100 -stress-vgprs=8 2>&1 || true
; lacks: differs
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) %o) "amdgpu-flat-work-group-size"="32,32" {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %o, i32 %t
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%n, %loop]
  %n = add i32 %i, 1
  %v0 = mul i32 %n, 7
  %v1 = mul i32 %n, 9
  %v2 = mul i32 %n, 11
  %v3 = mul i32 %n, 13
  %v4 = mul i32 %n, 15
  %v5 = mul i32 %n, 17
  %c = icmp ult i32 %i, %t
  br i1 %c, label %loop, label %after
after:
  %l = xor i32 %t, 1
  %r0 = call i32 @llvm.amdgcn.readlane(i32 %v0, i32 %l)
  %r1 = call i32 @llvm.amdgcn.readlane(i32 %v1, i32 %l)
  %r2 = call i32 @llvm.amdgcn.readlane(i32 %v2, i32 %l)
  %r3 = call i32 @llvm.amdgcn.readlane(i32 %v3, i32 %l)
  %r4 = call i32 @llvm.amdgcn.readlane(i32 %v4, i32 %l)
  %r5 = call i32 @llvm.amdgcn.readlane(i32 %v5, i32 %l)
  %q0 = getelementptr i32, ptr addrspace(1) %q, i32 0
  store i32 %r0, ptr addrspace(1) %q0
  %q1 = getelementptr i32, ptr addrspace(1) %q, i32 32
  store i32 %r1, ptr addrspace(1) %q1
  %q2 = getelementptr i32, ptr addrspace(1) %q, i32 64
  store i32 %r2, ptr addrspace(1) %q2
  %q3 = getelementptr i32, ptr addrspace(1) %q, i32 96
  store i32 %r3, ptr addrspace(1) %q3
  %q4 = getelementptr i32, ptr addrspace(1) %q, i32 128
  store i32 %r4, ptr addrspace(1) %q4
  %q5 = getelementptr i32, ptr addrspace(1) %q, i32 160
  store i32 %r5, ptr addrspace(1) %q5
  ret void
}

; case: After a kill, a parameter stays in a register that all lanes keep.
; $ wavesmith compile case.ll -mcpu=gfx1100 -stress-vgprs=12 -o - | grep -A2 lds_param_load
; lacks: scratch_store
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps void @ps(ptr addrspace(1) inreg %base, i32 inreg %m0, float %i, float %j) {
  %bits = bitcast float %i to i32
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %q = getelementptr float, ptr addrspace(1) %base, i32 %lane
  %low = and i32 %lane, 3
  %c = icmp ne i32 %low, 1
  call void @llvm.amdgcn.kill(i1 %c)
  %p = call float @llvm.amdgcn.lds.param.load(i32 0, i32 0, i32 %m0)
  %z = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %i, float %p)
  store volatile float %z, ptr addrspace(1) %q
  %p0 = load volatile float, ptr addrspace(1) %q
  %p1 = load volatile float, ptr addrspace(1) %q
  %p2 = load volatile float, ptr addrspace(1) %q
  %p3 = load volatile float, ptr addrspace(1) %q
  %p4 = load volatile float, ptr addrspace(1) %q
  %p5 = load volatile float, ptr addrspace(1) %q
  %p6 = load volatile float, ptr addrspace(1) %q
  %p7 = load volatile float, ptr addrspace(1) %q
  %p8 = load volatile float, ptr addrspace(1) %q
  %p9 = load volatile float, ptr addrspace(1) %q
  %p10 = load volatile float, ptr addrspace(1) %q
  %p11 = load volatile float, ptr addrspace(1) %q
  %p12 = load volatile float, ptr addrspace(1) %q
  %p13 = load volatile float, ptr addrspace(1) %q
  store volatile float %p0, ptr addrspace(1) %q
  store volatile float %p1, ptr addrspace(1) %q
  store volatile float %p2, ptr addrspace(1) %q
  store volatile float %p3, ptr addrspace(1) %q
  store volatile float %p4, ptr addrspace(1) %q
  store volatile float %p5, ptr addrspace(1) %q
  store volatile float %p6, ptr addrspace(1) %q
  store volatile float %p7, ptr addrspace(1) %q
  store volatile float %p8, ptr addrspace(1) %q
  store volatile float %p9, ptr addrspace(1) %q
  store volatile float %p10, ptr addrspace(1) %q
  store volatile float %p11, ptr addrspace(1) %q
  store volatile float %p12, ptr addrspace(1) %q
  store volatile float %p13, ptr addrspace(1) %q
  %w = load volatile float, ptr addrspace(1) %q
  %x = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %w, float %p)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %x, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

; case: A waterfall loop does not round again in another mode.
; $ wavesmith compile case.ll -mcpu=gfx1200 -o -
; lacks: s_cvt_f16_f32
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs float @w(i32 inreg %hi, float %x) {
  %a = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.upward")
  %b = call half @llvm.fptrunc.round.f16.f32(float %x, metadata !"round.downward")
  %ai = bitcast half %a to i16
  %bi = bitcast half %b to i16
  %az = zext i16 %ai to i32
  %bz = zext i16 %bi to i32
  %d0 = insertelement <4 x i32> <i32 0, i32 0, i32 0, i32 822165504>, i32 %az, i32 0
  %d1 = insertelement <4 x i32> %d0, i32 %hi, i32 1
  %d = insertelement <4 x i32> %d1, i32 %bz, i32 2
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %d, i32 0, i32 0, i32 0)
  ret float %r
}

; case: A waterfall loop loads no descriptor if the shader starts with no lanes.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: s_cbranch_execz
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_hs float @zero(i32 inreg %n, ptr addrspace(4) inreg %tab, i32 %i) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %n, i32 8)
  %z = zext i32 %i to i64
  %p = getelementptr i8, ptr addrspace(4) %tab, i64 %z
  %d = load <4 x i32>, ptr addrspace(4) %p
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %d, i32 0, i32 0, i32 0)
  ret float %r
}

; case: A waterfall loop multiplies a signed index on the scalar unit.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed, 0 differed
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs float @f(ptr addrspace(4) inreg %tab, i32 %i) {
  %p = getelementptr <4 x i32>, ptr addrspace(4) %tab, i32 %i
  %d = load <4 x i32>, ptr addrspace(4) %p
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %d, i32 0, i32 0, i32 0)
  ret float %r
}

; case: Killed pixels stay off in the code after the shader, and give no scalar result.
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 1 agreed, 0 differed
target triple = "amdgcn--"
define amdgpu_ps { i32, float } @main(i32 inreg %s, float %a) {
  %ok = fcmp ogt float %a, 0.0
  call void @llvm.amdgcn.kill(i1 %ok)
  %v = fmul float %a, %a
  %r = insertvalue { i32, float } poison, i32 %s, 0
  %r2 = insertvalue { i32, float } %r, float %v, 1
  ret { i32, float } %r2
}

; case: Both lanes of a pair hold the colours to be blended.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o -
; has: s_wqm_b32
target triple = "amdgcn-amd-amdpal"
define amdgpu_ps void @dual(float %a, float %b) {
  %ai = bitcast float %a to i32
  %bi = bitcast float %b to i32
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %odd = and i32 %lane, 1
  %even = icmp eq i32 %odd, 0
  %s = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %ai, i32 14570689)
  %x = select i1 %even, i32 %bi, i32 %s
  %y = select i1 %even, i32 %s, i32 %bi
  %t = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %x, i32 14570689)
  %tf = bitcast i32 %t to float
  %yf = bitcast i32 %y to float
  call void @llvm.amdgcn.exp.f32(i32 21, i32 1, float %tf, float poison, float poison, float poison, i1 false, i1 true)
  call void @llvm.amdgcn.exp.f32(i32 22, i32 1, float %yf, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

; case: A shader computes its results in the helper lanes if asked.
; $ wavesmith compile case.ll -mcpu=gfx1030 -o -
; has: s_wqm_b32
; $ wavesmith compile case.ll -mcpu=gfx1030 -o - | grep -A2 v_add_f32
; has: s_and_b32 exec_lo
target triple = "amdgcn--"
define amdgpu_ps float @prolog(float %a, float %b) "amdgpu-ps-wqm-outputs" {
  %s = fadd float %a, %b
  ret float %s
}

; case: A strict operation finds a pixel's inputs in its whole quad.
; $ wavesmith compile case.ll -mcpu=gfx1030 -o - | sed '/v_mov/q'
; has: s_wqm_b32
target triple = "amdgcn--"
define amdgpu_ps float @f(float %a, float %b) {
  %s = fadd float %a, %b
  %i = bitcast float %s to i32
  %d = call i32 @llvm.amdgcn.ds.swizzle(i32 %i, i32 32853)
  %w = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %d)
  %r = bitcast i32 %w to float
  ret float %r
}

; case: A geometry shader says that it is done even if no lane is left.
; $ wavesmith compile case.ll -mcpu=gfx900 -o - | sed -n '/^.LBB/,$p'
; has: s_sendmsg 0x3
target triple = "amdgcn--"
define amdgpu_gs void @gs(i32 inreg %wave, i32 %n) {
  %ok = icmp ult i32 %n, 4
  call void @llvm.amdgcn.kill(i1 %ok)
  call void @llvm.amdgcn.s.sendmsg(i32 34, i32 %wave)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  ret void
}

; case: A shader waits for the loads of a path that jumps to its very end.
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 1 agreed, 0 differed
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps float @main(ptr addrspace(1) inreg %p, i32 inreg %mode, float %x) {
  %loaded = load i16, ptr addrspace(1) %p
  %is_early = icmp eq i32 %mode, 0
  br i1 %is_early, label %early, label %late
early:
  ret float 0.0
late:
  store i16 %loaded, ptr addrspace(1) %p
  ret float %x
}

; case: A geometry shader computes its last message after a kill.
; $ wavesmith compile case.ll -mcpu=gfx900 -o - | grep -c "s_sendmsg 0x3"
; has: 2
target triple = "amdgcn--"
define amdgpu_gs void @gs(i32 inreg %info, i32 %n) {
  %ok = icmp ult i32 %n, 4
  call void @llvm.amdgcn.kill(i1 %ok)
  %s = lshr i32 %info, 16
  %wave = and i32 %s, 255
  call void @llvm.amdgcn.s.sendmsg(i32 34, i32 %wave)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 %wave)
  ret void
}

; case: A killed lane carries a colour to be blended, but loads none.
; $ wavesmith compile case.ll -mcpu=gfx1100 -o - | sed -n '/global_load/,$p'
; lacks: s_wqm
target triple = "amdgcn-amd-amdpal"
define amdgpu_ps void @dual(ptr addrspace(1) inreg %p, float %a, float %b, i32 %i) {
e:
  %k = fcmp ogt float %b, 0.0
  call void @llvm.amdgcn.kill(i1 %k)
  %c = fcmp ogt float %a, 0.0
  br i1 %c, label %y, label %x
y:
  %l = load i32, ptr addrspace(1) %p
  %m = and i32 %l, %i
  %n = and i32 %m, 7
  %q = getelementptr float, ptr addrspace(1) %p, i32 %n
  br label %x
x:
  %v = phi ptr addrspace(1) [%q, %y], [%p, %e]
  %g = load float, ptr addrspace(1) %v
  call void @llvm.amdgcn.exp.f32(i32 21, i32 1, float %g, float poison, float poison, float poison, i1 false, i1 true)
  call void @llvm.amdgcn.exp.f32(i32 22, i32 1, float %a, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}

; case: A waterfall loop computes its operand from the load of an earlier one.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(4) %table) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr i32, ptr addrspace(4) %table, i32 %lane
  %source = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(4) %row, i16 0, i64 96, i32 822243328)
  %bits = ptrtoint ptr addrspace(8) %source to i128
  %words = bitcast i128 %bits to <4 x i32>
  %loaded = call i32 @llvm.amdgcn.s.buffer.load(<4 x i32> %words, i32 0, i32 0)
  fence release
  %offset = and i32 %loaded, 12
  %place = getelementptr [16 x i32], ptr addrspace(1) %p, i32 %lane
  %sink = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %place, i16 0, i64 64, i32 822243328)
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %lane, ptr addrspace(8) %sink, i32 0, i32 %offset, i32 0)
  ret void
}

; case: Borrowed lanes take part in the operations that are otherwise made of divergent branches.
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 4 agreed, 0 differed
; $ wavesmith verify case.ll -mcpu=gfx900
; has: 4 agreed, 0 differed
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs void @index(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %own = mul i32 %lane, 77
  %other = xor i32 %lane, 3
  %moved = call i32 @llvm.amdgcn.readlane(i32 %own, i32 %other)
  %result = call i32 @llvm.amdgcn.strict.wqm(i32 %moved)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
define amdgpu_cs void @quotient(ptr addrspace(1) %out, i64 %x) {
  %all = call i64 @llvm.amdgcn.set.inactive(i64 %x, i64 987654321012)
  %part = lshr i64 %all, 7
  %odd = or i64 %part, 1
  %own = urem i64 %all, %odd
  %moved = call i64 @llvm.amdgcn.update.dpp(i64 0, i64 %own, i32 27, i32 15, i32 15, i1 false)
  %result = call i64 @llvm.amdgcn.strict.wwm(i64 %moved)
  store i64 %result, ptr addrspace(1) %out
  ret void
}
define amdgpu_cs void @remainder(ptr addrspace(1) %out, float %x) {
  %all = call float @llvm.amdgcn.set.inactive(float %x, float 0x47EFFFFFE0000000)
  %own = frem float %all, 7.0
  %moved = call float @llvm.amdgcn.update.dpp(float 0.0, float %own, i32 27, i32 15, i32 15, i1 false)
  %result = call float @llvm.amdgcn.strict.wwm(float %moved)
  store float %result, ptr addrspace(1) %out
  ret void
}
define amdgpu_cs void @power(ptr addrspace(1) %out, i32 %x) {
  %small = and i32 %x, 7
  %all = call i32 @llvm.amdgcn.set.inactive(i32 %small, i32 20)
  %own = call float @llvm.powi(float 2.0, i32 %all)
  %moved = call float @llvm.amdgcn.update.dpp(float 0.0, float %own, i32 27, i32 15, i32 15, i1 false)
  %result = call float @llvm.amdgcn.strict.wwm(float %moved)
  store float %result, ptr addrspace(1) %out
  ret void
}

; case: What is written to inactive lanes can be read back, and leaves their own values alone.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 2 agreed
; $ wavesmith run case.ll --mcpu=gfx1100 --grid=1 --block=4 numbers.npy
; has: = 1000 22 1002 1003 5
define i32 @table(i32 %own) noinline {
entry:
  br label %loop
loop:
  %lane = phi i32 [0, %entry], [%next, %loop]
  %old = phi i32 [%own, %entry], [%new, %loop]
  %value = mul i32 %lane, 11
  %new = call i32 @llvm.amdgcn.writelane(i32 %value, i32 %lane, i32 %old)
  %next = add i32 %lane, 1
  %again = icmp ult i32 %next, 20
  br i1 %again, label %loop, label %done
done:
  %read = call i32 @llvm.amdgcn.readlane(i32 %new, i32 2)
  ret i32 %read
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = add i32 %id, 1000
  %is.second = icmp eq i32 %id, 1
  br i1 %is.second, label %second, label %join
second:
  %read = call i32 @table(i32 %own)
  br label %join
join:
  %result = phi i32 [%own, %entry], [%read, %second]
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; case: A loop right inside another stays a loop of its own, so its lanes meet after it.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %i = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %n = and i32 %id, 3
  store i32 0, ptr addrspace(5) %i
  br label %outer
outer:
  br label %inner
inner:
  %a = load i32, ptr addrspace(5) %i
  %a1 = add i32 %a, 1
  store i32 %a1, ptr addrspace(5) %i
  %c = icmp ult i32 %a, %n
  br i1 %c, label %inner, label %after
after:
  %b = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %b, ptr addrspace(1) %p
  %again = icmp eq i32 %b, 12345
  br i1 %again, label %outer, label %exit
exit:
  ret void
}

; case: Borrowed lanes have the constant elements of a vector that is indexed at run time.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = trunc i32 %id to i1
  br i1 %c, label %t, label %e
t:
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %i = and i32 %l, 3
  %v = insertelement <4 x i32> splat (i32 1003), i32 %l, i32 %i
  %r = extractelement <4 x i32> %v, i32 1
  %d = call i32 @llvm.amdgcn.update.dpp.i32(i32 %r, i32 %r, i32 27, i32 15, i32 15, i1 0)
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %d)
  %g = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store i32 %w, ptr addrspace(1) %g
  br label %e
e:
  ret void
}

; case: Borrowed lanes vote.
; $ wavesmith verify case.ll -mcpu=gfx908
; has: 1 agreed
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs float @vote() {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %is.odd = trunc i32 %lane to i1
  %any = call i1 @llvm.amdgcn.wqm.vote(i1 %is.odd)
  %number = uitofp i1 %any to float
  %result = call float @llvm.amdgcn.strict.wqm(float %number)
  ret float %result
}

; case: Borrowed lanes have a value that an earlier divergent loop computes too.
; $ for level in 0 2; do wavesmith verify case.ll -mcpu=gfx1100 -O$level; done | grep -c '^1 agreed' | sed 's/.*/& levels/'
; has: 2 levels
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs i32 @again(ptr addrspace(1) inreg %out, i32 %count) {
entry:
  %limit = and i32 %count, 3
  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %inside = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 7)
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %inside
  store i32 %trip, ptr addrspace(1) %place
  %next = add i32 %trip, 1
  %goes.on = icmp ult i32 %trip, %limit
  br i1 %goes.on, label %loop, label %done
done:
  %after = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 7)
  %moved = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %after, i32 27, i32 15, i32 15, i1 false)
  %result = call i32 @llvm.amdgcn.strict.wwm(i32 %moved)
  store i32 %result, ptr addrspace(1) %place
  ret i32 0
}

; case: Borrowed lanes have a value that a divergent loop also reads from lanes that have left.
; $ wavesmith verify case.ll -mcpu=gfx1100
; has: 1 agreed
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_cs float @both(i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %moved = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %lane, i32 27, i32 15, i32 15, i1 false)
  %borrowed = call i32 @llvm.amdgcn.strict.wwm(i32 %moved)
  %limit = and i32 %count, 3
  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %lane)
  %read = call i32 @llvm.amdgcn.readlane(i32 %lane, i32 %first)
  %next = add i32 %trip, 1
  %goes.on = icmp ult i32 %trip, %limit
  br i1 %goes.on, label %loop, label %done
done:
  %sum = add i32 %borrowed, %read
  %result = uitofp i32 %sum to float
  ret float %result
}

; case: A borrowed lane has the wave's last value of a loop, though it was active at an earlier use.
; $ wavesmith run case.ll -mcpu=gfx1030 --grid=1 --block=8 numbers.npy
; has: = 8 8 8 8 8 8
define amdgpu_kernel void @sides(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %trip, 1
  %goes.on = icmp ult i32 %trip, %id
  br i1 %goes.on, label %loop, label %done
done:
  %is.odd = trunc i32 %id to i1
  br i1 %is.odd, label %odd, label %even
odd:
  %below = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %next, i32 177, i32 15, i32 15, i1 true)
  %first = call i32 @llvm.amdgcn.strict.wwm(i32 %below)
  store volatile i32 %first, ptr addrspace(1) %place
  ret void
even:
  %above = call i32 @llvm.amdgcn.update.dpp(i32 1, i32 %next, i32 177, i32 15, i32 15, i1 false)
  %second = call i32 @llvm.amdgcn.strict.wwm(i32 %above)
  store i32 %second, ptr addrspace(1) %place
  ret void
}

; case: A helper keeps its own value of a loop after the helpers have ended.
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 1 agreed
target triple = "amdgcn--amdpal"
define amdgpu_ps void @helped(ptr addrspace(1) inreg %out) {
entry:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %later = getelementptr i32, ptr addrspace(1) %place, i32 64
  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %quads = call i32 @llvm.amdgcn.wqm(i32 %trip)
  store i32 %quads, ptr addrspace(1) %place
  %next = add i32 %trip, 1
  %goes.on = icmp ult i32 %trip, %lane
  br i1 %goes.on, label %loop, label %done
done:
  %reads = icmp ult i32 %lane, 30
  br i1 %reads, label %read, label %end
read:
  %moved = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %trip, i32 177, i32 15, i32 15, i1 true)
  %result = call i32 @llvm.amdgcn.strict.wqm(i32 %moved)
  store i32 %result, ptr addrspace(1) %later
  ret void
end:
  ret void
}

; case: A lane that has left a loop keeps its own result of `set.inactive`. llc's does not, so the interpreter takes either.
; $ wavesmith run case.ll -mcpu=gfx1030 --grid=1 --block=8 numbers.npy
; has: = 0 1 2 3 4 5
; $ wavesmith verify case.ll -mcpu=gfx1030
; has: 1 agreed
define amdgpu_kernel void @left(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %trip = phi i32 [0, %entry], [%next, %loop]
  %filled = call i32 @llvm.amdgcn.set.inactive(i32 %trip, i32 77)
  %next = add i32 %trip, 1
  %goes.on = icmp ult i32 %trip, %id
  br i1 %goes.on, label %loop, label %done
done:
  %result = call i32 @llvm.amdgcn.strict.wwm(i32 %filled)
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; case: A lane operation in a field that strict code never reads need not borrow lanes.
; $ wavesmith verify case.ll -mcpu=gfx908
; has: 1 agreed, 0 differed
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %x) "amdgpu-flat-work-group-size"="1,24" {
  %swizzled = call i32 @llvm.amdgcn.ds.swizzle(i32 -1, i32 992)
  store i32 %swizzled, ptr addrspace(1) %out
  %fields = insertvalue { i32, i32 } { i32 5, i32 0 }, i32 %swizzled, 1
  %other = extractvalue { i32, i32 } %fields, 0
  %strict = call i32 @llvm.amdgcn.strict.wwm(i32 %other)
  %next = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %strict, ptr addrspace(1) %next
  ret void
}
