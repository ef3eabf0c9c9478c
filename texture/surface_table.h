// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table of surface accesses: a row of inline PTX for each geometry of suld and sust.
//
// A surface is mutable memory, so every asm here is volatile and clobbers memory: accesses keep
// their order with each other and with barriers.

#ifndef __CUPOLA_TEXTURE_SURFACE_TABLE_H
#define __CUPOLA_TEXTURE_SURFACE_TABLE_H

#include "row.h"

// clang-format off

#define __CUPOLA_PLACE [__o] "l"(__object), [__i] "r"(__i), [__j] "r"(__j), [__k] "r"(__k) : "memory"

// The accesses of one geometry. _Variant is the cudaSurfaceBoundaryMode, and _Shape is 100 times the
// channel count plus the bits in a channel.
#define __CUPOLA_GEOMETRY(_Name, __suld, __sust, __at)                                             \
  struct _Name {                                                                                   \
    template <int _Variant, int _Shape, class _Register>                                           \
    static __CUPOLA_DEVICE void __load(_Register &__r, _Register &__g, _Register &__b,             \
        _Register &__a, unsigned long long __object, int __i, int __j, int __k) {                  \
      __CUPOLA_ASM_IF (_Shape == 108 || _Shape == 116)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".b%[__w]", ".zero ", ".clamp ", ".trap ",          \
            "{%0}, ", __at, ";", : "=h"(__r) : [__w] "n"(_Shape % 100), __CUPOLA_PLACE)            \
      __CUPOLA_ASM_IF (_Shape == 208 || _Shape == 216)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".v2.b%[__w]", ".zero ", ".clamp ", ".trap ",       \
            "{%0, %1}, ", __at, ";",                                                               \
            : "=h"(__r), "=h"(__g) : [__w] "n"(_Shape % 100), __CUPOLA_PLACE)                      \
      __CUPOLA_ASM_IF (_Shape == 408 || _Shape == 416)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".v4.b%[__w]", ".zero ", ".clamp ", ".trap ",       \
            "{%0, %1, %2, %3}, ", __at, ";",                                                       \
            : "=h"(__r), "=h"(__g), "=h"(__b), "=h"(__a) : [__w] "n"(_Shape % 100), __CUPOLA_PLACE) \
      __CUPOLA_ASM_IF (_Shape == 132)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".b32", ".zero ", ".clamp ", ".trap ",              \
            "{%0}, ", __at, ";", : "=r"(__r) : __CUPOLA_PLACE)                                     \
      __CUPOLA_ASM_IF (_Shape == 232)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".v2.b32", ".zero ", ".clamp ", ".trap ",           \
            "{%0, %1}, ", __at, ";", : "=r"(__r), "=r"(__g) : __CUPOLA_PLACE)                      \
      __CUPOLA_ASM_IF (_Shape == 432)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".v4.b32", ".zero ", ".clamp ", ".trap ",           \
            "{%0, %1, %2, %3}, ", __at, ";",                                                       \
            : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a) : __CUPOLA_PLACE)                         \
      __CUPOLA_ASM_IF (_Shape == 164)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".b64", ".zero ", ".clamp ", ".trap ",              \
            "{%0}, ", __at, ";", : "=l"(__r) : __CUPOLA_PLACE)                                     \
      __CUPOLA_ASM_IF (_Shape == 264)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __suld, ".v2.b64", ".zero ", ".clamp ", ".trap ",           \
            "{%0, %1}, ", __at, ";", : "=l"(__r), "=l"(__g) : __CUPOLA_PLACE)                      \
    }                                                                                              \
    template <int _Variant, int _Shape, class _Register>                                           \
    static __CUPOLA_DEVICE void __store(_Register &__r, _Register &__g, _Register &__b,            \
        _Register &__a, unsigned long long __object, int __i, int __j, int __k) {                  \
      __CUPOLA_ASM_IF (_Shape == 108 || _Shape == 116)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".b%[__w]", ".zero ", ".clamp ", ".trap ",          \
            "", __at, ", {%0};", : : "h"(__r), [__w] "n"(_Shape % 100), __CUPOLA_PLACE)            \
      __CUPOLA_ASM_IF (_Shape == 208 || _Shape == 216)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".v2.b%[__w]", ".zero ", ".clamp ", ".trap ",       \
            "", __at, ", {%0, %1};",                                                               \
            : : "h"(__r), "h"(__g), [__w] "n"(_Shape % 100), __CUPOLA_PLACE)                       \
      __CUPOLA_ASM_IF (_Shape == 408 || _Shape == 416)                                             \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".v4.b%[__w]", ".zero ", ".clamp ", ".trap ",       \
            "", __at, ", {%0, %1, %2, %3};",                                                       \
            : : "h"(__r), "h"(__g), "h"(__b), "h"(__a), [__w] "n"(_Shape % 100), __CUPOLA_PLACE)   \
      __CUPOLA_ASM_IF (_Shape == 132)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".b32", ".zero ", ".clamp ", ".trap ",              \
            "", __at, ", {%0};", : : "r"(__r), __CUPOLA_PLACE)                                     \
      __CUPOLA_ASM_IF (_Shape == 232)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".v2.b32", ".zero ", ".clamp ", ".trap ",           \
            "", __at, ", {%0, %1};", : : "r"(__r), "r"(__g), __CUPOLA_PLACE)                       \
      __CUPOLA_ASM_IF (_Shape == 432)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".v4.b32", ".zero ", ".clamp ", ".trap ",           \
            "", __at, ", {%0, %1, %2, %3};",                                                       \
            : : "r"(__r), "r"(__g), "r"(__b), "r"(__a), __CUPOLA_PLACE)                            \
      __CUPOLA_ASM_IF (_Shape == 164)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".b64", ".zero ", ".clamp ", ".trap ",              \
            "", __at, ", {%0};", : : "l"(__r), __CUPOLA_PLACE)                                     \
      __CUPOLA_ASM_IF (_Shape == 264)                                                              \
        __CUPOLA_TEX_ASM(__volatile__, __sust, ".v2.b64", ".zero ", ".clamp ", ".trap ",           \
            "", __at, ", {%0, %1};", : : "l"(__r), "l"(__g), __CUPOLA_PLACE)                       \
    }                                                                                              \
  };

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

