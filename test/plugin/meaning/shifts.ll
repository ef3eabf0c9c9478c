; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -passes='function(cupola-guard-shifts),default<O2>,function(cupola-lower-shifts)' %s | FileCheck %s

define internal i32 @shift(i32 %value, i32 %count) {
  %result = shl i32 %value, %count
  ret i32 %result
}

; CHECK-LABEL: @unknown
; CHECK-NEXT: shl i32 %value, %count
; CHECK-NEXT: ret
define i32 @unknown(i32 %value, i32 %count) {
  %result = call i32 @shift(i32 %value, i32 %count)
  ret i32 %result
}

; CHECK-LABEL: @in_range
; CHECK-NEXT: ret i32 40
define i32 @in_range() {
  %result = call i32 @shift(i32 5, i32 3)
  ret i32 %result
}

; CHECK-LABEL: @by_the_width
; CHECK-NEXT: [[COUNT:%.*]] = {{.*}}call i32 asm "mov.b32 $0, $1;", "=r,r"(i32 32)
; CHECK-NEXT: shl i32 %value, [[COUNT]]
define i32 @by_the_width(i32 %value) {
  %result = call i32 @shift(i32 %value, i32 32)
  ret i32 %result
}
