; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -passes=cupola-wide-casts %s | FileCheck %s --check-prefix=SHAPE
; RUN: %opt -passes='function(cupola-wide-casts),default<O1>' %s | FileCheck %s

; SHAPE-LABEL: @to_double
; SHAPE-NOT: tofp i128
; SHAPE: uitofp i64
define internal double @to_double(i128 %whole) {
  %real = sitofp i128 %whole to double
  ret double %real
}

define internal i128 @to_whole(double %real) {
  %whole = call i128 @llvm.fptosi.sat.i128.f64(double %real)
  ret i128 %whole
}

; -(2^100 + 2^47 + 1) is just past a tie, by a bit that the top word does not hold.
; CHECK-LABEL: @past_a_tie
; CHECK-NEXT: ret double 0xC630000000000001
define double @past_a_tie() {
  %real = call double @to_double(i128 -1267650600228229542234191560705)
  ret double %real
}

; CHECK-LABEL: @both_words
; CHECK-NEXT: ret i128 -100000000000000000000
define i128 @both_words() {
  %whole = call i128 @to_whole(double -1.0e20)
  ret i128 %whole
}

; SHAPE-LABEL: @not_wide
; SHAPE-NEXT: sitofp i64
define float @not_wide(i64 %whole) {
  %real = sitofp i64 %whole to float
  ret float %real
}
