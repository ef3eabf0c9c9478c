// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded error function and its complement.
#ifndef __CUPOLA_MATH_ROUNDED_ERF_H
#define __CUPOLA_MATH_ROUNDED_ERF_H

#include "exp.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// erfc(a) for 0 <= a < 10.2, as e^(-a^2) y(a). Since y' = 2 a y - 2 / sqrt(pi), the derivatives of y
// at the nearest multiple of 1/8 follow from its value there.
template <class _Real> __CUPOLA_MATH _Real __careful_erfc(double __a) {
  const double __shifted = __add(__a, 0x1p49), __centre = __sub(__shifted, 0x1p49);
  const _Real __h = __sub(__a, __centre), __u = __h * __add(__centre, __centre);
  const _Real __v = __h * __h * 2.0;
  // Successive derivatives, each times its power of h.
  _Real __before = __long_scaled_complements()[__lo(__shifted)];
  _Real __term = __multiply_add(__u, __before, -(__h * __long_erf_slope()));
  _Real __sum = __before + __term, __weight = __v;
  __CUPOLA_MATH_UNROLL_SHORT
  for (int __n = 2; __n < (_Real::__is_long ? 20 : 11); ++__n) {
    const _Real __next = __multiply_add(__u, __term, __weight * __before);
    __sum = __multiply_add(__next, _Real(__inverse_factorials()[__n]), __sum);
    __weight = __weight + __v;
    __before = __term;
    __term = __next;
  }
  return __sum * __exponential_of<_Real>(__mul(__a, -__a)).__whole();
}

struct __erf {
  // Taylor's series about c, the nearest multiple of 1/64. Its coefficients are the slope times
  // Hermite's polynomials in c, written here in w = c h and z = h^2. From 3.98 on the result is 1.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __operand __argument(__x);
    const float __a = __argument.__at_most(3.98f);
    const float __shifted = __add(__a, 0x1p17f), __c = __sub(__shifted, 0x1p17f);
    const __node __row = __load(__error_function()[__bits(__shifted) & 255]);
    const float __h = __sub(__a, __c), __w = __mul(__c, __h), __z = __mul(__h, __h);
    // The slope of the chord is that of the tangent times 1 - w + bend.
    const float __in_w =
        __fma(__w, __fma(__w, __fma(__w, 2.0f / 15, -1.0f / 3), __fma(__z, -0.4f, 2.0f / 3)),
              __mul(__z, 0.5f));
    const float __bend = __fma(__w, __in_w, __mul(__z, __fma(__z, 0.1f, -1.0f / 3)));
    const __pair __most = __along(__row.__slope, __row.__slope, -__w);
    const __pair __chord = {__most.__head, __fma(__row.__slope.__head, __bend, __most.__tail)};
    return __estimate(__along(__row.__value, __chord, __h), 0x1p-19f,
                      __both(!__argument.__is_nan(), !__argument.__is_minute()))
        .__signed_as(__x);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return __x.__exceeds(4.0f) ? __x.__sign() | __bits(1.0f) : __ordinary;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    if (__abs(__x) < 0.5)
      return __series<12, 20>(_Real(__mul(__x, -__x)), __erf_series()) * __x;
    const _Real __deficit = __careful_erfc<_Real>(__abs(__x)) - 1.0;
    return __x < 0 ? __deficit : -__deficit;
  }
};

struct __erfc {
  // As the careful path, about a multiple of 1/32 and to degree 5. Below -7.25 the result is 2,
  // and above 7.25 a flush of the tail could exceed the bound.
  static __CUPOLA_MATH __estimate __quick(float __x) {
    const __operand __argument(__x);
    const float __a = __argument.__at_most(7.25f);
    const float __shifted = __add(__a, 0x1p18f), __c = __sub(__shifted, 0x1p18f);
    const __node __row = __load(__scaled_complements()[__bits(__shifted) & 255]);
    const float __h = __sub(__a, __c), __c1 = __row.__slope.__head;
    const float __c2 = __add(__fma(__c, __c1, __row.__value.__head),
                             __fma(__c, __row.__slope.__tail, __row.__value.__tail));
    const float __c3 = __mul(__fma(__c, __c2, __c1), 2.0f / 3);
    const float __c4 = __mul(__fma(__c, __c3, __c2), 0.5f);
    const float __c5 = __mul(__fma(__c, __c4, __c3), 0.4f);
    const __pair __line = __along(__row.__value, __row.__slope, __h);
    const float __bend =
        __fma(__mul(__h, __h), __horner(__h, __c2, __c3, __c4, __c5), __line.__tail);
    const __pair __y = __quick_sum(__line.__head, __bend);

    const __pair __square = __full_product(__a, -__a);
    const __power __p = __reduce_exponent(__square.__head, __square.__tail);
    const __pair __bell = __expand(__p.__scaled_base(), __p), __right = __times(__bell, __y);
    // 2 - erfc|x| on the left, and the same steps change nothing on the right.
    const bool __left = __argument.__is_negative();
    const float __way = __left ? -1.0f : 1.0f;
    const __pair __sum = __product_plus(__right.__head, __way, __left ? 2.0f : 0.0f);
    return __estimate({__sum.__head, __fma(__right.__tail, __way, __sum.__tail)}, 0x1.8p-21f,
                      __left ? !__argument.__is_nan() : !__argument.__exceeds(7.25f))
        .__widened_by(__bend, __bell.__head)
        .__widened_by(__right.__head, 0x1p-21f);
  }
  static __CUPOLA_MATH __uint32 __special(__operand __x) {
    return !__x.__exceeds(10.1f) ? __ordinary : __x.__is_negative() ? __bits(2.0f) : 0;
  }
  template <class _Real> static __CUPOLA_MATH _Real __careful(double __x) {
    const _Real __right = __careful_erfc<_Real>(__abs(__x));
    return __x < 0 ? -__right + 2.0 : __right;
  }
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
