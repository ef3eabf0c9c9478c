// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The two kinds of number in which the careful paths work: a double, and a sum of two.
//
// Both have the same operators, so a formula is written once. They use only the operations that IEEE
// 754 defines to the bit. An operation on sums is good to about 2^-103 (Joldes, Muller and Popescu,
// "Tight and rigorous error bounds for basic building blocks of double-word arithmetic", 2017).
#ifndef __CUPOLA_MATH_ROUNDED_REALS_H
#define __CUPOLA_MATH_ROUNDED_REALS_H

#include "../primitives.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// A constant to 106 bits.
struct alignas(16) __digits {
  double __head;
  double __tail;
};

struct __real53 {
  static constexpr bool __is_long = false;
  double __head;

  __CUPOLA_MATH __real53(double __x) : __head(__x) {}
  __CUPOLA_MATH __real53(__digits __x) : __head(__x.__head) {}
};

__CUPOLA_MATH __real53 operator-(__real53 __a) { return -__a.__head; }
__CUPOLA_MATH __real53 operator+(__real53 __a, __real53 __b) {
  return __add(__a.__head, __b.__head);
}
__CUPOLA_MATH __real53 operator-(__real53 __a, __real53 __b) { return __a + -__b; }
__CUPOLA_MATH __real53 operator*(__real53 __a, __real53 __b) {
  return __mul(__a.__head, __b.__head);
}
__CUPOLA_MATH __real53 operator/(__real53 __a, __real53 __b) {
  return __div(__a.__head, __b.__head);
}
__CUPOLA_MATH __real53 __multiply_add(__real53 __a, __real53 __b, __real53 __c) {
  return __fma(__a.__head, __b.__head, __c.__head);
}
__CUPOLA_MATH __real53 __root(__real53 __a) { return __sqrt(__a.__head); }

struct __real106 {
  static constexpr bool __is_long = true;
  double __head;
  double __tail;

  __CUPOLA_MATH __real106(double __x, double __rest = 0.0) : __head(__x), __tail(__rest) {}
  __CUPOLA_MATH __real106(__digits __x) : __head(__x.__head), __tail(__x.__tail) {}
};

__CUPOLA_MATH __real106 __quick_sum(double __a, double __b) {
  const double __sum = __add(__a, __b);
  return {__sum, __add(__sub(__a, __sum), __b)};
}
__CUPOLA_MATH __real106 __full_sum(double __a, double __b) {
  const double __sum = __add(__a, __b);
  const double __from_b = __sub(__sum, __a);
  return {__sum, __add(__sub(__a, __sub(__sum, __from_b)), __sub(__b, __from_b))};
}

__CUPOLA_MATH __real106 operator-(__real106 __a) { return {-__a.__head, -__a.__tail}; }
__CUPOLA_MATH __real106 operator+(__real106 __a, __real106 __b) {
  const __real106 __heads = __full_sum(__a.__head, __b.__head);
  const __real106 __tails = __full_sum(__a.__tail, __b.__tail);
  const __real106 __most = __quick_sum(__heads.__head, __add(__heads.__tail, __tails.__head));
  return __quick_sum(__most.__head, __add(__most.__tail, __tails.__tail));
}
__CUPOLA_MATH __real106 operator-(__real106 __a, __real106 __b) { return __a + -__b; }
__CUPOLA_MATH __real106 operator*(__real106 __a, __real106 __b) {
  const double __product = __mul(__a.__head, __b.__head);
  const double __error = __fma(__a.__head, __b.__head, -__product);
  return __quick_sum(__product,
                     __fma(__a.__head, __b.__tail, __fma(__a.__tail, __b.__head, __error)));
}
__CUPOLA_MATH __real106 operator/(__real106 __a, __real106 __b) {
  const double __q = __div(__a.__head, __b.__head);
  const double __rest =
      __add(__fma(-__q, __b.__head, __a.__head), __fma(-__q, __b.__tail, __a.__tail));
  return __quick_sum(__q, __div(__rest, __b.__head));
}
__CUPOLA_MATH __real106 __multiply_add(__real106 __a, __real106 __b, __real106 __c) {
  return __a * __b + __c;
}
// For a > 0.
__CUPOLA_MATH __real106 __root(__real106 __a) {
  const double __s = __sqrt(__a.__head);
  return __quick_sum(__s, __div(__add(__fma(-__s, __s, __a.__head), __a.__tail), __add(__s, __s)));
}

// Unrolls a loop for _Real of one double, and keeps the rarest path short for two.
#ifdef __clang__
#define __CUPOLA_MATH_UNROLL_SHORT _Pragma("clang loop unroll_count(_Real::__is_long ? 1 : 16)")
#else
#define __CUPOLA_MATH_UNROLL_SHORT
#endif

// The sum of c[n stride] z^n, over as many terms as the kind of number needs.
template <int _Short, int _Long, class _Real>
__CUPOLA_MATH _Real __series(_Real __z, const __digits *__c, int __stride = 1) {
  int __n = (_Real::__is_long ? _Long : _Short) - 1;
  _Real __sum = __c[__n * __stride];
  __CUPOLA_MATH_UNROLL_SHORT
  while (--__n >= 0)
    __sum = __multiply_add(__sum, __z, _Real(__c[__n * __stride]));
  return __sum;
}

// 2^n, for a normal result.
__CUPOLA_MATH double __two_to(int __n) {
  return __from_words(static_cast<__uint32>(__n + 1023) << 20, 0);
}

} // namespace __rounded
__CUPOLA_MATH_END

#endif
