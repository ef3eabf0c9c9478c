// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// sinf, cosf and acosf never step the wrong way: monotonic STEP takes one run of arguments in STEP.
//
// The sine and the cosine use no approximate instruction, so these are the GPU's results. acosf must
// hold whatever the hardware's reciprocal root gives, within two places of the nearest float.
//
// RUN: %clang -std=c++17 -O2 -march=native -I%src %s -o %t && %t 101
#define __CUPOLA_MATH_MODEL
#include "math/f32/inverse_trig.h"
#include "math/f32/trig.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace math = __cupola::__math;

namespace {

constexpr unsigned run = 1024;
float seed;

double ulp(double y) { return math::__as_double(math::__bits(y) & 0x7ffULL << 52) * 0x1p-23; }

struct Tally {
  const char *name;
  long reversals = 0;
  double error = 0;
  float worst = 0;

  void measure(float x, double distance, double exact) {
    if (distance > error * ulp(exact))
      error = distance / ulp(exact), worst = x;
  }
  void expect_in_order(float x, float lower, float higher) {
    if (lower > higher && ++reversals <= 3)
      std::printf("%s steps back at %a\n", name, x);
  }
  bool report(double limit) const {
    std::printf("%s: %ld reversals, worst error %.4f ulp at %a\n", name, reversals, error, worst);
    return reversals == 0 && error > 0 && error < limit;
  }
};

// Below 2^-13 the results are x and 1, and the functions are odd and even by construction.
template <class Ours, class Exact>
bool follow(const char *name, unsigned step, Ours ours, Exact exact) {
  Tally tally{name};
  for (unsigned start = math::__bits(0x1p-13f); start < math::__bits(0x1p22f);
       start += step * run) {
    float before = ours(math::__as_float(start - 1));
    double exact_before = exact(math::__as_float(start - 1));
    for (unsigned word = start; word < start + run; ++word) {
      const float x = math::__as_float(word), y = ours(x);
      const double right = exact(x);
      tally.measure(x, std::fabs(y - right), right);
      if (right > exact_before)
        tally.expect_in_order(x, before, y);
      else if (right < exact_before)
        tally.expect_in_order(x, y, before);
      before = y, exact_before = right;
    }
  }
  return tally.report(1.5);
}

// acosf first rounds its argument to a multiple of 2^-24, so those stand for all. The error is taken
// for the roots within 1.52 ulp, the limit of rsqrtf, and allows for that rounding.
bool follow_arc_cosine(unsigned step) {
  Tally tally{"acosf"};
  bool is_right_angle = true;
  const auto follow_from = [&](int start) {
    float least_before = INFINITY;
    for (int i = start; i <= std::min<int>(start + run, 1 << 24); ++i) {
      const float x = static_cast<float>(i) * 0x1p-24f;
      const double root = 1 / std::sqrt(2.0 - 2.0 * std::fabs(x) + 0x1p-100),
                   right = std::acos(double{x});
      const double rounding = std::fabs(x) < 0.5f ? 0x1p-25 / std::sqrt(1.0 - x * x) : 0;
      float least = INFINITY;
      for (int places = -2; places <= 2; ++places) {
        seed = math::__as_float(math::__bits(static_cast<float>(root)) + places);
        const float y = math::__acos(x);
        if (std::fabs(seed - root) <= 1.52 * ulp(root))
          tally.measure(x, std::fabs(y - right) + rounding, right);
        tally.expect_in_order(x, y, least_before);
        least = std::min(least, y);
        is_right_angle &= i != 0 || y == 0x1.921fb6p0f;
      }
      least_before = least;
    }
  };
  follow_from(-512);
  for (int start = -(1 << 24); start < 1 << 24; start += step * run)
    follow_from(start);
  return tally.report(1.24) && is_right_angle;
}

} // namespace

float math::__model::__rsqrt(float) { return seed; }

int main(int argc, char **argv) {
  const int step = argc == 2 ? std::stoi(argv[1]) : 0;
  if (step < 1 || step > 10000)
    return std::fputs("usage: monotonic STEP, from 1 to 10000\n", stderr), 2;
  const bool passed[] = {follow(
                             "sinf", step, [](float x) { return math::__sin(x); },
                             [](double x) { return std::sin(x); }),
                         follow(
                             "cosf", step, [](float x) { return math::__cos(x); },
                             [](double x) { return std::cos(x); }),
                         follow_arc_cosine(step)};
  return std::count(passed, passed + 3, false) != 0;
}
