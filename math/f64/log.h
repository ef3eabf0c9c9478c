// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The logarithms in double.
//
// Each writes its argument as 2^k (1 + f) with f small and exact. With s = f / (2 + f),
//   ln(1 + f) = 2 atanh s = 2 s + s R = f + s (R - f),
// and in the last form the rounding errors of s are damped by f / 2.
#ifndef __CUPOLA_MATH_F64_LOG_H
#define __CUPOLA_MATH_F64_LOG_H

#include "arithmetic.h"
#include "constants_coefficients.h"
#include "log_coefficients.h"

__CUPOLA_MATH_BEGIN

// A positive finite number as 2^exponent * mantissa, the mantissa in [sqrt(1/2), sqrt(2)).
struct __log_argument {
  double __exponent, __mantissa;
};

// The exponent field of x may have been taken below zero. The upper word decides, which moves the
// ends by 2^-21, unless they have to be `sharp`.
__CUPOLA_MATH __log_argument __log_split(double __x, bool __sharp = false) {
  constexpr __uint64 __root_half = 0x3fe6a09e667f3bcdULL;
  const __uint32 __above =
      __sharp ? __hi(__as_double(__bits(__x) - __root_half)) : __hi(__x) - 0x3fe6a09fU;
  const int __k = static_cast<int>(__above) >> 20;
  return {static_cast<double>(__k), __add_to_exponent(__x, -__k)};
}

// A subnormal number as a normalised significand under an exponent field of zero or less.
__CUPOLA_MATH double __log_normalize(double __x) {
  return __add_to_exponent(__mul(__x, 0x1p54), -54);
}

// The logarithm, to any base, of zero, a negative number, infinity or NaN.
__CUPOLA_MATH double __log_special(double __x) {
  if (__x == 0.0)
    return -__infinity_f64();
  return __x < 0.0 ? __nan_f64() : __add(__x, __x);
}

// ln(1 + f) as f + s t.
struct __near_logarithm {
  double __f, __s, __t;

  __CUPOLA_MATH double __plus(double __small) const { return __add(__f, __fma(__s, __t, __small)); }
};

// f / (2 + f) by one cubic step from the hardware's seed, whose residual is e.
__CUPOLA_MATH double __log_quotient(double __f, double __seed, double __e) {
  const double __estimate = __mul(__f, __seed);
  return __fma(__estimate, __fma(__e, __e, __e), __estimate);
}

// For m in [sqrt(1/2), sqrt(2)], where |s| <= 0.1716. The residual is that of the unrounded m + 1.
__CUPOLA_MATH __near_logarithm __log_mantissa(double __m) {
  const double __f = __sub(__m, 1.0);
  const double __seed = __rcp_approx(__add(__m, 1.0));
  const double __s = __log_quotient(__f, __seed, __fma(-__m, __seed, __sub(1.0, __seed)));
  const double __square = __mul(__s, __s);
  return {__f, __s, __fma(__square, __log_poly(__square), -__f)};
}

// k ln 2 + ln m, and the same over ln 2 and over ln 10.
struct __natural_base {
  static __CUPOLA_MATH double __combine(double __k, __near_logarithm __ln) {
    return __fma(__k, __ln2_hi_f64, __ln.__plus(__mul(__k, __ln2_lo_f64)));
  }
};
struct __binary_base {
  static __CUPOLA_MATH double __combine(double __k, __near_logarithm __ln) {
    const double __small =
        __fma(__mul(__ln.__s, __ln.__t), __log2_e_hi_f64, __mul(__ln.__f, __log2_e_lo_f64));
    return __add(__k, __fma(__ln.__f, __log2_e_hi_f64, __small));
  }
};
struct __decimal_base {
  static __CUPOLA_MATH double __combine(double __k, __near_logarithm __ln) {
    const double __least = __fma(__k, __log10_2_lo_f64, __mul(__ln.__f, __log10_e_lo_f64));
    const double __small = __fma(__mul(__ln.__s, __ln.__t), __log10_e_hi_f64, __least);
    return __fma(__k, __log10_2_hi_f64, __fma(__ln.__f, __log10_e_hi_f64, __small));
  }
};

// The series has degree 15. One comparison guards subnormals and the special values, which take the
// place of k and so swamp the rest.
template <class _Base> __CUPOLA_MATH double __logarithm(double __x, bool __sharp = false) {
  __log_argument __parts = __log_split(__x, __sharp);
  if (__CUPOLA_MATH_UNLIKELY(!__is_positive_normal_word(__hi(__x)))) {
    __parts = __log_split(__log_normalize(__x));
    if (!(__x > 0.0 && __x < 1.0))
      __parts.__exponent = __log_special(__x);
  }
  return _Base::__combine(__parts.__exponent, __log_mantissa(__parts.__mantissa));
}

