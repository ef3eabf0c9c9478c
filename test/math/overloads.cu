// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each math function has the C names, overloads and promotions that nvcc gives it, on the device
// and, where nvcc allows, on the host. FOR-EACH-CLANG
//
// RUN: %cuda %strict -std=c++11 -fsyntax-only %s
// RUN: %preinclude %strict -std=gnu++20 -fsyntax-only %s
// RUN: %freestanding %strict -std=c++14 --cuda-device-only -fsyntax-only %s

template <class, class> struct Same;
template <class T> struct Same<T, T> {};
#define IS(Type, ...) static_cast<void>(Same<Type, decltype(__VA_ARGS__)>()), __VA_ARGS__;

// SPACE is :: or std::.
#define TO(Type, name) IS(Type, SPACE name(f)) IS(Type, SPACE name(d)) IS(Type, SPACE name(i))
#define UNARY(name)                                                                                \
  IS(float, ::name##f(x))                                                                          \
  IS(float, SPACE name(f)) IS(double, SPACE name(d)) IS(double, SPACE name(i))
#define BINARY(name)                                                                               \
  IS(float, ::name##f(x, x))                                                                       \
  IS(float, SPACE name(f, f))                                                                      \
  IS(double, SPACE name(d, d))                                                                     \
  IS(double, SPACE name(f, d)) IS(double, SPACE name(i, f)) IS(double, SPACE name(i, 1U))
#define COMPARES(name)                                                                             \
  IS(bool, SPACE name(f, f)) IS(bool, SPACE name(d, d)) IS(bool, SPACE name(f, d))
#define SECOND(name, second)                                                                       \
  IS(float, ::name##f(x, second))                                                                  \
  IS(float, SPACE name(f, second))                                                                 \
  IS(double, SPACE name(d, second)) IS(double, SPACE name(i, second))

// clang-format off
#define STANDARD                                                                                   \
  const float x = f;                                                                               \
  UNARY(acos) UNARY(acosh) UNARY(asin) UNARY(asinh) UNARY(atan) UNARY(atanh) UNARY(cbrt)           \
  UNARY(ceil) UNARY(cos) UNARY(cosh) UNARY(erf) UNARY(erfc) UNARY(exp) UNARY(exp2) UNARY(expm1)    \
  UNARY(fabs) UNARY(floor) UNARY(lgamma) UNARY(log) UNARY(log10) UNARY(log1p) UNARY(log2)          \
  UNARY(logb) UNARY(nearbyint) UNARY(rint) UNARY(round) UNARY(sin) UNARY(sinh) UNARY(sqrt)         \
  UNARY(tan) UNARY(tanh) UNARY(tgamma) UNARY(trunc)                                                \
  TO(int, ilogb) TO(long, lrint) TO(long, lround) TO(long long, llrint) TO(long long, llround)     \
  TO(bool, isfinite) TO(bool, isinf) TO(bool, isnan) TO(bool, isnormal) TO(bool, signbit)          \
  TO(int, fpclassify)                                                                              \
  BINARY(atan2) BINARY(copysign) BINARY(fdim) BINARY(fmax) BINARY(fmin) BINARY(fmod)               \
  BINARY(hypot) BINARY(nextafter) BINARY(pow) BINARY(remainder)                                    \
  COMPARES(isgreater) COMPARES(isgreaterequal) COMPARES(isless) COMPARES(islessequal)              \
  COMPARES(islessgreater) COMPARES(isunordered)                                                    \
  SECOND(ldexp, i) SECOND(ldexp, short(1)) SECOND(scalbn, i) SECOND(scalbln, 1L) SECOND(frexp, &i) \
  IS(float, SPACE modf(f, &f)) IS(double, SPACE modf(d, &d))                                       \
  IS(float, SPACE remquo(f, f, &i)) IS(double, SPACE remquo(f, d, &i))                             \
  IS(float, SPACE fma(f, f, f)) IS(double, SPACE fma(f, i, f)) IS(double, SPACE pow(d, i))         \
  IS(int, SPACE abs(i)) IS(int, SPACE abs(short(1))) IS(long, SPACE abs(1L))                       \
  IS(long long, SPACE abs(1LL)) IS(float, SPACE abs(f)) IS(double, SPACE abs(d))                   \
  IS(long, SPACE labs(i)) IS(long long, SPACE llabs(i))                                            \
  IS(float, SPACE nanf("")) IS(double, SPACE nan(""))

#define EXTENDED(name, ...)                                                                        \
  IS(float, name##f(__VA_ARGS__ f)) IS(float, name(__VA_ARGS__ f)) IS(double, name(__VA_ARGS__ d))
#define EXTENSIONS                                                                                 \
  EXTENDED(cospi, ) EXTENDED(erfcinv, ) EXTENDED(erfcx, ) EXTENDED(erfinv, ) EXTENDED(exp10, )     \
  EXTENDED(j0, ) EXTENDED(j1, ) EXTENDED(normcdf, ) EXTENDED(normcdfinv, ) EXTENDED(rcbrt, )       \
  EXTENDED(rsqrt, ) EXTENDED(sinpi, ) EXTENDED(y0, ) EXTENDED(y1, ) EXTENDED(jn, i, )              \
  EXTENDED(yn, i, )                                                                                \
  sincosf(f, &f, &f), sincos(f, &f, &f), sincos(d, &d, &d);                                        \
  sincospif(f, &f, &f), sincospi(f, &f, &f), sincospi(d, &d, &d);
// clang-format on

#pragma clang diagnostic ignored "-Wunused-value"
#pragma clang diagnostic ignored "-Wunused-result"

#ifdef CUPOLA_FREESTANDING
#define BOTH __device__
#else
#define BOTH __host__ __device__
#endif

#define SPACE ::
__device__ void global_on_device(float f, double d, int i){STANDARD EXTENSIONS} BOTH
    void global_on_both(float f, double d, int i){STANDARD EXTENSIONS}
#undef SPACE

#define SPACE std::
__device__ void std_on_device(float f, double d, int i){STANDARD} BOTH
    void std_on_both(float f, double d, int i){STANDARD}

__device__ void device_only(float f, double d, int i) {
  EXTENDED(cyl_bessel_i0, )
  EXTENDED(cyl_bessel_i1, )
  IS(float, std::sinf(f))
  IS(float, rhypotf(f, f) + norm3df(f, f, f) + rnorm4df(f, f, f, f) + normf(i, &f))
  IS(double, rnorm3d(f, f, f))
  IS(double, rnorm(i, &d))
  IS(float, fdividef(f, f))
  IS(int, __isnanf(f) + __finite(d) + __signbit(d))
}
