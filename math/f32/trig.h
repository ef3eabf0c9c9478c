// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision sine, cosine and tangent.
#ifndef __CUPOLA_MATH_F32_TRIG_H
#define __CUPOLA_MATH_F32_TRIG_H

#include "../primitives.h"
#include "common.h"
#include "trig_coefficients.h"
#include "trig_large.h"

__CUPOLA_MATH_BEGIN

// Beyond the limit the third part of pi starts to cost accuracy. NaN counts as small.
__CUPOLA_MATH bool __is_large_angle(float __x, float __limit = 0x1p17f) {
  return __CUPOLA_MATH_UNLIKELY(__abs(__x) > __limit);
}

// x = k pi / 2 + r with |r| < 0.791, and k in the low bits of `quadrant`.
struct __small_angle_f32 {
  float __r;
  __uint32 __quadrant;
};

// The reduction of Cody and Waite. The first FMA is exact and the last one small. `further` is added
// to the quadrant.
__CUPOLA_MATH __small_angle_f32 __reduce_small_angle(float __x, int __further = 0) {
  const float __shift = __add(__integer_shift_f32, static_cast<float>(__further));
  const float __shifted = __fma(__x, 2 * __inverse_pi_f32, __shift);
  const float __k = __sub(__shifted, __shift);
  const float __second = __fma(__k, __pi_f32_part2 / -2, __fma(__k, __pi_f32_part1 / -2, __x));
  // The third part is negative. Taking its multiple from x and not from k keeps the sign of a zero.
  return {__fma(__x, -__pi_f32_part3 * __inverse_pi_f32, __second), __bits(__shifted)};
}

// Polynomials of degree 7 and 8. One polynomial for the sine up to pi / 2 would be shorter, but near
// the top its rounding errors outweigh its slope, and the result is not monotonic.
__CUPOLA_MATH __sine_and_cosine_f32 __sincos_kernel(float __r) {
  const float __w = __scaled_mul(__r, __r, 0.125f);
  return {__odd_series(__r, __w, __sin_f32_poly(__w)), __fma(__w, __cos_f32_poly(__w), 1.0f)};
}

// sin(x + further pi / 2).
__CUPOLA_MATH float __shifted_sine(float __x, int __further) {
  const __small_angle_f32 __a = __reduce_small_angle(__x, __further);
  const __sine_and_cosine_f32 __both = __sincos_kernel(__a.__r);
  const float __value = (__a.__quadrant & 1) != 0 ? __both.__cosine : __both.__sine;
  return (__a.__quadrant & 2) != 0 ? -__value : __value;
}

// These three give the same results, and are monotonic.
// Worst error: 1.50 ulp, at -0x1.38a6aap+9, of all inputs.
__CUPOLA_MATH float __sin(float __x) {
  const float __sine = __shifted_sine(__x, 0);
  return __is_large_angle(__x) ? __sincos_large(__x).__sine : __sine;
}

__CUPOLA_MATH float __cos(float __x) {
  const float __cosine = __shifted_sine(__x, 1);
  return __is_large_angle(__x) ? __sincos_large(__x).__cosine : __cosine;
}

__CUPOLA_MATH void __sincos(float __x, float *__sine, float *__cosine) {
  __sine_and_cosine_f32 __result;
  if (__is_large_angle(__x)) {
    __result = __sincos_large(__x);
  } else {
    const __small_angle_f32 __a = __reduce_small_angle(__x);
    const __sine_and_cosine_f32 __both = __sincos_kernel(__a.__r);
    __result = __rotate(__both.__sine, __both.__cosine, __a.__quadrant);
  }
  *__sine = __result.__sine;
  *__cosine = __result.__cosine;
}

// Worst error: 3.06 ulp, at -0x1.44667p+61, of all inputs.
__CUPOLA_MATH float __tan(float __x) {
  if (__is_large_angle(__x, 30000.0f))
    return __tan_large(__x);
  const __small_angle_f32 __a = __reduce_small_angle(__x);
  return __tan_kernel(__a.__r, __a.__quadrant);
}

__CUPOLA_MATH_END

#endif
