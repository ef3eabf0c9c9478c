// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded sine, cosine and tangent.
#ifndef __CUPOLA_MATH_ROUNDED_TRIG_H
#define __CUPOLA_MATH_ROUNDED_TRIG_H

#include "decide.h"
#include "tables_coefficients.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// k pi / 128 + h, with |h| < 0.013.
struct __angle {
  __uint32 __k;
  __pair __h;
};

// The error is absolute, and near 2^-48 |x|.
__CUPOLA_MATH __angle __reduce_radians(float __x) {
  const __multiple __k = __nearest_step(__x, 128 / __pi().__head);
  const float __most = __fma(__k.__count, __pi().__head / -128, __x);
  return {__k.__word, __product_plus(__k.__count, __pi().__tail / -128, __most)};
}

__CUPOLA_MATH __angle __reduce_half_turns(float __x) {
  const __division __k = __divide(__x, 0x1p-7f);
  return {__k.__word, __times(__pi(), __k.__rest)};
}

// S cos h + C sin h, for the value S and the slope C. To degree 5 that is S + h m, where the slope
// of the chord is m = l - (l + C - C h^2 / 10) h^2 / 12, and l = C - S h / 2.
__CUPOLA_MATH __pair __turned(__node __at, __pair __by) {
  const float __h = __by.__head, __half = __mul(__h, -0.5f), __z = __mul(__h, __h);
  const __pair __l = __product_plus(__at.__value.__head, __half, __at.__slope.__head);
  const float __bend =
      __fma(__mul(__at.__slope.__head, __z), -0.1f, __add(__l.__head, __at.__slope.__head));
  const float __small = __fma(__at.__value.__tail, __half, __add(__l.__tail, __at.__slope.__tail));
  const __pair __chord = {__l.__head, __fma(__mul(__bend, __z), -1.0f / 12, __small)};
  const __pair __most = __along(__at.__value, __chord, __h);
  const float __last_slope = __fma(__at.__value.__head, __half, __l.__head);
  return {__most.__head, __fma(__last_slope, __by.__tail, __most.__tail)};
}

__CUPOLA_MATH __pair __sine_of(__angle __a) {
  return __turned(__load(__sines()[__a.__k & 255]), __a.__h);
}
__CUPOLA_MATH __pair __cosine_of(__angle __a) {
  const __node __row = __load(__sines()[__a.__k & 255]);
  return __turned({__row.__slope, __negated(__row.__value)}, __a.__h);
}

constexpr float __wave_error = 0x1.cp-20f;

__CUPOLA_MATH __estimate __estimate_in_radians(__pair __value, float __x) {
  return __estimate(__value, __wave_error, __is_below(__x, 0x1p14f)).__widened_by(__x, 0x1p-28f);
}

// The addition theorem of tan, (T + t) / (1 - T t), or that of tanh, with a plus below. The divisor
// is exact from 1/2 up, and only the rows beside a pole of tan can go lower.
__CUPOLA_MATH __estimate __tangent_of_sum(__pair __row, __pair __t, bool __is_circular,
                                          bool __applies) {
  const __pair __factor = __is_circular ? __negated(__row) : __row;
  const __pair __top = __quick_sum(__row.__head, __t.__head);
  const __pair __line = __product_plus(__factor.__head, __t.__head, 1.0f);
  const float __rest =
      __fma(__factor.__head, __t.__tail, __fma(__factor.__tail, __t.__head, __line.__tail));
  return {__over(__plus_small(__top, __add(__row.__tail, __t.__tail)), {__line.__head, __rest}),
          0x1p-20f, __both(__applies, !(__is_circular && __is_below(__line.__head, 0.5f)))};
}

// quadrant pi / 2 + r, with |r| <= pi / 4.
template <class _Real> struct __quadrants {
  __uint32 __quadrant;
  _Real __r;

  // The sine of the angle plus so many right angles, by Taylor's series.
  __CUPOLA_MATH _Real __sine(__uint32 __further = 0) const {
    const __uint32 __n = __quadrant + __further;
    const bool __is_cosine = (__n & 1) != 0;
    const _Real __sum = __series<9, 14>(-(__r * __r), __inverse_factorials() + !__is_cosine, 2);
    const _Real __value = __is_cosine ? __sum : __sum * __r;
    return (__n & 2) != 0 ? -__value : __value;
  }
};

__CUPOLA_MATH __uint64 __window(const __uint32 *__words, __uint32 __shift) {
  return __funnel_left(__words[0], __words[1], __shift);
}
__CUPOLA_MATH double __low_word_times(__uint64 __word, double __unit) {
  return __mul(static_cast<double>(static_cast<__uint32>(__word)), __unit);
}

