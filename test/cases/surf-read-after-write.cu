// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A surface read after a write and a barrier is performed again, so the difference is not folded to zero.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{sub\.s32}}
__global__ void k(cudaSurfaceObject_t s, int *delta) {
  int before = surf2Dread<int>(s, 0, 0);
  surf2Dwrite(before + 5, s, 0, 0);
  __threadfence();
  __syncthreads();
  *delta = surf2Dread<int>(s, 0, 0) - before;
}
