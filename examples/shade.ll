; A pixel shader in the style of Mesa's: it samples a texture, lights it, and exports the colour.

target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps void @shade(ptr addrspace(4) inreg %table, i32 inreg %primitive, <2 x float> %weights) #0 {
entry:
  %constants = load <4 x i32>, ptr addrspace(4) %table, align 16, !invariant.load !0
  %image.slot = getelementptr i8, ptr addrspace(4) %table, i64 32
  %image = load <8 x i32>, ptr addrspace(4) %image.slot, align 16, !invariant.load !0
  %sampler.slot = getelementptr i8, ptr addrspace(4) %table, i64 16
  %sampler = load <4 x i32>, ptr addrspace(4) %sampler.slot, align 16, !invariant.load !0
  %u = extractelement <2 x float> %weights, i64 0
  %v = extractelement <2 x float> %weights, i64 1
  %texel = call <4 x float> @llvm.amdgcn.image.sample.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %red = extractelement <4 x float> %texel, i64 0
  %green = extractelement <4 x float> %texel, i64 1
  %blue = extractelement <4 x float> %texel, i64 2
  %alpha = extractelement <4 x float> %texel, i64 3
  %is_solid = fcmp ogt float %alpha, 0x3FB99999A0000000
  call void @llvm.amdgcn.kill(i1 %is_solid)
  %x = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %y = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %dx = fsub float %x, %u
  %dy = fsub float %y, %v
  %dx.squared = fmul float %dx, %dx
  %squared = call float @llvm.fma.f32(float %dy, float %dy, float %dx.squared)
  %distance = call float @llvm.sqrt.f32(float %squared)
  %falloff = fmul float %distance, -2.500000e+00
  %glow = call float @llvm.exp2.f32(float %falloff)
  %light = call float @llvm.maxnum.f32(float %glow, float 1.250000e-01)
  %lit.red = fmul float %red, %light
  %lit.green = fmul float %green, %light
  %lit.blue = fmul float %blue, %light
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %lit.red, float %lit.green, float %lit.blue, float %alpha, i1 true, i1 true)
  ret void
}

attributes #0 = { "target-features"="+DumpCode,+wavefrontsize64" "denormal-fp-math-f32"="preserve-sign,preserve-sign" }

!0 = !{}
