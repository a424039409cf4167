; Replaces each number by the count of Collatz steps that take it to 1.
; Lanes leave the loop on different trips, so the compiler has to mask them off one by one.

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @collatz(ptr addrspace(1) %numbers) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %first = shl i32 %group, 6
  %index = add i32 %first, %item
  %slot = getelementptr inbounds i32, ptr addrspace(1) %numbers, i32 %index
  %start = load i32, ptr addrspace(1) %slot
  br label %test

test:
  %number = phi i32 [ %start, %entry ], [ %next, %step ]
  %steps = phi i32 [ 0, %entry ], [ %more, %step ]
  %goes_on = icmp ugt i32 %number, 1
  br i1 %goes_on, label %step, label %done

step:
  %is_odd = trunc i32 %number to i1
  %halved = lshr i32 %number, 1
  %tripled = mul i32 %number, 3
  %raised = add i32 %tripled, 1
  %next = select i1 %is_odd, i32 %raised, i32 %halved
  %more = add i32 %steps, 1
  br label %test

done:
  store i32 %steps, ptr addrspace(1) %slot
  ret void
}
