// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The steps that the DPX and SIMD functions are made of, for host and device. Each is one
// instruction from sm_90 on.
#ifndef __CUPOLA_DEVICE_HALVES_H
#define __CUPOLA_DEVICE_HALVES_H

#include "min_max.h"
#include "support.h"

namespace __cupola {

// Picks four of the eight bytes of two words, as prmt does. The host needs only whole halves.
template <int _Selectors>
__CUPOLA_HOST_DEVICE unsigned __permute(unsigned __first, unsigned __second) {
#ifdef __CUDA_ARCH__
  return static_cast<unsigned>(
      __nvvm_prmt(static_cast<int>(__first), static_cast<int>(__second), _Selectors));
#else
  return (__second & 0xffff0000) | (_Selectors == 0x7632 ? __first >> 16 : __first & 0xffff);
#endif
}

#if defined(__CUDA_ARCH__) && __CUPOLA_SM >= 90 && __CUPOLA_PTX >= 80
constexpr bool __has_16x2 = true;
#define __CUPOLA_DPX_STEP(__name, _Tp, __instruction, __portable)                                  \
  __CUPOLA_HOST_DEVICE _Tp __name(_Tp __a, _Tp __b) {                                              \
    _Tp __word;                                                                                    \
    __CUPOLA_PURE_ASM(__instruction " %0, %1, %2;" : "=r"(__word) : "r"(__a), "r"(__b));           \
    return __word;                                                                                 \
  }
#else
constexpr bool __has_16x2 = false;
#define __CUPOLA_DPX_STEP(__name, _Tp, __instruction, __portable)                                  \
  __CUPOLA_HOST_DEVICE _Tp __name(_Tp __a, _Tp __b) { return __portable; }
#endif

// The winner of two whole words has the winning high half, whatever their low halves are.
#define __CUPOLA_EACH_HALF(__pick, _Tp)                                                            \
  __permute<0x7632>(unsigned(__pick(_Tp(__a << 16), _Tp(__b << 16))),                              \
                    unsigned(__pick(_Tp(__a), _Tp(__b))))

// clang-format off
__CUPOLA_DPX_STEP(__bare_add_16x2,  unsigned, "add.s16x2",      __permute<0x7610>(__a + __b, __a + (__b & 0xffff0000)))
__CUPOLA_DPX_STEP(__max_s16x2,      unsigned, "max.s16x2",      __CUPOLA_EACH_HALF(::max, int))
__CUPOLA_DPX_STEP(__min_s16x2,      unsigned, "min.s16x2",      __CUPOLA_EACH_HALF(::min, int))
__CUPOLA_DPX_STEP(__max_u16x2,      unsigned, "max.u16x2",      __CUPOLA_EACH_HALF(::max, unsigned))
__CUPOLA_DPX_STEP(__min_u16x2,      unsigned, "min.u16x2",      __CUPOLA_EACH_HALF(::min, unsigned))
__CUPOLA_DPX_STEP(__max_s16x2_relu, unsigned, "max.s16x2.relu", __max_s16x2(__max_s16x2(__a, __b), 0))
__CUPOLA_DPX_STEP(__min_s16x2_relu, unsigned, "min.s16x2.relu", __max_s16x2(__min_s16x2(__a, __b), 0))
__CUPOLA_DPX_STEP(__max_s32_relu,   int,      "max.s32.relu",   ::max(::max(__a, __b), 0))
__CUPOLA_DPX_STEP(__min_s32_relu,   int,      "min.s32.relu",   ::max(::min(__a, __b), 0))
// clang-format on
#undef __CUPOLA_EACH_HALF
#undef __CUPOLA_DPX_STEP

// Where only one half of the sum is used, ptxas 13.0 adds 0 in place of a constant. A permutation that
// changes nothing uses both.
__CUPOLA_HOST_DEVICE unsigned __add_16x2(unsigned __a, unsigned __b) {
  unsigned __sum = __bare_add_16x2(__a, __b);
#ifdef __CUDA_ARCH__
  if (__has_16x2)
    __CUPOLA_PURE_ASM("prmt.b32 %0, %0, 0, 0x3210;" : "+r"(__sum));
#endif
  return __sum;
}

// On sm_90 a sum and the minimum or maximum that follows are one instruction, which has no such fault.
// A constant is still guarded, as the driver may compile this PTX for a later GPU.
__CUPOLA_HOST_DEVICE unsigned __add_16x2_for_dpx(unsigned __a, unsigned __b) {
  return __CUPOLA_SM == 90 && !__builtin_constant_p(__a) && !__builtin_constant_p(__b)
             ? __bare_add_16x2(__a, __b)
             : __add_16x2(__a, __b);
}

// ptxas folds the negation into the addition. Without that instruction, the high halves are subtracted
// apart, out of reach of a borrow.
__CUPOLA_DEVICE unsigned __sub_16x2(unsigned __a, unsigned __b) {
  if (!__has_16x2)
    return __permute<0x7610>(__a - __b, __a - (__b & 0xffff0000));
  __CUPOLA_PURE_ASM("{ .reg .b16 h<2>; mov.b32 {h0, h1}, %0; neg.s16 h0, h0; neg.s16 h1, h1; "
                    "mov.b32 %0, {h0, h1}; }" : "+r"(__b));
  return __add_16x2(__a, __b);
}

// In this form ptxas takes the answers from the instruction that picked the winners.
__CUPOLA_HOST_DEVICE void __equal_halves(unsigned __a, unsigned __b, bool *__high, bool *__low) {
  unsigned __high_equal = (__a ^ __b) <= 0xffff, __low_equal = ((__a ^ __b) & 0xffff) == 0;
#if defined(__CUDA_ARCH__) && __CUPOLA_SM >= 90
  __CUPOLA_PURE_ASM(
      "{ .reg .b16 a<2>, b<2>; .reg .pred same<2>; mov.b32 {a0, a1}, %2; mov.b32 {b0, b1}, %3; "
      "setp.eq.b16 same0, a0, b0; setp.eq.b16 same1, a1, b1; selp.u32 %0, 1, 0, same0; selp.u32 "
      "%1, 1, 0, same1; }" : "=r"(__low_equal),
      "=r"(__high_equal) : "r"(__a), "r"(__b));
#endif
  *__high = __high_equal != 0;
  *__low = __low_equal != 0;
}

// The sum wraps, as it does in hardware.
template <class _Tp> __CUPOLA_HOST_DEVICE _Tp __add_32(_Tp __a, _Tp __b) {
  return static_cast<_Tp>(static_cast<unsigned>(__a) + static_cast<unsigned>(__b));
}

} // namespace __cupola

#endif
