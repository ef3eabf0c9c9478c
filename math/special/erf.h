// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The error function, its complements and the normal distribution.
#ifndef __CUPOLA_MATH_SPECIAL_ERF_H
#define __CUPOLA_MATH_SPECIAL_ERF_H

#include "../f32/constants_coefficients.h"
#include "erf_coefficients.h"
#include "kernels.h"

__CUPOLA_MATH_BEGIN

// |x|, capped at the limit. Unlike __capped it keeps NaN.
__CUPOLA_MATH float __capped_or_nan(float __x, float __limit) {
  return __abs(__x) > __limit ? __limit : __abs(__x);
}
__CUPOLA_MATH double __capped_or_nan(double __x, double __limit) {
  return __from_words(__abs(__x) > __limit ? __hi(__limit) : __magnitude_word(__x), __lo(__x));
}

// Below 1 this is x + x P(x^2), of degree 13. From there it is 1 - 2^P(|x| - 1) / 8, of degree 5,
// with the hardware's exponential; P falls all the way to -inf. Computing both is quicker than a
// branch, which a call in an arm of the choice would bring back.
// Worst error: 1.00 ulp, at -0x1.ff23a4p-1.
__CUPOLA_MATH float __erf(float __x) {
  const float __near = __fma(__x, __erf_near(__mul(__x, __x)), __x);
  const float __far = __fma(__ex2_approx(__erf_far(__sub(__abs(__x), 1.0f))), -0.125f, 1.0f);
  const float __signed_far = __copysign(__far, __x);
  return __abs(__x) < 1.0f ? __near : __signed_far;
}

// One path: 1 - e^-z with z = a + a P(a) and a = |x|, capped at 6, where the result is 1. P is a
// line plus a times a small quotient of degree 7. With z = n ln 2 + r the result is
// (1 - 2^-n) + 2^-n (1 - e^-r). The last factor has degree 11, and is summed from the parts of r,
// so that the rounding of r hardly shows when n is 0.
// Worst error: 1.33 ulp, at -0x1.b091147b218c1p-3.
__CUPOLA_MATH double __erf(double __x) {
  const double __a = __capped_or_nan(__x, 6.0);
  const double __p = __fma(__a, __add_quotient(0.75, __erf_exponent(__a)), __erf_at_zero(__x));
  const __binary_exponent<double> __n = __exponent_of_exp(__fma(-__a, __p, -__a), 0);
  const double __head = __fma(__n.__value, __nearest_ln2(__x), __a);
  const double __r = __fma(__a, __p, __head);
  const double __lost = __mul(__n.__value, __nearest_ln2_deficit(__x));
  const double __tail = __fma(__a, __p, __fma(-__mul(__r, __r), __erf_series(__r), __lost));
  const double __scale = __power_of_two(__n);
  return __copysign(__fma(__scale, __add(__head, __tail), __sub(1.0, __scale)), __x);
}

// The complements start from 1 / erfcx a = 1 + a G(a). G only rises from 2 / sqrt(pi) to sqrt(pi),
// and is that limit plus a quotient of degree 4 or 10, whose rounding errors are thus damped. The
// fits include a power of two that keeps the intermediate values normal.
template <class _Tp>
__CUPOLA_MATH _Tp __inverse_erfcx(_Tp __a, _Tp __at_zero, _Tp __slope, __quotient<_Tp> __rest) {
  return __fma(__a, __add_quotient(__slope, __rest), __at_zero);
}

// 2^60 e^(-share a^2) / divisor. The last operation rounds a subnormal result.
//
// A float takes the hardware's exponential, and a refined quotient makes room for its error. The
// divisor's fit makes up for the rounding of log2(e).
__CUPOLA_MATH float __bell_over(float __divisor, float __a, float __share) {
  constexpr float __shift = __integer_shift_f32 + 60;
  const float __rate = __mul(-__share, __log2_e_f32_hi);
  const float __square = __mul(__a, __a);
  const float __shifted = __fma(__square, __rate, __shift);
  const float __f =
      __fma(__fma(__a, __a, -__square), __rate, __fma(__square, __rate, __sub(__shift, __shifted)));
  return __quick_divide(__scale_up(__ex2_approx(__f), __shifted), __divisor);
}
__CUPOLA_MATH double __bell_over(double __divisor, double __a, double __share) {
  return __times_exp(__quick_reciprocal(__divisor), __a, __share == 1 ? -__a : __mul(__a, -__share),
                     60);
}

