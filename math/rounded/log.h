// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded logarithms.
#ifndef __CUPOLA_MATH_ROUNDED_LOG_H
#define __CUPOLA_MATH_ROUNDED_LOG_H

#include "decide.h"
#include "tables_coefficients.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// x = 2^e m with m in [0.707, 1.415). The inverse is a multiple of 1/256 near 1 / m, and so short
// that r = m inverse - 1 is exact, with |r| < 0.00277. The table has the logarithm that makes up
// for it. Next to 1 the inverse is 1.
struct __mantissa {
  __uint32 __exponent_field;
  float __inverse;
  __pair __logarithm;
  float __r;
};

__CUPOLA_MATH __mantissa __reduce_mantissa(float __x) {
  const __uint32 __field = (__bits(__x) - __bits(__least_mantissa)) & 0xff800000U;
  const float __m = __as_float(__bits(__x) - __field);
  const float __shifted = __add(__rcp_approx(__m), 0x1p15f), __inverse = __sub(__shifted, 0x1p15f);
  const __uint32 __row = (__bits(__shifted) & 511) - __least_inverse;
  return {__field, __inverse, __logarithms()[__row], __fma(__m, __inverse, -1.0f)};
}

// e ln 2 + logarithm + ln(1 + r), by a polynomial of degree 5. The head has the series to degree 2,
// and the subtractions that find what it lacks are exact.
__CUPOLA_MATH __pair __assemble_log(__mantissa __m) {
  const float __r = __m.__r, __half = __mul(__r, -0.5f);
  const float __e = static_cast<float>(static_cast<int>(__m.__exponent_field));
  const float __ln2_head = __ln2().__head * 0x1p-23f;
  const float __head =
      __fma(__half, __r, __add(__fma(__e, __ln2_head, __m.__logarithm.__head), __r));
  const float __lack = __add(__add(__fma(__e, __ln2_head, -__head), __m.__logarithm.__head), __r);
  const float __constants = __fma(__e, __ln2().__tail * 0x1p-23f, __m.__logarithm.__tail);
  const float __small = __add(__fma(__half, __r, __lack), __constants);
  return {__head, __fma(__mul(__mul(__r, __r), __r), __log_rest(__r), __small)};
}

// The ratios that the next two functions have as estimates.
constexpr float __log_error = 0x1p-20f;
constexpr float __log_of_pair_error = 0x1p-19f;

// For a normal x.
__CUPOLA_MATH __pair __log_of(float __x) { return __assemble_log(__reduce_mantissa(__x)); }

// For a head from 2^-100 to 2^100 and a tail below 2^-21 of it.
__CUPOLA_MATH __pair __log_of(__pair __x) {
  __mantissa __m = __reduce_mantissa(__x.__head);
  const float __inverse = __as_float(__bits(__m.__inverse) - __m.__exponent_field);
  const __pair __r = __product_plus(__x.__tail, __inverse, __m.__r);
  __m.__r = __r.__head;
  __m.__logarithm.__tail =
      __add(__m.__logarithm.__tail, __fma(-__r.__tail, __r.__head, __r.__tail));
  return __assemble_log(__m);
}

// ln(1 + v) = e ln 2 + 2 atanh(s), with |s| < 0.172. The sum 1 + v is given too, since either may
// be the more exact.
template <class _Real> __CUPOLA_MATH _Real __logarithm_of(_Real __sum, _Real __v) {
  // 0x3fe6a09e is the upper word of the root of 1/2.
  const int __e = static_cast<int>(__hi(__sum.__head) - 0x3fe6a09eU) >> 20;
  const _Real __f = __e == 0 ? __v : __multiply_add(__sum, __two_to(-__e), -1.0);
  const _Real __s = __f / (__f + 2.0);
  return __multiply_add(_Real(__long_ln2()), static_cast<double>(__e),
                        __s * 2.0 * __series<10, 20>(__s * __s, __inverse_odd_numbers()));
}
template <class _Real> __CUPOLA_MATH _Real __careful_log(_Real __x) {
  return __logarithm_of(__x, __x - 1.0);
}
template <class _Real> __CUPOLA_MATH _Real __careful_log1p(_Real __v) {
  return __logarithm_of(__v + 1.0, __v);
}

__CUPOLA_MATH bool __is_positive_normal(float __x) {
  return __bits(__x) - __bits(0x1p-126f) < __infinite - __bits(0x1p-126f);
}

struct __log {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return {__log_of(__x), __log_error, __is_positive_normal(__x)};
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (__x.__is_zero())
      return __sign_bit | __infinite;
    return __x.__is_negative() ? __invalid : __x.__is_infinite() ? __infinite : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_log<_Real>(__x);
  }
};

struct __log2 : __log {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return {__times(__log_of(__x), __log2_e()), __log_error, __is_positive_normal(__x)};
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_log<_Real>(__x) * __long_log2_e();
  }
};

struct __log10 : __log {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return {__times(__log_of(__x), __log10_e()), __log_error, __is_positive_normal(__x)};
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_log<_Real>(__x) * __long_log10_e();
  }
};

struct __log1p {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    // As integers, the greater comes first, and any negative x second.
    const int __word = __float_as_int(__x), __one = __float_as_int(1.0f);
    const __pair __sum = __quick_sum(__as_float(static_cast<__uint32>(__max(__word, __one))),
                                     __as_float(static_cast<__uint32>(__min(__word, __one))));
    return __estimate(__log_of(__sum), __log_of_pair_error,
                      __is_between(__sum.__head, 0x1p-100f, 0x1p100f))
        .__identity_below(0x1p-25f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (!__x.__is_negative())
      return __x.__is_infinite() ? __infinite : __ordinary;
    return __x.__equals(1.0f)    ? __sign_bit | __infinite
           : __x.__exceeds(1.0f) ? __invalid
                                 : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __careful_log1p<_Real>(__x);
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
