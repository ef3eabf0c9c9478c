// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded hyperbolic functions and their inverses.
#ifndef __CUPOLA_MATH_ROUNDED_HYPERBOLIC_H
#define __CUPOLA_MATH_ROUNDED_HYPERBOLIC_H

#include "exp.h"
#include "log.h"
#include "trig.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// a = k ln(2) / 64 + r + c for 0 <= a < 80. Two rows of the exponential's table give sinh and cosh
// of the first term, and the addition theorem the rest.
template <bool _IsSine> __CUPOLA_MATH __pair __hyperbolic_of(float __a) {
  const __multiple __k = __nearest_step(__a, 64 * __log2_e().__head);
  const __pair __up = __powers_of_two()[__k.__word & 63];
  const __pair __down = __powers_of_two()[(0 - __k.__word) & 63];
  const float __large = __as_float(__bits(__up.__head) + __whole_octaves(__k.__word - 64));
  const float __small = __as_float(__bits(__down.__head) + __whole_octaves(0 - __k.__word - 64));
  const float __lack = __mul(__large, __up.__tail);
  const __pair __sine =
      __plus_small(__quick_sum(__large, -__small), __fma(-__small, __down.__tail, __lack));
  const __pair __cosine =
      __plus_small(__quick_sum(__large, __small), __fma(__small, __down.__tail, __lack));

  const float __r = __fma(__k.__count, __ln2().__head / -64, __a);
  const float __c = __mul(__k.__count, __ln2().__tail / -64);
  const float __s = __add(__r, __c), __z = __mul(__s, __s);
  const __turn __by = {__r, __fma(__mul(__z, __s), 1.0f / 6, __c),
                       __mul(__z, __fma(__z, 1.0f / 24, 0.5f))};
  if (!_IsSine)
    return __turned({__cosine, __sine}, __by);
  // The sine's tail is not small beside its head where the two rows cancel.
  const __pair __most = __turned({__sine, __cosine}, __by);
  return {__most.__head, __fma(__sine.__tail, __by.__even, __most.__tail)};
}

template <class _Real> __CUPOLA_MATH _Real __with_sign_of(double __x, _Real __magnitude) {
  return __x < 0 ? -__magnitude : __magnitude;
}

struct __sinh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __estimate(__hyperbolic_of<true>(__abs(__x)), 0x1p-36f, __is_below(__x, 80.0f))
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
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
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return {__hyperbolic_of<false>(__abs(__x)), 0x1p-37f, __is_below(__x, 80.0f)};
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(90.0f) ? __infinite : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __e = __exponential_of<_Real>(__x).__whole();
    return (__e + _Real(1.0) / __e) * 0.5;
  }
};

// -e / (2 + e) with e = expm1(-2 |x|). From 10 on the result is 1.
struct __tanh {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __operand __argument(__x);
    const __power __p = __reduce_exponent(__mul(__argument.__at_most(10.0f), -2.0f));
    const __pair __e = __expand_less_one(__p, __quick_sum(-1.0f, __p.__scaled_base()));
    const __pair __sum = __plus_small(__quick_sum(2.0f, __e.__head), __e.__tail);
    return __estimate(__over(__negated(__e), __sum), 0x1p-36f, !__argument.__is_nan())
        .__signed_as(__x)
        .__identity_below(0x1p-12f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(10.0f) ? __x.__sign() | __bits(1.0f) : __ordinary;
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
