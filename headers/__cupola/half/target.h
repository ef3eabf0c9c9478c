// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the narrow formats need of the target, as conditions for the preprocessor.
#ifndef __CUPOLA_HALF_TARGET_H
#define __CUPOLA_HALF_TARGET_H

// Whether this is the device pass for at least that architecture and PTX version.
#ifdef __CUDA_ARCH__
#include "../base/arch.h"
#include "../base/ptx_level.h"
#define __CUPOLA_TARGET_FROM(__sm, __ptx) (__CUPOLA_SM >= (__sm) && __CUPOLA_PTX >= (__ptx))
#else
#define __CUPOLA_TARGET_FROM(__sm, __ptx) 0
#endif

// The conversions of the 8-bit formats.
#define __CUPOLA_HAS_FP8_CVT (__CUPOLA_TARGET_FROM(89, 81) || __CUPOLA_TARGET_FROM(90, 78))

// Those of the 6-bit and 4-bit formats and of e8m0, which only targets such as sm_100a have.
#ifdef __CUDA_ARCH_FAMILY_SPECIFIC__
#define __CUPOLA_HAS_MICROSCALING_CVT __CUPOLA_TARGET_FROM(100, 86)
#else
#define __CUPOLA_HAS_MICROSCALING_CVT 0
#endif

#endif
