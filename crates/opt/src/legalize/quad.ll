; IEEE 754 quadruple precision in integer arithmetic, rounding to nearest.
;
; A finite magnitude is unpacked to a significand s and an exponent e that stand for s * 2^(e - 126), with the top bit
; of s at 126. A significand that has lost bits has its lowest bit set, so that it never looks like a tie.
;
; As an i128, the sign is u0x8000..., infinity u0x7FFF0000... and the quiet NaN u0x7FFF8000...

%number = type { i128, i32 }

define internal i128 @shift_sticky(i128 %bits, i32 %distance) alwaysinline {
  %bounded = call i32 @llvm.umin.i32(i32 %distance, i32 127)
  %amount = zext i32 %bounded to i128
  %kept = lshr i128 %bits, %amount
  %restored = shl i128 %kept, %amount
  %has_lost = icmp ne i128 %restored, %bits
  %sticky = zext i1 %has_lost to i128
  %result = or i128 %kept, %sticky
  ret i128 %result
}

; %bits is below 2^127. Zero gets an exponent below any other number's.
define internal %number @normalize(i128 %bits, i32 %exponent) alwaysinline {
  %zeros = call i128 @llvm.ctlz.i128(i128 %bits, i1 false)
  %amount = sub i128 %zeros, 1
  %significand = shl i128 %bits, %amount
  %moved = trunc i128 %amount to i32
  %lowered = sub i32 %exponent, %moved
  %is_zero = icmp eq i128 %bits, 0
  %chosen = select i1 %is_zero, i32 -100000, i32 %lowered
  %partial = insertvalue %number poison, i128 %significand, 0
  %result = insertvalue %number %partial, i32 %chosen, 1
  ret %number %result
}

; Of a format with this many bits of fraction, and this bias.
define internal %number @unpack_as(i128 %magnitude, i32 %fraction_bits, i32 %bias) alwaysinline {
  %point = zext i32 %fraction_bits to i128
  %field = lshr i128 %magnitude, %point
  %biased = call i128 @llvm.umax.i128(i128 %field, i128 1)
  ; Taking all but one from the exponent's field leaves the implied bit in its place.
  %excess = sub i128 %biased, 1
  %excess_bits = shl i128 %excess, %point
  %bits = sub i128 %magnitude, %excess_bits
  %narrow = trunc i128 %biased to i32
  %unbiased = sub i32 %narrow, %bias
  %room = sub i32 126, %fraction_bits
  %exponent = add i32 %unbiased, %room
  %result = call %number @normalize(i128 %bits, i32 %exponent)
  ret %number %result
}

; The magnitude nearest to %bits * 2^(%exponent - 126).
define internal i128 @pack_as(i128 %bits, i32 %exponent, i32 %fraction_bits, i32 %bias) alwaysinline {
  %number = call %number @normalize(i128 %bits, i32 %exponent)
  %significand = extractvalue %number %number, 0
  %unbiased = extractvalue %number %number, 1
  %biased = add i32 %unbiased, %bias
  %normal = call i32 @llvm.smax.i32(i32 %biased, i32 1)
  %denormal_by = sub i32 %normal, %biased
  %spare = sub i32 124, %fraction_bits
  %cut = add i32 %spare, %denormal_by
  ; Two bits are left below the result's lowest.
  %guarded = call i128 @shift_sticky(i128 %significand, i32 %cut)
  %truncated = lshr i128 %guarded, 2
  %is_odd = and i128 %truncated, 1
  %nudge = add i128 %is_odd, 1
  %nudged = add i128 %guarded, %nudge
  %rounded = lshr i128 %nudged, 2
  ; The implied bit, and any carry of the rounding, add to the exponent's field.
  %twice = shl i32 %bias, 1
  %top = or i32 %twice, 1
  %bounded = call i32 @llvm.smin.i32(i32 %normal, i32 %top)
  %field = sub i32 %bounded, 1
  %point = zext i32 %fraction_bits to i128
  %wide_field = zext i32 %field to i128
  %field_bits = shl i128 %wide_field, %point
  %sum = add i128 %field_bits, %rounded
  %wide_top = zext i32 %top to i128
  %infinity = shl i128 %wide_top, %point
  %result = call i128 @llvm.umin.i128(i128 %sum, i128 %infinity)
  ret i128 %result
}

