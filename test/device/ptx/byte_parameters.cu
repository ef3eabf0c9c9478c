// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A signed char that has crossed a call has 16 bits as an unsigned short.
#include "check.h"

__device__ __noinline__ int widened(signed char c) { return static_cast<unsigned short>(c) + c; }

__device__ __noinline__ bool exceeds(signed char c, unsigned short limit) {
  return static_cast<unsigned short>(c) > limit;
}

__device__ __noinline__ int both_ways(signed char c) {
  return static_cast<unsigned short>(c) ^ static_cast<unsigned char>(c) << 20;
}

__device__ __noinline__ signed char low_byte(int word) { return static_cast<signed char>(word); }

__global__ void cross_calls(const int *in, int *out) {
  out[0] = widened(static_cast<signed char>(in[0]));
  out[1] = exceeds(static_cast<signed char>(in[0]), static_cast<unsigned short>(in[1]));
  out[2] = static_cast<unsigned short>(low_byte(in[0])) >> 3;
  out[3] = both_ways(static_cast<signed char>(in[0]));
}

int main() {
  const test::Buffer<int> in({-22, 0xfff0});
  const test::Buffer<int> out(4);
  cross_calls<<<1, 1>>>(in.data(), out.data());
  const auto got = out.read();
  CHECK(got[0] == 0xffea - 22, "%#x", got[0]);
  CHECK(got[1] == 0, "%d", got[1]);
  CHECK(got[2] == 0xffea >> 3, "%#x", got[2]);
  CHECK(got[3] == 0xea0ffea, "%#x", got[3]);
  return test::finish();
}
