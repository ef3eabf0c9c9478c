// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic in a stated rounding mode: __fadd_rn, __dmul_ru, __fsqrt_rz and the rest. None is ever
// fused with a neighbouring operation.
#ifndef __CUPOLA_MATH_API_ARITHMETIC_H
#define __CUPOLA_MATH_API_ARITHMETIC_H

#include "declare.h"

#if __CUPOLA_MATH_IS_INLINE
#include "../exact/rsqrt.h"
#include "../primitives.h"
#endif

// clang-format off

// Each row gives a function's name, and beside it the name in libdevice.
#define __CUPOLA_MATH_SUM_OR_PRODUCT(_Tp, __name, __symbol, __call)                                \
  __CUPOLA_MATH_DEFINE(_Tp, __name, __symbol, (_Tp __x, _Tp __y), return __cupola::__math::__call)
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fadd_rn, __nv_fadd_rn, __add(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fadd_rz, __nv_fadd_rz, __add_rz(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fadd_ru, __nv_fadd_ru, __add_ru(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fadd_rd, __nv_fadd_rd, __add_rd(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fsub_rn, __nv_fsub_rn, __add(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fsub_rz, __nv_fsub_rz, __add_rz(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fsub_ru, __nv_fsub_ru, __add_ru(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fsub_rd, __nv_fsub_rd, __add_rd(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fmul_rn, __nv_fmul_rn, __mul(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fmul_rz, __nv_fmul_rz, __mul_rz(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fmul_ru, __nv_fmul_ru, __mul_ru(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(float,  __fmul_rd, __nv_fmul_rd, __mul_rd(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dadd_rn, __nv_dadd_rn, __add(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dadd_rz, __nv_dadd_rz, __add_rz(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dadd_ru, __nv_dadd_ru, __add_ru(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dadd_rd, __nv_dadd_rd, __add_rd(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dsub_rn, __nv_dsub_rn, __add(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dsub_rz, __nv_dsub_rz, __add_rz(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dsub_ru, __nv_dsub_ru, __add_ru(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dsub_rd, __nv_dsub_rd, __add_rd(__x, -__y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dmul_rn, __nv_dmul_rn, __mul(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dmul_rz, __nv_dmul_rz, __mul_rz(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dmul_ru, __nv_dmul_ru, __mul_ru(__x, __y))
__CUPOLA_MATH_SUM_OR_PRODUCT(double, __dmul_rd, __nv_dmul_rd, __mul_rd(__x, __y))

#define __CUPOLA_MATH_FUSED(_Tp, __name, __symbol, __primitive)                                    \
  __CUPOLA_MATH_DEFINE(_Tp, __name, __symbol, (_Tp __x, _Tp __y, _Tp __z),                         \
    return __cupola::__math::__primitive(__x, __y, __z))
__CUPOLA_MATH_FUSED(float,  __fmaf_rn, __nv_fmaf_rn, __fma)
__CUPOLA_MATH_FUSED(float,  __fmaf_rz, __nv_fmaf_rz, __fma_rz)
__CUPOLA_MATH_FUSED(float,  __fmaf_ru, __nv_fmaf_ru, __fma_ru)
__CUPOLA_MATH_FUSED(float,  __fmaf_rd, __nv_fmaf_rd, __fma_rd)
__CUPOLA_MATH_FUSED(double, __fma_rn,  __nv_fma_rn,  __fma)
__CUPOLA_MATH_FUSED(double, __fma_rz,  __nv_fma_rz,  __fma_rz)
__CUPOLA_MATH_FUSED(double, __fma_ru,  __nv_fma_ru,  __fma_ru)
__CUPOLA_MATH_FUSED(double, __fma_rd,  __nv_fma_rd,  __fma_rd)

// The rest are one instruction each. These never flush subnormals, whatever the flags.
#define __CUPOLA_MATH_FUSED_IEEE(__name, __symbol, __ptx)                                          \
  __CUPOLA_MATH_DEFINE(float, __name, __symbol, (float __x, float __y, float __z),                 \
    __CUPOLA_MATH_RETURN(float, "=f", __ptx " %0, %1, %2, %3;", "f"(__x), "f"(__y), "f"(__z)))
__CUPOLA_MATH_FUSED_IEEE(__fmaf_ieee_rn, __nv_fmaf_ieee_rn, "fma.rn.f32")
__CUPOLA_MATH_FUSED_IEEE(__fmaf_ieee_rz, __nv_fmaf_ieee_rz, "fma.rz.f32")
__CUPOLA_MATH_FUSED_IEEE(__fmaf_ieee_ru, __nv_fmaf_ieee_ru, "fma.rp.f32")
__CUPOLA_MATH_FUSED_IEEE(__fmaf_ieee_rd, __nv_fmaf_ieee_rd, "fma.rm.f32")

#define __CUPOLA_MATH_QUOTIENTS(__single, __single_symbol, __double, __double_symbol, __ptx)       \
  __CUPOLA_MATH_DEFINE(float, __single, __single_symbol, (float __x, float __y),                   \
    __CUPOLA_MATH_RETURN_F32(__ptx, ".f32 %0, %1, %2;", "f"(__x), "f"(__y)))                       \
  __CUPOLA_MATH_DEFINE(double, __double, __double_symbol, (double __x, double __y),                \
    __CUPOLA_MATH_RETURN(double, "=d", __ptx ".f64 %0, %1, %2;", "d"(__x), "d"(__y)))
__CUPOLA_MATH_QUOTIENTS(__fdiv_rn, __nv_fdiv_rn, __ddiv_rn, __nv_ddiv_rn, "div.rn")
__CUPOLA_MATH_QUOTIENTS(__fdiv_rz, __nv_fdiv_rz, __ddiv_rz, __nv_ddiv_rz, "div.rz")
__CUPOLA_MATH_QUOTIENTS(__fdiv_ru, __nv_fdiv_ru, __ddiv_ru, __nv_ddiv_ru, "div.rp")
__CUPOLA_MATH_QUOTIENTS(__fdiv_rd, __nv_fdiv_rd, __ddiv_rd, __nv_ddiv_rd, "div.rm")

#define __CUPOLA_MATH_OF_ONE(__single, __single_symbol, __double, __double_symbol, __ptx)          \
  __CUPOLA_MATH_DEFINE(float, __single, __single_symbol, (float __x),                              \
    __CUPOLA_MATH_RETURN_F32(__ptx, ".f32 %0, %1;", "f"(__x)))                                     \
  __CUPOLA_MATH_DEFINE(double, __double, __double_symbol, (double __x),                            \
    __CUPOLA_MATH_RETURN(double, "=d", __ptx ".f64 %0, %1;", "d"(__x)))
__CUPOLA_MATH_OF_ONE(__frcp_rn,  __nv_frcp_rn,  __drcp_rn,  __nv_drcp_rn,  "rcp.rn")
__CUPOLA_MATH_OF_ONE(__frcp_rz,  __nv_frcp_rz,  __drcp_rz,  __nv_drcp_rz,  "rcp.rz")
__CUPOLA_MATH_OF_ONE(__frcp_ru,  __nv_frcp_ru,  __drcp_ru,  __nv_drcp_ru,  "rcp.rp")
__CUPOLA_MATH_OF_ONE(__frcp_rd,  __nv_frcp_rd,  __drcp_rd,  __nv_drcp_rd,  "rcp.rm")
__CUPOLA_MATH_OF_ONE(__fsqrt_rn, __nv_fsqrt_rn, __dsqrt_rn, __nv_dsqrt_rn, "sqrt.rn")
__CUPOLA_MATH_OF_ONE(__fsqrt_rz, __nv_fsqrt_rz, __dsqrt_rz, __nv_dsqrt_rz, "sqrt.rz")
__CUPOLA_MATH_OF_ONE(__fsqrt_ru, __nv_fsqrt_ru, __dsqrt_ru, __nv_dsqrt_ru, "sqrt.rp")
__CUPOLA_MATH_OF_ONE(__fsqrt_rd, __nv_fsqrt_rd, __dsqrt_rd, __nv_dsqrt_rd, "sqrt.rm")

__CUPOLA_MATH_DEFINE(float, __frsqrt_rn, __nv_frsqrt_rn, (float __x),
                     return __cupola::__math::__rsqrt_rn(__x))
__CUPOLA_MATH_DEFINE(float, __saturatef, __nv_saturatef, (float __x),
                     return __cupola::__math::__saturate(__x))

// clang-format on

#undef __CUPOLA_MATH_OF_ONE
#undef __CUPOLA_MATH_QUOTIENTS
#undef __CUPOLA_MATH_FUSED_IEEE
#undef __CUPOLA_MATH_FUSED
#undef __CUPOLA_MATH_SUM_OR_PRODUCT

#endif