// Worst error: 0.88 ulp, at 0x1.6618da69e14c7p-1.
__CUPOLA_MATH double __log(double __x) { return __logarithm<__natural_base>(__x); }

// Just past either end the logarithm of m would have a larger ulp than the result.
// Worst error: 1.13 ulp, at 0x1.6a09b04e32d79p+0.
__CUPOLA_MATH double __log2(double __x) { return __logarithm<__binary_base>(__x, true); }

// Worst error: 1.07 ulp, at 0x1.528d2d52eaffap+0.
__CUPOLA_MATH double __log10(double __x) { return __logarithm<__decimal_base>(__x); }

// ln x to a relative 2^-63, for a positive normal x or a result of __log_normalize. The terms u and
// u^3 / 12 are carried in two doubles each, and the series has degree 17. The tail is at most half
// an ulp of the head.
__CUPOLA_MATH __double_double __log_extended(double __x) {
  const __log_argument __parts = __log_split(__x);
  const double __f = __sub(__parts.__mantissa, 1.0);
  const double __half_f = __mul(__f, 0.5);
  const double __denominator = __add(__half_f, 1.0);
  const double __seed = __rcp_approx(__denominator);
  const double __e = __fma(-__denominator, __seed, 1.0);
  const double __estimate = __mul(__f, __seed);
  const double __u = __fma(__estimate, __fma(__e, __e, __e), __estimate);
  const double __remainder = __fma(-__u, __half_f, __sub(__f, __u));

  const double __square = __mul(__u, __u);
  const double __cube = __mul(__u, __square);
  const double __cube_error = __fma(__u, __fma(__u, __u, -__square), __fma(__u, __square, -__cube));
  const double __head = __fma(__cube, __log_twelfth_f64, __u);
  double __tail = __fma(__cube, __log_twelfth_f64, __sub(__u, __head));
  __tail = __fma(__cube_error, __log_twelfth_f64, __tail);
  // The remainder moves the logarithm by remainder / (1 + u / 2).
  __tail = __fma(__remainder, __rcp_approx(__fma(__u, 0.5, 1.0)), __tail);

  const double __k = __parts.__exponent;
  const double __sum = __fma(__k, __ln2_hi_f64, __head);
  __tail = __add(__tail, __add(__fma(__k, __ln2_hi_f64, -__sum), __head));
  __tail = __fma(__cube, __log_extended_poly(__square), __fma(__k, __ln2_lo_f64, __tail));
  return __ordered_sum(__sum, __tail);
}

// ln(2^extra (1 + x)) for a finite x > -1.
//
// 1 + x = 2^k (1 + f) with f in [-1/4, 1/2), a range in which f is exact until k is too large for
// it to matter. Then |s| <= 0.2, and the series has degree 17.
__CUPOLA_MATH double __log1p_finite(double __x, int __extra) {
  const int __k = static_cast<int>(__hi(__add_rz(__x, 1.0)) - 0x3fe80000U) >> 20; // 3/4
  // 2^-k, or 0 where that is subnormal.
  const int __scale = __max(static_cast<int>(__hi(__add_to_exponent(1.0, -__k))), 0);
  const double __offset = __sub(1.0, __from_words(static_cast<__uint32>(__scale), 0));
  const double __f = __sub(__add_to_exponent(__x, -__k), __offset);
  const double __denominator = __add(__f, 2.0);
  const double __seed = __rcp_approx(__denominator);
  const double __s = __log_quotient(__f, __seed, __fma(-__denominator, __seed, 1.0));
  const double __square = __mul(__s, __s);
  return __natural_base::__combine(static_cast<double>(__k + __extra),
                                   {__f, __s, __fma(__square, __log1p_poly(__square), -__f)});
}

// The result has the sign of x, zeros included. The special values are those of log at 1 + x.
// Worst error: 1.06 ulp, at 0x1.fffadb51edaf4p-2.
__CUPOLA_MATH double __log1p(double __x) {
  const double __sum = __add_rz(__x, 1.0);
  if (__CUPOLA_MATH_UNLIKELY(!__is_positive_normal_word(__hi(__sum))))
    return __log_special(__sum);
  return __copysign(__log1p_finite(__x, 0), __x);
}

__CUPOLA_MATH_END

#endif
