// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision logarithms.
#ifndef __CUPOLA_MATH_F32_LOG_H
#define __CUPOLA_MATH_F32_LOG_H

#include "../primitives.h"
#include "common.h"
#include "constants_coefficients.h"
#include "log_coefficients.h"

__CUPOLA_MATH_BEGIN

// x = 2^k m with m in [sqrt(1/2), sqrt(2)], exactly.
//
// k is the hardware's log2(x), rounded to an integer. It is therefore -inf, +inf or NaN when the
// logarithm is, and carries the special values to the result with no test. m is then x.
struct __log_reduction_f32 {
  float __k;
  float __m;
};

// A subnormal x counts as zero.
__CUPOLA_MATH __log_reduction_f32 __reduce_normal_for_log(float __x) {
  const float __shifted = __add(__lg2_approx(__x), __integer_shift_f32);
  return {__sub(__shifted, __integer_shift_f32), __scale_down(__x, __shifted)};
}

__CUPOLA_MATH __log_reduction_f32 __reduce_for_log(float __x) {
  const bool __tiny = (!__flushes_to_zero() || __only_asks_to_flush()) && __x < 0x1p-126f;
  const __log_reduction_f32 __reduced =
      __reduce_normal_for_log(__tiny ? __gradual_mul(__x, 0x1p24f) : __x);
  return {__tiny ? __sub(__reduced.__k, 24.0f) : __reduced.__k, __reduced.__m};
}

// k ln 2 + log(1 + f), given the p of log(1 + f) = f - f^2 / 2 + f^3 p. That is positive but for
// f = inf, where its absolute value (which is free) makes the result +inf.
__CUPOLA_MATH float __assemble_log(float __k, float __f, float __p) {
  const float __log_m = __fma(__mul(__fma(__abs(__p), __f, -0.5f), __f), __f, __f);
  return __fma(__k, __ln2_f32, __log_m);
}

// k ln 2 + log(1 + f), with f = m - 1 exact and a polynomial of degree 10.
// Worst error: 0.97 ulp, at 0x1.8fc192p+0, of all inputs.
__CUPOLA_MATH float __log(float __x) {
  const __log_reduction_f32 __reduced = __reduce_for_log(__x);
  const float __f = __sub(__reduced.__m, 1.0f);
  return __assemble_log(__reduced.__k, __f, __log_f32_poly(__f));
}

// k + log2(1 + f), with a polynomial of degree 10 whose linear coefficient is a sum of two floats.
// Worst error: 0.96 ulp, at 0x1.65a2aap-1, of all inputs.
__CUPOLA_MATH float __log2(float __x) {
  const __log_reduction_f32 __reduced = __reduce_for_log(__x);
  const float __f = __sub(__reduced.__m, 1.0f);
  const float __p = __horner(__f, __log2_e_f32_lo, __log2_f32_2, __abs(__log2_f32_poly(__f)));
  return __add(__reduced.__k, __fma(__f, __log2_e_f32_hi, __mul(__f, __p)));
}

// k log10(2) + log10(1 + f), with a polynomial of degree 9. The powers of ten give integers.
// Worst error: 1.82 ulp, at 0x1.fedadep-1, of all inputs.
__CUPOLA_MATH float __log10(float __x) {
  const __log_reduction_f32 __reduced = __reduce_for_log(__x);
  const float __f = __sub(__reduced.__m, 1.0f);
  const float __rest = __fma(__f, __log10_f32_poly(__f), __mul(__reduced.__k, __log10_2_f32_lo));
  return __fma(__reduced.__k, __log10_2_f32_hi, __rest);
}

// 1 + x = 2^k (1 + f) with f in [-1/4, 1/2]. On that interval f = 2^-k x - (1 - 2^-k) is exact
// until k is too large for it to matter. The rest is as for log.
// Worst error: 0.95 ulp, at -0x1.401c8p-1, of all inputs.
__CUPOLA_MATH float __log1p(float __x) {
  const float __shifted =
      __add(__lg2_approx(__fma(__x, __log1p_f32_centre, __log1p_f32_centre)), __integer_shift_f32);
  // 2^-k has no float for k = 128, while 2^(1 - k) comes out as zero.
  const float __offset = __fma(__scale_down(2.0f, __shifted), -0.5f, 1.0f);
  const float __f = __sub(__scale_down(__x, __shifted), __offset);
  // Written so that k = 0 is -0, which keeps the sign of a zero x.
  const float __k = -__sub(__integer_shift_f32, __shifted);
  return __assemble_log(__k, __f, __log1p_f32_poly(__f));
}

__CUPOLA_MATH_END

#endif
