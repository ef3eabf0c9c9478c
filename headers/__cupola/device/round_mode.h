// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The old forms of the double intrinsics, which take the rounding mode as an argument.
#ifndef __CUPOLA_DEVICE_ROUND_MODE_H
#define __CUPOLA_DEVICE_ROUND_MODE_H

#include "../../device_types.h"
#include "../base/qualifiers.h"
#include "../math/api.h"

#define __CUPOLA_IN_MODE(__name, ...)                                                              \
  switch (__mode) {                                                                                \
  case cudaRoundZero:                                                                              \
    return __name##_rz(__VA_ARGS__);                                                               \
  case cudaRoundPosInf:                                                                            \
    return __name##_ru(__VA_ARGS__);                                                               \
  case cudaRoundMinInf:                                                                            \
    return __name##_rd(__VA_ARGS__);                                                               \
  default:                                                                                         \
    return __name##_rn(__VA_ARGS__);                                                               \
  }
#define __CUPOLA_OPERATION(__name)                                                                 \
  __CUPOLA_DEVICE double __name(double __x, double __y, cudaRoundMode __mode = cudaRoundNearest) { \
    __CUPOLA_IN_MODE(__##__name, __x, __y)                                                         \
  }
#define __CUPOLA_CONVERSION(_To, __name, _From, __default)                                         \
  __CUPOLA_DEVICE _To __name(_From __x, cudaRoundMode __mode = __default) {                        \
    __CUPOLA_IN_MODE(__##__name, __x)                                                              \
  }

// clang-format off
__CUPOLA_DEVICE double fma(double __x, double __y, double __z, cudaRoundMode __mode) {
  __CUPOLA_IN_MODE(__fma, __x, __y, __z)
}
__CUPOLA_OPERATION(dadd)
__CUPOLA_OPERATION(dsub)
__CUPOLA_OPERATION(dmul)

//                  to                  name         from                default mode
__CUPOLA_CONVERSION(int,                double2int,  double,             cudaRoundZero)
__CUPOLA_CONVERSION(unsigned,           double2uint, double,             cudaRoundZero)
__CUPOLA_CONVERSION(long long,          double2ll,   double,             cudaRoundZero)
__CUPOLA_CONVERSION(unsigned long long, double2ull,  double,             cudaRoundZero)
__CUPOLA_CONVERSION(double,             ll2double,   long long,          cudaRoundNearest)
__CUPOLA_CONVERSION(double,             ull2double,  unsigned long long, cudaRoundNearest)

// These are exact in every mode.
__CUPOLA_DEVICE double int2double(int __x, cudaRoundMode = cudaRoundNearest) { return __x; }
__CUPOLA_DEVICE double uint2double(unsigned __x, cudaRoundMode = cudaRoundNearest) { return __x; }
__CUPOLA_DEVICE double float2double(float __x, cudaRoundMode = cudaRoundNearest) { return __x; }
// clang-format on

#undef __CUPOLA_IN_MODE
#undef __CUPOLA_OPERATION
#undef __CUPOLA_CONVERSION

#endif
