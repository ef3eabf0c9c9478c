// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kernels that call one math function in a tight loop, from Cupola and from nvcc.

#ifndef CUPOLA_BENCH_MATH_LOOPS_H
#define CUPOLA_BENCH_MATH_LOOPS_H

#include "../../test/math/suite/functions.h"

namespace math_test {

// Unrolling spreads the cost of the loop itself, which matters more to the quicker functions.
template <class T> constexpr int calls_per_round = std::is_same_v<T, float> ? 4 : 2;

// Thread i starts from arguments[i % argument_sets].
constexpr unsigned argument_sets = 1U << 14;

// `one` is 1, which the compiler must not know.
template <class T> using Loop = void (*)(const Arguments<T> *arguments, T *sums, T one, int rounds);

namespace cupola {
template <class T> Loop<T> loop(Function function);
// The correctly rounded function, or null.
Loop<float> accurate_loop(Function function);
} // namespace cupola
namespace nvcc {
template <class T> Loop<T> loop(Function function);
// The double function and a conversion, for the same functions.
Loop<float> accurate_loop(Function function);
} // namespace nvcc

} // namespace math_test

#endif
