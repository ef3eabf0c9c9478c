// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a batch on the GPU. A part of kernels.h.
#ifndef CUPOLA_TEST_RANDOM_ON_GPU_H
#define CUPOLA_TEST_RANDOM_ON_GPU_H

#include <cuda_fp16.h>
#include <stdio.h>
#include <stdlib.h>

namespace BATCH {

extern __shared__ __align__(16) u8 dynamic_shared[];

static __device__ __forceinline__ u16 half_bits(f32 value) {
  return __half_as_ushort(__float2half_rn(value));
}

template <class Function> static Kernel kernel_of(u64 seed, Function *function) {
  return {seed, reinterpret_cast<void (*)()>(function), nullptr};
}

static void require(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  printf("cannot use the GPU: %s\n", cudaGetErrorName(status));
  exit(3);
}

static void run(const Batch &batch, Memory *memory) {
  const size_t size = batch.count * sizeof(Memory);
  Memory *copy = nullptr;
  require(cudaMalloc(&copy, size));
  require(cudaMemcpy(copy, memory, size, cudaMemcpyHostToDevice));
  for (u32 index = 0; index < batch.count; ++index) {
    const Kernel &kernel = batch.kernels[index];
    void *in = copy[index].in, *out = copy[index].out, *sums = copy[index].sums;
    void *arguments[] = {&in, &out, &sums, memory[index].argument};
    require(cudaLaunchKernel(reinterpret_cast<const void *>(kernel.function), 1, threads, arguments,
                             dynamic_bytes, nullptr));
    if (const cudaError_t fault = cudaDeviceSynchronize(); fault != cudaSuccess) {
      printf("seed %llu: %s\n", kernel.seed, cudaGetErrorName(fault));
      exit(2);
    }
  }
  require(cudaMemcpy(memory, copy, size, cudaMemcpyDeviceToHost));
}

} // namespace BATCH

#endif
