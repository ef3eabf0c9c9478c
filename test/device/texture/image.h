// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A random image in host memory, and its copy in a CUDA array.
#ifndef CUPOLA_TEST_TEXTURE_IMAGE_H
#define CUPOLA_TEST_TEXTURE_IMAGE_H

#include "check.h"
#include "probe.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <random>

inline uint32_t random_bits() {
  static std::mt19937 engine(1); // NOLINT(bugprone-dynamic-static-initializers)
  return engine();
}
inline int random_below(int limit) { return static_cast<int>(random_bits() % limit); }

inline bool is_cubemap(Geometry g) {
  return g == Geometry::Cubemap || g == Geometry::LayeredCubemap;
}
inline bool is_layered(Geometry g) {
  return g == Geometry::Layered1D || g == Geometry::Layered2D || g == Geometry::LayeredCubemap;
}

// The number of axes of one layer or face.
inline int axes(Geometry g) {
  if (g == Geometry::Linear || g == Geometry::D1 || g == Geometry::Layered1D)
    return 1;
  return g == Geometry::D3 ? 3 : 2;
}

using Index = std::array<int, 3>;

// One mip level. The third axis counts layers and faces, except in a 3D image.
struct Image {
  const TexelType *type;
  Geometry geometry;
  Index size;
  std::vector<unsigned char> bytes;

  Image(const TexelType &type, Geometry geometry, Index size)
      : type(&type), geometry(geometry), size(size),
        bytes(size_t(size[0]) * size[1] * size[2] * texel_size()) {
    for (size_t at = 0; at < bytes.size(); at += type.bits / 8) {
      uint64_t bits = uint64_t(random_bits()) << 32;
      bits |= random_bits();
      // Floats lie between 0.5 and 1 in magnitude.
      if (type.kind == cudaChannelFormatKindFloat)
        bits = type.bits == 16 ? (bits & 0x83ff) | 0x3800 : (bits & 0x807fffff) | 0x3f000000;
      std::memcpy(&bytes[at], &bits, type.bits / 8);
    }
  }

  // A small image whose sides all differ, so that exchanged coordinates show.
  static Image small(const TexelType &type, Geometry geometry, int level = 0) {
    const int layers = (is_layered(geometry) ? 3 : 1) * (is_cubemap(geometry) ? 6 : 1);
    const int height = axes(geometry) == 1 ? 1 : (is_cubemap(geometry) ? 32 : 16) >> level;
    return {type, geometry, {32 >> level, height, axes(geometry) == 3 ? 8 >> level : layers}};
  }

  size_t texel_size() const { return size_t(type->bits) / 8 * type->count; }
  size_t offset(Index at) const {
    return ((size_t(at[2]) * size[1] + at[1]) * size[0] + at[0]) * texel_size();
  }

  double channel(Index at, int c) const {
    uint32_t bits = 0;
    std::memcpy(&bits, &bytes[offset(at) + c * type->bits / 8], type->bits / 8);
    const bool negative = bits >> (type->bits - 1);
    if (type->kind == cudaChannelFormatKindUnsigned)
      return bits;
    if (type->kind == cudaChannelFormatKindSigned)
      return bits - (negative ? std::ldexp(1, type->bits) : 0);
    const int fraction = type->bits == 16 ? 10 : 23;
    return (negative ? -0.5 : 0.5) * (1 + std::ldexp(bits & ((1u << fraction) - 1), -fraction));
  }

  // An array has no 64-bit channels, so one of those is two of 32 bits.
  cudaChannelFormatDesc format() const {
    const int bits = std::min(type->bits, 32), count = type->count * type->bits / bits;
    return cudaCreateChannelDesc(bits, count > 1 ? bits : 0, count > 2 ? bits : 0,
                                 count > 2 ? bits : 0, type->kind);
  }
  cudaExtent extent() const {
    const bool deep = size[2] > 1;
    return make_cudaExtent(size[0], axes(geometry) > 1 ? size[1] : 0, deep ? size[2] : 0);
  }
  unsigned flags() const {
    return (is_layered(geometry) ? cudaArrayLayered : 0) |
           (is_cubemap(geometry) ? cudaArrayCubemap : 0);
  }

  cudaArray_t allocate(unsigned more_flags) const {
    cudaArray_t array;
    const cudaChannelFormatDesc channels = format();
    REQUIRE_CUDA(cudaMalloc3DArray(&array, &channels, extent(), flags() | more_flags));
    return array;
  }

  // Copies the box that starts at `from` to the same place in the array, or back.
  void copy(cudaArray_t array, cudaMemcpyKind kind, Index from, Index box) {
    cudaMemcpy3DParms copy{};
    const bool upload = kind == cudaMemcpyHostToDevice;
    (upload ? copy.srcPtr : copy.dstPtr) =
        make_cudaPitchedPtr(&bytes[offset(from)], size[0] * texel_size(), size[0], size[1]);
    (upload ? copy.dstArray : copy.srcArray) = array;
    (upload ? copy.dstPos : copy.srcPos) = make_cudaPos(from[0], from[1], from[2]);
    copy.extent = make_cudaExtent(box[0], box[1], box[2]);
    copy.kind = kind;
    REQUIRE_CUDA(cudaMemcpy3D(&copy));
  }
  void upload(cudaArray_t array) { copy(array, cudaMemcpyHostToDevice, {}, size); }
  void download(cudaArray_t array) { copy(array, cudaMemcpyDeviceToHost, {}, size); }
};

inline cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

// The same type as nvcc built it, if that is part of this program and nvcc has the type.
inline const TexelType *nvccs_type_of([[maybe_unused]] const TexelType &type) {
#ifdef WITH_NVCC
  for (const TexelType &nvccs : nvcc::texel_types())
    if (std::strcmp(nvccs.name, type.name) == 0)
      return &nvccs;
#endif
  return nullptr;
}

#endif
