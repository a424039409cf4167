; Runs of instructions that a compiler rewrites as a whole, and that chance would seldom put together.
;
; Each function is one block, and has no undefined behaviour on any arguments. The generator copies it into programs.
;
;   a parameter with `range`   a random constant in that range
;   a parameter with `inreg`   a value that is certain to be uniform
;   a pointer                  16 aligned bytes that the lane owns
;   "needs"="A | B"            only for programs with these features
;   "doubtful"                 the result may be inexact or poison, so it is only stored
;   convergent                 only where it is certain which lanes run together

; Integers.

define i32 @select_bits_by_xor(i32 %mask, i32 %ones, i32 %zeros) {
  %differ = xor i32 %ones, %zeros
  %kept = and i32 %differ, %mask
  %r = xor i32 %kept, %zeros
  ret i32 %r
}

define i32 @select_bits_by_constants(i32 %ones, i32 %zeros) {
  %a = and i32 %ones, 4190447
  %b = and i32 %zeros, -4190448
  %r = or disjoint i32 %a, %b
  ret i32 %r
}

define i32 @move_bytes(i32 %a, i32 %b, i32 range(i32 0, 4) %up, i32 range(i32 0, 4) %down) {
  %left = shl i32 %up, 3
  %right = shl i32 %down, 3
  %byte = and i32 %a, 255
  %raised = shl i32 %byte, %left
  %lowered = lshr i32 %b, %right
  %kept = and i32 %lowered, 16711935
  %r = or i32 %raised, %kept
  ret i32 %r
}

define i32 @shuffle_bytes(<4 x i8> %a, i32 %b, i32 range(i32 0, 32) %count) {
  %bytes = bitcast i32 %b to <4 x i8>
  %mixed = shufflevector <4 x i8> %a, <4 x i8> %bytes, <4 x i32> <i32 6, i32 0, i32 5, i32 3>
  %word = bitcast <4 x i8> %mixed to i32
  %whole = and i32 %count, 24
  %r = lshr i32 %word, %whole
  ret i32 %r
}

define i32 @field_of_field(i32 %a, i32 range(i32 0, 32) %first, i32 range(i32 0, 16) %second) {
  %lowered = lshr i32 %a, %first
  %field = and i32 %lowered, 4095
  %r = lshr i32 %field, %second
  ret i32 %r
}

define i32 @shifted_sum(i32 %a, i32 %b, i32 range(i32 0, 32) %count) {
  %sum = add i32 %a, %b
  %r = shl i32 %sum, %count
  ret i32 %r
}

define i32 @signed_short_product(i32 %a, i16 %b, i32 %c, i32 range(i32 6, 12) %count) {
  %x = ashr i32 %a, %count
  %y = sext i16 %b to i32
  %product = mul i32 %x, %y
  %r = add i32 %product, %c
  ret i32 %r
}

define i32 @product_with_flag(i1 %flag, i32 %a) {
  %factor = zext i1 %flag to i32
  %r = mul i32 %factor, %a
  ret i32 %r
}

define i32 @at_least_one(i32 %a) {
  %is_zero = icmp eq i32 %a, 0
  %r = select i1 %is_zero, i32 1, i32 %a
  ret i32 %r
}

define i32 @choice_of_high_half(i1 %flag, i32 %a, i32 range(i32 60000, 70000) %other) {
  %high = lshr i32 %a, 16
  %r = select i1 %flag, i32 %high, i32 %other
  ret i32 %r
}

define i32 @sum_of_negation(i32 %a, i32 %b, i32 range(i32 0, 100) %c) {
  %negated = mul i32 %b, -1
  %sum = add i32 %a, %negated
  %difference = sub i32 %c, %sum
  %r = add i32 %difference, 77
  ret i32 %r
}

define i32 @sums_that_do_not_wrap(i16 %a, i32 range(i32 0, 5000) %b, i32 range(i32 0, 5000) %c, i32 range(i32 0, 14) %count) {
  %wide = zext i16 %a to i32
  %sum = add nuw nsw i32 %wide, %b
  %difference = sub nsw i32 %sum, %c
  %r = shl nsw i32 %difference, %count
  ret i32 %r
}

