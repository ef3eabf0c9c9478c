; SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
; FOR-EACH-CLANG
; REQUIRES: plugin
; RUN: %opt -mtriple=nvptx64-nvidia-cuda -passes='function(cupola-inline)' %s | FileCheck %s

define void @helper() {
  ret void
}
define void @kept() noinline {
  ret void
}
define weak void @replaceable() {
  ret void
}
define void @ping() {
  call void @pong()
  ret void
}
define void @pong() {
  call void @ping()
  ret void
}
define void @grows_stack(i32 %n) {
  %array = alloca i8, i32 %n
  ret void
}

; CHECK-LABEL: define void @caller
; CHECK-NEXT: @helper() [[ALWAYS:#[0-9]+]]
; CHECK-NEXT: @kept(){{$}}
; CHECK-NEXT: @replaceable(){{$}}
; CHECK-NEXT: @ping(){{$}}
; CHECK-NEXT: @grows_stack(i32 3){{$}}
define void @caller() {
  call void @helper()
  call void @kept()
  call void @replaceable()
  call void @ping()
  call void @grows_stack(i32 3)
  ret void
}

; CHECK-LABEL: define void @unoptimised
; CHECK-NEXT: @helper(){{$}}
define void @unoptimised() noinline optnone {
  call void @helper()
  ret void
}
; CHECK: attributes [[ALWAYS]] = { alwaysinline }
