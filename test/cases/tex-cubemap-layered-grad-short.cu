// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The z component of the second gradient reaches the instruction (nvcc 13.0 loses it for short).
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{ld\.param.*_param_4\]}}
__global__ void k(cudaTextureObject_t t, short *p, float a, float b, float z) {
  *p =
      texCubemapLayeredGrad<short>(t, a, a, a, 1, make_float4(b, b, b, 0), make_float4(a, a, z, 0));
}
