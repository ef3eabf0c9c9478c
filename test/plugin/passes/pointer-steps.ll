; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-pointer-steps)' %s | FileCheck %s

; CHECK-LABEL: @column
; CHECK: [[FIRST:%.*]] = sext i32 %first to i64
; CHECK: [[WIDTH:%.*]] = sext i32 %width to i64
; CHECK: [[ROW:%.*]] = mul i64 [[FIRST]], [[WIDTH]]
; CHECK: [[STRIDE:%.*]] = mul i64 2, [[WIDTH]]
; CHECK: [[COLUMN:%.*]] = sext i32 %column to i64
; CHECK: [[INDEX:%.*]] = add i64 [[ROW]], [[COLUMN]]
; CHECK: [[START:%.*]] = getelementptr i32, ptr addrspace(1) %matrix, i64 [[INDEX]]
; CHECK: [[POINTER:%.*]] = phi ptr addrspace(1) [ [[START]], %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK: store i32 0, ptr addrspace(1) [[POINTER]]
; CHECK: [[NEXT]] = getelementptr i32, ptr addrspace(1) [[POINTER]], i64 [[STRIDE]]
define void @column(ptr addrspace(1) %matrix, i32 %first, i32 %width, i32 %column, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %width
  %index = add nsw i32 %column, %row
  %wide = sext i32 %index to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %matrix, i64 %wide
  store i32 0, ptr addrspace(1) %place
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @product_may_wrap
; CHECK-NOT: phi ptr
define void @product_may_wrap(ptr addrspace(1) %matrix, i32 %first, i32 %width, i32 %column, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %row = mul i32 %i, %width
  %index = add nsw i32 %column, %row
  %wide = sext i32 %index to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %matrix, i64 %wide
  store i32 0, ptr addrspace(1) %place
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @counter_may_wrap
; CHECK-NOT: phi ptr
define void @counter_may_wrap(ptr addrspace(1) %matrix, i32 %first, i32 %width, i32 %column, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %width
  %index = add nsw i32 %column, %row
  %wide = sext i32 %index to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %matrix, i64 %wide
  store i32 0, ptr addrspace(1) %place
  %next = add i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @index_is_needed
; CHECK-NOT: phi ptr
define void @index_is_needed(ptr addrspace(1) %matrix, i32 %first, i32 %width, i32 %column, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %width
  %index = add nsw i32 %column, %row
  %wide = sext i32 %index to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %matrix, i64 %wide
  store i32 %index, ptr addrspace(1) %place
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @known_width
; CHECK-NOT: phi ptr
define void @known_width(ptr addrspace(1) %matrix, i32 %first, i32 %width, i32 %column, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, 64
  %index = add nsw i32 %column, %row
  %wide = sext i32 %index to i64
  %place = getelementptr inbounds i32, ptr addrspace(1) %matrix, i64 %wide
  store i32 0, ptr addrspace(1) %place
  %next = add nsw i32 %i, 2
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
