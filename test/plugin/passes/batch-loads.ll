; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-batch-loads)' %s | FileCheck %s

declare void @unknown()

; CHECK-LABEL: @may_overlap
; CHECK-COUNT-6: icmp ult i32 {{.*}}, 7
; CHECK-COUNT-4: load float
; CHECK-COUNT-4: store float
define void @may_overlap(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @apart
; CHECK-NOT: ptrtoint
; CHECK-COUNT-4: load float
define void @apart(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @may_not_return
; CHECK: load float
; CHECK-NOT: load float
define void @may_not_return(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  call void @unknown()
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @forbidden
; CHECK: load float
; CHECK-NOT: load float
define void @forbidden(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

; The flags of all four trips come first, and each value is loaded only if its flag is clear.
; CHECK-LABEL: @guarded
; CHECK-COUNT-4: load i8
; CHECK: br i1 %{{.*}}, label %[[SKIP:.*]], label %[[TAKE:.*]]
; CHECK: [[TAKE]]:
; CHECK-NEXT: load float
; CHECK-NEXT: br label %[[SKIP]]
; CHECK-NOT: fadd
; CHECK-COUNT-3: load float
; CHECK-COUNT-4: fadd
define float @guarded(ptr addrspace(1) %flags, ptr addrspace(1) %in, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %sum = phi float [ 0.0, %entry ], [ %total, %latch ]
  %at = getelementptr inbounds i8, ptr addrspace(1) %flags, i64 %i
  %flag = load i8, ptr addrspace(1) %at
  %skips = icmp ne i8 %flag, 0
  br i1 %skips, label %latch, label %add
add:
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %added = fadd float %sum, %value
  br label %latch
latch:
  %total = phi float [ %sum, %loop ], [ %added, %add ]
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret float %total
}

; CHECK-LABEL: @guarded_by_a_result
; CHECK: load float
; CHECK-NOT: load float
define float @guarded_by_a_result(ptr addrspace(1) %in, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %last = phi float [ 0.0, %entry ], [ %found, %latch ]
  %searches = fcmp oeq float %last, 0.0
  br i1 %searches, label %look, label %latch
look:
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  br label %latch
latch:
  %found = phi float [ %last, %loop ], [ %value, %look ]
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret float %found
}

; CHECK-LABEL: @guarded_and_may_overlap
; CHECK: load float
; CHECK-NOT: load float
define void @guarded_and_may_overlap(ptr addrspace(1) %in, ptr addrspace(1) %out, i1 %copies, i64 %n, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br i1 %copies, label %copy, label %latch
copy:
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i64 %i
  %value = load float, ptr addrspace(1) %from
  %to = getelementptr inbounds float, ptr addrspace(1) %out, i64 %i
  store float %value, ptr addrspace(1) %to
  br label %latch
latch:
  %next = add nsw i64 %i, %step
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @small_table
; CHECK: load float
; CHECK-NOT: load float
define void @small_table(ptr addrspace(1) %in, ptr addrspace(3) %table, i32 %first, i32 %step) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr addrspace(1) %in, i32 %i
  %value = load float, ptr addrspace(1) %from, !invariant.load !{}
  %to = getelementptr inbounds float, ptr addrspace(3) %table, i32 %i
  store float %value, ptr addrspace(3) %to
  %next = add i32 %i, %step
  %more = icmp ult i32 %next, 256
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
