// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table of surface accesses: a row of inline PTX for each geometry of suld and sust.
//
// A surface is mutable memory, so every asm here is volatile and clobbers memory: accesses keep
// their order with each other and with barriers.

#ifndef __CUPOLA_TEXTURE_SURFACE_TABLE_H
#define __CUPOLA_TEXTURE_SURFACE_TABLE_H

#include "row.h"

// clang-format off

// One instruction in the three boundary modes, in the order of cudaSurfaceBoundaryMode.
#define __CUPOLA_MODES(__opcode, __shape, __before, __at, __after, ...)                            \
  __CUPOLA_TEX_ASM(__volatile__, __opcode, __shape, ".zero ", ".clamp ", ".trap ",                 \
                   __before, __at, __after, __VA_ARGS__ : "memory")

// That for every shape of texel. _Shape is 100 times the channel count plus the bits in a channel.
#define __CUPOLA_LOAD_ASM(__opcode, __at, ...)                                                     \
  __CUPOLA_ASM_IF (_Shape == 108 || _Shape == 116)                                                 \
    __CUPOLA_MODES(__opcode, ".b%[__w]", "{%0}, ", __at, ";",                                      \
        : "=h"(__r) : [__w] "n"(_Shape % 100), __VA_ARGS__)                                        \
  __CUPOLA_ASM_IF (_Shape == 208 || _Shape == 216)                                                 \
    __CUPOLA_MODES(__opcode, ".v2.b%[__w]", "{%0, %1}, ", __at, ";",                               \
        : "=h"(__r), "=h"(__g) : [__w] "n"(_Shape % 100), __VA_ARGS__)                             \
  __CUPOLA_ASM_IF (_Shape == 408 || _Shape == 416)                                                 \
    __CUPOLA_MODES(__opcode, ".v4.b%[__w]", "{%0, %1, %2, %3}, ", __at, ";",                       \
        : "=h"(__r), "=h"(__g), "=h"(__b), "=h"(__a) : [__w] "n"(_Shape % 100), __VA_ARGS__)       \
  __CUPOLA_ASM_IF (_Shape == 132)                                                                  \
    __CUPOLA_MODES(__opcode, ".b32", "{%0}, ", __at, ";",                                          \
        : "=r"(__r) : __VA_ARGS__)                                                                 \
  __CUPOLA_ASM_IF (_Shape == 232)                                                                  \
    __CUPOLA_MODES(__opcode, ".v2.b32", "{%0, %1}, ", __at, ";",                                   \
        : "=r"(__r), "=r"(__g) : __VA_ARGS__)                                                      \
  __CUPOLA_ASM_IF (_Shape == 432)                                                                  \
    __CUPOLA_MODES(__opcode, ".v4.b32", "{%0, %1, %2, %3}, ", __at, ";",                           \
        : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a) : __VA_ARGS__)                                \
  __CUPOLA_ASM_IF (_Shape == 164)                                                                  \
    __CUPOLA_MODES(__opcode, ".b64", "{%0}, ", __at, ";",                                          \
        : "=l"(__r) : __VA_ARGS__)                                                                 \
  __CUPOLA_ASM_IF (_Shape == 264)                                                                  \
    __CUPOLA_MODES(__opcode, ".v2.b64", "{%0, %1}, ", __at, ";",                                   \
        : "=l"(__r), "=l"(__g) : __VA_ARGS__)

#define __CUPOLA_STORE_ASM(__opcode, __at, ...)                                                    \
  __CUPOLA_ASM_IF (_Shape == 108 || _Shape == 116)                                                 \
    __CUPOLA_MODES(__opcode, ".b%[__w]", "", __at, ", {%0};",                                      \
        : : "h"(__r), [__w] "n"(_Shape % 100), __VA_ARGS__)                                        \
  __CUPOLA_ASM_IF (_Shape == 208 || _Shape == 216)                                                 \
    __CUPOLA_MODES(__opcode, ".v2.b%[__w]", "", __at, ", {%0, %1};",                               \
        : : "h"(__r), "h"(__g), [__w] "n"(_Shape % 100), __VA_ARGS__)                              \
  __CUPOLA_ASM_IF (_Shape == 408 || _Shape == 416)                                                 \
    __CUPOLA_MODES(__opcode, ".v4.b%[__w]", "", __at, ", {%0, %1, %2, %3};",                       \
        : : "h"(__r), "h"(__g), "h"(__b), "h"(__a), [__w] "n"(_Shape % 100), __VA_ARGS__)          \
  __CUPOLA_ASM_IF (_Shape == 132)                                                                  \
    __CUPOLA_MODES(__opcode, ".b32", "", __at, ", {%0};",                                          \
        : : "r"(__r), __VA_ARGS__)                                                                 \
  __CUPOLA_ASM_IF (_Shape == 232)                                                                  \
    __CUPOLA_MODES(__opcode, ".v2.b32", "", __at, ", {%0, %1};",                                   \
        : : "r"(__r), "r"(__g), __VA_ARGS__)                                                       \
  __CUPOLA_ASM_IF (_Shape == 432)                                                                  \
    __CUPOLA_MODES(__opcode, ".v4.b32", "", __at, ", {%0, %1, %2, %3};",                           \
        : : "r"(__r), "r"(__g), "r"(__b), "r"(__a), __VA_ARGS__)                                   \
  __CUPOLA_ASM_IF (_Shape == 164)                                                                  \
    __CUPOLA_MODES(__opcode, ".b64", "", __at, ", {%0};",                                          \
        : : "l"(__r), __VA_ARGS__)                                                                 \
  __CUPOLA_ASM_IF (_Shape == 264)                                                                  \
    __CUPOLA_MODES(__opcode, ".v2.b64", "", __at, ", {%0, %1};",                                   \
        : : "l"(__r), "l"(__g), __VA_ARGS__)

