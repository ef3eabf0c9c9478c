// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A kernel for each kind of code that a pass is for.
#include "kernels.h"

#include <cuda_fp16.h>

namespace SIDE {
namespace {

constexpr int threads = 256;

__device__ int thread_index() { return blockIdx.x * threads + threadIdx.x; }

struct Layers {
  const float *source[16];
  float gain[64];
};
__device__ float sample(Layers layers, int layer, int i) {
  return layers.source[layer % 16][i] * layers.gain[layer % 64];
}
__global__ void struct_argument(Layers layers, float *out) {
  out[thread_index()] = sample(layers, blockIdx.x, thread_index());
}

struct Record {
  float fields[32];
};
__global__ void struct_copy(const float *in, float *out, int) {
  reinterpret_cast<Record *>(out)[thread_index()] =
      reinterpret_cast<const Record *>(in)[thread_index()];
}

__global__ void cast_from_bytes(const float *in, float *out, int n) {
  __shared__ __align__(16) char bytes[threads * 4];
  reinterpret_cast<float *>(bytes)[threadIdx.x] = in[thread_index()];
  __syncthreads();
  float sum = 0;
  for (int i = 0; i < n; ++i) {
    const float4 v = *reinterpret_cast<float4 *>(&bytes[(threadIdx.x + i) % 64 * (n / 4)]);
    sum += v.x * v.y + v.z * v.w;
  }
  out[thread_index()] = sum;
}

__global__ void large_lambda(const float *in, float *out, int n) {
  float state[32];
  for (int i = 0; i < 32; ++i)
    state[i] = in[i * words / 32 + thread_index()];
  const auto mix = [&](float weight) {
    for (int round = 1; round < 12; ++round)
      for (int i = 0; i < 32; ++i)
        state[i] = fmaf(state[(i + round) % 32], weight, state[i]);
  };
  mix(0.01f);
  if (n > 1)
    mix(-0.02f);
  if (n > 2)
    mix(0.03f);
  for (int i = 0; i < 32; ++i)
    out[i * words / 32 + thread_index()] = state[i];
}

__global__ void built_table(const float *in, float *out, int) {
  float ramp[96];
  for (int i = 0; i < 96; ++i)
    ramp[i] = static_cast<float>(i * i % 37);
  out[thread_index()] = ramp[static_cast<int>(in[thread_index()] * 95)];
}

__global__ void grid_stride(const float *in, float *out, int n) {
  for (int i = thread_index(); i < n; i += gridDim.x * blockDim.x)
    out[i] = 2 * in[i] + 1;
}

__global__ void guarded_sum(const float *in, float *out, int n) {
  float sum = 0;
  for (int i = thread_index(); i < n; i += gridDim.x * blockDim.x)
    if (i % 61 != 0)
      sum += in[i];
  out[thread_index()] = sum;
}

__global__ void row_to_a_thread(const float *in, float *out, int n) {
  float sum = 0;
  for (int i = 0; i < n; ++i)
    sum += in[thread_index() * n + i] * in[i];
  out[thread_index()] = sum;
}

__global__ void small_window(const float *in, float *out, int n) {
  float best = 0;
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c)
      best = fmaxf(best, in[(r * gridDim.x * blockDim.x + thread_index()) * n + c]);
  out[thread_index()] = best;
}

__global__ void search(const float *in, float *out, int n) {
  for (int start = 0; start < 4096; ++start) {
    int misses = 0;
    for (int i = 0; i < n; ++i)
      misses += in[thread_index() + i] > in[start + i];
    if (misses == 0) {
      out[thread_index()] = static_cast<float>(start);
      break;
    }
  }
}

__global__ void column_to_a_thread(const float *in, float *out, int n) {
  float sum = 0;
  for (int i = 0; i < n; ++i)
    sum += in[i * n + thread_index()];
  out[thread_index()] = sum;
}

__global__ void loads_after_division(const float *in, float *out, int n) {
  const int i = thread_index();
  const float ratio = in[i] / static_cast<float>(n);
  out[i] = sqrtf(ratio + in[i + words / 4]) + in[i + words / 2];
}

__global__ void record_after_atomic(const float *in, float *__restrict__ boxes, float *rows,
                                    float *counts) {
  float *box = boxes + thread_index() * 4;
  for (int i = 0; i < 4; ++i)
    box[i] = in[i * words / 16 + thread_index()] * 3;
  const int bank = static_cast<int>(atomicAdd(counts + thread_index(), 1)) % 2;
  for (int i = 0; i < 4; ++i)
    rows[(bank * 4 + i) * words / 16 + thread_index()] = box[i];
}

__global__ void chain_of_ifs(const float *in, float *out, int n) {
  int counts[3] = {};
  for (int i = 0; i < n; ++i) {
    const int kind = static_cast<int>(in[i * words / row + thread_index()] * 4);
    if (kind == 0)
      ++counts[0];
    else if (kind == 1)
      ++counts[1];
    else if (kind == 2)
      ++counts[2];
  }
  out[thread_index()] = static_cast<float>(counts[0] + 3 * counts[1] + 7 * counts[2]);
}

__global__ void repeated_math(const float *in, float *out, int n) {
  const double t = in[thread_index()];
  double sum = 0;
  for (int i = 0; i < n / 8; ++i)
    sum += pow(t, 0.7) / (i + 1 + pow(t, 0.7)) + sin(t + i) * cos(t + i);
  out[thread_index()] = static_cast<float>(sum);
}

__global__ void butterflies(const float *in, float *out, int n) {
  float x[8];
  for (int i = 0; i < 8; ++i)
    x[i] = in[i * words / 8 + thread_index()];
  for (int round = 0; round < n / 8; ++round) {
    const float sign = threadIdx.x >> round % 5 & 1 ? -1.f : 1.f;
    for (float &each : x)
      each = sign * each + __shfl_xor_sync(~0U, each, 1 << round % 5);
  }
  for (int i = 0; i < 8; ++i)
    out[i * words / 8 + thread_index()] = x[i];
}

__global__ void half_accumulator(const float *in, float *out, int n) {
  const half2 x = __float2half2_rn(in[thread_index()]);
  half2 sum = {x.x, x.y};
  for (int i = 0; i < n; ++i)
    sum = __hfma2(sum, x, x);
  out[thread_index()] = __low2float(sum) + __high2float(sum);
}

__global__ void matrix_loads(const float *in, float *out, int n) {
  __shared__ __align__(16) int tile[16 * threads];
  for (int i = 0; i < 16; ++i)
    tile[i * threads + threadIdx.x] = static_cast<int>(in[i * threads + threadIdx.x] * 16);
  __syncthreads();
  int sum = 0;
  for (int round = 0; round < n / 8; ++round)
    for (int i = 0; i < 32; ++i) {
      int word;
      asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];"
                   : "=r"(word)
                   : "l"(tile + (threadIdx.x % 8 + round) * 4 + i * 64));
      sum += word;
    }
  out[thread_index()] = static_cast<float>(sum);
}

