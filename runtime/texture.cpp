// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Texture and surface objects.
#include "formats.h"
#include "context.h"

#include <algorithm>

namespace cupola {
namespace {

cudaError_t to_driver(const cudaResourceDesc *from, CUDA_RESOURCE_DESC &to) {
  if (!from)
    return cudaErrorInvalidValue;
  std::memset(&to, 0, sizeof to);
  to.resType = twin<CUresourcetype>(from->resType);
#if CUDART_VERSION >= 13000
  to.flags = from->flags;
#endif
  Format format{};
  switch (from->resType) {
  case cudaResourceTypeArray:
    to.res.array.hArray = twin<CUarray>(from->res.array.array);
    return cudaSuccess;
  case cudaResourceTypeMipmappedArray:
    to.res.mipmap.hMipmappedArray = twin<CUmipmappedArray>(from->res.mipmap.mipmap);
    return cudaSuccess;
  case cudaResourceTypeLinear: {
    const auto &linear = from->res.linear;
    TRY(to_format(linear.desc, format));
    to.res.linear = {twin<CUdeviceptr>(linear.devPtr), format.code, format.channels,
                     linear.sizeInBytes};
    return cudaSuccess;
  }
  case cudaResourceTypePitch2D: {
    const auto &rows = from->res.pitch2D;
    TRY(to_format(rows.desc, format));
    to.res.pitch2D = {twin<CUdeviceptr>(rows.devPtr),
                      format.code,
                      format.channels,
                      rows.width,
                      rows.height,
                      rows.pitchInBytes};
    return cudaSuccess;
  }
  }
  return cudaErrorInvalidValue;
}

cudaError_t from_driver(const CUDA_RESOURCE_DESC &from, cudaResourceDesc &to) {
  std::memset(&to, 0, sizeof to);
  to.resType = twin<cudaResourceType>(from.resType);
  switch (from.resType) {
  case CU_RESOURCE_TYPE_ARRAY:
    to.res.array.array = twin<cudaArray_t>(from.res.array.hArray);
    return cudaSuccess;
  case CU_RESOURCE_TYPE_MIPMAPPED_ARRAY:
    to.res.mipmap.mipmap = twin<cudaMipmappedArray_t>(from.res.mipmap.hMipmappedArray);
    return cudaSuccess;
  case CU_RESOURCE_TYPE_LINEAR: {
    const auto &linear = from.res.linear;
    to.res.linear = {to_pointer(linear.devPtr), {}, linear.sizeInBytes};
    return to_channels({linear.format, linear.numChannels}, to.res.linear.desc);
  }
  case CU_RESOURCE_TYPE_PITCH2D: {
    const auto &rows = from.res.pitch2D;
    to.res.pitch2D = {to_pointer(rows.devPtr), {}, rows.width, rows.height, rows.pitchInBytes};
    return to_channels({rows.format, rows.numChannels}, to.res.pitch2D.desc);
  }
  }
  return cudaErrorInvalidValue;
}

cudaError_t texel_of(const CUDA_RESOURCE_DESC &resource, cudaChannelFormatDesc &texel) {
  Format format{};
  if (resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    format = {resource.res.linear.format, resource.res.linear.numChannels};
  } else if (resource.resType == CU_RESOURCE_TYPE_PITCH2D) {
    format = {resource.res.pitch2D.format, resource.res.pitch2D.numChannels};
  } else {
    CUarray array = resource.res.array.hArray;
    if (resource.resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)
      TRY(DRIVER(cuMipmappedArrayGetLevel)(&array, resource.res.mipmap.hMipmappedArray, 0U));
    TRY(format_of(array, format));
  }
  return to_channels(format, texel);
}

// What the hardware can make of a texel decides the read modes that it allows.
enum class TexelClass : unsigned char { narrow_integer, wide_integer, floating, normalized };

TexelClass classify(const cudaChannelFormatDesc &texel) {
  switch (texel.f) {
  case cudaChannelFormatKindSigned:
  case cudaChannelFormatKindUnsigned:
    return texel.x < 32 ? TexelClass::narrow_integer : TexelClass::wide_integer;
  case cudaChannelFormatKindFloat:
  case cudaChannelFormatKindSignedBlockCompressed6H:
  case cudaChannelFormatKindUnsignedBlockCompressed6H:
  case cudaChannelFormatKindUnsignedNormalized1010102:
    return TexelClass::floating;
  default:
    return TexelClass::normalized;
  }
}

bool can_normalize(TexelClass texel) {
  return texel == TexelClass::narrow_integer || texel == TexelClass::normalized;
}

// The members that the two APIs' texture descriptions share by name.
template <class From, class To> void copy_sampling(const From &from, To &to) {
  using Filter = decltype(to.filterMode);
  for (int axis = 0; axis < 3; ++axis)
    to.addressMode[axis] =
        twin<std::remove_extent_t<decltype(to.addressMode)>>(from.addressMode[axis]);
  to.filterMode = twin<Filter>(from.filterMode);
  to.mipmapFilterMode = twin<Filter>(from.mipmapFilterMode);
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  std::copy_n(from.borderColor, 4, to.borderColor);
}

constexpr struct {
  int cudaTextureDesc::*member;
  unsigned flag;
} texture_switches[] = {
    {&cudaTextureDesc::sRGB, CU_TRSF_SRGB},
    {&cudaTextureDesc::normalizedCoords, CU_TRSF_NORMALIZED_COORDINATES},
    {&cudaTextureDesc::disableTrilinearOptimization, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION},
    {&cudaTextureDesc::seamlessCubemap, CU_TRSF_SEAMLESS_CUBEMAP},
};

cudaError_t to_driver(const cudaTextureDesc &from, TexelClass texel, CUDA_TEXTURE_DESC &to) {
  copy_sampling(from, to);
  for (const auto &[member, flag] : texture_switches)
    to.flags |= from.*member ? flag : 0;
  const bool normalize = from.readMode == cudaReadModeNormalizedFloat;
  const bool gives_integers =
      texel == TexelClass::wide_integer || (texel == TexelClass::narrow_integer && !normalize);
  if (gives_integers && from.filterMode == cudaFilterModeLinear)
    return cudaErrorInvalidFilterSetting;
  if (normalize ? !can_normalize(texel) : texel == TexelClass::normalized)
    return cudaErrorInvalidNormSetting;
  if (texel == TexelClass::narrow_integer && !normalize)
    to.flags |= CU_TRSF_READ_AS_INTEGER;
  return cudaSuccess;
}

template <class Query>
cudaError_t get_resource(Query query, cudaResourceDesc *resource, unsigned long long object) {
  return with_context([&] {
    if (!resource)
      return cudaErrorInvalidValue;
    CUDA_RESOURCE_DESC found{};
    TRY(query(&found, object));
    return from_driver(found, *resource);
  });
}

} // namespace
} // namespace cupola

