; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-last-steps)' %s | FileCheck %s

; CHECK: store i32 1, ptr %next
; CHECK: store i32 2, ptr %further
define void @twice(ptr %start, i64 %stride, i1 %more) {
entry:
  %double = shl i64 %stride, 1
  %triple = mul i64 %stride, 3
  br label %loop
loop:
  %pointer = phi ptr [ %start, %entry ], [ %next, %loop ]
  %again = getelementptr i8, ptr %pointer, i64 %double
  %further = getelementptr i8, ptr %pointer, i64 %triple
  %half = getelementptr i8, ptr %pointer, i64 %stride
  %next = getelementptr i8, ptr %half, i64 %stride
  br i1 %more, label %loop, label %exit
exit:
  store i32 1, ptr %again
  store i32 2, ptr %further
  ret void
}
