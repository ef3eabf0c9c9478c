// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The single-precision Euclidean norms and their reciprocals.
//
// All scale their arguments by a power of two, sum the squares, and refine the hardware's reciprocal
// square root by a Newton step. An infinite argument decides the result, even beside a NaN.
#ifndef __CUPOLA_MATH_F32_NORM_H
#define __CUPOLA_MATH_F32_NORM_H

#include "../primitives.h"

__CUPOLA_MATH_BEGIN

// A power of two that takes a normal `largest` into [2^-14, 2^18), from the top three bits of its
// exponent; and the reciprocal of such a scale.
__CUPOLA_MATH float __norm_scale(float __largest) {
  return __as_float(__mask_and_flip(__bits(__largest), 0x70000000U, 0x78000000U));
}
__CUPOLA_MATH float __norm_unscale(float __scale) {
  return __as_float(0x7f000000U - __bits(__scale));
}

// Every sum starts from this, which no other square notices. The root of a zero vector then
// underflows to 0 as it is scaled back, and the reciprocal overflows.
constexpr float __least_sum_f32 = 0x1p-120f;

__CUPOLA_MATH float __sum_scaled_squares(float) { return __least_sum_f32; }
template <class... _Rest>
__CUPOLA_MATH float __sum_scaled_squares(float __scale, float __x, _Rest... __rest) {
  const float __scaled = __mul(__x, __scale);
  return __fma(__scaled, __scaled, __sum_scaled_squares(__scale, __rest...));
}

// The root of a scaled sum of squares. The caller finds the residual, sum - seed^2, from the terms.
struct __root_f32 {
  float __inverse;
  float __seed;

  __CUPOLA_MATH explicit __root_f32(float __sum)
      : __inverse(__rsqrt_approx(__sum)), __seed(__mul(__sum, __inverse)) {}

  __CUPOLA_MATH float __taken_from(float __part) const { return __fma(-__seed, __seed, __part); }

  __CUPOLA_MATH float __length(float __largest, float __residual) const {
    const float __refined = __fma(__residual, __mul(__inverse, 0.5f), __seed);
    const float __unscaled = __mul(__refined, __norm_unscale(__norm_scale(__largest)));
    return __largest == __infinity_f32() ? __largest : __unscaled;
  }
};

// The length, given the sum of the scaled squares of all components but the last. Adding that one
// after the seed is taken off keeps every rounding below the size of the whole sum.
__CUPOLA_MATH float __length_f32(float __largest, float __others, float __last) {
  const float __scaled = __mul(__last, __norm_scale(__largest));
  const __root_f32 __root(__fma(__scaled, __scaled, __others));
  return __root.__length(__largest, __fma(__scaled, __scaled, __root.__taken_from(__others)));
}

__CUPOLA_MATH float __unscale_reciprocal(float __largest, float __reciprocal) {
  return __largest == __infinity_f32() ? 0.0f : __mul(__reciprocal, __norm_scale(__largest));
}

// The reciprocal length, given the sum of all the scaled squares. The rounding of the seed's square
// is least where that of the sum counts most, just above a power of two.
__CUPOLA_MATH float __reciprocal_length_f32(float __largest, float __sum) {
  const float __seed = __rsqrt_approx(__sum);
  const float __half_residual = __fma(-__sum, __scaled_mul(__seed, __seed, 0.5f), 0.5f);
  return __unscale_reciprocal(__largest, __fma(__half_residual, __seed, __seed));
}

// Two components in order of magnitude. If either is a NaN, so is the lesser, which may have a sign.
struct __sorted_f32 {
  float __greater;
  float __lesser;

  // The bits of the greater cancel those of its source, unless that was flushed.
  __CUPOLA_MATH __sorted_f32(float __a, float __b)
      : __greater(__max(__abs(__a), __abs(__b))),
        __lesser(__flushes_to_zero() ? (__greater == __abs(__a) ? __b : __a)
                                     : __as_float(__bits(__a) ^ __bits(__b) ^ __bits(__greater))) {}

  __CUPOLA_MATH float __squares(float __scale) const {
    return __sum_scaled_squares(__scale, __greater, __lesser);
  }
};

// The largest magnitude. NaNs are passed over.
__CUPOLA_MATH float __largest_of(float __a, float __b, float __c) {
  return __max(__max(__abs(__a), __abs(__b)), __abs(__c));
}
__CUPOLA_MATH float __largest_of(int __count, const float *__values) {
  float __largest = 0.0f;
  for (int __i = 0; __i < __count; ++__i)
    __largest = __max(__largest, __abs(__values[__i]));
  return __largest;
}

// Worst error: 0.96 ulp, at (-0x1.21c48cp-127, -0x1.6ec624p-127), among samples.
__CUPOLA_MATH float __hypot(float __a, float __b) {
  const __sorted_f32 __pair(__a, __b);
  const float __lesser = __sum_scaled_squares(__norm_scale(__pair.__greater), __pair.__lesser);
  return __length_f32(__pair.__greater, __lesser, __pair.__greater);
}

