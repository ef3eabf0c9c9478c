// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operations that every math algorithm is built from.
//
// One source is compiled three ways: as a CUDA header, as libdevice bitcode, and as host C++. It
// has to give the same bits at every -O level and -ffp-contract setting, and to survive the user's
// -ffast-math. Both LLVM and ptxas fuse a plain product into a later sum, the caller's included,
// and NVPTX ignores the pragmas that would stop them. Hence the rules for an algorithm:
//
// - Never write +, -, * or / between floating-point values. Use __add, __sub, __mul, __fma and
//   __div, which are the same single instructions but are never fused or reassociated.
// - Unary minus, comparisons, ?:, integer arithmetic, integer to float casts and casts between
//   float and double are safe. So is arithmetic on literals alone.
// - Convert to an integer with __nearest_int or __truncated_int: a cast is undefined out of range.
// - Under -ffast-math a floating-point comparison may assume that there is no NaN or infinity, so
//   let none arise on the way from a finite argument to a finite result.
// - Under flush-to-zero the float operations, comparisons included, read and write subnormals as
//   zero, while __bits still sees them. The approximations always flush.
// - A table is a function-local array declared with __CUPOLA_MATH_TABLE.
// - Put the code between __CUPOLA_MATH_BEGIN and __CUPOLA_MATH_END.
#ifndef __CUPOLA_MATH_PRIMITIVES_H
#define __CUPOLA_MATH_PRIMITIVES_H

#include "primitives/bits.h"
#include "primitives/target.h"

#if __CUPOLA_MATH_ON_DEVICE
#include "primitives/device.h"
#else
#include "primitives/host.h"
#endif

__CUPOLA_MATH_BEGIN

__CUPOLA_MATH float __sub(float __a, float __b) { return __add(__a, -__b); }
__CUPOLA_MATH double __sub(double __a, double __b) { return __add(__a, -__b); }

// __mul, except that it keeps a subnormal wherever the compile's plain operators do.
template <class _Tp> __CUPOLA_MATH _Tp __gradual_mul(_Tp __a, _Tp __b) {
#ifdef __CUPOLA_MATH_IS_LIBDEVICE
  if (sizeof(_Tp) == sizeof(float) && __only_asks_to_flush())
    return __nvvm_mul_rn_f(__a, __b);
#endif
  return __mul(__a, __b);
}

// __horner(x, c0, c1, c2) is c0 + x * (c1 + x * c2), with one rounding a step.
template <class _Tp> __CUPOLA_MATH _Tp __horner(_Tp, _Tp __leading) { return __leading; }

template <class _Tp, class... _Rest>
__CUPOLA_MATH _Tp __horner(_Tp __x, _Tp __c0, _Tp __c1, _Rest... __rest) {
  return __fma(__horner(__x, __c1, __rest...), __x, __c0);
}

__CUPOLA_MATH_END

#endif
