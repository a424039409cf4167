; y = a * x + y, with one lane for each element.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @saxpy(float %a, ptr addrspace(1) %x, ptr addrspace(1) %y) "amdgpu-flat-work-group-size"="1,64" {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %first = shl i32 %group, 6
  %index = add i32 %first, %item
  %x.slot = getelementptr inbounds float, ptr addrspace(1) %x, i32 %index
  %y.slot = getelementptr inbounds float, ptr addrspace(1) %y, i32 %index
  %x.value = load float, ptr addrspace(1) %x.slot
  %y.value = load float, ptr addrspace(1) %y.slot
  %sum = call float @llvm.fma.f32(float %a, float %x.value, float %y.value)
  store float %sum, ptr addrspace(1) %y.slot
  ret void
}
