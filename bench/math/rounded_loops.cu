// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The timed loops of two ways to an accurate float. With Cupola it is the correctly rounded
// function, and with nvcc it is libdevice's double function and a conversion.

#include "repeat.h"

#include "../../test/math/rounded/names.h"

#ifdef __NVCC__
#define ACCURATE(name, a) static_cast<float>(::name(double{a}...))
#else
#include <cupola/rounded.h>
#define ACCURATE(name, a) ::cupola::rounded::name(a...)
#endif

namespace math_test::SIDE {

#define CALLEE(name)                                                                               \
  template <class T> struct Call_##name {                                                          \
    template <class... A> __device__ T operator()(A... a) const { return ACCURATE(name, a); }      \
  };
ROUNDED_UNARY(CALLEE)
ROUNDED_BINARY(CALLEE)

Loop<float> accurate_loop(Function function) {
#define UNARY(name)                                                                                \
  case Function::name:                                                                             \
    return repeat<Shape::unary, float, Call_##name<float>>;
#define BINARY(name)                                                                               \
  case Function::name:                                                                             \
    return repeat<Shape::binary, float, Call_##name<float>>;
  switch (function) {
    ROUNDED_UNARY(UNARY)
    ROUNDED_BINARY(BINARY)
  default:
    return nullptr;
  }
}

} // namespace math_test::SIDE
