// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision sine and cosine of pi x.
#ifndef __CUPOLA_MATH_F32_TRIG_PI_H
#define __CUPOLA_MATH_F32_TRIG_PI_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "trig_pi_coefficients.h"

__CUPOLA_MATH_BEGIN

// sin(pi r) and cos(pi r) for |r| <= 1/4 and z = r^2, by polynomials of degree 7 and 8.
__CUPOLA_MATH float __sinpi_kernel(float __r, float __z) {
  return __fma(__r, __pi_f32_hi, __mul(__r, __sinpi_f32_poly(__z)));
}
__CUPOLA_MATH float __cospi_kernel(float __z) { return __fma(__z, __cospi_f32_poly(__z), 1.0f); }

// x = n - a exactly, with n an integer and |a| <= 1/2. Past |a| = 1/4 the sine and the cosine trade
// places, and r is 1/2 - |a| in place of a. An infinite x makes a NaN.
struct __half_turns_f32 {
  __uint32 __parity;
  float __sine_sign;
  bool __swapped;
  float __sine;
  float __cosine;

  __CUPOLA_MATH float __sinpi() const {
    return __copysign(__swapped ? __cosine : __sine, __sine_sign);
  }

  // At a half-integer n is even, so the result is +0.
  __CUPOLA_MATH float __cospi() const {
    return __negate_if_odd(__swapped ? __sine : __cosine, __parity);
  }
};

__CUPOLA_MATH __half_turns_f32 __reduce_half_turns(float __x, bool __for_cosine = true) {
  // The conversion saturates at -2^31, which is even like every float beyond it. The sum is quicker
  // but fails from 2^23 on, where every sine is zero.
  const __uint32 __parity = __for_cosine ? static_cast<__uint32>(__nearest_int(-__abs(__x)))
                                         : __bits(__add(__abs(__x), 0x1p23f));
  const float __a = __sub(__rint(__x), __x);
  // At an integer the sine is a zero with the sign of x. Elsewhere 2^30 a outweighs x.
  const float __sine_sign = __fma(__negate_if_odd(__a, __parity), -0x1p30f, __x);
  const bool __swapped = __abs(__a) > 0.25f;
  const float __mirrored = __sub(0.5f, __abs(__a));
  const float __r = __swapped ? __mirrored : __a;
  const float __z = __mul(__r, __r);
  return {__parity, __sine_sign, __swapped, __sinpi_kernel(__r, __z), __cospi_kernel(__z)};
}

// Below 2^-102 flush-to-zero drops the low part of pi, which can change the last bit.
// Worst error: 0.97 ulp, at -0x1.45f148p-127, of all inputs.
__CUPOLA_MATH float __sinpi(float __x) { return __reduce_half_turns(__x, false).__sinpi(); }

// Worst error: 0.88 ulp, at -0x1.fb58e6p-3, of all inputs.
__CUPOLA_MATH float __cospi(float __x) { return __reduce_half_turns(__x).__cospi(); }

// The same two results as sinpi and cospi.
// Worst error: 0.97 ulp, at -0x1.45f148p-127, of all inputs.
__CUPOLA_MATH void __sincospi(float __x, float *__sine, float *__cosine) {
  const __half_turns_f32 __reduced = __reduce_half_turns(__x);
  *__sine = __reduced.__sinpi();
  *__cosine = __reduced.__cospi();
}

__CUPOLA_MATH_END

#endif
