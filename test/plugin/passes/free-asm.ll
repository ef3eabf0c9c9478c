; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-free-asm)' %s | FileCheck %s

; CHECK: "add.f16x2 {{.*}} [[FREE:#[0-9]+]]
; CHECK: "shfl.sync{{.*}} [[BOUND:#[0-9]+]]
; CHECK: "add.f16x2 {{.*}} [[BOUND]]
; CHECK-DAG: [[FREE]] = { willreturn memory(none) }
; CHECK-DAG: [[BOUND]] = { convergent memory(none) }
define void @statements(i32 %a) {
  call i32 asm "add.f16x2 $0, $1, $1;", "=r,r"(i32 %a) convergent memory(none)
  call i32 asm "shfl.sync.bfly.b32 $0, $1, 1, 31, -1;", "=r,r"(i32 %a) convergent memory(none)
  call i32 asm sideeffect "add.f16x2 $0, $1, $1;", "=r,r"(i32 %a) convergent memory(none)
  ret void
}
