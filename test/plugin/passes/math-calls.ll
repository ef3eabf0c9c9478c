; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='cupola-math-calls' %s | FileCheck %s

define double @_ZN8__cupola6__math5__powEdd(double %x, double %y) convergent nounwind {
  br label %body
body:
  ret double %x
}
define double @overload(double %x, double %y) alwaysinline {
  %result = call double @_ZN8__cupola6__math5__powEdd(double %x, double %y) convergent
  ret double %result
}
declare double @unknown(double)
declare void @use(double)

; CHECK-LABEL: @twice_in_a_loop
; CHECK: call double @_ZN8__cupola6__math5__powEdd(double %t, double %t)
; CHECK: loop:
; CHECK-NOT: __pow
; CHECK-COUNT-2: @unknown
; CHECK: rare:
; CHECK-NEXT: __pow
define void @twice_in_a_loop(double %t, double %u, i1 %seldom) {
entry:
  br label %loop
loop:
  %a = call double @overload(double %t, double %t)
  %b = call double @overload(double %t, double %t)
  %c = call double @unknown(double %a)
  %d = call double @unknown(double %b)
  br i1 %seldom, label %rare, label %latch
rare:
  %e = call double @overload(double %u, double %u)
  call void @use(double %e)
  br label %latch
latch:
  br label %loop
}

; CHECK-LABEL: @constants
; CHECK-NEXT: @use(double 1.250000e-01)
; CHECK-NEXT: __powEdd(double 3.000000e+00, double -1.000000e+00)
define void @constants() {
  %exact = call double @overload(double 2.0, double -3.0)
  call void @use(double %exact)
  %rounded = call double @overload(double 3.0, double -1.0)
  call void @use(double %rounded)
  ret void
}
