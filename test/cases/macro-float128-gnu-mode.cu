// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// GNU mode compiles although libstdc++ declares __float128 overloads.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -std=gnu++17 -c %s -o %t.o
#include <cmath>
#include <limits>
#include <type_traits>
__global__ void k(double *p) { *p = std::abs(*p); }