define i64 @index_that_does_not_wrap(i8 %a, i32 range(i32 0, 16) %low, i32 range(i32 0, 4096) %bias) {
  %wide = sext i8 %a to i32
  %scaled = shl nsw i32 %wide, 4
  %joined = or disjoint i32 %scaled, %low
  %sum = add nsw i32 %joined, %bias
  %r = sext i32 %sum to i64
  ret i64 %r
}

define i1 @widened_truth(i1 %flag, i32 range(i32 0, 3) %bound) {
  %wide = zext i1 %flag to i32
  %r = icmp ugt i32 %bound, %wide
  ret i1 %r
}

define i1 @logic_by_select(i1 %a, i1 %b, i1 %c) {
  %both = select i1 %a, i1 %b, i1 false
  %not = xor i1 %c, true
  %r = select i1 %not, i1 true, i1 %both
  ret i1 %r
}

define i32 @choice_of_poison(i1 %flag, i32 %a, i32 %b) "doubtful" {
  %first = select i1 %flag, i32 %a, i32 poison
  %second = select i1 %flag, i32 undef, i32 %b
  %frozen = freeze i32 %second
  %r = select i1 %flag, i32 %first, i32 %frozen
  ret i32 %r
}

define i64 @wide_shifted_sum(i64 %a, i64 %b, i64 range(i64 0, 7) %count) {
  %shifted = shl i64 %a, %count
  %r = add i64 %shifted, %b
  ret i64 %r
}

define i64 @wide_product_and_sum(i32 %a, i32 %b, i64 %c) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %product = mul nuw i64 %x, %y
  %r = add i64 %product, %c
  ret i64 %r
}

define i32 @high_signed_product(i32 %a, i32 %b) {
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %product = mul nsw i64 %x, %y
  %high = lshr i64 %product, 32
  %r = trunc nuw i64 %high to i32
  ret i32 %r
}

define i64 @division_of_narrow_numbers(i32 %a, i16 %b) {
  %x = zext i32 %a to i64
  %y = zext i16 %b to i64
  %divisor = add nuw nsw i64 %y, 1
  %quotient = udiv i64 %x, %divisor
  %rest = srem i64 %x, %divisor
  %r = xor i64 %quotient, %rest
  ret i64 %r
}

define i32 @division_of_short_numbers(i32 %a, i32 %b, i32 range(i32 7, 20) %count) {
  %x = lshr i32 %a, %count
  %y = lshr i32 %b, %count
  %divisor = or i32 %y, 1
  %r = urem i32 %x, %divisor
  ret i32 %r
}

define i64 @bits_of_a_pair(i64 inreg %a) {
  %leading = call i64 @llvm.ctlz.i64(i64 %a, i1 false)
  %set = or i64 %a, 4294967296
  %trailing = call i64 @llvm.cttz.i64(i64 %set, i1 true)
  %r = mul i64 %leading, %trailing
  ret i64 %r
}

; Floats.

define float @byte_to_float(i32 %a, i32 range(i32 0, 4) %index) {
  %count = shl i32 %index, 3
  %lowered = lshr i32 %a, %count
  %byte = and i32 %lowered, 255
  %r = uitofp nneg i32 %byte to float
  ret float %r
}

define float @signs_of_sources(float %a, float %b, float %c) {
  %size = call float @llvm.fabs.f32(float %a)
  %x = fneg float %size
  %y = fneg float %c
  %r = call float @llvm.fma.f32(float %x, float %b, float %y)
  ret float %r
}

define float @choice_of_negation(i1 %flag, float %a, float %b) {
  %negated = fneg float %a
  %r = select i1 %flag, float %negated, float %b
  ret float %r
}

