// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// In unoptimised code a debugger finds struct parameters on the stack. FOR-EACH-CLANG
// REQUIRES: plugin
// DEFINE: %{ir} = %full --cuda-device-only --offload-arch=sm_80 -S -emit-llvm -o -
// RUN: %{ir} -O0 -g %s | FileCheck %if clang-from-22 %{ --check-prefixes=CHECK,GRID %} %s
// RUN: %{ir} -O0 %s | not grep memcpy
struct Pair {
  int first, second;
};
__device__ void use(const Pair *);

// CHECK-LABEL: define {{.*}} @plain(
// CHECK: [[COPY:%[0-9a-z]+]] = alloca %struct.Pair
// CHECK: memcpy{{.*}}(ptr align 4 [[COPY]], ptr align 4 %
// CHECK: dbg_declare(ptr [[COPY]],
// CHECK: call {{.*}}(ptr [[COPY]])
extern "C" __global__ void plain(Pair pair) { use(&pair); }

// GRID-LABEL: define {{.*}} @constant(
// GRID: [[COPY:%[0-9a-z]+]] = alloca %struct.Pair
// GRID: memcpy{{.*}}(ptr align 4 [[COPY]], ptr align 4 [[ITSELF:%[0-9a-z]+]],
// GRID: dbg_declare(ptr [[COPY]],
// GRID: call {{.*}}(ptr [[ITSELF]])
extern "C" __global__ void constant(const __grid_constant__ Pair pair) { use(&pair); }
