// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a result is rounded correctly: in up to three tries, as Ziv proposed ("Fast evaluation of
// elementary mathematical functions with correctly rounded last bit", 1991).
//
// A function is a struct with three members.
//
// __quick    An estimate in two floats, with a bound on its error. It is inline, and has no branch
//            and no double. If both ends of the interval round to one float, that is the result.
//            It runs on any argument, so it must keep its table indices in range.
// __special  The result for the arguments that need no arithmetic, or __ordinary. It sees no NaN.
// __careful  The formula, for either kind of number in reals.h. It is tried in a double, and then,
//            if that is too close to call, in two.
//
// Subnormals never reach a quick result, and the rest reads and writes floats as words. So
// flush-to-zero changes nothing.
#ifndef __CUPOLA_MATH_ROUNDED_DECIDE_H
#define __CUPOLA_MATH_ROUNDED_DECIDE_H

#include "pairs.h"
#include "reals.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

constexpr __uint32 __sign_bit = 0x80000000U;
constexpr __uint32 __infinite = 0x7f800000U;
constexpr __uint32 __invalid = 0x7fffffffU;
constexpr __uint32 __ordinary = 0xffffffffU;

// A float, to be examined without floating-point instructions.
struct __operand {
  __uint32 __word;

  __CUPOLA_MATH explicit __operand(float __x) : __word(__bits(__x)) {}
  __CUPOLA_MATH explicit __operand(__uint32 __x) : __word(__x) {}

  __CUPOLA_MATH __uint32 __sign() const { return __word & __sign_bit; }
  __CUPOLA_MATH __uint32 __size() const { return __word & ~__sign_bit; }
  __CUPOLA_MATH bool __is_negative() const { return __sign() != 0; }
  __CUPOLA_MATH bool __is_zero() const { return __size() == 0; }
  __CUPOLA_MATH bool __is_infinite() const { return __size() == __infinite; }
  __CUPOLA_MATH bool __is_nan() const { return __size() > __infinite; }
  // These compare the magnitude.
  __CUPOLA_MATH bool __exceeds(float __limit) const { return __size() > __bits(__limit); }
  __CUPOLA_MATH bool __equals(float __other) const { return __size() == __bits(__other); }
  __CUPOLA_MATH float __at_most(float __limit) const {
    return __as_float(__min(__size(), __bits(__limit)));
  }
  // Whether a product with it could lose bits to underflow.
  __CUPOLA_MATH bool __is_minute() const { return __size() - 1 < __bits(0x1p-70f); }

  __CUPOLA_MATH double __widened() const {
    if (__size() >= __bits(0x1p-126f))
      return static_cast<double>(__as_float(__word));
    const double __magnitude = __mul(static_cast<double>(__size()), 0x1p-149);
    return __from_words(__hi(__magnitude) | __sign(), __lo(__magnitude));
  }
};

// |x| < limit, and low <= x < high for positive limits. Both are false for NaN under any flag.
__CUPOLA_MATH bool __is_below(float __x, float __limit) {
#if __CUPOLA_MATH_ON_DEVICE
  return __is_smaller(__x, __limit);
#else
  return __operand(__x).__size() < __bits(__limit);
#endif
}
__CUPOLA_MATH bool __is_between(float __x, float __low, float __high) {
  return __bits(__x) - __bits(__low) < __bits(__high) - __bits(__low);
}

// && and || without their branches.
__CUPOLA_MATH bool __both(bool __a, bool __b) { return __a & __b; }
__CUPOLA_MATH bool __either(bool __a, bool __b) { return __a | __b; }

// Where it applies, the value errs by at most ratio max(size, g), where g is 31/64 of the gap
// between the head and its nearer neighbour. The size is |tail|, which most errors follow, plus
// whatever it is widened by. The two ends can leave g out: where that is the greater, both they and
// the exact result round to the head.
struct __estimate {
  __pair __value;
  float __size;
  // A multiple of 2^-23, so that 1 + ratio is a float.
  float __ratio;
  bool __is_widened;
  bool __applies;
  // Added to the bits of the rounded value, and then flipped in them.
  __uint32 __scale;
  __uint32 __sign;
  // Below this magnitude the result is the argument itself.
  float __identity_limit;

  __CUPOLA_MATH __estimate(__pair __v, float __error_ratio, bool __in_range)
      : __value(__v), __size(__abs(__v.__tail)), __ratio(__error_ratio), __is_widened(false),
        __applies(__in_range), __scale(0), __sign(0), __identity_limit(0) {}

  __CUPOLA_MATH __estimate &__widened_by(float __term, float __weight = 1.0f) {
    __size = __fma(__abs(__term), __weight, __size);
    __is_widened = true;
    return *this;
  }
  __CUPOLA_MATH __estimate &__scaled(__uint32 __exponent_field) {
    __scale = __exponent_field;
    return *this;
  }
  __CUPOLA_MATH __estimate &__signed_as(float __x) {
    __sign = __operand(__x).__sign();
    return *this;
  }
  __CUPOLA_MATH __estimate &__identity_below(float __limit) {
    __identity_limit = __limit;
    return *this;
  }