namespace __cupola {
namespace __tex {

// Where the text can be computed, all geometries share their asm statements.
#if __CUPOLA_COMPUTES_ASM
template <class _Text> __CUPOLA_GEOMETRY(__any_geometry, _Text::__suld, _Text::__sust, _Text::__at)
#undef __CUPOLA_GEOMETRY
#define __CUPOLA_GEOMETRY(_Name, __load, __store, __address)                                       \
  struct _Name : __any_geometry<_Name> {                                                           \
    static constexpr const char *__suld = __load, *__sust = __store, *__at = __address;            \
  };
#endif

__CUPOLA_GEOMETRY(__in_1d,  "suld.b.1d",  "sust.b.1d",  "[%[__o], {%[__i]}]")
__CUPOLA_GEOMETRY(__in_2d,  "suld.b.2d",  "sust.b.2d",  "[%[__o], {%[__i], %[__j]}]")
__CUPOLA_GEOMETRY(__in_3d,  "suld.b.3d",  "sust.b.3d",  "[%[__o], {%[__i], %[__j], %[__k], %[__k]}]")
__CUPOLA_GEOMETRY(__in_a1d, "suld.b.a1d", "sust.b.a1d", "[%[__o], {%[__i], %[__j]}]")
__CUPOLA_GEOMETRY(__in_a2d, "suld.b.a2d", "sust.b.a2d", "[%[__o], {%[__i], %[__j], %[__k], %[__k]}]")

#define __CUPOLA_SURFACE_ROWS(__read_op, __write_op, _Geometry, __parameters, ...)                 \
  __CUPOLA_TEX_ROW(__read_op, __surface_read, __CUPOLA_TEX_LIST __parameters, int /*mode*/) {      \
    _Geometry::__load<_Variant, _Shape>(__r, __g, __b, __a, __object, __VA_ARGS__);                \
  }};                                                                                              \
  __CUPOLA_TEX_ROW(__write_op, __surface_write, __CUPOLA_TEX_LIST __parameters, int /*mode*/) {    \
    _Geometry::__store<_Variant, _Shape>(__r, __g, __b, __a, __object, __VA_ARGS__);               \
  }};

// Legend:
//   names of the read and the write, geometry,
//   the handler's arguments between the surface object and the mode, the operands i, j and k.

__CUPOLA_SURFACE_ROWS("__isurf1Dread", "__isurf1Dwrite_v2", __in_1d,
    (int __x), __x, __x, __x)
__CUPOLA_SURFACE_ROWS("__isurf2Dread", "__isurf2Dwrite_v2", __in_2d,
    (int __x, int __y), __x, __y, __y)
__CUPOLA_SURFACE_ROWS("__isurf3Dread", "__isurf3Dwrite_v2", __in_3d,
    (int __x, int __y, int __z), __x, __y, __z)
__CUPOLA_SURFACE_ROWS("__isurf1DLayeredread", "__isurf1DLayeredwrite_v2", __in_a1d,
    (int __x, int __layer), __layer, __x, __x)
__CUPOLA_SURFACE_ROWS("__isurf2DLayeredread", "__isurf2DLayeredwrite_v2", __in_a2d,
    (int __x, int __y, int __layer), __layer, __x, __y)

// clang-format on

} // namespace __tex
} // namespace __cupola

#pragma clang diagnostic pop

#undef __CUPOLA_SURFACE_ROWS
#undef __CUPOLA_GEOMETRY
#undef __CUPOLA_PLACE

#endif
