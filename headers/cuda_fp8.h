// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The 8-bit formats e5m2 and e4m3, and the power-of-two scale e8m0: conversions and classes.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

// Libraries test these too.
#define __CUDA_FP8_HPP__
#define __CUDA_FP8_TYPES_EXIST__

#include "__cupola/half/small.h"
#include "cuda_bf16.h"
#include "cuda_fp16.h"

// Programs rely on getting this here.
#ifndef CUPOLA_FREESTANDING
#include <assert.h>
#endif

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;

/// What a value beyond the range becomes: infinity (NaN if there is none), or the largest value.
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;

typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

__CUPOLA_HOST_DEVICE __cupola_format __cupola_fp8(__nv_fp8_interpretation_t __kind) {
  return __kind == __NV_E4M3 ? __cupola_e4m3() : __cupola_e5m2();
}

__CUPOLA_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_float2_to_fp8x2(
    float2 __x, __nv_saturation_t __saturation, __nv_fp8_interpretation_t __kind) {
  __cupola_format __format = __cupola_fp8(__kind);
  if (__saturation == __NV_SATFINITE) {
#if __CUPOLA_HAS_FP8_CVT
    if (__kind == __NV_E4M3)
      __CUPOLA_RETURN_BYTES("cvt.rn.satfinite.e4m3x2", __x);
    __CUPOLA_RETURN_BYTES("cvt.rn.satfinite.e5m2x2", __x);
#else
    __format.__overflow = __format.__largest;
#endif
  }
  return (__nv_fp8x2_storage_t)__cupola_encode_pair(__format, 8, __x, cudaRoundNearest);
}

__CUPOLA_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_halfraw2_to_fp8x2(
    __half2_raw __x, __nv_saturation_t __saturation, __nv_fp8_interpretation_t __kind) {
#if __CUPOLA_HAS_FP8_CVT
  if (__saturation == __NV_SATFINITE) {
    const unsigned __word = __builtin_bit_cast(unsigned, __x);
    __nv_fp8x2_storage_t __r;
    if (__kind == __NV_E4M3)
      __CUPOLA_PURE_ASM("cvt.rn.satfinite.e4m3x2.f16x2 %0, %1;" : "=h"(__r) : "r"(__word));
    else
      __CUPOLA_PURE_ASM("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(__r) : "r"(__word));
    return __r;
  }
#endif
  return __nv_cvt_float2_to_fp8x2(make_float2(__cupola_widen_f16(__x.x), __cupola_widen_f16(__x.y)),
                                  __saturation, __kind);
}

__CUPOLA_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_halfraw_to_fp8(__half_raw __x,
                                                                __nv_saturation_t __saturation,
                                                                __nv_fp8_interpretation_t __kind) {
  return (__nv_fp8_storage_t)__nv_cvt_halfraw2_to_fp8x2(__cupola_halves_of(__x.x), __saturation,
                                                        __kind);
}

__CUPOLA_PACK_WIDER(__nv_cvt_float_to_fp8, __nv_cvt_double_to_fp8, __nv_cvt_bfloat16raw_to_fp8,
                    __nv_cvt_double2_to_fp8x2, __nv_cvt_bfloat16raw2_to_fp8x2,
                    __nv_cvt_float2_to_fp8x2, __nv_fp8, __nv_saturation_t,
                    __nv_fp8_interpretation_t)

__CUPOLA_HOST_DEVICE __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t __x,
                                                            __nv_fp8_interpretation_t __kind) {
#if __CUPOLA_HAS_FP8_CVT
  if (__kind == __NV_E4M3)
    __CUPOLA_RETURN_HALVES(".e4m3x2", __x);
  __CUPOLA_RETURN_HALVES(".e5m2x2", __x);
#else
  return __cupola_decode_pair(__cupola_fp8(__kind), 8, __x);
#endif
}

__CUPOLA_TO_HALF(__nv_cvt_fp8_to_halfraw, __nv_cvt_fp8x2_to_halfraw2, __nv_fp8)

// e8m0 is the exponent field of a float. It has no sign and no zero: 0 is 2^-127, and 255 is NaN.
// The only directions are cudaRoundPosInf and cudaRoundZero, which the other two are taken for.
__CUPOLA_HOST_DEVICE unsigned __cupola_encode_e8m0(float __x, __nv_saturation_t __saturation,
                                                   enum cudaRoundMode __mode) {
  const unsigned __magnitude = __cupola_float_bits(__x) & 0x7fffffff;
  const unsigned __up = __mode == cudaRoundPosInf && __magnitude > 0x400000 ? 0x7fffff : 0;
  const unsigned __code = (__magnitude + __up) >> 23;
  if (__magnitude > 0x7f800000)
    return 0xff;
  return __code == 0xff && __saturation == __NV_SATFINITE ? 0xfe : __code;
}

