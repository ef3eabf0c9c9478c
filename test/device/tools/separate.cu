// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Separate compilation: one file uses each kind of thing that another defines. With NESTED, a kernel
// also launches the other file's.
// LINT-FLAGS: -fgpu-rdc
#include "separate.h"
#include "check.h"

enum Slot { CALLED, POINTED, LAUNCHED, NESTED_LAUNCH, OWN, OTHERS_OWN, SIZE, OTHERS_SIZE, SLOTS };

__global__ void use_library(int *out) {
  out[CALLED] = twice(factor) + offset;
  out[POINTED] = indirect(7);
#ifdef NESTED
  store<<<1, 1>>>(out + NESTED_LAUNCH, 4);
#else
  out[NESTED_LAUNCH] = 4;
#endif
#ifdef __CUPOLA_PLUGIN
  tally += 10;
#endif
}

int main() {
  const test::Buffer<int> out(SLOTS);
  const int twenty = 20;
  REQUIRE_CUDA(cudaMemcpyToSymbol(factor, &twenty, sizeof twenty));
#ifdef __CUPOLA_PLUGIN
  tally += 100;
#endif
  use_library<<<1, 1>>>(out.data());
  store<<<1, 1>>>(out.data() + LAUNCHED, 3);
  run_own(out.data() + OWN, 11);
  store_size<double><<<1, 1>>>(out.data() + SIZE);
  run_library(out.data() + OTHERS_OWN, out.data() + OTHERS_SIZE);

  const std::vector<int> got = out.read();
  const int expected[SLOTS] = {42, -7, 3, 4, 11, 22, 8, 8};
  for (int slot = 0; slot < SLOTS; ++slot)
    CHECK(got[slot] == expected[slot], "slot %d: %d, not %d", slot, got[slot], expected[slot]);
#ifdef __CUPOLA_PLUGIN
  CHECK(tally == 115, "the managed variable is %d", tally);
#endif
  return test::finish();
}