define float @clamped_sum(float %a, float %b) {
  %sum = fadd float %a, %b
  %floored = call float @llvm.maxnum.f32(float %sum, float 0.0)
  %r = call float @llvm.minnum.f32(float %floored, float 1.0)
  ret float %r
}

define float @clamped_product_in_a_sum(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %clamped = call float @llvm.amdgcn.fmed3.f32(float %product, float 0.0, float 1.0)
  %r = fadd float %clamped, %c
  ret float %r
}

define half @greatest_of_three(half %a, half %b, half %c) {
  %first = call half @llvm.maxnum.f16(half %a, half %b)
  %r = call half @llvm.maxnum.f16(half %first, half %c)
  ret half %r
}

define float @product_less_a_number(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %r = fsub float %c, %product
  ret float %r
}

define float @product_fused_twice(float %a, float %b, float %c, float %d) "doubtful" {
  %product = fmul contract float %a, %b
  %x = fadd contract float %product, %c
  %y = fsub contract float %d, %product
  %r = fmul float %x, %y
  ret float %r
}

define double @fused_doubles(double %a, double %b, double %c) "doubtful" {
  %product = fmul contract double %a, %b
  %r = fsub contract double %c, %product
  ret double %r
}

define <2 x half> @fused_pairs(<2 x half> %a, <2 x half> %b, <2 x half> %c) "doubtful" {
  %swapped = shufflevector <2 x half> %a, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %highs = shufflevector <2 x half> %c, <2 x half> poison, <2 x i32> <i32 1, i32 1>
  %product = fmul contract <2 x half> %swapped, %b
  %r = fsub contract <2 x half> %highs, %product
  ret <2 x half> %r
}

define float @fma_of_halves(i32 %pair, half %b, float %c) {
  %halves = bitcast i32 %pair to <2 x half>
  %a = extractelement <2 x half> %halves, i32 1
  %x = fpext half %a to float
  %y = fpext half %b to float
  %negated = fneg float %y
  %r = call float @llvm.fma.f32(float %x, float %negated, float %c)
  ret float %r
}

define float @sum_with_a_half(half %a, float %b) {
  %x = fpext half %a to float
  %r = fsub float %b, %x
  ret float %r
}

define <2 x half> @pair_of_rounded_results(float %a, float %b, half %c) {
  %wide = fpext half %c to float
  %x = call float @llvm.fma.f32(float %a, float %wide, float %b)
  %y = fmul float %a, %b
  %low = fptrunc float %x to half
  %high = fptrunc float %y to half
  %first = insertelement <2 x half> poison, half %low, i32 0
  %r = insertelement <2 x half> %first, half %high, i32 1
  ret <2 x half> %r
}

define <2 x half> @pair_of_half_results(i32 %pair, half %b) {
  %halves = bitcast i32 %pair to <2 x half>
  %a = extractelement <2 x half> %halves, i32 1
  %low = fadd half %a, %b
  %high = call half @llvm.fma.f16(half %b, half %a, half %b)
  %first = insertelement <2 x half> poison, half %low, i32 0
  %r = insertelement <2 x half> %first, half %high, i32 1
  ret <2 x half> %r
}

define float @inverse_root(float %a) "doubtful" {
  %root = call contract float @llvm.sqrt.f32(float %a), !fpmath !0
  %r = fdiv contract float 1.0, %root, !fpmath !0
  ret float %r
}

define float @reciprocal(float %a) "doubtful" {
  %r = fdiv float 1.0, %a, !fpmath !0
  ret float %r
}

define i32 @exponent(double %a) "doubtful" {
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %a)
  %r = extractvalue { double, i32 } %parts, 1
  ret i32 %r
}

define float @mantissa(float %a) {
  %parts = call { float, i32 } @llvm.frexp.f32.i32(float %a)
  %r = extractvalue { float, i32 } %parts, 0
  ret float %r
}

define i64 @nearest_integer(float %a) "doubtful" {
  %r = call i64 @llvm.lround.i64.f32(float %a)
  ret i64 %r
}

; Memory.

