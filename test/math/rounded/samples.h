// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The arguments and the checksum that the CPU's and the GPU's tests of rounded functions share.
#ifndef CUPOLA_TEST_MATH_ROUNDED_SAMPLES_H
#define CUPOLA_TEST_MATH_ROUNDED_SAMPLES_H

#include <cstdint>

#ifdef __CUDA__
#define EITHER_SIDE __attribute__((host, device)) inline
#else
#define EITHER_SIDE inline
#endif

namespace rounded_test {

EITHER_SIDE uint32_t bits(float x) { return __builtin_bit_cast(uint32_t, x); }
EITHER_SIDE float from_bits(uint32_t word) { return __builtin_bit_cast(float, word); }

// A checksum is the sum of these. The factor is odd, so no single wrong result can hide.
EITHER_SIDE uint64_t checksum_term(uint32_t index, uint32_t result) {
  return (2 * uint64_t{index} + 1) * 0x9e3779b97f4a7c15 * result;
}

EITHER_SIDE uint64_t scramble(uint64_t n) {
  for (int round = 0; round < 3; ++round)
    n = (n ^ n >> 31) * 0x9e3779b97f4a7c15 + 1;
  return n ^ n >> 32;
}

struct Pair {
  uint32_t x, y;
};

// Takes the sign and significand of `random`, and one of `span` exponents from `least` on.
EITHER_SIDE uint32_t in_binades(uint32_t random, int least, uint32_t span) {
  return (random & 0x807fffff) | (127 + least + (random >> 23 & 0xff) % span) << 23;
}

// The index-th pair for the functions of two arguments. Integers alone make it, so that no flag can
// change it.
EITHER_SIDE Pair sample_pair(uint32_t index) {
  const uint64_t random = scramble(index);
  const auto a = static_cast<uint32_t>(random), b = static_cast<uint32_t>(random >> 32);
  const uint32_t positive = 0x7fffffff;
  switch (index % 8) {
  case 0:
    return {a, b};
  case 1: // Alike in size, whatever the size.
    return {a, (a + (b & 0x83ffffff))};
  case 2: // Bases near 1, with large exponents.
    return {0x3f800000U + (static_cast<int>(a) >> (14 + a % 16)), in_binades(b, 4, 20)};
  case 3: // Few bits, so that many results are exact or ties.
    return {in_binades(a, -12, 24) & ~0U << (11 + a % 13), in_binades(b, -1, 5) & ~0U << 21};
  case 4: // Any base, with powers near overflow and underflow.
    return {a & positive, in_binades(b, -2, 4)};
  case 5:
    return {in_binades(a, -30, 60), in_binades(b, -30, 60)};
  case 6:
    return {in_binades(a, -1, 2) & positive, in_binades(b, 2, 7)};
  default:
    return {in_binades(a, -4, 8) & positive, in_binades(b, -3, 7)};
  }
}

// The sweep takes this many pairs.
constexpr uint32_t pair_count = 1U << 28;

} // namespace rounded_test

#endif
