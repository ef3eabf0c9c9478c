// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision exponentials.
#ifndef __CUPOLA_MATH_F32_EXP_H
#define __CUPOLA_MATH_F32_EXP_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "exp_coefficients.h"

__CUPOLA_MATH_BEGIN

// The integer nearest to x slope + offset, clamped to [low, high] and shifted. A saturating FMA does
// the clamping, and maps NaN to `low`. The bias of a float's exponent is added in, so that moving
// the low bits up gives the power of two.
struct __clamped_power_f32 {
  float __exponent;
  float __shifted;

  __CUPOLA_MATH float __value() const { return __as_float(__bits(__shifted) << 23); }
};

template <int _Low, int _High, int _Scale = 0>
__CUPOLA_MATH __clamped_power_f32 __clamped_power(float __x, float __slope, float __offset = 0.0f) {
  constexpr float __width = _High - _Low;
  constexpr float __shift = __integer_shift_f32 + 127 + _Scale;
  const float __fraction = __fma_sat(__x, __slope / __width, (__offset - _Low) / __width);
  const float __shifted = __fma(__fraction, __width, __shift + _Low);
  return {__sub(__shifted, __shift), __shifted};
}

// 2^(x (hi + lo) + _Scale). With k an integer, two FMAs give f = x (hi + lo) - k in [-0.02, 0.98]:
// the hardware's 2^f is best for positive f, and a tiny x must keep k = 0. The result is that times
// 2^(k + _Scale). Where k is clamped f takes up the rest, so overflow, gradual underflow, infinities
// and NaN need no test. `lo` must have the sign of `hi`.
template <int _Scale> __CUPOLA_MATH float __exp2_of_product(float __x, float __hi, float __lo) {
  const __clamped_power_f32 __k =
      __clamped_power<-126 - _Scale, 127 - _Scale, _Scale>(__x, __hi, -0.48f);
  const float __f = __fma(__x, __lo, __fma(__x, __hi, -__k.__exponent));
  const float __power = __ex2_approx(__f);
  // Triton has no flags to be independent of, so there the product may fuse with the caller's sum.
  return __only_asks_to_flush() ? __power * __k.__value() : __mul(__power, __k.__value());
}

// 2^(x log2(e)), as above.
// Worst error: 1.94 ulp, at -0x1.bcc73p+3, of all inputs.
__CUPOLA_MATH float __exp(float __x) {
  return __exp2_of_product<0>(__x, __log2_e_f32_hi, __log2_e_f32_lo);
}

// 2^(x log2(10)), as above.
// Worst error: 1.92 ulp, at 0x1.0ab656p+1, of all inputs.
__CUPOLA_MATH float __exp10(float __x) {
  return __exp2_of_product<0>(__x, __log2_10_f32_hi, __log2_10_f32_lo);
}

// The hardware's 2^x. That flushes a subnormal result, so such a one is formed 2^64 times too large.
// Worst error: 2.06 ulp, at -0x1.f45008p+6, of all inputs.
__CUPOLA_MATH float __exp2(float __x) {
  if (__flushes_to_zero())
    return __ex2_approx(__x);
  const bool __tiny = __x < -126.0f;
  const float __power = __ex2_approx(__tiny ? __add(__x, 64.0f) : __x);
  return __tiny ? __mul(__power, 0x1p-64f) : __power;
}

// x = k ln 2 + r, where x - k float(ln 2) is exact and r is in [-0.29, 0.41]: off centre, so that
// k = 1 never gives a result below 1/2. k stops at 127, which takes r up to 0.70 at the largest
// finite result. A polynomial of degree 7 gives p = expm1(r), and the result is 2^k p + (2^k - 1).
// Larger arguments overflow through the polynomial; those below -20, where the result is -1, are
// clamped.
// Worst error: 1.32 ulp, at 0x1.113ebcp+4, of all inputs.
__CUPOLA_MATH float __expm1(float __x) {
  __x = __x < -20.0f ? -20.0f : __x;
  const __clamped_power_f32 __k = __clamped_power<-32, 127>(__x, __log2_e_f32_hi, -0.085f);
  // Taking the excess of float(ln 2) from x and not from k keeps the sign of a zero.
  const float __r = __fma(__x, __ln2_f32_excess, __fma(__k.__exponent, -__ln2_f32, __x));
  const float __p = __odd_series(__r, __r, __expm1_f32_poly(__r));
  return __fma(__k.__value(), __p, -__sub(1.0f, __k.__value()));
}

__CUPOLA_MATH_END

#endif
