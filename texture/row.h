// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the rows of both instruction tables are written with.

#ifndef __CUPOLA_TEXTURE_ROW_H
#define __CUPOLA_TEXTURE_ROW_H

#include "../../vector_types.h"
#include "../base/asm_text.h"
#include "../base/per_thread.h"
#include "tag.h"

#define __CUPOLA_TEX_LIST(...) __VA_ARGS__

// Under NVIDIA's headers nothing else defines this.
#ifndef __CUPOLA_DEVICE
#define __CUPOLA_DEVICE __device__ __inline__ __attribute__((__always_inline__, __nodebug__))
#endif

// Opens the row called __op, up to the body of its function. That takes the four channel
// registers, the object, and then the given parameters.
#define __CUPOLA_TEX_ROW(__op, __kind, ...)                                                        \
  template <> struct __row<__hash({__op})> : __kind {                                              \
    static constexpr const char *__name = __op;                                                    \
    template <int _Variant, int _Shape, class _Register>                                           \
    static __CUPOLA_DEVICE void __run(_Register & __r, _Register & __g, _Register & __b,           \
                                      _Register & __a, unsigned long long __object, __VA_ARGS__)

// An asm statement whose text is two pieces, number _Variant of three, and three more pieces. The
// host pass gets none.
// clang-format off
#if !defined(__CUDA_ARCH__)
#define __CUPOLA_TEX_ASM(...) {}
#elif __CUPOLA_COMPUTES_ASM
#define __CUPOLA_TEX_ASM(__qualifier, __p, __q, __v0, __v1, __v2, __s, __t, __u, ...)              \
  __CUPOLA_PER_THREAD {                                                                            \
    __asm__ __qualifier((__join(__p, __q, __pick<_Variant>(__v0, __v1, __v2), __s, __t, __u))      \
                        __VA_ARGS__);                                                              \
  }
#else
#define __CUPOLA_TEX_ASM(__qualifier, __p, __q, __v0, __v1, __v2, __s, __t, __u, ...)              \
  __CUPOLA_PER_THREAD {                                                                            \
    if (_Variant == 0)                                                                             \
      __asm__ __qualifier(__p __q __v0 __s __t __u __VA_ARGS__);                                   \
    else if (_Variant == 1)                                                                        \
      __asm__ __qualifier(__p __q __v1 __s __t __u __VA_ARGS__);                                   \
    else                                                                                           \
      __asm__ __qualifier(__p __q __v2 __s __t __u __VA_ARGS__);                                   \
  }
#endif
// clang-format on

#endif
