; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; Neighbouring uniform loads stay on the scalar unit, and merge.
define amdgpu_ps i32 @uniform_offset(<4 x i32> inreg %rsrc) {
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %rsrc, i32 16, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %rsrc, i32 20, i32 0)
  %sum = add i32 %a, %b
  ret i32 %sum
}
; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; A per-lane offset rules out the scalar load, but needs no loop. Its constant part goes in the instruction.
define amdgpu_ps float @divergent_offset(<4 x i32> inreg %rsrc, i32 %index) {
  %low = and i32 %index, 60
  %offset = add nuw i32 %low, 32
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %rsrc, i32 %offset, i32 0)
  ret float %v
}
; test: -mcpu=gfx1100
; The loop compares the index, not eight dwords. It loads the descriptor itself, and both loads share it.
define float @bindless(ptr addrspace(4) inreg %table, i32 %index, i32 %x, i32 %y) {
  %slot = getelementptr <8 x i32>, ptr addrspace(4) %table, i32 %index
  %image = load <8 x i32>, ptr addrspace(4) %slot
  %a = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %x, i32 %y, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2d.f32.i32(i32 1, i32 %y, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %sum = fadd float %a, %b
  ret float %sum
}
; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; A uniform value that only the vector unit can compute is read back once, with no loop.
define amdgpu_ps float @uniform_in_a_vgpr(<4 x i32> inreg %rsrc, float inreg %place, i32 %offset) {
  %whole = fptoui float %place to i32
  %base = and i32 %whole, 12
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %rsrc, i32 %offset, i32 %base, i32 0)
  ret float %v
}
; test: -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
; Only the channels that are used are loaded.
define amdgpu_ps float @trimmed_channels(<8 x i32> inreg %image, i32 %x) {
  %texel = call <4 x float> @llvm.amdgcn.image.load.1d.v4f32.i32(i32 15, i32 %x, <8 x i32> %image, i32 0, i32 0)
  %blue = extractelement <4 x float> %texel, i32 2
  ret float %blue
}
; test: -mcpu=gfx1100
; A lane operation takes any type, a dword at a time.
define { i48, half } @first_lane_of_a_struct({ i48, half } %value) {
  %first = call { i48, half } @llvm.amdgcn.readfirstlane({ i48, half } %value)
  ret { i48, half } %first
}
; test: -mcpu=gfx950
; The two halves of a swap need two registers, even for one value.
define i32 @swap_with_itself(i32 %x) {
  %pair = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %x, i32 %x, i1 false, i1 false)
  %low = extractvalue { i32, i32 } %pair, 0
  %high = extractvalue { i32, i32 } %pair, 1
  %sum = sub i32 %low, %high
  ret i32 %sum
}
