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
__CUPOLA_CHAIN(__vimax3_s32,          int,      ::max,              ::max)
__CUPOLA_CHAIN(__vimax3_u32,          unsigned, ::max,              ::max)
__CUPOLA_CHAIN(__vimax3_s32_relu,     int,      ::max,              __max_s32_relu)
__CUPOLA_CHAIN(__vimax3_s16x2,        unsigned, __max_s16x2,        __max_s16x2)
__CUPOLA_CHAIN(__vimax3_u16x2,        unsigned, __max_u16x2,        __max_u16x2)
__CUPOLA_CHAIN(__vimax3_s16x2_relu,   unsigned, __max_s16x2,        __max_s16x2_relu)
__CUPOLA_CHAIN(__viaddmax_s32,        int,      __add_32,           ::max)
__CUPOLA_CHAIN(__viaddmax_u32,        unsigned, __add_32,           ::max)
__CUPOLA_CHAIN(__viaddmax_s32_relu,   int,      __add_32,           __max_s32_relu)
__CUPOLA_CHAIN(__viaddmax_s16x2,      unsigned, __add_16x2_for_dpx, __max_s16x2)
__CUPOLA_CHAIN(__viaddmax_u16x2,      unsigned, __add_16x2_for_dpx, __max_u16x2)
__CUPOLA_CHAIN(__viaddmax_s16x2_relu, unsigned, __add_16x2_for_dpx, __max_s16x2_relu)
__CUPOLA_CHAIN(__vimin3_s32,          int,      ::min,              ::min)
__CUPOLA_CHAIN(__vimin3_u32,          unsigned, ::min,              ::min)
__CUPOLA_CHAIN(__vimin3_s32_relu,     int,      ::min,              __min_s32_relu)
__CUPOLA_CHAIN(__vimin3_s16x2,        unsigned, __min_s16x2,        __min_s16x2)
__CUPOLA_CHAIN(__vimin3_u16x2,        unsigned, __min_u16x2,        __min_u16x2)
__CUPOLA_CHAIN(__vimin3_s16x2_relu,   unsigned, __min_s16x2,        __min_s16x2_relu)
__CUPOLA_CHAIN(__viaddmin_s32,        int,      __add_32,           ::min)
__CUPOLA_CHAIN(__viaddmin_u32,        unsigned, __add_32,           ::min)
__CUPOLA_CHAIN(__viaddmin_s32_relu,   int,      __add_32,           __min_s32_relu)
__CUPOLA_CHAIN(__viaddmin_s16x2,      unsigned, __add_16x2_for_dpx, __min_s16x2)
__CUPOLA_CHAIN(__viaddmin_u16x2,      unsigned, __add_16x2_for_dpx, __min_u16x2)
__CUPOLA_CHAIN(__viaddmin_s16x2_relu, unsigned, __add_16x2_for_dpx, __min_s16x2_relu)

__CUPOLA_RELU(__vimax_s32_relu,   int,      __max_s32_relu)
__CUPOLA_RELU(__vimax_s16x2_relu, unsigned, __max_s16x2_relu)
__CUPOLA_RELU(__vimin_s32_relu,   int,      __min_s32_relu)
__CUPOLA_RELU(__vimin_s16x2_relu, unsigned, __min_s16x2_relu)

__CUPOLA_WINNER(__vibmax_s32, int,      max, >=)
__CUPOLA_WINNER(__vibmax_u32, unsigned, max, >=)
__CUPOLA_WINNER(__vibmin_s32, int,      min, <=)
__CUPOLA_WINNER(__vibmin_u32, unsigned, min, <=)

__CUPOLA_WINNERS(__vibmax_s16x2, __max_s16x2)
__CUPOLA_WINNERS(__vibmax_u16x2, __max_u16x2)
__CUPOLA_WINNERS(__vibmin_s16x2, __min_s16x2)
__CUPOLA_WINNERS(__vibmin_u16x2, __min_u16x2)
// clang-format on

#undef __CUPOLA_WINNERS
#undef __CUPOLA_WINNER
#undef __CUPOLA_RELU
#undef __CUPOLA_CHAIN

#endif
