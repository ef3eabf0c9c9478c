// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded inverse trigonometric functions, each as the angle of a point.
#ifndef __CUPOLA_MATH_ROUNDED_INVERSE_TRIG_H
#define __CUPOLA_MATH_ROUNDED_INVERSE_TRIG_H

#include "decide.h"
#include "tables_coefficients.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// The angle of (x, y), or of (-x, y) if `left`, for x, y >= 0. With n the lesser and d the greater,
// c = j / 64 is near n / d, and q = (n - c d) / (d + c n) is the tangent of what atan(c) leaves:
// |q| < 0.0081. The table has atan(c) reflected into each octant. Choosing c a little low keeps
// n - c d exact, whatever the last bits of the hardware's reciprocal.
template <bool _HasTails>
__CUPOLA_MATH __estimate __angle_of(__pair __y, __pair __x, bool __left, bool __applies) {
  const bool __steep = __y.__head > __x.__head;
  const __pair __n = {__steep ? __x.__head : __y.__head, __steep ? __x.__tail : __y.__tail};
  const __pair __d = {__steep ? __y.__head : __x.__head, __steep ? __y.__tail : __x.__tail};
  const float __shifted = __fma(__mul(__n.__head, __rcp_approx(__d.__head)), 0.9999f, 0x1p17f);
  const float __c = __sub(__shifted, 0x1p17f);
  const __uint32 __j = __bits(__shifted) - __bits(0x1p17f);

  const float __top = __fma(-__c, __d.__head, __n.__head);
  const float __top_tail = __fma(-__c, __d.__tail, __n.__tail);
  __pair __bottom = __product_plus(__c, __n.__head, __d.__head);
  if (_HasTails)
    __bottom = __plus_small(__bottom, __fma(__c, __n.__tail, __d.__tail));
  const float __inverse = __rcp_approx(__bottom.__head);
  const float __q = __mul(_HasTails ? __add(__top, __top_tail) : __top, __inverse);
  float __rest = __fma(-__q, __bottom.__tail, __fma(-__q, __bottom.__head, __top));
  if (_HasTails)
    __rest = __add(__rest, __top_tail);
  const float __z = __mul(__q, __q);
  const float __tail =
      __fma(__mul(__z, __q), __fma(__z, 0.2f, -1.0f / 3), __mul(__rest, __inverse));

  const bool __backwards = __steep != __left;
  const __uint32 __axis = __steep ? 128 : __left ? 256 : 0;
  const __pair __row = __arctangents()[__min(__backwards ? __axis - __j : __axis + __j, 256U)];
  const float __way = __backwards ? -1.0f : 1.0f;
  const __pair __value =
      __plus_small(__product_plus(__q, __way, __row.__head), __fma(__tail, __way, __row.__tail));
  // Most of the error comes from taking the series at the head of q alone, and from a short leg.
  return __estimate(__value, _HasTails ? 0x1p-38f : 0x1p-40f, __applies)
      .__relative_to(__fma(__abs(__q), _HasTails ? 12.0f : 24.0f, __value.__head));
}

// The root of 1 - x^2, for |x| < 1.
__CUPOLA_MATH __pair __other_leg(float __x) {
  const __pair __square = __full_product(__x, __x);
  return __root(__plus_small(__quick_sum(1.0f, -__square.__head), -__square.__tail));
}

// The same angle for signed x and y, not both zero: c is a multiple of 1/4, and then Gregory's series.
template <class _Real> __CUPOLA_MATH _Real __careful_angle(_Real __y, _Real __x) {
  const bool __below = __y.__head < 0, __left = __x.__head < 0;
  const _Real __up = __below ? -__y : __y, __across = __left ? -__x : __x;
  const bool __steep = __up.__head > __across.__head;
  const _Real __n = __steep ? __across : __up, __d = __steep ? __up : __across;
  const double __shifted = __add(__div(__n.__head, __d.__head), 0x1p50);
  const _Real __c = __sub(__shifted, 0x1p50);
  const _Real __q = __multiply_add(-__c, __d, __n) / __multiply_add(__c, __n, __d);
  const _Real __octant = __multiply_add(__q, __series<9, 18>(-(__q * __q), __inverse_odd_numbers()),
                                        _Real(__long_arctangents()[__lo(__shifted)]));
  const _Real __whole = __multiply_add(_Real(__long_pi()),
                                       __steep  ? 0.5
                                       : __left ? 1.0
                                                : 0.0,
                                       __steep != __left ? -__octant : __octant);
  return __below ? -__whole : __whole;
}

template <class _Real> __CUPOLA_MATH _Real __careful_leg(double __x) {
  return __root(__multiply_add(_Real(__x), -__x, 1.0));
}

// The float nearest to so many eighths of a turn.
__CUPOLA_MATH __uint32 __eighths(int __count) {
  return __bits(__arctangents()[64 * __count].__head);
}

struct __asin {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __angle_of<true>({__abs(__x), 0.0f}, __other_leg(__x), false, __is_below(__x, 1.0f))
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(1.0f)  ? __invalid
           : __x.__equals(1.0f) ? __x.__sign() | __eighths(2)
                                : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_angle<_Real>(__x, __careful_leg<_Real>(__x));
  }
};

struct __acos {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __angle_of<true>(__other_leg(__x), {__abs(__x), 0.0f}, __operand(__x).__is_negative(),
                            __is_below(__x, 1.0f));
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (__x.__equals(1.0f))
      return __x.__is_negative() ? __eighths(4) : 0;
    return __x.__exceeds(1.0f) ? __invalid : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_angle<_Real>(__careful_leg<_Real>(__x), __x);
  }
};

struct __atan {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __angle_of<false>({__abs(__x), 0.0f}, {1.0f, 0.0f}, false, __is_below(__x, 0x1p60f))
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(0x1p30f) ? __x.__sign() | __eighths(2) : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_angle<_Real>(__x, 1.0);
  }
};

struct __atan2 {
  static __CUPOLA_MATH __estimate __quick(float __y, float __x) {
    const float __up = __abs(__y), __across = __abs(__x);
    const bool __applies =
        __both(__is_between(__up, 0x1p-40f, 0x1p40f), __is_between(__across, 0x1p-40f, 0x1p40f));
    return __angle_of<false>({__up, 0.0f}, {__across, 0.0f}, __operand(__x).__is_negative(),
                             __applies)
        .__signed_as(__y);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __y, __operand __x) {
    if (__x.__is_nan() || __y.__is_nan())
      return __invalid;
    if (__y.__is_infinite() && __x.__is_infinite())
      return __y.__sign() | __eighths(__x.__is_negative() ? 3 : 1);
    if (__y.__is_zero() || __x.__is_infinite())
      return __y.__sign() | __eighths(__x.__is_negative() ? 4 : 0);
    return __x.__is_zero() || __y.__is_infinite() ? __y.__sign() | __eighths(2) : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __y, double __x) {
    return __careful_angle<_Real>(__y, __x);
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
