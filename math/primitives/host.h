// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The primitives on a CPU, for the rounded functions and the tests. device.h describes each one.
//
// All but the approximations give the GPU's bits, the payload of a NaN aside. With
// __CUPOLA_MATH_MODEL defined the approximations are left to the program, so that a test can model
// the hardware's error; otherwise they come from the C library.
#ifndef __CUPOLA_MATH_PRIMITIVES_HOST_H
#define __CUPOLA_MATH_PRIMITIVES_HOST_H

#include "bits.h"
#include "reflect.h"
#include "target.h"

__CUPOLA_MATH_BEGIN

// Hides a value's origin, so that it is neither fused nor reassociated. A test whose flags do neither
// can say so, and have its loops vectorised.
template <class _Tp> __CUPOLA_MATH _Tp __opaque(_Tp __x) {
#if defined(__CUPOLA_MATH_AS_WRITTEN)
#elif defined(__x86_64__)
  __asm__("" : "+x"(__x));
#elif defined(__aarch64__)
  __asm__("" : "+w"(__x));
#else
  __asm__("" : "+m"(__x));
#endif
  return __x;
}

__CUPOLA_MATH float __add(float __a, float __b) { return __opaque(__opaque(__a) + __opaque(__b)); }
__CUPOLA_MATH double __add(double __a, double __b) {
  return __opaque(__opaque(__a) + __opaque(__b));
}
__CUPOLA_MATH float __mul(float __a, float __b) { return __opaque(__a * __b); }
__CUPOLA_MATH double __mul(double __a, double __b) { return __opaque(__a * __b); }
__CUPOLA_MATH float __div(float __a, float __b) { return __opaque(__a / __opaque(__b)); }
__CUPOLA_MATH double __div(double __a, double __b) { return __opaque(__a / __opaque(__b)); }
__CUPOLA_MATH float __rcp(float __x) { return __div(1.0f, __x); }
__CUPOLA_MATH double __rcp(double __x) { return __div(1.0, __x); }
__CUPOLA_MATH float __sqrt(float __x) { return __opaque(__builtin_sqrtf(__x)); }
__CUPOLA_MATH double __sqrt(double __x) { return __opaque(__builtin_sqrt(__x)); }

// Without the instruction, Clang's -fassociative-math splits the builtin into a product and a sum.
#if defined(__clang__) && !defined(__FMA__) && !defined(__ARM_FEATURE_FMA)
__CUPOLA_MATH_SIDES float __libm_fma(float, float, float) __asm__("fmaf");
__CUPOLA_MATH_SIDES double __libm_fma(double, double, double) __asm__("fma");
__CUPOLA_MATH float __fma(float __a, float __b, float __c) { return __libm_fma(__a, __b, __c); }
__CUPOLA_MATH double __fma(double __a, double __b, double __c) { return __libm_fma(__a, __b, __c); }
#else
__CUPOLA_MATH float __fma(float __a, float __b, float __c) {
  return __builtin_fmaf(__opaque(__a), __b, __c);
}
__CUPOLA_MATH double __fma(double __a, double __b, double __c) {
  return __builtin_fma(__opaque(__a), __b, __c);
}
#endif

// The rounding error of sum = a + b (Knuth's two-sum).
__CUPOLA_MATH double __host_sum_error(double __a, double __b, double __sum) {
  const double __from_b = __add(__sum, -__a);
  return __add(__add(__a, -__add(__sum, -__from_b)), __add(__b, -__from_b));
}

// A value with the sign of a * b + c - nearest. It is exact for floats, and for doubles unless the
// product underflows or overflows (Boldo and Muller, "Exact and approximated error of the FMA").
__CUPOLA_MATH double __host_fma_error(double __a, double __b, double __c, double __nearest) {
  const double __product = __mul(__a, __b);
  const double __product_error = __fma(__a, __b, -__product);
  const double __low = __add(__c, __product_error);
  const double __high = __add(__product, __low);
  const double __error =
      __add(__add(__high, -__nearest), __host_sum_error(__product, __low, __high));
  return __add(__error, __host_sum_error(__c, __product_error, __low));
}

