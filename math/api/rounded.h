// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With CUPOLA_ROUNDED_MATH, the float functions of device code are the correctly rounded ones.
#ifndef __CUPOLA_MATH_API_ROUNDED_H
#define __CUPOLA_MATH_API_ROUNDED_H

#include "../rounded.h"

#define __CUPOLA_MATH_UNARY(__name, _Function)                                                     \
  __CUPOLA_MATH float _Function(float __x) {                                                       \
    return __rounded::__evaluate<__rounded::_Function>(__x);                                       \
  }
#define __CUPOLA_MATH_TWO(__name, _Function)                                                       \
  __CUPOLA_MATH float _Function(float __x, float __y) {                                            \
    return __rounded::__evaluate<__rounded::_Function>(__x, __y);                                  \
  }

// These hide the algorithms that algorithms.h brings into the namespace.
__CUPOLA_MATH_BEGIN
namespace __single {
__CUPOLA_MATH_ROUNDED_UNARY(__CUPOLA_MATH_UNARY)
__CUPOLA_MATH_ROUNDED_BINARY(__CUPOLA_MATH_TWO)

__CUPOLA_MATH float __powi(float __x, int __n) { return __rounded::__to_power(__x, __n); }
__CUPOLA_MATH void __sincos(float __x, float *__sine, float *__cosine) {
  *__sine = __single::__sin(__x);
  *__cosine = __single::__cos(__x);
}
__CUPOLA_MATH void __sincospi(float __x, float *__sine, float *__cosine) {
  *__sine = __single::__sinpi(__x);
  *__cosine = __single::__cospi(__x);
}
} // namespace __single
__CUPOLA_MATH_END

#undef __CUPOLA_MATH_UNARY
#undef __CUPOLA_MATH_TWO

#endif
