; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-parameter-tests)' %s | FileCheck %s

; Only the first two tests of a parameter against a constant leave the loop.
; CHECK-LABEL: @kernel
; CHECK: %wide = icmp
; CHECK-NEXT: %tall = icmp
; CHECK: loop:
; CHECK: %first = icmp
; CHECK-NEXT: %odd = icmp
; CHECK-NEXT: %square = icmp
; CHECK-NEXT: %third = icmp
define ptx_kernel void @kernel(i32 %width, i32 %height) {
entry:
  %frozen = freeze i32 %height
  %bit = and i32 %width, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %first = icmp eq i32 %i, 0
  %odd = icmp ne i32 %bit, 0
  %square = icmp eq i32 %width, %height
  %wide = icmp ugt i32 %width, 3
  %tall = icmp ugt i32 %frozen, 3
  %third = icmp eq i32 %width, 9
  %next = add i32 %i, 1
  br i1 %first, label %latch, label %exit
latch:
  %more = icmp slt i32 %next, %height
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A function's parameters are in registers.
; CHECK-LABEL: @function
; CHECK: loop:
; CHECK-NEXT: %wide = icmp
define void @function(i32 %width, i1 %found) {
entry:
  br label %loop
loop:
  %wide = icmp ugt i32 %width, 3
  br i1 %wide, label %latch, label %exit
latch:
  br i1 %found, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: @one_way_out
; CHECK: loop:
; CHECK-NEXT: %wide = icmp
define ptx_kernel void @one_way_out(i32 %width) {
entry:
  br label %loop
loop:
  %wide = icmp ugt i32 %width, 3
  br i1 %wide, label %loop, label %exit
exit:
  ret void
}
