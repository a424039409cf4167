; Between them these set every field of a descriptor and of a kernel's metadata that the IR decides.
target triple = "amdgcn-amd-amdhsa"

%pair = type { i8, double }

@fixed = internal addrspace(3) global [100 x i32] poison, align 16
@dynamic = external addrspace(3) global [0 x i32], align 16

define amdgpu_kernel void @empty() {
  ret void
}

define amdgpu_kernel void @values(i8 %byte, <3 x i16> %shorts, half %h, %pair %both, ptr addrspace(4) byref(%pair) align 32 %far, i1 %flag, <3 x float> %xyz) "amdgpu-flat-work-group-size"="64,128" "uniform-work-group-size"="true" {
  ret void
}

define amdgpu_kernel void @pointers(ptr addrspace(1) noalias writeonly %out, ptr addrspace(1) noalias readonly %in, ptr addrspace(3) align 8 %local, ptr addrspace(4) %constant) "amdgpu-max-num-workgroups"="8,4,2" {
  %value = load i32, ptr addrspace(1) %in
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @opencl(ptr addrspace(1) %a, ptr addrspace(4) %b, ptr addrspace(4) %c, ptr addrspace(1) %d) "amdgpu-flat-work-group-size"="64,64" !kernel_arg_access_qual !1 !kernel_arg_type !2 !kernel_arg_base_type !2 !kernel_arg_type_qual !3 !kernel_arg_name !4 !reqd_work_group_size !5 !work_group_size_hint !5 !vec_type_hint !6 {
  ret void
}

define amdgpu_kernel void @ids(ptr addrspace(1) %out) {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %id = call i64 @llvm.amdgcn.dispatch.id()
  store volatile i32 %y, ptr addrspace(1) %out
  store volatile i32 %z, ptr addrspace(1) %out
  store volatile ptr addrspace(4) %packet, ptr addrspace(1) %out
  store volatile i64 %id, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @hidden(ptr addrspace(1) %out, i32 %index) {
  %block = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %queue = call ptr addrspace(4) @llvm.amdgcn.queue.ptr()
  store volatile ptr addrspace(4) %block, ptr addrspace(1) %out
  store volatile ptr addrspace(4) %queue, ptr addrspace(1) %out
  %one = getelementptr i32, ptr addrspace(3) @fixed, i32 %index
  %other = getelementptr i32, ptr addrspace(3) @dynamic, i32 %index
  store volatile i32 1, ptr addrspace(3) %one
  store volatile i32 2, ptr addrspace(3) %other
  ret void
}

define amdgpu_kernel void @modes(ptr addrspace(1) inreg %out, i32 inreg %value) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "denormal-fp-math"="ieee,preserve-sign" "amdgpu-ieee"="false" "amdgpu-dx10-clamp"="false" {
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @growing(i32 %count) {
  %stack = alloca i32, i32 %count, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %stack
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
!1 = !{!"none", !"read_only", !"none", !"write_only"}
!2 = !{!"float*", !"image2d_t", !"sampler_t", !"int"}
!3 = !{!"const restrict volatile", !"", !"", !"pipe"}
!4 = !{!"numbers", !"picture", !"filter", !"channel"}
!5 = !{i32 8, i32 4, i32 2}
!6 = !{<4 x i16> poison, i32 0}
