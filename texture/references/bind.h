// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's calls that bind a reference to memory.
#ifndef __CUPOLA_TEXTURE_REFERENCES_BIND_H
#define __CUPOLA_TEXTURE_REFERENCES_BIND_H

#include "registry.h"

namespace __cupola {
namespace __references {

// The driver's CUDA_ARRAY_DESCRIPTOR.
struct __extent {
  size_t __width, __height;
  int __format;
  unsigned __channels;
};

// The driver refuses the format 0.
inline __extent __describe(const cudaChannelFormatDesc &__texel, size_t __width, size_t __height) {
  const int __step = __texel.x == 8 ? 0 : __texel.x == 16 ? 1 : __texel.x == 32 ? 2 : -1;
  const int __format = __step < 0                                   ? 0
                       : __texel.f == cudaChannelFormatKindUnsigned ? 1 + __step
                       : __texel.f == cudaChannelFormatKindSigned   ? 8 + __step
                       : __texel.f == cudaChannelFormatKindFloat    ? 16 * __step
                                                                    : 0;
  return {__width, __height, __format, 1U + (__texel.y != 0) + (__texel.z != 0) + (__texel.w != 0)};
}

inline void __set_sampler(__driver &__call, void *__handle, const __record &__reference) {
  const textureReference &__set = *static_cast<const textureReference *>(__reference.__variable);
  // The driver's CU_TRSF_ flags.
  const unsigned __flags = (__reference.__reads_as_float ? 0 : 0x01) |
                           (__set.normalized ? 0x02 : 0) | (__set.sRGB ? 0x10 : 0) |
                           (__set.disableTrilinearOptimization ? 0x20 : 0);
  __call("cuTexRefSetFlags", __handle, __flags);
  __call("cuTexRefSetFilterMode", __handle, __set.filterMode.__value);
  for (int __axis = 0; __axis < 3; ++__axis)
    __call("cuTexRefSetAddressMode", __handle, __axis, __set.addressMode[__axis].__value);
  __call("cuTexRefSetMaxAnisotropy", __handle, __set.maxAnisotropy.__value);
  __call("cuTexRefSetMipmapFilterMode", __handle, __set.mipmapFilterMode.__value);
  __call("cuTexRefSetMipmapLevelBias", __handle, __set.mipmapLevelBias.__value);
  __call("cuTexRefSetMipmapLevelClamp", __handle, __set.minMipmapLevelClamp.__value,
         __set.maxMipmapLevelClamp.__value);
}

inline void __on_change(const void *__field) {
  const __record *__reference = __find(__field);
  __driver __call = {cudaSuccess};
  if (void *__handle =
          __reference && __reference->__is_bound ? __call.__handle_of(*__reference) : nullptr)
    __set_sampler(__call, __handle, *__reference);
}

// `__attach` takes the driver, the handle and the record.
template <class _Attach>
cudaError_t __bind(const textureReference *__texture, const cudaChannelFormatDesc *__texel,
                   _Attach __attach) {
  __record *__reference = __find(__texture);
  if (!__reference)
    return cudaErrorInvalidTexture;
  const __extent __shape = __texel ? __describe(*__texel, 0, 0) : __extent();
  if (__shape.__format == 0)
    return cudaErrorInvalidChannelDescriptor;
  __driver __call = {cudaSuccess};
  __reference->__offset = 0;
  if (void *__handle = __call.__handle_of(*__reference)) {
    __call("cuTexRefSetFormat", __handle, __shape.__format, __shape.__channels);
    __attach(__call, __handle, *__reference);
    __set_sampler(__call, __handle, *__reference);
  }
  __reference->__is_bound = __call.__status == cudaSuccess;
  return __call.__status;
}

// With nowhere to put it, an offset is an error.
inline cudaError_t __tell_offset(cudaError_t __status, size_t *__offset,
                                 const textureReference *__texture) {
  if (__status != cudaSuccess)
    return __status;
  if (__offset)
    *__offset = __find(__texture)->__offset;
  return __offset || __find(__texture)->__offset == 0 ? cudaSuccess : cudaErrorInvalidValue;
}

} // namespace __references
} // namespace __cupola

