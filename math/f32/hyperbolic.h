// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision hyperbolic functions and their inverses.
#ifndef __CUPOLA_MATH_F32_HYPERBOLIC_H
#define __CUPOLA_MATH_F32_HYPERBOLIC_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "exp.h"
#include "hyperbolic_coefficients.h"
#include "log.h"

__CUPOLA_MATH_BEGIN

// exp|x| / 2, which overflows no sooner than cosh does.
__CUPOLA_MATH float __half_exp_of_magnitude(float __x) {
  return __exp2_of_product<-1>(__abs(__x), __log2_e_f32_hi, __log2_e_f32_lo);
}

// h + 1 / (4 h) with h = exp|x| / 2 and the hardware's reciprocal.
// Worst error: 2.29 ulp, at -0x1.341aap+2, of all inputs.
__CUPOLA_MATH float __cosh(float __x) {
  const float __h = __half_exp_of_magnitude(__x);
  return __fma(__rcp_approx(__h), 0.25f, __h);
}

__CUPOLA_MATH float __sinh_near_zero(float __x) {
  const float __z = __mul(__x, __x);
  return __odd_series(__x, __z, __sinh_f32_poly(__z));
}

// Below 1.5 a polynomial of degree 9, and h - 1 / (4 h) from there.
// Worst error: 2.72 ulp, at -0x1.0c08ecp+1, of all inputs.
__CUPOLA_MATH float __sinh(float __x) {
  const float __h = __half_exp_of_magnitude(__x);
  const float __large = __copysign(__fma(__rcp_approx(__h), -0.25f, __h), __x);
  const float __small = __sinh_near_zero(__x);
  return __abs(__x) < __sinh_f32_limit ? __small : __large;
}

// Below 0.65 a polynomial of degree 11, and 1 - 2 / (exp|2 x| + 1) from there. The error of the
// exponential fades as fast as its argument grows, so that needs no reduction.
// Worst error: 1.78 ulp, at -0x1.64599p-1, of all inputs.
__CUPOLA_MATH float __tanh(float __x) {
  const float __power = __ex2_approx(__mul(__abs(__x), 2 * __log2_e_f32_hi));
  const float __large = __copysign(__fma(__rcp_approx(__add(__power, 1.0f)), -2.0f, 1.0f), __x);
  const float __z = __mul(__x, __x);
  const float __small = __odd_series(__x, __z, __tanh_f32_poly(__z));
  return __abs(__x) < __tanh_f32_limit ? __small : __large;
}

// log(1 + a + a q) with a = |x| and q = a / (1 + sqrt(1 + a^2)), which is below 1 and so damps the
// errors of the hardware's root and reciprocal. As in log1p the argument is 2^k (1 + f), and k - 2 is
// the exponent of a third of it. The terms are scaled before they are added, so that nothing
// overflows; the factor is 2^(4 - k), as 2^-k may be subnormal. An infinity or NaN passes through f.
// Worst error: 1.61 ulp, at -0x1.cecc32p-3, of all inputs.
__CUPOLA_MATH float __asinh(float __x) {
  const float __a = __abs(__x);
  const float __capped = __min(__a, 0x1p60f);
  const float __root = __sqrt_approx(__fma(__capped, __capped, 1.0f));
  const float __q_over_16 = __mul(__capped, __rcp_approx(__fma(__root, 16.0f, 16.0f)));

  const float __third = __fma(__a, __fma(__q_over_16, 16.0f / 3, 1.0f / 3), 1.0f / 3);
  const float __shifted = __as_float((__bits(__third) >> 23) + __bits(__integer_shift_f32 - 125));
  const float __factor = __scale_down(16.0f, __shifted);
  const float __scaled = __mul(__a, __factor);
  // Taking half of 1 - 2^-k from each term leaves a single small rounding when k = 1.
  const float __half = __fma(__factor, -0x1p-5f, 0.5f);
  const float __f = __add(__fma(__scaled, 0x1p-4f, -__half), __fma(__scaled, __q_over_16, -__half));
  const float __k = __sub(__shifted, __integer_shift_f32);
  return __copysign(__assemble_log(__k, __f, __log1p_f32_poly(__f)), __x);
}

// log(x + s) with s = sqrt(x^2 - 1) from the hardware, or x where the square overflows. The argument
// is 2^k (1 + f), with the terms scaled before they are added. They enter the last step of the
// polynomial one by one, so the rounding of f hardly counts. x < 1 gives NaN.
// Worst error: 1.86 ulp, at 0x1.007feep+0, of all inputs.
__CUPOLA_MATH float __acosh(float __x) {
  // Rounding up offsets the root, whose worst errors are low.
  const float __root = __sqrt_approx(__fma_ru(__x, __x, -1.0f));
  const float __s = __root > __x ? __x : __root;

  // As in log1p, but for a quarter of the argument, which cannot overflow.
  constexpr float __centre = __log1p_f32_centre / 4;
  const float __quarter = __fma(__s, __centre, __mul(__x, __centre));
  const float __shifted = __add(__lg2_approx(__quarter), __integer_shift_f32 + 2);
  const float __first = __sub(__scale_down(__x, __shifted), 1.0f);
  const float __second = __scale_down(__s, __shifted);
  const float __f = __add(__first, __second);
  const float __excess = __mul(__fma(__abs(__log1p_f32_poly(__f)), __f, -0.5f), __f);
  const float __log_m = __add(__fma(__excess, __f, __first), __second);
  return __fma(__sub(__shifted, __integer_shift_f32), __ln2_f32, __log_m);
}

// Below 0.5 a polynomial of degree 11, and (log(1 + x) - log(1 - x)) / 2 from there, by the hardware's
// logarithm, which also gives the infinities at -1 and 1 and the NaN beyond. It rounds toward
// zero, which a tiny multiple of x makes up for.
// Worst error: 2.85 ulp, at -0x1.83f482p-1, of all inputs.
__CUPOLA_MATH float __atanh(float __x) {
  const float __difference = __sub(__lg2_approx(__add(1.0f, __x)), __lg2_approx(__sub(1.0f, __x)));
  const float __z = __mul(__x, __x);
  const float __small = __odd_series(__x, __z, __atanh_f32_poly(__z));
  const float __large = __fma(__difference, __ln2_f32 / 2, __mul(__x, 0x1.8p-25f));
  return __abs(__x) < __atanh_f32_limit ? __small : __large;
}

__CUPOLA_MATH_END

#endif
