// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded hyperbolic functions and their inverses.
#ifndef __CUPOLA_MATH_ROUNDED_HYPERBOLIC_H
#define __CUPOLA_MATH_ROUNDED_HYPERBOLIC_H

#include "exp.h"
#include "log.h"
#include "trig.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// a = k ln(2) / 128 + r + c for 0 <= a < 80. The table's floats near 2^(k / 128) and its inverse
// give sinh and cosh of the first term, and the addition theorem the rest. What the floats lack is
// a small angle, which joins c, and a factor near 1.
template <bool _IsSine> __CUPOLA_MATH __estimate __hyperbolic_of(float __x) {
  const float __a = __abs(__x);
  const __multiple __k = __nearest_step(__a, 128 * __log2_e().__head);
  const __half_powers __row = __opposite_powers()[__k.__word & 127];
  const __uint32 __octaves = __whole_octaves<7>(__k.__word);
  const float __large = __as_float(__bits(__row.__up) + __octaves);
  const float __small = __as_float(__bits(__row.__down) - __octaves);
  const __pair __value = __quick_sum(__large, _IsSine ? -__small : __small);
  const __pair __slope = __quick_sum(__large, _IsSine ? __small : -__small);

  const float __r = __fma(__k.__count, __ln2().__head / -128, __a);
  const float __c = __fma(__k.__count, __ln2().__tail / -128, __row.__angle);
  const float __s = __add(__r, __c), __z = __mul(__s, __s);
  const float __odd = __fma(__mul(__z, __s), 1.0f / 6, __c);
  const float __even = __mul(__z, __fma(__z, 1.0f / 24, 0.5f));
  const __pair __line = __along(__value, __slope, __r);
  const float __tail =
      __fma(__value.__head, __even,
            __fma(__slope.__head, __odd, __fma(__line.__head, __row.__excess, __line.__tail)));
  return {{__line.__head, __tail}, 0x1p-20f, __is_below(__x, 80.0f)};
}

template <class _Real> __CUPOLA_MATH _Real __with_sign_of(double __x, _Real __magnitude) {
  return __x < 0 ? -__magnitude : __magnitude;
}

struct __sinh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __hyperbolic_of<true>(__x).__signed_as(__x).__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(90.0f) ? __x.__sign() | __infinite : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __e = __exponential_of<_Real>(__abs(__x)).__less_one();
    return __with_sign_of(__x, (__e + __e / (__e + 1.0)) * 0.5);
  }
};

struct __cosh {
  static __CUPOLA_MATH __estimate __quick(float __x) { return __hyperbolic_of<false>(__x); }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(90.0f) ? __infinite : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __e = __exponential_of<_Real>(__x).__whole();
    return (__e + _Real(1.0) / __e) * 0.5;
  }
};

// The addition theorem, at the nearest multiple of 1/32. From 9.5 on the result is 1.
struct __tanh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __operand __argument(__x);
    const __division __k = __divide(__argument.__at_most(9.5f), 0x1p-5f);
    const __pair __row = __hyperbolic_tangents()[__k.__word & 511];
    const float __h = __k.__rest, __z = __mul(__h, __h);
    const float __rest = __mul(__mul(__z, __h), __tanh_rest(__z));
    return __tangent_of_sum(__row, {__h, __rest}, false, !__argument.__is_nan())
        .__widened_by(__rest)
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(9.5f) ? __x.__sign() | __bits(1.0f) : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __e = __exponential_of<_Real>(__add(__x, __x)).__less_one();
    return __e / (__e + 2.0);
  }
};

// u = a + sqrt(a^2 + 1) solves u (u - 2 a) = 1, and gets one Newton step. Its error is absolute in
// the logarithm.
struct __asinh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const float __a = __abs(__x), __square = __fma(__a, __a, 1.0f);
    const float __inverse = __rsqrt_approx(__square), __u = __fma(__square, __inverse, __a);
    const __pair __v = __product_plus(__a, -2.0f, __u);
    const float __excess = __fma(__u, __v.__tail, __fma(__u, __v.__head, -1.0f));
    const __pair __value = __log_of({__u, __mul(__excess, __mul(__inverse, -0.5f))});
    return __estimate(__value, __log_of_pair_error, __is_below(__x, 0x1p60f))
        .__widened_by(0x1p-24f)
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__is_infinite() ? __x.__word : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __square = __mul(__x, __x);
    return __with_sign_of(__x,
                          __careful_log1p(__square / (__root(__square + 1.0) + 1.0) + __abs(__x)));
  }
};

// Likewise u (2 x - u) = 1, where the difference is exact. The step is less good for a small root.
struct __acosh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const float __square = __fma(__x, __x, -1.0f);
    const float __inverse = __rsqrt_approx(__square), __u = __fma(__square, __inverse, __x);
    const float __excess = __fma(__u, __fma(__x, -2.0f, __u), 1.0f);
    const __pair __value = __log_of({__u, __mul(__excess, __mul(__inverse, -0.5f))});
    return __estimate(__value, __log_of_pair_error, __is_between(__x, 0x1.000002p0f, 0x1p60f))
        .__widened_by(0x1p-25f)
        .__widened_by(__inverse, 0x1p-28f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (__x.__word == __bits(1.0f))
      return 0;
    if (__x.__is_negative() || !__x.__exceeds(1.0f))
      return __invalid;
    return __x.__is_infinite() ? __infinite : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_log1p(_Real(__x) - 1.0 + __root(__multiply_add(_Real(__x), __x, -1.0)));
  }
};

// ln(q) / 2, where q = (1 + a) / (1 - a) gets one Newton step. 1 - q is exact below 2^24.
struct __atanh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const float __a = __abs(__x), __inverse = __rcp_approx(__sub(1.0f, __a));
    const float __q = __fma(__add(__a, __a), __inverse, 1.0f);
    const __pair __sum = __quick_sum(__sub(1.0f, __q), __a);
    const float __rest = __add(__fma(__q, __a, __sum.__head), __sum.__tail);
    return __estimate(__log_of({__q, __mul(__rest, __inverse)}), __log_of_pair_error,
                      __is_below(__x, 0x1.fffff8p-1f))
        .__widened_by(0x1p-26f)
        .__scaled(0xff800000U)
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(1.0f)  ? __invalid
           : __x.__equals(1.0f) ? __x.__sign() | __infinite
                                : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __a = __abs(__x);
    return __with_sign_of(__x, __careful_log1p(__a * 2.0 / (-__a + 1.0)) * 0.5);
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
