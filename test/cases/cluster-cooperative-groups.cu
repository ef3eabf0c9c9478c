// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cooperative_groups::this_cluster exists on sm_90.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{barrier\.cluster\.wait}}
#include <cooperative_groups.h>
__global__ void k(unsigned *p) {
  auto c = cooperative_groups::this_cluster();
  c.sync();
  *p = c.block_rank();
}
