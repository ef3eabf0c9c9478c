// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types of references. To Clang, a variable of such a type is PTX's .texref or .surfref on the device,
// and an ordinary variable on the host.
#ifndef __CUPOLA_TEXTURE_REFERENCES_TYPES_H
#define __CUPOLA_TEXTURE_REFERENCES_TYPES_H

#include "../../../cuda_runtime.h"

namespace __cupola {
namespace __references {

inline void __on_change(const void *__field);

// Programs change a bound texture's fields and expect the next launch to see that.
template <class _Tp> struct __setting {
  _Tp __value;

  __setting() = default;
  __setting(const __setting &) = default;
  __setting &operator=(const __setting &__other) { return *this = __other.__value; }
  __setting &operator=(_Tp __new_value) {
    __value = __new_value;
    __on_change(this);
    return *this;
  }
  operator _Tp() const { return __value; }
};

} // namespace __references
} // namespace __cupola

struct textureReference {
  __cupola::__references::__setting<int> normalized;
  __cupola::__references::__setting<cudaTextureFilterMode> filterMode;
  __cupola::__references::__setting<cudaTextureAddressMode> addressMode[3];
  cudaChannelFormatDesc channelDesc;
  __cupola::__references::__setting<int> sRGB;
  __cupola::__references::__setting<unsigned> maxAnisotropy;
  __cupola::__references::__setting<cudaTextureFilterMode> mipmapFilterMode;
  __cupola::__references::__setting<float> mipmapLevelBias, minMipmapLevelClamp,
      maxMipmapLevelClamp;
  __cupola::__references::__setting<int> disableTrilinearOptimization;
};

struct surfaceReference {
  cudaChannelFormatDesc channelDesc;
};

#ifdef __CUDA__
#define __CUPOLA_REFERENCE(__attribute) __attribute__((__attribute))
#else
#define __CUPOLA_REFERENCE(__attribute)
#endif

template <class _Tp, int _Shape = cudaTextureType1D,
          cudaTextureReadMode _Mode = cudaReadModeElementType>
struct __CUPOLA_REFERENCE(__device_builtin_texture_type__) texture : textureReference {
  texture(int __normalized = 0, cudaTextureFilterMode __filter = cudaFilterModePoint,
          cudaTextureAddressMode __address = cudaAddressModeClamp,
          cudaChannelFormatDesc __format = cudaCreateChannelDesc<_Tp>())
      : textureReference() {
    normalized = __normalized;
    filterMode = __filter;
    addressMode[0] = addressMode[1] = addressMode[2] = __address;
    channelDesc = __format;
  }
};

template <class _Tp, int _Shape = cudaSurfaceType1D>
struct __CUPOLA_REFERENCE(__device_builtin_surface_type__) surface : surfaceReference {
  surface(cudaChannelFormatDesc __format = cudaCreateChannelDesc<_Tp>()) { channelDesc = __format; }
};

#undef __CUPOLA_REFERENCE

#endif
