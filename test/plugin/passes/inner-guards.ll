; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-inner-guards)' %s | FileCheck %s

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @barrier() convergent

; CHECK-LABEL: @of_parameters
; CHECK: %[[RUNS:.*]] = freeze i1 %runs
; CHECK-NEXT: br i1 %[[RUNS]], label %entry.split, label
; CHECK: br i1 false
; CHECK: row:
; CHECK-NEXT: phi
; CHECK-NEXT: br i1 true
; CHECK: phi i32 [ %last, %end ], [
define ptx_kernel void @of_parameters(ptr %out, i32 %height, i32 %width) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %runs = icmp sgt i32 %width, 0
  br label %row
row:
  %r = phi i32 [ 0, %entry ], [ %next_r, %end ]
  br i1 %runs, label %column, label %end
column:
  %c = phi i32 [ 0, %row ], [ %next_c, %column ]
  store volatile i32 %c, ptr %out
  %next_c = add i32 %c, 1
  %wider = icmp slt i32 %next_c, %width
  br i1 %wider, label %column, label %end
end:
  %last = phi i32 [ %r, %row ], [ %c, %column ]
  %next_r = add i32 %r, 1
  %taller = icmp slt i32 %next_r, %height
  br i1 %taller, label %row, label %exit
exit:
  store i32 %last, ptr %out
  ret void
}

; CHECK-LABEL: @of_the_lane
; CHECK: row:
; CHECK-NEXT: phi
; CHECK-NEXT: br i1 %runs
define ptx_kernel void @of_the_lane(ptr %out, i32 %height, i32 %width) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %runs = icmp sgt i32 %lane, 0
  br label %row
row:
  %r = phi i32 [ 0, %entry ], [ %next_r, %end ]
  br i1 %runs, label %column, label %end
column:
  %c = phi i32 [ 0, %row ], [ %next_c, %column ]
  store volatile i32 %c, ptr %out
  %next_c = add i32 %c, 1
  %wider = icmp slt i32 %next_c, %lane
  br i1 %wider, label %column, label %end
end:
  %last = phi i32 [ %r, %row ], [ %c, %column ]
  %next_r = add i32 %r, 1
  %taller = icmp slt i32 %next_r, %height
  br i1 %taller, label %row, label %exit
exit:
  store i32 %last, ptr %out
  ret void
}

; CHECK-LABEL: @with_a_barrier
; CHECK: row:
; CHECK-NEXT: phi
; CHECK-NEXT: br i1 %runs
define ptx_kernel void @with_a_barrier(ptr %out, i32 %height, i32 %width) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %runs = icmp sgt i32 %width, 0
  br label %row
row:
  %r = phi i32 [ 0, %entry ], [ %next_r, %end ]
  br i1 %runs, label %column, label %end
column:
  %c = phi i32 [ 0, %row ], [ %next_c, %column ]
  store volatile i32 %c, ptr %out
  %next_c = add i32 %c, 1
  %wider = icmp slt i32 %next_c, %width
  br i1 %wider, label %column, label %end
end:
  %last = phi i32 [ %r, %row ], [ %c, %column ]
  call void @barrier()
  %next_r = add i32 %r, 1
  %taller = icmp slt i32 %next_r, %height
  br i1 %taller, label %row, label %exit
exit:
  store i32 %last, ptr %out
  ret void
}

; CHECK-LABEL: @no_kernel
; CHECK: row:
; CHECK-NEXT: phi
; CHECK-NEXT: br i1 %runs
define void @no_kernel(ptr %out, i32 %height, i32 %width) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %runs = icmp sgt i32 %width, 0
  br label %row
row:
  %r = phi i32 [ 0, %entry ], [ %next_r, %end ]
  br i1 %runs, label %column, label %end
column:
  %c = phi i32 [ 0, %row ], [ %next_c, %column ]
  store volatile i32 %c, ptr %out
  %next_c = add i32 %c, 1
  %wider = icmp slt i32 %next_c, %width
  br i1 %wider, label %column, label %end
end:
  %last = phi i32 [ %r, %row ], [ %c, %column ]
  %next_r = add i32 %r, 1
  %taller = icmp slt i32 %next_r, %height
  br i1 %taller, label %row, label %exit
exit:
  store i32 %last, ptr %out
  ret void
}
