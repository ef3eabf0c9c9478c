// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The line table names the program's lines, and none of our headers. FOR-EACH-CLANG
// RUN: %cuda %ptx -gline-directives-only %s | FileCheck --implicit-check-not='{{\.file.*\.(h|def)"}}' %s
#include <cooperative_groups.h>
#include <cuda_fp16.h>

// CHECK: .loc {{[0-9]+}} [[@LINE+3]]
// CHECK-NEXT: atom.
__global__ void kernel(int *counts, float *values, __half *halves, cudaTextureObject_t texture) {
  counts[1] = atomicAdd(counts, 1);
  values[threadIdx.x] = __shfl_xor_sync(~0U, __ldg(values + 99), 1) + expf(values[98]);
  halves[blockIdx.x] = halves[1] * __float2half(tex2D<float>(texture, 0, 0));
  cooperative_groups::this_thread_block().sync();
}
