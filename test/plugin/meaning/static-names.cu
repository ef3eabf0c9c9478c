// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// In a module with no host side, a static variable has its plain name and is read. FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %cuda_path/bin/nvcc -arch=%top_sm -ptx %s -o %t.ptx
// RUN: FileCheck %s --implicit-check-not=never_named < %t.ptx

// CHECK-DAG: .visible .const {{.*}} weights[16];
static __constant__ int weights[4];
// CHECK-DAG: .visible .global {{.*}} bias = 3;
static __device__ int bias = 3;
// CHECK-DAG: .visible .global {{.*}} levels[8] = {1,
__device__ const int levels[2] = {1, 2};
[[maybe_unused]] static __device__ int never_named[100];

// CHECK: .entry kernel
// CHECK-DAG: ld.const
// CHECK-DAG: ld.global{{.*}}[bias]
extern "C" __global__ void kernel(int *p) { *p = weights[*p] + bias + levels[*p]; }
