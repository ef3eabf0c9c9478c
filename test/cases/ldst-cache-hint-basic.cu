// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __ldcg and __ldcv load with the matching cache operator.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{ld\.global\.cg\.f32}}
// CHECK-DAG: {{ld\.global\.cv\.f32}}
__global__ void k(float *p, const float *q) { *p = __ldcg(q) + __ldcv(q + 1); }
