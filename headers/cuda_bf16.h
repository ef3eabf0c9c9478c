// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Bfloat16, the upper half of a float: __nv_bfloat16, the pair __nv_bfloat162, and their functions.
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

// Libraries test these too.
#define __CUDA_BF16_HPP__
#define __CUDA_BF16_TYPES_EXIST__

#include "cuda_fp16.h"

#ifdef __cplusplus

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#define __CUPOLA_ONE __nv_bfloat16
#define __CUPOLA_PAIR __nv_bfloat162
#define __CUPOLA_ONE_RAW __nv_bfloat16_raw
#define __CUPOLA_PAIR_RAW __nv_bfloat162_raw
#define __CUPOLA_OTHER __half
#define __CUPOLA_NAME(__of_f16, __of_bf16) __of_bf16
#define __CUPOLA_OWN(__before) __before##bf16
#define __CUPOLA_TYPE "bf16"
#define __CUPOLA_UNIT 0x3f80

#define __CUPOLA_BITS __bfloat16_as_ushort
#define __CUPOLA_FROM_BITS __ushort_as_bfloat16
#define __CUPOLA_FROM_WORD __cupola::__narrow::__pair_of_bf16
#define __CUPOLA_LOW __low2bfloat16
#define __CUPOLA_HIGH __high2bfloat16
#define __CUPOLA_JOIN __halves2bfloat162
#define __CUPOLA_SPREAD __bfloat162bfloat162
#define __CUPOLA_WIDEN __bfloat162float
#define __CUPOLA_ROUND __float2bfloat16_rn
#define __CUPOLA_ROUND_PAIR __floats2bfloat162_rn

#define __CUPOLA_HAS_CVT __CUPOLA_TARGET_FROM(90, 78)
#define __CUPOLA_HAS_FMA __CUPOLA_TARGET_FROM(80, 70)
#define __CUPOLA_HAS_ADD __CUPOLA_TARGET_FROM(90, 78)
#define __CUPOLA_HAS_SAT 0
#define __CUPOLA_HAS_TANH __CUPOLA_TARGET_FROM(90, 78)
#define __CUPOLA_HAS_ATOM __CUPOLA_TARGET_FROM(90, 78)
#define __CUPOLA_HAS_PAIR_ATOM __CUPOLA_TARGET_FROM(90, 78)

#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __CUPOLA_WITH_CONVERSIONS
#endif
#if __CUPOLA_HAS_DEVICE ||                                                                         \
    !defined(__CUDA_BF16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__)
#define __CUPOLA_WITH_INTEGERS
#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define __CUPOLA_WITH_OPERATORS
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define __CUPOLA_WITH_PAIR_OPERATORS
#endif

#include "__cupola/half/family.def"

#ifndef __CUDA_NO_HALF_CONVERSIONS__
__CUPOLA_HOST_DEVICE __half::__half(__nv_bfloat16 __value) : __half(__bfloat162float(__value)) {}
#endif
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
__CUPOLA_HOST_DEVICE __nv_bfloat16::__nv_bfloat16(__half __value)
    : __nv_bfloat16(__half2float(__value)) {}
#endif

#ifndef CUDA_NO_BFLOAT16
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif
#endif

#endif
