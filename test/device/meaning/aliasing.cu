// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Memory that is written as one type and read as another, on both sides.
#include "check.h"

#include <cuda_fp16.h>

struct Vec {
  float x, y, z;
  __host__ __device__ float operator[](int axis) const { return (&x)[axis]; }
};

struct Best {
  double score;
  long long at;
};

__host__ __device__ float by_axis(int first, int axis) {
  Vec v;
  v.x = first;
  v.y = first + 1;
  v.z = first + 2;
  return v[axis];
}

__host__ __device__ float overwritten(float *buffer, int i, int j) {
  buffer[i] = 1.f;
  reinterpret_cast<int *>(buffer)[j] = 0x40400000;
  return buffer[i];
}

__global__ void read_floats(float *out, int one) {
  out[0] = by_axis(5 * one, one + 1);
  out[1] = overwritten(out + 2, one, 2 - one);
}

__global__ void halves_as_words(unsigned *out, int one) {
  __align__(16) __half halves[16];
  for (int i = 0; i < 16 * one; i++)
    halves[i] = __int2half_rn(i + 6);
  const auto *words = reinterpret_cast<const unsigned *>(halves);
  for (int j = 0; j < 8; j++)
    out[j] = words[j];
}

__global__ void shuffle_by_words(Best *all) {
  Best own = all[threadIdx.x], above;
  for (int word = 0; word < 4; ++word)
    reinterpret_cast<unsigned *>(&above)[word] =
        __shfl_down_sync(~0u, reinterpret_cast<unsigned *>(&own)[word], 1);
  all[threadIdx.x] = above;
}

int main(int one, char **) {
  test::Buffer<float> floats(4);
  read_floats<<<1, 1>>>(floats.data(), one);
  CHECK(floats.read()[0] == 7, "by axis: %g", floats.read()[0]);
  CHECK(floats.read()[1] == 3, "overwritten: %g", floats.read()[1]);
  float buffer[2];
  CHECK(by_axis(5 * one, one + 1) == 7, "by axis, on the host");
  CHECK(overwritten(buffer, one, 2 - one) == 3, "overwritten, on the host");

  test::Buffer<unsigned> words(8);
  halves_as_words<<<1, 1>>>(words.data(), one);
  CHECK(words.read()[0] == 0x47004600, "halves: %x", words.read()[0]);

  std::vector<Best> all(32);
  for (int lane = 0; lane < 32; ++lane)
    all[lane] = {lane * .5, lane * 3LL};
  test::Buffer<Best> shuffled(all);
  shuffle_by_words<<<1, 32>>>(shuffled.data());
  CHECK(shuffled.read()[4].score == 2.5 && shuffled.read()[4].at == 15, "shuffled by words");
  return test::finish();
}
