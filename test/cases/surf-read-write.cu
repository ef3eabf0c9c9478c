// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Layered surface reads and 3D surface writes compile to suld and sust.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{suld\.b\.a2d\.v4\.b8\.clamp}}
// CHECK-DAG: {{sust\.b\.3d\.v4\.b8\.trap}}
__global__ void k(cudaSurfaceObject_t from, cudaSurfaceObject_t to, int n) {
  surf3Dwrite(surf2DLayeredread<uchar4>(from, 4 * n, 1, 2, cudaBoundaryModeClamp), to, 4 * n, 1, 2);
}
