; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -passes=cupola-bool-bytes %s | FileCheck %s

; CHECK-LABEL: @tested
; CHECK-NEXT: %byte = load i8, ptr %p, align 1{{$}}
; CHECK-NEXT: [[SET:%.*]] = icmp ne i8 %byte, 0
; CHECK-NEXT: ret i1 [[SET]]
define i1 @tested(ptr %p) {
  %byte = load i8, ptr %p, !range !0
  %flag = trunc i8 %byte to i1
  ret i1 %flag
}

; CHECK-LABEL: @widened
; CHECK: [[WIDE:%.*]] = zext i8 %byte to i32
; CHECK-NEXT: ret i32 [[WIDE]]
define i32 @widened(ptr %p) {
  %byte = load i8, ptr %p, !range !0
  %flag = trunc i8 %byte to i1
  %wide = zext i1 %flag to i32
  ret i32 %wide
}

; CHECK-LABEL: @not_from_memory
; CHECK-NEXT: trunc i8 %byte to i1
define i1 @not_from_memory(i8 %byte) {
  %bit = trunc i8 %byte to i1
  ret i1 %bit
}

!0 = !{i8 0, i8 2}
