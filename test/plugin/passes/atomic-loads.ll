; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-atomic-loads)' %s | FileCheck %s

; CHECK-LABEL: @record
; CHECK: %first = load
; CHECK-NEXT: %second = load
; CHECK-NEXT: atomicrmw
define ptx_kernel void @record(ptr noalias %box, ptr %count, ptr %rows) {
  %next = getelementptr i32, ptr %box, i64 1
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  %row = getelementptr [2 x i32], ptr %rows, i32 %slot
  %first = load i32, ptr %box
  store i32 %first, ptr %row
  %second = load i32, ptr %next
  store i32 %second, ptr %rows
  ret void
}

; CHECK-LABEL: @ten_registers
; CHECK-NEXT: %first = load
; CHECK-NEXT: atomicrmw
; CHECK-NEXT: %second = load
define void @ten_registers(ptr noalias %box, ptr %count) {
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  %first = load <8 x i32>, ptr %box
  %second = load <4 x i32>, ptr %box
  ret void
}

; CHECK-LABEL: @not_restrict
; CHECK-NEXT: atomicrmw
define i32 @not_restrict(ptr %box, ptr noalias %count) {
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  %value = load i32, ptr %box
  ret i32 %value
}

; Another thread's atomic may reach this thread's element.
; CHECK-LABEL: @same_array
; CHECK: atomicrmw
; CHECK-NEXT: load
define i32 @same_array(ptr noalias %box) {
  %next = getelementptr i32, ptr %box, i64 1
  %slot = atomicrmw add ptr %next, i32 1 monotonic
  %value = load i32, ptr %box
  ret i32 %value
}

; CHECK-LABEL: @written_since
; CHECK-NEXT: atomicrmw
define i32 @written_since(ptr noalias %box, ptr %count) {
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  store i32 %slot, ptr %box
  %value = load i32, ptr %box
  ret i32 %value
}

; CHECK-LABEL: @address_from_the_atomic
; CHECK-NEXT: atomicrmw
define i32 @address_from_the_atomic(ptr noalias %queue, ptr %count) {
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  %place = getelementptr i32, ptr %queue, i32 %slot
  %value = load i32, ptr %place
  ret i32 %value
}

; CHECK-LABEL: @fence_or_volatile
; CHECK-NEXT: atomicrmw
; CHECK-NEXT: membar
; CHECK-NEXT: load i32
; CHECK-NEXT: atomicrmw
; CHECK-NEXT: load volatile
define void @fence_or_volatile(ptr noalias %box, ptr %count) {
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  call void @llvm.nvvm.membar.gl()
  %value = load i32, ptr %box
  %again = atomicrmw add ptr %count, i32 1 monotonic
  %fresh = load volatile i32, ptr %box
  ret void
}

; CHECK-LABEL: @lock
; CHECK: held:
; CHECK-NEXT: load
define i32 @lock(ptr noalias %box, ptr %mutex) {
entry:
  br label %spin
spin:
  %old = atomicrmw xchg ptr %mutex, i32 1 monotonic
  %free = icmp eq i32 %old, 0
  br i1 %free, label %held, label %spin
held:
  %value = load i32, ptr %box
  ret i32 %value
}
