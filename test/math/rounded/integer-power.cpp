// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// pow(float, int) under CUPOLA_ROUNDED_MATH, with exponents that no float holds.
// RUN: %clang -std=c++17 %s -lmpfr -o %t && %t

#include "../../../math/rounded.h"
#include "truth.h"

#include <climits>
#include <cstdio>

int main() {
  using namespace rounded_test;
  int wrong = 0;
  for (const float size :
       {0.0f, 0.5f, 0x1.fffffcp-1f, 0x1.fffffep-1f, 1.0f, 0x1.000002p0f, 3.0f, INFINITY, NAN})
    for (const float x : {size, -size})
      for (const int n :
           {0, 3, -2, 1 << 24, (1 << 24) + 1, -(1 << 24) - 3, 700000001, INT_MAX, INT_MIN}) {
        Big exact;
        mpfr_pow_si(exact.value, Big(x).value, n, MPFR_RNDN);
        const float result = __cupola::__math::__rounded::__to_power(x, n);
        if (bits(result) != result_bits(mpfr_get_flt(exact.value, MPFR_RNDN)))
          ++wrong, std::printf("pow(%a, %d) gave %a\n", x, n, result);
      }
  return wrong != 0;
}