#define __CUPOLA_PLACE(__first, __second, __third)                                                 \
  [__o] "l"(__object), [__i] "r"(__first), [__j] "r"(__second), [__k] "r"(__third)

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

namespace __cupola {
namespace __tex {

// Where the text can be computed, all rows share their asm statements.
#if __CUPOLA_COMPUTES_ASM
#define __CUPOLA_SHARED(__function, _Asm)                                                          \
  template <class _Row, int _Variant, int _Shape, class _Register>                                 \
  __CUPOLA_DEVICE void __function(_Register &__r, _Register &__g, _Register &__b,       \
      _Register &__a, unsigned long long __object, int __i, int __j, int __k) {                    \
    _Asm(_Row::__opcode, _Row::__address, __CUPOLA_PLACE(__i, __j, __k))                           \
  }
__CUPOLA_SHARED(__load, __CUPOLA_LOAD_ASM)
__CUPOLA_SHARED(__store, __CUPOLA_STORE_ASM)
#undef __CUPOLA_SHARED

#define __CUPOLA_BODY(__function, _Asm, __instruction, __at, ...)                                  \
  { __function<__row, _Variant, _Shape>(__r, __g, __b, __a, __object, __VA_ARGS__); }              \
  static constexpr const char *__opcode = __instruction, *__address = __at;
#else
#define __CUPOLA_BODY(__function, _Asm, __instruction, __at, ...)                                  \
  { _Asm(__instruction, __at, __CUPOLA_PLACE(__VA_ARGS__)) }
#endif

#define __CUPOLA_SURFACE(__read_op, __write_op, __geometry, __at, __parameters, ...)               \
  __CUPOLA_TEX_ROW(__read_op, __surface_read, __CUPOLA_TEX_LIST __parameters, int /*mode*/)        \
    __CUPOLA_BODY(__load, __CUPOLA_LOAD_ASM, "suld.b." __geometry, "[%[__o], " __at "]",           \
                  __VA_ARGS__)                                                                     \
  };                                                                                               \
  __CUPOLA_TEX_ROW(__write_op, __surface_write, __CUPOLA_TEX_LIST __parameters, int /*mode*/)      \
    __CUPOLA_BODY(__store, __CUPOLA_STORE_ASM, "sust.b." __geometry, "[%[__o], " __at "]",         \
                  __VA_ARGS__)                                                                     \
  };

// Legend:
//   names of the read and the write, geometry, coordinate vector,
//   the handler's arguments between the surface object and the mode, the operands i, j and k.

__CUPOLA_SURFACE("__isurf1Dread", "__isurf1Dwrite_v2", "1d", "{%[__i]}",
    (int __x), __x, __x, __x)
__CUPOLA_SURFACE("__isurf2Dread", "__isurf2Dwrite_v2", "2d", "{%[__i], %[__j]}",
    (int __x, int __y), __x, __y, __y)
__CUPOLA_SURFACE("__isurf3Dread", "__isurf3Dwrite_v2", "3d", "{%[__i], %[__j], %[__k], %[__k]}",
    (int __x, int __y, int __z), __x, __y, __z)
__CUPOLA_SURFACE("__isurf1DLayeredread", "__isurf1DLayeredwrite_v2", "a1d", "{%[__i], %[__j]}",
    (int __x, int __layer), __layer, __x, __x)
__CUPOLA_SURFACE("__isurf2DLayeredread", "__isurf2DLayeredwrite_v2", "a2d",
    "{%[__i], %[__j], %[__k], %[__k]}",
    (int __x, int __y, int __layer), __layer, __x, __y)

// clang-format on

} // namespace __tex
} // namespace __cupola

#pragma clang diagnostic pop

#undef __CUPOLA_SURFACE
#undef __CUPOLA_BODY
#undef __CUPOLA_PLACE
#undef __CUPOLA_STORE_ASM
#undef __CUPOLA_LOAD_ASM
#undef __CUPOLA_MODES

#endif
