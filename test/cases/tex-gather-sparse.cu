// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// tex2Dgather with a residency flag compiles to tld4 with a predicate result.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{tld4\.g\.2d\.v4\.f32\.f32.*\|}}
__global__ void k(cudaTextureObject_t t, float4 *p, bool *resident) {
  *p = tex2Dgather<float4>(t, p->x, p->y, resident, 1);
}