// The reduction of Payne and Hanek, for a float x. The exponent selects 128 bits of 2 / pi. Their
// product with the significand has the quadrant in its top two bits and then 102 good ones, of
// which at most 30 are leading zeros.
template <class _Real> __CUPOLA_MATH __quadrants<_Real> __quadrants_of_radians(double __x) {
  const __uint32 __exponent = __hi(__x) >> 20 & 0x7ff;
  if (__exponent < 1022)
    return {0, __x};
  const __uint32 __significand = (static_cast<__uint32>(__bits(__x) >> 29) & 0x7fffff) | 0x800000;
  const __uint32 __skipped = __exponent - 1016;
  const __uint32 *__source = __two_over_pi_words() + __skipped / 32;
  const __uint64 __fourth = __significand * __window(__source + 3, __skipped);
  const __uint64 __third = __significand * __window(__source + 2, __skipped) + (__fourth >> 32);
  const __uint64 __second = __significand * __window(__source + 1, __skipped) + (__third >> 32);
  const auto __first =
      static_cast<__uint32>(__significand * __window(__source, __skipped) + (__second >> 32));
  const __uint32 __quadrant = (__first + 0x20000000U) >> 30;
  const auto __top = static_cast<double>(static_cast<int>(__first - (__quadrant << 30)));
  const _Real __fraction = _Real(__mul(__top, 0x1p-31)) + __low_word_times(__second, 0x1p-63) +
                           __low_word_times(__third, 0x1p-95) +
                           __low_word_times(__fourth, 0x1p-127);
  const _Real __r = __fraction * __long_pi();
  return __x < 0 ? __quadrants<_Real>{0 - __quadrant, -__r} : __quadrants<_Real>{__quadrant, __r};
}

// For |x| < 2^50.
template <class _Real> __CUPOLA_MATH __quadrants<_Real> __quadrants_of_half_turns(double __x) {
  const double __shifted = __add(__x, 0x1.8p51);
  return {__lo(__shifted), _Real(__long_pi()) * __sub(__x, __sub(__shifted, 0x1.8p51))};
}

struct __periodic {
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__is_infinite() ? __invalid : __ordinary;
  }
};

struct __sin : __periodic {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __estimate_in_radians(__sine_of(__reduce_radians(__x)), __x).__identity_below(0x1p-12f);
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_radians<_Real>(__x).__sine();
  }
};

struct __cos : __periodic {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __estimate_in_radians(__cosine_of(__reduce_radians(__x)), __x);
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_radians<_Real>(__x).__sine(1);
  }
};

struct __tan : __periodic {
  // The errors of the reduction and the series are multiplied by the derivative, 1 + tan^2.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __angle __a = __reduce_radians(__x);
    const float __h = __a.__h.__head, __z = __mul(__h, __h);
    const float __rest = __fma(__mul(__z, __h), __tan_rest(__z), __a.__h.__tail);
    __estimate __q = __tangent_of_sum(__tangents()[__a.__k & 127], {__h, __rest}, true,
                                      __is_below(__x, 0x1p14f));
    const float __derivative = __fma(__q.__value.__head, __q.__value.__head, 1.0f);
    return __q.__widened_by(__fma(__abs(__x), 0x1p-28f, __abs(__rest)), __derivative)
        .__identity_below(0x1p-12f);
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const __quadrants<_Real> __a = __quadrants_of_radians<_Real>(__x);
    return __a.__sine() / __a.__sine(1);
  }
};

// Whether |x| is a multiple of 2^-places.
__CUPOLA_MATH bool __is_multiple(__operand __x, int __places) {
  const int __kept = static_cast<int>(__x.__size() >> 23) - 127 + __places;
  return __kept >= 23 || (__kept < 0 ? __x.__is_zero() : __x.__word << (9 + __kept) == 0);
}
__CUPOLA_MATH bool __is_odd_integer(__operand __x) {
  return __is_multiple(__x, 0) && !__is_multiple(__x, -1);
}

struct __sinpi {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const bool __applies = __both(__is_below(__x, 0x1p14f), !__operand(__x).__is_minute());
    return __estimate(__sine_of(__reduce_half_turns(__abs(__x))), __wave_error, __applies)
        .__signed_as(__x);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__is_infinite() ? __invalid : __is_multiple(__x, 0) ? __x.__sign() : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_half_turns<_Real>(__x).__sine();
  }
};

struct __cospi {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return {__cosine_of(__reduce_half_turns(__x)), __wave_error, __is_below(__x, 0x1p14f)};
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    if (__x.__is_infinite())
      return __invalid;
    if (__is_multiple(__x, 0))
      return __is_odd_integer(__x) ? __bits(-1.0f) : __bits(1.0f);
    return __is_multiple(__x, 1) ? 0 : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_half_turns<_Real>(__x).__sine(1);
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