  __CUPOLA_MATH float __end(float __side) const {
    return __is_widened ? __add(__value.__head, __fma(__size, __side, __value.__tail))
                        : __fma(__value.__tail, 1.0f + __side, __value.__head);
  }
  // Only a widened bound can be too wide for a tiny argument.
  __CUPOLA_MATH bool __is_sure(float __x) const {
    const bool __agree = __bits(__end(__ratio)) == __bits(__end(-__ratio));
    return __either(__is_widened && __is_identity(__x), __both(__applies, __agree));
  }
  __CUPOLA_MATH __uint32 __result() const { return (__bits(__end(__ratio)) + __scale) ^ __sign; }
  __CUPOLA_MATH bool __is_identity(float __x) const {
    return __bits(__identity_limit) != 0 && __is_below(__x, __identity_limit);
  }
};

// The bits of the float nearest to the double with these bits.
__CUPOLA_MATH __uint32 __narrowed(__uint64 __word) {
  const __uint32 __sign = static_cast<__uint32>(__word >> 32) & __sign_bit;
  const __uint64 __size = __word << 1 >> 1;
  if (__size >= __bits(0x1p128))
    return __sign | __infinite;
  // The last place of 2^-97 is the least subnormal float.
  if (__size < __bits(0x1p-126))
    return __sign | __lo(__add(__as_double(__size), 0x1p-97));
  const __uint64 __rebased = __size - __bits(0x1p-127);
  return __sign | static_cast<__uint32>((__rebased + 0xfffffff + (__rebased >> 29 & 1)) >> 29);
}

// Rounding to odd first makes the second rounding harmless (Boldo and Melquiond, 2008).
__CUPOLA_MATH __uint32 __narrowed(__real106 __x) {
  const __uint64 __word = __bits(__x.__head);
  if (__bits(__x.__tail) << 1 == 0)
    return __narrowed(__word);
  return __narrowed((__word - ((__word ^ __bits(__x.__tail)) >> 63)) | 1);
}

// A careful path in one double errs by less than this many of its last places.
constexpr __uint32 __doubt = 1024;

template <class _Function, class... _Doubles> __CUPOLA_MATH __uint32 __resolve(_Doubles... __x) {
  const __uint64 __word = __bits(_Function::template __careful<__real53>(__x...).__head);
  // The usual case: a normal float, and the 29 bits below it are not near a tie.
  const double __near = __as_double(__word);
  if (__both((__hi(__near) & ~__sign_bit) - __hi(0x1p-126) < __hi(0x1p127) - __hi(0x1p-126),
             ((__lo(__near) + __doubt - 0x10000000) & 0x1fffffff) > 2 * __doubt))
    return __bits(static_cast<float>(__near));
  const __uint32 __result = __narrowed(__word + __doubt);
  if (__word << 1 == 0 || __result == __narrowed(__word - __doubt))
    return __result;
  return __narrowed(_Function::template __careful<__real106>(__x...));
}

template <class _Function> __CUPOLA_MATH_COLD __uint32 __slowly(__uint32 __word) {
  const __operand __x(__word);
  const __uint32 __result = __x.__is_nan() ? __invalid : _Function::__special(__x);
  return __result != __ordinary ? __result : __resolve<_Function>(__x.__widened());
}

// A function of two arguments does see NaNs, since they need not decide its result.
template <class _Function>
__CUPOLA_MATH_COLD __uint32 __slowly(__uint32 __first, __uint32 __second) {
  const __operand __x(__first), __y(__second);
  const __uint32 __result = _Function::__special(__x, __y);
  return __result != __ordinary ? __result : __resolve<_Function>(__x.__widened(), __y.__widened());
}

// Keeps the caller's arithmetic from being merged with ours. It also hides a constant from
// -ffinite-math-only, for which an overflow in a quick path that does not apply would be undefined.
__CUPOLA_MATH float __sealed(float __x) {
#if !__CUPOLA_MATH_ON_DEVICE
  return __opaque(__x);
#elif __FINITE_MATH_ONLY__
  return __as_float(__keep_apart(__bits(__x)));
#else
  return __x;
#endif
}

template <class _Function, class... _Floats>
__CUPOLA_MATH float __evaluate(float __x, _Floats... __y) {
  const __estimate __quick = _Function::__quick(__sealed(__x), __sealed(__y)...);
  __uint32 __result = __quick.__result();
  if (__CUPOLA_MATH_UNLIKELY(!__quick.__is_sure(__x)))
    __result = __slowly<_Function>(__bits(__x), __bits(__y)...);
  return __as_float(__quick.__is_identity(__x) ? __bits(__x) : __result);
}

} // namespace __rounded
__CUPOLA_MATH_END

#endif
