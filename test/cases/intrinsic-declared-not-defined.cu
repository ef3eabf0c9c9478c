// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __nv_bswap32 and __isGridConstant are defined as well as declared.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// ABSENT-NOT: {{\.extern \.func}}
__global__ void k(unsigned *p) {
  p[0] = __nv_bswap32(p[0]);
  p[1] = __isGridConstant(p);
}
