// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What each rounded function should give: nearly, from the C library's double function, and exactly,
// from MPFR.
#ifndef CUPOLA_TEST_MATH_ROUNDED_TRUTH_H
#define CUPOLA_TEST_MATH_ROUNDED_TRUTH_H

#include "samples.h"

#include <array>
#include <cmath>
#include <mpfr.h>

namespace rounded_test {

struct Big {
  mpfr_t value;

  explicit Big(double x = 0, int precision = 200) {
    mpfr_init2(value, precision);
    mpfr_set_d(value, x, MPFR_RNDN);
  }
  Big(const Big &) = delete;
  Big &operator=(const Big &) = delete;
  ~Big() { mpfr_clear(value); }
};

// sin(pi / 2 (quadrant + fraction)).
inline double sine_of_quadrants(uint64_t quadrant, double fraction) {
  const double value =
      quadrant % 2 == 0 ? std::sin(fraction * M_PI_2) : std::cos(fraction * M_PI_2);
  return quadrant & 2 ? -value : value;
}

// sin(x + further pi / 2) for x >= 0. The C library is slow to reduce a large x, so MPFR gives the
// place in the circle of each power of two, to 128 bits.
inline double sine_of_radians(float x, unsigned further) {
  static const auto places = [] {
    std::array<__uint128_t, 256> made{};
    Big turns(0, 500);
    for (int exponent = 0; exponent < 256; ++exponent) {
      mpfr_const_pi(turns.value, MPFR_RNDN);
      mpfr_d_div(turns.value, std::ldexp(0.5, exponent - 150), turns.value, MPFR_RNDN);
      for (int half = 0; half < 2; ++half) {
        mpfr_frac(turns.value, turns.value, MPFR_RNDN);
        mpfr_mul_2ui(turns.value, turns.value, 64, MPFR_RNDN);
        made[exponent] = made[exponent] << 64 | mpfr_get_ui(turns.value, MPFR_RNDZ);
      }
    }
    return made;
  }();
  if (x < 1 || !std::isfinite(x))
    return further == 0 ? std::sin(double{x}) : std::cos(double{x});
  const __uint128_t place = places[bits(x) >> 23] * ((bits(x) & 0x7fffff) | 0x800000);
  const __uint128_t fraction = place << 2;
  return sine_of_quadrants((static_cast<uint64_t>(place >> 125) + 1) / 2 + further,
                           static_cast<double>(static_cast<int64_t>(fraction >> 64)) * 0x1p-64 +
                               static_cast<double>(static_cast<int64_t>(uint64_t(fraction) >> 1)) *
                                   0x1p-127);
}

// sin(pi x + further pi / 2) for x >= 0. A zero is positive.
inline double sine_of_half_turns(float x, unsigned further) {
  if (!std::isfinite(x))
    return NAN;
  const double doubled = x < 0x1p24f ? 2.0 * x : 0, quadrant = std::rint(doubled);
  return sine_of_quadrants(static_cast<uint64_t>(quadrant) + further, doubled - quadrant) + 0.0;
}

// For x >= 0, and several times as fast as the C library's. A third of the bits is within 7% of the
// inverse root, and each of Newton's steps takes an error e to about 2 e^2.
inline double cube_root(double x) {
  const auto upper = static_cast<uint32_t>(__builtin_bit_cast(uint64_t, x) >> 32);
  double y = __builtin_bit_cast(double, uint64_t{0x553f0000 - upper / 3} << 32);
  for (int step = 0; step < 5; ++step)
    y += y * (1 - x * y * y * y) * (1.0 / 3);
  return x == 0 || !(x < INFINITY) ? x : x * y * y;
}

// The near value is trusted to this relative error, which is at least 128 of its last places.
constexpr double trusted = 0x1p-45;

enum Symmetry { none, odd, even };

// truth::name has the near value, for x >= 0 if there is a symmetry, and the exact one.
// Below `identity` the function differs from x by less than 2^-26 x, by its series, and so rounds to
// x. Up to `monotonic` it is monotonic on either side of zero.
namespace truth {
#define TRUTH(name, symmetry_, identity_, monotonic_, near_, exact_)                               \
  struct name {                                                                                    \
    static constexpr Symmetry symmetry = symmetry_;                                                \
    static constexpr float identity = identity_, monotonic = monotonic_;                           \
    static double near(double x) { return near_; }                                                 \
    static int exact(mpfr_ptr y, mpfr_srcptr x) { return exact_(y, x, MPFR_RNDN); }                \
  };

// MPFR alone gives +infinity for -0.
inline int signed_rec_sqrt(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_ui_div(y, 1, x, mode) : mpfr_rec_sqrt(y, x, mode);
}

// clang-format off
TRUTH(exp,   none, 0,        INFINITY, std::exp(x),      mpfr_exp)
TRUTH(exp2,  none, 0,        INFINITY, std::exp2(x),     mpfr_exp2)
TRUTH(exp10, none, 0,        INFINITY, ::exp10(x),       mpfr_exp10)
TRUTH(expm1, none, 0x1p-26f, INFINITY, std::expm1(x),    mpfr_expm1)
TRUTH(log,   none, 0,        INFINITY, std::log(x),      mpfr_log)
TRUTH(log2,  none, 0,        INFINITY, std::log2(x),     mpfr_log2)
TRUTH(log10, none, 0,        INFINITY, std::log(x) * M_LOG10E, mpfr_log10)
TRUTH(log1p, none, 0x1p-26f, INFINITY, std::log1p(x),    mpfr_log1p)
TRUTH(sin,   odd,  0x1p-13f, 1,        sine_of_radians(x, 0), mpfr_sin)
TRUTH(cos,   even, 0,        1,        sine_of_radians(x, 1), mpfr_cos)
TRUTH(tan,   odd,  0x1p-13f, 1,        sine_of_radians(x, 0) / sine_of_radians(x, 1), mpfr_tan)
TRUTH(sinpi, odd,  0,        0.25f,    sine_of_half_turns(x, 0), mpfr_sinpi)
TRUTH(cospi, even, 0,        0.25f,    sine_of_half_turns(x, 1), mpfr_cospi)
TRUTH(asin,  odd,  0x1p-13f, INFINITY, std::asin(x),     mpfr_asin)
TRUTH(acos,  none, 0,        INFINITY, std::acos(x),     mpfr_acos)
TRUTH(atan,  odd,  0x1p-13f, INFINITY, std::atan(x),     mpfr_atan)
TRUTH(sinh,  odd,  0x1p-13f, INFINITY, std::sinh(x),     mpfr_sinh)
TRUTH(cosh,  even, 0,        INFINITY, std::cosh(x),     mpfr_cosh)
TRUTH(tanh,  odd,  0x1p-13f, INFINITY, std::tanh(x),     mpfr_tanh)
TRUTH(asinh, odd,  0x1p-13f, INFINITY, std::asinh(x),    mpfr_asinh)
TRUTH(acosh, none, 0,        INFINITY, std::acosh(x),    mpfr_acosh)
TRUTH(atanh, odd,  0x1p-13f, INFINITY, std::atanh(x),    mpfr_atanh)
TRUTH(cbrt,  odd,  0,        INFINITY, cube_root(x),     mpfr_cbrt)
TRUTH(rsqrt, none, 0,        INFINITY, 1 / std::sqrt(x), signed_rec_sqrt)
TRUTH(erf,   odd,  0,        INFINITY, std::erf(x),      mpfr_erf)
TRUTH(erfc,  none, 0,        INFINITY, std::erfc(x),     mpfr_erfc)
// clang-format on
#undef TRUTH

#define TRUTH(name)                                                                                \
  struct name {                                                                                    \
    static double near(double x, double y) { return std::name(x, y); }                             \
    static int exact(mpfr_ptr z, mpfr_srcptr x, mpfr_srcptr y) {                                   \
      return mpfr_##name(z, x, y, MPFR_RNDN);                                                      \
    }                                                                                              \
  };
TRUTH(hypot)
TRUTH(atan2)
TRUTH(pow)
#undef TRUTH
} // namespace truth

// Every NaN result has these bits.
inline uint32_t result_bits(float x) { return std::isnan(x) ? 0x7fffffff : bits(x); }

// Whether all values within a relative distance of `near` round to one float.
inline bool is_clear(double near, double distance = trusted) {
  return bits(static_cast<float>(near * (1 - distance))) ==
         bits(static_cast<float>(near * (1 + distance)));
}

template <class Truth, class... Floats> uint32_t exact_result(Floats... x) {
  const mpfr_exp_t least = mpfr_get_emin(), most = mpfr_get_emax();
  mpfr_set_emin(-148);
  mpfr_set_emax(128);
  Big y(0, 24);
  mpfr_subnormalize(y.value, Truth::exact(y.value, Big(x, 24).value...), MPFR_RNDN);
  const float result = mpfr_get_flt(y.value, MPFR_RNDN);
  mpfr_set_emin(least);
  mpfr_set_emax(most);
  return result_bits(result);
}

// |head + tail - f(x)| / |f(x)|.
template <class Truth, class... Floats> double distance(double head, double tail, Floats... x) {
  Big exact, error(head);
  Truth::exact(exact.value, Big(x).value...);
  mpfr_sub(error.value, error.value, exact.value, MPFR_RNDN);
  mpfr_add_d(error.value, error.value, tail, MPFR_RNDN);
  mpfr_div(error.value, error.value, exact.value, MPFR_RNDN);
  return std::fabs(mpfr_get_d(error.value, MPFR_RNDN));
}

} // namespace rounded_test

#endif
