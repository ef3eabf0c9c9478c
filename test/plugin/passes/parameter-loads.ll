; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-parameter-loads)' %s | FileCheck %s

; CHECK-LABEL: @counts
; CHECK: [[PLACE:%.*]] = getelementptr inbounds i8, ptr %job, i64 4
; CHECK: [[SIZE:%.*]] = load i32, ptr [[PLACE]]
; CHECK: loop:
; CHECK: icmp slt i32 %next, [[SIZE]]
define ptx_kernel void @counts(ptr readonly byval([2 x i32]) align 4 %job, ptr %bin) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = atomicrmw add ptr %bin, i32 1 seq_cst
  %member = getelementptr inbounds i8, ptr %job, i64 4
  %size = load i32, ptr %member
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %size
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_be_written
; CHECK: loop:
; CHECK: %size = load
define ptx_kernel void @may_be_written(ptr byval([2 x i32]) align 4 %job, ptr %bin) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = atomicrmw add ptr %bin, i32 1 seq_cst
  %member = getelementptr inbounds i8, ptr %job, i64 4
  %size = load i32, ptr %member
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %size
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @no_atomic
; CHECK: loop:
; CHECK: %size = load
define ptx_kernel void @no_atomic(ptr readonly byval([2 x i32]) align 4 %job, ptr %bin) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %bin
  %member = getelementptr inbounds i8, ptr %job, i64 4
  %size = load i32, ptr %member
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %size
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