define <2 x i16> @load_into_halves(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i32 10
  %high = load i16, ptr addrspace(1) %p
  %low = load i16, ptr addrspace(1) %q
  %first = insertelement <2 x i16> poison, i16 %low, i32 0
  %r = insertelement <2 x i16> %first, i16 %high, i32 1
  ret <2 x i16> %r
}

define i32 @store_high_half_and_load_signed(ptr addrspace(1) %p, i32 %a, i32 range(i32 0, 4) %offset) {
  %high = lshr i32 %a, 16
  %half = trunc i32 %high to i16
  store i16 %half, ptr addrspace(1) %p
  %q = getelementptr i8, ptr addrspace(1) %p, i32 %offset
  %byte = load i8, ptr addrspace(1) %q
  %r = sext i8 %byte to i32
  ret i32 %r
}

define <2 x float> @floats_in_pairs(ptr addrspace(1) %p, <2 x float> %a) {
  %b = load <2 x float>, ptr addrspace(1) %p
  %swapped = shufflevector <2 x float> %b, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %difference = fsub <2 x float> %a, %swapped
  %r = call <2 x float> @llvm.fma.v2f32(<2 x float> %difference, <2 x float> %b, <2 x float> <float 2.0, float 3.0>)
  ret <2 x float> %r
}

; fp128.

define double @quad_sum(double %a, i64 %b) "needs"="QUAD" {
  %x = fpext double %a to fp128
  %y = sitofp i64 %b to fp128
  %sum = fsub fp128 %x, %y
  %r = fptrunc fp128 %sum to double
  ret double %r
}

define i64 @quad_product(float %a, i32 %b) "needs"="QUAD" "doubtful" {
  %x = fpext float %a to fp128
  %y = uitofp i32 %b to fp128
  %product = fmul fp128 %x, %y
  %r = fptosi fp128 %product to i64
  ret i64 %r
}

define i1 @quad_comparison(i128 %a, half %b) "needs"="QUAD" {
  %x = bitcast i128 %a to fp128
  %y = fpext half %b to fp128
  %negated = fneg fp128 %x
  %r = fcmp ult fp128 %negated, %y
  ret i1 %r
}

; The target's own arithmetic.

define i32 @unsigned_field(i32 %a, i32 %start, i32 %width) {
  %r = call i32 @llvm.amdgcn.ubfe.i32(i32 %a, i32 %start, i32 %width)
  ret i32 %r
}

define i32 @signed_field(i32 %a, i32 %start, i32 %width) {
  %r = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 %start, i32 %width)
  ret i32 %r
}

define i32 @fixed_fields(i32 %a, i32 %b, i32 range(i32 0, 6) %start, i32 range(i32 0, 6) %width) {
  %offset = shl i32 %start, 3
  %bits = shl i32 %width, 3
  %x = call i32 @llvm.amdgcn.ubfe.i32(i32 %a, i32 %offset, i32 %bits)
  %y = call i32 @llvm.amdgcn.sbfe.i32(i32 %b, i32 %offset, i32 %bits)
  %r = mul i32 %x, %y
  ret i32 %r
}

define i16 @extension_of_a_signed_field(i32 %a, i32 range(i32 0, 32) %start, i32 range(i32 0, 32) %width) {
  %field = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 %start, i32 %width)
  %byte = trunc i32 %field to i8
  %r = sext i8 %byte to i16
  ret i16 %r
}

define i32 @short_products(i32 %a, i32 %b, i32 %c) {
  %x = call i32 @llvm.amdgcn.mul.i24.i32(i32 %a, i32 %b)
  %y = call i32 @llvm.amdgcn.mulhi.u24(i32 %b, i32 %c)
  %sum = add i32 %x, %y
  %r = call i32 @llvm.amdgcn.mulhi.i24(i32 %sum, i32 %a)
  ret i32 %r
}

define i64 @wide_short_product(i32 %a, i32 %b) {
  %r = call i64 @llvm.amdgcn.mul.u24.i64(i32 %a, i32 %b)
  ret i64 %r
}

