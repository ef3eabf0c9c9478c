// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The value is the first source operand of redux.sync and the member mask the second.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s | FileCheck %s
// CHECK-DAG: mov.u32 [[VALUE:%r[0-9]+]], %tid.x;
// CHECK-DAG: mov.u32 [[MEMBERS:%r[0-9]+]], %nctaid.x;
// CHECK: redux.sync.min.u32 {{%r[0-9]+}}, [[VALUE]], [[MEMBERS]];
__global__ void k(unsigned *p) { *p = __reduce_min_sync(gridDim.x, threadIdx.x); }
