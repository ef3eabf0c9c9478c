// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The correctly rounded float functions, and the list of them. rounded/decide.h has the scheme.
#ifndef __CUPOLA_MATH_ROUNDED_H
#define __CUPOLA_MATH_ROUNDED_H

#if defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2
#error "correctly rounded functions cannot work with -mfpmath=387; use -msse2 -mfpmath=sse"
#endif
static_assert(sizeof(1.0) == sizeof(double),
              "correctly rounded functions cannot work with -fsingle-precision-constant");

#include "rounded/erf.h"
#include "rounded/exp.h"
#include "rounded/hyperbolic.h"
#include "rounded/inverse_trig.h"
#include "rounded/log.h"
#include "rounded/powers.h"
#include "rounded/trig.h"

// A row is (public name, struct in __cupola::__math::__rounded).
// clang-format off
#define __CUPOLA_MATH_ROUNDED_UNARY(_Row)                                                          \
  _Row(exp,   __exp)   _Row(exp2,  __exp2)  _Row(exp10, __exp10) _Row(expm1, __expm1)              \
  _Row(log,   __log)   _Row(log2,  __log2)  _Row(log10, __log10) _Row(log1p, __log1p)              \
  _Row(sin,   __sin)   _Row(cos,   __cos)   _Row(tan,   __tan)                                     \
  _Row(sinpi, __sinpi) _Row(cospi, __cospi)                                                        \
  _Row(asin,  __asin)  _Row(acos,  __acos)  _Row(atan,  __atan)                                    \
  _Row(sinh,  __sinh)  _Row(cosh,  __cosh)  _Row(tanh,  __tanh)                                    \
  _Row(asinh, __asinh) _Row(acosh, __acosh) _Row(atanh, __atanh)                                   \
  _Row(cbrt,  __cbrt)  _Row(rsqrt, __rsqrt) _Row(erf,   __erf)   _Row(erfc,  __erfc)
#define __CUPOLA_MATH_ROUNDED_BINARY(_Row)                                                         \
  _Row(hypot, __hypot) _Row(atan2, __atan2) _Row(pow,   __pow)
// clang-format on

#endif
