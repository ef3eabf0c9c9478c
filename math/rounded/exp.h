// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded exponentials.
#ifndef __CUPOLA_MATH_ROUNDED_EXP_H
#define __CUPOLA_MATH_ROUNDED_EXP_H

#include "decide.h"
#include "tables_coefficients.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// The number 2^(k / 256) e^(r + c), with |r| < 0.00137 and |c| < 2^-12.
struct __power {
  // 2^(k / 256 mod 1) to 24 bits; what that lacks has gone into c.
  float __base;
  __uint32 __scale;
  float __r;
  float __c;

  __CUPOLA_MATH float __scaled_base() const { return __as_float(__bits(__base) + __scale); }
};

// The exponent field of 2^(k / 2^places). The second shift joins the sum that follows it.
template <int _Places = 8> __CUPOLA_MATH __uint32 __whole_octaves(__uint32 __k) {
  return __keep_apart(__k >> _Places) << 23;
}

// The exponent is x + tail = k ln(2) / 256 + r + c, where r is exact.
template <class... _Tail> __CUPOLA_MATH __power __reduce_exponent(float __x, _Tail... __tail) {
  const __multiple __k = __nearest_step(__x, 256 * __log2_e().__head);
  const __pair __row = __powers_of_two()[__k.__word & 255];
  const float __terms[] = {__row.__tail, __add(__row.__tail, __tail)...};
  return {__row.__head, __whole_octaves(__k.__word), __fma(__k.__count, __ln2().__head / -256, __x),
          __fma(__k.__count, __ln2().__tail / -256, __terms[sizeof...(_Tail)])};
}

// The same for 2^(k / 256) b^f, given ln b.
__CUPOLA_MATH __power __reduce_in_base(__uint32 __k, float __f, __pair __logarithm) {
  const __pair __row = __powers_of_two()[__k & 255];
  const __pair __r = __times(__logarithm, __f);
  return {__row.__head, __whole_octaves(__k), __r.__head, __add(__r.__tail, __row.__tail)};
}

// base (1 + r + rest).
__CUPOLA_MATH __pair __grown(float __base, float __r, float __rest) {
  const __pair __line = __product_plus(__base, __r, __base);
  return {__line.__head, __fma(__base, __rest, __line.__tail)};
}

// base e^(r + c), by Taylor's series to degree 3.
__CUPOLA_MATH __pair __expand(float __base, __power __p) {
  const float __s = __add(__p.__r, __p.__c);
  return __grown(__base, __p.__r, __fma(__mul(__s, __s), __fma(__s, 1.0f / 6, 0.5f), __p.__c));
}

// The same for a |c| near 2^-22 or less, of whose higher terms only the product with r counts. The
// ratio must allow for c cancelling r^2 / 2.
__CUPOLA_MATH __estimate __estimate_power(__power __p, float __ratio, bool __applies) {
  const float __rest = __horner(__p.__r, __p.__c, __p.__c, 0.5f, 1.0f / 6);
  return __estimate(__grown(__p.__base, __p.__r, __rest), __ratio, __applies).__scaled(__p.__scale);
}

// e^t = scale (1 + excess), for |t| < 700: multiples of ln 2, then Taylor's series.
template <class _Real> struct __exponential {
  _Real __scale;
  _Real __excess;

  __CUPOLA_MATH _Real __whole() const { return __multiply_add(__scale, __excess, __scale); }
  __CUPOLA_MATH _Real __less_one() const {
    return __multiply_add(__scale, __excess, __scale - 1.0);
  }
};

template <class _Real> __CUPOLA_MATH __exponential<_Real> __exponential_of(_Real __t) {
  const double __shifted = __fma(__t.__head, __long_log2_e().__head, 0x1.8p52);
  const _Real __k = __sub(0x1.8p52, __shifted);
  const _Real __r =
      __multiply_add(__k, _Real(__long_ln2_rest()), __multiply_add(__k, __short_ln2, __t));
  return {__two_to(static_cast<int>(__lo(__shifted))),
          __r * __series<12, 22>(__r, __inverse_factorials() + 1)};
}

// Beyond the limit an exponential has overflowed, or reached its value at minus infinity.
__CUPOLA_MATH __uint32 __saturated(__operand __x, float __limit, float __least = 0.0f) {
  return !__x.__exceeds(__limit) ? __ordinary : __x.__is_negative() ? __bits(__least) : __infinite;
}

struct __exp {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __estimate_power(__reduce_exponent(__x), 0x1.8p-19f, __is_below(__x, 87.0f));
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) { return __saturated(__x, 104.0f); }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __exponential_of<_Real>(__x).__whole();
  }
};

struct __exp2 {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __division __k = __divide(__x, 0x1p-8f);
    return __estimate_power(__reduce_in_base(__k.__word, __k.__rest, __ln2()), 0x1p-20f,
                            __is_below(__x, 125.0f));
  }
  // 2^-150 is a tie, and goes to zero.
  static __CUPOLA_MATH __uint32 __special(__operand __x) { return __saturated(__x, 0x1.2bfffep7f); }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __exponential_of(_Real(__long_ln2()) * __x).__whole();
  }
};

struct __exp10 {
  // f is exact.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __multiple __k = __nearest_step(__x, 256 / __log10_2().__head);
    const float __most = __fma(__k.__count, __log10_2().__head / -256, __x);
    const float __f = __fma(__k.__count, __log10_2().__tail / -256, __most);
    __power __p = __reduce_in_base(__k.__word, __f, __ln10());
    __p.__c = __fma(__k.__count, __log10_2_shortfall / -256, __p.__c);
    return __estimate_power(__p, 0x1p-19f, __is_below(__x, 37.5f));
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) { return __saturated(__x, 46.0f); }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __exponential_of(_Real(__long_ln10()) * __x).__whole();
  }
};

struct __expm1 {
  // The first two terms of the series are kept in a pair, since the result can be as small as r.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __power __p = __reduce_exponent(__x);
    const float __r = __p.__r, __base = __p.__scaled_base();
    const __pair __h = __product_plus(__mul(__r, 0.5f), __r, __r);
    const float __small = __fma(__p.__c, __h.__head, __add(__p.__c, __h.__tail));
    const float __rest =
        __fma(__mul(__mul(__r, __r), __r), __fma(__r, 1.0f / 24, 1.0f / 6), __small);
    const __pair __start = __full_sum(__base, -1.0f);
    const __pair __line = __product_plus(__base, __h.__head, __start.__head);
    const float __tail = __fma(__base, __rest, __add(__line.__tail, __start.__tail));
    return __estimate({__line.__head, __tail}, 0x1p-20f, __is_below(__x, 87.0f))
        .__identity_below(0x1p-25f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) { return __saturated(__x, 89.0f, -1.0f); }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __exponential_of<_Real>(__x).__less_one();
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
