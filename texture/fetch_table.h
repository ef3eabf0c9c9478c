// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table of texture fetches: a row of inline PTX for each form of tex and tld4.
//
// A texture does not change while a kernel runs, so no asm here is volatile or touches memory: the
// optimiser may merge, move and drop fetches.

#ifndef __CUPOLA_TEXTURE_FETCH_TABLE_H
#define __CUPOLA_TEXTURE_FETCH_TABLE_H

#include "row.h"

// clang-format off

// One instruction in the three result formats, all of which an untyped register can hold. A row's
// own operands are numbered from %5.
#define __CUPOLA_DENSE_ASM(__opcode, __ctype, __at, __rest, ...)                                   \
  __CUPOLA_TEX_ASM(, "", __opcode, ".v4.f32", ".v4.s32", ".v4.u32",                                \
      __ctype " {%0, %1, %2, %3}, [%4, ", __at, "]" __rest ";",                                    \
      : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a) : [__o] "l"(__object), __VA_ARGS__)

// The same with the residency predicate, which has no asm constraint and leaves as a number in %4.
#define __CUPOLA_SPARSE_ASM(__opcode, __at, __rest, ...)                                           \
  __CUPOLA_TEX_ASM(, "{ .reg .pred %%in;\n\t", __opcode, ".v4.f32", ".v4.s32", ".v4.u32",          \
      ".f32 {%0, %1, %2, %3}|%%in, [%[__o], ", __at, "]" __rest ";\n\tselp.u16 %4, 1, 0, %%in; }", \
      : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a), "=h"(*__resident)                              \
      : __VA_ARGS__, [__o] "l"(__object))

// From sm_90 on, a gradient fetch in three dimensions is a call that can lose a load which other
// lanes of its quad have in flight on another branch: see docs/textures.md. So wait for all of
// the warp's loads first. PTX cannot say that, but ptxas makes an acquire whose value is unused
// into an instruction that waits even when its predicate is false, as here: no object is -1.
// It shares the fetch's asm so as to move with it. PTX for sm_70 has it too, for newer GPUs.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
#define __CUPOLA_AFTER_LOADS                                                                       \
  "{ .reg .pred %%no; setp.eq.s64 %%no, %[__o], -1; @%%no ld.acquire.gpu.b32 %0, [%[__o]]; }\n\t"
#else
// Older PTX has no acquire, but a fence that does run waits too.
#define __CUPOLA_AFTER_LOADS "membar.gl;\n\t"
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

namespace __cupola {
namespace __tex {

// A row gives its name and the handler's arguments after the texture object. Its body gives the
// opcode, the type of the coordinates, their vector, what follows that, and the operands.
// PTX has no vector of three, so such a vector repeats its last element.

__CUPOLA_TEX_ROW("__itex1Dfetch", __fetch, int __x) {
  __CUPOLA_DENSE_ASM("tex.1d", ".s32", "{%5}", "", "r"(__x))
}};
__CUPOLA_TEX_ROW("__itex1D", __fetch, float __x) {
  __CUPOLA_DENSE_ASM("tex.1d", ".f32", "{%5}", "", "f"(__x))
}};
__CUPOLA_TEX_ROW("__itex1DLod", __fetch, float __x, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.1d", ".f32", "{%5}", ", %6", "f"(__x), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex1DGrad", __fetch, float __x, float __dx, float __dy) {
  __CUPOLA_DENSE_ASM("tex.grad.1d", ".f32", "{%5}", ", {%6}, {%7}", "f"(__x), "f"(__dx), "f"(__dy))
}};

__CUPOLA_TEX_ROW("__itex1DLayered", __fetch, float __x, int __layer) {
  __CUPOLA_DENSE_ASM("tex.a1d", ".f32", "{%5, %6}", "", "r"(__layer), "f"(__x))
}};
__CUPOLA_TEX_ROW("__itex1DLayeredLod", __fetch, float __x, int __layer, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.a1d", ".f32", "{%5, %6}", ", %7",
      "r"(__layer), "f"(__x), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex1DLayeredGrad", __fetch, float __x, int __layer, float __dx, float __dy) {
  __CUPOLA_DENSE_ASM("tex.grad.a1d", ".f32", "{%5, %6}", ", {%7}, {%8}",
      "r"(__layer), "f"(__x), "f"(__dx), "f"(__dy))
}};

__CUPOLA_TEX_ROW("__itex2D", __fetch, float __x, float __y) {
  __CUPOLA_DENSE_ASM("tex.2d", ".f32", "{%5, %6}", "", "f"(__x), "f"(__y))
}};
__CUPOLA_TEX_ROW("__itex2DLod", __fetch, float __x, float __y, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.2d", ".f32", "{%5, %6}", ", %7", "f"(__x), "f"(__y), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex2DGrad_v2", __fetch, float __x, float __y, const float2 *__dx,
                 const float2 *__dy) {
  __CUPOLA_DENSE_ASM("tex.grad.2d", ".f32", "{%5, %6}", ", {%7, %8}, {%9, %10}",
      "f"(__x), "f"(__y), "f"(__dx->x), "f"(__dx->y), "f"(__dy->x), "f"(__dy->y))
}};

