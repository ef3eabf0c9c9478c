// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A file that uses nothing compiles against a toolkit without texture references.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
__global__ void k() {}
