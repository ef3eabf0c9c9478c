; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -passes='function(cupola-asm-state,early-cse)' %s | FileCheck %s

; CHECK-LABEL: @carry
; CHECK:         asm sideeffect "add.cc.u32
; CHECK-COUNT-2: asm sideeffect "addc.u32
define i32 @carry(i32 %a) {
  %sum = call i32 asm "add.cc.u32 $0, $1, $1;", "=r,r"(i32 %a) #0
  %first = call i32 asm "addc.u32 $0, 0, 0;", "=r"() #0
  %second = call i32 asm "addc.u32 $0, 0, 0;", "=r"() #0
  %both = add i32 %first, %second
  ret i32 %both
}

; CHECK-LABEL: @hidden_state
; CHECK: asm sideeffect "mov.u32 $0, %clock;"
; CHECK: asm sideeffect "selp.b32 $0, 1, 0, earlier;"
; CHECK: asm sideeffect "activemask.b32
define void @hidden_state() {
  %time = call i32 asm "mov.u32 $0, %clock;", "=r"() #0
  %chosen = call i32 asm "selp.b32 $0, 1, 0, earlier;", "=r"() #0
  %lanes = call i32 asm "activemask.b32 $0;", "=r"() #0
  ret void
}

; The first store is not dead, as the statement reads it.
; CHECK-LABEL: @load
; CHECK: store i32 1
; CHECK: asm sideeffect "ldmatrix
; CHECK: store i32 2
define i32 @load(ptr %tile, i32 %address) {
  store i32 1, ptr %tile
  %word = call i32 asm "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {$0}, [$1];", "=r,r"(i32 %address) #0
  store i32 2, ptr %tile
  ret i32 %word
}

; CHECK-LABEL: @stateless
; CHECK-NEXT: asm "{ .reg .pred p;
; CHECK-NEXT: asm "mov.u32 $0, %tid.x;"
; CHECK-NEXT: asm "ld.global.nc.u32
; CHECK-NEXT: add
define i32 @stateless(i32 %a, ptr %p) {
  %first = call i32 asm "{ .reg .pred p; setp.eq.s32 p, $1, 0; selp.b32 $0, 1, 0, p; }", "=r,r"(i32 %a) #0
  %thread = call i32 asm "mov.u32 $0, %tid.x;", "=r"() #0
  %fixed = call i32 asm "ld.global.nc.u32 $0, [$1];", "=r,l"(ptr %p) #0
  %second = call i32 asm "{ .reg .pred p; setp.eq.s32 p, $1, 0; selp.b32 $0, 1, 0, p; }", "=r,r"(i32 %a) #0
  %both = add i32 %first, %second
  %more = mul i32 %thread, %fixed
  %all = sub i32 %both, %more
  ret i32 %all
}

attributes #0 = { nounwind willreturn memory(none) }
