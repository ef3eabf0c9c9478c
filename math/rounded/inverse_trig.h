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
//
// Taking the series at the head of q alone errs by 2^-20 of its cubic term. The rest of the tail
// can cancel that term down to an eighth, so a ratio of 2^-17 holds for any x and y.
__CUPOLA_MATH __estimate __angle_of(float __y, float __x, bool __left, float __ratio,
                                    bool __applies) {
  const bool __steep = __y > __x;
  const float __n = __steep ? __x : __y, __d = __steep ? __y : __x;
  const float __shifted = __fma(__mul(__n, __rcp_approx(__d)), 0.9999f, 0x1p17f);
  const float __c = __sub(__shifted, 0x1p17f);
  const __uint32 __j = __bits(__shifted) - __bits(0x1p17f);

  const float __top = __fma(-__c, __d, __n);
  const __pair __bottom = __product_plus(__c, __n, __d);
  const float __inverse = __rcp_approx(__bottom.__head), __q = __mul(__top, __inverse);
  const float __rest = __fma(-__q, __bottom.__tail, __fma(-__q, __bottom.__head, __top));
  const float __z = __mul(__q, __q);
  const float __tail =
      __fma(__mul(__z, __q), __fma(__z, 0.2f, -1.0f / 3), __mul(__rest, __inverse));

  const bool __backwards = __steep != __left;
  const __uint32 __axis = __steep ? 128 : __left ? 256 : 0;
  const __pair __row = __arctangents()[__min(__backwards ? __axis - __j : __axis + __j, 256U)];
  const float __way = __backwards ? -1.0f : 1.0f;
  const __pair __value =
      __plus_small(__product_plus(__q, __way, __row.__head), __fma(__tail, __way, __row.__tail));
  return {__value, __ratio, __applies};
}

// The root of 1 - x^2, for |x| < 1. Its error grows as it shrinks, unless two more steps keep that
// relative.
template <bool _IsRelative> __CUPOLA_MATH __pair __other_leg(float __x) {
  const float __near = __fma(-__x, __x, 1.0f), __square = __sub(1.0f, __near);
  const __pair __rest = {__sub(1.0f, __square), __fma(-__x, __x, __square)};
  return __root(_IsRelative ? __pair{__near, __add(__sub(__rest.__head, __near), __rest.__tail)}
                            : __rest,
                __near);
}

// The angle of a point on the unit circle, with y >= 0. Each coordinate is a float or a pair. The
// measure 2 - x - (1 - y) sign(x) grows from 0 to 4 along the half circle, and picks a direction.
// Turning the point back by that leaves a sine q, with |q| < 0.009, whose head is exact.
template <class _Y, class _X> __CUPOLA_MATH __pair __arc_of(_Y __y, _X __x, float __measure) {
  const __direction __row =
      __directions()[__min(__bits(__add(__measure, 0x1p17f)) - __bits(0x1p17f), 256U)];
  const __pair __up = __times(__y, __row.__cosine), __down = __times(__x, __row.__sine);
  const __pair __q = {__sub(__up.__head, __down.__head), __sub(__up.__tail, __down.__tail)};
  const float __whole = __total(__q), __z = __mul(__whole, __whole);
  const float __rest = __fma(__mul(__z, __whole), __asin_rest(__z), __q.__tail);
  return __plus_small(__quick_sum(__row.__angle.__head, __q.__head),
                      __add(__rest, __row.__angle.__tail));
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
    const float __a = __abs(__x);
    const __pair __leg = __other_leg<false>(__x);
    return __estimate(__arc_of(__a, __leg, __add(__sub(1.0f, __leg.__head), __a)), 0x1.4p-18f,
                      __is_below(__x, 1.0f))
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
    const __pair __leg = __other_leg<true>(__x);
    const float __measure = __sub(__sub(2.0f, __x), __copysign(__sub(1.0f, __leg.__head), __x));
    return {__arc_of(__leg, __x, __measure), 0x1.4p-18f, __is_below(__x, 1.0f)};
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
    return __angle_of(__abs(__x), 1.0f, false, 0x1p-18f, __is_below(__x, 0x1p60f))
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
    return __angle_of(__up, __across, __operand(__x).__is_negative(), 0x1.8p-17f, __applies)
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
