// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CUDA arrays and mipmaps. Their handles are the driver's own.
#include "formats.h"
#include "context.h"

using namespace cupola;

cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                            cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

cudaError_t cudaMalloc3DArray(cudaArray_t *array, const cudaChannelFormatDesc *channels,
                              cudaExtent extent, unsigned flags) {
  return with_context([&] {
    if (!array)
      return cudaErrorInvalidValue;
    *array = nullptr;
    CUDA_ARRAY3D_DESCRIPTOR descriptor{};
    TRY(to_array_descriptor(channels, extent, flags, descriptor));
    return DRIVER(cuArray3DCreate)(array, &descriptor);
  });
}

cudaError_t cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *channels, size_t width,
                            size_t height, unsigned flags) {
  return cudaMalloc3DArray(array, channels, {width, height, 0}, flags);
}

cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *mipmap,
                                     const cudaChannelFormatDesc *channels, cudaExtent extent,
                                     unsigned levels, unsigned flags) {
  return with_context([&] {
    if (!mipmap)
      return cudaErrorInvalidValue;
    *mipmap = nullptr;
    CUDA_ARRAY3D_DESCRIPTOR descriptor{};
    TRY(to_array_descriptor(channels, extent, flags, descriptor));
    return DRIVER(cuMipmappedArrayCreate)(mipmap, &descriptor, levels);
  });
}

cudaError_t cudaFreeArray(cudaArray_t array) {
  return with_context([&] { return array ? DRIVER(cuArrayDestroy)(array) : cudaSuccess; });
}

cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap) {
  return with_context(
      [&] { return mipmap ? DRIVER(cuMipmappedArrayDestroy)(mipmap) : cudaSuccess; });
}

cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *channels, cudaExtent *extent, unsigned *flags,
                             cudaArray_t array) {
  return with_context([&] {
    CUDA_ARRAY3D_DESCRIPTOR descriptor{};
    TRY(DRIVER(cuArray3DGetDescriptor)(&descriptor, array));
    if (extent)
      *extent = {descriptor.Width, descriptor.Height, descriptor.Depth};
    if (flags)
      *flags = descriptor.Flags;
    return channels ? to_channels({descriptor.Format, descriptor.NumChannels}, *channels)
                    : cudaSuccess;
  });
}

cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *channels, cudaArray_const_t array) {
  if (!channels)
    return with_context([] { return cudaErrorInvalidValue; });
  return cudaArrayGetInfo(channels, nullptr, nullptr, const_cast<cudaArray_t>(array));
}
