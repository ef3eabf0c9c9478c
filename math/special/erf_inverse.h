// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The inverses of the error function, its complement and the normal distribution.
//
// Each is a multiple of erfinv x, for an x whose distance y from 1 or -1 is known exactly. In the
// centre erfinv x / x is a polynomial in log(1 - x^2), as in Giles ("Approximating the erfinv
// function", 2011). Once y is below 2^-9 or 2^-10 a branch takes the tail, where the result is
// sqrt(-ln y) plus a small correction. The logarithm makes the infinities at y = 0 and NaN beyond.
#ifndef __CUPOLA_MATH_SPECIAL_ERF_INVERSE_H
#define __CUPOLA_MATH_SPECIAL_ERF_INVERSE_H

#include "erf_inverse_coefficients.h"
#include "kernels.h"

__CUPOLA_MATH_BEGIN

// This tail is so short that a second polynomial in the logarithm serves. Both have degree 9.
// Worst error: 2.41 ulp, at -0x1.fd9748p-1.
__CUPOLA_MATH float __erfinv(float __x) {
  const float __t = __lg2_approx(__fma(-__x, __x, 1.0f));
  float __ratio = __erfinv_centre(__t);
  if (__CUPOLA_MATH_UNLIKELY(__t < -8.0f))
    __ratio = __erfinv_tail(__add(__t, 15.0f));
  return __gradual_mul(__x, __abs(__ratio));
}

// -log2 x. The hardware's logarithm would flush a subnormal x.
__CUPOLA_MATH float __depth_of_tail(float __x) {
  const bool __tiny = !__flushes_to_zero() && __x < 0x1p-126f;
  const float __log = __lg2_approx(__tiny ? __mul(__x, 0x1p24f) : __x);
  return __tiny ? __sub(24.0f, __log) : -__log;
}

// x = 1 - y. The polynomials have degree 9 in the centre and 8 in the tail.
// Worst error: 3.42 ulp, at 0x1.ff4a2cp-26.
__CUPOLA_MATH float __erfcinv(float __y) {
  const float __product = __mul(__y, __sub(2.0f, __y));
  const float __t = __lg2_approx(__product);
  const float __ratio = __erfinv_centre(__t);
  float __result = __fma(-__y, __ratio, __ratio);
  if (__CUPOLA_MATH_UNLIKELY(__t < -8.0f)) {
    const float __depth = __depth_of_tail(__product);
    const float __rest = __erfcinv_tail(__rsqrt_approx(__depth));
    __result =
        __copysign(__fma(__sqrt_approx(__depth), __erfcinv_slope(__y), __rest), __sub(1.0f, __y));
  }
  return __result;
}

// As erfcinvf, for x = 2 p - 1, with the factor of sqrt(2) in the fits.
// Worst error: 4.44 ulp, at 0x1.ac2a32p-11.
__CUPOLA_MATH float __normcdfinv(float __p) {
  const float __product = __mul(__p, __fma(__p, -4.0f, 4.0f));
  const float __t = __lg2_approx(__product);
  const float __half_x = __sub(__p, 0.5f);
  float __result = __mul(__half_x, __normcdfinv_centre(__t));
  if (__CUPOLA_MATH_UNLIKELY(__t < -8.0f)) {
    const float __depth = __depth_of_tail(__product);
    const float __rest = __normcdfinv_tail(__rsqrt_approx(__depth));
    __result = __copysign(__fma(__sqrt_approx(__depth), __normcdfinv_slope(__p), __rest), __half_x);
  }
  return __result;
}

// erfinv x, given 1 - x^2 and y = 1 - |x|. One logarithm serves the centre, of degree 22, and the
// tail, of degree 24.
__CUPOLA_MATH double __erfinv_from(double __x, double __product, double __y) {
  const bool __in_tail = static_cast<int>(__hi(__y)) < static_cast<int>(__hi(0x1p-10));
  const __binade<double> __parts =
      __split_around(__mul(__in_tail ? __y : __product, 0x1p54), 1.0, 54);
  const double __u = __mul(__sub(__parts.__m, 1.0), __quick_reciprocal(__add(__parts.__m, 1.0)));
  const double __square = __mul(__u, __u);
  const double __series = __fma(__square, __atanh_series(__square), 2.0);
  const double __t = __fma(__u, __series, __fma(__parts.__k, __nearest_ln2(__x), 3.0));
  if (!__in_tail)
    return __mul(__x, __erfinv_centre(__t));

  const double __depth = __sub(3.0, __t);
  const double __inverse = __quick_rsqrt(__depth);
  const double __v = __fma(__quick_reciprocal(__fma(__depth, __inverse, 8.0)), 16.0, -1.0);
  const double __result = __fma(__depth, __inverse, __erfinv_tail(__v));
  return __copysign(__y > 0.0 ? __result : __y == 0.0 ? __infinity_f64() : __nan_f64(), __x);
}

// Worst error: 3.25 ulp, at 0x1.fffffd49e8417p-1.
__CUPOLA_MATH double __erfinv(double __x) {
  return __erfinv_from(__x, __fma(-__x, __x, 1.0), __sub(1.0, __abs(__x)));
}

// erfinv x for x = 1 - y or its negative, where y is the exact one.
__CUPOLA_MATH double __erfinv_beside(double __x, double __y) {
  const double __mirror = __sub(2.0, __y);
  const bool __is_lower = static_cast<int>(__hi(__y)) < static_cast<int>(__hi(1.0));
  return __erfinv_from(__x, __mul(__y, __mirror), __is_lower ? __y : __mirror);
}

// Worst error: 3.57 ulp, at 0x1.b4fafa2b580e2p-3.
__CUPOLA_MATH double __erfcinv(double __y) { return __erfinv_beside(__sub(1.0, __y), __y); }

// Worst error: 4.80 ulp, at 0x1.86a1f5e57e2e5p-3.
__CUPOLA_MATH double __normcdfinv(double __p) {
  return __mul(__erfinv_beside(__fma(__p, 2.0, -1.0), __add(__p, __p)), __root_two(__p));
}

__CUPOLA_MATH_END

#endif
