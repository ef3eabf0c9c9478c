// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every math builtin, and complex arithmetic, compiles to PTX that refers to nothing outside itself.
// FOR-EACH-CLANG
//
// RUN: %cuda %strict -Wno-pedantic %ptx %s | FileCheck %s
// CHECK-NOT: .extern
// CHECK: .entry
// CHECK-NOT: .extern
#include <complex>

template <class T> __global__ void library(std::complex<T> *z) {
  z[0] = z[1] * z[2] / z[3] + std::sqrt(z[4]) + std::exp(z[5]) + std::abs(z[6]);
}
template __global__ void library(std::complex<float> *);

__global__ void language(_Complex double *z) { z[0] = z[1] * z[2] / z[3]; }

#ifndef ONLY_COMPLEX
#define CALL(name, ...) *p++ = __builtin_##name(__VA_ARGS__);
#define ONE(name) CALL(name##f, x) CALL(name, y)
#define TWO(name, second) CALL(name##f, x, second) CALL(name, y, second)

// clang-format off
__global__ void builtins(double *p, float x, double y, int n, int *count, float *f) {
  ONE(acos) ONE(acosh) ONE(asin) ONE(asinh) ONE(atan) ONE(atanh) ONE(cbrt) ONE(ceil) ONE(cos)
  ONE(cosh) ONE(erf) ONE(erfc) ONE(exp) ONE(exp10) ONE(exp2) ONE(expm1) ONE(fabs) ONE(floor)
  ONE(ilogb) ONE(lgamma) ONE(llrint) ONE(llround) ONE(log) ONE(log10) ONE(log1p) ONE(log2) ONE(logb)
  ONE(lrint) ONE(lround) ONE(nearbyint) ONE(rint) ONE(round) ONE(sin) ONE(sinh) ONE(sqrt) ONE(tan)
  ONE(tanh) ONE(tgamma) ONE(trunc)
  TWO(atan2, *f) TWO(copysign, *f) TWO(fdim, *f) TWO(fmax, *f) TWO(fmin, *f) TWO(fmod, *f)
  TWO(hypot, *f) TWO(nextafter, *f) TWO(pow, *f) TWO(remainder, *f)
  TWO(frexp, count) TWO(ldexp, n) TWO(powi, n) TWO(scalbln, n) TWO(scalbn, n)
  CALL(modff, x, f) CALL(modf, y, &y) CALL(remquof, x, *f, count) CALL(remquo, y, x, count)
  *f = ::__builtin_expf(n);
}
// clang-format on
#endif
