// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that CUDA adds to the host's C library.
//
// They are a few lines each over that library in long double, and within about 1 ulp. Sharing the
// device's algorithms would have every compile parse those.
#ifndef __CUPOLA_MATH_API_HOST_H
#define __CUPOLA_MATH_API_HOST_H

#include "../primitives/target.h"
#include "list.h"

// The device pass emits no host function, so it is spared the bodies.
#ifdef __CUDA_ARCH__
#define __CUPOLA_MATH_HOST_BODY(...) ;
#else
#define __CUPOLA_MATH_HOST_BODY(...)                                                               \
  {                                                                                                \
    return __VA_ARGS__;                                                                            \
  }

__CUPOLA_MATH_BEGIN
namespace __on_host {

constexpr long double __pi = 3.14159265358979323846264338327950288L;
constexpr long double __root_2 = 1.41421356237309504880168872420969808L;
constexpr long double __half_root_pi = 0.886226925452758013649083741670572591L;

inline double __rsqrt(double __x) { return 1 / __builtin_sqrt(__x); }
inline long double __rcbrt(double __x) { return 1 / __builtin_cbrtl(__x); }

inline long double __sinpi(double __x) {
  const double __turn = __builtin_remainder(__x, 2), __a = __builtin_fabs(__turn);
  const long double __size = __builtin_sinl(__pi * (__a > 0.5 ? 1 - __a : __a));
  return __builtin_copysignl(__size, __size == 0 ? __x : __turn);
}
inline long double __cospi(double __x) {
  return __builtin_sinl(__pi * (0.5L - __builtin_fabs(__builtin_remainder(__x, 2))));
}
template <class _Tp> void __sincospi(_Tp __x, _Tp *__s, _Tp *__c) {
  *__s = static_cast<_Tp>(__sinpi(__x));
  *__c = static_cast<_Tp>(__cospi(__x));
}

inline long double __normcdf(double __x) { return __builtin_erfcl(-__x / __root_2) / 2; }

// From 25 on, ten terms of the asymptotic series are good to 2^-70.
inline long double __erfcx(long double __x) {
  if (__x < 25)
    return __builtin_expl(__x * __x) * __builtin_erfcl(__x);
  long double __series = 1;
  for (int __odd = 19; __odd > 0; __odd -= 2)
    __series = 1 - __odd * __series / (2 * __x * __x);
  return __series / (2 * __half_root_pi * __x);
}

// The x with erf(x) = y and erfc(x) = rest, where the smaller of y and rest is exact and y is not
// negative. Newton's method runs on erf or on log(erfc), both concave, from a bound on x.
inline long double __invert_erf(long double __y, long double __rest) {
  if (__rest == 0)
    return __builtin_huge_vall();
  const bool __central = __y < 0.5L;
  long double __x = __central ? __y * __half_root_pi : __builtin_sqrtl(-__builtin_logl(__rest));
  for (int __step = 0; __step < 7; ++__step) {
    const long double __tail = __builtin_erfcl(__x);
    const long double __miss =
        __central ? __y - __builtin_erfl(__x) : __tail * __builtin_logl(__tail / __rest);
    __x += __miss * __builtin_expl(__x * __x) * __half_root_pi;
  }
  return __x;
}

inline long double __erfinv(double __y) {
  const double __a = __builtin_fabs(__y);
  return __builtin_copysignl(__invert_erf(__a, 1 - __a), __y);
}
inline long double __erfcinv(double __y) {
  return __y > 1 ? -__invert_erf(__y - 1, 2 - __y) : __invert_erf(1 - __y, __y);
}
inline long double __normcdfinv(double __p) { return 0 - __root_2 * __erfcinv(2 * __p); }

} // namespace __on_host
__CUPOLA_MATH_END
#endif

// As templates these give way to a function of the same name: glibc has had sinpi since 2.41 and
// rsqrt since 2.42, and Clang's wrapper defines some of the float overloads.
#define __CUPOLA_MATH_HOST(_Result, __name, __name_f, __parameters, __arguments)                   \
  template <class = void>                                                                          \
  _Result __name __parameters __CUPOLA_MATH_HOST_BODY(                                             \
      static_cast<_Result>(__cupola::__math::__on_host::__##__name __arguments))
#define __CUPOLA_MATH_HOST_FLOAT(_Result, __name, __name_f, __parameters, __arguments)             \
  template <class = void>                                                                          \
  _Result __name_f __parameters __CUPOLA_MATH_HOST_BODY(                                           \
      static_cast<_Result>(__cupola::__math::__on_host::__##__name __arguments))
#define __CUPOLA_MATH_HOST_OVERLOAD(_Result, __name, __name_f, __parameters, __arguments)          \
  template <class = void>                                                                          \
  _Result __name __parameters __CUPOLA_MATH_HOST_BODY(::__name_f __arguments)

__CUPOLA_MATH_CUDA_FUNCTIONS(__CUPOLA_MATH_HOST, double)
__CUPOLA_MATH_CUDA_FUNCTIONS(__CUPOLA_MATH_HOST_FLOAT, float)
__CUPOLA_MATH_CUDA_FUNCTIONS(__CUPOLA_MATH_HOST_OVERLOAD, float)

#ifndef CUPOLA_FREESTANDING
// nvcc includes this, which puts the float overloads and isnan in the global namespace.
#include <math.h>

__CUPOLA_MATH_GNU_FUNCTIONS(__CUPOLA_MATH_HOST_OVERLOAD, float)
#endif

#undef __CUPOLA_MATH_HOST_BODY
#undef __CUPOLA_MATH_HOST
#undef __CUPOLA_MATH_HOST_FLOAT
#undef __CUPOLA_MATH_HOST_OVERLOAD

#endif
