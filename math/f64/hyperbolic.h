// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hyperbolic functions and their inverses in double.
#ifndef __CUPOLA_MATH_F64_HYPERBOLIC_H
#define __CUPOLA_MATH_F64_HYPERBOLIC_H

#include "arithmetic.h"
#include "constants_coefficients.h"
#include "exp.h"
#include "hyperbolic_coefficients.h"
#include "log.h"

__CUPOLA_MATH_BEGIN

// cosh |x|, or sinh |x| with _IsSine.
//
// |x| = n ln 2 + r as in exp. The cosh and sinh of n ln 2 are 2^(n-1) +- 2^(-n-1), and the addition
// theorem joins them to polynomials of degree 10 and 11 in r, so nothing is divided. From n = 27 on
// the lesser power drops out of those sums and is added apart. One comparison guards overflow,
// infinities and NaN.
template <bool _IsSine> __CUPOLA_MATH double __hyperbolic_f64(double __x) {
  const double __a = __abs(__x);
  const __nearest_multiple __n = __round_product(__a, __rough_log2_e_f64);
  const double __r = __fma(__n.__value, -__ln2_lo_f64, __fma(__n.__value, -__ln2_hi_f64, __a));
  const double __square = __mul(__r, __r);
  const double __even = __cosh_poly(__square);
  const double __odd = __mul(__r, __sinh_poly(__square));
  const __uint32 __step = static_cast<__uint32>(__n.__integer) << 20;
  const double __greater = __from_words(__hi(0.5) + __step, 0);
  const double __lesser = __from_words(__hi(_IsSine ? -0.5 : 0.5) - __step, 0);
  const double __same = __add(__greater, __lesser);
  const double __other = __sub(__greater, __lesser);
  const double __dropped = __from_words(__n.__integer >= 27 ? __hi(__lesser) : 0, 0);
  const double __curve = __fma(__square, __fma(__other, __odd, __mul(__same, __even)), __dropped);
  double __result = __add(__same, __fma(__other, __r, __curve));
  if (__CUPOLA_MATH_UNLIKELY(!__is_within(__x, 707.0))) {
    const double __rise = __fma(__square, __add(__even, __odd), __r);
    __result =
        __scale_in_halves(__add(1.0, __rise), __n.__integer - 1, __is_within(__x, 711.0), __a);
  }
  return __result;
}

// Worst error: 1.32 ulp, at 0x1.73e774bddf15ap-2.
__CUPOLA_MATH double __sinh(double __x) { return __copysign(__hyperbolic_f64<true>(__x), __x); }

// Worst error: 1.13 ulp, at -0x1.ee09afa229b67p+1.
__CUPOLA_MATH double __cosh(double __x) { return __hyperbolic_f64<false>(__x); }

// |x| = n ln(2) / 2 + r with |r| <= 0.1734, in one exact step, as the slope falls faster than the
// error of the constant grows. With A = 2^n + 1, B = 2^n - 1 and r coth r = 1 + w, of degree 10,
//   tanh |x| = (B (1 + w) + A r) / (A (1 + w) + B r).
// For a short estimate q, the remainder is (B - q A) (1 + w) + (A - q B) r, with exact factors.
// From 18 on the result is within four ulps of 1, and a float exponential gives the distance.
// Worst error: 0.93 ulp, at -0x1.63d328a95d33p-3.
__CUPOLA_MATH double __tanh(double __x) {
  const double __a = __abs(__x);
  if (__CUPOLA_MATH_UNLIKELY(!__is_within(__x, 18.0))) {
    constexpr auto __rate = static_cast<float>(-2 * __rough_log2_e_f64);
    const float __distance = __ex2_approx(__fma(static_cast<float>(__a), __rate, 1.0f));
    return __copysign(__sub(1.0, static_cast<double>(__distance)), __x);
  }
  const __nearest_multiple __n = __round_product(__a, 2 * __rough_log2_e_f64);
  const double __r = __fma(__n.__value, -__ln2_nearest_hi_f64 / 2, __a);
  const double __square = __mul(__r, __r);
  const double __w = __mul(__square, __coth_poly(__square));
  const double __above = __add(__power_of_two_f64(__n.__integer), 1.0);
  const double __below = __sub(__power_of_two_f64(__n.__integer), 1.0);

  const double __inverse = __rough_reciprocal(__fma(__above, __w, __fma(__below, __r, __above)));
  const double __q = __shorten(__mul(__fma(__below, __w, __fma(__above, __r, __below)), __inverse));
  const double __even = __fma(-__q, __above, __below);
  const double __odd = __fma(-__q, __below, __above);
  return __copysign(__fma(__fma(__even, __w, __fma(__odd, __r, __even)), __inverse, __q), __x);
}

