; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; REQUIRES: plugin, clang-from-22
; RUN: %opt -passes='function(cupola-short-pointers)' %s | FileCheck %s
target datalayout = "e-p3:32:32-p4:32:32-p5:32:32"

; CHECK-LABEL: @helper
; CHECK: [[COPY:%.*]] = alloca [2 x i32]
; CHECK-COUNT-2: load i32, ptr addrspace(5)
; CHECK: ret ptr [[COPY]]
define ptr @helper(ptr byval([2 x i32]) align 4 %struct) {
  ret ptr %struct
}

; CHECK-LABEL: @kernel
; CHECK-NOT: alloca
define ptx_kernel void @kernel(ptr byval([2 x i32]) align 4 %struct) {
  %value = load i32, ptr %struct
  ret void
}
