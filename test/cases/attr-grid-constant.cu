// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __grid_constant__ is accepted without a warning.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -Werror -c %s -o %t.o
struct Table {
  int v[16];
};
__global__ void k(const __grid_constant__ Table t, int *p) { *p = t.v[*p]; }
