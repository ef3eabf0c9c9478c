// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// std::array indexing compiles in a kernel with libstdc++ assertions switched on.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -D_GLIBCXX_ASSERTIONS -c %s -o %t.o
#include <array>
__global__ void k(std::array<int, 4> a, int *p) { *p = a[*p]; }
