// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Unqualified min and max, mixed signedness included, can be called from host code.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
unsigned blocks(int wanted, unsigned limit) { return min(max(wanted, 1), limit); }
double wider(float a, double b) { return max(a, b); }
