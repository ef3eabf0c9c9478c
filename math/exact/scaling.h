// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that read or change the exponent. Under flush-to-zero a subnormal float is a zero.
#ifndef __CUPOLA_MATH_EXACT_SCALING_H
#define __CUPOLA_MATH_EXACT_SCALING_H

#include "../primitives.h"
#include "encoding.h"

__CUPOLA_MATH_BEGIN

// x * 2^n with one rounding.
//
// An n beyond the normal exponents takes three factors, the most extreme last. Should an earlier
// product round, it is subnormal, and the last factor takes it to zero as it would the exact value.
template <class _Tp> __CUPOLA_MATH _Tp __ldexp(_Tp __x, int __n) {
  constexpr int __most = __encoding<_Tp>::__bias, __least = 1 - __most;
  const int __last = __min(__max(__n, __least), __most);
  if (__CUPOLA_MATH_UNLIKELY(__last != __n)) {
    // LLVM would otherwise run these products always, and choose.
    __x = __encoding<_Tp>::__with_top(__x, __keep_apart(__encoding<_Tp>::__top(__x)));
    const int __second = __min(__max(__n - __last, __least), __most);
    const int __first = __min(__max(__n - __last - __second, __least), __most);
    __x = __gradual_mul(__gradual_mul(__x, __normal_power<_Tp>(__first)),
                        __normal_power<_Tp>(__second));
  }
  return __gradual_mul(__x, __normal_power<_Tp>(__last));
}

template <class _Tp> __CUPOLA_MATH _Tp __scalbn(_Tp __x, int __n) { return __ldexp(__x, __n); }

template <class _Tp> __CUPOLA_MATH _Tp __scalbln(_Tp __x, long __n) {
  constexpr long __far = 4 * __encoding<_Tp>::__bias;
  return __ldexp(__x, static_cast<int>(__n < -__far ? -__far : __n > __far ? __far : __n));
}

// x = __fraction * 2^__exponent with 1/2 <= |__fraction| < 1, unless x is zero, infinite or NaN.
template <class _Tp> struct __decomposed {
  _Tp __fraction;
  int __exponent;
  bool __is_ordinary;
};

template <class _Tp> __CUPOLA_MATH __decomposed<_Tp> __decompose(_Tp __x) {
  using _Encoding = __encoding<_Tp>;
  constexpr __uint32 __all_ones = 2 * _Encoding::__bias + 1;
  constexpr __uint32 __field_of_half = _Encoding::__bias - 1;
  int __offset = __field_of_half;
  if (__abs(__x) < __normal_power<_Tp>(1 - _Encoding::__bias)) {
    __x = __mul(__x, __normal_power<_Tp>(_Encoding::__precision));
    __offset += _Encoding::__precision;
  }
  const __uint32 __word = _Encoding::__top(__x);
  const __uint32 __field = __word >> _Encoding::__shift & __all_ones;
  const __uint32 __rest = __word & ~(__all_ones << _Encoding::__shift);
  return {_Encoding::__with_top(__x, __rest | __field_of_half << _Encoding::__shift),
          static_cast<int>(__field) - __offset, __field - 1 < __all_ones - 1};
}

// The exponent field less the bias: the exponent of a normal x, and out of range for any other.
template <class _Tp> __CUPOLA_MATH int __field_exponent(_Tp __x) {
  using _Encoding = __encoding<_Tp>;
  return static_cast<int>(_Encoding::__top(__x) << 1 >> (_Encoding::__shift + 1)) -
         _Encoding::__bias;
}

template <class _Tp> __CUPOLA_MATH bool __is_normal_exponent(int __n) {
  return __n > -__encoding<_Tp>::__bias && __n <= __encoding<_Tp>::__bias;
}

template <class _Tp> __CUPOLA_MATH _Tp __frexp(_Tp __x, int *__exponent) {
  using _Encoding = __encoding<_Tp>;
  const int __n = __field_exponent(__x);
  if (__builtin_expect(__is_normal_exponent<_Tp>(__n), 1)) {
    *__exponent = __n + 1;
    return _Encoding::__with_top(__x, _Encoding::__top(__x) -
                                          (static_cast<__uint32>(__n + 1) << _Encoding::__shift));
  }
  const __decomposed<_Tp> __parts = __decompose(__x);
  *__exponent = __parts.__is_ordinary ? __parts.__exponent : 0;
  return __parts.__is_ordinary ? __parts.__fraction : __add(__x, __x);
}

template <class _Tp> __CUPOLA_MATH int __subnormal_exponent(_Tp __x) {
  constexpr int __shift = __encoding<_Tp>::__precision;
  return __field_exponent(__mul(__x, __normal_power<_Tp>(__shift))) - __shift;
}

// Zero and NaN give the least int, and an infinity the greatest. It is out of line since ptxas would
// otherwise run it always, under a predicate.
template <class _Tp> __CUPOLA_MATH_COLD int __ilogb_beyond_normal(_Tp __x) {
  if (__x == 0 || __isnan(__x))
    return -__INT_MAX__ - 1;
  return __field_exponent(__x) > 0 ? __INT_MAX__ : __subnormal_exponent(__x);
}

template <class _Tp> __CUPOLA_MATH int __ilogb(_Tp __x) {
  const int __n = __field_exponent(__x);
  return __builtin_expect(__is_normal_exponent<_Tp>(__n), 1) ? __n : __ilogb_beyond_normal(__x);
}

template <class _Tp> __CUPOLA_MATH _Tp __logb(_Tp __x) {
  const int __n = __field_exponent(__x);
  if (__builtin_expect(__is_normal_exponent<_Tp>(__n), 1))
    return static_cast<_Tp>(__n);
  if (__x == 0)
    return -__encoding<_Tp>::__infinity();
  return __n > 0 ? __abs(__x) : static_cast<_Tp>(__subnormal_exponent(__x));
}

__CUPOLA_MATH_END

#endif
