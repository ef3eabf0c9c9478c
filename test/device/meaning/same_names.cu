// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each file and each shared library launches its own kernel of a name. This file is compiled four
// times: as part 1 and 2 of the program, and as the libraries 3 and 4.
// LINT-FLAGS: -DPART=1
#include "check.h"

template <int Part> int launch();

#if PART <= 2
static __constant__ int factor;
template <class T> __global__ void fill(T *out) { *out = factor; }
#else
__global__ void fill(int *out) { *out = PART; }
#endif

template <> int launch<PART>() {
#if PART <= 2
  const int part = PART;
  REQUIRE_CUDA(cudaMemcpyToSymbol(factor, &part, sizeof part));
#endif
  test::Buffer<int> out(1);
  fill<<<1, 1>>>(out.data());
  return out.read()[0];
}

#if PART == 1
int main() {
  const int found[] = {launch<1>(), launch<2>(), launch<3>(), launch<4>()};
  for (int part = 1; part <= 4; ++part)
    CHECK(found[part - 1] == part, "part %d ran the kernel of part %d", part, found[part - 1]);
  return test::finish();
}
#endif