__CUPOLA_TEX_ROW("__itex2DLayered", __fetch, float __x, float __y, int __layer) {
  __CUPOLA_DENSE_ASM("tex.a2d", ".f32", "{%5, %6, %7, %7}", "", "r"(__layer), "f"(__x), "f"(__y))
}};
__CUPOLA_TEX_ROW("__itex2DLayeredLod", __fetch, float __x, float __y, int __layer, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.a2d", ".f32", "{%5, %6, %7, %7}", ", %8",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex2DLayeredGrad_v2", __fetch, float __x, float __y, int __layer,
                 const float2 *__dx, const float2 *__dy) {
  __CUPOLA_DENSE_ASM("tex.grad.a2d", ".f32", "{%5, %6, %7, %7}", ", {%8, %9}, {%10, %11}",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__dx->x), "f"(__dx->y), "f"(__dy->x), "f"(__dy->y))
}};

__CUPOLA_TEX_ROW("__itex3D", __fetch, float __x, float __y, float __z) {
  __CUPOLA_DENSE_ASM("tex.3d", ".f32", "{%5, %6, %7, %7}", "", "f"(__x), "f"(__y), "f"(__z))
}};
__CUPOLA_TEX_ROW("__itex3DLod", __fetch, float __x, float __y, float __z, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.3d", ".f32", "{%5, %6, %7, %7}", ", %8",
      "f"(__x), "f"(__y), "f"(__z), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex3DGrad_v2", __fetch, float __x, float __y, float __z, const float4 *__dx,
                 const float4 *__dy) {
  __CUPOLA_DENSE_ASM(__CUPOLA_AFTER_LOADS "tex.grad.3d", ".f32", "{%5, %6, %7, %7}",
      ", {%8, %9, %10, %10}, {%11, %12, %13, %13}",
      "f"(__x), "f"(__y), "f"(__z), "f"(__dx->x), "f"(__dx->y), "f"(__dx->z), "f"(__dy->x),
      "f"(__dy->y), "f"(__dy->z))
}};

__CUPOLA_TEX_ROW("__itexCubemap", __fetch, float __x, float __y, float __z) {
  __CUPOLA_DENSE_ASM("tex.cube", ".f32", "{%5, %6, %7, %7}", "", "f"(__x), "f"(__y), "f"(__z))
}};
__CUPOLA_TEX_ROW("__itexCubemapLod", __fetch, float __x, float __y, float __z, float __level) {
  __CUPOLA_DENSE_ASM("tex.level.cube", ".f32", "{%5, %6, %7, %7}", ", %8",
      "f"(__x), "f"(__y), "f"(__z), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itexCubemapGrad_v2", __fetch, float __x, float __y, float __z,
                 const float4 *__dx, const float4 *__dy) {
  __CUPOLA_DENSE_ASM(__CUPOLA_AFTER_LOADS "tex.grad.cube", ".f32", "{%5, %6, %7, %7}",
      ", {%8, %9, %10, %10}, {%11, %12, %13, %13}",
      "f"(__x), "f"(__y), "f"(__z), "f"(__dx->x), "f"(__dx->y), "f"(__dx->z), "f"(__dy->x),
      "f"(__dy->y), "f"(__dy->z))
}};

__CUPOLA_TEX_ROW("__itexCubemapLayered", __fetch, float __x, float __y, float __z, int __layer) {
  __CUPOLA_DENSE_ASM("tex.acube", ".f32", "{%5, %6, %7, %8}", "",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__z))
}};
__CUPOLA_TEX_ROW("__itexCubemapLayeredLod", __fetch, float __x, float __y, float __z, int __layer,
                 float __level) {
  __CUPOLA_DENSE_ASM("tex.level.acube", ".f32", "{%5, %6, %7, %8}", ", %9",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__z), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itexCubemapLayeredGrad_v2", __fetch, float __x, float __y, float __z,
                 int __layer, const float4 *__dx, const float4 *__dy) {
  __CUPOLA_DENSE_ASM(__CUPOLA_AFTER_LOADS "tex.grad.acube", ".f32", "{%5, %6, %7, %8}",
      ", {%9, %10, %11, %11}, {%12, %13, %14, %14}",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__z), "f"(__dx->x), "f"(__dx->y), "f"(__dx->z),
      "f"(__dy->x), "f"(__dy->y), "f"(__dy->z))
}};

