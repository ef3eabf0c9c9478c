; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-rematerialise)' %s | FileCheck %s

; CHECK-LABEL: @crowded
; CHECK: loop:
; CHECK: [[ADDRESS:%.*]] = getelementptr i8, ptr %base, i64 1
; CHECK-NEXT: store i8 %loaded, ptr [[ADDRESS]]
; CHECK-NOT: load i8
define void @crowded(ptr %p, i64 %n) {
entry:
  %base = load ptr, ptr %p
  %loaded = load i8, ptr %p
  %at1 = getelementptr i8, ptr %base, i64 1
  %at2 = getelementptr i8, ptr %base, i64 2
  %at3 = getelementptr i8, ptr %base, i64 3
  %at4 = getelementptr i8, ptr %base, i64 4
  %at5 = getelementptr i8, ptr %base, i64 5
  %at6 = getelementptr i8, ptr %base, i64 6
  %at7 = getelementptr i8, ptr %base, i64 7
  %at8 = getelementptr i8, ptr %base, i64 8
  %at9 = getelementptr i8, ptr %base, i64 9
  %at10 = getelementptr i8, ptr %base, i64 10
  %at11 = getelementptr i8, ptr %base, i64 11
  %at12 = getelementptr i8, ptr %base, i64 12
  %at13 = getelementptr i8, ptr %base, i64 13
  %at14 = getelementptr i8, ptr %base, i64 14
  %at15 = getelementptr i8, ptr %base, i64 15
  %at16 = getelementptr i8, ptr %base, i64 16
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i8 %loaded, ptr %at1
  store i8 %loaded, ptr %at2
  store i8 %loaded, ptr %at3
  store i8 %loaded, ptr %at4
  store i8 %loaded, ptr %at5
  store i8 %loaded, ptr %at6
  store i8 %loaded, ptr %at7
  store i8 %loaded, ptr %at8
  store i8 %loaded, ptr %at9
  store i8 %loaded, ptr %at10
  store i8 %loaded, ptr %at11
  store i8 %loaded, ptr %at12
  store i8 %loaded, ptr %at13
  store i8 %loaded, ptr %at14
  store i8 %loaded, ptr %at15
  store i8 %loaded, ptr %at16
  %slow1 = udiv i64 %i, %n
  %slow2 = udiv i64 %i, %n
  %slow3 = udiv i64 %i, %n
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @roomy
; CHECK: getelementptr
; CHECK: loop:
define void @roomy(ptr %p, i64 %n) {
entry:
  %at = getelementptr i8, ptr %p, i64 %n
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i8 0, ptr %at
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