/// The texture ends with the allocation at the latest.
inline cudaError_t cudaBindTexture(size_t *__offset, const textureReference *__texture,
                                   const void *__memory, const cudaChannelFormatDesc *__texel,
                                   size_t __bytes = ~0U) {
  using namespace __cupola::__references;
  const auto __attach = [&](__driver &__call, void *__handle, __record &__reference) {
    const char *__base = nullptr;
    size_t __size = 0;
    __driver __query = {cudaSuccess};
    __query("cuMemGetAddressRange", &__base, &__size, __memory);
    const size_t __rest = __size - size_t(static_cast<const char *>(__memory) - __base);
    __call("cuTexRefSetAddress", &__reference.__offset, __handle, __memory,
           __query.__status == cudaSuccess && __rest < __bytes ? __rest : __bytes);
  };
  return __tell_offset(__bind(__texture, __texel, __attach), __offset, __texture);
}

inline cudaError_t cudaBindTexture2D(size_t *__offset, const textureReference *__texture,
                                     const void *__memory, const cudaChannelFormatDesc *__texel,
                                     size_t __width, size_t __height, size_t __pitch) {
  using namespace __cupola::__references;
  const auto __attach = [&](__driver &__call, void *__handle, __record &__reference) {
    int __device = 0, __alignment = 1;
    cudaGetDevice(&__device);
    cudaDeviceGetAttribute(&__alignment, cudaDevAttrTextureAlignment, __device);
    __reference.__offset = reinterpret_cast<size_t>(__memory) % size_t(__alignment);
    __extent __shape = __describe(*__texel, __width, __height);
    __shape.__width += __reference.__offset * 8 / (size_t(__texel->x) * __shape.__channels);
    __call("cuTexRefSetAddress2D", __handle, &__shape,
           static_cast<const char *>(__memory) - __reference.__offset, __pitch);
  };
  return __tell_offset(__bind(__texture, __texel, __attach), __offset, __texture);
}

// The last argument of the driver's two calls lets the array's own format prevail.
inline cudaError_t cudaBindTextureToArray(const textureReference *__texture,
                                          cudaArray_const_t __array,
                                          const cudaChannelFormatDesc *__texel) {
  using namespace __cupola::__references;
  return __bind(__texture, __texel, [&](__driver &__call, void *__handle, __record &) {
    __call("cuTexRefSetArray", __handle, __array, 1U);
  });
}

inline cudaError_t cudaBindTextureToMipmappedArray(const textureReference *__texture,
                                                   cudaMipmappedArray_const_t __levels,
                                                   const cudaChannelFormatDesc *__texel) {
  using namespace __cupola::__references;
  return __bind(__texture, __texel, [&](__driver &__call, void *__handle, __record &) {
    __call("cuTexRefSetMipmappedArray", __handle, __levels, 1U);
  });
}

inline cudaError_t cudaUnbindTexture(const textureReference *__texture) {
  __cupola::__references::__record *__reference = __cupola::__references::__find(__texture);
  if (__reference)
    __reference->__is_bound = false;
  return __reference ? cudaSuccess : cudaErrorInvalidTexture;
}

inline cudaError_t cudaGetTextureAlignmentOffset(size_t *__offset,
                                                 const textureReference *__texture) {
  using namespace __cupola::__references;
  const __record *__reference = __find(__texture);
  return __tell_offset(!__reference               ? cudaErrorInvalidTexture
                       : !__reference->__is_bound ? cudaErrorInvalidTextureBinding
                                                  : cudaSuccess,
                       __offset, __texture);
}

inline cudaError_t cudaGetTextureReference(const textureReference **__texture,
                                           const void *__symbol) {
  const __cupola::__references::__record *__reference = __cupola::__references::__find(__symbol);
  if (!__reference || !__reference->__is_texture)
    return cudaErrorInvalidTexture;
  *__texture = static_cast<const textureReference *>(__symbol);
  return cudaSuccess;
}

inline cudaError_t cudaGetSurfaceReference(const surfaceReference **__surface,
                                           const void *__symbol) {
  const __cupola::__references::__record *__reference = __cupola::__references::__find(__symbol);
  if (!__reference || __reference->__is_texture)
    return cudaErrorInvalidSurface;
  *__surface = static_cast<const surfaceReference *>(__symbol);
  return cudaSuccess;
}

