// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// assert and printf in device code resolve to __assertfail and vprintf without optimisation.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -O0 -c %s -o %t.o
// RUN: %cuda %ptx -O0 %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{__assertfail}}
// CHECK-DAG: {{vprintf}}
// ABSENT-NOT: {{\.extern \.func.*__assert_fail}}
#include <cassert>
#include <cstdio>
__host__ __device__ inline void check(int v) {
  assert(v > 0);
  printf("%d\n", v);
}
__global__ void k(int v) { check(v); }