// a * b + c rounded towards plus infinity.
template <class _Tp> __CUPOLA_MATH _Tp __fma_ru(_Tp __a, _Tp __b, _Tp __c) {
  const _Tp __nearest = __fma(__a, __b, __c);
  const auto __word = __bits(__nearest);
  const auto __sign = __bits(__nearest) ^ __bits(__abs(__nearest));
  const auto __infinity = __bits(static_cast<_Tp>(__infinity_f32()));
  if (__bits(__abs(__a)) >= __infinity || __bits(__abs(__b)) >= __infinity ||
      __bits(__abs(__c)) >= __infinity)
    return __nearest;
  const bool __too_low = (__word ^ __sign) == __infinity
                             ? __sign != 0
                             : __host_fma_error(__a, __b, __c, __nearest) > 0;
  return __too_low ? __builtin_bit_cast(_Tp, __sign != 0 ? __word - 1 : __word + 1) : __nearest;
}
template <class _Tp> __CUPOLA_MATH _Tp __fma_rd(_Tp __a, _Tp __b, _Tp __c) {
  return -__fma_ru(-__a, __b, -__c);
}
template <class _Tp> __CUPOLA_MATH _Tp __fma_rz(_Tp __a, _Tp __b, _Tp __c) {
  const _Tp __nearest = __fma(__a, __b, __c);
  if (__nearest == 0)
    return __nearest;
  return __nearest > 0 ? __fma_rd(__a, __b, __c) : __fma_ru(__a, __b, __c);
}

template <class _Tp> __CUPOLA_MATH _Tp __add_rz(_Tp __a, _Tp __b) {
  return __fma_rz(__a, _Tp(1), __b);
}
template <class _Tp> __CUPOLA_MATH _Tp __add_rd(_Tp __a, _Tp __b) {
  return __fma_rd(__a, _Tp(1), __b);
}
template <class _Tp> __CUPOLA_MATH _Tp __add_ru(_Tp __a, _Tp __b) {
  return __fma_ru(__a, _Tp(1), __b);
}
template <class _Tp> __CUPOLA_MATH _Tp __mul_rz(_Tp __a, _Tp __b) {
  return __fma_rz(__a, __b, -_Tp(0));
}
template <class _Tp> __CUPOLA_MATH _Tp __mul_rd(_Tp __a, _Tp __b) {
  return __fma_rd(__a, __b, _Tp(0));
}
template <class _Tp> __CUPOLA_MATH _Tp __mul_ru(_Tp __a, _Tp __b) {
  return __fma_ru(__a, __b, -_Tp(0));
}

__CUPOLA_MATH float __scaled_mul(float __a, float __b, float __scale) {
  return __mul(__mul(__a, __b), __scale);
}

__CUPOLA_MATH float __saturate(float __x) { return __x > 0 ? (__x < 1 ? __x : 1.0f) : 0.0f; }
__CUPOLA_MATH float __fma_sat(float __a, float __b, float __c) {
  return __saturate(__fma(__a, __b, __c));
}

// C's fmin and fmax leave the order of the zeros open; merging the bits of equal values settles it.
__CUPOLA_MATH float __min(float __a, float __b) {
  return __a == __b ? __as_float(__bits(__a) | __bits(__b)) : __a < __b || __b != __b ? __a : __b;
}
__CUPOLA_MATH double __min(double __a, double __b) {
  return __a == __b ? __as_double(__bits(__a) | __bits(__b)) : __a < __b || __b != __b ? __a : __b;
}
__CUPOLA_MATH float __max(float __a, float __b) { return -__min(-__a, -__b); }
__CUPOLA_MATH double __max(double __a, double __b) { return -__min(-__a, -__b); }

__CUPOLA_MATH __uint32 __mask_and_flip(__uint32 __word, __uint32 __mask, __uint32 __flip) {
  return (__word & __mask) ^ __flip;
}