// The sparse forms take a pointer to the residency flag too. Their coordinates are always floats.
__CUPOLA_TEX_ROW("__itex2D_sparse", __fetch, float __x, float __y, unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.2d", "{%5, %6}", "", "f"(__x), "f"(__y))
}};
__CUPOLA_TEX_ROW("__itex2DLod_sparse", __fetch, float __x, float __y, float __level,
                 unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.level.2d", "{%5, %6}", ", %7", "f"(__x), "f"(__y), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex2DGrad_sparse", __fetch, float __x, float __y, const float2 *__dx,
                 const float2 *__dy, unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.grad.2d", "{%5, %6}", ", {%7, %8}, {%9, %10}",
      "f"(__x), "f"(__y), "f"(__dx->x), "f"(__dx->y), "f"(__dy->x), "f"(__dy->y))
}};
__CUPOLA_TEX_ROW("__itex2DLayered_sparse", __fetch, float __x, float __y, int __layer,
                 unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.a2d", "{%5, %6, %7, %7}", "", "r"(__layer), "f"(__x), "f"(__y))
}};
__CUPOLA_TEX_ROW("__itex2DLayeredLod_sparse", __fetch, float __x, float __y, int __layer,
                 float __level, unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.level.a2d", "{%5, %6, %7, %7}", ", %8",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex2DLayeredGrad_sparse", __fetch, float __x, float __y, int __layer,
                 const float2 *__dx, const float2 *__dy, unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.grad.a2d", "{%5, %6, %7, %7}", ", {%8, %9}, {%10, %11}",
      "r"(__layer), "f"(__x), "f"(__y), "f"(__dx->x), "f"(__dx->y), "f"(__dy->x), "f"(__dy->y))
}};
__CUPOLA_TEX_ROW("__itex3D_sparse", __fetch, float __x, float __y, float __z,
                 unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.3d", "{%5, %6, %7, %7}", "", "f"(__x), "f"(__y), "f"(__z))
}};
__CUPOLA_TEX_ROW("__itex3DLod_sparse", __fetch, float __x, float __y, float __z, float __level,
                 unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.level.3d", "{%5, %6, %7, %7}", ", %8",
      "f"(__x), "f"(__y), "f"(__z), "f"(__level))
}};
__CUPOLA_TEX_ROW("__itex3DGrad_sparse", __fetch, float __x, float __y, float __z,
                 const float4 *__dx, const float4 *__dy, unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM(__CUPOLA_AFTER_LOADS "tex.grad.3d", "{%5, %6, %7, %7}",
      ", {%8, %9, %10, %10}, {%11, %12, %13, %13}",
      "f"(__x), "f"(__y), "f"(__z), "f"(__dx->x), "f"(__dx->y), "f"(__dx->z), "f"(__dy->x),
      "f"(__dy->y), "f"(__dy->z))
}};
__CUPOLA_TEX_ROW("__itexCubemap_sparse", __fetch, float __x, float __y, float __z,
                 unsigned char *__resident) {
  __CUPOLA_SPARSE_ASM("tex.cube", "{%5, %6, %7, %7}", "", "f"(__x), "f"(__y), "f"(__z))
}};

// A gather names its channel in the opcode. A constant channel leaves one case after inlining.
__CUPOLA_TEX_ROW("__itex2Dgather", __fetch, float __x, float __y, int __channel) {
    switch (__channel) {
    case 0:  __CUPOLA_DENSE_ASM("tld4.r.2d", ".f32", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    case 1:  __CUPOLA_DENSE_ASM("tld4.g.2d", ".f32", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    case 2:  __CUPOLA_DENSE_ASM("tld4.b.2d", ".f32", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    default: __CUPOLA_DENSE_ASM("tld4.a.2d", ".f32", "{%5, %6}", "", "f"(__x), "f"(__y))
    }
}};
__CUPOLA_TEX_ROW("__itex2Dgather_sparse", __fetch, float __x, float __y, int __channel,
                 unsigned char *__resident) {
    switch (__channel) {
    case 0:  __CUPOLA_SPARSE_ASM("tld4.r.2d", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    case 1:  __CUPOLA_SPARSE_ASM("tld4.g.2d", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    case 2:  __CUPOLA_SPARSE_ASM("tld4.b.2d", "{%5, %6}", "", "f"(__x), "f"(__y)) break;
    default: __CUPOLA_SPARSE_ASM("tld4.a.2d", "{%5, %6}", "", "f"(__x), "f"(__y))
    }
}};

// clang-format on

} // namespace __tex
} // namespace __cupola

#pragma clang diagnostic pop

#undef __CUPOLA_AFTER_LOADS
#undef __CUPOLA_SPARSE_ASM
#undef __CUPOLA_DENSE_ASM

#endif