define i32 @permutations(i32 %a, i32 %b, i32 %selector, i32 range(i32 0, 16) %choice) {
  %fixed = or i32 %choice, 201656320
  %x = call i32 @llvm.amdgcn.perm(i32 %a, i32 %b, i32 %fixed)
  %y = call i32 @llvm.amdgcn.perm(i32 %b, i32 %a, i32 %selector)
  %high = lshr i32 %x, 8
  %r = call i32 @llvm.amdgcn.alignbyte(i32 %high, i32 %y, i32 %selector)
  ret i32 %r
}

define i32 @differences_of_bytes(i32 %a, i32 %b, i32 %c) {
  %x = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %b, i32 %c)
  %y = call i32 @llvm.amdgcn.msad.u8(i32 %b, i32 %c, i32 %x)
  %z = call i32 @llvm.amdgcn.sad.u16(i32 %c, i32 %a, i32 %y)
  %r = call i32 @llvm.amdgcn.sad.hi.u8(i32 %a, i32 %c, i32 %z)
  ret i32 %r
}

define i32 @means_and_sign_bits(i32 %a, i32 %b, i32 %c) {
  %count = call i32 @llvm.amdgcn.sffbh.i32(i32 %a)
  %r = call i32 @llvm.amdgcn.lerp(i32 %count, i32 %b, i32 %c)
  ret i32 %r
}

define <2 x i16> @packed_integers(i32 %a, i32 %b) {
  %x = call <2 x i16> @llvm.amdgcn.cvt.pk.i16(i32 %a, i32 %b)
  %y = call <2 x i16> @llvm.amdgcn.cvt.pk.u16(i32 %b, i32 %a)
  %r = sub <2 x i16> %x, %y
  ret <2 x i16> %r
}

define <2 x half> @packed_towards_zero(float %a, float %b) {
  %negated = fneg float %b
  %r = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %a, float %negated)
  ret <2 x half> %r
}

define <2 x i16> @packed_fractions(float %a, float %b) "doubtful" {
  %x = call <2 x i16> @llvm.amdgcn.cvt.pknorm.i16(float %a, float %b)
  %y = call <2 x i16> @llvm.amdgcn.cvt.pknorm.u16(float %b, float %a)
  %r = xor <2 x i16> %x, %y
  ret <2 x i16> %r
}

define half @median(half %a, half %b, half %c) {
  %r = call half @llvm.amdgcn.fmed3.f16(half %a, half %b, half %c)
  ret half %r
}

define float @fraction_and_legacy_product(float %a, float %b) {
  %fraction = call float @llvm.amdgcn.fract.f32(float %a)
  %r = call float @llvm.amdgcn.fmul.legacy(float %fraction, float %b)
  ret float %r
}

define i1 @class(float %a, i32 %classes) {
  %negated = fneg float %a
  %r = call i1 @llvm.amdgcn.class.f32(float %negated, i32 %classes)
  ret i1 %r
}

define float @cube(float %x, float %y, float %z, i1 %wants_face) "doubtful" {
  %face = call float @llvm.amdgcn.cubeid(float %x, float %y, float %z)
  %across = call float @llvm.amdgcn.cubesc(float %x, float %y, float %z)
  %r = select i1 %wants_face, float %face, float %across
  ret float %r
}

define i32 @dots(i32 %a, i32 %b, i32 %c) "needs"="DOTS" {
  %x = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 %c, i1 true)
  %y = call i32 @llvm.amdgcn.sdot8(i32 %b, i32 %c, i32 %x, i1 false)
  %z = call i32 @llvm.amdgcn.sdot4(i32 %c, i32 %a, i32 %y, i1 true)
  %r = call i32 @llvm.amdgcn.udot8(i32 %z, i32 %b, i32 %a, i1 false)
  ret i32 %r
}

