// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions of list.h under the names that programs call: sinf, sin, std::sin and the rest.
#ifndef __CUPOLA_MATH_API_NAMES_H
#define __CUPOLA_MATH_API_NAMES_H

#include "algorithms.h"
#include "declare.h"
#include "host.h"
#include "list.h"

#if __CUPOLA_MATH_IS_INLINE
#define __CUPOLA_MATH_C_FLOAT(_Result, __name, __name_f, __parameters, __arguments)                \
  extern "C" __CUPOLA_MATH_DEVICE _Result __name_f __parameters {                                  \
    return __cupola::__math::__single::__##__name __arguments;                                     \
  }
#define __CUPOLA_MATH_C_DOUBLE(_Result, __name, __name_f, __parameters, __arguments)               \
  extern "C" __CUPOLA_MATH_DEVICE _Result __name __parameters {                                    \
    return __cupola::__math::__double::__##__name __arguments;                                     \
  }
#define __CUPOLA_MATH_IN_DOUBLE(__name) __cupola::__libm::__name
#else
#define __CUPOLA_MATH_C_FLOAT(_Result, __name, __name_f, __parameters, __arguments)                \
  extern "C" __attribute__((device)) _Result __name_f __parameters __asm__("__nv_" #__name_f);
#define __CUPOLA_MATH_C_DOUBLE(_Result, __name, __name_f, __parameters, __arguments)               \
  extern "C" __attribute__((device)) _Result __name __parameters __asm__("__nv_" #__name);
#define __CUPOLA_MATH_IN_DOUBLE(__name) __cupola::__math::__double::__##__name
#endif
#define __CUPOLA_MATH_FLOAT_OVERLOAD(_Result, __name, __name_f, __parameters, __arguments)         \
  __CUPOLA_MATH_OVERLOAD _Result __name __parameters {                                             \
    return __cupola::__math::__single::__##__name __arguments;                                     \
  }
#define __CUPOLA_MATH_DOUBLE_OVERLOAD(_Result, __name, __name_f, __parameters, __arguments)        \
  __CUPOLA_MATH_OVERLOAD _Result __name __parameters {                                             \
    return __cupola::__math::__double::__##__name __arguments;                                     \
  }

// Integers and mixed types are computed in double, as C++ says.
#define __CUPOLA_MATH_PROMOTION(_Result, __name, __name_f, __parameters, __arguments)              \
  template <class _Tp, class _Up = _Tp, class _Vp = _Tp>                                           \
  __CUPOLA_MATH_DEVICE                                                                             \
      typename __cupola::__math::__if_numbers<_Result, _Tp, _Up, _Vp>::__type __name               \
          __parameters {                                                                           \
    return __CUPOLA_MATH_IN_DOUBLE(__name) __arguments;                                            \
  }

#define __CUPOLA_MATH_USING(_Result, __name, __name_f, __parameters, __arguments)                  \
  using ::__name;                                                                                  \
  using ::__name_f;

__CUPOLA_MATH_BEGIN
template <class _Result, bool> struct __result_if {};
template <class _Result> struct __result_if<_Result, true> {
  using __type = _Result;
};
template <class _Tp> struct __is_number {
  static constexpr bool __value = __is_arithmetic(_Tp);
};
// Not an alias, which would be substituted in each declaration.
template <class _Result, class _Tp, class _Up, class _Vp>
struct __if_numbers : __result_if<_Result, __is_number<_Tp>::__value && __is_number<_Up>::__value &&
                                               __is_number<_Vp>::__value> {};
__CUPOLA_MATH_END

// The global double functions of the standard have C++ linkage, so their C symbols live here. Clang
// emits one when a builtin such as __builtin_logb is lowered to a call of it. libdevice has its own.
#if __CUPOLA_MATH_IS_INLINE
namespace __cupola {
namespace __libm {
__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_C_DOUBLE, double, double, double, double)
} // namespace __libm
} // namespace __cupola
#endif

__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_C_FLOAT, float, float, float, float)
__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_FLOAT_OVERLOAD, float, float, float, float)
__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_DOUBLE_OVERLOAD, double, double, double, double)
__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_PROMOTION, double, _Tp, _Up, _Vp)

__CUPOLA_MATH_EXTENDED_FUNCTIONS(__CUPOLA_MATH_C_FLOAT, float)
__CUPOLA_MATH_EXTENDED_FUNCTIONS(__CUPOLA_MATH_C_DOUBLE, double)
__CUPOLA_MATH_EXTENDED_FUNCTIONS(__CUPOLA_MATH_FLOAT_OVERLOAD, float)

__CUPOLA_MATH_NORM_FUNCTIONS(__CUPOLA_MATH_C_FLOAT, float)
__CUPOLA_MATH_NORM_FUNCTIONS(__CUPOLA_MATH_C_DOUBLE, double)

__CUPOLA_MATH_OVERLOAD int abs(int __x) { return __builtin_abs(__x); }
__CUPOLA_MATH_OVERLOAD long abs(long __x) { return __builtin_labs(__x); }
__CUPOLA_MATH_OVERLOAD long long abs(long long __x) { return __builtin_llabs(__x); }
__CUPOLA_MATH_OVERLOAD float abs(float __x) { return __builtin_fabsf(__x); }
__CUPOLA_MATH_OVERLOAD double abs(double __x) { return __builtin_fabs(__x); }
__CUPOLA_MATH_OVERLOAD long labs(long __x) { return __builtin_labs(__x); }
__CUPOLA_MATH_OVERLOAD long long llabs(long long __x) { return __builtin_llabs(__x); }

__CUPOLA_MATH_OVERLOAD float pow(float __x, int __n) {
  return __cupola::__math::__single::__powi(__x, __n);
}
__CUPOLA_MATH_OVERLOAD double pow(double __x, int __n) {
  return __cupola::__math::__double::__powi(__x, __n);
}

__CUPOLA_MATH_OVERLOAD float nanf(const char *__tag) {
  return __cupola::__math::__single::__tagged_nan_f32(__tag);
}
__CUPOLA_MATH_OVERLOAD double nan(const char *__tag) {
  return __cupola::__math::__double::__tagged_nan_f64(__tag);
}

__CUPOLA_MATH_OVERLOAD float fdividef(float __x, float __y) {
#if __CUPOLA_MATH_IS_FAST && !defined(__CUPOLA_PRECISE_DIVISION)
  return __cupola::__math::__approximate::__divide(__x, __y);
#else
  return __x / __y;
#endif
}
__CUPOLA_MATH_OVERLOAD double fdivide(double __x, double __y) { return __x / __y; }

__CUPOLA_MATH_BEGIN_STD
__CUPOLA_MATH_STANDARD_FUNCTIONS(__CUPOLA_MATH_USING, , , , )
using ::abs;
using ::labs;
using ::llabs;
using ::nan;
using ::nanf;
__CUPOLA_MATH_END_STD

#undef __CUPOLA_MATH_C_FLOAT
#undef __CUPOLA_MATH_C_DOUBLE
#undef __CUPOLA_MATH_IN_DOUBLE
#undef __CUPOLA_MATH_FLOAT_OVERLOAD
#undef __CUPOLA_MATH_DOUBLE_OVERLOAD
#undef __CUPOLA_MATH_PROMOTION
#undef __CUPOLA_MATH_USING

#endif
