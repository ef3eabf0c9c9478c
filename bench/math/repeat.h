// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The timed loop of a math function.
//
// Beyond the call, an iteration costs one product for each real argument, which keeps the call in
// the loop, and one sum for each result.

#ifndef CUPOLA_BENCH_MATH_REPEAT_H
#define CUPOLA_BENCH_MATH_REPEAT_H

#include "loops.h"

namespace math_test::SIDE {

template <Shape shape, class T, class Callee>
__global__ void repeat(const Arguments<T> *arguments, T *sums, T one, int rounds) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  Arguments<T> in = arguments[thread % argument_sets];
  T sum = 0;
#pragma unroll 1
  do {
#pragma unroll
    for (int i = 0; i < calls_per_round<T>; ++i) {
      const Results<T> out = call<shape>(Callee(), in);
      for (int k = 0; k < result_count(shape); ++k)
        sum += out.at[k];
      for (int k = 0; k < argument_count(shape); ++k)
        if (!is_integer_argument(shape, k))
          in.at[k] *= one;
    }
  } while (--rounds != 0);
  sums[thread] = sum;
}

} // namespace math_test::SIDE

#endif
