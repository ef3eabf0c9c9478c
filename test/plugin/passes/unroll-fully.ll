; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-unroll-fully)' %s | FileCheck %s

; CHECK-LABEL: @private_array
; CHECK-NOT: phi
define void @private_array() {
entry:
  %array = alloca [250 x float]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr float, ptr %array, i64 %i
  store float 1.0, ptr %at
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 250
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @pragma
; CHECK-NOT: phi
define void @pragma(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 250
  br i1 %more, label %loop, label %exit, !llvm.loop !2
exit:
  ret void
}

; So many copies would free no register, and only fill the instruction cache.
; CHECK-LABEL: @too_large
; CHECK: phi
define void @too_large(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 10000
  br i1 %more, label %loop, label %exit, !llvm.loop !4
exit:
  ret void
}

; CHECK-LABEL: @index_from_outside
; CHECK: phi
define void @index_from_outside(i64 %n) {
entry:
  %array = alloca [250 x float]
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %index = xor i64 %i, %n
  %at = getelementptr float, ptr %array, i64 %index
  store float 1.0, ptr %at
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 250
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @forbidden
; CHECK: phi
define void @forbidden(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 4
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.enable"}
!4 = distinct !{!4, !3}
