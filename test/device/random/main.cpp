// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs two builds of a batch of random kernels on the same input, and names each kernel on which they
// differ. The status is then 1. The arguments are seeds to leave out.
#include "batch.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace {

// Random bytes, with enough runs of zeros and ones that edge cases come up.
void fill(Memory &memory, unsigned long long seed) {
  std::mt19937_64 random(seed);
  auto *const bytes = reinterpret_cast<unsigned char *>(&memory);
  for (size_t offset = 0; offset < sizeof memory; offset += 8) {
    const unsigned long long choice = random();
    const unsigned long long run =
        ~0ull << (choice & 63) >> (choice >> 6 & 1 ? 0 : choice >> 8 & 63);
    unsigned long long word = random();
    if (choice >> 61 < 3)
      word = choice >> 61 == 0 ? run : choice >> 61 == 1 ? word & ~run : word | run;
    std::memcpy(bytes + offset, &word, 8);
  }
}

template <class T, size_t size>
bool differ(unsigned long long seed, const char *name, const T (&wanted)[size],
            const T (&got)[size]) {
  const auto [left, right] = std::mismatch(wanted, wanted + size, got);
  if (left == wanted + size)
    return false;
  std::printf("seed %llu: %s %td is %#x, not %#x\n", seed, name, left - wanted, *right, *left);
  return true;
}

std::vector<Kernel> kernels_of(const Batch &batch, const std::set<std::string> &left_out) {
  std::vector<Kernel> kernels;
  std::copy_if(batch.kernels, batch.kernels + batch.count, std::back_inserter(kernels),
               [&](const Kernel &kernel) { return !left_out.count(std::to_string(kernel.seed)); });
  return kernels;
}

std::vector<Memory> results_of(const Batch &batch, const std::vector<Kernel> &kernels) {
  std::vector<Memory> memory(kernels.size());
  for (size_t index = 0; index < kernels.size(); ++index)
    fill(memory[index], kernels[index].seed);
  batch.run({unsigned(kernels.size()), kernels.data(), batch.run}, memory.data());
  return memory;
}

} // namespace

int main(int argc, char **argv) {
  const std::set<std::string> left_out(argv + 1, argv + argc);
  const Batch reference = expected::batch(), tested = actual::batch();
  const std::vector<Kernel> kernels = kernels_of(reference, left_out);
  const std::vector<Memory> got = results_of(tested, kernels_of(tested, left_out));
  const std::vector<Memory> wanted = results_of(reference, kernels);

  unsigned wrong = 0;
  for (size_t index = 0; index < kernels.size(); ++index) {
    const unsigned long long seed = kernels[index].seed;
    wrong += differ(seed, "output byte", wanted[index].out, got.at(index).out) ||
             differ(seed, "the sum of thread", wanted[index].sums, got[index].sums) ||
             differ(seed, "input byte", wanted[index].in, got[index].in);
  }
  std::printf("%zu kernels, %u wrong\n", kernels.size(), wrong);
  return wrong == 0 ? 0 : 1;
}
