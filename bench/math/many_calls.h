// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The kernels of many_calls.cu, from Cupola and from nvcc.

#ifndef CUPOLA_BENCH_MATH_MANY_CALLS_H
#define CUPOLA_BENCH_MATH_MANY_CALLS_H

#include <vector>

namespace many_calls {

struct Entry {
  const char *name;
  void (*kernel)(const double *in, double *out);
};

namespace cupola {
std::vector<Entry> kernels();
}
namespace nvcc {
std::vector<Entry> kernels();
}

} // namespace many_calls

#endif
