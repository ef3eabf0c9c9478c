// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The device's calls on references. Each is the call of the same name on an object.
#ifndef __CUPOLA_TEXTURE_REFERENCES_FETCH_H
#define __CUPOLA_TEXTURE_REFERENCES_FETCH_H

#include "../all.h"
#include "types.h"

namespace __cupola {
namespace __references {

// On the device, the copy of a reference is a handle. Only a copy is: it must come here by value.
template <class _Reference> __CUPOLA_DEVICE unsigned long long __object(_Reference __copy) {
  unsigned long long __handle;
  __builtin_memcpy(&__handle, static_cast<const void *>(&__copy), sizeof __handle);
  return __handle;
}

// Declared for their result types alone.
template <int _Count> struct __channels {};
template <class _Tp> using __channels_of = __channels<__tex::__texel<_Tp>::__count>;
template <class _Tp>
__host__ __device__ auto __as_floats(_Tp, __channels<1>) -> decltype(void(_Tp().x), float1());
__host__ __device__ float __as_floats(int, __channels<1>);
template <class _Tp> __host__ __device__ float2 __as_floats(_Tp, __channels<2>);
template <class _Tp> __host__ __device__ float4 __as_floats(_Tp, __channels<4>);

__host__ __device__ char4 __gathered(char);
__host__ __device__ char4 __gathered(signed char);
__host__ __device__ uchar4 __gathered(unsigned char);
__host__ __device__ short4 __gathered(short);
__host__ __device__ ushort4 __gathered(unsigned short);
__host__ __device__ int4 __gathered(int);
__host__ __device__ uint4 __gathered(unsigned);
__host__ __device__ float4 __gathered(float);
template <class _Tp>
__host__ __device__ auto __gathered(_Tp __vector) -> decltype(__gathered(__vector.x));

template <class _Tp, cudaTextureReadMode> struct __fetched {
  typedef _Tp __type;
};
template <class _Tp> struct __fetched<_Tp, cudaReadModeNormalizedFloat> {
  static_assert(sizeof(typename __tex::__texel<_Tp>::__bits) <= 2,
                "cudaReadModeNormalizedFloat is for channels of char or short");
  typedef decltype(__references::__as_floats(_Tp(), __channels_of<_Tp>())) __type;
};

} // namespace __references
} // namespace __cupola

#define __CUPOLA_FETCHED typename __cupola::__references::__fetched<_Tp, _Mode>::__type

#define __CUPOLA_ON_TEXTURE(__call, __shape, _Result)                                              \
  template <class _Tp, cudaTextureReadMode _Mode, class... _Args>                                  \
  __CUPOLA_DEVICE auto __call(texture<_Tp, __shape, _Mode> __texture, _Args... __at) -> _Result {  \
    return ::__call<_Result>(__cupola::__references::__object(__texture), __at...);                \
  }

#define __CUPOLA_ON_SURFACE(__reader, __writer, __shape)                                           \
  template <class _Tp, class _Any, class... _Args>                                                 \
  __CUPOLA_DEVICE _Tp __reader(surface<_Any, __shape> __surface, _Args... __at) {                  \
    return ::__reader<_Tp>(__cupola::__references::__object(__surface), __at...);                  \
  }                                                                                                \
  template <class _Tp, class _Any, class... _Args>                                                 \
  __CUPOLA_DEVICE void __reader(_Tp *__result, surface<_Any, __shape> __surface, _Args... __at) {  \
    ::__reader(__result, __cupola::__references::__object(__surface), __at...);                    \
  }                                                                                                \
  template <class _Tp, class _Any, class... _Args>                                                 \
  __CUPOLA_DEVICE void __writer(_Tp __value, surface<_Any, __shape> __surface, _Args... __at) {    \
    ::__writer(__value, __cupola::__references::__object(__surface), __at...);                     \
  }

// clang-format off
// Legend: function, the shape of its texture, its result.
__CUPOLA_ON_TEXTURE(tex1Dfetch,            cudaTextureType1D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1D,                 cudaTextureType1D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1DLod,              cudaTextureType1D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1DGrad,             cudaTextureType1D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1DLayered,          cudaTextureType1DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1DLayeredLod,       cudaTextureType1DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex1DLayeredGrad,      cudaTextureType1DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2D,                 cudaTextureType2D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2DLod,              cudaTextureType2D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2DGrad,             cudaTextureType2D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2DLayered,          cudaTextureType2DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2DLayeredLod,       cudaTextureType2DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2DLayeredGrad,      cudaTextureType2DLayered,      __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex3D,                 cudaTextureType3D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex3DLod,              cudaTextureType3D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex3DGrad,             cudaTextureType3D,             __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemap,            cudaTextureTypeCubemap,        __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemapLod,         cudaTextureTypeCubemap,        __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemapGrad,        cudaTextureTypeCubemap,        __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemapLayered,     cudaTextureTypeCubemapLayered, __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemapLayeredLod,  cudaTextureTypeCubemapLayered, __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(texCubemapLayeredGrad, cudaTextureTypeCubemapLayered, __CUPOLA_FETCHED)
__CUPOLA_ON_TEXTURE(tex2Dgather,           cudaTextureType2D,
                    decltype(__cupola::__references::__gathered(__CUPOLA_FETCHED())))

// Legend: the read, the write, the shape of their surface.
__CUPOLA_ON_SURFACE(surf1Dread,             surf1Dwrite,             cudaSurfaceType1D)
__CUPOLA_ON_SURFACE(surf2Dread,             surf2Dwrite,             cudaSurfaceType2D)
__CUPOLA_ON_SURFACE(surf3Dread,             surf3Dwrite,             cudaSurfaceType3D)
__CUPOLA_ON_SURFACE(surf1DLayeredread,      surf1DLayeredwrite,      cudaSurfaceType1DLayered)
__CUPOLA_ON_SURFACE(surf2DLayeredread,      surf2DLayeredwrite,      cudaSurfaceType2DLayered)
__CUPOLA_ON_SURFACE(surfCubemapread,        surfCubemapwrite,        cudaSurfaceTypeCubemap)
__CUPOLA_ON_SURFACE(surfCubemapLayeredread, surfCubemapLayeredwrite, cudaSurfaceTypeCubemapLayered)
// clang-format on

#undef __CUPOLA_ON_SURFACE
#undef __CUPOLA_ON_TEXTURE
#undef __CUPOLA_FETCHED

#endif
