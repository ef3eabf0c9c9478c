// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The math functions, listed once. The C names, the overloads, the promotions, the library calls
// and libdevice all come from these rows.
//
// A row is (result, names for double and float, parameters, arguments). It stands for the algorithm
// __cupola::__math::__<name>. _Rp is the precision; _Tp, _Up and _Vp are the same, except in the
// templates that promote mixed arguments.
#ifndef __CUPOLA_MATH_API_LIST_H
#define __CUPOLA_MATH_API_LIST_H

// clang-format off

// Standard C and C++: the host's C library has these.
#define __CUPOLA_MATH_STANDARD_FUNCTIONS(_Row, _Rp, _Tp, _Up, _Vp)                                 \
  _Row(_Rp,       acos,          acosf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       acosh,         acoshf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       asin,          asinf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       asinh,         asinhf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       atan,          atanf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       atanh,         atanhf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       cbrt,          cbrtf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       ceil,          ceilf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       cos,           cosf,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       cosh,          coshf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       erf,           erff,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       erfc,          erfcf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       exp,           expf,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       exp2,          exp2f,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       expm1,         expm1f,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       fabs,          fabsf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       floor,         floorf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       lgamma,        lgammaf,        (_Tp __x),                   (__x))               \
  _Row(_Rp,       log,           logf,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       log10,         log10f,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       log1p,         log1pf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       log2,          log2f,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       logb,          logbf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       nearbyint,     nearbyintf,     (_Tp __x),                   (__x))               \
  _Row(_Rp,       rint,          rintf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       round,         roundf,         (_Tp __x),                   (__x))               \
  _Row(_Rp,       sin,           sinf,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       sinh,          sinhf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       sqrt,          sqrtf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       tan,           tanf,           (_Tp __x),                   (__x))               \
  _Row(_Rp,       tanh,          tanhf,          (_Tp __x),                   (__x))               \
  _Row(_Rp,       tgamma,        tgammaf,        (_Tp __x),                   (__x))               \
  _Row(_Rp,       trunc,         truncf,         (_Tp __x),                   (__x))               \
  _Row(int,       ilogb,         ilogbf,         (_Tp __x),                   (__x))               \
  _Row(long,      lrint,         lrintf,         (_Tp __x),                   (__x))               \
  _Row(long,      lround,        lroundf,        (_Tp __x),                   (__x))               \
  _Row(long long, llrint,        llrintf,        (_Tp __x),                   (__x))               \
  _Row(long long, llround,       llroundf,       (_Tp __x),                   (__x))               \
  _Row(_Rp,       atan2,         atan2f,         (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       copysign,      copysignf,      (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       fdim,          fdimf,          (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       fmax,          fmaxf,          (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       fmin,          fminf,          (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       fmod,          fmodf,          (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       hypot,         hypotf,         (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       nextafter,     nextafterf,     (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       pow,           powf,           (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       remainder,     remainderf,     (_Tp __x, _Up __y),          (__x, __y))          \
  _Row(_Rp,       fma,           fmaf,           (_Tp __x, _Up __y, _Vp __z), (__x, __y, __z))     \
  _Row(_Rp,       ldexp,         ldexpf,         (_Tp __x, int __n),          (__x, __n))          \
  _Row(_Rp,       scalbn,        scalbnf,        (_Tp __x, int __n),          (__x, __n))          \
  _Row(_Rp,       scalbln,       scalblnf,       (_Tp __x, long __n),         (__x, __n))          \
  _Row(_Rp,       frexp,         frexpf,         (_Tp __x, int *__n),         (__x, __n))          \
  _Row(_Rp,       modf,          modff,          (_Tp __x, _Rp *__whole),     (__x, __whole))      \
  _Row(_Rp,       remquo,        remquof,        (_Tp __x, _Up __y, int *__n), (__x, __y, __n))

// POSIX and GNU: the host's C library has these too, but C++ has no overloads of them.
#define __CUPOLA_MATH_GNU_FUNCTIONS(_Row, _Rp)                                                     \
  _Row(_Rp,       exp10,         exp10f,         (_Rp __x),                   (__x))               \
  _Row(_Rp,       j0,            j0f,            (_Rp __x),                   (__x))               \
  _Row(_Rp,       j1,            j1f,            (_Rp __x),                   (__x))               \
  _Row(_Rp,       y0,            y0f,            (_Rp __x),                   (__x))               \
  _Row(_Rp,       y1,            y1f,            (_Rp __x),                   (__x))               \
  _Row(_Rp,       jn,            jnf,            (int __n, _Rp __x),          (__n, __x))          \
  _Row(_Rp,       yn,            ynf,            (int __n, _Rp __x),          (__n, __x))          \
  _Row(void,      sincos,        sincosf,        (_Rp __x, _Rp *__s, _Rp *__c), (__x, __s, __c))

// CUDA's own, which host.h supplies to the host.
#define __CUPOLA_MATH_CUDA_FUNCTIONS(_Row, _Rp)                                                    \
  _Row(_Rp,       cospi,         cospif,         (_Rp __x),                   (__x))               \
  _Row(_Rp,       erfcinv,       erfcinvf,       (_Rp __x),                   (__x))               \
  _Row(_Rp,       erfcx,         erfcxf,         (_Rp __x),                   (__x))               \
  _Row(_Rp,       erfinv,        erfinvf,        (_Rp __x),                   (__x))               \
  _Row(_Rp,       normcdf,       normcdff,       (_Rp __x),                   (__x))               \
  _Row(_Rp,       normcdfinv,    normcdfinvf,    (_Rp __x),                   (__x))               \
  _Row(_Rp,       rcbrt,         rcbrtf,         (_Rp __x),                   (__x))               \
  _Row(_Rp,       rsqrt,         rsqrtf,         (_Rp __x),                   (__x))               \
  _Row(_Rp,       sinpi,         sinpif,         (_Rp __x),                   (__x))               \
  _Row(void,      sincospi,      sincospif,      (_Rp __x, _Rp *__s, _Rp *__c), (__x, __s, __c))

// For the device alone.
#define __CUPOLA_MATH_DEVICE_FUNCTIONS(_Row, _Rp)                                                  \
  _Row(_Rp,       cyl_bessel_i0, cyl_bessel_i0f, (_Rp __x),                   (__x))               \
  _Row(_Rp,       cyl_bessel_i1, cyl_bessel_i1f, (_Rp __x),                   (__x))

// For the device alone, and with no overload for float.
#define __CUPOLA_MATH_NORM_FUNCTIONS(_Row, _Rp)                                                    \
  _Row(_Rp,       rhypot,        rhypotf,        (_Rp __x, _Rp __y),          (__x, __y))          \
  _Row(_Rp,       norm3d,        norm3df,        (_Rp __x, _Rp __y, _Rp __z), (__x, __y, __z))     \
  _Row(_Rp,       rnorm3d,       rnorm3df,       (_Rp __x, _Rp __y, _Rp __z), (__x, __y, __z))     \
  _Row(_Rp,       norm4d,        norm4df,        (_Rp __x, _Rp __y, _Rp __z, _Rp __w), (__x, __y, __z, __w)) \
  _Row(_Rp,       rnorm4d,       rnorm4df,       (_Rp __x, _Rp __y, _Rp __z, _Rp __w), (__x, __y, __z, __w)) \
  _Row(_Rp,       norm,          normf,          (int __n, const _Rp *__p),   (__n, __p))          \
  _Row(_Rp,       rnorm,         rnormf,         (int __n, const _Rp *__p),   (__n, __p))

// All that is not standard and has an overload for float.
#define __CUPOLA_MATH_EXTENDED_FUNCTIONS(_Row, _Rp)                                                \
  __CUPOLA_MATH_GNU_FUNCTIONS(_Row, _Rp)                                                           \
  __CUPOLA_MATH_CUDA_FUNCTIONS(_Row, _Rp)                                                          \
  __CUPOLA_MATH_DEVICE_FUNCTIONS(_Row, _Rp)

// powi has no C name: it is pow with an int exponent.
#define __CUPOLA_MATH_ALL_FUNCTIONS(_Row, _Rp)                                                     \
  __CUPOLA_MATH_STANDARD_FUNCTIONS(_Row, _Rp, _Rp, _Rp, _Rp)                                       \
  __CUPOLA_MATH_GNU_FUNCTIONS(_Row, _Rp)                                                           \
  __CUPOLA_MATH_CUDA_FUNCTIONS(_Row, _Rp)                                                          \
  __CUPOLA_MATH_DEVICE_FUNCTIONS(_Row, _Rp)                                                        \
  __CUPOLA_MATH_NORM_FUNCTIONS(_Row, _Rp)                                                          \
  _Row(_Rp,       powi,          powif,          (_Rp __x, int __n),          (__x, __n))

// clang-format on

#endif
