// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// atomicAdd on float2 and float4 happens even when the returned value is ignored.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{(atom|red)\..*add\.v2\.f32}}
// CHECK-DAG: {{(atom|red)\..*add\.v4\.f32}}
__global__ void k(float2 *a, float4 *b, float v) {
  atomicAdd(a, make_float2(v, v));
  atomicAdd(b, make_float4(v, v, v, v));
}
