// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The gamma function and its logarithm.
#ifndef __CUPOLA_MATH_SPECIAL_GAMMA_H
#define __CUPOLA_MATH_SPECIAL_GAMMA_H

#include "../exact/encoding.h"
#include "../f32/log.h"
#include "../f32/roots.h"
#include "../f64/log.h"
#include "gamma_coefficients.h"
#include "kernels.h"

__CUPOLA_MATH_BEGIN

// ln x - 1 for a normal x, to 2^-6 of the precision's epsilon. With x = 2^k m the quotient
// u = (m - 1) / (m + 1) is carried in two parts, and ln m = 2 atanh u.
template <class _Tp> __CUPOLA_MATH __two_part<_Tp> __log_less_one_extended(_Tp __x) {
  const __binade<_Tp> __parts = __split_around(__x, _Tp(1), 0);
  const _Tp __f = __sub(__parts.__m, _Tp(1));
  const _Tp __inverse = __quick_reciprocal(__add(__parts.__m, _Tp(1)));
  const _Tp __u = __mul(__f, __inverse);
  const _Tp __u_tail = __mul(__fma(-__u, __f, __fma(__u, _Tp(-2), __f)), __inverse);
  const _Tp __square = __mul(__u, __u);

  const __two_part<_Tp> __ln2 = __ln2_parts(__x);
  const _Tp __whole = __fma(__parts.__k, __ln2.__head, _Tp(-1));
  const _Tp __head = __fma(__u, _Tp(2), __whole);
  _Tp __tail = __fma(__parts.__k, __ln2.__tail, __fma(__u, _Tp(2), __sub(__whole, __head)));
  // The slope is 2 / (1 - u^2), whose middle value will do for a float.
  const _Tp __slope = sizeof(_Tp) == sizeof(float) ? _Tp(2.03) : __fma(__square, _Tp(2), _Tp(2));
  __tail = __fma(__u_tail, __slope, __tail);
  return {__head, __fma(__mul(__u, __square), __atanh_series(__square), __tail)};
}

// x 2^n, where both x and the result are normal. Only the bits of n that the encoding has room for
// count.
template <class _Tp> __CUPOLA_MATH _Tp __raise_exponent(_Tp __x, __uint32 __n) {
  using _Encoding = __encoding<_Tp>;
  return _Encoding::__with_top(__x, _Encoding::__top(__x) + (__n << _Encoding::__shift));
}

// The factorials that the precision holds exactly, and the poles.
template <class _Tp> __CUPOLA_MATH _Tp __gamma_of_small_integer(_Tp __x) {
  _Tp __product = __x > 0    ? _Tp(1)
                  : __x == 0 ? __copysign(__infinity(__x), __x)
                             : __not_a_number(__x);
  while (__x > 2) {
    __x = __sub(__x, _Tp(1));
    __product = __mul(__product, __x);
  }
  return __product;
}

// For x in [-1/2, 3/2], from the series of 1 / gamma(1 + y) at y = x - 1, or at y = x over x.
// Worst error: 2.53 ulp, at -0x1.fffdap-2, among samples, with a correctly rounded reciprocal.
__CUPOLA_MATH float __tgamma_near_one(float __x) {
  const bool __is_small = __x < 0.5f;
  const float __y = __is_small ? __x : __sub(__x, 1.0f);
  const __two_part_table<float> __series = __reciprocal_gamma_series(__y);
  float __value = __series.__entries[0].__head;
#pragma unroll
  for (int __i = 1; __i < __series.__count; ++__i)
    __value = __fma(__value, __y, __series.__entries[__i].__head);
  return __quick_reciprocal(__mul(__value, __is_small ? __x : 1.0f));
}

