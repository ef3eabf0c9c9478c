// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __tanhf is the hardware approximation.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{tanh\.approx\.f32}}
__global__ void k(float *p) { *p = __tanhf(*p); }
