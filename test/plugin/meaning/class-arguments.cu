// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A class that is not trivial to copy goes to a device function by its address, as under nvcc.
// FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx -fgpu-rdc -O0 -g %s | FileCheck %s --implicit-check-not=by_address
// RUN: %full %ptx -fgpu-rdc -fplugin-arg-cupola-no-class-arguments %s \
// RUN:   | FileCheck %s --check-prefix=OFF --implicit-check-not=by_address
#include <cuda_fp16.h>

struct Plain {
  int a, b, c;
};

// CHECK-LABEL: .extern .func _Z9elsewhere7__half2
// CHECK:       .param .b64 _Z9elsewhere7__half2_param_0
// OFF:         .b8 _Z9elsewhere7__half2_param_0[4]
__device__ void elsewhere(__half2 pair);

// CHECK-LABEL: .visible .func _Z4here7__half25Plain(
// CHECK-NEXT:  .param .b64 {{.*}}_param_0,
// CHECK-NEXT:  .b8 {{.*}}_param_1[12]
__device__ void here(__half2 pair, Plain) { elsewhere(pair); }

// CHECK-LABEL: .entry _Z6kernel7__half2(
// CHECK-NEXT:  .b8 {{.*}}_param_0[4]
__global__ void kernel(__half2 pair) { here(pair, {}); }