__CUPOLA_MATH int __truncated_int(double __x) {
  return static_cast<int>(__min(__max(__x, -0x1p31), 0x1p31 - 1));
}
__CUPOLA_MATH int __truncated_int(float __x) {
  return __x != __x ? 0 : __truncated_int(static_cast<double>(__x));
}
__CUPOLA_MATH int __nearest_int(float __x) { return __truncated_int(__rint(__x)); }
__CUPOLA_MATH int __nearest_int(double __x) { return __truncated_int(__rint(__x)); }
__CUPOLA_MATH long long __truncated_int64(double __x) {
  return __x >= 0x1p63 ? __LONG_LONG_MAX__ : static_cast<long long>(__max(__x, -0x1p63));
}
__CUPOLA_MATH long long __nearest_int64(double __x) { return __truncated_int64(__rint(__x)); }

__CUPOLA_MATH bool __is_smaller(float __a, float __b) { return __abs(__a) < __b; }
__CUPOLA_MATH __uint32 __keep_apart(__uint32 __word) { return __word; }

__CUPOLA_MATH __uint32 __hi(double __x) { return static_cast<__uint32>(__bits(__x) >> 32); }
__CUPOLA_MATH __uint32 __lo(double __x) { return static_cast<__uint32>(__bits(__x)); }
__CUPOLA_MATH double __from_words(__uint32 __high, __uint32 __low) {
  return __as_double(static_cast<__uint64>(__high) << 32 | __low);
}

__CUPOLA_MATH __uint32 __mulhi(__uint32 __a, __uint32 __b) {
  return static_cast<__uint32>(static_cast<__uint64>(__a) * __b >> 32);
}
__CUPOLA_MATH __uint64 __mulhi(__uint64 __a, __uint64 __b) {
  return static_cast<__uint64>(static_cast<__uint128_t>(__a) * __b >> 64);
}

// Each is the whole instruction of the same name, the flushing of subnormals included.
namespace __model {
#ifdef __CUPOLA_MATH_MODEL
float __ex2(float), __lg2(float), __rcp(float), __rsqrt(float), __sqrt(float);
float __tanh(float);
double __rcp(double), __rsqrt(double);
#else
__CUPOLA_MATH float __flush(float __x) {
  return __abs(__x) < 0x1p-126f ? __copysign(0.0f, __x) : __x;
}
__CUPOLA_MATH double __flush(double __x) {
  return __from_words(__hi(__abs(__x) < 0x1p-1022 ? __copysign(0.0, __x) : __x), 0);
}
__CUPOLA_MATH float __ex2(float __x) { return __flush(__builtin_exp2f(__x)); }
__CUPOLA_MATH float __lg2(float __x) { return __builtin_log2f(__flush(__x)); }
__CUPOLA_MATH float __rcp(float __x) { return __flush(__math::__rcp(__flush(__x))); }
__CUPOLA_MATH float __sqrt(float __x) { return __math::__sqrt(__flush(__x)); }
__CUPOLA_MATH float __rsqrt(float __x) {
  return static_cast<float>(__math::__rcp(__math::__sqrt(static_cast<double>(__flush(__x)))));
}
__CUPOLA_MATH float __tanh(float __x) { return __builtin_tanhf(__x); }
__CUPOLA_MATH double __rcp(double __x) { return __flush(__math::__rcp(__flush(__x))); }
__CUPOLA_MATH double __rsqrt(double __x) {
  return __flush(__math::__rcp(__math::__sqrt(__flush(__x))));
}
#endif
} // namespace __model

__CUPOLA_MATH float __ex2_approx(float __x) { return __model::__ex2(__x); }
__CUPOLA_MATH float __lg2_approx(float __x) { return __model::__lg2(__x); }
__CUPOLA_MATH float __rcp_approx(float __x) { return __model::__rcp(__x); }
__CUPOLA_MATH float __rsqrt_approx(float __x) { return __model::__rsqrt(__x); }
__CUPOLA_MATH float __sqrt_approx(float __x) { return __model::__sqrt(__x); }
__CUPOLA_MATH bool __has_tanh_approx() { return true; }
__CUPOLA_MATH float __tanh_approx(float __x) { return __model::__tanh(__x); }
__CUPOLA_MATH double __rcp_approx(double __x) { return __model::__rcp(__x); }
__CUPOLA_MATH double __rsqrt_approx(double __x) { return __model::__rsqrt(__x); }

__CUPOLA_MATH_END

#endif
