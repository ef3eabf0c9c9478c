; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-wide-copies)' %s | FileCheck %s

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

; CHECK-LABEL: @with_a_tail
; CHECK-COUNT-2: load <4 x i32>, {{.*}} align 16
; CHECK-COUNT-2: store <4 x i32> {{.*}} align 16
; CHECK: store i32
; CHECK: store i8
; CHECK-NEXT: ret
define void @with_a_tail(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 37, i1 false)
  ret void
}

; CHECK-LABEL: @long_fill
; CHECK: phi i64
; CHECK-COUNT-8: store i32 16843009, {{.*}} align 4
; CHECK: icmp ne i64 {{.*}}, 4096
define void @long_fill(ptr %to) {
  call void @llvm.memset.p0.i64(ptr align 4 %to, i8 1, i64 4096, i1 false)
  ret void
}

; CHECK-LABEL: @unknown_length
; CHECK: and i64 %n, -8
; CHECK: store <2 x i32>
; CHECK: store i8
define void @unknown_length(ptr %to, ptr %from, i64 %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 %n, i1 false)
  ret void
}

; CHECK-LABEL: @left_alone
; CHECK-NEXT: @llvm.memcpy
; CHECK-NEXT: @llvm.memmove
define void @left_alone(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 32, i1 true)
  call void @llvm.memmove.p0.p0.i64(ptr align 16 %to, ptr align 16 %from, i64 256, i1 false)
  ret void
}
