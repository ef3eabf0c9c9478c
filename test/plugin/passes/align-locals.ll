; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-align-locals)' %s | FileCheck %s

; CHECK-LABEL: @unrolled
; CHECK: %first = load i8, {{.*}} align 4
; CHECK: %second = load i8, {{.*}} align 1
; CHECK: store i8 %first, {{.*}} align 2
; CHECK: %anywhere = load i8, {{.*}} align 1
; CHECK: %foreign = load i8, {{.*}} align 1
define void @unrolled(i64 %n, ptr addrspace(5) %other) {
entry:
  %array = alloca [64 x i8], align 16
  %row = addrspacecast ptr %array to ptr addrspace(5)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr addrspace(5) %row, i64 %i
  %at1 = getelementptr i8, ptr addrspace(5) %at, i64 1
  %at2 = getelementptr i8, ptr addrspace(5) %at, i64 2
  %first = load i8, ptr addrspace(5) %at, align 1
  %second = load i8, ptr addrspace(5) %at1, align 1
  store i8 %first, ptr addrspace(5) %at2, align 1
  %unknown = getelementptr i8, ptr addrspace(5) %at, i64 %n
  %anywhere = load i8, ptr addrspace(5) %unknown, align 1
  %elsewhere = getelementptr i8, ptr addrspace(5) %other, i64 %i
  %foreign = load i8, ptr addrspace(5) %elsewhere, align 1
  %next = add i64 %i, 4
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @no_more_than_the_array
; CHECK: load i8, {{.*}} align 2
define i8 @no_more_than_the_array(i64 %i) {
  %array = alloca [64 x i8], align 2
  %rows = addrspacecast ptr %array to ptr addrspace(5)
  %at = getelementptr [16 x i8], ptr addrspace(5) %rows, i64 %i
  %value = load i8, ptr addrspace(5) %at, align 1
  ret i8 %value
}
