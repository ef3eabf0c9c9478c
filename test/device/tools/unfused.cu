// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With -fmad=false, neither ptxas nor the driver fuses a product with a sum. Each sum below is zero
// only if the product has been rounded.
#include "check.h"

#include <cuda_fp16.h>

__global__ void residues(float *out, float one) {
  const __half short_root = one + 0x1p-10f, short_square = one + 0x1p-9f;
  const float root = one + 0x1p-13f, square = one + 0x1p-12f;
  out[0] = short_root * short_root - short_square;
  out[1] = root * root - square;
}

int main() {
  const test::Buffer<float> out(2);
  residues<<<1, 1>>>(out.data(), 1);
  for (const float residue : out.read())
    CHECK(residue == 0, "%a is left", residue);
  return test::finish();
}
