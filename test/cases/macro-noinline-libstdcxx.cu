// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Standard headers that spell the noinline attribute with underscores compile, and __noinline__ still works as a CUDA qualifier.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{\.func.*triple}}
#include <future>
#include <memory>
#include <string>
__device__ __noinline__ int triple(int v) { return 3 * v; }
__global__ void k(int *p) { *p = triple(*p); }
long owners() { return std::make_shared<std::string>("x").use_count(); }
