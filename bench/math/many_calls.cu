// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kernels of many independent calls, in which branches, code size and registers count as much as
// instructions. Both Cupola and nvcc compile this file.

#include "many_calls.h"

#include <utility>

namespace many_calls::SIDE {
namespace {

template <class Term, int... k>
__device__ auto sum_of(Term term, std::integer_sequence<int, k...>) {
  return (... + term(k));
}

// x is in [0, 1), and the arguments in [0.5, 5).
template <class T, class Callee> __global__ void sum(const double *in, double *out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const auto x = static_cast<T>(in[i]);
  out[i] = sum_of([&](int k) { return Callee()(x * T(1 + k / 16.0) + T(0.5 + k / 32.0)); },
                  std::make_integer_sequence<int, 32>());
}

// One time step of a cell whose gates open and close at rates that are exponentials of its voltage,
// by the method of Rush and Larsen. Each gate takes four exponentials and three divisions.
template <class T> __global__ void gates(const double *in, double *out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const auto state = static_cast<T>(in[i]), voltage = 120 * state - 85;
  const auto gate = [&](int k) {
    const T steady = 1 / (1 + exp((T(k - 50) - voltage) * T(1 / (6.0 + k))));
    const T opening = exp((voltage + T(10 + k)) * T(1 / (25.0 + k)));
    const T closing = 1 / (T(0.1) + exp((voltage + T(30 - k)) * T(1 / (12.0 + k))));
    return steady + (state - steady) * exp(T(-0.02) / (opening + closing));
  };
  out[i] = sum_of(gate, std::make_integer_sequence<int, 32>());
}

#define CALLEE(name, expression)                                                                   \
  struct Call_##name {                                                                             \
    template <class T> __device__ T operator()(T x) const { return expression; }                   \
  };
CALLEE(exp, exp(x))
CALLEE(expm1, expm1(x))
CALLEE(log, log(x))
CALLEE(sin, sin(x))
CALLEE(cosh, cosh(x))
CALLEE(tanh, tanh(x))
CALLEE(pow, pow(x, x - 2))
CALLEE(hypot, hypot(x, x - 2))

} // namespace

std::vector<Entry> kernels() {
#define BOTH(name)                                                                                 \
  {#name "f", sum<float, Call_##name>}, { #name, sum<double, Call_##name> }
  return {{"gatesf", gates<float>},
          {"gates", gates<double>},
          BOTH(exp),
          BOTH(expm1),
          BOTH(log),
          BOTH(sin),
          BOTH(cosh),
          BOTH(tanh),
          BOTH(pow),
          BOTH(hypot)};
}

} // namespace many_calls::SIDE
