// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The timed loop of each math function. Both Cupola and nvcc compile this file.

#include "repeat.h"

#include "../../test/math/suite/public_calls.h"

namespace math_test::SIDE {

struct Loops {
  template <class T> using Pointer = Loop<T>;
  template <Shape shape, class T, class Callee> static Pointer<T> of() {
    return repeat<shape, T, Callee>;
  }
};

template <class T> Loop<T> loop(Function function) { return find_kernel<Loops, T>(function); }

template Loop<float> loop<float>(Function);
template Loop<double> loop<double>(Function);

} // namespace math_test::SIDE
