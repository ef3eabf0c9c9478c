// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The float operations that stand in where there is no 16-bit instruction. Unlike the operators,
// they keep subnormals whatever the flags, because bfloat16 shares its range with float.
//
// A float has more than twice the precision of either format plus two bits, so a sum, product or
// quotient that is rounded to float first still ends up correctly rounded.
#ifndef __CUPOLA_HALF_THROUGH_FLOAT_H
#define __CUPOLA_HALF_THROUGH_FLOAT_H

#include "rounding.h"

namespace __cupola {
namespace __narrow {

__CUPOLA_HOST_DEVICE bool __is_nan(float __x) {
  return (__cupola_float_bits(__x) & 0x7fffffff) > 0x7f800000;
}

__CUPOLA_HOST_DEVICE bool __is(float __x, float __y) {
  return __cupola_float_bits(__x) == __cupola_float_bits(__y);
}

#ifdef __CUDA_ARCH__
#define __CUPOLA_ON_FLOATS(__name, __ptx, __on_host)                                               \
  __CUPOLA_HOST_DEVICE float __name(float __a, float __b) {                                        \
    float __r;                                                                                     \
    __CUPOLA_PURE_ASM(__ptx ".f32 %0, %1, %2;" : "=f"(__r) : "f"(__a), "f"(__b));                  \
    return __r;                                                                                    \
  }
#else
#define __CUPOLA_ON_FLOATS(__name, __ptx, __on_host)                                               \
  __CUPOLA_HOST_DEVICE float __name(float __a, float __b) { return __on_host; }

// An integer in the order of the floats, with -0 below +0.
__CUPOLA_HOST_DEVICE unsigned __rank(float __x) {
  const unsigned __bits = __cupola_float_bits(__x);
  return __bits >> 31 ? ~__bits : __bits | 0x80000000;
}

// The second operand if it is preferred, but a number rather than NaN.
__CUPOLA_HOST_DEVICE float __choose(float __a, float __b, bool __second) {
  return __is_nan(__a) || (__second && !__is_nan(__b)) ? __b : __a;
}
#endif
// clang-format off
__CUPOLA_ON_FLOATS(__add, "add.rn", __a + __b)
__CUPOLA_ON_FLOATS(__sub, "sub.rn", __a - __b)
__CUPOLA_ON_FLOATS(__mul, "mul.rn", __a * __b)
__CUPOLA_ON_FLOATS(__min, "min",    __choose(__a, __b, __rank(__b) < __rank(__a)))
__CUPOLA_ON_FLOATS(__max, "max",    __choose(__a, __b, __rank(__b) > __rank(__a)))
// clang-format on
#undef __CUPOLA_ON_FLOATS

// Integers rounded to odd.
#ifdef __CUDA_ARCH__
#define __CUPOLA_ROUND_TO_ODD(_Tp, __builtin)                                                      \
  __CUPOLA_HOST_DEVICE float __round_to_odd(_Tp __x) {                                             \
    return __cupola_odd_one(__builtin##_rm(__x), __builtin##_rp(__x));                             \
  }
__CUPOLA_ROUND_TO_ODD(int, __nvvm_i2f)
__CUPOLA_ROUND_TO_ODD(unsigned, __nvvm_ui2f)
__CUPOLA_ROUND_TO_ODD(long long, __nvvm_ll2f)
__CUPOLA_ROUND_TO_ODD(unsigned long long, __nvvm_ull2f)
#undef __CUPOLA_ROUND_TO_ODD
#else
__CUPOLA_HOST_DEVICE float __round_to_odd(int __x) { return __cupola_round_to_odd(__x); }
__CUPOLA_HOST_DEVICE float __round_to_odd(unsigned __x) { return __cupola_round_to_odd(__x); }

// Bits that a double might not hold are folded into the one above them.
__CUPOLA_HOST_DEVICE float __round_to_odd(unsigned long long __x) {
  const unsigned long long __low = __x >> 53 ? __x & 0x7ff : 0;
  return __cupola_round_to_odd(static_cast<double>((__x - __low) | (__low ? 0x800 : 0)));
}
__CUPOLA_HOST_DEVICE float __round_to_odd(long long __x) {
  const unsigned long long __bits = static_cast<unsigned long long>(__x);
  return __x < 0 ? -__round_to_odd(0 - __bits) : __round_to_odd(__bits);
}
#endif
__CUPOLA_HOST_DEVICE float __round_to_odd(short __x) { return __x; }
__CUPOLA_HOST_DEVICE float __round_to_odd(unsigned short __x) { return __x; }
__CUPOLA_HOST_DEVICE float __round_to_odd(float __x) { return __x; }
__CUPOLA_HOST_DEVICE float __round_to_odd(double __x) { return __cupola_round_to_odd(__x); }

__CUPOLA_HOST_DEVICE double __to_double(float __x) {
#ifdef __CUDA_ARCH__
  double __r;
  __CUPOLA_PURE_ASM("cvt.f64.f32 %0, %1;" : "=d"(__r) : "f"(__x));
  return __r;
#else
  return static_cast<double>(__x);
#endif
}

// What cvt.rzi does: it clamps, and NaN becomes 0, or the top bit alone in a 64-bit type.
template <class _Tp> __CUPOLA_HOST_DEVICE _Tp __truncate(float __x) {
  const unsigned long long __top = 1ull << (8 * sizeof(_Tp) - 1);
  const bool __has_sign = static_cast<_Tp>(-1) < 1;
  const _Tp __lowest = static_cast<_Tp>(__has_sign ? __top : 0);
  if (__is_nan(__x))
    return static_cast<_Tp>(sizeof(_Tp) == 8 ? __top : 0);
  if (__x >= static_cast<float>(__top) * (__has_sign ? 1.0f : 2.0f))
    return static_cast<_Tp>(~__lowest);
  return __x <= static_cast<float>(__lowest) ? __lowest : static_cast<_Tp>(__x);
}

#if __CUPOLA_HAS_DEVICE
#define __CUPOLA_FMA_IF(__case, __ptx)                                                             \
  if (__mode == (__case))                                                                          \
  __CUPOLA_PURE_ASM("fma." __ptx ".f32 %0, %1, %2, %3;" : "=f"(__r) : "f"(__a), "f"(__b), "f"(__c))
__CUPOLA_DEVICE float __fma(float __a, float __b, float __c,
                            cudaRoundMode __mode = cudaRoundNearest) {
  float __r = 0;
  __CUPOLA_FMA_IF(cudaRoundNearest, "rn");
  __CUPOLA_FMA_IF(cudaRoundPosInf, "rp");
  __CUPOLA_FMA_IF(cudaRoundMinInf, "rm");
  return __r;
}
#undef __CUPOLA_FMA_IF

// a b + c, rounded to odd. An exact zero takes the sign that rounding upward gives it.
__CUPOLA_DEVICE float __fma_to_odd(float __a, float __b, float __c) {
  return __cupola_odd_one(__fma(__a, __b, __c, cudaRoundMinInf),
                          __fma(__a, __b, __c, cudaRoundPosInf));
}
#endif

} // namespace __narrow
} // namespace __cupola

#endif
