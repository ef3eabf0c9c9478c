// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// atomicAdd on float is one hardware add and not a compare-and-swap loop.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{(atom|red)\..*add\.f32}}
// ABSENT-NOT: {{atom\..*cas}}
__global__ void k(float *p, float v) { atomicAdd(p, v); }
