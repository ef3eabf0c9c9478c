// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision sine, cosine and tangent of large arguments, out of line.
#ifndef __CUPOLA_MATH_F32_TRIG_LARGE_H
#define __CUPOLA_MATH_F32_TRIG_LARGE_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "trig_coefficients.h"
#include "trig_pi.h"

__CUPOLA_MATH_BEGIN

// |x| / pi = quadrant / 2 + hi + lo modulo 2, with |hi + lo| <= 1/4.
struct __quadrant_f32 {
  __uint32 __quadrant;
  float __hi;
  float __lo;
};

// The reduction of Payne and Hanek ("Radian reduction for trigonometric functions", 1983), for
// |x| >= 2. The exponent selects the 96 bits of 2 / pi that matter, in registers. Their product with
// the significand has the quadrant in its top two bits, and then 62 good bits, of which at most 30
// are leading zeros. An infinite or NaN x makes `hi` a NaN.
__CUPOLA_MATH __quadrant_f32 __reduce_large_angle(float __x) {
  const __uint32 __exponent = __bits(__x) >> 23;
  const bool __skip_two = (__exponent & 64) != 0;
  const bool __skip_one = (__exponent & 32) != 0;
  const __uint32 __a0 = __skip_two ? __two_over_pi_f32_word2 : __two_over_pi_f32_word0;
  const __uint32 __a1 = __skip_two ? __two_over_pi_f32_word3 : __two_over_pi_f32_word1;
  const __uint32 __a2 = __skip_two ? __two_over_pi_f32_word4 : __two_over_pi_f32_word2;
  const __uint32 __a3 = __skip_two ? __two_over_pi_f32_word5 : __two_over_pi_f32_word3;
  const __uint32 __a4 = __skip_two ? __two_over_pi_f32_word6 : __two_over_pi_f32_word4;
  const __uint32 __b0 = __skip_one ? __a1 : __a0;
  const __uint32 __b1 = __skip_one ? __a2 : __a1;
  const __uint32 __b2 = __skip_one ? __a3 : __a2;
  const __uint32 __b3 = __skip_one ? __a4 : __a3;

  const __uint32 __significand = (__bits(__x) & 0x7fffffU) | 0x800000U;
  const __uint64 __product =
      static_cast<__uint64>(__significand) * __funnel_left(__b1, __b2, __exponent) +
      __mulhi(__significand, __funnel_left(__b2, __b3, __exponent));
  const __uint32 __top = static_cast<__uint32>(__product >> 32) +
                         __significand * __funnel_left(__b0, __b1, __exponent);
  const auto __bottom = static_cast<__uint32>(__product);

  // The signed fraction, in three pieces that floats hold exactly.
  const auto __first = static_cast<float>(static_cast<int>(__top << 2) >> 8);
  const auto __second = static_cast<float>(__funnel_left(__top, __bottom, 18) & 0xffffffU);
  const auto __third = static_cast<float>(__bottom & 0x3fffU);
  const float __head = __fma(__first, 0x1p-25f, __mul(__x, 0.0f));
  const float __sum = __fma(__second, 0x1p-49f, __head);
  const float __error = __fma(__third, 0x1p-63f, __fma(__second, 0x1p-49f, __sub(__head, __sum)));
  return {(__top + 0x20000000U) >> 30, __sum, __error};
}

struct __sine_and_cosine_f32 {
  float __sine;
  float __cosine;
};

// The sine and the cosine of r + quadrant pi / 2, from those of r.
__CUPOLA_MATH __sine_and_cosine_f32 __rotate(float __sine, float __cosine, __uint32 __quadrant) {
  const bool __odd = (__quadrant & 1) != 0;
  const float __first = __odd ? __cosine : __sine, __second = __odd ? -__sine : __cosine;
  const bool __opposite = (__quadrant & 2) != 0;
  return {__opposite ? -__first : __first, __opposite ? -__second : __second};
}

// The polynomials of sinpi and cospi at `hi`, corrected to first order for `lo`.
__CUPOLA_MATH_COLD __sine_and_cosine_f32 __sincos_large(float __x) {
  const __quadrant_f32 __r = __reduce_large_angle(__x);
  const float __z = __mul(__r.__hi, __r.__hi);
  const float __lo = __mul(__r.__lo, __pi_f32_hi);
  const float __sine = __fma(__r.__hi, __pi_f32_hi, __fma(__r.__hi, __sinpi_f32_poly(__z), __lo));
  const float __cosine = __fma(-__lo, __sine, __cospi_kernel(__z));
  const __sine_and_cosine_f32 __result = __rotate(__sine, __cosine, __r.__quadrant);
  return {__times_sign(__result.__sine, __x), __result.__cosine};
}

// tan(r + quadrant pi / 2) for |r| < 0.791: a polynomial of degree 13, and in the odd quadrants the
// hardware's reciprocal of it.
__CUPOLA_MATH float __tan_kernel(float __r, __uint32 __quadrant) {
  const float __z = __mul(__r, __r);
  const float __tangent = __odd_series(__r, __z, __tan_f32_poly(__z));
  return (__quadrant & 1) != 0 ? __rcp_approx(-__tangent) : __tangent;
}

__CUPOLA_MATH_COLD float __tan_large(float __x) {
  const __quadrant_f32 __r = __reduce_large_angle(__x);
  const float __lo = __fma(__r.__hi, __pi_f32_lo, __mul(__r.__lo, __pi_f32_hi));
  return __times_sign(__tan_kernel(__fma(__r.__hi, __pi_f32_hi, __lo), __r.__quadrant), __x);
}

__CUPOLA_MATH_END

#endif
