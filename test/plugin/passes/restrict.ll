; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-restrict)' %s | FileCheck %s

; CHECK: @kernel(ptr noalias %p, i32 %n, ptr byval(i32) %struct)
define ptx_kernel void @kernel(ptr %p, i32 %n, ptr byval(i32) %struct) {
  ret void
}
; CHECK: @helper(ptr %p)
define void @helper(ptr %p) {
  ret void
}
