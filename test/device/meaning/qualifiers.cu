// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __managed__, __maxnreg__, __cluster_dims__ and __block_size__.
// LINT-FLAGS: -D__CUPOLA_PLUGIN -DCLUSTERS=1
#include "check.h"

#include <cooperative_groups.h>

struct Totals {
  int count;
  float parts[4];
};

__managed__ int total = 5;
static __device__ __managed__ Totals totals = {1, {.5f, 1.5f}};
template <class T> __managed__ T instance = 3;

struct Early {
  Early() { total += 10; }
} early;

__global__ void add(int *through_pointer) {
  atomicAdd(&total, 1);
  atomicAdd(&totals.parts[1], 1.f);
  atomicAdd(through_pointer, 2);
  atomicAdd(&instance<unsigned>, 1);
}

void check_managed() {
  instance<unsigned> += 1;
  add<<<2, 32>>>(&totals.count);
  REQUIRE_CUDA(cudaDeviceSynchronize());
  CHECK(total == 79, "%d", total);
  CHECK(totals.count == 129 && totals.parts[1] == 65.5f, "%d %g", totals.count, totals.parts[1]);
  CHECK(instance<unsigned> == 68, "%u", instance<unsigned>);

  cudaPointerAttributes attributes;
  REQUIRE_CUDA(cudaPointerGetAttributes(&attributes, &total));
  CHECK(attributes.type == cudaMemoryTypeManaged, "the type is %d", attributes.type);
  const int nine = 9;
  REQUIRE_CUDA(cudaMemcpyToSymbol(total, &nine, sizeof nine));
  REQUIRE_CUDA(cudaDeviceSynchronize());
  CHECK(total == 9, "%d after a copy to the symbol", total);
  size_t size = 0;
  REQUIRE_CUDA(cudaGetSymbolSize(&size, totals));
  CHECK(size == sizeof totals, "%zu bytes", size);
}

template <int Limit> __global__ void __maxnreg__(Limit) hungry(float *values, int rounds) {
  float kept[64];
#pragma unroll
  for (int i = 0; i < 64; i++)
    kept[i] = values[i];
  for (int round = 0; round < rounds; round++) {
#pragma unroll
    for (int i = 0; i < 64; i++)
      kept[i] = kept[i] * kept[(i + 7) % 64] + round;
  }
#pragma unroll
  for (int i = 0; i < 64; i++)
    values[i] = kept[i];
}

void check_registers() {
  cudaFuncAttributes few, many;
  REQUIRE_CUDA(cudaFuncGetAttributes(&few, hungry<40>));
  REQUIRE_CUDA(cudaFuncGetAttributes(&many, hungry<200>));
  CHECK(few.numRegs <= 40 && many.numRegs > 64, "%d and %d", few.numRegs, many.numRegs);
}

#if CLUSTERS
template <int Blocks> __global__ void __cluster_dims__(Blocks, 1, 1) cluster_size(unsigned *out) {
  *out = cooperative_groups::this_cluster().num_blocks();
}

__global__ void __block_size__((8, 4, 1), (2, 1, 1)) block_size(unsigned *out) {
  *out = blockDim.x * 1000 + blockDim.y * 100 +
         cooperative_groups::this_cluster().num_blocks() * 10 + gridDim.x;
}

void check_clusters() {
  test::Buffer<unsigned> out(1);
  cluster_size<4><<<8, 1>>>(out.data());
  CHECK(out.read()[0] == 4, "%u blocks", out.read()[0]);
  block_size<<<3>>>(out.data());
  CHECK(out.read()[0] == 8426, "%u", out.read()[0]);
}
#else
void check_clusters() {}
#endif

int main() {
  check_managed();
  check_registers();
  check_clusters();
  return test::finish();
}