define internal i128 @magnitude(fp128 %x) alwaysinline {
  %bits = bitcast fp128 %x to i128
  %result = and i128 %bits, u0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF
  ret i128 %result
}

define internal i1 @is_negative(fp128 %x) alwaysinline {
  %bits = bitcast fp128 %x to i128
  %result = icmp slt i128 %bits, 0
  ret i1 %result
}

define internal i1 @is_nan(i128 %magnitude) alwaysinline {
  %result = icmp ugt i128 %magnitude, u0x7FFF0000000000000000000000000000
  ret i1 %result
}

define internal i1 @is_infinite(i128 %magnitude) alwaysinline {
  %result = icmp eq i128 %magnitude, u0x7FFF0000000000000000000000000000
  ret i1 %result
}

define internal i1 @either_is_nan(i128 %a, i128 %b) alwaysinline {
  %larger = call i128 @llvm.umax.i128(i128 %a, i128 %b)
  %result = call i1 @is_nan(i128 %larger)
  ret i1 %result
}

define internal fp128 @with_sign(i128 %magnitude, i1 %is_negative) alwaysinline {
  %sign = select i1 %is_negative, i128 u0x80000000000000000000000000000000, i128 0
  %bits = or i128 %magnitude, %sign
  %result = bitcast i128 %bits to fp128
  ret fp128 %result
}

define internal %number @unpack(i128 %magnitude) alwaysinline {
  %result = call %number @unpack_as(i128 %magnitude, i32 112, i32 16383)
  ret %number %result
}

