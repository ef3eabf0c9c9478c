; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-shared-accesses)' %s | FileCheck %s

@tile = addrspace(3) global [8 x ptr] undef

; CHECK: load ptr, ptr addrspace(3)
; CHECK: store ptr %at, ptr %either
define void @accesses(ptr %other, i64 %i, i1 %which) {
  %at = getelementptr ptr, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 %i
  %value = load ptr, ptr %at
  %either = select i1 %which, ptr %at, ptr %other
  store ptr %at, ptr %either
  ret void
}