// 1 / sqrt(x) to 39 bits, from a seed.
__CUPOLA_MATH double __rough_rsqrt(double __x, double __seed) {
  return __fma(__halve_seed(__seed), __fma(-__mul(__x, __seed), __seed, 1.0), __seed);
}

// The number of binades by which |x| exceeds 2^60. Up there asinh and acosh are ln 2|x|, so those
// binades can be set aside, and the square does not overflow.
__CUPOLA_MATH int __spare_binades(double __x) {
  return __max(static_cast<int>(__magnitude_word(__x) >> 20) - (1023 + 60), 0);
}

// asinh |x| = log1p(|x| + v), where v = sqrt(x^2 + 1) - 1. An estimate of v is corrected by the
// remainder x^2 - v (v + 2). The result has the sign of x.
// Worst error: 1.79 ulp, at 0x1.020d0e9b1eba4p-2.
__CUPOLA_MATH double __asinh(double __x) {
  if (__CUPOLA_MATH_UNLIKELY(__magnitude_word(__x) >= 0x7ff00000U))
    return __add(__x, __x);
  const int __spare = __spare_binades(__x);
  const double __a = __abs(__add_to_exponent(__x, -__spare));
  const double __radicand = __fma(__a, __a, 1.0);
  const double __inverse = __rough_rsqrt(__radicand, __rsqrt_approx(__radicand));
  const double __v = __fma(__radicand, __inverse, -1.0);
  const double __remainder = __fma(-__v, __v, __fma(__a, __a, __mul(__v, -2.0)));
  const double __sum = __add(__a, __fma(__mul(__remainder, __inverse), 0.5, __v));
  return __copysign(__log1p_finite(__sum, __spare), __x);
}

// acosh x = log1p(w + t), where t = x - 1 and w = sqrt(x^2 - 1), whose estimate is corrected by the
// remainder t (t + 2) - w^2. It is NaN below 1.
// Worst error: 1.77 ulp, at 0x1.07fe7c69a4b0bp+0.
__CUPOLA_MATH double __acosh(double __x) {
  if (__CUPOLA_MATH_UNLIKELY(__hi(__x) - 0x3ff00000U >= 0x40000000U)) // outside [1, infinity)
    return __x > 1.0 ? __x : __nan_f64();
  const int __spare = __spare_binades(__x);
  const double __a = __add_to_exponent(__x, -__spare);
  const double __t = __sub(__a, 1.0);
  const double __radicand = __fma(__a, __a, -1.0);
  const double __inverse = __rough_rsqrt(__radicand, __finite_rsqrt_seed(__radicand));
  const double __w = __mul(__radicand, __inverse);
  const double __remainder = __fma(__t, __t, __fma(-__w, __w, __add(__t, __t)));
  return __log1p_finite(__add(__w, __fma(__mul(__remainder, __inverse), 0.5, __t)), __spare);
}

// With 2^k near (1 + |x|) / (1 - |x|), as the upper words tell, atanh |x| = k ln(2) / 2 + atanh s,
// where s = (2 |x| - v) / (2 + v) and v = (2^k - 1) (1 - |x|). So there is one division. Below 1/4,
// k is 0 and s is |x|; elsewhere |s| <= 0.2. The polynomial has degree 19. The result has the sign
// of x, and is infinite at +-1 and NaN beyond.
// Worst error: 1.47 ulp, at -0x1.d82f85d1bed45p-2.
__CUPOLA_MATH double __atanh(double __x) {
  const double __a = __abs(__x);
  if (__CUPOLA_MATH_UNLIKELY(!__is_within(__x, 1.0)))
    return __a == 1.0 ? __copysign(__infinity_f64(), __x) : __nan_f64();
  const double __gap = __sub(1.0, __a);
  const int __nearest = static_cast<int>(__hi(__add(1.0, __a)) - __hi(__gap) + 0x80000U) >> 20;
  const int __k = __is_within(__x, 0.25) ? 0 : __nearest;
  const double __v = __mul(__sub(__power_of_two_f64(__k), 1.0), __gap);
  const double __numerator = __fma(__a, 2.0, -__v);
  const double __denominator = __add(__v, 2.0);

  const double __inverse = __rough_reciprocal(__denominator);
  const double __head = __mul(__numerator, __inverse);
  const double __correction = __mul(__fma(-__head, __denominator, __numerator), __inverse);
  const double __s = __add(__head, __correction);
  const double __square = __mul(__s, __s);
  const double __tail = __fma(__mul(__s, __square), __atanh_poly(__square), __correction);
  const auto __steps = static_cast<double>(__k);
  const double __rest = __add(__head, __fma(__steps, __ln2_lo_f64 / 2, __tail));
  return __copysign(__fma(__steps, __ln2_hi_f64 / 2, __rest), __x);
}

__CUPOLA_MATH_END

#endif
