; test: -mcpu=gfx1100
; Only the sum that allows it is fused, and signs become modifiers.
define float @contraction(float %a, float %b, float %c) {
  %minus = fneg float %a
  %product = fmul contract float %minus, %b
  %fused = fadd contract float %product, %c
  %square = fmul float %fused, %fused
  %sum = fadd float %square, %a
  ret float %sum
}
; test: -mcpu=gfx1100
; Two independent operations issue together.
define <2 x float> @dual_issue(float %a, float %b, float %c, float %d) {
  %x = fmul float %a, %c
  %y = fadd float %b, %d
  %low = insertelement <2 x float> poison, float %x, i32 0
  %both = insertelement <2 x float> %low, float %y, i32 1
  ret <2 x float> %both
}
; test: -mcpu=gfx942
; Loaded neighbours are computed on in pairs.
define void @packed_floats(ptr addrspace(1) %data, float %scale) {
  %in = load <4 x float>, ptr addrspace(1) %data
  %one = insertelement <4 x float> poison, float %scale, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %scaled = fmul <4 x float> %in, %all
  %out = fsub <4 x float> splat (float 1.0), %scaled
  store <4 x float> %out, ptr addrspace(1) %data
  ret void
}
; test: -mcpu=gfx900
; A long encoding has no room for a literal here.
define i32 @no_long_literal(i32 %x) {
  %y = mul i32 %x, 1000003
  ret i32 %y
}
; test: -mcpu=gfx1201
; Uniform float arithmetic runs on the scalar unit where it can.
define float @scalar_floats(float inreg %a, float inreg %b, float %x) {
  %sum = fadd float %a, %b
  %y = fmul float %sum, %x
  ret float %y
}
; test: -mcpu=gfx1100
; Constrained operations are never fused.
define float @constrained(float %a, float %b) strictfp {
  %x = call contract float @llvm.experimental.constrained.fmul.f32(float %a, float %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %y = call contract float @llvm.experimental.constrained.fadd.f32(float %x, float %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret float %y
}