__CUPOLA_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_float2_to_e8m0x2(float2 __x,
                                                                    __nv_saturation_t __saturation,
                                                                    enum cudaRoundMode __mode) {
#if __CUPOLA_HAS_MICROSCALING_CVT
  if (__mode == cudaRoundPosInf && __saturation == __NV_SATFINITE)
    __CUPOLA_RETURN_BYTES("cvt.rp.satfinite.ue8m0x2", __x);
  if (__mode == cudaRoundPosInf)
    __CUPOLA_RETURN_BYTES("cvt.rp.ue8m0x2", __x);
  if (__saturation == __NV_SATFINITE)
    __CUPOLA_RETURN_BYTES("cvt.rz.satfinite.ue8m0x2", __x);
  __CUPOLA_RETURN_BYTES("cvt.rz.ue8m0x2", __x);
#else
  return (__nv_fp8x2_storage_t)(__cupola_encode_e8m0(__x.x, __saturation, __mode) |
                                __cupola_encode_e8m0(__x.y, __saturation, __mode) << 8);
#endif
}

__CUPOLA_PACK_WIDER(__nv_cvt_float_to_e8m0, __nv_cvt_double_to_e8m0, __nv_cvt_bfloat16raw_to_e8m0,
                    __nv_cvt_double2_to_e8m0x2, __nv_cvt_bfloat162raw_to_e8m0x2,
                    __nv_cvt_float2_to_e8m0x2, __nv_fp8, __nv_saturation_t, enum cudaRoundMode)

__CUPOLA_HOST_DEVICE __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t __x) {
  const int __finite = __x == 0 ? 0x40 : __x << 7;
  const __nv_bfloat16_raw __r = {(unsigned short)(__x == 0xff ? 0x7fff : __finite)};
  return __r;
}

__CUPOLA_HOST_DEVICE __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t __x) {
#if __CUPOLA_HAS_MICROSCALING_CVT
  unsigned __word;
  __CUPOLA_PURE_ASM("cvt.rn.bf16x2.ue8m0x2 %0, %1;" : "=r"(__word) : "h"(__x));
  return __builtin_bit_cast(__nv_bfloat162_raw, __word);
#else
  const __nv_bfloat162_raw __r = {__nv_cvt_e8m0_to_bf16raw((__nv_fp8_storage_t)__x).x,
                                  __nv_cvt_e8m0_to_bf16raw((__nv_fp8_storage_t)(__x >> 8)).x};
  return __r;
#endif
}

#ifdef __cplusplus
#define __CUPOLA_STORAGE_1 __nv_fp8_storage_t
#define __CUPOLA_STORAGE_2 __nv_fp8x2_storage_t
#define __CUPOLA_STORAGE_4 __nv_fp8x4_storage_t
#ifndef __CUDA_NO_FP8_CONVERSIONS__
#define __CUPOLA_WITH_SMALL_CONSTRUCTORS
#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
#define __CUPOLA_WITH_SMALL_OPERATORS
#endif
#endif

#define __CUPOLA_CLASS_1 __nv_fp8_e5m2
#define __CUPOLA_CLASS_2 __nv_fp8x2_e5m2
#define __CUPOLA_CLASS_4 __nv_fp8x4_e5m2
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_fp8x2(__a, __NV_SATFINITE, __NV_E5M2)
#define __CUPOLA_PACK_HALVES(__a) __nv_cvt_halfraw2_to_fp8x2(__a, __NV_SATFINITE, __NV_E5M2)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_fp8x2_to_halfraw2(__bits, __NV_E5M2)
#include "__cupola/half/small_classes.def"

#define __CUPOLA_CLASS_1 __nv_fp8_e4m3
#define __CUPOLA_CLASS_2 __nv_fp8x2_e4m3
#define __CUPOLA_CLASS_4 __nv_fp8x4_e4m3
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_fp8x2(__a, __NV_SATFINITE, __NV_E4M3)
#define __CUPOLA_PACK_HALVES(__a) __nv_cvt_halfraw2_to_fp8x2(__a, __NV_SATFINITE, __NV_E4M3)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_fp8x2_to_halfraw2(__bits, __NV_E4M3)
#include "__cupola/half/small_classes.def"

#define __CUPOLA_CLASS_1 __nv_fp8_e8m0
#define __CUPOLA_CLASS_2 __nv_fp8x2_e8m0
#define __CUPOLA_CLASS_4 __nv_fp8x4_e8m0
#define __CUPOLA_PACK(__a) __nv_cvt_float2_to_e8m0x2(__a, __NV_SATFINITE, cudaRoundPosInf)
#define __CUPOLA_UNPACK(__bits) __nv_cvt_e8m0x2_to_bf162raw(__bits)
#define __CUPOLA_WIDE_IS_BFLOAT16
#include "__cupola/half/small_classes.def"

#undef __CUPOLA_WITH_SMALL_OPERATORS
#undef __CUPOLA_WITH_SMALL_CONSTRUCTORS
#undef __CUPOLA_STORAGE_4
#undef __CUPOLA_STORAGE_2
#undef __CUPOLA_STORAGE_1
#endif

#endif
