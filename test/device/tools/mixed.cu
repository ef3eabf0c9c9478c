// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Calls in both directions between objects that pass a class in different ways.
#include "mixed.h"

#include "check.h"

__device__ __half2 in_program(float3 factors, __half2 pair) {
  return __floats2half2_rn(factors.x * __low2float(pair) + factors.z,
                           factors.y * __high2float(pair));
}

__global__ void call(float *out) { *out = in_library(4000, __floats2half2_rn(2, 3), 0.5); }

int main() {
  const test::Buffer<float> out(1);
  call<<<1, 1>>>(out.data());
  const float sum = out.read()[0];
  CHECK(sum == 4321.5F, "the sum is %g", sum);
  return test::finish();
}
