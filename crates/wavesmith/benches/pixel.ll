; A pixel shader as a driver hands it over: interpolated inputs, 32-bit descriptor pointers and packed exports.

target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps void @main(ptr addrspace(6) inreg %table, i32 inreg %primitive, <2 x float> %weights) #0 {
  %i = extractelement <2 x float> %weights, i64 0
  %j = extractelement <2 x float> %weights, i64 1
  %u.part = call float @llvm.amdgcn.interp.p1(float %i, i32 0, i32 0, i32 %primitive)
  %u = call float @llvm.amdgcn.interp.p2(float %u.part, float %j, i32 0, i32 0, i32 %primitive)
  %constants = load <4 x i32>, ptr addrspace(6) %table, align 16, !invariant.load !0
  %image.slot = getelementptr inbounds <8 x i32>, ptr addrspace(6) %table, i32 1, !amdgpu.uniform !0
  %image = load <8 x i32>, ptr addrspace(6) %image.slot, align 32, !invariant.load !0
  %texel = call <2 x float> @llvm.amdgcn.image.sample.2d.v2f32.f32(i32 3, float %u, float %j, <8 x i32> %image, <4 x i32> %constants, i1 false, i32 0, i32 0)
  %red = extractelement <2 x float> %texel, i64 0
  %green = extractelement <2 x float> %texel, i64 1
  %light = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0, i32 0)
  %inverse = call float @llvm.amdgcn.rsq.f32(float %light)
  %lit = fmul float %red, %inverse
  %clamped = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %lit)
  %log = call float @llvm.log2.f32(float %green)
  %level = call float @llvm.floor.f32(float %log)
  %packed = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %clamped, float %level)
  call void @llvm.amdgcn.exp.compr.v2f16(i32 0, i32 15, <2 x half> %packed, <2 x half> %packed, i1 true, i1 true)
  ret void
}

attributes #0 = { "amdgpu-32bit-address-high-bits"="0xffff8000" "target-features"="+DumpCode,+wavefrontsize64" }

!0 = !{}