define float @dot_of_halves(<2 x half> %a, <2 x half> %b, float %c) "needs"="DOTS" "doubtful" {
  %swapped = shufflevector <2 x half> %b, <2 x half> poison, <2 x i32> <i32 1, i32 0>
  %negated = fneg <2 x half> %a
  %r = call float @llvm.amdgcn.fdot2(<2 x half> %negated, <2 x half> %swapped, float %c, i1 false)
  ret float %r
}

define i32 @dots_of_shorts(<2 x i16> %a, <2 x i16> %b, i32 %c) "needs"="SHORT_DOTS" {
  %x = call i32 @llvm.amdgcn.sdot2(<2 x i16> %a, <2 x i16> %b, i32 %c, i1 true)
  %r = call i32 @llvm.amdgcn.udot2(<2 x i16> %b, <2 x i16> %a, i32 %x, i1 false)
  ret i32 %r
}

define i32 @dots_of_mixed_signs(i32 %a, i32 %b, i32 %c) "needs"="MIXED_DOTS" {
  %x = call i32 @llvm.amdgcn.sudot4(i1 true, i32 %a, i1 false, i32 %b, i32 %c, i1 false)
  %r = call i32 @llvm.amdgcn.sudot8(i1 false, i32 %b, i1 true, i32 %c, i32 %x, i1 true)
  ret i32 %r
}

define float @from_eight_bits(i32 %a, i32 %b) "needs"="FP8" {
  %x = call float @llvm.amdgcn.cvt.f32.fp8(i32 %a, i32 1)
  %y = call float @llvm.amdgcn.cvt.f32.bf8(i32 %b, i32 0)
  %r = fadd float %x, %y
  ret float %r
}

define <2 x float> @pair_from_eight_bits(i32 %a) "needs"="FP8" {
  %r = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 %a, i1 true)
  ret <2 x float> %r
}

define i32 @to_eight_bits(float %a, float %b, i32 %old) "needs"="FP8" {
  %low = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %a, float %b, i32 %old, i1 false)
  %both = call i32 @llvm.amdgcn.cvt.pk.bf8.f32(float %b, float %a, i32 %low, i1 true)
  %r = xor i32 %both, %old
  ret i32 %r
}

define i32 @to_eight_bits_at_random(float %a, i32 %seed, i32 %old) "needs"="FP8" {
  %r = call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float %a, i32 %seed, i32 %old, i32 2)
  ret i32 %r
}

define i32 @truth_table(i32 %a, i32 %b, i32 %c) "needs"="TRUTH_TABLES" {
  %r = call i32 @llvm.amdgcn.bitop3.i32(i32 %a, i32 %b, i32 %c, i32 202)
  ret i32 %r
}

; Across lanes.

define i64 @compare_across(i16 %a, i16 %b, float %c) convergent "needs"="WAVE_OPERATIONS | BEYOND_LLC" {
  %x = call i64 @llvm.amdgcn.icmp.i64.i16(i16 %a, i16 %b, i32 40)
  %y = call i64 @llvm.amdgcn.fcmp.i64.f32(float %c, float 1.0, i32 10)
  %r = xor i64 %x, %y
  ret i64 %r
}

define i1 @shifted_votes(i1 %vote, i64 range(i64 0, 40) %count) convergent "needs"="WAVE_OPERATIONS | BEYOND_LLC" {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %vote)
  %shifted = lshr i64 %mask, %count
  %r = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %shifted)
  ret i1 %r
}

define i1 @vote_of_a_quad(i1 %vote) convergent "needs"="WAVE_OPERATIONS" {
  %r = call i1 @llvm.amdgcn.wqm.vote(i1 %vote)
  ret i1 %r
}

define i64 @masks_of_quads(i32 inreg %mask) convergent "needs"="WAVE_OPERATIONS" {
  %doubled = call i64 @llvm.amdgcn.s.bitreplicate(i32 %mask)
  %whole = call i64 @llvm.amdgcn.s.wqm.i64(i64 %doubled)
  %quads = call i64 @llvm.amdgcn.s.quadmask.i64(i64 %doubled)
  %r = add i64 %whole, %quads
  ret i64 %r
}

