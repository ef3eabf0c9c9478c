// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// By a route with no plugin, a qualifier that needs it stops the build. FOR-EACH-CLANG
// RUN: not %freestanding %ptx %s 2>&1 | FileCheck %s
// LINT-FLAGS: -D__CUPOLA_PLUGIN

// CHECK: error: __maxnreg__ needs Cupola's plugin: build with --config cupola.cfg
__global__ void __maxnreg__(40) limited() {}

// CHECK: error: __cluster_dims__ needs {{sm_90|Clang 22 and Cupola's plugin}}
__global__ void __cluster_dims__(2, 1, 1) clustered() {}

// CHECK: error: {{.*}}__managed__ needs Cupola's plugin{{.*}}cudaMallocManaged
__managed__ int total;
__global__ void add() { ++total; }
