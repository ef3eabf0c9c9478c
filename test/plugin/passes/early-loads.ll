; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-early-loads)' %s | FileCheck %s

declare void @barrier()

; CHECK-LABEL: @moved
; CHECK-NEXT: %second = load
define float @moved(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(3) %shared, float %scale) {
  %first = load float, ptr addrspace(1) %a
  %ratio = fdiv float %first, %scale
  %unused = add i32 0, 0
  %second = load float, ptr addrspace(1) %b
  ret float %second
}

; CHECK-LABEL: @past_shared_store
; CHECK-NEXT: %second = load
define float @past_shared_store(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(3) %shared, float %scale) {
  %first = load float, ptr addrspace(1) %a
  %ratio = fdiv float %first, %scale
  store float 0.0, ptr addrspace(3) %shared
  %second = load float, ptr addrspace(1) %b
  ret float %second
}

; CHECK-LABEL: @stopped_by_store
; CHECK-NEXT: %first = load
define float @stopped_by_store(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(3) %shared, float %scale) {
  %first = load float, ptr addrspace(1) %a
  %ratio = fdiv float %first, %scale
  store float 0.0, ptr addrspace(1) %a
  %second = load float, ptr addrspace(1) %b
  ret float %second
}

; CHECK-LABEL: @stopped_by_call
; CHECK-NEXT: %first = load
define float @stopped_by_call(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(3) %shared, float %scale) {
  %first = load float, ptr addrspace(1) %a
  %ratio = fdiv float %first, %scale
  call void @barrier()
  %second = load float, ptr addrspace(1) %b
  ret float %second
}

; CHECK-LABEL: @not_certain
; CHECK: sometimes:
; CHECK-NEXT: %second = load
define void @not_certain(ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %c) {
  %first = load float, ptr addrspace(1) %a
  br i1 %c, label %sometimes, label %end
sometimes:
  %second = load float, ptr addrspace(1) %b
  br label %end
end:
  ret void
}
