// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// pow of two huge positive numbers is plus infinity. The optimiser cannot fold the device's call, so
// the host runs the same algorithm. test/device/math_api runs it on a GPU.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %clang -xc++ -I%cuda_path/include -O2 %s -o %t && %t
#ifdef __CUDA__
__global__ void k(double *p) { *p = pow(1.5e308, 1.5e308); }
#else
#include <__cupola/math/functions.h>

int main() {
  volatile double huge = 1.5e308;
  return __cupola::__math::__pow(huge, huge) == __builtin_inf() ? 0 : 1;
}
#endif
