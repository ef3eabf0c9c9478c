// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Names the algorithms behind the API __single::__sin and __double::__sin, whether they come from
// the headers or from libdevice.
#ifndef __CUPOLA_MATH_API_ALGORITHMS_H
#define __CUPOLA_MATH_API_ALGORITHMS_H

#include "declare.h"
#include "list.h"

#if __CUPOLA_MATH_IS_INLINE
#include "../approximate.h"
#include "../functions.h"
#if __CUPOLA_MATH_IS_ROUNDED
#include "rounded.h"
#endif

__CUPOLA_MATH_BEGIN
namespace __single {
#if __CUPOLA_MATH_IS_FAST
using namespace __approximate;
#else
using namespace __math;
#endif
// nvcc's -prec-sqrt, where it goes against the rest.
#ifdef __CUPOLA_PRECISE_ROOT
__CUPOLA_MATH float __sqrt(float __x) {
  return __CUPOLA_PRECISE_ROOT ? __math::__sqrt(__x) : __approximate::__sqrt(__x);
}
#endif
} // namespace __single
namespace __double = __math;
__CUPOLA_MATH_END

#else
// Host code in the device pass reaches these through builtins.h, so they are for both sides.
#define __CUPOLA_MATH_LINKED_FLOAT(_Result, __name, __name_f, __parameters, __arguments)           \
  __CUPOLA_MATH_SIDES _Result __##__name __parameters __asm__("__nv_" #__name_f);
#define __CUPOLA_MATH_LINKED_DOUBLE(_Result, __name, __name_f, __parameters, __arguments)          \
  __CUPOLA_MATH_SIDES _Result __##__name __parameters __asm__("__nv_" #__name);

__CUPOLA_MATH_BEGIN
namespace __single {
__CUPOLA_MATH_ALL_FUNCTIONS(__CUPOLA_MATH_LINKED_FLOAT, float)
__CUPOLA_MATH_SIDES float __tagged_nan_f32(const char *) __asm__("__nv_nanf");
} // namespace __single
namespace __double {
__CUPOLA_MATH_ALL_FUNCTIONS(__CUPOLA_MATH_LINKED_DOUBLE, double)
__CUPOLA_MATH_SIDES double __tagged_nan_f64(const char *) __asm__("__nv_nan");
} // namespace __double
__CUPOLA_MATH_END

#undef __CUPOLA_MATH_LINKED_FLOAT
#undef __CUPOLA_MATH_LINKED_DOUBLE
#endif

#endif
