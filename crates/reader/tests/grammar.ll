; One of everything, in spellings old and new. It is read, printed and read again.
source_filename = "grammar.c"
target triple = "amdgcn-amd-amdhsa"
module asm "; nothing"

$shared = comdat any
@table = internal addrspace(4) constant %pair { i16 -2, [2 x ptr addrspace(1)] [ptr addrspace(1) @later, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @later, i64 3)] }, align 8
%pair = type { i16, [2 x ptr addrspace(1)] }
%list = type { %list addrspace(1)*, <{ i8, i32 }> }
@later = weak_odr hidden addrspace(1) global [4 x i8] c"a\00\\\22", section ".mine", comdat($shared)
@lds = external addrspace(3) global [0 x float], align 16, !absolute_symbol !{i32 64, i32 65}
@0 = private addrspace(1) global i200 -3
@"odd name" = alias [4 x i8], ptr addrspace(1) @later

declare i32 @variadic(i32 signext, ...) nounwind memory(read) willreturn
declare float @llvm.fabs.f32(float) #1

define internal fastcc { i32, [2 x half] } @aggregates(ptr addrspace(5) byval(%list) align 8 %0, i32 inreg) #0 {
  %3 = insertvalue { i32, [2 x half] } zeroinitializer, half 0xH3C00, 1, 1
  %4 = extractvalue { i32, [2 x half] } %3, 1, 0
  call i32 (i32, ...) @variadic(i32 signext %1, half %4)
  %6 = getelementptr inbounds nuw %list, %list addrspace(5)* %0, i32 %5, i32 1, i32 1
  store atomic volatile i32 %5, i32 addrspace(5)* %6 syncscope("agent-one-as") release, align 4
  ret { i32, [2 x half] } %3
}

define amdgpu_kernel void @"the kernel"(float* noalias %v1, <4 x i32> %resource, i1 %b0) #0 !reqd_work_group_size !2 !kernel_arg_type !3 {
entry: /* a C comment with a } */
  %slot = alloca [4 x float]
  call void @llvm.lifetime.start.p0(i64 16, ptr %slot)
  %id = tail call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x(), !dbg !4
  switch i32 %id, label %"the loop" [ i32 1, label %done
                                      i32 2, label %done ]
"the loop":
  %sum = phi fast <2 x float> [ splat (float 1.5), %entry ], [ %next, %"the loop" ]
  %mixed = shufflevector <2 x float> %sum, <2 x float> <float f0x3F800000, float -inf>, <2 x i32> <i32 3, i32 poison>
  %next = fdiv arcp <2 x float> %sum, %mixed, !fpmath !{float 2.5}
    #dbg_value(i32 %id, !5, !DIExpression(), !4)
  br i1 %b0, label %"the loop", label %done, !llvm.loop !5
done:
  %why = phi i8 [ 1, %entry ], [ 1, %entry ], [ -128, %"the loop" ]
  %old = call i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr %v1, i32 7, i32 2, i32 0, i1 false)
  %pair = cmpxchg weak ptr %v1, i32 %old, i32 0 acq_rel monotonic, !noalias.addrspace !{i32 5, i32 6}
  fence syncscope("workgroup") acquire, !mmra !{!"amdgpu-synchronize-as", !"local"}
  %loaded = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %resource, i32 %id, i32 0, i32 0)
  %texel = call <4 x float> @llvm.amdgcn.image.sample.c.lz.o.2d(i32 15, i32 1, float 0.0, float %loaded, float 1.0e-01, <8 x i32> undef, <4 x i32> %resource, i1 0, i32 0, i32 0)
  %power = call float @llvm.exp2.float(float %loaded)
  %pinned = call float asm sideeffect "; $0", "=v,0"(float %power) convergent
  call void @llvm.memset.p0.i64(ptr align 16 %slot, i8 %why, i64 16, i1 false)
  store float %pinned, ptr addrspacecast (ptr addrspace(3) @lds to ptr), !nontemporal !{i32 1}
  ret void
}

attributes #0 = { noinline some_future_attribute(3) "amdgpu-flat-work-group-size"="1,64" "no-value" }
attributes #1 = { readnone }

!llvm.module.flags = !{!0}
!opencl.ocl.version = !{!1}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!1 = !{i32 2, i32 0}
!2 = !{i32 64, i32 1,
       i32 1}
!3 = !{!"float*", !"int4", !"bool"}
!4 = !DILocation(line: 12, column: 3, scope: !6)
!5 = distinct !{!5}
!6 = distinct !DISubprogram(name: "f(})", file: !7, flags: DIFlagA | DIFlagB)
!7 = !DIFile(filename: "grammar.c", directory: "/src")
