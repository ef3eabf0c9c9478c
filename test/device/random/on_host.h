// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a batch on the host, with a model of what it uses of CUDA. A part of kernels.h.
#ifndef CUPOLA_TEST_RANDOM_ON_HOST_H
#define CUPOLA_TEST_RANDOM_ON_HOST_H

#include "host_intrinsics.h"
#include "host_threads.h"

#define __global__ static
#define __device__
#define __constant__
#define __shared__ static
#define __forceinline__ inline
#define __noinline__

namespace BATCH {

alignas(16) static u8 dynamic_shared[dynamic_bytes];

template <class T> struct alignas(2 * sizeof(T)) Two {
  T x, y;
};
template <class T> struct Three {
  T x, y, z;
};
template <class T> struct alignas(4 * sizeof(T)) Four {
  T x, y, z, w;
};
using char2 = Two<i8>;
using char4 = Four<i8>;
using uchar2 = Two<u8>;
using uchar3 = Three<u8>;
using uchar4 = Four<u8>;
using short2 = Two<i16>;
using short4 = Four<i16>;
using ushort2 = Two<u16>;
using ushort3 = Three<u16>;
using int2 = Two<i32>;
using int4 = Four<i32>;
using uint3 = Three<u32>;
using uint4 = Four<u32>;
using ulonglong2 = Two<u64>;
using float2 = Two<f32>;
using float3 = Three<f32>;
using float4 = Four<f32>;
using double2 = Two<f64>;

template <class T> static T __shfl_xor_sync(u32, T value, u32 mask) {
  static T values[threads];
  values[threadIdx.x] = value;
  __syncthreads();
  value = values[threadIdx.x ^ mask];
  __syncthreads();
  return value;
}

inline u32 __ballot_sync(u32, bool vote) {
  static bool votes[threads];
  votes[threadIdx.x] = vote;
  __syncthreads();
  u32 mask = 0;
  for (u32 lane = 0; lane < 32; ++lane)
    mask |= u32(votes[threadIdx.x / 32 * 32 + lane]) << lane;
  __syncthreads();
  return mask;
}

template <class Data> static void call(void (*function)(), Memory &memory) {
  reinterpret_cast<void (*)(const Data *, Data *, u32 *, Data)>(function)(
      reinterpret_cast<Data *>(memory.in), reinterpret_cast<Data *>(memory.out), memory.sums,
      *reinterpret_cast<Data *>(memory.argument));
}

template <class Data>
static Kernel kernel_of(u64 seed, void (*function)(const Data *, Data *, u32 *, Data)) {
  return {seed, reinterpret_cast<void (*)()>(function), call<Data>};
}

static void run(const Batch &batch, Memory *memory) {
  for (u32 index = 0; index < batch.count; ++index)
    run_block(batch.kernels[index], memory[index]);
}

} // namespace BATCH

#endif