// Stirling's formula at b = |x|, or at 1 + |x| below 1, with a quotient of degree 3 or 8 for its
// series. The exponent z = (b - 1/2) (ln b - 1) + rest is reduced by multiples of ln 2 before it is
// rounded. The result is e^z, or e^z / x after the step up, or by reflection e^-z over
// |x| sin(pi x) / pi. b is capped where the result has overflowed or vanished. A positive float has
// room for the errors of the hardware's exponential and reciprocal.
// Worst errors: 3.94 ulp at 0x1.fef58p-7, and 4.18 ulp at -0x1.66d2750961822p+6.
template <class _Tp> __CUPOLA_MATH _Tp __tgamma(_Tp __x) {
  const _Tp __a = __capped(__x, __by_precision<_Tp>(48, 190));
  const bool __is_small = !(__abs(__x) >= 1);
  const _Tp __b = __is_small ? __add(__a, _Tp(1)) : __a;
  const __two_part<_Tp> __log = __log_less_one_extended(__b);
  const _Tp __h = __sub(__b, _Tp(0.5));
  const __quotient<_Tp> __series = __tgamma_rest(__b);
  const _Tp __rest = __add_quotient(__mul(__h, __log.__tail), __series);

  const __two_part<_Tp> __ln2 = __ln2_parts(__x);
  const _Tp __constant = __stirling_short_constant(__x);
  // The quotient is formed 2^(drop + lift) too small, which keeps it and its operands normal.
  constexpr int __drop = sizeof(_Tp) == sizeof(float) ? 80 : 200,
                __lift = __encoding<_Tp>::__precision;
  const __binary_exponent<_Tp> __n = __exponent_of_exp(
      __fma(__h, __log.__head, __add(__rest, __constant)), -__encoding<_Tp>::__bias - __drop);
  _Tp __r = __add(__fma(__h, __log.__head, __fma(__n.__value, -__ln2.__head, __constant)),
                  __fma(__n.__value, -__ln2.__tail, __rest));
  __uint32 __exponent = __n.__low_bits;
  _Tp __divisor = __mul(__is_small ? __x : _Tp(1), __normal_power<_Tp>(__lift));
  _Tp __restore = __normal_power<_Tp>(__drop + __lift);

  const _Tp __nearest = __rint(__x);
  const bool __is_listed = __x <= __by_precision<_Tp>(14, 23) && __nearest == __x;
  if (__is_listed || __x < 0) {
    if (__CUPOLA_MATH_UNLIKELY(__is_listed))
      return __gamma_of_small_integer(__x);
    const int __raise = __is_small ? 0 : 2 * __drop + 30;
    const _Tp __sine = __sine_over_pi(__sub(__x, __nearest));
    const auto __parity = static_cast<__uint32>(__nearest_int64(__x));
    __divisor = __mul(__negate_if_odd(__sine, __parity),
                      __mul(__is_small ? _Tp(1) : __a, __normal_power<_Tp>(__lift)));
    __exponent = static_cast<__uint32>(__raise - 2 * __drop) - __exponent;
    __restore = __normal_power<_Tp>(__drop + __lift - __raise);
    __r = -__r;
  } else if (sizeof(_Tp) == sizeof(float)) {
    const _Tp __power = __ex2_approx(__mul(static_cast<float>(__r), __log2_e_f32_hi));
    return __mul(__mul(__raise_exponent(__power, __exponent), __quick_reciprocal(__divisor)),
                 __restore);
  }
  const _Tp __power = __fma(__fma(__exp_series(__r), __r, _Tp(1)), __r, _Tp(1));
  return __mul(__quick_divide(__raise_exponent(__power, __exponent), __divisor), __restore);
}

// ln x + offset, for an offset of 0 or -1 and x >= 0. It is added before the sum is rounded. A float
// must be normal.
__CUPOLA_MATH float __log_plus(float __x, float __offset) {
  const __log_reduction_f32 __reduced = __reduce_normal_for_log(__x);
  const float __f = __sub(__reduced.__m, 1.0f);
  const float __p = __fma(__abs(__log_f32_poly(__f)), __f, -0.5f);
  return __add(__fma(__reduced.__k, __nearest_ln2(__x), __offset),
               __fma(__mul(__p, __f), __f, __f));
}
__CUPOLA_MATH double __log_plus(double __x, double __offset) {
  __log_argument __parts = __log_split(__x);
  if (__CUPOLA_MATH_UNLIKELY(!__is_positive_normal_word(__hi(__x)))) {
    __parts = __log_split(__log_normalize(__x));
    if (!(__x > 0.0 && __x < 1.0))
      __parts.__exponent = __log_special(__x);
  }
  return __add(__fma(__parts.__exponent, __ln2_hi_f64, __offset),
               __log_mantissa(__parts.__mantissa).__plus(__mul(__parts.__exponent, __ln2_lo_f64)));
}

// 1 / gamma(1 + y) for |y| <= 1/2, to twice the precision, by the compensated Horner scheme of
// Graillat, Langlois and Louvet (2005).
template <class _Tp> __CUPOLA_MATH __two_part<_Tp> __reciprocal_gamma_extended(_Tp __y) {
  const __two_part_table<_Tp> __series = __reciprocal_gamma_series(__y);
  __two_part<_Tp> __value = {0, 0};
#pragma unroll 1
  for (int __i = 0; __i < __series.__count; ++__i) {
    const __two_part<_Tp> __term = __series.__entries[__i];
    const _Tp __product = __mul(__value.__head, __y);
    const _Tp __sum = __add(__product, __term.__head);
    const _Tp __from_product = __sub(__sum, __term.__head);
    const _Tp __lost = __add(__fma(__value.__head, __y, -__from_product),
                             __sub(__term.__head, __sub(__sum, __from_product)));
    __value = {__sum, __fma(__value.__tail, __y, __add(__lost, __term.__tail))};
  }
  return __value;
}

