// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A __managed__ variable works, or the build stops with a message that names __managed__ and the way round.
//
// FOR-EACH-CLANG
// RUN: not %cuda --offload-arch=%top_sm -O2 -DUSE -c %s -o %t.o 2>&1 | FileCheck %s
// CHECK: error: {{.*}}__managed__{{.*}}cudaMallocManaged
#ifdef USE
__managed__ unsigned hits;
__global__ void k() { atomicAdd(&hits, 1u); }
#endif
