// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Questions about the user's compile, which libdevice cannot answer when it is built.
#ifndef __CUPOLA_MATH_PRIMITIVES_REFLECT_H
#define __CUPOLA_MATH_PRIMITIVES_REFLECT_H

#include "target.h"

__CUPOLA_MATH_BEGIN

#if __CUPOLA_MATH_ON_DEVICE
// LLVM replaces this call by a constant. Clang's builtin of the same name is wrongly noreturn.
__CUPOLA_MATH_SIDES int __reflect(const char *) __asm__("__nvvm_reflect");

__CUPOLA_MATH bool __flushes_to_zero() { return __reflect("__CUDA_FTZ") != 0; }
#else
__CUPOLA_MATH bool __flushes_to_zero() { return false; }
#endif

// Whether the compile asks for flush-to-zero, and yet its plain operators keep subnormals, as Triton's
// do. A comparison tells. Clang folds the first if it flushes; the second is left for ptxas to fold.
#if __CUPOLA_MATH_ON_DEVICE && !defined(__CUDA__)
#define __CUPOLA_MATH_IS_LIBDEVICE
__CUPOLA_MATH bool __only_asks_to_flush() {
  float __least = 0x1p-149f;
  if (!__flushes_to_zero() || __least == 0)
    return false;
  __asm__("mov.b32 %0, 1;" : "=f"(__least));
  return __least != 0;
}
#else
__CUPOLA_MATH constexpr bool __only_asks_to_flush() { return false; }
#endif

__CUPOLA_MATH_END

#endif
