// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that <cupola/rounded.h> promises.
#ifndef CUPOLA_TEST_MATH_ROUNDED_NAMES_H
#define CUPOLA_TEST_MATH_ROUNDED_NAMES_H

// clang-format off
#define ROUNDED_UNARY(X)                                                                           \
  X(exp) X(exp2) X(exp10) X(expm1) X(log) X(log2) X(log10) X(log1p) X(sin) X(cos) X(tan)           \
  X(sinpi) X(cospi) X(asin) X(acos) X(atan) X(sinh) X(cosh) X(tanh) X(asinh) X(acosh) X(atanh)     \
  X(cbrt) X(rsqrt) X(erf) X(erfc)
#define ROUNDED_BINARY(X) X(hypot) X(atan2) X(pow)
// clang-format on

#endif
