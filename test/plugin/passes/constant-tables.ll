; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-constant-tables)' %s | FileCheck %s

; CHECK: @cupola_table = private unnamed_addr addrspace(1) constant [4 x i8] c"\01\02\00\07"

; CHECK-LABEL: @constants
; CHECK-NOT: alloca
define i8 @constants(i8 %i) {
  %array = alloca [4 x i8]
  %last = getelementptr inbounds i8, ptr %array, i64 3
  %at = getelementptr inbounds i8, ptr %array, i8 %i
  store i16 513, ptr %array
  store i8 7, ptr %last
  %value = load i8, ptr %at
  ret i8 %value
}

; CHECK-LABEL: @two_values
; CHECK-NEXT: alloca
define i8 @two_values(i8 %i) {
  %array = alloca [4 x i8]
  %last = getelementptr inbounds i8, ptr %array, i64 3
  %at = getelementptr inbounds i8, ptr %array, i8 %i
  store i16 513, ptr %array
  store i8 7, ptr %array
  %value = load i8, ptr %at
  ret i8 %value
}

; CHECK-LABEL: @variable
; CHECK-NEXT: alloca
define i8 @variable(i8 %i) {
  %array = alloca [4 x i8]
  %last = getelementptr inbounds i8, ptr %array, i64 3
  %at = getelementptr inbounds i8, ptr %array, i8 %i
  store i16 513, ptr %array
  store i8 %i, ptr %last
  %value = load i8, ptr %at
  ret i8 %value
}

; CHECK-LABEL: @unknown_place
; CHECK-NEXT: alloca
define i8 @unknown_place(i8 %i) {
  %array = alloca [4 x i8]
  %last = getelementptr inbounds i8, ptr %array, i64 3
  %at = getelementptr inbounds i8, ptr %array, i8 %i
  store i16 513, ptr %array
  store i8 7, ptr %at
  %value = load i8, ptr %at
  ret i8 %value
}
