// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types that the generated tables hold.
#ifndef __CUPOLA_MATH_ROUNDED_TYPES_H
#define __CUPOLA_MATH_ROUNDED_TYPES_H

#include "pairs.h"
#include "reals.h"

__CUPOLA_MATH_BEGIN
namespace __rounded {

// For a number t: up = e^(t - angle) / (2 + 2 excess) and down = e^(angle - t) / (2 + 2 excess).
struct alignas(16) __half_powers {
  float __up;
  float __down;
  float __angle;
  float __excess;
};

// A point within 2^-37 of the unit circle, and its angle.
struct alignas(16) __direction {
  float __cosine;
  float __sine;
  __pair __angle;
};

} // namespace __rounded
__CUPOLA_MATH_END

#endif
