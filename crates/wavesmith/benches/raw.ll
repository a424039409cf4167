; A kernel as a framework prints it: typed flat pointers, no declarations, sums on the stack and loops that test at the top.

define amdgpu_kernel void @log_sums(float* noalias align 32 %out, half* noalias align 32 %in) #0 {
  %sums = alloca [4 x float], align 16
  %group = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %item = tail call i32 @llvm.amdgcn.workitem.id.x()
  %first = shl i32 %group, 6
  %row = add i32 %first, %item
  %column = srem i32 %row, 28
  %sum.place = getelementptr inbounds float, float* %sums, i32 0
  store float 0.0, float* %sum.place
  br label %test
test:
  %step = phi i32 [ 0, %0 ], [ %next, %add ]
  %next = add i32 %step, 1
  %goes_on = icmp ult i32 %step, 48
  br i1 %goes_on, label %body, label %done
body:
  %start = mul i32 %row, 48
  %index = add i32 %start, %step
  %is_inside = icmp slt i32 %column, %step
  %place = getelementptr inbounds half, half* %in, i32 %index
  br i1 %is_inside, label %load, label %add
load:
  %loaded = load half, half* %place
  br label %add
add:
  %term = phi half [ %loaded, %load ], [ 0.0, %body ]
  %wide = fpext half %term to float
  %old = load float, float* %sum.place
  %scaled = fmul nsz arcp contract afn float %wide, 1.4426950216293335
  %new = fadd nsz arcp contract afn float %old, %scaled
  store float %new, float* %sum.place
  br label %test
done:
  %sum = load float, float* %sum.place
  %log = call float @llvm.log2.float(float %sum)
  %inverse = fdiv nsz arcp contract afn float 1.0, %log
  %result = getelementptr inbounds float, float* %out, i32 %row
  store float %inverse, float* %result
  ret void
}

attributes #0 = { alwaysinline nounwind "no-builtins" "amdgpu-flat-work-group-size"="1,64" "no-trapping-math"="true" }
