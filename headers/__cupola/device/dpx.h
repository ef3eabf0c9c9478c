// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The DPX functions for dynamic programming, on host and device. From sm_90 on, ptxas fuses each
// chain of steps below into one instruction.
#ifndef __CUPOLA_DEVICE_DPX_H
#define __CUPOLA_DEVICE_DPX_H

#include "halves.h"
#include "min_max.h"

#define __CUPOLA_CHAIN(__name, _Tp, __first, __second)                                             \
  __CUPOLA_HOST_DEVICE _Tp __name(_Tp __a, _Tp __b, _Tp __c) {                                     \
    using namespace __cupola;                                                                      \
    return __second(__first(__a, __b), __c);                                                       \
  }
#define __CUPOLA_RELU(__name, _Tp, __step)                                                         \
  __CUPOLA_HOST_DEVICE _Tp __name(_Tp __a, _Tp __b) { return __cupola::__step(__a, __b); }
// These also say whether the first operand won, which it does in a tie.
#define __CUPOLA_WINNER(__name, _Tp, __pick, __wins)                                               \
  __CUPOLA_HOST_DEVICE _Tp __name(_Tp __a, _Tp __b, bool *__first) {                               \
    *__first = __a __wins __b;                                                                     \
    return __pick(__a, __b);                                                                       \
  }
#define __CUPOLA_WINNERS(__name, __step)                                                           \
  __CUPOLA_HOST_DEVICE unsigned __name(unsigned __a, unsigned __b, bool *__first_high,             \
                                       bool *__first_low) {                                        \
    const unsigned __winners = __cupola::__step(__a, __b);                                         \
    __cupola::__equal_halves(__winners, __a, __first_high, __first_low);                           \
    return __winners;                                                                              \
  }

// clang-format off
#define __CUPOLA_DPX(__pick, __wins) \
  __CUPOLA_CHAIN(__vi##__pick##3_s32,           int,      ::__pick,           ::__pick) \
  __CUPOLA_CHAIN(__vi##__pick##3_u32,           unsigned, ::__pick,           ::__pick) \
  __CUPOLA_CHAIN(__vi##__pick##3_s32_relu,      int,      ::__pick,           __##__pick##_s32_relu) \
  __CUPOLA_CHAIN(__vi##__pick##3_s16x2,         unsigned, __##__pick##_s16x2, __##__pick##_s16x2) \
  __CUPOLA_CHAIN(__vi##__pick##3_u16x2,         unsigned, __##__pick##_u16x2, __##__pick##_u16x2) \
  __CUPOLA_CHAIN(__vi##__pick##3_s16x2_relu,    unsigned, __##__pick##_s16x2, __##__pick##_s16x2_relu) \
  __CUPOLA_CHAIN(__viadd##__pick##_s32,         int,      __add_32,           ::__pick) \
  __CUPOLA_CHAIN(__viadd##__pick##_u32,         unsigned, __add_32,           ::__pick) \
  __CUPOLA_CHAIN(__viadd##__pick##_s32_relu,    int,      __add_32,           __##__pick##_s32_relu) \
  __CUPOLA_CHAIN(__viadd##__pick##_s16x2,       unsigned, __add_16x2_for_dpx, __##__pick##_s16x2) \
  __CUPOLA_CHAIN(__viadd##__pick##_u16x2,       unsigned, __add_16x2_for_dpx, __##__pick##_u16x2) \
  __CUPOLA_CHAIN(__viadd##__pick##_s16x2_relu,  unsigned, __add_16x2_for_dpx, __##__pick##_s16x2_relu) \
  __CUPOLA_RELU(__vi##__pick##_s32_relu,        int,      __##__pick##_s32_relu) \
  __CUPOLA_RELU(__vi##__pick##_s16x2_relu,      unsigned, __##__pick##_s16x2_relu) \
  __CUPOLA_WINNER(__vib##__pick##_s32,          int,      __pick, __wins) \
  __CUPOLA_WINNER(__vib##__pick##_u32,          unsigned, __pick, __wins) \
  __CUPOLA_WINNERS(__vib##__pick##_s16x2,       __##__pick##_s16x2) \
  __CUPOLA_WINNERS(__vib##__pick##_u16x2,       __##__pick##_u16x2)
__CUPOLA_DPX(max, >=)
__CUPOLA_DPX(min, <=)
// clang-format on

#undef __CUPOLA_DPX
#undef __CUPOLA_WINNERS
#undef __CUPOLA_WINNER
#undef __CUPOLA_RELU
#undef __CUPOLA_CHAIN

#endif