inline cudaError_t cudaBindSurfaceToArray(const surfaceReference *__surface,
                                          cudaArray_const_t __array,
                                          const cudaChannelFormatDesc *) {
  using namespace __cupola::__references;
  const __record *__reference = __find(__surface);
  __driver __call = {__reference ? cudaSuccess : cudaErrorInvalidSurface};
  if (void *__handle = __reference ? __call.__handle_of(*__reference) : nullptr)
    __call("cuSurfRefSetArray", __handle, __array, 0U);
  return __call.__status;
}

// The forms that take the variable. Without a format they use the texture's, or the array's.

inline cudaError_t cudaBindTexture(size_t *__offset, const textureReference &__texture,
                                   const void *__memory, const cudaChannelFormatDesc &__texel,
                                   size_t __bytes = ~0U) {
  return cudaBindTexture(__offset, &__texture, __memory, &__texel, __bytes);
}
inline cudaError_t cudaBindTexture(size_t *__offset, const textureReference &__texture,
                                   const void *__memory, size_t __bytes = ~0U) {
  return cudaBindTexture(__offset, &__texture, __memory, &__texture.channelDesc, __bytes);
}

inline cudaError_t cudaBindTexture2D(size_t *__offset, const textureReference &__texture,
                                     const void *__memory, const cudaChannelFormatDesc &__texel,
                                     size_t __width, size_t __height, size_t __pitch) {
  return cudaBindTexture2D(__offset, &__texture, __memory, &__texel, __width, __height, __pitch);
}
inline cudaError_t cudaBindTexture2D(size_t *__offset, const textureReference &__texture,
                                     const void *__memory, size_t __width, size_t __height,
                                     size_t __pitch) {
  return cudaBindTexture2D(__offset, __texture, __memory, __texture.channelDesc, __width, __height,
                           __pitch);
}

inline cudaError_t cudaBindTextureToArray(const textureReference &__texture,
                                          cudaArray_const_t __array,
                                          const cudaChannelFormatDesc &__texel) {
  return cudaBindTextureToArray(&__texture, __array, &__texel);
}
inline cudaError_t cudaBindTextureToArray(const textureReference &__texture,
                                          cudaArray_const_t __array) {
  cudaChannelFormatDesc __texel;
  const cudaError_t __status = cudaGetChannelDesc(&__texel, __array);
  return __status == cudaSuccess ? cudaBindTextureToArray(__texture, __array, __texel) : __status;
}

inline cudaError_t cudaBindTextureToMipmappedArray(const textureReference &__texture,
                                                   cudaMipmappedArray_const_t __levels,
                                                   const cudaChannelFormatDesc &__texel) {
  return cudaBindTextureToMipmappedArray(&__texture, __levels, &__texel);
}
inline cudaError_t cudaBindTextureToMipmappedArray(const textureReference &__texture,
                                                   cudaMipmappedArray_const_t __levels) {
  cudaArray_t __first = nullptr;
  cudaChannelFormatDesc __texel;
  cudaError_t __status = cudaGetMipmappedArrayLevel(&__first, __levels, 0);
  if (__status == cudaSuccess)
    __status = cudaGetChannelDesc(&__texel, __first);
  return __status == cudaSuccess ? cudaBindTextureToMipmappedArray(__texture, __levels, __texel)
                                 : __status;
}

inline cudaError_t cudaUnbindTexture(const textureReference &__texture) {
  return cudaUnbindTexture(&__texture);
}
inline cudaError_t cudaGetTextureAlignmentOffset(size_t *__offset,
                                                 const textureReference &__texture) {
  return cudaGetTextureAlignmentOffset(__offset, &__texture);
}

inline cudaError_t cudaBindSurfaceToArray(const surfaceReference &__surface,
                                          cudaArray_const_t __array,
                                          const cudaChannelFormatDesc & = cudaChannelFormatDesc()) {
  return cudaBindSurfaceToArray(&__surface, __array, nullptr);
}

#endif
