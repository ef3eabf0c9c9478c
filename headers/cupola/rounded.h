// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Correctly rounded float functions, for host and device: cupola::rounded::exp and its kin.
//
// Each returns the float nearest to the exact value, so every CPU and GPU gives the same bits.

#ifndef __CUPOLA_ROUNDED_H
#define __CUPOLA_ROUNDED_H

#if defined(CUPOLA_ROUNDED_MATH) && defined(__CUPOLA_MATH_IS_ROUNDED) && !__CUPOLA_MATH_IS_ROUNDED
#error "CUPOLA_ROUNDED_MATH came after CUDA's headers were read; pass -DCUPOLA_ROUNDED_MATH"
#endif

#include "../__cupola/math/rounded.h"

namespace cupola {
namespace rounded {

// A double is refused, since narrowing it in silence would give neither a correctly rounded double
// nor a correctly rounded float.
#define __CUPOLA_ROUNDED_UNARY(__name, _Function)                                                  \
  __CUPOLA_MATH float __name(float __x) {                                                          \
    return __cupola::__math::__rounded::__evaluate<__cupola::__math::__rounded::_Function>(__x);   \
  }                                                                                                \
  template <class = void> __CUPOLA_MATH_SIDES float __name(double) = delete;
#define __CUPOLA_ROUNDED_BINARY(__name, _Function)                                                 \
  __CUPOLA_MATH float __name(float __x, float __y) {                                               \
    return __cupola::__math::__rounded::__evaluate<__cupola::__math::__rounded::_Function>(__x,    \
                                                                                           __y);   \
  }                                                                                                \
  template <class = void> __CUPOLA_MATH_SIDES float __name(double, double) = delete;

__CUPOLA_MATH_ROUNDED_UNARY(__CUPOLA_ROUNDED_UNARY)
__CUPOLA_MATH_ROUNDED_BINARY(__CUPOLA_ROUNDED_BINARY)

#undef __CUPOLA_ROUNDED_UNARY
#undef __CUPOLA_ROUNDED_BINARY

} // namespace rounded
} // namespace cupola

#endif
