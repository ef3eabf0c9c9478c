// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// atomicCAS and atomicExch accept a 16-byte aligned type on sm_90.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{atom\..*cas\.b128}}
// CHECK-DAG: {{atom\..*exch\.b128}}
struct alignas(16) Pair {
  long long a, b;
};
__global__ void k(Pair *p) {
  p[1] = atomicCAS(p, p[2], p[3]);
  p[4] = atomicExch(p, p[5]);
}
