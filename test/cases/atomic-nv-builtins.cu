// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __nv_atomic functions with a memory order and a scope exist.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{atom\..*add}}
__global__ void k(int *p) {
  p[1] = __nv_atomic_fetch_add(p, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
}
