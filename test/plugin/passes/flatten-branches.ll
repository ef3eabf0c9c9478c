; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-flatten-branches)' %s | FileCheck %s

; CHECK-LABEL: @cheap
; CHECK: entry:
; CHECK-NOT: switch
define i32 @cheap(i32 %kind, i32 %x, ptr %p) {
entry:
  switch i32 %kind, label %end [ i32 1, label %one  i32 2, label %two  i32 3, label %end ]
one:
  %a = add i32 %x, 1
  br label %end
two:
  %b = add i32 %x, 2
  br label %end
end:
  %result = phi i32 [ %x, %entry ], [ %x, %entry ], [ %a, %one ], [ %b, %two ]
  ret i32 %result
}

; CHECK-LABEL: @may_trap
; CHECK: entry:
; CHECK-NEXT: switch
define i32 @may_trap(i32 %kind, i32 %x, ptr %p) {
entry:
  switch i32 %kind, label %end [ i32 1, label %one  i32 2, label %two  i32 3, label %end ]
one:
  %a = add i32 %x, 1
  br label %end
two:
  %b = udiv i32 7, %x
  br label %end
end:
  %result = phi i32 [ %x, %entry ], [ %x, %entry ], [ %a, %one ], [ %b, %two ]
  ret i32 %result
}

; CHECK-LABEL: @reads_memory
; CHECK: entry:
; CHECK-NEXT: switch
define i32 @reads_memory(i32 %kind, i32 %x, ptr %p) {
entry:
  switch i32 %kind, label %end [ i32 1, label %one  i32 2, label %two  i32 3, label %end ]
one:
  %a = add i32 %x, 1
  br label %end
two:
  %b = load i32, ptr %p
  br label %end
end:
  %result = phi i32 [ %x, %entry ], [ %x, %entry ], [ %a, %one ], [ %b, %two ]
  ret i32 %result
}

; CHECK-LABEL: @nested
; CHECK: select i1 %outer, i32 %inner_choice, i32 %y
define i32 @nested(i1 %outer, i32 %x, i32 %y) {
entry:
  br i1 %outer, label %inner, label %end
inner:
  %less = icmp slt i32 %x, %y
  %inner_choice = select i1 %less, i32 %x, i32 0
  br label %end
end:
  %result = phi i32 [ %y, %entry ], [ %inner_choice, %inner ]
  ret i32 %result
}

; CHECK-LABEL: @else_if
; CHECK: br i1 %same
; CHECK: select i1 %less, i32 %up, i32 %down
define i32 @else_if(i32 %x, i32 %y, ptr %p) {
entry:
  %same = icmp eq i32 %x, %y
  br i1 %same, label %found, label %differ
found:
  %loaded = load i32, ptr %p
  br label %end
differ:
  %less = icmp slt i32 %x, %y
  br i1 %less, label %below, label %above
below:
  %up = add i32 %x, 1
  br label %end
above:
  %down = sub i32 %x, 1
  br label %end
end:
  %result = phi i32 [ %loaded, %found ], [ %up, %below ], [ %down, %above ]
  ret i32 %result
}

; CHECK-LABEL: @both_conditions
; CHECK: %[[NOT_B:.*]] = xor i1 %b, true
; CHECK: %[[BOTH:.*]] = select i1 %a, i1 %[[NOT_B]], i1 false
; CHECK: %outer = select i1 %[[BOTH]], i32 %x, i32 %y
define i32 @both_conditions(i1 %a, i1 %b, i32 %x, i32 %y) {
  %inner = select i1 %b, i32 %y, i32 %x
  %outer = select i1 %a, i32 %inner, i32 %y
  ret i32 %outer
}

; CHECK-LABEL: @either_condition
; CHECK: %[[NOT_B:.*]] = xor i1 %b, true
; CHECK: %[[EITHER:.*]] = select i1 %a, i1 true, i1 %[[NOT_B]]
; CHECK: %outer = select i1 %[[EITHER]], i32 %y, i32 %x
define i32 @either_condition(i1 %a, i1 %b, i32 %x, i32 %y) {
  %inner = select i1 %b, i32 %x, i32 %y
  %outer = select i1 %a, i32 %y, i32 %inner
  ret i32 %outer
}

; CHECK-LABEL: @three_values
; CHECK: %outer = select i1 %a, i32 %z, i32 %inner
define i32 @three_values(i1 %a, i1 %b, i32 %x, i32 %y, i32 %z) {
  %inner = select i1 %b, i32 %x, i32 %y
  %outer = select i1 %a, i32 %z, i32 %inner
  ret i32 %outer
}
