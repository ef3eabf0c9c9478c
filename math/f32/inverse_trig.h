// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision inverse trigonometric functions.
#ifndef __CUPOLA_MATH_F32_INVERSE_TRIG_H
#define __CUPOLA_MATH_F32_INVERSE_TRIG_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "inverse_trig_coefficients.h"

__CUPOLA_MATH_BEGIN

// pi scale - x, with pi to 34 bits and one rounding.
__CUPOLA_MATH float __subtract_from_pi(float __scale, float __x) {
  return __fma(__scale * __pi_f32_factor2, __pi_f32_factor1, -__x);
}

// With v = 2 - 2 |x|, acos|x| = sqrt(v) (1 + c v P(v)), and one polynomial of degree 7 covers all of
// [0, 1]. The root is v y, for the hardware's y = 1 / sqrt(v). The Newton step for it should weigh
// (1 + c v P(v)) / 2, and c is near that where v is large. So before the last rounding the error
// varies by less than the step between neighbours, whatever the last bits of y, and the result is
// monotonic. It is pi - acos|x| for a negative x that changes v. A tiny term keeps y finite, so
// acos(1) is +0, and |x| > 1 gives NaN through the root.
// Worst error: at most 1.23 ulp, of all inputs and every y within 1.52 ulp (test/math/monotonic.cpp).
__CUPOLA_MATH float __acos(float __x) {
  const float __v = __fma(__abs(__x), -2.0f, 2.0f);
  const float __y = __rsqrt_approx(__add(__v, 0x1p-100f));
  const float __root = __mul(__v, __y);
  const float __step = __mul(__fma(-__root, __root, __v), __y);
  const float __rest = __fma(__mul(__root, __v), __acos_f32_poly(__v), __step);
  const float __angle = __fma(__rest, __acos_f32_weight, __root);
  return __x < -0x1p-25f ? __subtract_from_pi(1.0f, __angle) : __angle;
}

// Below 0.545, asin|x| = |x| (1 + t P(t)) with t = 8 x^2 and P of degree 4. Above, t = 4 (1 - |x|) is
// exact, and acos|x| = sqrt(t / 2) (1 + t P(t)) with the same P and a root refined as in acos. The
// result is then pi / 2 - acos|x|. |x| > 1 gives NaN through the root.
// Worst error: 1.28 ulp, at -0x1.620aecp-1, of all inputs.
__CUPOLA_MATH float __asin(float __x) {
  const float __a = __abs(__x);
  const bool __large = __a > __asin_f32_limit;
  const float __near_one = __fma(__a, -4.0f, 4.0f), __near_zero = __scaled_mul(__x, __x, 8.0f);
  const float __t = __large ? __near_one : __near_zero;
  const float __y = __rsqrt_approx(__fma(__t, 2.0f, 0x1p-100f));
  const float __base = __large ? __mul(__t, __y) : __a;
  const float __excess =
      __fma(__t, __asin_f32_poly(__t), __large ? __fma(-__base, __y, 0.5f) : 0.0f);
  const float __angle = __fma(__base, __excess, __base);
  return __copysign(__large ? __subtract_from_pi(0.5f, __angle) : __angle, __x);
}

// Up to 1 a polynomial of degree 17, and above it pi / 2 - atan(t) with t the hardware's 1 / |x|.
// Where t is too large, its relative error is taken off the angle. That is about twice what the
// derivative asks for, so the error always has one sign, opposite to that of rounding pi / 2. The
// saturating FMA that finds it gives 0 for a small or infinite x.
// Worst error: 1.17 ulp, at -0x1.12f798p+0, of all inputs.
__CUPOLA_MATH float __atan(float __x) {
  const float __a = __abs(__x);
  const bool __large = __a > 1.0f;
  const float __t = __large ? __rcp_approx(__a) : __a;
  const float __z = __mul(__t, __t);
  const float __angle =
      __fma(__fma(__z, __atan_f32_poly(__z), -__fma_sat(__a, __t, -1.0f)), __t, __t);
  return __copysign(__large ? __subtract_from_pi(0.5f, __angle) : __angle, __x);
}

// The smaller magnitude over the larger gives an angle up to pi / 4, which is then reflected into
// its octant. Both are first scaled by a power of two, to suit the hardware's reciprocal, and a Newton
// step refines the quotient. A NaN stays in one of them. 0 / 0 is made 0 and inf / inf 1, which
// yields all the special values.
// Worst error: 1.75 ulp, at (0x1.001e1ap+0, 0x1.000052p+0), among samples.
__CUPOLA_MATH float __atan2(float __y, float __x) {
  const bool __steep = __abs(__y) > __abs(__x);
  const float __larger = __steep ? __y : __x;
  // From the top two bits of the exponent: takes a normal `larger` into [1, 2^64).
  const float __scale = __as_float(__mask_and_flip(__bits(__larger), 0x60000000U, 0x7f000000U));
  const float __numerator = __mul(__steep ? __x : __abs(__y), __scale);
  const float __denominator = __fma(__abs(__larger), __scale, 0x1p-100f);
  const float __inverse = __rcp_approx(__denominator);
  const float __seed = __mul(__numerator, __inverse);
  // The minimum changes only an infinite denominator, whose product with 0 would be NaN.
  const float __remainder = __fma(-__min(__denominator, 0x1p64f), __seed, __numerator);
  const float __t = __numerator == __denominator ? 1.0f : __fma(__remainder, __inverse, __seed);

  const float __z = __mul(__t, __t);
  const float __angle = __odd_series(__t, __z, __atan2_f32_poly(__z));
  const float __reflected =
      __fma(__steep ? __pi_f32_factor1 / 2 : __pi_f32_factor1, __pi_f32_factor2, -__angle);
  return __copysign(__steep || __float_as_int(__x) < 0 ? __reflected : __angle, __y);
}

__CUPOLA_MATH_END

#endif
