// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What separate_library.cu offers to separate.cu.
#ifndef CUPOLA_TEST_SEPARATE_H
#define CUPOLA_TEST_SEPARATE_H

// NOLINTBEGIN(bugprone-dynamic-static-initializers): device variables have none.
__device__ int twice(int value);
extern __device__ int offset;
extern __constant__ int factor;
extern __device__ int (*indirect)(int);
#ifdef __CUPOLA_PLUGIN
extern __managed__ int tally;
#endif

__global__ void store(int *out, int value);
template <class T> __global__ void store_size(int *out) { *out = sizeof(T); }

// Each file has a kernel and a variable of these names.
static __device__ int own_value;
// NOLINTEND(bugprone-dynamic-static-initializers)
static __global__ void store_own(int *out) { *out = own_value; }
static void run_own(int *out, int value) {
  cudaMemcpyToSymbol(own_value, &value, sizeof value);
  store_own<<<1, 1>>>(out);
}

void run_library(int *own, int *size);

#endif
