// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The inverse trigonometric functions in double.
#ifndef __CUPOLA_MATH_F64_INVERSE_TRIG_H
#define __CUPOLA_MATH_F64_INVERSE_TRIG_H

#include "arithmetic.h"
#include "constants_coefficients.h"
#include "inverse_trig_coefficients.h"

__CUPOLA_MATH_BEGIN

// The chord sqrt(2 g) of the angle whose cosine is 1 - g, negated if the top bit of `sign` is set,
// from two Newton steps. It is NaN for g < 0.
__CUPOLA_MATH double __chord_from_gap(double __g, __uint32 __sign) {
  const double __square = __add(__g, __g);
  const double __seed = __shorten(__flip_sign(__finite_rsqrt_seed(__square), __sign));
  const double __half_seed = __halve_seed(__seed);
  const double __rough = __mul(__square, __seed);
  const double __better = __fma(__fma(-__rough, __rough, __square), __half_seed, __rough);
  return __fma(__fma(-__better, __better, __square), __half_seed, __better);
}

// Up to 1/2 a polynomial of degree 27 gives asin x. Beyond, asin |x| = pi/2 - 2 asin(c / 2) with
// the chord c, and the same polynomial serves at (c / 2)^2 = (1 - |x|) / 2, which is exact. Half of
// pi/2 is added first and half last, so that no sum on the way is larger than the result. Its
// multiple k has the sign of x, even where it is zero.
// Worst error: 1.15 ulp, at -0x1.0e2ee4139fd01p-1.
__CUPOLA_MATH double __asin(double __x) {
  double __z = __mul(__x, __x);
  double __factor = __x;
  __uint32 __k_word = __hi(__x) & 0x80000000U;
  if (!__is_within(__x, 0.5)) {
    const double __gap = __sub(1.0, __abs(__x));
    __factor = __chord_from_gap(__gap, ~__hi(__x));
    __z = __mul(__gap, 0.5);
    __k_word |= __hi(__half_pi_factor1_f64 / 2);
  }
  const double __k = __from_words(__k_word, 0);
  const double __linear = __fma(__k, __half_pi_factor2_f64, __factor);
  return __fma(__k, __half_pi_factor2_f64, __fma(__mul(__factor, __z), __asin_poly(__z), __linear));
}

// acos x = k pi/2 - t. Up to |x| = 1/2, k is 1 and t = asin x. Beyond, k is 0 for a positive x and
// 2 for a negative one, and t is 2 asin(c / 2) as in asin, with the sign of -x.
// Worst error: 1.07 ulp, at 0x1.18758ae1bb91fp-1.
__CUPOLA_MATH double __acos(double __x) {
  double __z = __mul(__x, __x);
  double __factor = __x;
  __uint32 __k_word = __hi(__half_pi_factor1_f64);
  if (!__is_within(__x, 0.5)) {
    const double __gap = __sub(1.0, __abs(__x));
    __factor = __chord_from_gap(__gap, ~__hi(__x));
    __z = __mul(__gap, 0.5);
    __k_word = static_cast<int>(__hi(__x)) < 0 ? __hi(2 * __half_pi_factor1_f64) : 0;
  }
  const double __t = __fma(__mul(__factor, __z), __asin_poly(__z), __factor);
  return __fma(__from_words(__k_word, 0), __half_pi_factor2_f64, -__t);
}

// The multiple of pi/4 nearest to the angle of a point, and its direction (a, b), whose components
// are 0 or +-1. Upper words are enough to choose it so that the tangent of the rest is within 7/16.
struct __octant_f64 {
  double __a, __b, __multiple;
};

