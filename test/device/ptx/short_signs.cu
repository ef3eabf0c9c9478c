// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The least short stays negative when it is negated in 16 bits.
#include "check.h"

__global__ void negate(const short *in, int *out) {
  out[0] = static_cast<short>(-in[0]) >> 14;
  out[1] = static_cast<short>(in[1] < 0 ? -in[1] : in[1]) >> 14;
}

int main() {
  const test::Buffer<short> in({-32768, -32768});
  const test::Buffer<int> out(2);
  negate<<<1, 1>>>(in.data(), out.data());
  CHECK(out.read()[0] == -2 && out.read()[1] == -2, "%d and %d", out.read()[0], out.read()[1]);
  return test::finish();
}
