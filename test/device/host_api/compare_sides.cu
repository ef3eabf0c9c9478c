// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Cupola's inline host API against the toolkit's, in one program.
#include "check.h"
#include "sides.h"

#include <random>

int main() {
  for (const void *kernel : {cupola::kernel(), nvcc::kernel()})
    for (const size_t shared : {0, 40, 100, 130, 333, 5000})
      for (const int limit : {0, 1, 31, 33, 100, 640, 1000, 5000}) {
        dim3 ours, theirs;
        const cudaError_t status = cupola::best_shape(ours, kernel, shared, limit);
        CHECK(status == nvcc::best_shape(theirs, kernel, shared, limit) && ours.x == theirs.x &&
                  ours.y == theirs.y,
              "%zu bytes a thread, limit %d: %u blocks of %u, not %u of %u", shared, limit, ours.x,
              ours.y, theirs.x, theirs.y);
      }

  std::mt19937 random(1);
  std::uniform_real_distribution<float> part(-1e30F, 1e30F);
  std::vector<cuFloatComplex> values(512);
  for (cuFloatComplex &value : values)
    value = {part(random), part(random)};
  const test::Buffer<cuFloatComplex> ours(values), theirs(values);
  const cudaLaunchConfig_t config = {1, 256, 0, nullptr, nullptr, 0};
  CHECK(cupola::divide(ours.data(), config, nullptr) == CUDA_SUCCESS, "Cupola's launch");
  CHECK(nvcc::divide(theirs.data(), config, nullptr) == CUDA_SUCCESS, "nvcc's launch");
  const auto found = ours.read(), wanted = theirs.read();
  for (size_t i = 0; i < values.size(); ++i)
    CHECK(cuCabsf(cuCsubf(found[i], wanted[i])) <= 1e-6F * cuCabsf(wanted[i]), "value %zu", i);
  return test::finish();
}
