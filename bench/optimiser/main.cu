// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs each kernel as built by Cupola and by nvcc. It fails if their results differ, and prints the
// median times, taken in turns, as Markdown.
#include "../timing.h"
#include "check.h"
#include "kernels.h"

#include <cmath>
#include <random>

namespace {

std::vector<float> results(const Kernel &kernel, const float *in, const test::Buffer<float> &out) {
  REQUIRE_CUDA(cudaMemset(out.data(), 0, out.size() * sizeof(float)));
  kernel.launch(in, out.data());
  return out.read();
}

bool agree(float ours, float theirs) {
  return std::fabs(ours - theirs) <= 1e-5f * (1 + std::fabs(theirs));
}

} // namespace

int main() {
  std::vector<float> values(words);
  std::mt19937 random(1);
  for (float &value : values)
    value = static_cast<float>(random() >> 8) * 0x1p-24f;
  const test::Buffer<float> in(values), out(words);

  cudaDeviceProp device;
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  std::printf("%s\n\n| Kernel | Passes | Cupola, µs | Speed |\n|---|---|--:|--:|\n", device.name);
  const std::vector<Kernel> ours = cupola::kernels(), theirs = nvcc::kernels();
  for (size_t k = 0; k < ours.size(); ++k) {
    const std::vector<float> found = results(ours[k], in.data(), out),
                             expected = results(theirs[k], in.data(), out);
    CHECK(std::equal(found.begin(), found.end(), expected.begin(), agree), "%s", ours[k].name);
    CHECK(std::any_of(found.begin(), found.end(), [](float each) { return each != 0; }), "%s",
          ours[k].name);
    const auto [our_time, nvcc_time] =
        bench::in_turns([&] { ours[k].launch(in.data(), out.data()); },
                        [&] { theirs[k].launch(in.data(), out.data()); });
    std::printf("| %s | %s | %.0f | %.2f |\n", ours[k].name, ours[k].passes, our_time * 1000,
                nvcc_time / our_time);
  }
  std::puts("");
  return test::finish();
}
