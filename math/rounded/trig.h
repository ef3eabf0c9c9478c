// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded sine, cosine and tangent.
#ifndef __CUPOLA_MATH_ROUNDED_TRIG_H
#define __CUPOLA_MATH_ROUNDED_TRIG_H

#include "decide.h"
#include "tables_coefficients.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// A small angle s = r + c, circular or hyperbolic, with sin(s) - r and cos(s) - 1.
struct __turn {
  float __r;
  float __odd;
  float __even;
};

// For |s| < 0.0124.
__CUPOLA_MATH __turn __circular_turn(float __r, float __c) {
  const float __s = __add(__r, __c), __z = __mul(__s, __s);
  return {__r, __fma(__mul(__z, __s), __fma(__z, 1.0f / 120, -1.0f / 6), __c),
          __mul(__z, __fma(__z, 1.0f / 24, -0.5f))};
}

// The addition theorem: value cos(s) + slope sin(s).
__CUPOLA_MATH __pair __turned(__node __at, __turn __by) {
  const __pair __line = __along_tangent(__at, __by.__r);
  return {__line.__head, __fma(__at.__value.__head, __by.__even,
                               __fma(__at.__slope.__head, __by.__odd, __line.__tail))};
}

// k pi / 128 and a turn.
struct __angle {
  __node __at;
  __turn __by;

  __CUPOLA_MATH __pair __sine() const { return __turned(__at, __by); }
  __CUPOLA_MATH __pair __cosine() const {
    return __turned({__at.__slope, __negated(__at.__value)}, __by);
  }
};

// r is exact. c is near 2^-25 x, so its rounding adds an absolute error in proportion to x.
__CUPOLA_MATH __angle __reduce_radians(float __x) {
  const __multiple __k = __nearest_step(__x, 128 / __pi().__head);
  return {__sines()[__k.__word & 255],
          __circular_turn(__fma(__k.__count, __pi().__head / -128, __x),
                          __mul(__k.__count, __pi().__tail / -128))};
}

__CUPOLA_MATH __angle __reduce_half_turns(float __x) {
  const __multiple __k = __nearest_step(__x, 128.0f);
  const __pair __r = __times(__pi(), __fma(__k.__count, -0x1p-7f, __x));
  return {__sines()[__k.__word & 255], __circular_turn(__r.__head, __r.__tail)};
}

// Most of the error is the rounding of the tail, which is small unless the turn is wide.
__CUPOLA_MATH __estimate __estimate_wave(__pair __value, float __size, bool __applies) {
  return __estimate(__value, 0x1p-41f, __applies)
      .__relative_to(__fma(__abs(__value.__tail), 0x1p20f, __size));
}
__CUPOLA_MATH __estimate __estimate_in_radians(__pair __value, float __x) {
  return __estimate_wave(__value, __fma(__abs(__x), 0x1p-5f, __abs(__value.__head)),
                         __is_below(__x, 0x1p14f));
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
    return __estimate_in_radians(__reduce_radians(__x).__sine(), __x).__identity_below(0x1p-12f);
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_radians<_Real>(__x).__sine();
  }
};

struct __cos : __periodic {
  static __CUPOLA_MATH __estimate __quick(float __x) {
    return __estimate_in_radians(__reduce_radians(__x).__cosine(), __x);
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    return __quadrants_of_radians<_Real>(__x).__sine(1);
  }
};

struct __tan : __periodic {
  // The error of the reduction is multiplied by the derivative, 1 + tan^2.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __angle __a = __reduce_radians(__x);
    const __pair __q = __over(__a.__sine(), __a.__cosine());
    const float __slope = __fma(__q.__head, __q.__head, 1.0f);
    return __estimate(__q, 0x1p-35f,
                      __both(__is_below(__x, 0x1p14f), __is_below(__q.__head, 0x1p12f)))
        .__relative_to(__fma(__mul(__abs(__x), 0x1p-11f), __slope, __abs(__q.__head)))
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
    const __pair __value = __reduce_half_turns(__abs(__x)).__sine();
    return __estimate_wave(__value, __abs(__value.__head), __applies).__signed_as(__x);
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
    const __pair __value = __reduce_half_turns(__x).__cosine();
    return __estimate_wave(__value, __abs(__value.__head), __is_below(__x, 0x1p14f));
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
