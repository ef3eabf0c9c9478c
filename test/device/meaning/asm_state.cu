// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// asm statements that are not marked volatile, and yet depend on more than their operands.
#include "check.h"

__device__ unsigned carry(unsigned a, unsigned b, unsigned *sum) {
  unsigned flag;
  asm("add.cc.u32 %0, %1, %2;" : "=r"(*sum) : "r"(a), "r"(b));
  asm("addc.u32 %0, 0, 0;" : "=r"(flag));
  return flag;
}

__global__ void carries(unsigned *out, unsigned three, int rounds) {
  out[0] = carry(~0u, three, out + 2) * 10 + carry(1, three, out + 3);
  unsigned count = 0;
  for (int round = 0; round < rounds; ++round)
    count += carry(~0u - round, three, out + 4);
  out[1] = count;
}

__global__ void reloads(unsigned *out, int rounds) {
  __shared__ __align__(16) unsigned tile[32];
  const auto row = static_cast<unsigned>(__cvta_generic_to_shared(tile + threadIdx.x % 8 * 4));
  unsigned sum = 0;
  for (int round = 1; round <= rounds; ++round) {
    tile[threadIdx.x] = round;
    __syncthreads();
    unsigned word;
    asm("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(word) : "r"(row));
    sum += word;
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}

int main() {
  test::Buffer<unsigned> out(32);
  carries<<<1, 1>>>(out.data(), 3, 10);
  CHECK(out.read()[0] == 10, "two carries: %u", out.read()[0]);
  CHECK(out.read()[1] == 3, "carries in a loop: %u", out.read()[1]);
  reloads<<<1, 32>>>(out.data(), 10);
  CHECK(out.read()[5] == 55, "ldmatrix in a loop: %u", out.read()[5]);
  return test::finish();
}
