// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A device class with a pure virtual function assembles without optimisation.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -O0 -c %s -o %t.o
struct Shape {
  __device__ virtual int sides() const = 0;
};
struct Square : Shape {
  __device__ int sides() const override { return 4; }
};
__global__ void k(int *p) {
  Square s;
  const Shape &r = s;
  *p = r.sides();
}