; A result, unless it is infinite or invalid.
define internal fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_invalid) alwaysinline {
  %finite = call i128 @pack_as(i128 %bits, i32 %exponent, i32 112, i32 16383)
  %valid = select i1 %is_infinite, i128 u0x7FFF0000000000000000000000000000, i128 %finite
  %magnitude = select i1 %is_invalid, i128 u0x7FFF8000000000000000000000000000, i128 %valid
  %result = call fp128 @with_sign(i128 %magnitude, i1 %is_negative)
  ret fp128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_copysign(fp128 %x, fp128 %y) alwaysinline {
  %magnitude = call i128 @magnitude(fp128 %x)
  %is_negative = call i1 @is_negative(fp128 %y)
  %result = call fp128 @with_sign(i128 %magnitude, i1 %is_negative)
  ret fp128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_fabs(fp128 %x) alwaysinline {
  %result = call fp128 @__wavesmith_quad_copysign(fp128 %x, fp128 0xL00000000000000000000000000000000)
  ret fp128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_fneg(fp128 %x) alwaysinline {
  %bits = bitcast fp128 %x to i128
  %flipped = xor i128 %bits, u0x80000000000000000000000000000000
  %result = bitcast i128 %flipped to fp128
  ret fp128 %result
}

; 1 for equal, 2 for greater, 4 for less and 8 for unordered, as in the codes of fcmp's predicates.
define linkonce_odr i32 @__wavesmith_quad_compare(fp128 %x, fp128 %y) {
  %a = call i128 @magnitude(fp128 %x)
  %b = call i128 @magnitude(fp128 %y)
  %a_is_negative = call i1 @is_negative(fp128 %x)
  %b_is_negative = call i1 @is_negative(fp128 %y)
  %minus_a = sub i128 0, %a
  %minus_b = sub i128 0, %b
  %left = select i1 %a_is_negative, i128 %minus_a, i128 %a
  %right = select i1 %b_is_negative, i128 %minus_b, i128 %b
  %is_less = icmp slt i128 %left, %right
  %is_equal = icmp eq i128 %left, %right
  %is_unordered = call i1 @either_is_nan(i128 %a, i128 %b)
  %unequal = select i1 %is_less, i32 4, i32 2
  %ordered = select i1 %is_equal, i32 1, i32 %unequal
  %result = select i1 %is_unordered, i32 8, i32 %ordered
  ret i32 %result
}

define linkonce_odr fp128 @__wavesmith_quad_fadd(fp128 %x, fp128 %y) noinline {
  %a = call i128 @magnitude(fp128 %x)
  %b = call i128 @magnitude(fp128 %y)
  %a_is_negative = call i1 @is_negative(fp128 %x)
  %b_is_negative = call i1 @is_negative(fp128 %y)
  %subtracts = xor i1 %a_is_negative, %b_is_negative
  %a_is_larger = icmp ugt i128 %a, %b
  %large = select i1 %a_is_larger, i128 %a, i128 %b
  %small = select i1 %a_is_larger, i128 %b, i128 %a
  %first = call %number @unpack(i128 %large)
  %second = call %number @unpack(i128 %small)
  %first_bits = extractvalue %number %first, 0
  %second_bits = extractvalue %number %second, 0
  %first_exponent = extractvalue %number %first, 1
  %second_exponent = extractvalue %number %second, 1
  ; Both move down a bit, to leave room for a carry.
  %exponent = add i32 %first_exponent, 1
  %gap = sub i32 %exponent, %second_exponent
  %base = lshr i128 %first_bits, 1
  %aligned = call i128 @shift_sticky(i128 %second_bits, i32 %gap)
  %negated = sub i128 0, %aligned
  %term = select i1 %subtracts, i128 %negated, i128 %aligned
  %sum = add i128 %base, %term
  %are_equal = icmp eq i128 %a, %b
  %cancels = and i1 %are_equal, %subtracts
  %large_is_negative = select i1 %a_is_larger, i1 %a_is_negative, i1 %b_is_negative
  %is_negative = select i1 %cancels, i1 false, i1 %large_is_negative
  %is_infinite = call i1 @is_infinite(i128 %large)
  %infinities_cancel = and i1 %is_infinite, %cancels
  %has_nan = call i1 @is_nan(i128 %large)
  %is_invalid = or i1 %has_nan, %infinities_cancel
  %result = call fp128 @pack(i128 %sum, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_invalid)
  ret fp128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_fsub(fp128 %x, fp128 %y) alwaysinline {
  %negated = call fp128 @__wavesmith_quad_fneg(fp128 %y)
  %result = call fp128 @__wavesmith_quad_fadd(fp128 %x, fp128 %negated)
  ret fp128 %result
}

define internal i1 @signs_differ(fp128 %x, fp128 %y) alwaysinline {
  %first = call i1 @is_negative(fp128 %x)
  %second = call i1 @is_negative(fp128 %y)
  %result = xor i1 %first, %second
  ret i1 %result
}

; The high half of the product of two significands.
define internal i128 @multiply(i128 %a, i128 %b) alwaysinline {
  %a_low = and i128 %a, u0xFFFFFFFFFFFFFFFF
  %b_low = and i128 %b, u0xFFFFFFFFFFFFFFFF
  %a_high = lshr i128 %a, 64
  %b_high = lshr i128 %b, 64
  %low = mul i128 %a_low, %b_low
  %left = mul i128 %a_high, %b_low
  %right = mul i128 %a_low, %b_high
  %high = mul i128 %a_high, %b_high
  %low_carry = lshr i128 %low, 64
  %crossed = add i128 %left, %right
  %middle = add i128 %crossed, %low_carry
  %middle_carry = lshr i128 %middle, 64
  %kept = add i128 %high, %middle_carry
  %rest = or i128 %low, %middle
  %lost = trunc i128 %rest to i64
  %has_lost = icmp ne i64 %lost, 0
  %sticky = zext i1 %has_lost to i128
  %result = or i128 %kept, %sticky
  ret i128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_fmul(fp128 %x, fp128 %y) noinline {
  %a = call i128 @magnitude(fp128 %x)
  %b = call i128 @magnitude(fp128 %y)
  %first = call %number @unpack(i128 %a)
  %second = call %number @unpack(i128 %b)
  %first_bits = extractvalue %number %first, 0
  %second_bits = extractvalue %number %second, 0
  %first_exponent = extractvalue %number %first, 1
  %second_exponent = extractvalue %number %second, 1
  %product = call i128 @multiply(i128 %first_bits, i128 %second_bits)
  %sum = add i32 %first_exponent, %second_exponent
  %exponent = add i32 %sum, 2
  %is_negative = call i1 @signs_differ(fp128 %x, fp128 %y)
  %large = call i128 @llvm.umax.i128(i128 %a, i128 %b)
  %is_infinite = call i1 @is_infinite(i128 %large)
  %has_zero = icmp eq i128 %product, 0
  %is_zero_times_infinity = and i1 %is_infinite, %has_zero
  %has_nan = call i1 @is_nan(i128 %large)
  %is_invalid = or i1 %has_nan, %is_zero_times_infinity
  %result = call fp128 @pack(i128 %product, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_invalid)
  ret fp128 %result
}

; Long division of significands for %steps bits, at least one. Gives the quotient, and twice the remainder.
define internal { i128, i128 } @divide(i128 %dividend, i128 %divisor, i32 %steps) alwaysinline {
entry:
  br label %step

step:
  %left = phi i32 [ %steps, %entry ], [ %fewer, %step ]
  %rest = phi i128 [ %dividend, %entry ], [ %next_rest, %step ]
  %quotient = phi i128 [ 0, %entry ], [ %next_quotient, %step ]
  %fits = icmp uge i128 %rest, %divisor
  %taken = select i1 %fits, i128 %divisor, i128 0
  %reduced = sub i128 %rest, %taken
  %next_rest = shl i128 %reduced, 1
  %doubled = shl i128 %quotient, 1
  %bit = zext i1 %fits to i128
  %next_quotient = or i128 %doubled, %bit
  %fewer = sub i32 %left, 1
  %goes_on = icmp sgt i32 %fewer, 0
  br i1 %goes_on, label %step, label %done

done:
  %partial = insertvalue { i128, i128 } poison, i128 %next_quotient, 0
  %result = insertvalue { i128, i128 } %partial, i128 %next_rest, 1
  ret { i128, i128 } %result
}

define linkonce_odr fp128 @__wavesmith_quad_fdiv(fp128 %x, fp128 %y) noinline {
  %a = call i128 @magnitude(fp128 %x)
  %b = call i128 @magnitude(fp128 %y)
  %first = call %number @unpack(i128 %a)
  %second = call %number @unpack(i128 %b)
  %first_bits = extractvalue %number %first, 0
  %second_bits = extractvalue %number %second, 0
  %first_exponent = extractvalue %number %first, 1
  %second_exponent = extractvalue %number %second, 1
  %division = call { i128, i128 } @divide(i128 %first_bits, i128 %second_bits, i32 120)
  %quotient = extractvalue { i128, i128 } %division, 0
  %rest = extractvalue { i128, i128 } %division, 1
  %has_lost = icmp ne i128 %rest, 0
  %sticky = zext i1 %has_lost to i128
  %inexact = or i128 %quotient, %sticky
  %b_is_infinite = call i1 @is_infinite(i128 %b)
  %bits = select i1 %b_is_infinite, i128 0, i128 %inexact
  %difference = sub i32 %first_exponent, %second_exponent
  %exponent = add i32 %difference, 7
  %is_negative = call i1 @signs_differ(fp128 %x, fp128 %y)
  %a_is_infinite = call i1 @is_infinite(i128 %a)
  %b_is_zero = icmp eq i128 %b, 0
  %is_infinite = or i1 %a_is_infinite, %b_is_zero
  %are_equal = icmp eq i128 %a, %b
  %is_indeterminate = and i1 %is_infinite, %are_equal
  %has_nan = call i1 @either_is_nan(i128 %a, i128 %b)
  %is_invalid = or i1 %has_nan, %is_indeterminate
  %result = call fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_invalid)
  ret fp128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_frem(fp128 %x, fp128 %y) noinline {
  %a = call i128 @magnitude(fp128 %x)
  %b = call i128 @magnitude(fp128 %y)
  %first = call %number @unpack(i128 %a)
  %second = call %number @unpack(i128 %b)
  %first_bits = extractvalue %number %first, 0
  %second_bits = extractvalue %number %second, 0
  %first_exponent = extractvalue %number %first, 1
  %second_exponent = extractvalue %number %second, 1
  %a_is_infinite = call i1 @is_infinite(i128 %a)
  %b_is_zero = icmp eq i128 %b, 0
  %has_no_value = or i1 %a_is_infinite, %b_is_zero
  %has_nan = call i1 @either_is_nan(i128 %a, i128 %b)
  %is_invalid = or i1 %has_nan, %has_no_value
  %gap = sub i32 %first_exponent, %second_exponent
  %needed = add i32 %gap, 1
  %steps = select i1 %is_invalid, i32 1, i32 %needed
  %division = call { i128, i128 } @divide(i128 %first_bits, i128 %second_bits, i32 %steps)
  %twice = extractvalue { i128, i128 } %division, 1
  %rest = lshr i128 %twice, 1
  %is_whole = icmp ult i128 %a, %b
  %bits = select i1 %is_whole, i128 %first_bits, i128 %rest
  %exponent = select i1 %is_whole, i32 %first_exponent, i32 %second_exponent
  %is_negative = call i1 @is_negative(fp128 %x)
  %result = call fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 false, i1 %is_invalid)
  ret fp128 %result
}

; Finds the root a bit at a time, from a radicand between 1 and 4 whose point is at bit 118.
define linkonce_odr fp128 @__wavesmith_quad_sqrt(fp128 %x) noinline {
entry:
  %a = call i128 @magnitude(fp128 %x)
  %number = call %number @unpack(i128 %a)
  %significand = extractvalue %number %number, 0
  %power = extractvalue %number %number, 1
  %is_odd = trunc i32 %power to i1
  %distance = select i1 %is_odd, i128 7, i128 8
  %radicand = lshr i128 %significand, %distance
  br label %step

step:
  %bit = phi i128 [ u0x400000000000000000000000000000, %entry ], [ %next_bit, %step ]
  %rest = phi i128 [ %radicand, %entry ], [ %next_rest, %step ]
  %root = phi i128 [ 0, %entry ], [ %next_root, %step ]
  %twice = shl i128 %root, 1
  %growth = add i128 %twice, %bit
  %fits = icmp uge i128 %rest, %growth
  %taken = select i1 %fits, i128 %growth, i128 0
  %added = select i1 %fits, i128 %bit, i128 0
  %reduced = sub i128 %rest, %taken
  %next_rest = shl i128 %reduced, 1
  %next_root = or i128 %root, %added
  %next_bit = lshr i128 %bit, 1
  %goes_on = icmp ne i128 %next_bit, 0
  br i1 %goes_on, label %step, label %done

done:
  %has_lost = icmp ne i128 %next_rest, 0
  %sticky = zext i1 %has_lost to i128
  %bits = or i128 %next_root, %sticky
  %half = ashr i32 %power, 1
  %exponent = add i32 %half, 8
  %is_negative = call i1 @is_negative(fp128 %x)
  %is_not_zero = icmp ne i128 %a, 0
  %is_below_zero = and i1 %is_negative, %is_not_zero
  %has_nan = call i1 @is_nan(i128 %a)
  %is_invalid = or i1 %has_nan, %is_below_zero
  %is_infinite = call i1 @is_infinite(i128 %a)
  %result = call fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_invalid)
  ret fp128 %result
}

; Of a narrower format: its sign bit, its infinity and its bias.
define internal { i128, i128, i32 } @format(i32 %fraction_bits, i32 %exponent_bits) alwaysinline {
  %point = zext i32 %fraction_bits to i128
  %range = zext i32 %exponent_bits to i128
  %one = shl i128 1, %point
  %sign = shl i128 %one, %range
  %infinity = sub i128 %sign, %one
  %exponents = shl i32 1, %exponent_bits
  %half = lshr i32 %exponents, 1
  %bias = sub i32 %half, 1
  %first = insertvalue { i128, i128, i32 } poison, i128 %sign, 0
  %second = insertvalue { i128, i128, i32 } %first, i128 %infinity, 1
  %result = insertvalue { i128, i128, i32 } %second, i32 %bias, 2
  ret { i128, i128, i32 } %result
}

define linkonce_odr fp128 @__wavesmith_quad_widen(i128 %x, i32 %fraction_bits, i32 %exponent_bits) {
  %format = call { i128, i128, i32 } @format(i32 %fraction_bits, i32 %exponent_bits)
  %sign = extractvalue { i128, i128, i32 } %format, 0
  %infinity = extractvalue { i128, i128, i32 } %format, 1
  %bias = extractvalue { i128, i128, i32 } %format, 2
  %mask = sub i128 %sign, 1
  %magnitude = and i128 %x, %mask
  %number = call %number @unpack_as(i128 %magnitude, i32 %fraction_bits, i32 %bias)
  %bits = extractvalue %number %number, 0
  %exponent = extractvalue %number %number, 1
  %is_negative = icmp uge i128 %x, %sign
  %is_infinite = icmp eq i128 %magnitude, %infinity
  %is_nan = icmp ugt i128 %magnitude, %infinity
  %result = call fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 %is_infinite, i1 %is_nan)
  ret fp128 %result
}

define linkonce_odr i128 @__wavesmith_quad_narrow(fp128 %x, i32 %fraction_bits, i32 %exponent_bits) {
  %format = call { i128, i128, i32 } @format(i32 %fraction_bits, i32 %exponent_bits)
  %sign_bit = extractvalue { i128, i128, i32 } %format, 0
  %bias = extractvalue { i128, i128, i32 } %format, 2
  %a = call i128 @magnitude(fp128 %x)
  %number = call %number @unpack(i128 %a)
  %bits = extractvalue %number %number, 0
  %exponent = extractvalue %number %number, 1
  %rounded = call i128 @pack_as(i128 %bits, i32 %exponent, i32 %fraction_bits, i32 %bias)
  %nan = sub i128 %sign_bit, 1
  %is_nan = call i1 @is_nan(i128 %a)
  %magnitude = select i1 %is_nan, i128 %nan, i128 %rounded
  %is_negative = call i1 @is_negative(fp128 %x)
  %sign = select i1 %is_negative, i128 %sign_bit, i128 0
  %result = or i128 %magnitude, %sign
  ret i128 %result
}

define linkonce_odr fp128 @__wavesmith_quad_from_integer(i128 %x, i1 %is_signed) {
  %has_top_bit = icmp slt i128 %x, 0
  %is_negative = and i1 %is_signed, %has_top_bit
  %negated = sub i128 0, %x
  %size = select i1 %is_negative, i128 %negated, i128 %x
  %is_huge = icmp slt i128 %size, 0
  %distance = zext i1 %is_huge to i32
  %bits = call i128 @shift_sticky(i128 %size, i32 %distance)
  %exponent = add i32 %distance, 126
  %result = call fp128 @pack(i128 %bits, i32 %exponent, i1 %is_negative, i1 false, i1 false)
  ret fp128 %result
}

define linkonce_odr i128 @__wavesmith_quad_to_integer(fp128 %x) {
  %a = call i128 @magnitude(fp128 %x)
  %number = call %number @unpack(i128 %a)
  %bits = extractvalue %number %number, 0
  %exponent = extractvalue %number %number, 1
  %raised = shl i128 %bits, 1
  %difference = sub i32 127, %exponent
  %bounded = and i32 %difference, 127
  %distance = zext i32 %bounded to i128
  %whole = lshr i128 %raised, %distance
  %is_below_one = icmp slt i32 %exponent, 0
  %size = select i1 %is_below_one, i128 0, i128 %whole
  %negated = sub i128 0, %size
  %is_negative = call i1 @is_negative(fp128 %x)
  %result = select i1 %is_negative, i128 %negated, i128 %size
  ret i128 %result
}
