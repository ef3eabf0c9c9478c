; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-global-pointers)' %s | FileCheck %s

; CHECK-LABEL: @kernel
; CHECK-DAG: addrspacecast ptr %in to ptr addrspace(1)
; CHECK-DAG: addrspacecast ptr %member to ptr addrspace(1)
; CHECK: %constant = load i32, {{.*}} !invariant.load
; CHECK: %changing = load i32, ptr {{[^ ]*}}, align 4{{$}}
define ptx_kernel void @kernel(ptr noalias readonly %in, ptr readonly byval(ptr) %struct) {
  %member = load ptr, ptr %struct
  %constant = load i32, ptr %in
  %changing = load i32, ptr %member
  ret void
}

; CHECK-LABEL: @written_struct
; CHECK-NOT: {{addrspacecast|invariant}}
; CHECK: ret
; CHECK-NOT: {{addrspacecast|invariant}}
define ptx_kernel void @written_struct(ptr byval(ptr) %struct) {
  %member = load ptr, ptr %struct
  ret void
}
define void @helper(ptr noalias readonly %in) {
  %value = load i32, ptr %in
  ret void
}
