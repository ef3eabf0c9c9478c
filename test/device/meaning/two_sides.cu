// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host and the device agree on variables and kernels, also before main.
#include "check.h"

struct Pair {
  char tag;
  double value;
};

__device__ const int levels[] = {1, 4, 9, 16};
__device__ constexpr Pair pairs[] = {{'a', .5}, {'b', 1.5}};
__constant__ const float gain = 2.5f;
static __constant__ const short steps[] = {10, 20};
namespace {
__constant__ float scale = 1.f;
}
// More than constant memory holds.
__device__ const char large[100000] = {1, 2, 3};

__host__ __device__ double look_up(int i) {
  return levels[i] + pairs[i].value + gain + steps[i] + large[i];
}

__global__ void use_tables(double *out, int i) { *out = look_up(i) * scale + levels[2]; }

void check_tables(int one) {
  CHECK(look_up(one) == 30, "the host reads %g", look_up(one));
  int copied[4] = {};
  float copied_gain = 0;
  REQUIRE_CUDA(cudaMemcpyFromSymbol(copied, levels, sizeof levels));
  REQUIRE_CUDA(cudaMemcpyFromSymbol(&copied_gain, gain, sizeof gain));
  CHECK(copied[3] == 16 && copied_gain == 2.5f, "copied %d and %g", copied[3], copied_gain);

  const float twice = 2;
  REQUIRE_CUDA(cudaMemcpyToSymbol(scale, &twice, sizeof twice));
  test::Buffer<double> out(1);
  use_tables<<<1, 1>>>(out.data(), one);
  CHECK(out.read()[0] == 69, "the device reads %g", out.read()[0]);
}

template <class Function> __global__ void call(Function function, int *out) { *out = function(); }

template <class Function> int run(Function function) {
  test::Buffer<int> out(1);
  call<<<1, 1>>>(function, out.data());
  return out.read()[0];
}

template <int Base> void check_lambdas() {
#ifndef __CUDA_ARCH__
  auto on_the_host = [] {};
  on_the_host();
#endif
  const int first = run([] __device__ { return Base + 1; });
#ifndef __CUDA_ARCH__
  [] {}();
#endif
  const int second = run([] __host__ __device__ { return Base + 2; });
  const int third = [] { return run([] __device__ { return Base + 3; }); }();
  CHECK(first == Base + 1 && second == Base + 2 && third == Base + 3, "%d %d %d", first, second,
        third);
}

__constant__ int early_value;
__global__ void copy_early_value(int *out) { *out = early_value; }

struct Early {
  Early() {
    const int seven = 7;
    REQUIRE_CUDA(cudaMemcpyToSymbol(early_value, &seven, sizeof seven));
    test::Buffer<int> out(1);
    copy_early_value<<<1, 1>>>(out.data());
    value = out.read()[0];
  }
  int value;
} early;

int main(int one, char **) {
  check_tables(one);
  check_lambdas<10>();
  check_lambdas<20>();
  CHECK(early.value == 7, "a global's constructor got %d", early.value);
  return test::finish();
}