define float @product_with_a_neighbour(float %a, float %b) convergent "needs"="WAVE_OPERATIONS" {
  %moved = call float @llvm.amdgcn.update.dpp.f32(float 0.0, float %a, i32 177, i32 15, i32 15, i1 true)
  %negated = fneg float %b
  %r = fmul float %negated, %moved
  ret float %r
}

define i32 @step_of_a_scan(i32 %a) convergent "needs"="WAVE_OPERATIONS" {
  %moved = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %a, i32 274, i32 15, i32 14, i1 false)
  %r = call i32 @llvm.umin.i32(i32 %a, i32 %moved)
  ret i32 %r
}

; Inline assembly.

define <3 x i32> @pinned_vector(<3 x i32> %a) "needs"="ASSEMBLY" {
  %r = call <3 x i32> asm sideeffect "; pinned", "=v,0"(<3 x i32> %a)
  ret <3 x i32> %r
}

define i64 @pinned_scalar(i64 inreg %a) "needs"="ASSEMBLY" {
  %r = call i64 asm "", "=s,0"(i64 %a)
  ret i64 %r
}

define i32 @assembly_with_a_number(i32 %a, i32 inreg %b) "needs"="ASSEMBLY" {
  %r = call i32 asm "v_lshl_add_u32 $0, $1, $2, $3", "=v,v,i,s"(i32 %a, i32 5, i32 %b)
  ret i32 %r
}

define i32 @scalar_assembly(i32 inreg %a, i32 inreg %b) "needs"="ASSEMBLY" {
  %r = call i32 asm "s_sub_u32 $0, $1, $2", "=s,s,s,~{scc}"(i32 %a, i32 %b)
  ret i32 %r
}

define i64 @wide_assembly(i64 %a, i32 %count) "needs"="ASSEMBLY" {
  %r = call i64 asm "v_lshlrev_b64 $0, $2, $1", "=&v,v,v"(i64 %a, i32 %count)
  ret i64 %r
}

define i32 @assembly_with_two_results(i32 %a, i32 %b) "needs"="ASSEMBLY" {
  %both = call { i32, i32 } asm "v_xor_b32 $0, $2, $3\0Av_min_u32 $1, $2, $1", "=&v,=v,v,1"(i32 %a, i32 %b)
  %first = extractvalue { i32, i32 } %both, 0
  %second = extractvalue { i32, i32 } %both, 1
  %r = sub i32 %first, %second
  ret i32 %r
}

define i32 @assembly_in_named_registers(i32 %a, i32 %b, i32 inreg %c) "needs"="FIXED_ASSEMBLY" {
  %r = call i32 asm sideeffect "v_xad_u32 $0, $1, $2, $3", "={v1},{v2},{v0},{s17}"(i32 %a, i32 %b, i32 %c)
  ret i32 %r
}

define i32 @assembly_that_clobbers(i32 %a) "needs"="FIXED_ASSEMBLY" {
  %r = call i32 asm sideeffect "v_mov_b32 v3, 7\0As_mov_b32 s6, 9\0Av_xad_u32 $0, $1, v3, s6", "=v,v,~{v3},~{s6},~{vcc},~{memory}"(i32 %a)
  ret i32 %r
}

; Truth values and odd shapes.

define i8 @compare_truths(i1 %a, i1 %b, i1 %c) {
  %below = icmp ult i1 %a, %b
  %at_least = icmp sge i1 %below, %c
  %same = icmp eq i1 %at_least, %a
  %at_most = icmp ule i1 %same, %b
  %first = insertelement <8 x i1> splat (i1 true), i1 %at_most, i32 2
  %second = insertelement <8 x i1> %first, i1 %at_least, i32 7
  %r = bitcast <8 x i1> %second to i8
  ret i8 %r
}

