// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "mixed.h"

__device__ float in_library(int before, __half2 pair, double after) {
  const __half2 scaled = in_program({10, 100, 1}, pair);
  return static_cast<float>(before + after) + __low2float(scaled) + __high2float(scaled);
}
