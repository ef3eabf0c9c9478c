; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-wide-products)' %s | FileCheck %s

; CHECK-LABEL: @other_block
; CHECK: later:
; CHECK-NEXT: [[COPY:%.*]] = sext i32 %i to i64
; CHECK-NEXT: shl i64 [[COPY]], 2
; CHECK-NEXT: getelementptr float, ptr %p, i64 [[COPY]]
; CHECK-NEXT: mul i64 %wide, %full
; CHECK-NEXT: add i64 %wide, %full
define void @other_block(ptr %p, i32 %i, i64 %full) {
entry:
  %wide = sext i32 %i to i64
  br label %later
later:
  %offset = shl i64 %wide, 2
  %place = getelementptr float, ptr %p, i64 %wide
  %long_product = mul i64 %wide, %full
  %sum = add i64 %wide, %full
  ret void
}

; CHECK-LABEL: @both_paths
; CHECK: meeting:
; CHECK-NEXT: %different = phi
; CHECK-NEXT: [[ONE:%.*]] = zext i32 %i to i64
; CHECK-NEXT: add i64 [[ONE]], %different
define i64 @both_paths(i32 %i, i1 %which) {
entry:
  br i1 %which, label %left, label %right
left:
  %a = zext i32 %i to i64
  br label %meeting
right:
  %b = zext i32 %i to i64
  %signed = sext i32 %i to i64
  br label %meeting
meeting:
  %same = phi i64 [ %a, %left ], [ %b, %right ]
  %different = phi i64 [ %a, %left ], [ %signed, %right ]
  %sum = add i64 %same, %different
  ret i64 %sum
}
