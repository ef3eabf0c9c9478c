// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Block and system scoped atomicMin and atomicMax on unsigned values compare as unsigned.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{(atom|red)\..*min\.u32}}
// CHECK-DAG: {{(atom|red)\..*max\.u64}}
// ABSENT-NOT: {{(atom|red)\..*(min|max)\.s(32|64)}}
__global__ void k(unsigned *a, unsigned long long *b, unsigned v) {
  atomicMin_block(a, v);
  atomicMax_system(b, 1ull * v);
}
