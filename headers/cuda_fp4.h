// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The 4-bit format e2m1, two to a byte: conversions and classes. It has no infinity and no NaN, so
// conversions saturate, and NaN becomes the largest value.
#ifndef __CUDA_FP4_H__
#define __CUDA_FP4_H__

// Libraries test these too.
#define __CUDA_FP4_HPP__
#define __CUDA_FP4_TYPES_EXIST__

#include "cuda_fp6.h"

typedef __nv_fp8_storage_t __nv_fp4_storage_t;
typedef __nv_fp8_storage_t __nv_fp4x2_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp4x4_storage_t;

typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

// The instructions need a byte register, which an asm operand cannot be.
__CUPOLA_HOST_DEVICE __nv_fp4x2_storage_t __nv_cvt_float2_to_fp4x2(float2 __x,
                                                                   __nv_fp4_interpretation_t __kind,
                                                                   enum cudaRoundMode __mode) {
  (void)__kind;
#if __CUPOLA_HAS_MICROSCALING_CVT
  if (__mode == cudaRoundNearest) {
    unsigned __r;
    __CUPOLA_PURE_ASM(
        "{ .reg .b8 t; cvt.rn.satfinite.e2m1x2.f32 t, %1, %2; cvt.u32.u8 %0, t; }" : "=r"(
            __r) : "f"(__x.y),
        "f"(__x.x));
    return (__nv_fp4x2_storage_t)__r;
  }
#endif
  return (__nv_fp4x2_storage_t)__cupola_encode_pair(__cupola_e2m1(), 4, __x, __mode);
}

__CUPOLA_PACK_WIDER(__nv_cvt_float_to_fp4, __nv_cvt_double_to_fp4, __nv_cvt_bfloat16raw_to_fp4,
                    __nv_cvt_double2_to_fp4x2, __nv_cvt_bfloat16raw2_to_fp4x2,
                    __nv_cvt_float2_to_fp4x2, __nv_fp4, __nv_fp4_interpretation_t,
                    enum cudaRoundMode)
__CUPOLA_PACK_F16(__nv_cvt_halfraw_to_fp4, __nv_cvt_halfraw2_to_fp4x2, __nv_cvt_float2_to_fp4x2,
                  __nv_fp4, __nv_fp4_interpretation_t, enum cudaRoundMode)

__CUPOLA_HOST_DEVICE __half2_raw __nv_cvt_fp4x2_to_halfraw2(__nv_fp4x2_storage_t __x,
                                                            __nv_fp4_interpretation_t __kind) {
  (void)__kind;
#if __CUPOLA_HAS_MICROSCALING_CVT
  unsigned __r;
  __CUPOLA_PURE_ASM("{ .reg .b8 t; cvt.u8.u32 t, %1; cvt.rn.f16x2.e2m1x2 %0, t; }" : "=r"(
      __r) : "r"((unsigned)__x));
  return __cupola_halves_of(__r);
#else
  return __cupola_decode_pair(__cupola_e2m1(), 4, __x);
#endif
}

__CUPOLA_TO_HALF(__nv_cvt_fp4_to_halfraw, __nv_cvt_fp4x2_to_halfraw2, __nv_fp4)

#ifdef __cplusplus
#define __CUPOLA_STORAGE_1 __nv_fp4_storage_t
#define __CUPOLA_STORAGE_2 __nv_fp4x2_storage_t
#define __CUPOLA_STORAGE_4 __nv_fp4x4_storage_t
#ifndef __CUDA_NO_FP4_CONVERSIONS__
#define __CUPOLA_WITH_SMALL_CONSTRUCTORS
#ifndef __CUDA_NO_FP4_CONVERSION_OPERATORS__
#define __CUPOLA_WITH_SMALL_OPERATORS
#endif
#endif

#define __CUPOLA_CLASS_1 __nv_fp4_e2m1
#define __CUPOLA_CLASS_2 __nv_fp4x2_e2m1
#define __CUPOLA_CLASS_4 __nv_fp4x4_e2m1
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_fp4x2(__a, __NV_E2M1, cudaRoundNearest)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_fp4x2_to_halfraw2(__bits, __NV_E2M1)
#include "__cupola/half/small_classes.def"

#undef __CUPOLA_WITH_SMALL_OPERATORS
#undef __CUPOLA_WITH_SMALL_CONSTRUCTORS
#undef __CUPOLA_STORAGE_4
#undef __CUPOLA_STORAGE_2
#undef __CUPOLA_STORAGE_1
#endif

#endif
