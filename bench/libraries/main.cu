// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Times library calls as built by Cupola and by nvcc, taking turns, and prints the medians.
#include "../timing.h"
#include "calls.h"
#include "check.h"

#include <algorithm>
#include <random>

int main() {
  // The mask leaves two finite halves in each word.
  std::vector<unsigned> words(count);
  std::generate(words.begin(), words.end(),
                [random = std::mt19937(1)]() mutable { return random() & 0xbfffbfff; });
  const test::Buffer<unsigned> in(words), out(count), scratch(size_t{2} * count);
  const Memory memory{in.data(), out.data(), scratch.data(), scratch.size() * sizeof(unsigned)};

  const std::vector<Call> ours = cupola::calls(), theirs = nvcc::calls();
  cudaDeviceProp device;
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  std::printf("%s\n%-16s %10s %10s %6s\n", device.name, "call", "Cupola ms", "nvcc ms", "speed");
  for (size_t i = 0; i < ours.size(); ++i) {
    const auto [our_time, their_time] =
        bench::in_turns([&] { ours[i].start(memory); }, [&] { theirs[i].start(memory); });
    std::printf("%-16s %10.4f %10.4f %6.3f\n", ours[i].name, our_time, their_time,
                their_time / our_time);
  }
}
