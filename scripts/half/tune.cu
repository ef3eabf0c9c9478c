// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the rows of picks.def: for each function, the first candidate that rounds all 65,536 inputs
// correctly. The target tune-half builds it as build/device/tune-half, which needs a GPU.
#include "../../test/device/check.h"
#include "candidates.h"

#include <cuda_bf16.h>

#include <algorithm>
#include <cmath>
#include <random>

using namespace __cupola::__narrow;

namespace {

template <class T> __host__ __device__ T from_bits(unsigned bits) {
  return __builtin_bit_cast(T, static_cast<unsigned short>(bits));
}

template <class T> __host__ __device__ unsigned short bits_of(T value) {
  return __hisnan(value) ? 0x7fff : __builtin_bit_cast(unsigned short, value);
}

struct Exponentials {
  static constexpr unsigned count = candidates::exponential_count;
  float slope;
  __device__ __tuning operator()(unsigned index) const {
    return candidates::exponential<__tuning>(slope, index);
  }
};

struct Logarithms {
  static constexpr unsigned count = candidates::logarithm_count;
  float slope;
  __device__ __tuning operator()(unsigned index) const {
    return candidates::logarithm<__tuning>(slope, index,
                                           __lg2_f16(candidates::logarithm_factor(index)));
  }
};

struct Case {
  float x;
  unsigned short right;
  double margin; // the distance from a tie, relative to the approximations' errors
};

// The hardest first, so that most candidates fail at once. A double is too precise to mislead.
template <class T> std::vector<Case> cases_of(double (*exact)(double), bool absolute_errors) {
  std::vector<Case> cases;
  for (unsigned bits = 0; bits < 0x10000; ++bits) {
    const float x = from_bits<T>(bits);
    const double y = exact(x), rounded = static_cast<float>(T(y));
    const T other = from_bits<T>(bits_of(T(y)) + (std::fabs(y) > std::fabs(rounded) ? 1 : -1));
    const double margin = std::fabs(y - (rounded + static_cast<float>(other)) / 2) /
                          std::max(std::fabs(y), absolute_errors ? 0.5 : 0);
    cases.push_back({x, bits_of(T(y)), std::isnan(margin) ? HUGE_VAL : margin});
  }
  std::sort(cases.begin(), cases.end(), [](auto &a, auto &b) { return a.margin < b.margin; });
  return cases;
}

template <class T, auto form, class Constants>
__device__ bool is_right(const Constants &constants, const Case *cases) {
  for (const Case *c = cases; c < cases + 0x10000; ++c)
    if (bits_of(T(form(c->x, constants))) != c->right)
      return false;
  return true;
}

// Each of the forms has its own 65,536 cases.
template <class T, auto... forms, class Candidates>
__global__ void try_each(Candidates numbered, const Case *cases, unsigned *first) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= Candidates::count || index > *static_cast<volatile unsigned *>(first))
    return;
  const auto constants = numbered(index);
  int form = 0;
  if ((is_right<T, forms>(constants, cases + 0x10000 * form++) && ...))
    atomicMin(first, index);
}

__global__ void log_of_factor(unsigned index, float *lg2) {
  *lg2 = __lg2_f16(candidates::logarithm_factor(index));
}

// The number of the first right candidate.
template <class T, auto... forms, class Candidates>
unsigned search(const Candidates &numbered, const std::vector<Case> &cases) {
  const test::Buffer<Case> on_device(cases);
  const test::Buffer<unsigned> first(std::vector{~0u});
  try_each<T, forms...>
      <<<(Candidates::count + 127) / 128, 128>>>(numbered, on_device.data(), first.data());
  const unsigned index = first.read()[0];
  CHECK(index != ~0u, "no candidate is right");
  return index;
}

template <class T, auto ex2, auto lg2> void tune_format(const char *format) {
  const auto exponential = [&](const char *name, double (*exact)(double), float slope) {
    const unsigned index =
        search<T, __exponential<ex2>>(Exponentials{slope}, cases_of<T>(exact, false));
    std::printf("EXPONENTIAL(%s, %s, %af, %u)\n", name, format, slope, index);
  };
  const auto logarithm = [&](const char *name, double (*exact)(double), float slope) {
    const unsigned index = search<T, __logarithm<lg2>>(Logarithms{slope}, cases_of<T>(exact, true));
    const test::Buffer<float> measured(1);
    log_of_factor<<<1, 1>>>(index, measured.data());
    std::printf("LOGARITHM(%s, %s, %af, %u, %af)\n", name, format, slope, index,
                measured.read()[0]);
  };
  exponential("exp", exp, M_LOG2E);
  exponential("exp2", exp2, 1);
  exponential("exp10", exp10, M_LN10 / M_LN2);
  logarithm("log", log, M_LN2);
  logarithm("log2", log2, 1);
  logarithm("log10", log10, M_LN2 / M_LN10);
}

struct Polynomials {
  static constexpr unsigned count = candidates::sine_count;
  const __sine_polynomial *list;
  __device__ __sine_polynomial operator()(unsigned index) const { return list[index]; }
};

// The sine and the cosine share a polynomial, so that a program with both loads it once.
void tune_sine() {
  std::mt19937 random(1);
  std::vector<__sine_polynomial> polynomials(Polynomials::count);
  std::generate(polynomials.begin(), polynomials.end(),
                [&] { return candidates::next_sine<__sine_polynomial>(random); });
  const test::Buffer<__sine_polynomial> list(polynomials);
  std::vector<Case> cases = cases_of<__half>(sin, false);
  const std::vector<Case> cosines = cases_of<__half>(cos, false);
  cases.insert(cases.end(), cosines.begin(), cosines.end());

  std::printf("SINE(%u)\n", search<__half, __sine, __cosine>(Polynomials{list.data()}, cases));
}

} // namespace

int main() {
  tune_format<__half, __ex2_f16, __lg2_f16>("f16");
  tune_format<__nv_bfloat16, __ex2_bf16, __lg2_bf16>("bf16");
  tune_sine();
  return test::failures != 0;
}