// ln |gamma(-a)| near its zeros. With y = n - a in [-1/2, 1/2], 1 / gamma(-a) is
// y (y - 1) ... (y - n) / gamma(1 + y). The factors are exact and the product is kept in two parts.
template <class _Tp> __CUPOLA_MATH _Tp __lgamma_near_zero(_Tp __a) {
  const _Tp __y = __sub(__rint(__a), __a);
  __two_part<_Tp> __product = __reciprocal_gamma_extended(__y);
  _Tp __factor = __y;
#pragma unroll 1
  while (__factor >= -__a) {
    const _Tp __head = __mul(__product.__head, __factor);
    __product = {__head,
                 __fma(__product.__tail, __factor, __fma(__product.__head, __factor, -__head))};
    __factor = __sub(__factor, _Tp(1));
  }
  const _Tp __head = __add(__product.__head, __product.__tail);
  const _Tp __tail = __add(__sub(__product.__head, __head), __product.__tail);
  return -__fma(__tail, __rough_reciprocal(__head), __log_plus(__abs(__head), _Tp(0)));
}

// ln |gamma(-a)|, from ln gamma(a). Where the reflection cancels three bits the result is formed afresh.
template <class _Tp> __CUPOLA_MATH _Tp __reflect_lgamma(_Tp __a, _Tp __positive) {
  const _Tp __fraction = __abs(__sub(__a, __rint(__a)));
  const _Tp __reflected =
      -__add(__log_plus(__mul(__sine_over_pi(__fraction), __a), _Tp(0)), __positive);
  if (!(__fraction > 0))
    return __infinity(__a);
  if (__CUPOLA_MATH_UNLIKELY(__abs(__reflected) < __fma(__positive, _Tp(0.125), _Tp(0.125))))
    return __lgamma_near_zero(__a);
  return __reflected;
}

// Stirling's formula is (a - 1/2) (ln a - 1) plus this, for t = 1 / a.
template <class _Tp> __CUPOLA_MATH _Tp __stirling_rest(_Tp __t) {
  return __fma(__t, __lgamma_rest(__mul(__t, __t)), __stirling_constant(__t));
}

// From |x| = 4 on this is Stirling's formula. Below, ln gamma(1 + y) is y (y - 1), which has both
// zeros, times 3/8 plus a quotient of degree 9. y is |x| - 1, exactly, except that under |x| = 3/4 it
// is x and ln |x| is subtracted. Arguments from -1/4 down are reflected. The error leaves out the
// region of the zeros there, where the worst is 51 ulp.
// Worst error: 3.10 ulp, at -0x1.5c195878ccb5fp-2.
__CUPOLA_MATH double __lgamma(double __x) {
  const double __a = __abs(__x);
  const bool __is_small = __a < 0.75, __is_reflected = __x <= -0.25;
  const double __log = __log_plus(__a, __is_small ? 0.0 : -1.0);
  double __result;
  if (__a < 4) {
    const double __y = !__is_small ? __sub(__a, 1.0) : __is_reflected ? __a : __x;
    const double __ratio = __add_quotient(0.375, __lgamma_near(__y));
    __result = __fma(__fma(__y, __y, -__y), __ratio, __is_small ? -__log : 0.0);
  } else {
    const double __rest = __stirling_rest(__quick_reciprocal(__capped(__x, 0x1p60)));
    __result = __fma(__sub(__a, 0.5), __log, __rest);
  }
  return __is_reflected ? __reflect_lgamma(__a, __result) : __result;
}

// The same with degree 4 and a limit of 1/2. Computing both forms is quicker than a branch. Unless
// it is reflected, the result has room for the hardware's logarithm. The error of that is least near
// 1, so that is where 4 is moved. Among the zeros the worst error is 18 ulp.
// Worst error: 4.59 ulp, at -0x1.21c44cp+1.
__CUPOLA_MATH float __lgamma(float __x) {
  const float __a = __abs(__x), __less_one = __sub(__a, 1.0f), __quarter = __mul(__x, 0.25f);
  const bool __is_small = __a < 0.5f, __is_reflected = __x <= -0.25f;
  const float __y = !__is_small ? __less_one : __is_reflected ? __a : __x;
  const float __zeros = __fma(__y, __y, -__y), __ratio = __add_quotient(0.375f, __lgamma_near(__y));
  const float __rest = __stirling_rest(__rcp_approx(__a));
  const auto __with = [=](float __log) {
    const float __near = __fma(__zeros, __ratio, __is_small ? -__log : 0.0f);
    const float __far = __fma(__sub(__a, 0.5f), __log, __rest);
    return __a < 4 ? __near : __far;
  };
  const float __log2 = __rough_log2_of_magnitude(__is_small ? __x : __quarter);
  float __result = __with(__fma(__log2, __ln2_f32, __is_small ? 0.0f : 2 * __ln2_f32 - 1));
  if (__is_reflected)
    __result = __reflect_lgamma(__a, __with(__log_plus(__a, __is_small ? 0.0f : -1.0f)));
  return __result;
}

__CUPOLA_MATH_END

#endif
