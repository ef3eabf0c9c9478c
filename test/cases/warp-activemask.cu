// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __activemask uses the activemask instruction and not a vote without .sync.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{activemask\.b32}}
// ABSENT-NOT: {{vote\.ballot}}
__global__ void k(unsigned *p) { *p = __activemask(); }
