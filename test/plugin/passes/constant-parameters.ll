; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-constant-parameters)' %s | FileCheck %s

; CHECK: @read({{.*}} "nvvm.grid_constant" %p)
define ptx_kernel void @read(ptr byval(i32) "nvvm.grid_constant" %p) {
  %value = load i32, ptr %p
  ret void
}
; CHECK: @written(ptr byval(i32) %p)
define ptx_kernel void @written(ptr byval(i32) "nvvm.grid_constant" %p) {
  store i32 1, ptr %p
  ret void
}
