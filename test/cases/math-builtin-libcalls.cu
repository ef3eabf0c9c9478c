// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The logb and scalbn builtins, which libraries call directly, resolve on the device.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// ABSENT-NOT: {{\.extern \.func.*(logb|scalbn)}}
__global__ void k(double *p, int n) {
  p[0] = __builtin_logb(p[0]);
  p[1] = __builtin_scalbn(p[1], n);
}
