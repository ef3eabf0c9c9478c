// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What needs the back end or the attributes of Clang 22.
// REQUIRES: plugin, clang-from-22
// RUN: %full %ptx %s | FileCheck %s
// RUN: %full %ptx -fplugin-arg-cupola-no-short-pointers -fplugin-arg-cupola-no-constant-parameters %s \
// RUN:   | FileCheck %s --check-prefix=OFF
// Bitcode keeps the usual layout, for whoever compiles it.
// RUN: %full %ptx -emit-llvm %s | not grep p3:32

#define KERNEL extern "C" __global__ void

// CHECK-LABEL: .entry tile(
// CHECK: st.shared.b32 [%r{{[0-9]}}
// OFF: st.shared.b32 [%rd
KERNEL tile(int *p) {
  __shared__ int words[64];
  words[threadIdx.x] = *p;
  __syncthreads();
  *p = words[3];
}

struct alignas(64) Map {
  int words[32];
};

// CHECK-LABEL: .entry constant(
// CHECK-NOT: __local_depot
// CHECK: cvta.param
// OFF-LABEL: .entry constant(
// OFF: __local_depot
KERNEL constant(const Map map) { asm volatile("prefetch.tensormap [%0];" ::"l"(&map) : "memory"); }

// CHECK-LABEL: .entry const_cast_away(
// CHECK: st.local.v{{[24]}}
KERNEL const_cast_away(const Map map, int *p) {
  const_cast<Map &>(map).words[p[0]] = 1;
  p[0] = map.words[p[1]];
}

// CHECK-LABEL: .func {{.*}} indexed(
// CHECK: ld.local
extern "C" __device__ int indexed(Map map, int i) { return map.words[i]; }

// Each sum is made as soon as its terms are there.
// CHECK-LABEL: .entry long_sum(
// CHECK: add.f64
// CHECK: fma.rn.f64
// CHECK: add.f64
// CHECK: fma.rn.f64
KERNEL long_sum(double *p) { p[0] = exp(p[0]) + exp(p[1]) + exp(p[2]) + exp(p[3]); }
