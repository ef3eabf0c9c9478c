// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// No cuRAND header is included unless the user asks for it, so its names are free.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
struct curandStateMtgp32 {
  int mine;
};
__global__ void k(curandStateMtgp32 *s) { s->mine = 1; }
