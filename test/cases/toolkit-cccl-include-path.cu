// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <cooperative_groups.h> compiles with no extra include path.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
#include <cooperative_groups.h>
__global__ void k() { cooperative_groups::this_thread_block().sync(); }
