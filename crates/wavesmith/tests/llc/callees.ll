target triple = "amdgcn-amd-amdhsa"

define hidden { i64, <3 x half>, i8 } @mixed(i8 signext %byte, i1 %flag, <3 x i16> %shorts, double %real, i32 inreg %uniform, { i16, float } %pair, ptr addrspace(5) byval([5 x i32]) %array) {
  %last = getelementptr i32, ptr addrspace(5) %array, i32 4
  %copied = load i32, ptr addrspace(5) %last
  store volatile i32 0, ptr addrspace(5) %last
  %chosen = select i1 %flag, i32 %copied, i32 %uniform
  %wide = zext i32 %chosen to i64
  %bits = bitcast double %real to i64
  %extended = sext i8 %byte to i64
  %both = xor i64 %wide, %bits
  %all = add i64 %both, %extended
  %halves = bitcast <3 x i16> %shorts to <3 x half>
  %short = extractvalue { i16, float } %pair, 0
  %float = extractvalue { i16, float } %pair, 1
  %whole = fptoui float %float to i16
  %sum = add i16 %short, %whole
  %low = trunc i16 %sum to i8
  %one = insertvalue { i64, <3 x half>, i8 } poison, i64 %all, 0
  %two = insertvalue { i64, <3 x half>, i8 } %one, <3 x half> %halves, 1
  %three = insertvalue { i64, <3 x half>, i8 } %two, i8 %low, 2
  ret { i64, <3 x half>, i8 } %three
}

; Its arguments and its result overflow into the stack, and it spoils registers that it must preserve.
define hidden <40 x i32> @wide(<40 x i32> %vector, i16 %short, i64 %long) {
  call void asm sideeffect "v_mov_b32 v40, 0\0Av_mov_b32 v41, 0\0As_mov_b32 s34, 0\0As_mov_b32 s36, 0", "~{v40},~{v41},~{s34},~{s36}"()
  %extended = zext i16 %short to i32
  %shifted = lshr i64 %long, 32
  %high = trunc i64 %shifted to i32
  %one = insertelement <40 x i32> %vector, i32 %extended, i32 1
  %two = insertelement <40 x i32> %one, i32 %high, i32 39
  ret <40 x i32> %two
}

define hidden i32 @with_inputs(ptr %callback) {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %size.field = getelementptr i8, ptr addrspace(4) %packet, i32 4
  %size = load i32, ptr addrspace(4) %size.field
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups = load i32, ptr addrspace(4) %hidden
  %sum = add i32 %size, %groups
  %result = call i32 %callback(i32 %sum)
  %mixed = add i32 %result, %group
  ret i32 %mixed
}
