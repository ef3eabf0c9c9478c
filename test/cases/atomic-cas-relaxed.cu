// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// atomicCAS is relaxed and device scoped, with no fence.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{atom\..*cas\.b32}}
// ABSENT-NOT: {{fence\.|membar|atom\..*\.sys}}
__global__ void k(int *p) { p[1] = atomicCAS(p, 0, 1); }
