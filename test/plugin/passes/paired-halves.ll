; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-paired-halves)' %s | FileCheck %s

; CHECK-LABEL: @one_word
; CHECK: phi i32
; CHECK-NOT: phi i32
define void @one_word(i16 %start, i32 %other) {
entry:
  br label %loop
loop:
  %low = phi i16 [ %start, %entry ], [ %next_low, %loop ]
  %high = phi i16 [ undef, %entry ], [ %next_high, %loop ]
  %wide_low = zext i16 %low to i32
  %wide_high = zext i16 %high to i32
  %upper = shl i32 %wide_high, 16
  %packed = or i32 %upper, %wide_low
  %word = mul i32 %packed, %packed
  %next_low = trunc i32 %word to i16
  %shifted = lshr i32 %word, 16
  %next_high = trunc i32 %shifted to i16
  br label %loop
}

; CHECK-LABEL: @two_words
; CHECK: phi i16
; CHECK-NOT: phi i32
define void @two_words(i16 %start, i32 %other) {
entry:
  br label %loop
loop:
  %low = phi i16 [ %start, %entry ], [ %next_low, %loop ]
  %high = phi i16 [ undef, %entry ], [ %next_high, %loop ]
  %wide_low = zext i16 %low to i32
  %wide_high = zext i16 %high to i32
  %upper = shl i32 %wide_high, 16
  %packed = or i32 %upper, %wide_low
  %word = mul i32 %packed, %packed
  %next_low = trunc i32 %word to i16
  %shifted = lshr i32 %other, 16
  %next_high = trunc i32 %shifted to i16
  br label %loop
}
