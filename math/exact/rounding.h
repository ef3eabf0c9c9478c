// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that round to a whole number, compare, or step to a neighbour. All are exact, or
// round once. rint, trunc, floor, ceil, copysign, fma and sqrt are primitives.
#ifndef __CUPOLA_MATH_EXACT_ROUNDING_H
#define __CUPOLA_MATH_EXACT_ROUNDING_H

#include "../primitives.h"
#include "encoding.h"

__CUPOLA_MATH_BEGIN

template <class _Tp> __CUPOLA_MATH _Tp __fabs(_Tp __x) { return __abs(__x); }
template <class _Tp> __CUPOLA_MATH _Tp __fmin(_Tp __x, _Tp __y) { return __min(__x, __y); }
template <class _Tp> __CUPOLA_MATH _Tp __fmax(_Tp __x, _Tp __y) { return __max(__x, __y); }
template <class _Tp> __CUPOLA_MATH _Tp __nearbyint(_Tp __x) { return __rint(__x); }

template <class _Tp> __CUPOLA_MATH _Tp __fdim(_Tp __x, _Tp __y) {
  return __x <= __y ? _Tp(0) : __sub(__x, __y);
}

// Truncating this rounds x with ties away from zero. The sum is rounded towards zero, so it never
// reaches an integer that the exact sum falls short of.
template <class _Tp> __CUPOLA_MATH _Tp __half_further(_Tp __x) {
  return __add_rz(__x, __copysign(_Tp(0.5), __x));
}

template <class _Tp> __CUPOLA_MATH _Tp __round(_Tp __x) { return __trunc(__half_further(__x)); }

template <class _Tp> __CUPOLA_MATH long long __llround(_Tp __x) {
  return __truncated_int64(__half_further(__x));
}
template <class _Tp> __CUPOLA_MATH long long __llrint(_Tp __x) { return __nearest_int64(__x); }
template <class _Tp> __CUPOLA_MATH long __lround(_Tp __x) {
  return sizeof(long) == sizeof(int) ? __truncated_int(__half_further(__x)) : __llround(__x);
}
template <class _Tp> __CUPOLA_MATH long __lrint(_Tp __x) {
  return sizeof(long) == sizeof(int) ? __nearest_int(__x) : __llrint(__x);
}

// At a whole number or an infinity the difference is +0 or the default NaN, which have no bits in a
// lower word.
template <class _Tp> __CUPOLA_MATH _Tp __modf(_Tp __x, _Tp *__whole) {
  using _Encoding = __encoding<_Tp>;
  const _Tp __truncated = __trunc(__x), __fraction = __sub(__x, __truncated);
  const __uint32 __zero = _Encoding::__top(__x) & 0x80000000U, __top = _Encoding::__top(__fraction);
  *__whole = __truncated;
  return _Encoding::__with_top(__fraction, __truncated == __x ? __zero : __top);
}

// Under flush-to-zero the neighbour of a float zero is the least normal number.
template <class _Tp> __CUPOLA_MATH _Tp __nextafter(_Tp __x, _Tp __y) {
  const auto __word = __bits(__x);
  const bool __flushed = sizeof(_Tp) == sizeof(float) && __flushes_to_zero();
  const _Tp __least = __flushed ? _Tp(0x1p-126f) : __builtin_bit_cast(_Tp, decltype(__word)(1));
  const bool __outwards = (__x < __y) != __signbit(__x);
  const _Tp __next = __x == 0 ? __copysign(__least, __y)
                              : __builtin_bit_cast(_Tp, __outwards ? __word + 1 : __word - 1);
  if (__builtin_isunordered(__x, __y))
    return __add(__x, __y);
  return __x == __y ? __y : __next;
}

__CUPOLA_MATH_END

#endif
