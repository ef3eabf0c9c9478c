// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// 128-bit integers to and from floating point, and classes that are passed by value.
#include "check.h"

#include <random>

struct Converted {
  double real, unsigned_real;
  float narrow, unsigned_narrow;
  __int128 back, narrow_back;
  unsigned __int128 unsigned_back;
};

__host__ __device__ Converted convert(unsigned __int128 bits) {
  const auto whole = static_cast<__int128>(bits);
  return {static_cast<double>(whole),
          static_cast<double>(bits),
          static_cast<float>(whole),
          static_cast<float>(bits),
          static_cast<__int128>(static_cast<double>(whole) * .375),
          static_cast<__int128>(static_cast<float>(whole) * .25f),
          static_cast<unsigned __int128>(static_cast<double>(bits) * .75)};
}

__global__ void convert_all(const unsigned __int128 *in, Converted *out) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  out[index] = convert(in[index]);
}

void check_casts() {
  std::mt19937_64 random(1);
  std::vector<unsigned __int128> values(1 << 16);
  for (unsigned __int128 &value : values) {
    value = static_cast<unsigned __int128>(random()) << 64 | random();
    // Long runs of zeros make ties, and one low bit breaks them.
    const unsigned zeros = random() % 128;
    value = (value >> zeros << zeros >> random() % 128) + random() % 2;
    value = random() % 2 ? -value : value;
  }
  const test::Buffer<unsigned __int128> in(values);
  const test::Buffer<Converted> out(values.size());
  convert_all<<<values.size() / 256, 256>>>(in.data(), out.data());
  const std::vector<Converted> found = out.read();
  for (size_t index = 0; index < values.size(); ++index) {
    const Converted a = found[index], b = convert(values[index]);
    CHECK(a.real == b.real && a.unsigned_real == b.unsigned_real && a.narrow == b.narrow &&
              a.unsigned_narrow == b.unsigned_narrow && a.back == b.back &&
              a.narrow_back == b.narrow_back && a.unsigned_back == b.unsigned_back,
          "at %a", b.real);
  }
}

struct Owner {
  __device__ explicit Owner(int *count) : releases(count) {}
  __device__ Owner(Owner &&other) noexcept : releases(other.releases) { other.releases = nullptr; }
  __device__ ~Owner() {
    if (releases)
      ++*releases;
  }
  int *releases;
};

__device__ __noinline__ void take(Owner owner) { const Owner kept(static_cast<Owner &&>(owner)); }

__global__ void hand_over(int *releases) { take(Owner(releases)); }

int main() {
  check_casts();
  const test::Buffer<int> releases(1);
  hand_over<<<1, 1>>>(releases.data());
  CHECK(releases.read()[0] == 1, "released %d times", releases.read()[0]);
  return test::finish();
}
