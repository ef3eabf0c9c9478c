// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <new> and device placement new compile in C++26.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: %cuda --offload-arch=%top_sm -O2 -std=c++26 -c %s -o %t.o
#include <new>
__global__ void k(void *raw) { new (raw) int(9); }
