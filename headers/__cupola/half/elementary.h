// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Division and the elementary functions of the 16-bit formats, as floats that are yet to be rounded.
//
// The hardware's approximations have about 22 good bits, twice what is needed. No half is subnormal
// as a float, so that format can use the shorter forms that flush to zero.
//
// A few results of each function lie so near a tie that those bits do not decide them. The constants
// here are therefore chosen to put every such result on the right side.
// scripts/half/tune.cu searches for them on a GPU, with all 65,536 inputs.
#ifndef __CUPOLA_HALF_ELEMENTARY_H
#define __CUPOLA_HALF_ELEMENTARY_H

#include "target.h"
#include "through_float.h"

namespace __cupola {
namespace __narrow {

#ifdef __CUDA_ARCH__
// One step on the remainder makes an exact quotient exact, which decides ties. The remainder is
// zero or NaN for the special values, which the first product already has right.
__CUPOLA_HOST_DEVICE float __divide_f16(float __a, float __b) {
  float __reciprocal;
  __CUPOLA_PURE_ASM("rcp.approx.ftz.f32 %0, %1;" : "=f"(__reciprocal) : "f"(__b));
  float __q = __mul(__a, __reciprocal);
  __CUPOLA_PURE_ASM(
      "{ .reg .pred p; setp.ne.f32 p, %1, 0f00000000; @p fma.rn.f32 %0, %1, %2, %0; }" : "+f"(
          __q) : "f"(__nvvm_fma_rn_f(-__b, __q, __a)),
      "f"(__reciprocal));
  return __q;
}

__CUPOLA_HOST_DEVICE float __divide_bf16(float __a, float __b) {
  float __q;
  __CUPOLA_PURE_ASM("div.full.f32 %0, %1, %2;" : "=f"(__q) : "f"(__a), "f"(__b));
  return __q;
}
#else
__CUPOLA_HOST_DEVICE float __divide_f16(float __a, float __b) { return __a / __b; }
__CUPOLA_HOST_DEVICE float __divide_bf16(float __a, float __b) { return __a / __b; }
#endif

#if __CUPOLA_HAS_DEVICE
#define __CUPOLA_APPROXIMATION(__name, __ptx)                                                      \
  __CUPOLA_DEVICE float __name(float __x) {                                                        \
    float __r;                                                                                     \
    __CUPOLA_PURE_ASM(__ptx " %0, %1;" : "=f"(__r) : "f"(__x));                                    \
    return __r;                                                                                    \
  }
// clang-format off
__CUPOLA_APPROXIMATION(__rcp_f16,    "rcp.approx.ftz.f32")
__CUPOLA_APPROXIMATION(__rcp_bf16,   "rcp.approx.f32")
__CUPOLA_APPROXIMATION(__sqrt_f16,   "sqrt.approx.ftz.f32")
__CUPOLA_APPROXIMATION(__sqrt_bf16,  "sqrt.approx.f32")
__CUPOLA_APPROXIMATION(__rsqrt_f16,  "rsqrt.approx.ftz.f32")
__CUPOLA_APPROXIMATION(__rsqrt_bf16, "rsqrt.approx.f32")
__CUPOLA_APPROXIMATION(__ex2_f16,    "ex2.approx.ftz.f32")
__CUPOLA_APPROXIMATION(__ex2_bf16,   "ex2.approx.f32")
__CUPOLA_APPROXIMATION(__lg2_f16,    "lg2.approx.ftz.f32")
__CUPOLA_APPROXIMATION(__lg2_bf16,   "lg2.approx.f32")
// clang-format on

// The factor undoes the bias. Moving both changes the approximation's error at each input.
// A logarithm may take its slope as a product, the second part of which is `rest`.
struct __tuning {
  float __slope, __bias, __factor, __rest;
};

// slope x + bias, by the fewest instructions.
__CUPOLA_DEVICE float __linear(float __x, float __slope, float __bias) {
  if (__is(__slope, 1))
    return __is(__bias, 0) ? __x : __add(__x, __bias);
  return __is(__bias, 0) ? __mul(__x, __slope) : __fma(__x, __slope, __bias);
}

template <float (*__ex2)(float)>
__CUPOLA_DEVICE float __exponential(float __x, const __tuning &__t) {
  return __linear(__ex2(__linear(__x, __t.__slope, __t.__bias)), __t.__factor, 0);
}

template <float (*__lg2)(float)> __CUPOLA_DEVICE float __logarithm(float __x, const __tuning &__t) {
  const float __binary = __lg2(__linear(__x, __t.__factor, 0));
  return __linear(__linear(__binary, __t.__slope, __t.__bias), __t.__rest, 0);
}

// sin(r) = r + r P(r^2) for |r| < 1.58, to 2^-24. P has a constant term, which only steers roundings.
struct __sine_polynomial {
  float __c[5];
};

// The sine of r, negated if the last bit of `shifted` is set.
__CUPOLA_DEVICE float __signed_sine(float __r, float __shifted, const __sine_polynomial &__p) {
  __r = __cupola_float_from_bits(__cupola_float_bits(__r) ^ __cupola_float_bits(__shifted) << 31);
  const float __z = __mul(__r, __r);
  const float __upper = __fma(__fma(__p.__c[4], __z, __p.__c[3]), __z, __p.__c[2]);
  return __fma(__fma(__fma(__upper, __z, __p.__c[1]), __z, __p.__c[0]), __r, __r);
}

// Two parts of pi are enough to reduce any half. An infinity gives NaN.
constexpr float __pi_high = 3.14159250f, __pi_low = 1.50995803e-7f, __inverse_pi = 0.318309873f;

// x = k pi + r, where adding 1.5 * 2^23 leaves k in the last bits of a float.
__CUPOLA_DEVICE float __sine(float __x, const __sine_polynomial &__p) {
  const float __shifted = __fma(__x, __inverse_pi, 12582912.0f);
  const float __k = __sub(__shifted, 12582912.0f);
  return __signed_sine(__fma(__k, -__pi_low, __fma(__k, -__pi_high, __x)), __shifted, __p);
}

// |x| = (k + 1/2) pi - r.
__CUPOLA_DEVICE float __cosine(float __x, const __sine_polynomial &__p) {
  const float __size = __builtin_fabsf(__x);
  const float __shifted = __fma(__size, __inverse_pi, 8388608.0f, cudaRoundMinInf);
  const float __odd = __sub(__shifted, 8388607.5f);
  return __signed_sine(__fma(__odd, __pi_low, __fma(__odd, __pi_high, -__size)), __shifted, __p);
}

#define __CUPOLA_TUNED(__name, __form, ...)                                                        \
  __CUPOLA_DEVICE float __name(float __x) { return __form(__x, {__VA_ARGS__}); }
// The output of scripts/half/constants.cpp.
// clang-format off
__CUPOLA_TUNED(__exp_f16, __exponential<__ex2_f16>, 1.44269502f, 0.110406972f, 0.926326692f, 1.0f)
__CUPOLA_TUNED(__exp2_f16, __exponential<__ex2_f16>, 1.0f, 1.49011612e-08f, 1.0f, 1.0f)
__CUPOLA_TUNED(__exp10_f16, __exponential<__ex2_f16>, 3.32192802f, 0.069991149f, 0.952643812f, 1.0f)
__CUPOLA_TUNED(__log_f16, __logarithm<__lg2_f16>, 0.693147182f, 0.0805689096f, 0.922591269f, 1.0f)
__CUPOLA_TUNED(__log2_f16, __logarithm<__lg2_f16>, 1.00000012f, -0.164328575f, 1.12064433f, 1.0f)
__CUPOLA_TUNED(__log10_f16, __logarithm<__lg2_f16>, 0.330578655f, -0.0256557576f, 1.05526733f, 0.910615385f)
__CUPOLA_TUNED(__exp_bf16, __exponential<__ex2_bf16>, 1.44269502f, 4.32133675e-07f, 1.0f, 1.0f)
__CUPOLA_TUNED(__exp2_bf16, __exponential<__ex2_bf16>, 1.0f, 0.0f, 1.0f, 1.0f)
__CUPOLA_TUNED(__exp10_bf16, __exponential<__ex2_bf16>, 3.32192802f, -5.96046448e-08f, 1.0f, 1.0f)
__CUPOLA_TUNED(__log_bf16, __logarithm<__lg2_bf16>, 0.693147182f, 0.0f, 1.0f, 1.0f)
__CUPOLA_TUNED(__log2_bf16, __logarithm<__lg2_bf16>, 1.0f, 0.0f, 1.0f, 1.0f)
__CUPOLA_TUNED(__log10_bf16, __logarithm<__lg2_bf16>, 0.30103001f, 0.0f, 1.0f, 1.0f)
__CUPOLA_TUNED(__sin_f16, __sine, {4.17597334e-08f, -0.16666685f, 0.00833327696f, -0.000198126072f, 2.59891135e-06f})
__CUPOLA_TUNED(__cos_f16, __cosine, {4.17597334e-08f, -0.16666685f, 0.00833327696f, -0.000198126072f, 2.59891135e-06f})
// clang-format on
#undef __CUPOLA_TUNED

// These follow the flags, as the float functions do.
__CUPOLA_DEVICE float __sin_bf16(float __x) { return ::sinf(__x); }
__CUPOLA_DEVICE float __cos_bf16(float __x) { return ::cosf(__x); }
__CUPOLA_DEVICE float __tanh_f16(float __x) { return ::tanhf(__x); }
#if __CUPOLA_TARGET_FROM(75, 70)
__CUPOLA_APPROXIMATION(__tanh_bf16, "tanh.approx.f32")
#else
__CUPOLA_DEVICE float __tanh_bf16(float __x) { return ::tanhf(__x); }
#endif
#undef __CUPOLA_APPROXIMATION
#endif

} // namespace __narrow
} // namespace __cupola

#endif
