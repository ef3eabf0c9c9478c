// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __cluster_dims__ reaches the PTX as a required cluster size, or the build stops and says why. It is never dropped.
//
// FOR-EACH-CLANG
// REQUIRES: clang-from-19
// RUN: not %cuda --offload-arch=%top_sm -O2 -DUSE -c %s -o %t.o 2>&1 | FileCheck %s
// CHECK: error: {{.*}}__cluster_dims__{{.*}}cudaLaunchKernelEx
#ifdef USE
__global__ void __cluster_dims__(2, 1, 1) k(unsigned *p) { *p = __clusterSizeInBlocks(); }
#endif
