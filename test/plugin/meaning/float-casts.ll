; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -passes=cupola-widen-casts,cupola-lower-casts %s | FileCheck %s

; CHECK-LABEL: @narrow
; CHECK-NEXT: [[WIDE:%.*]] = fptoui float %x to i32
; CHECK-NEXT: trunc i32 [[WIDE]] to i8
define i8 @narrow(float %x) {
  %byte = call i8 @llvm.fptoui.sat.i8.f32(float %x)
  ret i8 %byte
}

; CHECK-LABEL: @wide
; CHECK-NEXT: fptosi double %x to i64
; CHECK-NEXT: ret
define i64 @wide(double %x) {
  %whole = call i64 @llvm.fptosi.sat.i64.f64(double %x)
  ret i64 %whole
}

; CHECK-LABEL: @too_large
; CHECK-NEXT: ret i32 2147483647
define i32 @too_large() {
  %whole = call i32 @llvm.fptosi.sat.i32.f64(double 1.0e30)
  ret i32 %whole
}
