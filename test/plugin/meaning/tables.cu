// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host reads the values of constant device variables, and the device keeps them. FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx %s | FileCheck %s
// RUN: %full --offload-arch=%top_sm -O2 %s -o %t && %t
// RUN: %full --offload-arch=%top_sm -O0 %s -o %t && %t
#include <cstring>

union Either {
  char small;
  double large;
};

// CHECK-DAG: .global {{.*}}levels[16] = {1, 0, 0, 0, 4,
__device__ const int levels[] = {1, 4, 9, 16};
// CHECK-DAG: .const {{.*}}gain = 0f40200000
__constant__ const float gain = 2.5f;
__device__ constexpr Either eithers[] = {{'a'}, {'b'}};
__device__ const bool flags[] = {false, true};
__device__ const char *const names[] = {"zero", "one"};
__device__ const int *const second_level = &levels[1];

__global__ void use(float *out) { *out = levels[2] * gain; }

int main(int one, char **) {
  const float *volatile address = &gain;
  const int *const *volatile level = &second_level;
  const bool right = levels[one] == 4 && *address == 2.5f && eithers[one].small == 'b' &&
                     flags[one] && std::strcmp(names[one], "one") == 0 && **level == 4;
  return right ? 0 : 1;
}
