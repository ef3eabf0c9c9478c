// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A branch may test the result of a SIMD function for zero. ptxas 13.0 crashes if that is a lop3's.
// REQUIRES: ptxas
// RUN: %cuda --offload-arch=sm_90 --cuda-device-only -O2 -c %s -o %t.o
// RUN: %cuda --offload-arch=sm_80 --cuda-device-only -O2 -c %s -o %t.o
#define TEST(function)                                                                             \
  __global__ void test##function(unsigned *p) {                                                    \
    if (function(p[0], p[1]) != 0)                                                                 \
      p[2] = p[3];                                                                                 \
    if (function(p[4], 0) == 0)                                                                    \
      p[5] = p[6];                                                                                 \
  }

// clang-format off
TEST(__vabsdiffs2) TEST(__vabsdiffs4) TEST(__vabsdiffu2) TEST(__vabsdiffu4) TEST(__vadd2)
TEST(__vadd4) TEST(__vaddss2) TEST(__vaddss4) TEST(__vaddus2) TEST(__vaddus4)
TEST(__vavgs2) TEST(__vavgs4) TEST(__vavgu2) TEST(__vavgu4) TEST(__vcmpeq2)
TEST(__vcmpeq4) TEST(__vcmpges2) TEST(__vcmpges4) TEST(__vcmpgeu2) TEST(__vcmpgeu4)
TEST(__vcmpgts2) TEST(__vcmpgts4) TEST(__vcmpgtu2) TEST(__vcmpgtu4) TEST(__vcmples2)
TEST(__vcmples4) TEST(__vcmpleu2) TEST(__vcmpleu4) TEST(__vcmplts2) TEST(__vcmplts4)
TEST(__vcmpltu2) TEST(__vcmpltu4) TEST(__vcmpne2) TEST(__vcmpne4) TEST(__vhaddu2)
TEST(__vhaddu4) TEST(__vmaxs2) TEST(__vmaxs4) TEST(__vmaxu2) TEST(__vmaxu4)
TEST(__vmins2) TEST(__vmins4) TEST(__vminu2) TEST(__vminu4) TEST(__vsads2)
TEST(__vsads4) TEST(__vsadu2) TEST(__vsadu4) TEST(__vseteq2) TEST(__vseteq4)
TEST(__vsetges2) TEST(__vsetges4) TEST(__vsetgeu2) TEST(__vsetgeu4) TEST(__vsetgts2)
TEST(__vsetgts4) TEST(__vsetgtu2) TEST(__vsetgtu4) TEST(__vsetles2) TEST(__vsetles4)
TEST(__vsetleu2) TEST(__vsetleu4) TEST(__vsetlts2) TEST(__vsetlts4) TEST(__vsetltu2)
TEST(__vsetltu4) TEST(__vsetne2) TEST(__vsetne4) TEST(__vsub2) TEST(__vsub4)
TEST(__vsubss2) TEST(__vsubss4) TEST(__vsubus2) TEST(__vsubus4)
