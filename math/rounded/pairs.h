// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sums of two floats, in which the quick paths work. A tail may reach 2^-12 of its head.
#ifndef __CUPOLA_MATH_ROUNDED_PAIRS_H
#define __CUPOLA_MATH_ROUNDED_PAIRS_H

#include "../primitives.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

struct alignas(8) __pair {
  float __head;
  float __tail;
};

// A row of a table: a function and its derivative at one point.
struct alignas(16) __node {
  __pair __value;
  __pair __slope;
};

// LLVM would copy a pair as one integer, and then split the row into two loads.
__CUPOLA_MATH __node __load(const __node &__row) {
  return {{__row.__value.__head, __row.__value.__tail},
          {__row.__slope.__head, __row.__slope.__tail}};
}

__CUPOLA_MATH __pair __negated(__pair __a) { return {-__a.__head, -__a.__tail}; }
__CUPOLA_MATH float __total(__pair __a) { return __add(__a.__head, __a.__tail); }
__CUPOLA_MATH __pair __plus_small(__pair __a, float __b) {
  return {__a.__head, __add(__a.__tail, __b)};
}

// a + b without error, if a is a multiple of the last place of b, as when |a| >= |b| (Dekker, 1971).
__CUPOLA_MATH __pair __quick_sum(float __a, float __b) {
  const float __sum = __add(__a, __b);
  return {__sum, __add(__sub(__a, __sum), __b)};
}

// a + b without error, in either order (Knuth).
__CUPOLA_MATH __pair __full_sum(float __a, float __b) {
  const float __sum = __add(__a, __b);
  const float __from_b = __sub(__sum, __a);
  return {__sum, __add(__sub(__a, __sub(__sum, __from_b)), __sub(__b, __from_b))};
}

__CUPOLA_MATH __pair __full_product(float __a, float __b) {
  const float __product = __mul(__a, __b);
  return {__product, __fma(__a, __b, -__product)};
}

// a b + c to 48 bits, if c is zero or a b is no greater than the result.
__CUPOLA_MATH __pair __product_plus(float __a, float __b, float __c) {
  const float __sum = __fma(__a, __b, __c);
  return {__sum, __fma(__a, __b, __sub(__c, __sum))};
}

__CUPOLA_MATH __pair __times(float __a, float __b) { return __full_product(__a, __b); }
__CUPOLA_MATH __pair __times(__pair __a, float __b) {
  const __pair __p = __full_product(__a.__head, __b);
  return {__p.__head, __fma(__a.__tail, __b, __p.__tail)};
}

// The product of the tails is left out.
__CUPOLA_MATH __pair __times(__pair __a, __pair __b) {
  const __pair __p = __times(__a, __b.__head);
  return {__p.__head, __fma(__a.__head, __b.__tail, __p.__tail)};
}

// The hardware's approximations only seed these two: one Newton step squares their error.
__CUPOLA_MATH __pair __over(__pair __a, __pair __b) {
  const float __inverse = __rcp_approx(__total(__b));
  const float __q = __mul(__total(__a), __inverse);
  const float __rest =
      __add(__fma(-__q, __b.__head, __a.__head), __fma(-__q, __b.__tail, __a.__tail));
  return {__q, __mul(__rest, __inverse)};
}

// `square` is a float near a.
__CUPOLA_MATH __pair __root(__pair __a, float __square) {
  const float __inverse = __rsqrt_approx(__square);
  const float __s = __mul(__square, __inverse);
  return {__s, __mul(__add(__fma(-__s, __s, __a.__head), __a.__tail), __mul(__inverse, 0.5f))};
}

// value + slope h.
__CUPOLA_MATH __pair __along(__pair __value, __pair __slope, float __h) {
  const __pair __line = __product_plus(__slope.__head, __h, __value.__head);
  return {__line.__head, __fma(__slope.__tail, __h, __add(__line.__tail, __value.__tail))};
}

// The integer nearest to x scale, which must be below 2^22, as a float and in the low 22 bits of a
// word.
struct __multiple {
  float __count;
  __uint32 __word;
};

__CUPOLA_MATH __multiple __nearest_step(float __x, float __scale) {
  const float __shifted = __fma(__x, __scale, 0x1.8p23f);
  return {__sub(__shifted, 0x1.8p23f), __bits(__shifted)};
}

// The same for a step that is a power of two, with what is left of x in place of the count.
struct __division {
  float __rest;
  __uint32 __word;
};

__CUPOLA_MATH __division __divide(float __x, float __step) {
  const float __shifted = __add(__x, 0x1.8p23f * __step);
  return {__sub(__x, __sub(__shifted, 0x1.8p23f * __step)), __bits(__shifted)};
}

} // namespace __rounded
__CUPOLA_MATH_END

#endif