template <auto Function, int Threads, int N = row> void launch(const float *in, float *out) {
  Function<<<Threads / threads, threads>>>(in, out, N);
}

void launch_struct_argument(const float *in, float *out) {
  Layers layers;
  for (int i = 0; i < 64; ++i) {
    layers.source[i % 16] = in;
    layers.gain[i] = static_cast<float>(i);
  }
  struct_argument<<<words / threads, threads>>>(layers, out);
}

void launch_record_after_atomic(const float *in, float *out) {
  record_after_atomic<<<words / 16 / threads, threads>>>(in, out, out + words / 4,
                                                         out + words / 4 * 3);
}

} // namespace

std::vector<Kernel> kernels() {
  return {
      {"Struct argument, passed on", "forward-arguments", launch_struct_argument},
      {"Struct copy", "wide-copies", launch<struct_copy, words / 32>},
      {"`float4` cast from bytes", "align-variables", launch<cast_from_bytes, words / 8>},
      {"Large lambda on an array", "inline, unroll-fully", launch<large_lambda, words / 32>},
      {"Table built by each thread", "constant-tables", launch<built_table, words / 4>},
      {"Grid-stride loop", "batch-loads", launch<grid_stride, words / 128, words>},
      {"Grid-stride sum under an `if`", "batch-loads", launch<guarded_sum, words / 128, words>},
      {"A row to a thread", "aligned-loops", launch<row_to_a_thread, words / row>},
      {"A column to a thread", "pointer-steps, unroll-partly",
       launch<column_to_a_thread, 4096, 4096>},
      {"A small window to a thread", "inner-guards", launch<small_window, words / 4, 2>},
      {"A search with a `break`", "parameter-tests", launch<search, 1024, 11>},
      {"Loads after a division", "early-loads", launch<loads_after_division, words / 4>},
      {"A record, read after an atomic", "atomic-loads", launch_record_after_atomic},
      {"Chain of `if`s", "flatten-branches", launch<chain_of_ifs, words / row>},
      {"Repeated math", "math-calls", launch<repeated_math, words / 16>},
      {"Butterflies", "sign-flips", launch<butterflies, words / 8>},
      {"`half2` accumulator", "paired-halves", launch<half_accumulator, words / 4>},
      {"`ldmatrix` by a generic pointer", "matrix-addresses", launch<matrix_loads, words / 16>},
  };
}

} // namespace SIDE
