// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Without fast-math flags sqrtf is correctly rounded.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// CHECK-DAG: {{sqrt\.rn\.f32}}
// ABSENT-NOT: {{sqrt\.approx}}
__global__ void k(float *p) { *p = sqrtf(*p); }
