; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-loop-branches)' %s | FileCheck %s

; CHECK: %done = icmp ne i32 %next, %n
; CHECK: br i1 %done, label %loop, label %exit
; CHECK: br i1 %again, label %exit, label %end
define void @count(i32 %n, i1 %again) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  br i1 %again, label %exit, label %end
end:
  ret void
}

; CHECK-LABEL: @latch_first
; CHECK: loop:
; CHECK: latch:
define void @latch_first(i1 %again, i1 %found) {
entry:
  br label %loop
latch:
  br i1 %again, label %loop, label %end
loop:
  br i1 %found, label %end, label %latch
end:
  ret void
}
