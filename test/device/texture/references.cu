// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Texture and surface references give the values that are bound to them.
#include "check.h"

#include <cupola/texture_references.h>

texture<int> words;
texture<float, 2> image;
static texture<uchar2, cudaTextureType2D, cudaReadModeNormalizedFloat> bytes;
texture<float, 2> pitched;
texture<short> never_fetched;
namespace inner {
surface<void, cudaSurfaceType2D> canvas;
}

__device__ int by_value(texture<int> passed, int index) { return tex1Dfetch(passed, index); }

__global__ void fetch_words(int *out, int first) {
  out[threadIdx.x] = by_value(words, first + threadIdx.x);
}

__global__ void fetch_image(float *out, float x, float y) {
  out[0] = tex2D(image, x, y);
  out[1] = tex2Dgather(image, x, y).w;
}

__global__ void fetch_bytes(float2 *out) { *out = tex2D(bytes, 1, 0); }
__global__ void fetch_pitched(float *out, int x) { *out = tex2D(pitched, x, 1); }

__global__ void paint() {
  float old;
  surf2Dread(&old, inner::canvas, 0, 0);
  surf2Dwrite(old + surf2Dread<float>(inner::canvas, 4, 0), inner::canvas, 4, 1);
}

void check_linear_memory() {
  std::vector<int> values(1024);
  for (int index = 0; index < 1024; ++index)
    values[index] = 3 * index;
  const test::Buffer<int> memory(values), out(4);
  REQUIRE_CUDA(cudaBindTexture(nullptr, words, memory.data()));
  fetch_words<<<1, 4>>>(out.data(), 1020);
  CHECK(out.read()[3] == 3069, "to the end of the allocation: %d", out.read()[3]);

  size_t offset = 0;
  CHECK(cudaBindTexture(nullptr, words, memory.data() + 5, 40) == cudaErrorInvalidValue,
        "misaligned");
  REQUIRE_CUDA(cudaBindTexture(&offset, words, memory.data() + 5, 40));
  fetch_words<<<1, 4>>>(out.data(), offset / sizeof(int));
  CHECK(offset == 20 && out.read()[1] == 18, "at offset %zu: %d", offset, out.read()[1]);

  // Each launch keeps the binding that it started with.
  const test::Buffer<int> other({7, 7, 7, 7}), second(4);
  fetch_words<<<1, 4>>>(out.data(), 5);
  REQUIRE_CUDA(cudaBindTexture(nullptr, words, other.data(), 16));
  fetch_words<<<1, 4>>>(second.data(), 0);
  CHECK(out.read()[0] == 15 && second.read()[0] == 7, "bound anew");

  REQUIRE_CUDA(cudaUnbindTexture(words));
  CHECK(cudaGetTextureAlignmentOffset(&offset, words) == cudaErrorInvalidTextureBinding, "unbound");
  CHECK(cudaBindTexture(nullptr, never_fetched, memory.data()) == cudaSuccess, "unused");
}

template <class T> cudaArray_t two_by_two(const T (&texels)[4]) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaArray_t array;
  REQUIRE_CUDA(cudaMallocArray(&array, &format, 2, 2, cudaArraySurfaceLoadStore));
  REQUIRE_CUDA(cudaMemcpy2DToArray(array, 0, 0, texels, 2 * sizeof(T), 2 * sizeof(T), 2,
                                   cudaMemcpyHostToDevice));
  return array;
}

float sample(float x, float y, int which = 0) {
  const test::Buffer<float> out(2);
  fetch_image<<<1, 1>>>(out.data(), x, y);
  return out.read()[which];
}

void check_arrays() {
  cudaArray_t array = two_by_two<float>({1, 2, 3, 4});
  REQUIRE_CUDA(cudaBindTextureToArray(image, array));
  CHECK(sample(1, 0) == 2 && sample(5, 5) == 4, "nearest and clamped");
  CHECK(sample(1, 1, 1) == 1, "gathered %g", sample(1, 1, 1));

  // The fields count from the next launch on, with no new bind.
  image.filterMode = cudaFilterModeLinear;
  CHECK(sample(1, 1) == 2.5f, "filtered: %g", sample(1, 1));
  image.normalized = true;
  image.addressMode[0] = image.addressMode[1] = cudaAddressModeWrap;
  CHECK(sample(1.25f, 1.75f) == 3, "wrapped: %g", sample(1.25f, 1.75f));

  REQUIRE_CUDA(cudaBindSurfaceToArray(inner::canvas, array));
  paint<<<1, 1>>>();
  CHECK(sample(.75f, .75f) == 3, "painted: %g", sample(.75f, .75f));

  const test::Buffer<float2> pair(1);
  REQUIRE_CUDA(cudaBindTextureToArray(bytes, two_by_two<uchar2>({{0, 0}, {255, 51}, {}, {}})));
  fetch_bytes<<<1, 1>>>(pair.data());
  CHECK(pair.read()[0].x == 1 && pair.read()[0].y == .2f, "as floats: %g", pair.read()[0].y);
}

void check_pitched_memory() {
  std::vector<float> values(256);
  values[128 + 3] = 9;
  const test::Buffer<float> memory(values), out(1);
  size_t offset = 0;
  REQUIRE_CUDA(cudaBindTexture2D(&offset, pitched, memory.data() + 2, 8, 2, 512));
  fetch_pitched<<<1, 1>>>(out.data(), 1 + offset / sizeof(float));
  CHECK(out.read()[0] == 9, "%g at offset %zu", out.read()[0], offset);
}

int main() {
  check_linear_memory();
  check_arrays();
  check_pitched_memory();
  return test::finish();
}