define i48 @pack_odd_elements(<4 x i16> %a, <4 x i16> %b) {
  %sum = add <4 x i16> %a, %b
  %narrow = trunc <4 x i16> %sum to <4 x i12>
  %r = bitcast <4 x i12> %narrow to i48
  ret i48 %r
}

define i32 @long_index(ptr addrspace(1) %p, i64 %a, i64 %b, i64 range(i64 0, 2) %step) {
  %back = sub i64 0, %a
  %far = getelementptr i32, ptr addrspace(1) %p, i64 %back
  %index = add i64 %a, %step
  %near = getelementptr i32, ptr addrspace(1) %far, i64 %index
  %r = load i32, ptr addrspace(1) %near
  ret i32 %r
}

; Buffers.

define i32 @fat_pointers(ptr addrspace(1) %p, i32 %a, i1 %flag) "needs"="BUFFERS" {
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 16, i32 822243328)
  %start = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  %index = and i32 %a, 3
  %some = getelementptr i32, ptr addrspace(7) %start, i32 %index
  %third = getelementptr i32, ptr addrspace(7) %start, i32 2
  %chosen = select i1 %flag, ptr addrspace(7) %some, ptr addrspace(7) %third
  %is_third = icmp eq ptr addrspace(7) %some, %third
  %mark = zext i1 %is_third to i16
  store i16 %mark, ptr addrspace(7) %some
  %r = atomicrmw add ptr addrspace(7) %chosen, i32 %a syncscope("agent") monotonic
  ret i32 %r
}

define i32 @records(ptr addrspace(1) %p, i32 %a, i32 %b) "needs"="BUFFERS" {
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 8, i64 2, i32 16936960)
  %index = and i32 %a, 1
  %offset = and i32 %b, 4
  call void @llvm.amdgcn.struct.ptr.buffer.store.i32(i32 %b, ptr addrspace(8) %resource, i32 %index, i32 %offset, i32 0, i32 0)
  %old = call i32 @llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap.i32(i32 %a, i32 %b, ptr addrspace(8) %resource, i32 1, i32 %offset, i32 0, i32 0)
  %byte = call i8 @llvm.amdgcn.struct.ptr.buffer.load.i8(ptr addrspace(8) %resource, i32 %index, i32 5, i32 0, i32 0)
  %wide = sext i8 %byte to i32
  %r = xor i32 %old, %wide
  ret i32 %r
}

define float @formatted_texel(ptr addrspace(1) %p, i32 %a) "needs"="BUFFERS | IMAGES" "doubtful" {
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 4, i64 4, i32 16936876)
  %index = and i32 %a, 3
  %texel = call <4 x float> @llvm.amdgcn.struct.ptr.tbuffer.load.v4f32(ptr addrspace(8) %resource, i32 %index, i32 0, i32 0, i32 1, i32 0)
  %r = extractelement <4 x float> %texel, i32 0
  ret float %r
}

; Rounding.

define half @rounded_up(float %a) "needs"="ROUNDING" "doubtful" {
  %r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.upward")
  ret half %r
}

; Pixel shaders.

define float @interpolated(float %i, float %j) "needs"="INTERPOLATION" "doubtful" {
  %part = call float @llvm.amdgcn.interp.p1(float %i, i32 2, i32 1, i32 0)
  %smooth = call float @llvm.amdgcn.interp.p2(float %part, float %j, i32 2, i32 1, i32 0)
  %flat = call float @llvm.amdgcn.interp.mov(i32 2, i32 3, i32 0, i32 256)
  %r = fsub float %smooth, %flat
  ret float %r
}

define float @interpolated_in_registers(float %i, float %j) convergent "needs"="PARAMETER_LOADS" "doubtful" {
  %vertices = call float @llvm.amdgcn.lds.param.load(i32 2, i32 1, i32 0)
  %part = call float @llvm.amdgcn.interp.inreg.p10(float %vertices, float %i, float %vertices)
  %r = call float @llvm.amdgcn.interp.inreg.p2(float %vertices, float %j, float %part)
  ret float %r
}

!0 = !{float 1.0}
