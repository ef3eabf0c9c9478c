// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The 6-bit formats e3m2 and e2m3, a byte each: conversions and classes. They have no infinity
// and no NaN, so conversions saturate, and NaN becomes the largest value.
#ifndef __CUDA_FP6_H__
#define __CUDA_FP6_H__

// Libraries test these too.
#define __CUDA_FP6_HPP__
#define __CUDA_FP6_TYPES_EXIST__

#include "cuda_fp8.h"

typedef __nv_fp8_storage_t __nv_fp6_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp6x2_storage_t;
typedef __nv_fp8x4_storage_t __nv_fp6x4_storage_t;

typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;

__CUPOLA_HOST_DEVICE __cupola_format __cupola_fp6(__nv_fp6_interpretation_t __kind) {
  return __kind == __NV_E2M3 ? __cupola_e2m3() : __cupola_e3m2();
}

__CUPOLA_HOST_DEVICE __nv_fp6x2_storage_t __nv_cvt_float2_to_fp6x2(float2 __x,
                                                                   __nv_fp6_interpretation_t __kind,
                                                                   enum cudaRoundMode __mode) {
#if __CUPOLA_HAS_MICROSCALING_CVT
  if (__mode == cudaRoundNearest && __kind == __NV_E2M3)
    __CUPOLA_RETURN_BYTES("cvt.rn.satfinite.e2m3x2", __x);
  if (__mode == cudaRoundNearest)
    __CUPOLA_RETURN_BYTES("cvt.rn.satfinite.e3m2x2", __x);
#endif
  return (__nv_fp6x2_storage_t)__cupola_encode_pair(__cupola_fp6(__kind), 8, __x, __mode);
}

__CUPOLA_PACK_WIDER(__nv_cvt_float_to_fp6, __nv_cvt_double_to_fp6, __nv_cvt_bfloat16raw_to_fp6,
                    __nv_cvt_double2_to_fp6x2, __nv_cvt_bfloat16raw2_to_fp6x2,
                    __nv_cvt_float2_to_fp6x2, __nv_fp6, __nv_fp6_interpretation_t,
                    enum cudaRoundMode)
__CUPOLA_PACK_F16(__nv_cvt_halfraw_to_fp6, __nv_cvt_halfraw2_to_fp6x2, __nv_cvt_float2_to_fp6x2,
                  __nv_fp6, __nv_fp6_interpretation_t, enum cudaRoundMode)

__CUPOLA_HOST_DEVICE __half2_raw __nv_cvt_fp6x2_to_halfraw2(__nv_fp6x2_storage_t __x,
                                                            __nv_fp6_interpretation_t __kind) {
#if __CUPOLA_HAS_MICROSCALING_CVT
  if (__kind == __NV_E2M3)
    __CUPOLA_RETURN_HALVES(".e2m3x2", __x);
  __CUPOLA_RETURN_HALVES(".e3m2x2", __x);
#else
  return __cupola_decode_pair(__cupola_fp6(__kind), 8, __x);
#endif
}

__CUPOLA_TO_HALF(__nv_cvt_fp6_to_halfraw, __nv_cvt_fp6x2_to_halfraw2, __nv_fp6)

#ifdef __cplusplus
#define __CUPOLA_STORAGE_1 __nv_fp6_storage_t
#define __CUPOLA_STORAGE_2 __nv_fp6x2_storage_t
#define __CUPOLA_STORAGE_4 __nv_fp6x4_storage_t
#ifndef __CUDA_NO_FP6_CONVERSIONS__
#define __CUPOLA_WITH_SMALL_CONSTRUCTORS
#ifndef __CUDA_NO_FP6_CONVERSION_OPERATORS__
#define __CUPOLA_WITH_SMALL_OPERATORS
#endif
#endif

#define __CUPOLA_CLASS_1 __nv_fp6_e3m2
#define __CUPOLA_CLASS_2 __nv_fp6x2_e3m2
#define __CUPOLA_CLASS_4 __nv_fp6x4_e3m2
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_fp6x2(__a, __NV_E3M2, cudaRoundNearest)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_fp6x2_to_halfraw2(__bits, __NV_E3M2)
#include "__cupola/half/small_classes.def"

#define __CUPOLA_CLASS_1 __nv_fp6_e2m3
#define __CUPOLA_CLASS_2 __nv_fp6x2_e2m3
#define __CUPOLA_CLASS_4 __nv_fp6x4_e2m3
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_fp6x2(__a, __NV_E2M3, cudaRoundNearest)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_fp6x2_to_halfraw2(__bits, __NV_E2M3)
#include "__cupola/half/small_classes.def"

#undef __CUPOLA_WITH_SMALL_OPERATORS
#undef __CUPOLA_WITH_SMALL_CONSTRUCTORS
#undef __CUPOLA_STORAGE_4
#undef __CUPOLA_STORAGE_2
#undef __CUPOLA_STORAGE_1
#endif

#endif
