// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Times fetch-bound kernels as built by Cupola and by nvcc, taking turns, and prints the medians.
#include "../timing.h"
#include "check.h"
#include "kernels.h"

#include <algorithm>

namespace {

// The time of a fetch does not depend on the texel, but the ray march must not meet a NaN.
void clear(cudaArray_t array) {
  cudaChannelFormatDesc format;
  cudaMemcpy3DParms copy{};
  REQUIRE_CUDA(cudaArrayGetInfo(&format, &copy.extent, nullptr, array));
  copy.extent.depth = std::max<size_t>(copy.extent.depth, 1);
  const size_t pitch = copy.extent.width * (format.x + format.y + format.z + format.w) / 8;
  const test::Buffer<char> zeros(pitch * copy.extent.height * copy.extent.depth);
  copy.srcPtr = make_cudaPitchedPtr(zeros.data(), pitch, copy.extent.width, copy.extent.height);
  copy.dstArray = array;
  copy.kind = cudaMemcpyDeviceToDevice;
  REQUIRE_CUDA(cudaMemcpy3D(&copy));
}

template <class T> cudaResourceDesc array_of(cudaExtent extent, unsigned flags = 0) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeArray;
  REQUIRE_CUDA(cudaMalloc3DArray(&resource.res.array.array, &format, extent, flags));
  clear(resource.res.array.array);
  return resource;
}

cudaTextureObject_t texture_of(const cudaResourceDesc &resource, cudaTextureFilterMode filter,
                               bool normalised) {
  cudaTextureDesc sampler{};
  sampler.filterMode = sampler.mipmapFilterMode = filter;
  sampler.normalizedCoords = normalised;
  sampler.maxMipmapLevelClamp = 16;
  cudaTextureObject_t texture;
  REQUIRE_CUDA(cudaCreateTextureObject(&texture, &resource, &sampler, nullptr));
  return texture;
}

cudaSurfaceObject_t surface_of(const cudaResourceDesc &resource) {
  cudaSurfaceObject_t surface;
  REQUIRE_CUDA(cudaCreateSurfaceObject(&surface, &resource));
  return surface;
}

} // namespace

int main() {
  const cudaExtent square = make_cudaExtent(side, side, 0);
  const cudaChannelFormatDesc one_float = cudaCreateChannelDesc<float>();
  const test::Buffer<float> in(side * side), out(side * side);
  cudaResourceDesc linear{}, mipmaps{};
  linear.resType = cudaResourceTypeLinear;
  linear.res.linear = {in.data(), one_float, in.size() * sizeof(float)};
  mipmaps.resType = cudaResourceTypeMipmappedArray;
  REQUIRE_CUDA(cudaMallocMipmappedArray(&mipmaps.res.mipmap.mipmap, &one_float, square, 6));

  Resources r{};
  r.linear = texture_of(linear, cudaFilterModePoint, false);
  r.image = texture_of(array_of<float4>(square), cudaFilterModeLinear, false);
  r.bytes =
      texture_of(array_of<uchar4>(square, cudaArrayTextureGather), cudaFilterModePoint, false);
  r.mipmaps = texture_of(mipmaps, cudaFilterModeLinear, true);
  r.volume =
      texture_of(array_of<float>(make_cudaExtent(256, 256, 256)), cudaFilterModeLinear, true);
  r.cubemap = texture_of(array_of<float>(make_cudaExtent(512, 512, 6), cudaArrayCubemap),
                         cudaFilterModeLinear, true);
  r.from = surface_of(array_of<uchar4>(square, cudaArraySurfaceLoadStore));
  r.to = surface_of(array_of<uchar4>(square, cudaArraySurfaceLoadStore));
  r.out = out.data();
  r.taps = 48;

  const std::vector<Kernel> ours = cupola::kernels(), theirs = nvcc::kernels();
  cudaDeviceProp device;
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  std::puts(device.name);
  std::printf("%-22s %10s %10s %6s\n", "kernel", "Cupola ms", "nvcc ms", "speed");
  for (size_t k = 0; k < ours.size(); ++k) {
    const auto [our_time, their_time] =
        bench::in_turns([&] { ours[k].launch(r); }, [&] { theirs[k].launch(r); });
    std::printf("%-22s %10.4f %10.4f %6.3f\n", ours[k].name, our_time, their_time,
                their_time / our_time);
  }
}
