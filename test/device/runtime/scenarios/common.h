// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the scenarios share. Each file has its own copy of the kernels.
#ifndef CUPOLA_TEST_SCENARIOS_COMMON_H
#define CUPOLA_TEST_SCENARIOS_COMMON_H

#include "../transcript.h"

#include <cstdlib>

// Prints a call's result, and clears the last error.
#define TRY(...) (SHOW(__VA_ARGS__), cudaGetLastError())
#define LAUNCH(...) (__VA_ARGS__, std::printf("%s -> %d\n", #__VA_ARGS__, cudaGetLastError()))

// Makes a call in a thread that has no context, and prints whether it has one afterwards.
#define ON_NEW_THREAD(...)                                                                         \
  std::thread([&] {                                                                                \
    const int status = (__VA_ARGS__);                                                              \
    std::printf("%s -> %d, %s context\n", #__VA_ARGS__, status, current() ? "a" : "no");           \
  }).join()

static __device__ int base = 5;

[[maybe_unused]] static __global__ void put(int *out, int value) { *out = value + base; }

// This needs more shared memory than a kernel gets without asking.
[[maybe_unused]] static __global__ void use_shared(int *out) {
  extern __shared__ int shared[]; // NOLINT(bugprone-dynamic-static-initializers)
  shared[20000] = 3;
  __syncthreads();
  *out = shared[20000];
}

constexpr char library_ptx[] = R"(
.version 7.0
.target sm_50
.address_size 64
.visible .entry st(.param .u64 out) {
  .reg .u64 address;
  ld.param.u64 address, [out];
  st.u32 [address], 77;
  ret;
})";

// A megabyte on the device.
inline int *zeroed_memory() {
  int *memory = nullptr;
  cudaMalloc(&memory, 1 << 20);
  cudaMemset(memory, 0, 1 << 20);
  cudaDeviceSynchronize();
  return memory;
}

inline int first_int(const int *memory) {
  int value = -1;
  cudaMemcpy(&value, memory, sizeof value, cudaMemcpyDefault);
  return value;
}

#endif
