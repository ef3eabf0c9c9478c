// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// IEEE 754 half precision: __half, the pair __half2, and their functions.
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

// Libraries test these too.
#define __CUDA_FP16_HPP__
#define __CUDA_FP16_TYPES_EXIST__

#include "__cupola/half/raw.h"
#include "vector_functions.h"

// Programs rely on getting these here.
#include "cuda_runtime_api.h"
#if defined(__cplusplus) && !defined(CUPOLA_FREESTANDING)
#include <cstring>
#include <utility>
#endif

#ifdef __cplusplus
#include "__cupola/half/elementary.h"
#include "__cupola/half/target.h"
#include "__cupola/half/words.h"

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)

#define __CUPOLA_ONE __half
#define __CUPOLA_PAIR __half2
#define __CUPOLA_ONE_RAW __half_raw
#define __CUPOLA_PAIR_RAW __half2_raw
#define __CUPOLA_OTHER __nv_bfloat16
#define __CUPOLA_NAME(__of_f16, __of_bf16) __of_f16
#define __CUPOLA_OWN(__before) __before##f16
#define __CUPOLA_TYPE "f16"
#define __CUPOLA_UNIT 0x3c00

#define __CUPOLA_BITS __half_as_ushort
#define __CUPOLA_FROM_BITS __ushort_as_half
#define __CUPOLA_FROM_WORD __cupola::__narrow::__pair_of_f16
#define __CUPOLA_LOW __low2half
#define __CUPOLA_HIGH __high2half
#define __CUPOLA_JOIN __halves2half2
#define __CUPOLA_SPREAD __half2half2
#define __CUPOLA_WIDEN __half2float
#define __CUPOLA_ROUND __float2half_rn
#define __CUPOLA_ROUND_PAIR __floats2half2_rn

#define __CUPOLA_HAS_CVT __CUPOLA_TARGET_FROM(50, 42)
#define __CUPOLA_HAS_FMA __CUPOLA_TARGET_FROM(53, 65)
#define __CUPOLA_HAS_ADD __CUPOLA_TARGET_FROM(53, 65)
#define __CUPOLA_HAS_SAT __CUPOLA_TARGET_FROM(53, 42)
#define __CUPOLA_HAS_TANH __CUPOLA_TARGET_FROM(75, 70)
#define __CUPOLA_HAS_ATOM __CUPOLA_TARGET_FROM(70, 63)
#define __CUPOLA_HAS_PAIR_ATOM __CUPOLA_TARGET_FROM(60, 62)

#ifndef __CUDA_NO_HALF_CONVERSIONS__
#define __CUPOLA_WITH_CONVERSIONS
#endif
#if __CUPOLA_HAS_DEVICE ||                                                                         \
    !defined(__CUDA_FP16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__)
#define __CUPOLA_WITH_INTEGERS
#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
#define __CUPOLA_WITH_OPERATORS
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
#define __CUPOLA_WITH_PAIR_OPERATORS
#endif

#include "__cupola/half/family.def"

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
typedef __half nv_half;
typedef __half2 nv_half2;
typedef __half __nv_half;
typedef __half2 __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
#endif
#endif

#endif
