// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Complex numbers for C, C++ and device code, with the layout that cuBLAS and cuFFT use.

#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include "__cupola/rtc/nvidia.h"

// Nothing here needs this, but programs count on <cuComplex.h> to bring it.
#ifndef CUPOLA_FREESTANDING
#include <math.h>
#endif

#include "host_defines.h"
#include "vector_types.h"

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define __CUPOLA_COMPLEX_FN static __inline__ __attribute__((__unused__)) __host__ __device__

// The functions of one precision. Three need a word:
//   cuCfma(a, b, c)  a * b + c
//   cuCdiv(a, b)     by Smith's method (CACM 5(8), 1962): dividing through by the larger part of b
//                    keeps |b|^2 from overflowing or vanishing
//   cuCabs(z)        scaled by the larger part, for the same reason
#define __CUPOLA_COMPLEX(_Real, _Type, __f, __make, __real_part, __imaginary_part, __conjugate,    \
                         __add, __subtract, __multiply, __fma, __divide, __modulus)                \
  __CUPOLA_COMPLEX_FN _Type __make(_Real __re, _Real __im) {                                       \
    _Type __z = {__re, __im};                                                                      \
    return __z;                                                                                    \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Real __real_part(_Type __z) { return __z.x; }                               \
  __CUPOLA_COMPLEX_FN _Real __imaginary_part(_Type __z) { return __z.y; }                          \
  __CUPOLA_COMPLEX_FN _Type __conjugate(_Type __z) { return __make(__z.x, -__z.y); }               \
  __CUPOLA_COMPLEX_FN _Type __add(_Type __a, _Type __b) {                                          \
    return __make(__a.x + __b.x, __a.y + __b.y);                                                   \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Type __subtract(_Type __a, _Type __b) {                                     \
    return __make(__a.x - __b.x, __a.y - __b.y);                                                   \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Type __multiply(_Type __a, _Type __b) {                                     \
    return __make(__a.x * __b.x - __a.y * __b.y, __a.x * __b.y + __a.y * __b.x);                   \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Type __fma(_Type __a, _Type __b, _Type __c) {                               \
    return __make(__c.x + __a.x * __b.x - __a.y * __b.y, __c.y + __a.x * __b.y + __a.y * __b.x);   \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Type __divide(_Type __a, _Type __b) {                                       \
    if (__builtin_fabs##__f(__b.y) > __builtin_fabs##__f(__b.x)) {                                 \
      __a = __make(__a.y, -__a.x); /* Both times -i, which swaps the parts. */                     \
      __b = __make(__b.y, -__b.x);                                                                 \
    }                                                                                              \
    const _Real __slope = __b.y / __b.x;                                                           \
    const _Real __scale = 1 / (__b.x + __b.y * __slope);                                           \
    return __make((__a.x + __a.y * __slope) * __scale, (__a.y - __a.x * __slope) * __scale);       \
  }                                                                                                \
  __CUPOLA_COMPLEX_FN _Real __modulus(_Type __z) {                                                 \
    const _Real __re = __builtin_fabs##__f(__z.x), __im = __builtin_fabs##__f(__z.y);              \
    const _Real __large = __re > __im ? __re : __im, __small = __re > __im ? __im : __re;          \
    const _Real __slope = __small / __large;                                                       \
    /* The slope is NaN for two zeros, two infinities or a NaN, and then the sum is right. */      \
    return __slope >= 0 ? __large * __builtin_sqrt##__f(1 + __slope * __slope) : __re + __im;      \
  }

__CUPOLA_COMPLEX(float, cuFloatComplex, f, make_cuFloatComplex, cuCrealf, cuCimagf, cuConjf,
                 cuCaddf, cuCsubf, cuCmulf, cuCfmaf, cuCdivf, cuCabsf)
__CUPOLA_COMPLEX(double, cuDoubleComplex, , make_cuDoubleComplex, cuCreal, cuCimag, cuConj, cuCadd,
                 cuCsub, cuCmul, cuCfma, cuCdiv, cuCabs)

__CUPOLA_COMPLEX_FN cuComplex make_cuComplex(float __re, float __im) {
  return make_cuFloatComplex(__re, __im);
}

__CUPOLA_COMPLEX_FN cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex __z) {
  return make_cuDoubleComplex((double)__z.x, (double)__z.y);
}

__CUPOLA_COMPLEX_FN cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex __z) {
  return make_cuFloatComplex((float)__z.x, (float)__z.y);
}

#undef __CUPOLA_COMPLEX
#undef __CUPOLA_COMPLEX_FN

#endif
