; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='cupola-align-variables' %s | FileCheck %s

; CHECK: @whole_vectors = {{.*}} align 16
; CHECK: @odd_size = {{.*}} align 4
; CHECK: @cast = {{.*}} align 8
; CHECK: @dynamic = {{.*}} align 16
; CHECK: @elsewhere = {{.*}} align 4
; CHECK: @nearly_all = {{.*}} align 4
@whole_vectors = addrspace(3) global [8 x float] undef, align 4
@odd_size = addrspace(3) global [9 x float] undef, align 4
@cast = addrspace(3) global [9 x float] undef, align 4
@dynamic = external addrspace(3) global [0 x i8], align 1
@elsewhere = external addrspace(1) global [8 x float], align 4
@nearly_all = addrspace(3) global [12284 x float] undef, align 4
@rest = addrspace(3) global [3 x float] undef, align 4
@last = addrspace(3) global float undef, align 4

define void @full() {
  store float 0.0, ptr addrspace(3) @last
  store float 0.0, ptr addrspace(3) @nearly_all
  store float 0.0, ptr addrspace(3) @rest
  ret void
}

; CHECK: alloca [9 x i8], align 8
; CHECK: load i64, ptr %argument, align 4
define void @accesses(ptr byval([4 x float]) align 4 %argument) {
  %local = alloca [9 x i8], align 1
  %value = load i64, ptr %argument, align 8
  store i64 %value, ptr addrspace(3) @cast, align 8
  store i64 %value, ptr addrspace(1) @elsewhere, align 8
  store i64 %value, ptr %local, align 8
  ret void
}
