; test: -mcpu=gfx1100
; A call that ends a function is a jump, and needs no frame.
define internal i32 @triple(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}
define i32 @tail(i32 %x) {
  %y = add i32 %x, 1
  %z = tail call i32 @triple(i32 %y)
  ret i32 %z
}
; test: -mcpu=gfx900
; What lives across a call goes in a register that the callee keeps, which this function must keep too.
define internal i32 @triple(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}
define i32 @across(i32 %x) {
  %y = call i32 @triple(i32 %x)
  %z = xor i32 %x, %y
  ret i32 %z
}
; test: -mcpu=gfx900
; Before flat scratch, s0 to s3 hold the scratch resource, so scalar arguments start after the implicit ones.
define i32 @scalar_argument(i32 inreg %x) {
  ret i32 %x
}
; test: -mcpu=gfx1100
; A fat pointer is passed as its resource and then its offset.
define float @fat_pointer(ptr addrspace(7) inreg %p) {
  %v = load float, ptr addrspace(7) %p
  ret float %v
}
