// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A call on a reference is the instruction of the call on an object, with the reference's own type of
// result. FOR-EACH-CLANG
// RUN: %cuda %ptx %strict -std=c++11 -include cupola/texture_references.h %s | FileCheck %s
// RUN: %cuda --offload-arch=%top_sm -O0 -include cupola/texture_references.h -I%cuda_path/include %s \
// RUN:   -L%cuda_path/lib64 -lcudart_static -o %t && %t
// RUN: %clang -fsyntax-only %strict -include cupola/texture_references.h -x c++ /dev/null
// LINT-FLAGS: -include cupola/texture_references.h

// CHECK-DAG: .global .texref line;
// CHECK-DAG: .global .surfref volume;
texture<int2> line;
texture<unsigned char, 2, cudaReadModeNormalizedFloat> grey;
texture<short2, cudaTextureType2D> pairs;
texture<char1, cudaTextureTypeCubemapLayered, cudaReadModeNormalizedFloat> skies;
surface<void, 3> volume;

template <class Wanted, class Found> __device__ void keep(void *out, Found value) {
  static_assert(std::is_same<Wanted, Found>::value, "");
  *static_cast<Found *>(out) = value;
}

// CHECK-LABEL: .entry _Z5fetch
__global__ void fetch(void **out, float x) {
  // CHECK-DAG: mov.{{[bu]}}64 [[LINE:%rd[0-9]+]], line;
  // CHECK-DAG: tex.1d.v4.s32.s32 {{.*}}, {{\[}}[[LINE]],
  keep<int2>(out[0], tex1Dfetch(line, 3));
  // CHECK-DAG: tex.2d.v4.f32.f32
  keep<float>(out[1], tex2D(grey, x, 1));
  // CHECK-DAG: tld4.g.2d.v4.s32.f32
  keep<short4>(out[2], tex2Dgather(pairs, x, x, 1));
  // CHECK-DAG: tld4.r.2d.v4.f32.f32
  keep<float4>(out[3], tex2Dgather(grey, x, x));
  // CHECK-DAG: tex.level.acube.v4.f32.f32
  keep<float1>(out[4], texCubemapLayeredLod(skies, x, x, x, 2, x));
  // CHECK-DAG: suld.b.3d.b32.clamp
  // CHECK-DAG: sust.b.3d.b32.trap
  surf3Dwrite(surf3Dread<int>(volume, 0, 1, 2, cudaBoundaryModeClamp), volume, 4, 1, 2);
}

// With no GPU: the references are registered, and have their defaults.
int main() {
  const textureReference *found = nullptr;
  const textureReference stranger = {};
  const bool right = cudaGetTextureReference(&found, &grey) == cudaSuccess && found == &grey &&
                     cudaGetTextureReference(&found, &volume) == cudaErrorInvalidTexture &&
                     cudaUnbindTexture(stranger) == cudaErrorInvalidTexture &&
                     grey.addressMode[2] == cudaAddressModeClamp && line.channelDesc.y == 32;
  return right ? 0 : 1;
}
