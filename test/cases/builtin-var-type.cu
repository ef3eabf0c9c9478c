// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// blockIdx is a uint3 that can be copied with auto and passed to a by-value template.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
template <class V> __device__ unsigned sum(V v) { return v.x + v.y + v.z; }
__global__ void k(unsigned *p) {
  auto b = blockIdx;
  *p = sum(b) + sum(blockDim);
}
