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