// erfcx(a) e^(-a^2) for a = |x|, capped where the result is 0, and 2 less that for a negative x.
// Worst errors: 3.97 ulp at 0x1.2d02eap+2, and 3.06 ulp at 0x1.a32374ce197fap+1.
template <class _Tp> __CUPOLA_MATH _Tp __erfc(_Tp __x) {
  const _Tp __a = __capped_or_nan(__x, __by_precision<_Tp>(10.25, 27.375));
  const _Tp __divisor = __inverse_erfcx(__a, _Tp(0x1p60), __erfc_slope(__a), __erfc_quotient(__a));
  const _Tp __tail = __bell_over(__divisor, __a, _Tp(1));
  return __x < 0 ? __sub(_Tp(2), __tail) : __tail;
}

// As erfc(-x / sqrt(2)) / 2, with the constants in the fit so that x is never rounded.
// Worst errors: 4.03 ulp at -0x1.8e7714p+1, and 3.32 ulp at -0x1.1e9e8bbdbcc2ep+2.
template <class _Tp> __CUPOLA_MATH _Tp __normcdf(_Tp __x) {
  const _Tp __a = __capped_or_nan(__x, __by_precision<_Tp>(14.5, 38.75));
  const _Tp __divisor =
      __inverse_erfcx(__a, _Tp(0x1p61), __normcdf_slope(__a), __normcdf_quotient(__a));
  const _Tp __tail = __bell_over(__divisor, __a, _Tp(0.5));
  return __x > 0 ? __sub(_Tp(1), __tail) : __tail;
}

// 2 e^(x^2) - rest, with x capped where that overflows. A float's multiple of ln 2 comes exactly from
// the shifted exponent.
__CUPOLA_MATH float __reflect_erfcx(float __x, float __rest) {
  const __two_part<float> __ln2 = __ln2_parts(__x);
  const float __a = __capped(__x, 9.39f);
  const float __shifted = __fma(__mul(__a, __a), __log2_e_f32_hi, __integer_shift_f32);
  const float __step = __fma(__shifted, -__ln2.__head, __mul(__integer_shift_f32, __ln2.__head));
  const float __r = __fma(__step, __ln2_deficit(__x), __fma(__a, __a, __step));
  const float __power = __fma(__fma(__exp_series(__r), __r, 1.0f), __r, 1.0f);
  return __fma(__scale_up(__power, __shifted), 2.0f, -__rest);
}
__CUPOLA_MATH double __reflect_erfcx(double __x, double __rest) {
  const double __a = __capped(__x, 26.75);
  return __fma(__times_exp(1.0, __a, __a, -15), 0x1p16, -__rest);
}

// The quotient, of degree 5 or 10, is negligible by the time its argument is capped. A negative x
// gives 2 e^(x^2) - erfcx |x|.
// Worst errors: 3.09 ulp at 0x1.1064f2p+1, and 2.93 ulp at 0x1.201d3cb4bd2bfp+2.
template <class _Tp> __CUPOLA_MATH _Tp __erfcx(_Tp __x) {
  const _Tp __eightfold = __quick_reciprocal(
      __inverse_erfcx(__abs(__x), _Tp(0.125), __erfcx_slope(__x),
                      __erfcx_quotient(__capped(__x, __by_precision<_Tp>(0x1p25, 0x1p60)))));
  // An infinite x makes the Newton step of a double reciprocal NaN.
  const bool __vanishes = sizeof(_Tp) > sizeof(float) && __abs(__x) == __infinity(__x);
  const _Tp __result = __mul(__vanishes ? _Tp(0) : __eightfold, _Tp(0.125));
  return __x < 0 ? __reflect_erfcx(__x, __result) : __result;
}

__CUPOLA_MATH_END

#endif
