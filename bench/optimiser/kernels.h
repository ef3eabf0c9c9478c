// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The kernels of the optimiser's benchmark, which both compilers build.
#ifndef CUPOLA_BENCH_OPTIMISER_KERNELS_H
#define CUPOLA_BENCH_OPTIMISER_KERNELS_H

#include <vector>

constexpr int words = 1 << 24;
constexpr int row = 64;

// Each has `words` values from 0 to 1 to read, and room for as many.
struct Kernel {
  const char *name;
  const char *passes; // Those that it is about.
  void (*launch)(const float *in, float *out);
};

namespace cupola {
std::vector<Kernel> kernels();
}
namespace nvcc {
std::vector<Kernel> kernels();
}

#endif
