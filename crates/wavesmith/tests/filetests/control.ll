; test: -mcpu=gfx1100
; A uniform condition leaves EXEC alone.
define void @uniform_branch(i32 inreg %flag, ptr addrspace(1) %out) {
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %write, label %done
write:
  store i32 1, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
; test: -mcpu=gfx1100
; A short block that does nothing with no lanes is not jumped over.
define void @divergent_branch(i32 %flag, ptr addrspace(1) %out) {
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %write, label %done
write:
  store i32 %flag, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
; test: -mcpu=gfx1100
; The counter is uniform in the loop, but each lane leaves with its own value of it.
define i32 @counter_leaves_loop(i32 %x) {
entry:
  %limit = and i32 %x, 15
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 3
  %goes_on = icmp ult i32 %next, %limit
  br i1 %goes_on, label %loop, label %done
done:
  ret i32 %next
}
; test: -mcpu=gfx1100 -mattr=+wavefrontsize64
; In wave64, a mask that is overwritten after a select has read it needs a wait before its next reader.
define i32 @mask_overwritten(i32 %a, i32 %b, i32 %c) {
  %first = icmp ult i32 %a, %b
  %x = select i1 %first, i32 %c, i32 %b
  %second = icmp eq i32 %x, %a
  %y = select i1 %second, i32 %c, i32 %a
  ret i32 %y
}
