; test: -mcpu=gfx1100
; The base is scalar, the lane's offset has 32 bits, and two stores become one.
define amdgpu_kernel void @scalar_base(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %id, i32 2
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  store i32 %id, ptr addrspace(1) %first
  store i32 7, ptr addrspace(1) %second
  ret void
}
; test: -mcpu=gfx1100
; Nothing writes through this argument, so a pointer that walks along it may use the scalar cache after a store.
define amdgpu_kernel void @walking_pointer(ptr addrspace(1) noalias readonly %in, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %from = phi ptr addrspace(1) [ %in, %entry ], [ %next, %loop ]
  %value = load i32, ptr addrspace(1) %from
  store i32 %value, ptr addrspace(1) %out
  %next = getelementptr i32, ptr addrspace(1) %from, i32 1
  %is_odd = trunc i32 %value to i1
  br i1 %is_odd, label %loop, label %done
done:
  ret void
}
; test: -mcpu=gfx1100
; The scalar cache does not see the store, which may be to the same place.
define amdgpu_kernel void @load_after_store(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  %value = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %value, ptr addrspace(1) %second
  ret void
}
; test: -mcpu=gfx1030
; Two LDS loads from one base share an instruction.
define float @paired_lds(ptr addrspace(3) %base) {
  %far = getelementptr inbounds float, ptr addrspace(3) %base, i32 9
  %a = load float, ptr addrspace(3) %base
  %b = load float, ptr addrspace(3) %far
  %sum = fadd float %a, %b
  ret float %sum
}
