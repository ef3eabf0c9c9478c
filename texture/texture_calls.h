// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CUDA's texture object functions.

#ifndef __CUPOLA_TEXTURE_TEXTURE_CALLS_H
#define __CUPOLA_TEXTURE_TEXTURE_CALLS_H

#include "../../texture_types.h"
#include "../base/arch.h"
#include "handler.h"

// Each function has a form that returns the texel and a form that stores it through a pointer.
#define __CUPOLA_DENSE(__call, __op, __parameters, ...)                                            \
  template <class _Tp>                                                                             \
  __CUPOLA_DEVICE void __call(_Tp *__result, cudaTextureObject_t __object,                         \
                              __CUPOLA_TEX_LIST __parameters)                                      \
      __CUPOLA_CHECK_TEXTURE_TEXEL(__cupola::__tex::__texel<_Tp>::__fits_texture) {                \
    *__result = __cupola::__tex::__dispatch_read<_Tp, __cupola::__tex::__late_hash<_Tp>({__op})>(  \
        __object, __VA_ARGS__);                                                                    \
  }                                                                                                \
  template <class _Tp>                                                                             \
  __CUPOLA_DEVICE _Tp __call(cudaTextureObject_t __object, __CUPOLA_TEX_LIST __parameters)         \
      __CUPOLA_CHECK_TEXTURE_TEXEL(__cupola::__tex::__texel<_Tp>::__fits_texture) {                \
    return __cupola::__tex::__dispatch_read<_Tp, __cupola::__tex::__late_hash<_Tp>({__op})>(       \
        __object, __VA_ARGS__);                                                                    \
  }

#define __CUPOLA_SPARSE(__call, __op, __parameters, ...)                                           \
  template <class _Tp>                                                                             \
  __CUPOLA_NEEDS_SM(60)                                                                            \
  __CUPOLA_DEVICE void __call(_Tp *__result, cudaTextureObject_t __object,                         \
                              __CUPOLA_TEX_LIST __parameters)                                      \
      __CUPOLA_CHECK_TEXTURE_TEXEL(__cupola::__tex::__texel<_Tp>::__fits_texture) {                \
    *__result =                                                                                    \
        __cupola::__tex::__dispatch_sparse<_Tp, __cupola::__tex::__late_hash<_Tp>({__op})>(        \
            __resident, __object, __VA_ARGS__);                                                    \
  }                                                                                                \
  template <class _Tp>                                                                             \
  __CUPOLA_NEEDS_SM(60)                                                                            \
  __CUPOLA_DEVICE _Tp __call(cudaTextureObject_t __object, __CUPOLA_TEX_LIST __parameters)         \
      __CUPOLA_CHECK_TEXTURE_TEXEL(__cupola::__tex::__texel<_Tp>::__fits_texture) {                \
    return __cupola::__tex::__dispatch_sparse<_Tp, __cupola::__tex::__late_hash<_Tp>({__op})>(     \
        __resident, __object, __VA_ARGS__);                                                        \
  }

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"

// clang-format off
// Legend: function, operation, parameters after the texture object, the handler's arguments.

__CUPOLA_DENSE(tex1Dfetch, "__itex1Dfetch", (int __x), __x)
__CUPOLA_DENSE(tex1D, "__itex1D", (float __x), __x)
__CUPOLA_DENSE(tex1DLod, "__itex1DLod", (float __x, float __level), __x, __level)
__CUPOLA_DENSE(tex1DGrad, "__itex1DGrad", (float __x, float __dx, float __dy), __x, __dx, __dy)

__CUPOLA_DENSE(tex1DLayered, "__itex1DLayered", (float __x, int __layer), __x, __layer)
__CUPOLA_DENSE(tex1DLayeredLod, "__itex1DLayeredLod",
    (float __x, int __layer, float __level), __x, __layer, __level)
__CUPOLA_DENSE(tex1DLayeredGrad, "__itex1DLayeredGrad",
    (float __x, int __layer, float __dx, float __dy), __x, __layer, __dx, __dy)

__CUPOLA_DENSE(tex2D, "__itex2D", (float __x, float __y), __x, __y)
__CUPOLA_DENSE(tex2DLod, "__itex2DLod", (float __x, float __y, float __level), __x, __y, __level)
__CUPOLA_DENSE(tex2DGrad, "__itex2DGrad_v2",
    (float __x, float __y, float2 __dx, float2 __dy), __x, __y, &__dx, &__dy)