using namespace cupola;

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *object, const cudaResourceDesc *resource,
                                    const cudaTextureDesc *sampling,
                                    const cudaResourceViewDesc *view) {
  return with_context([&] {
    if (!object)
      return cudaErrorInvalidValue;
    if (!sampling)
      return cudaErrorInvalidResourceHandle;
    CUDA_RESOURCE_DESC driver_resource;
    TRY(to_driver(resource, driver_resource));
    cudaChannelFormatDesc texel{};
    TRY(texel_of(driver_resource, texel));
    CUDA_TEXTURE_DESC driver_sampling{};
    TRY(to_driver(*sampling, classify(texel), driver_sampling));
    const auto driver_view =
        view ? resized<CUDA_RESOURCE_VIEW_DESC>(*view) : CUDA_RESOURCE_VIEW_DESC{};
    return DRIVER(cuTexObjectCreate)(object, &driver_resource, &driver_sampling,
                                     view ? &driver_view : nullptr);
  });
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *resource,
                                             cudaTextureObject_t object) {
  return get_resource(DRIVER(cuTexObjectGetResourceDesc), resource, object);
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *sampling, cudaTextureObject_t object) {
  return with_context([&] {
    if (!sampling)
      return cudaErrorInvalidValue;
    CUDA_RESOURCE_DESC resource{};
    CUDA_TEXTURE_DESC found{};
    cudaChannelFormatDesc texel{};
    TRY(DRIVER(cuTexObjectGetResourceDesc)(&resource, object));
    TRY(DRIVER(cuTexObjectGetTextureDesc)(&found, object));
    TRY(texel_of(resource, texel));
    copy_sampling(found, *sampling);
    for (const auto &[member, flag] : texture_switches)
      sampling->*member = (found.flags & flag) != 0;
    const bool as_stored =
        (found.flags & CU_TRSF_READ_AS_INTEGER) || !can_normalize(classify(texel));
    sampling->readMode = as_stored ? cudaReadModeElementType : cudaReadModeNormalizedFloat;
    return cudaSuccess;
  });
}

cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc *view,
                                                 cudaTextureObject_t object) {
  return with_context([&] {
    if (!view)
      return cudaErrorInvalidValue;
    CUDA_RESOURCE_VIEW_DESC found{};
    TRY(DRIVER(cuTexObjectGetResourceViewDesc)(&found, object));
    *view = resized<cudaResourceViewDesc>(found);
    return cudaSuccess;
  });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *object, const cudaResourceDesc *resource) {
  return with_context([&] {
    CUDA_RESOURCE_DESC driver_resource;
    TRY(to_driver(resource, driver_resource));
    return DRIVER(cuSurfObjectCreate)(object, &driver_resource);
  });
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc *resource,
                                             cudaSurfaceObject_t object) {
  return get_resource(DRIVER(cuSurfObjectGetResourceDesc), resource, object);
}
