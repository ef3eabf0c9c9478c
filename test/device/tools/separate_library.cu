// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// LINT-FLAGS: -fgpu-rdc
#include "separate.h"

static __device__ int negated(int value) { return -value; }

__device__ int twice(int value) { return 2 * value; }
__device__ int offset = 2;
__constant__ int factor;
__device__ int (*indirect)(int) = negated;
#ifdef __CUPOLA_PLUGIN
__managed__ int tally = 5;
#endif

__global__ void store(int *out, int value) { *out = value; }

void run_library(int *own, int *size) {
  run_own(own, 22);
  store_size<double><<<1, 1>>>(size);
}