__CUPOLA_DENSE(tex2Dgather, "__itex2Dgather",
    (float __x, float __y, int __channel = 0), __x, __y, __channel)

__CUPOLA_DENSE(tex2DLayered, "__itex2DLayered",
    (float __x, float __y, int __layer), __x, __y, __layer)
__CUPOLA_DENSE(tex2DLayeredLod, "__itex2DLayeredLod",
    (float __x, float __y, int __layer, float __level), __x, __y, __layer, __level)
__CUPOLA_DENSE(tex2DLayeredGrad, "__itex2DLayeredGrad_v2",
    (float __x, float __y, int __layer, float2 __dx, float2 __dy), __x, __y, __layer, &__dx, &__dy)

__CUPOLA_DENSE(tex3D, "__itex3D", (float __x, float __y, float __z), __x, __y, __z)
__CUPOLA_DENSE(tex3DLod, "__itex3DLod",
    (float __x, float __y, float __z, float __level), __x, __y, __z, __level)
__CUPOLA_DENSE(tex3DGrad, "__itex3DGrad_v2",
    (float __x, float __y, float __z, float4 __dx, float4 __dy), __x, __y, __z, &__dx, &__dy)

__CUPOLA_DENSE(texCubemap, "__itexCubemap", (float __x, float __y, float __z), __x, __y, __z)
__CUPOLA_DENSE(texCubemapLod, "__itexCubemapLod",
    (float __x, float __y, float __z, float __level), __x, __y, __z, __level)
__CUPOLA_DENSE(texCubemapGrad, "__itexCubemapGrad_v2",
    (float __x, float __y, float __z, float4 __dx, float4 __dy), __x, __y, __z, &__dx, &__dy)

__CUPOLA_DENSE(texCubemapLayered, "__itexCubemapLayered",
    (float __x, float __y, float __z, int __layer), __x, __y, __z, __layer)
__CUPOLA_DENSE(texCubemapLayeredLod, "__itexCubemapLayeredLod",
    (float __x, float __y, float __z, int __layer, float __level), __x, __y, __z, __layer, __level)
__CUPOLA_DENSE(texCubemapLayeredGrad, "__itexCubemapLayeredGrad_v2",
    (float __x, float __y, float __z, int __layer, float4 __dx, float4 __dy),
    __x, __y, __z, __layer, &__dx, &__dy)

__CUPOLA_SPARSE(tex2D, "__itex2D_sparse", (float __x, float __y, bool *__resident), __x, __y)
__CUPOLA_SPARSE(tex2DLod, "__itex2DLod_sparse",
    (float __x, float __y, float __level, bool *__resident), __x, __y, __level)
__CUPOLA_SPARSE(tex2DGrad, "__itex2DGrad_sparse",
    (float __x, float __y, float2 __dx, float2 __dy, bool *__resident), __x, __y, &__dx, &__dy)
__CUPOLA_SPARSE(tex2Dgather, "__itex2Dgather_sparse",
    (float __x, float __y, bool *__resident, int __channel = 0), __x, __y, __channel)

__CUPOLA_SPARSE(tex2DLayered, "__itex2DLayered_sparse",
    (float __x, float __y, int __layer, bool *__resident), __x, __y, __layer)
__CUPOLA_SPARSE(tex2DLayeredLod, "__itex2DLayeredLod_sparse",
    (float __x, float __y, int __layer, float __level, bool *__resident),
    __x, __y, __layer, __level)
__CUPOLA_SPARSE(tex2DLayeredGrad, "__itex2DLayeredGrad_sparse",
    (float __x, float __y, int __layer, float2 __dx, float2 __dy, bool *__resident),
    __x, __y, __layer, &__dx, &__dy)

__CUPOLA_SPARSE(tex3D, "__itex3D_sparse",
    (float __x, float __y, float __z, bool *__resident), __x, __y, __z)
__CUPOLA_SPARSE(tex3DLod, "__itex3DLod_sparse",
    (float __x, float __y, float __z, float __level, bool *__resident), __x, __y, __z, __level)
__CUPOLA_SPARSE(tex3DGrad, "__itex3DGrad_sparse",
    (float __x, float __y, float __z, float4 __dx, float4 __dy, bool *__resident),
    __x, __y, __z, &__dx, &__dy)
// clang-format on

#pragma clang diagnostic pop

#undef __CUPOLA_SPARSE
#undef __CUPOLA_DENSE

#endif
