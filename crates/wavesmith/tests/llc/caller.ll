target triple = "amdgcn-amd-amdhsa"

declare hidden { i64, <3 x half>, i8 } @mixed(i8 signext, i1, <3 x i16>, double, i32 inreg, { i16, float }, ptr addrspace(5) byval([5 x i32]))
declare hidden <40 x i32> @wide(<40 x i32>, i16, i64)
declare hidden i32 @with_inputs(ptr)

define hidden i32 @called_back(i32 %x) noinline {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %result = mul i32 %x, %item
  ret i32 %result
}

; llc gives unknown callees as many registers as any function of the module has.
define hidden void @room() {
  call void asm sideeffect "", "~{v127},~{s95}"()
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %uniform) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %array = alloca [5 x i32], addrspace(5)
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr [8 x i64], ptr addrspace(1) %out, i32 %item
  %kept = mul i32 %item, 12345
  %last = getelementptr i32, ptr addrspace(5) %array, i32 4
  store i32 %kept, ptr addrspace(5) %last
  %byte = trunc i32 %kept to i8
  %flag = trunc i32 %item to i1
  %short = trunc i32 %kept to i16
  %shorts = insertelement <3 x i16> <i16 1, i16 2, i16 3>, i16 %short, i32 2
  %real = sitofp i32 %kept to double
  %pair = insertvalue { i16, float } { i16 0, float 2.5 }, i16 %short, 0
  %first = call { i64, <3 x half>, i8 } @mixed(i8 signext %byte, i1 %flag, <3 x i16> %shorts, double %real, i32 inreg %uniform, { i16, float } %pair, ptr addrspace(5) byval([5 x i32]) %array)
  store { i64, <3 x half>, i8 } %first, ptr addrspace(1) %slot
  br i1 %flag, label %odd, label %done

odd:
  %long = extractvalue { i64, <3 x half>, i8 } %first, 0
  %vector = insertelement <40 x i32> splat (i32 7), i32 %kept, i32 37
  %second = call <40 x i32> @wide(<40 x i32> %vector, i16 %short, i64 %long)
  %sum = call i32 @llvm.vector.reduce.add.v40i32(<40 x i32> %second)
  br label %done

done:
  %merged = phi i32 [ %sum, %odd ], [ 0, %entry ]
  %third = call i32 @with_inputs(ptr @called_back)
  %unchanged = load i32, ptr addrspace(5) %last
  %a = insertelement <4 x i32> poison, i32 %merged, i32 0
  %b = insertelement <4 x i32> %a, i32 %third, i32 1
  %c = insertelement <4 x i32> %b, i32 %kept, i32 2
  %d = insertelement <4 x i32> %c, i32 %unchanged, i32 3
  %rest = getelementptr i8, ptr addrspace(1) %slot, i32 32
  store <4 x i32> %d, ptr addrspace(1) %rest
  ret void
}
