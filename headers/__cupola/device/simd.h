// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The SIMD-in-a-word intrinsics, on four bytes (names ending in 4) or two halves (in 2).
#ifndef __CUPOLA_DEVICE_SIMD_H
#define __CUPOLA_DEVICE_SIMD_H

#include "halves.h"
#include "lanes.h"

#define __CUPOLA_SIMD(__name, __result)                                                            \
  __CUPOLA_DEVICE unsigned __name(unsigned __a, unsigned __b) { return __result; }
#define __CUPOLA_SIMD_ASM(__name, __ptx)                                                           \
  __CUPOLA_DEVICE unsigned __name(unsigned __a, unsigned __b) {                                    \
    unsigned __word;                                                                               \
    __CUPOLA_PURE_ASM(__ptx : "=r"(__word) : "r"(__a), "r"(__b), "r"(0));                          \
    return __word;                                                                                 \
  }

// clang-format off
#define __CUPOLA_LANEWISE(__on_bytes, __on_halves, __step)                                         \
  __CUPOLA_SIMD(__on_bytes, __cupola::__bytes::__step(__a, __b))                                   \
  __CUPOLA_SIMD(__on_halves, __cupola::__halves::__step(__a, __b))

__CUPOLA_LANEWISE(__vadd4,   __vadd2,   __add)
__CUPOLA_LANEWISE(__vsub4,   __vsub2,   __sub)
__CUPOLA_LANEWISE(__vaddss4, __vaddss2, __add_saturated_s)
__CUPOLA_LANEWISE(__vaddus4, __vaddus2, __add_saturated_u)
__CUPOLA_LANEWISE(__vsubss4, __vsubss2, __sub_saturated_s)
__CUPOLA_LANEWISE(__vsubus4, __vsubus2, __sub_saturated_u)
__CUPOLA_LANEWISE(__vavgs4,  __vavgs2,  __average_s)
__CUPOLA_LANEWISE(__vavgu4,  __vavgu2,  __average_up_u)
__CUPOLA_LANEWISE(__vhaddu4, __vhaddu2, __average_down_u)

// The first function gives all ones in each lane where the test holds, and the second gives 1.
#define __CUPOLA_LANE_TEST(__to_mask, __to_one, _Lanes, __test)                                    \
  __CUPOLA_SIMD(__to_mask, __cupola::_Lanes::__mask(__cupola::_Lanes::__test))                     \
  __CUPOLA_SIMD(__to_one, __to_mask(__a, __b) & __cupola::_Lanes::__bottom)

__CUPOLA_LANE_TEST(__vcmpeq4,  __vseteq4,  __bytes,  __eq(__a, __b))
__CUPOLA_LANE_TEST(__vcmpne4,  __vsetne4,  __bytes,  __ne(__a, __b))
__CUPOLA_LANE_TEST(__vcmpgts4, __vsetgts4, __bytes,  __gts(__a, __b))
__CUPOLA_LANE_TEST(__vcmpgtu4, __vsetgtu4, __bytes,  __gtu(__a, __b))
__CUPOLA_LANE_TEST(__vcmples4, __vsetles4, __bytes,  __les(__a, __b))
__CUPOLA_LANE_TEST(__vcmpleu4, __vsetleu4, __bytes,  __leu(__a, __b))
__CUPOLA_LANE_TEST(__vcmplts4, __vsetlts4, __bytes,  __gts(__b, __a))
__CUPOLA_LANE_TEST(__vcmpltu4, __vsetltu4, __bytes,  __gtu(__b, __a))
__CUPOLA_LANE_TEST(__vcmpges4, __vsetges4, __bytes,  __les(__b, __a))
__CUPOLA_LANE_TEST(__vcmpgeu4, __vsetgeu4, __bytes,  __leu(__b, __a))
__CUPOLA_LANE_TEST(__vcmpeq2,  __vseteq2,  __halves, __eq(__a, __b))
__CUPOLA_LANE_TEST(__vcmpne2,  __vsetne2,  __halves, __ne(__a, __b))
__CUPOLA_LANE_TEST(__vcmpgts2, __vsetgts2, __halves, __gts(__a, __b))
__CUPOLA_LANE_TEST(__vcmpgtu2, __vsetgtu2, __halves, __gtu(__a, __b))
__CUPOLA_LANE_TEST(__vcmples2, __vsetles2, __halves, __les(__a, __b))
__CUPOLA_LANE_TEST(__vcmpleu2, __vsetleu2, __halves, __leu(__a, __b))
__CUPOLA_LANE_TEST(__vcmplts2, __vsetlts2, __halves, __gts(__b, __a))
__CUPOLA_LANE_TEST(__vcmpltu2, __vsetltu2, __halves, __gtu(__b, __a))
__CUPOLA_LANE_TEST(__vcmpges2, __vsetges2, __halves, __les(__b, __a))
__CUPOLA_LANE_TEST(__vcmpgeu2, __vsetgeu2, __halves, __leu(__b, __a))