// Worst error: 1.06 ulp, at (-0x1.003bbap+0, 0x1.000fd4p+0, 0x1.0028ep+0), among samples.
__CUPOLA_MATH float __norm3d(float __a, float __b, float __c) {
  const __sorted_f32 __pair(__a, __b);
  const float __largest = __max(__pair.__greater, __abs(__c));
  return __length_f32(__largest, __pair.__squares(__norm_scale(__largest)), __c);
}

// One pair is summed before the seed is taken off, and the other after.
// Worst error: 1.06 ulp, at (0x1.f8db18p-1, -0x1.00009cp+0, 0x1.00014ep+0, -0x1.003e12p+0), among
// samples.
__CUPOLA_MATH float __norm4d(float __a, float __b, float __c, float __d) {
  const __sorted_f32 __first(__a, __b);
  const __sorted_f32 __second(__c, __d);
  const float __largest = __max(__first.__greater, __second.__greater);
  const float __scale = __norm_scale(__largest);
  const float __before = __first.__squares(__scale);
  const float __p = __mul(__second.__greater, __scale);
  const float __q = __mul(__second.__lesser, __scale);
  const __root_f32 __root(__fma(__q, __q, __fma(__p, __p, __before)));
  return __root.__length(__largest,
                         __fma(__q, __q, __fma(__p, __p, __root.__taken_from(__before))));
}

// Each sum's rounding error is recovered, exactly unless the term doubles the sum. So the error
// hardly grows with the count. It was measured with four components.
// Worst error: 0.96 ulp, at (0x1.1f1306p-2, -0x1.7c13a2p-1, -0x1.031e3ep+0, 0x1.6c860cp+0), among
// samples.
__CUPOLA_MATH float __norm(int __count, const float *__values) {
  const float __largest = __largest_of(__count, __values);
  float __sum = __least_sum_f32;
  float __errors = 0.0f;
  for (int __i = 0; __i < __count; ++__i) {
    const float __scaled = __mul(__values[__i], __norm_scale(__largest));
    const float __before = __sum;
    __sum = __fma(__scaled, __scaled, __before);
    __errors = __add(__errors, __fma(__scaled, __scaled, __sub(__before, __sum)));
  }
  const __root_f32 __root(__sum);
  return __root.__length(__largest, __add(__root.__taken_from(__sum), __errors));
}

// Two terms, the larger added last, are summed accurately enough to do without the Newton step.
// Worst error: 2.22 ulp, at (0x1.6ab04ep+7, 0x1.6f0902p+7), among samples.
__CUPOLA_MATH float __rhypot(float __a, float __b) {
  const __sorted_f32 __pair(__a, __b);
  const float __sum = __pair.__squares(__norm_scale(__pair.__greater));
  return __unscale_reciprocal(__pair.__greater, __rsqrt_approx(__sum));
}

// Worst error: 2.02 ulp, at (0x1.80005ep+0, -0x1.7ffe56p+0, 0x1.02eae2p+4), among samples.
__CUPOLA_MATH float __rnorm3d(float __a, float __b, float __c) {
  const float __largest = __largest_of(__a, __b, __c);
  return __reciprocal_length_f32(__largest,
                                 __sum_scaled_squares(__norm_scale(__largest), __a, __b, __c));
}

// Summing in pairs puts at most three roundings on the largest term.
// Worst error: 1.98 ulp, at (0x1.4fb4f6p-37, -0x1.0150cep-33, 0x1.017e5ep-38, 0x1.0edc42p-39), among
// samples.
__CUPOLA_MATH float __rnorm4d(float __a, float __b, float __c, float __d) {
  const float __largest = __max(__largest_of(__a, __b, __c), __abs(__d));
  const float __scale = __norm_scale(__largest);
  return __reciprocal_length_f32(__largest, __add(__sum_scaled_squares(__scale, __a, __b),
                                                  __sum_scaled_squares(__scale, __c, __d)));
}

// Two sums take turns. The error grows with the count, and was measured with four components.
// Worst error: 1.91 ulp, at (-0x1.f4506cp-2, 0x1.032082p+8, 0x1.6ffffap+3, -0x1.095e3ap+0), among
// samples.
__CUPOLA_MATH float __rnorm(int __count, const float *__values) {
  const float __largest = __largest_of(__count, __values);
  float __this_sum = __least_sum_f32;
  float __next_sum = __least_sum_f32;
  for (int __i = 0; __i < __count; ++__i) {
    const float __scaled = __mul(__values[__i], __norm_scale(__largest));
    const float __sum = __fma(__scaled, __scaled, __this_sum);
    __this_sum = __next_sum;
    __next_sum = __sum;
  }
  return __reciprocal_length_f32(__largest, __add(__this_sum, __next_sum));
}

__CUPOLA_MATH_END

#endif