// The angle of (x, y), for y >= 0, with _IsUnit when x is 1.
//
// Turning the point back by the multiple leaves the tangent t = (a y - b x) / (a x + b y). The
// multiple plus an estimate q of t is cut short. That makes q short too, so the remainder
// y (a - q b) - x (b + q a) is exact, and the result is rounded once. The polynomial has degree 23.
template <bool _IsUnit>
__CUPOLA_MATH double __angle_of(double __y, double __x, __octant_f64 __octant) {
  const double __a = __octant.__a;
  const double __b = __octant.__b;
  const double __multiple = __octant.__multiple;
  const double __numerator = __fma(__a, __y, _IsUnit ? -__b : -__mul(__b, __x));
  const double __inverse = __rough_reciprocal(__fma(__b, __y, _IsUnit ? __a : __mul(__a, __x)));
  const double __head = __shorten(__fma(__numerator, __inverse, __multiple));
  const double __q = __sub(__head, __multiple);
  const double __y_weight = __fma(-__q, __b, __a);
  const double __x_weight = __fma(__q, __a, __b);
  const double __x_term = _IsUnit ? __x_weight : __mul(__x, __x_weight);
  double __remainder = __fma(__y, __y_weight, -__x_term);
  if (!_IsUnit)
    __remainder = __sub(__remainder, __fma(__x, __x_weight, -__x_term));

  const double __correction = __mul(__remainder, __inverse);
  const double __t = __add(__q, __correction);
  const double __square = __mul(__t, __t);
  const double __small = __fma(__multiple, __quarter_pi_excess_f64, __correction);
  return __add(__head, __fma(__mul(__t, __square), __atan_poly(__square), __small));
}

// The direction changes at |x| = 7/16 and 5/2. The result has the sign of x.
// Worst error: 0.69 ulp, at -0x1.cd1c6b434d695p-2.
__CUPOLA_MATH double __atan(double __x) {
  const bool __is_flat = __is_within(__x, 0.4375);
  const bool __is_steep = !__is_within(__x, 2.5);
  const __uint32 __turned = __hi(__quarter_pi_short_f64) + (__is_steep ? 1U << 20 : 0);
  const __octant_f64 __octant = {__from_words(__is_steep ? 0 : __hi(1.0), 0),
                                 __from_words(__is_flat ? 0 : __hi(1.0), 0),
                                 __from_words(__is_flat ? 0 : __turned, 0)};
  const double __angle = __angle_of<true>(__abs(__x), 1.0, __octant);
  return __copysign(__abs(__x) > 0x1p64 ? __half_pi_hi_f64 : __angle, __x);
}

// Both are scaled so that the larger is near 2^500, or as near as one factor takes it. Then nothing
// overflows, and the smaller is subnormal only if the result is zero. A point at infinity or at the
// origin is replaced by a finite one with the angle that Annex F gives it.
// Worst error: 0.75 ulp, at (-0x1.8e795bb8bec92p-238, 0x1.30fdcb5be2a15p+783).
__CUPOLA_MATH double __atan2(double __y, double __x) {
  const __uint32 __larger = __max(__hi(__x) & 0x7ff00000U, __hi(__y) & 0x7ff00000U);
  const double __scale = __from_words((2546U << 20) - __max(__larger, 500U << 20), 0);
  double __across = __mul(__x, __scale);
  double __up = __mul(__abs(__y), __scale);
  if (__CUPOLA_MATH_UNLIKELY(!__is_positive_normal_word(__larger))) {
    const bool __is_far_across = __bits(__abs(__x)) == __bits(__infinity_f64());
    const bool __is_far_up = __bits(__abs(__y)) == __bits(__infinity_f64());
    if (__is_far_across || (__x == 0.0 && __y == 0.0))
      __across = __copysign(0x1p1000, __x);
    if (__is_far_up)
      __up = 0x1p1000;
    else if (__is_far_across)
      __up = __mul(__up, 0.0);
  }

  const int __steepness = static_cast<int>(__hi(__up) - __magnitude_word(__across));
  const bool __is_flat = __steepness < -0x140000; // 1.25 binades
  const bool __is_steep = __steepness >= 0x140000;
  const double __a = __from_words(__is_steep ? 0 : __hi(1.0) | (__hi(__x) & 0x80000000U), 0);
  const __uint32 __from_vertical = __hi(__quarter_pi_short_f64) + (__is_flat ? 1U << 20 : 0);
  const __octant_f64 __octant = {
      __a, __from_words(__is_flat ? 0 : __hi(1.0), 0),
      __fma(-__a, __from_words(__from_vertical, 0), 2 * __quarter_pi_short_f64)};
  return __copysign(__angle_of<false>(__up, __across, __octant), __y);
}

__CUPOLA_MATH_END

#endif