__CUPOLA_SIMD(__vmaxs4, __cupola::__bytes::__select(__cupola::__bytes::__gts(__a, __b), __a, __b))
__CUPOLA_SIMD(__vmaxu4, __cupola::__bytes::__select(__cupola::__bytes::__gtu(__a, __b), __a, __b))
__CUPOLA_SIMD(__vmins4, __cupola::__bytes::__select(__cupola::__bytes::__gts(__a, __b), __b, __a))
__CUPOLA_SIMD(__vminu4, __cupola::__bytes::__select(__cupola::__bytes::__gtu(__a, __b), __b, __a))

// The one video instruction that is still in hardware.
__CUPOLA_SIMD_ASM(__vabsdiffs4, "vabsdiff4.u32.s32.s32 %0, %1, %2, %3;")
__CUPOLA_SIMD_ASM(__vabsdiffu4, "vabsdiff4.u32.u32.u32 %0, %1, %2, %3;")
__CUPOLA_SIMD_ASM(__vsads4,     "vabsdiff4.u32.s32.s32.add %0, %1, %2, %3;")
__CUPOLA_SIMD_ASM(__vsadu4,     "vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;")

// These are single instructions from sm_90 on. A maximum less a minimum never borrows,
// once a signed low half is moved into the unsigned range.
__CUPOLA_SIMD(__vmaxs2,     __cupola::__max_s16x2(__a, __b))
__CUPOLA_SIMD(__vmaxu2,     __cupola::__max_u16x2(__a, __b))
__CUPOLA_SIMD(__vmins2,     __cupola::__min_s16x2(__a, __b))
__CUPOLA_SIMD(__vminu2,     __cupola::__min_u16x2(__a, __b))
__CUPOLA_SIMD(__vabsdiffu2, __vmaxu2(__a, __b) - __vminu2(__a, __b))
__CUPOLA_SIMD(__vabsdiffs2, (__vmaxs2(__a, __b) ^ 0x8000) - (__vmins2(__a, __b) ^ 0x8000))
__CUPOLA_SIMD(__vsadu2,     __cupola::__sum_of_halves(__vabsdiffu2(__a, __b)))
__CUPOLA_SIMD(__vsads2,     __cupola::__sum_of_halves(__vabsdiffs2(__a, __b)))
// clang-format on

__CUPOLA_DEVICE unsigned __vneg4(unsigned __a) { return __cupola::__bytes::__sub(0, __a); }
__CUPOLA_DEVICE unsigned __vneg2(unsigned __a) { return __cupola::__halves::__sub(0, __a); }
__CUPOLA_DEVICE unsigned __vnegss4(unsigned __a) { return __cupola::__bytes::__neg_saturated(__a); }
__CUPOLA_DEVICE unsigned __vnegss2(unsigned __a) {
  return __cupola::__halves::__neg_saturated(__a);
}
__CUPOLA_DEVICE unsigned __vabs4(unsigned __a) { return __vabsdiffs4(__a, 0); }
__CUPOLA_DEVICE unsigned __vabs2(unsigned __a) { return __cupola::__halves::__abs(__a); }
__CUPOLA_DEVICE unsigned __vabsss4(unsigned __a) {
  return __cupola::__bytes::__saturate_abs(__vabs4(__a));
}
__CUPOLA_DEVICE unsigned __vabsss2(unsigned __a) {
  return __cupola::__halves::__saturate_abs(__vabs2(__a));
}

#undef __CUPOLA_LANE_TEST
#undef __CUPOLA_LANEWISE
#undef __CUPOLA_SIMD_ASM
#undef __CUPOLA_SIMD

#endif
