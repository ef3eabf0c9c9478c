// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's results are the same under every compiler and flag: those of the saved hard cases, and
// a checksum of samples that include subnormals. Where the flags promise that nothing is infinite or
// NaN, such arguments are left out.
//
// RUN: %clang -std=c++11 -O0 -I%cuda_path/include %s -o %t.plain && %t.plain < %S/hard-cases.txt > %t
// RUN: FileCheck %s < %t
// RUN: %clang -std=c++17 -O2 -ffast-math -I%cuda_path/include %s -o %t.fast
// RUN: %t.fast < %S/hard-cases.txt | diff %t -
// RUN: %clang -std=c++17 -O1 -march=native -ffp-contract=fast -funsafe-math-optimizations \
// RUN:   -I%cuda_path/include %s -o %t.unsafe
// RUN: %t.unsafe < %S/hard-cases.txt | diff %t -
// RUN: g++ -std=c++17 -Ofast -march=native -Wall -Wno-comment -Werror -I%cuda_path/include %s -o %t.gcc
// RUN: %t.gcc < %S/hard-cases.txt | diff %t -
// CHECK: {{^[1-9][0-9][0-9]}} cases, 0 wrong

#include <cupola/rounded.h>

#include "names.h"
#include "samples.h"

#include <cinttypes>
#include <cstdio>
#include <cstring>

using namespace rounded_test;

namespace {

struct Function {
  const char *name;
  int arity;
  uint32_t (*call)(uint32_t x, uint32_t y);
};

#define UNARY(name)                                                                                \
  {#name, 1, [](uint32_t x, uint32_t) { return bits(cupola::rounded::name(from_bits(x))); }},
#define BINARY(name)                                                                               \
  {#name, 2, [](uint32_t x, uint32_t y) {                                                          \
     return bits(cupola::rounded::name(from_bits(x), from_bits(y)));                               \
   }},
const Function functions[] = {ROUNDED_UNARY(UNARY) ROUNDED_BINARY(BINARY)};

bool is_finite(uint32_t word) { return (word & 0x7f800000) != 0x7f800000; }

} // namespace

int main() {
  int cases = 0, wrong = 0;
  char line[100], name[20];
  while (std::fgets(line, sizeof line, stdin) != nullptr) {
    uint32_t words[3] = {};
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the count is checked
    const int read = std::sscanf(line, "%19s %x %x %x", name, words, words + 1, words + 2);
    for (const Function &function : functions)
      if (read > function.arity + 1 && std::strcmp(name, function.name) == 0) {
        ++cases;
        if (function.call(words[0], words[1]) != words[function.arity])
          ++wrong, std::printf("wrong: %s", line);
      }
  }
  std::printf("%d cases, %d wrong\n", cases, wrong);

  for (const Function &function : functions) {
    uint64_t checksum = 0;
    for (uint32_t i = 0; i < 20000; ++i) {
      Pair pair = sample_pair(i);
      if (i < 4)
        pair.x = i << 31 | (i / 2) * 0x3f800000;
      const uint32_t result =
          is_finite(pair.x) && is_finite(pair.y) ? function.call(pair.x, pair.y) : 0;
      checksum += is_finite(result) ? checksum_term(i, result) : 0;
    }
    std::printf("%s %016" PRIx64 "\n", function.name, checksum);
  }
}
