// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The numbered candidates for the constants of headers/__cupola/half/elementary.h, cheapest first.
#ifndef CUPOLA_SCRIPTS_HALF_CANDIDATES_H
#define CUPOLA_SCRIPTS_HALF_CANDIDATES_H

#include <algorithm>
#include <cmath>
#include <random>

#ifdef __CUDA__
#define EITHER_SIDE __host__ __device__
#else
#define EITHER_SIDE
#endif

namespace candidates {

constexpr unsigned exponential_count = 1 << 22, logarithm_count = 1 << 29, sine_count = 100000;

// In [0, 1), and the same for the same arguments.
EITHER_SIDE inline double uniform(unsigned index, unsigned draw) {
  unsigned long long state = (index * 8ull + draw + 1) * 0x9e3779b97f4a7c15;
  for (int round = 0; round < 3; ++round)
    state = (state ^ state >> 31) * 0x9e3779b97f4a7c15;
  return static_cast<double>(state >> 11) * 0x1p-53;
}

// The plain formula, then a small bias, then any bias with a factor that nearly undoes it.
template <class Tuning> EITHER_SIDE Tuning exponential(float slope, unsigned index) {
  const int step = static_cast<int>(index + 1) / 2 * (index % 2 ? 1 : -1);
  if (index <= 128)
    return {slope, static_cast<float>(step) * 0x1p-26f, 1, 1};
  const float bias = static_cast<float>(uniform(index, 0) - 0.5) / 4;
  return {slope, bias, static_cast<float>(exp2(-bias + (uniform(index, 1) - 0.5) * 0x1p-21)), 1};
}

EITHER_SIDE inline float logarithm_factor(unsigned index) {
  return index == 0 ? 1 : static_cast<float>(0.75 + uniform(index, 0) * 0.6);
}

// The plain formula, then any factor with a bias that leaves log(1) just above 0, then the same
// with the slope in two parts. `lg2` is the hardware's logarithm of the factor.
template <class Tuning> EITHER_SIDE Tuning logarithm(float slope, unsigned index, float lg2) {
  if (index == 0)
    return {slope, 0, 1, 1};
  const float rest =
      index < logarithm_count / 2 ? 1 : static_cast<float>(0.7 + uniform(index, 3) * 0.6);
  const float near =
      static_cast<float>(double{slope} / rest * (1 + (uniform(index, 1) - 0.5) * 0x1p-22));
  const double bias = uniform(index, 2) * 0x1p-25 - double{near} * lg2;
  return {near, static_cast<float>(bias), logarithm_factor(index), rest};
}

// A polynomial that misses the sine by a random relative error of up to 2^-23, at 0 and four nodes.
// The candidates are those that a generator seeded with 1 gives in turn.
template <class Polynomial> Polynomial next_sine(std::mt19937 &random) {
  const auto uniform = [&] { return std::ldexp(static_cast<double>(random()), -32); };
  const float constant = static_cast<float>(std::ldexp(uniform(), -23));
  const double nodes[] = {0.35, 0.9, 1.3, 1.54};
  double z[4], c[4];
  for (int i = 0; i < 4; ++i) {
    z[i] = nodes[i] * nodes[i];
    const double target = std::sin(nodes[i]) * (1 + std::ldexp(2 * uniform() - 1, -23));
    c[i] = (target / nodes[i] - 1 - constant) / z[i];
  }

  // Newton's divided differences, then from his basis to powers.
  for (int order = 1; order < 4; ++order)
    for (int i = 3; i >= order; --i)
      c[i] = (c[i] - c[i - 1]) / (z[i] - z[i - order]);
  for (int order = 2; order >= 0; --order)
    for (int i = order; i < 3; ++i)
      c[i] -= z[order] * c[i + 1];

  Polynomial result = {{constant}};
  std::transform(c, c + 4, result.__c + 1, [](double x) { return static_cast<float>(x); });
  return result;
}

} // namespace candidates

#endif
