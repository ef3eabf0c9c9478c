// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With fast math tanf and powf use the hardware approximations, as under nvcc -use_fast_math.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -ffast-math -c %s -o %t.o
// RUN: %cuda %ptx -ffast-math %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{sin\.approx}}
// CHECK-DAG: {{lg2\.approx}}
__global__ void k(float *p) {
  p[0] = tanf(p[0]);
  p[1] = powf(p[1], p[2]);
}
