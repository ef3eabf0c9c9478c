// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The intrinsics that name the hardware's approximations: __sinf and its kin.
#ifndef __CUPOLA_MATH_API_FAST_H
#define __CUPOLA_MATH_API_FAST_H

#include "declare.h"

#if __CUPOLA_MATH_IS_INLINE
#include "../approximate.h"
#endif

#define __CUPOLA_MATH_FAST(_Result, __name, __symbol, __parameters, __call)                        \
  __CUPOLA_MATH_DEFINE(_Result, __name, __symbol, __parameters,                                    \
                       return __cupola::__math::__approximate::__call)

// clang-format off
__CUPOLA_MATH_FAST(float, __sinf,   __nv_fast_sinf,   (float __x), __sin(__x))
__CUPOLA_MATH_FAST(float, __cosf,   __nv_fast_cosf,   (float __x), __cos(__x))
__CUPOLA_MATH_FAST(float, __tanf,   __nv_fast_tanf,   (float __x), __tan(__x))
__CUPOLA_MATH_FAST(float, __expf,   __nv_fast_expf,   (float __x), __exp(__x))
__CUPOLA_MATH_FAST(float, __exp10f, __nv_fast_exp10f, (float __x), __exp10(__x))
__CUPOLA_MATH_FAST(float, __logf,   __nv_fast_logf,   (float __x), __log(__x))
__CUPOLA_MATH_FAST(float, __log2f,  __nv_fast_log2f,  (float __x), __log2(__x))
__CUPOLA_MATH_FAST(float, __log10f, __nv_fast_log10f, (float __x), __log10(__x))
__CUPOLA_MATH_FAST(float, __powf,     __nv_fast_powf,     (float __x, float __y), __pow(__x, __y))
__CUPOLA_MATH_FAST(float, __fdividef, __nv_fast_fdividef, (float __x, float __y), __divide(__x, __y))
__CUPOLA_MATH_FAST(void, __sincosf, __nv_fast_sincosf, (float __x, float *__s, float *__c), __sincos(__x, __s, __c))

// At -O0 older Clangs would keep libdevice's branch to an instruction that this GPU lacks.
#if defined(__CUDA__) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 750
__CUPOLA_MATH_DEFINE(float, __tanhf, __nv_tanhf, (float __x), return __cupola::__math::__tanh(__x))
#else
__CUPOLA_MATH_FAST(float, __tanhf, __nv_fast_tanhf, (float __x), __tanh(__x))
#endif
// clang-format on
#undef __CUPOLA_MATH_FAST

#endif
