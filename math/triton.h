// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The float functions of libdevice where they differ under Triton, which asks for flush-to-zero and
// compiles plain operators without it.
//
// The aim is what NVIDIA's file gives there: a subnormal argument counts as zero, except for copysign,
// fdim, ldexp, erfinv, pow and the logarithms. Most algorithms come to that by themselves. Those that
// look at a float's bits or compare it get their arguments flushed here.
#ifndef __CUPOLA_MATH_TRITON_H
#define __CUPOLA_MATH_TRITON_H

#include "functions.h"

__CUPOLA_MATH_BEGIN
namespace __exported {

__CUPOLA_MATH float __flushed(float __x) {
  return __only_asks_to_flush() ? __nvvm_add_rn_ftz_f(__x, -0.0f) : __x;
}
template <class _Tp> __CUPOLA_MATH _Tp __flushed(_Tp __other) { return __other; }

#define __CUPOLA_MATH_FLUSHING(__name)                                                             \
  template <class... _Tp> __CUPOLA_MATH auto __name(_Tp... __x) {                                  \
    return __math::__name(__flushed(__x)...);                                                      \
  }
__CUPOLA_MATH_FLUSHING(__atan2)
__CUPOLA_MATH_FLUSHING(__fmod)
__CUPOLA_MATH_FLUSHING(__frexp)
__CUPOLA_MATH_FLUSHING(__ilogb)
__CUPOLA_MATH_FLUSHING(__lgamma)
__CUPOLA_MATH_FLUSHING(__logb)
__CUPOLA_MATH_FLUSHING(__nextafter)
__CUPOLA_MATH_FLUSHING(__remainder)
__CUPOLA_MATH_FLUSHING(__remquo)
__CUPOLA_MATH_FLUSHING(__y0)
__CUPOLA_MATH_FLUSHING(__y1)
__CUPOLA_MATH_FLUSHING(__yn)
#undef __CUPOLA_MATH_FLUSHING

// The root is then the hardware's approximation, as in NVIDIA's file.
#define __CUPOLA_MATH_INSTEAD(__name, __parameters, __arguments, ...)                              \
  __CUPOLA_MATH float __name __parameters {                                                        \
    return __only_asks_to_flush() ? __VA_ARGS__ : __math::__name __arguments;                      \
  }
// clang-format off
__CUPOLA_MATH_INSTEAD(__sqrt,  (float __x),            (__x),      __sqrt_approx(__x))
__CUPOLA_MATH_INSTEAD(__ceil,  (float __x),            (__x),      __nvvm_ceil_ftz_f(__x))
__CUPOLA_MATH_INSTEAD(__floor, (float __x),            (__x),      __nvvm_floor_ftz_f(__x))
__CUPOLA_MATH_INSTEAD(__fabs,  (float __x),            (__x),      __flushed(__abs(__x)))
__CUPOLA_MATH_INSTEAD(__fmax,  (float __x, float __y), (__x, __y), __nvvm_fmax_ftz_f(__x, __y))
__CUPOLA_MATH_INSTEAD(__fmin,  (float __x, float __y), (__x, __y), __nvvm_fmin_ftz_f(__x, __y))
__CUPOLA_MATH_INSTEAD(__fdim,  (float __x, float __y), (__x, __y),
                      __x <= __y ? 0 : __nvvm_add_rn_f(__x, -__y))
// clang-format on
#undef __CUPOLA_MATH_INSTEAD

// A subnormal power gives what any other tiny one does, and not what zero does.
__CUPOLA_MATH float __pow(float __x, float __y) {
  const bool __tiny = __only_asks_to_flush() && __abs(__y) < 0x1p-126f;
  return __math::__pow(__x, __tiny ? __gradual_mul(__y, 0x1p24f) : __y);
}

// acos, asin and hypot take the hardware's root too, and do not refine it. This is asin x, or acos|x|
// for a `large` x.
// Worst errors from |x| = 2^-8 to 1: 1.73, 1.81 and 1.36 ulp. NVIDIA's are 1.82, 2.39 and 1.36.
__CUPOLA_MATH float __rough_arc(float __x, bool __large) {
  const float __v = __fma(__abs(__x), -2.0f, 2.0f), __root = __sqrt_approx(__v);
  const float __near_one = __add(__v, __v), __near_zero = __scaled_mul(__x, __x, 8.0f);
  const float __t = __large ? __near_one : __near_zero;
  return __odd_series(__large ? __root : __x, __t, __asin_f32_poly(__t));
}
__CUPOLA_MATH float __acos(float __x) {
  if (!__only_asks_to_flush())
    return __math::__acos(__x);
  const bool __large = __abs(__x) > __asin_f32_limit;
  const float __angle = __rough_arc(__x, __large);
  const float __reflected =
      __fma(__large ? __pi_f32_factor1 : __pi_f32_factor1 / 2, __pi_f32_factor2, -__angle);
  return __x > __asin_f32_limit ? __angle : __reflected;
}
__CUPOLA_MATH float __asin(float __x) {
  if (!__only_asks_to_flush())
    return __math::__asin(__x);
  const bool __large = __abs(__x) > __asin_f32_limit;
  const float __angle = __rough_arc(__x, __large), __reflected = __subtract_from_pi(0.5f, __angle);
  return __copysign(__large ? __reflected : __angle, __x);
}
__CUPOLA_MATH float __hypot(float __a, float __b) {
  if (!__only_asks_to_flush())
    return __math::__hypot(__a, __b);
  const __sorted_f32 __pair(__a, __b);
  const float __scale = __norm_scale(__pair.__greater);
  const float __length = __mul(__sqrt_approx(__pair.__squares(__scale)), __norm_unscale(__scale));
  return __pair.__greater == __infinity_f32() ? __pair.__greater : __length;
}

// Tensors mostly hold values of a like size, so a branch for the commonest ones pays here.
__CUPOLA_MATH float __sinh(float __x) {
  if (__only_asks_to_flush() && __abs(__x) < __sinh_f32_limit)
    return __sinh_near_zero(__x);
  return __math::__sinh(__x);
}
__CUPOLA_MATH float __tgamma(float __x) {
  if (__only_asks_to_flush() && __abs(__sub(__x, 0.5f)) < 1.0f)
    return __tgamma_near_one(__x);
  return __math::__tgamma(__flushed(__x));
}

// A qualified name that is not declared above is looked up here.
using namespace __math;
} // namespace __exported
__CUPOLA_MATH_END

#endif
