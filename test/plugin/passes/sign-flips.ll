; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-sign-flips)' %s | FileCheck %s

; CHECK-LABEL: @flip
; CHECK: [[SIGN:%.*]] = select i1 %c, float -1.0{{.*}}, float 1.0
; CHECK: @llvm.fma.f32(float %x, float [[SIGN]], float %y)
define float @flip(i1 %c, float %x, float %y) {
  %negated = fneg float %x
  %signed = select i1 %c, float %negated, float %x
  %sum = fadd float %y, %signed
  ret float %sum
}

; CHECK-LABEL: @another_value
; CHECK: fadd
define float @another_value(i1 %c, float %x, float %y) {
  %negated = fneg float %y
  %signed = select i1 %c, float %negated, float %x
  %sum = fadd float %y, %signed
  ret float %sum
}
