// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// std::max is visible without <algorithm>, as it is under nvcc with libstdc++.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -std=c++17 -c %s -o %t.o
int larger(int a, int b) { return std::max(a, b); }
