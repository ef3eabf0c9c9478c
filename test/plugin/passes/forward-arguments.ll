; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-forward-arguments)' %s | FileCheck %s

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @keep(ptr)

; CHECK-LABEL: @copy_of_a_copy
; CHECK-NOT: {{alloca|memcpy}}
; CHECK: load i64, ptr %at, align 4
define i64 @copy_of_a_copy(ptr byval([8 x i64]) align 4 %argument, i64 %i) {
  %first = alloca [8 x i64]
  %second = alloca [8 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr %first, ptr %argument, i64 64, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr %first, i64 64, i1 false)
  %at = getelementptr i64, ptr %second, i64 %i
  %value = load i64, ptr %at, align 8
  ret i64 %value
}

; CHECK-LABEL: @copy_is_written
; CHECK: @llvm.memcpy
define i64 @copy_is_written(ptr byval([8 x i64]) %argument) {
  %copy = alloca [8 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %argument, i64 64, i1 false)
  store i64 1, ptr %copy
  %value = load i64, ptr %copy
  ret i64 %value
}

; CHECK-LABEL: @original_is_written
; CHECK: @llvm.memcpy
define i64 @original_is_written(ptr byval([8 x i64]) %argument) {
  %copy = alloca [8 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %argument, i64 64, i1 false)
  store i64 1, ptr %argument
  %value = load i64, ptr %copy
  ret i64 %value
}

; CHECK-LABEL: @copy_escapes
; CHECK: @llvm.memcpy
define i64 @copy_escapes(ptr byval([8 x i64]) %argument) {
  %copy = alloca [8 x i64]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %argument, i64 64, i1 false)
  call void @keep(ptr %copy)
  %value = load i64, ptr %copy
  ret i64 %value
}
