// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Device new and delete work without including <new>.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
struct Cell {
  int v;
  __device__ Cell(int x) : v(x) {}
};
__global__ void make(Cell **out) { *out = new Cell(4); }
__global__ void drop(Cell *c) { delete c; }
