// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded roots and powers.
#ifndef __CUPOLA_MATH_ROUNDED_POWERS_H
#define __CUPOLA_MATH_ROUNDED_POWERS_H

#include "exp.h"
#include "log.h"
#include "trig.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

struct __rsqrt {
  // One Newton step from the hardware's approximation. The rest is NaN unless x is positive and
  // normal.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const float __y = __rsqrt_approx(__x);
    const __pair __s = __full_product(__x, __y);
    const float __rest = __fma(-__s.__tail, __y, __fma(-__s.__head, __y, 1.0f));
    return {{__y, __mul(__rest, __mul(__y, 0.5f))}, 0x1p-20f, __is_below(__rest, 1.0f)};
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (__x.__is_zero())
      return __x.__sign() | __infinite;
    return __x.__is_negative() ? __invalid : __x.__is_infinite() ? 0 : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return _Real(1.0) / __root(_Real(__x));
  }
};

struct __cbrt {
  // The hardware's s = 2^(log2|x| / 3) is within 2^-17. With s^3 = |x| (1 - 3 d), the root is
  // s (1 + d + 2 d^2) to second order.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const float __a = __abs(__x);
    const float __s = __ex2_approx(__mul(__lg2_approx(__a), 1.0f / 3));
    const __pair __square = __full_product(__s, __s);
    const float __rest = __fma(-__square.__tail, __s, __fma(-__square.__head, __s, __a));
    const float __d = __mul(__rest, __rcp_approx(__mul(__a, 3.0f)));
    return __estimate({__s, __mul(__s, __fma(__add(__d, __d), __d, __d))}, 0x1p-20f,
                      __both(__is_below(__x, 0x1p120f), !__is_below(__x, 0x1p-70f)))
        .__signed_as(__x);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__is_zero() || __x.__is_infinite() ? __x.__word : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __third = __careful_log<_Real>(__abs(__x)) * __inverse_odd_numbers()[1];
    const _Real __magnitude = __exponential_of(__third).__whole();
    return __x < 0 ? -__magnitude : __magnitude;
  }
};

struct __hypot {
  static __CUPOLA_MATH __estimate __quick(float __x, float __y) {
    const __uint32 __first = __operand(__x).__size(), __second = __operand(__y).__size();
    const float __a = __as_float(__max(__first, __second));
    const float __b = __as_float(__min(__first, __second));
    const __pair __square = __full_product(__a, __a);
    const __pair __sum = __plus_small(__product_plus(__b, __b, __square.__head), __square.__tail);
    return {__root(__sum, __sum.__head), 0x1p-18f, __is_between(__a, 0x1p-38f, 0x1p60f)};
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x, __operand __y) {
    if (__x.__is_infinite() || __y.__is_infinite())
      return __infinite;
    if (__x.__is_nan() || __y.__is_nan())
      return __invalid;
    return __x.__is_zero() && __y.__is_zero() ? 0 : __ordinary;
  }
  // The squares are exact, and so is their sum in two doubles. The square of a point halfway between
  // floats is a double, so the root's head is on the right side of such a point or on it. If it is on
  // it, the tail has the sign of the exact remainder. The result is therefore always right.
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x, double __y) {
    return __root(_Real(__mul(__x, __x)) + __mul(__y, __y));
  }
};

// e^(y ln|x|).
struct __pow {
  // The logarithm's error becomes one in the exponent t, of at most 2^-20 (|tail| + 2^-24 |t|), and
  // the base doubles that. The bound has twice as much. A negative x needs an integer y, whose last
  // bit gives the sign.
  static __CUPOLA_MATH __estimate __quick(float __x, float __y) {
    const __pair __t = __times(__log_of(__abs(__x)), __y);
    const __power __p = __reduce_exponent(__t.__head, __t.__tail);
    const __pair __value = __expand(__p.__base, __p);
    const float __shifted = __add(__y, 0x1.8p23f);
    const bool __is_integer = __bits(__sub(__shifted, 0x1.8p23f)) == __bits(__y);
    const bool __is_defined = __both(__is_positive_normal(__abs(__x)),
                                     __either(__is_integer, !__operand(__x).__is_negative()));
    const bool __applies =
        __both(__is_defined, __both(__is_below(__t.__head, 87.0f), __is_below(__y, 0x1p22f)));
    return __estimate(__value, 0x1p-19f, __applies)
        .__widened_by(__t.__tail, 2.0f)
        .__widened_by(__t.__head, 0x1p-23f)
        .__scaled(__p.__scale)
        .__signed_as(__as_float(__bits(__x) & __bits(__shifted) << 31));
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x, __operand __y) {
    if (__y.__is_zero() || __x.__word == __bits(1.0f))
      return __bits(1.0f);
    if (__x.__is_nan() || __y.__is_nan())
      return __invalid;
    const __uint32 __sign = __is_odd_integer(__y) ? __x.__sign() : 0;
    if (__x.__is_zero() || __x.__is_infinite() || __y.__is_infinite()) {
      if (__x.__equals(1.0f))
        return __bits(1.0f);
      return __sign | (__x.__exceeds(1.0f) != __y.__is_negative() ? __infinite : 0);
    }
    return __x.__is_negative() && !__is_multiple(__y, 0) ? __invalid : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x, double __y) {
    const _Real __t = __careful_log<_Real>(__abs(__x)) * __y;
    // e^200 is as infinite a float as any.
    const _Real __clamped = __abs(__t.__head) < 200 ? __t : __copysign(200.0, __t.__head);
    const _Real __magnitude = __snapped(__exponential_of(__clamped).__whole());
    const bool __is_odd = __abs(__y) < 0x1p32 && (__lo(__add(__y, 0x1.8p52)) & 1) != 0;
    return __x < 0 && __is_odd ? -__magnitude : __magnitude;
  }

  // A power can lie exactly halfway between floats. A tail that the error could explain is dropped.
  static __CUPOLA_MATH __real53 __snapped(__real53 __x) { return __x; }
  static __CUPOLA_MATH __real106 __snapped(__real106 __x) {
    return __abs(__x.__tail) < __mul(__x.__head, 0x1p-93) ? __x.__head : __x;
  }
};

// pow with an int exponent, which a float may not hold.
__CUPOLA_MATH_COLD __uint32 __to_large_power(__uint32 __word, int __n) {
  const __operand __x(__word);
  const __uint32 __result = __pow::__special(__x, __operand(__n < 0 ? -2.0f : 2.0f));
  if (__result == __ordinary)
    return __resolve<__pow>(__x.__widened(), static_cast<double>(__n));
  return (__n & 1) != 0 ? __result | (__x.__is_nan() ? 0 : __x.__sign()) : __result;
}
__CUPOLA_MATH float __to_power(float __x, int __n) {
  if (__CUPOLA_MATH_UNLIKELY(__n < -0x1000000 || __n > 0x1000000))
    return __as_float(__to_large_power(__bits(__x), __n));
  return __evaluate<__pow>(__x, static_cast<float>(__n));
}

} // namespace __rounded
__CUPOLA_MATH_END

#endif
