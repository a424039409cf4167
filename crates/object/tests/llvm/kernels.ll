; Between them these use most of what llc prints: calls, recursion, scratch, LDS, tables, aliases and line numbers.
@table = protected addrspace(4) constant [3 x i32] [i32 7, i32 8, i32 9]
@text = addrspace(1) global [5 x i8] c"a\22\0A\FFz"
@pointer = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @text, i32 2)
@zeros = addrspace(1) global [40 x i64] zeroinitializer
@shared = internal addrspace(3) global [300 x i32] poison
@other_name = alias i32, ptr addrspace(4) @table

declare hidden i32 @elsewhere(i32)

define hidden i32 @descend(i32 %n) noinline {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %more
more:
  %less = sub i32 %n, 1
  %below = call i32 @descend(i32 %less)
  %mixed = xor i32 %below, %n
  br label %out
out:
  %result = phi i32 [ 1, %0 ], [ %mixed, %more ]
  ret i32 %result
}

define amdgpu_kernel void @calls(ptr addrspace(1) %out, i32 %n) {
  %first = call i32 @descend(i32 %n)
  %second = call i32 @elsewhere(i32 %first)
  store i32 %second, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @alone(ptr addrspace(1) inreg %out, i32 inreg %n) !dbg !3 {
  %stack = alloca [200 x i32], addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.y(), !dbg !5
  %entry = getelementptr i32, ptr addrspace(4) @table, i32 %id, !dbg !5
  %value = load i32, ptr addrspace(4) %entry, !dbg !5
  %slot = getelementptr i32, ptr addrspace(5) %stack, i32 %n
  store volatile i32 %value, ptr addrspace(5) %slot, !dbg !6
  %cell = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  %old = atomicrmw add ptr addrspace(3) %cell, i32 %value seq_cst, !dbg !6
  store i32 %old, ptr addrspace(1) %out
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "kernels.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "alone", file: !1, line: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 11, column: 3, scope: !3)
!6 = !DILocation(line: 14, column: 9, scope: !3)
