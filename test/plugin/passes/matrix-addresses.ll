; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-matrix-addresses)' %s | FileCheck %s

; CHECK: [[SHARED:%.*]] = addrspacecast ptr %p to ptr addrspace(3)
; CHECK: [[WORD:%.*]] = ptrtoint ptr addrspace(3) [[SHARED]] to i32
; CHECK: "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {$0}, [$1];", "=r,r"(i32 [[WORD]])
; CHECK: x1.shared.b16 {$0}, [$1];", "=r,l"(i64 %address)
; CHECK: x1.b16 {$0}, [$1]; ld.u32 $0, [$1];", "=r,l"(ptr %p)
define void @loads(ptr %p, i64 %address) {
  call i32 asm sideeffect "ldmatrix.sync.aligned.m8n8.x1.trans.b16 {$0}, [$1];", "=r,l"(ptr %p)
  call i32 asm sideeffect "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {$0}, [$1];", "=r,l"(i64 %address)
  call i32 asm sideeffect "ldmatrix.sync.aligned.m8n8.x1.b16 {$0}, [$1]; ld.u32 $0, [$1];", "=r,l"(ptr %p)
  ret void
}
