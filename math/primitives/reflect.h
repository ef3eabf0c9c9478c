// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Questions about the user's compile, which libdevice cannot answer when it is built.
#ifndef __CUPOLA_MATH_PRIMITIVES_REFLECT_H
#define __CUPOLA_MATH_PRIMITIVES_REFLECT_H

#include "target.h"

__CUPOLA_MATH_BEGIN

#if __CUPOLA_MATH_ON_DEVICE
// LLVM replaces this call by a constant. Clang's builtin of the same name is wrongly noreturn.
__CUPOLA_MATH_SIDES int __reflect(const char *) __asm__("__nvvm_reflect");

__CUPOLA_MATH bool __is_asked_to_flush() { return __reflect("__CUDA_FTZ") != 0; }

#ifdef __CUDA__
__CUPOLA_MATH bool __flushes_to_zero() { return __is_asked_to_flush(); }
#else
// Triton asks, and yet compiles plain operators to keep subnormals. An algorithm needs all its steps to
// agree, so it goes by what a comparison does. Clang folds the first of these if it flushes. The
// second is for any other compiler, and ptxas folds it.
__CUPOLA_MATH bool __flushes_to_zero() {
  if (!__is_asked_to_flush())
    return false;
  float __least = 0x1p-149f;
  if (__least == 0)
    return true;
  __asm__("mov.b32 %0, 1;" : "=f"(__least));
  return __least == 0;
}
#endif
#else
__CUPOLA_MATH bool __flushes_to_zero() { return false; }
#endif

__CUPOLA_MATH_END

#endif
