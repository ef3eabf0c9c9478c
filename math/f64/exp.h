// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The exponential functions in double.
#ifndef __CUPOLA_MATH_F64_EXP_H
#define __CUPOLA_MATH_F64_EXP_H

#include "arithmetic.h"
#include "constants_coefficients.h"
#include "exp_coefficients.h"

__CUPOLA_MATH_BEGIN

// p 2^n for p near 1, where the result may overflow or be subnormal; or, unless `in_reach`, 2^1023
// times `beyond`. It selects and does not branch, since a kernel of many calls pays for each branch
// in its code, taken or not.
__CUPOLA_MATH double __scale_in_halves(double __p, int __n, bool __in_reach, double __beyond) {
  const int __half = __n >> 1;
  const double __first = __in_reach ? __add_to_exponent(__p, __half) : __beyond;
  return __mul(__first, __power_of_two_f64(__in_reach ? __n - __half : 1023));
}

// p 2^n for an exponential of x, which is normal while |x| < limit. From a sixteenth further on it
// is 0, infinity or NaN, and p and n may be meaningless.
__CUPOLA_MATH double __exp_scale(double __p, int __n, double __x, double __limit) {
  double __result = __add_to_exponent(__p, __n);
  if (__CUPOLA_MATH_UNLIKELY(!__is_within(__x, __limit))) {
    // Recovering p lets the result take its registers.
    __p = __add_to_exponent(__from_words(__keep_apart(__hi(__result)), __lo(__result)), -__n);
    __result =
        __scale_in_halves(__p, __n, __is_within(__x, __limit * 1.0625), __x < 0.0 ? 0.0 : __x);
  }
  return __result;
}

// e^r for |r| <= 0.3471.
__CUPOLA_MATH double __exp_reduced(double __r) {
  return __fma(__fma(__exp_poly(__r), __r, 1.0), __r, 1.0);
}

// x = n ln 2 + r with |r| <= 0.3471, where only the second of the two steps rounds. A polynomial of
// degree 11 gives e^r, and n goes into its exponent. One comparison guards overflow, subnormal
// results, infinities and NaN.
// Worst error: 0.91 ulp, at -0x1.ea3a4be29d9bbp+1.
__CUPOLA_MATH double __exp(double __x) {
  const __nearest_multiple __n = __round_product(__x, __rough_log2_e_f64);
  const double __r = __fma(__n.__value, -__ln2_lo_f64, __fma(__n.__value, -__ln2_hi_f64, __x));
  return __exp_scale(__exp_reduced(__r), __n.__integer, __x, 708.0);
}

// x = n + r exactly, with |r| <= 1/2, and a polynomial of degree 11 gives 2^r. The rest is as exp.
// Worst error: 0.90 ulp, at -0x1.ff3fe73cb4d39p+9.
__CUPOLA_MATH double __exp2(double __x) {
  const double __r = __sub(__x, __rint(__x));
  return __exp_scale(__fma(__exp2_poly(__r), __r, 1.0), __nearest_int(__x), __x, 1021.0);
}

// x = n log10(2) + d, exactly for the leading part of the constant. Then r = d ln 10, less what the
// trailing part contributes, takes one rounding that matters. The rest is as exp.
// Worst error: 0.91 ulp, at 0x1.1b1e60254420cp+8.
__CUPOLA_MATH double __exp10(double __x) {
  const __nearest_multiple __n = __round_product(__x, __rough_log2_10_f64);
  const double __d = __fma(__n.__value, -__log10_2_hi_f64, __x);
  const double __small = __fma(__d, __ln10_lo_f64, __mul(__n.__value, -__exp10_step_lo_f64));
  return __exp_scale(__exp_reduced(__fma(__d, __ln10_hi_f64, __small)), __n.__integer, __x, 307.0);
}

// e^(head + tail) for |tail| < 2^-12, to about 0.75 ulp: as exp, but 1 + r is formed without error.
// The head alone decides overflow and the special values.
__CUPOLA_MATH double __exp_extended(double __head, double __tail) {
  const __nearest_multiple __n = __round_product(__head, __rough_log2_e_f64);
  const double __r_head = __fma(__n.__value, -__ln2_hi_f64, __head);
  const double __r_tail = __fma(__n.__value, -__ln2_lo_f64, __tail);
  const double __r = __add(__r_head, __r_tail);
  const __double_double __linear = __ordered_sum(1.0, __r_head);
  const double __rest = __fma(__mul(__r, __r), __exp_poly(__r), __add(__linear.__tail, __r_tail));
  return __exp_scale(__add(__linear.__head, __rest), __n.__integer, __head, 708.0);
}

// x = n ln 2 + r + c, where r is exact and c, below 2^-43, makes up for the rounding of ln 2. A
// polynomial of degree 12 gives t = e^(r + c) - 1 - r. The result is (2^n - 1 + 2^n r) + 2^n t, and
// the rounding error of the first sum joins the second. At n = 54 that sum loses the 1 while it is
// still worth half an ulp, so c makes up for that too. The signs of the terms keep that of a zero.
// Worst error: 0.85 ulp, at 0x1.7b1a3dc73057fp-2.
__CUPOLA_MATH double __expm1(double __x) {
  const __nearest_multiple __n = __round_product(__x, __rough_log2_e_f64);
  const double __r = __fma(__n.__value, -__ln2_nearest_hi_f64, __x);
  const double __lost = __from_words(__n.__integer == 54 ? __hi(0x1p-54) : 0, 0);
  const double __c = __fma(__n.__value, -__ln2_nearest_lo_f64, -__lost);
  const double __square = __mul(__r, __r);
  const double __p = __expm1_poly(__r);
  const double __t = __fma(__square, __p, __fma(__c, __fma(__square, __p, __r), __c));

  const double __scale = __power_of_two_f64(__n.__integer);
  const double __deficit = __sub(1.0, __scale);
  const double __head = __fma(__scale, __r, -__deficit);
  const double __excess = __fma(-__scale, __r, __add(__head, __deficit));
  double __result = __sub(__head, __fma(-__scale, __t, __excess));
  if (__CUPOLA_MATH_UNLIKELY(!__is_within(__x, 708.0))) {
    const __double_double __linear = __ordered_sum(1.0, __r);
    const bool __is_near = __is_within(__x, 710.0), __is_negative = __x < 0.0;
    __result = __scale_in_halves(__add(__linear.__head, __add(__linear.__tail, __t)), __n.__integer,
                                 __is_near && !__is_negative, __is_negative ? -0x1p-1023 : __x);
  }
  return __result;
}

__CUPOLA_MATH_END

#endif
