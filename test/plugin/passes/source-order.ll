; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-source-order)' %s | FileCheck %s

; CHECK-LABEL: @past_a_rare_case
; CHECK: %skipped = fmul
; CHECK-NEXT: call void asm sideeffect "", "d"(double %sum)
; CHECK-NEXT: br i1 %rare
define void @past_a_rare_case(ptr %p, double %x, double %y, i1 %rare, i1 %wanted) {
entry:
  %sum = fadd double %x, %y
  %skipped = fmul double %x, %y
  br i1 %rare, label %aside, label %meeting, !prof !0
aside:
  br label %meeting
meeting:
  store double %sum, ptr %p
  br i1 %wanted, label %use, label %end
use:
  store double %skipped, ptr %p
  br label %end
end:
  ret void
}

; CHECK-LABEL: @past_a_plain_branch
; CHECK-NOT: asm
define float @past_a_plain_branch(float %x, float %y, i1 %either) {
entry:
  %sum = fadd float %x, %y
  br i1 %either, label %aside, label %meeting
aside:
  br label %meeting
meeting:
  ret float %sum
}

!0 = !{!"branch_weights", i32 1, i32 2000}
