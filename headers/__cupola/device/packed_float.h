// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic on two floats at once, which is one instruction from sm_100 on.
#ifndef __CUPOLA_DEVICE_PACKED_FLOAT_H
#define __CUPOLA_DEVICE_PACKED_FLOAT_H

#include "../../vector_types.h"
#include "../math/primitives/reflect.h"
#include "support.h"

// clang-format off

// The operands are the parameters' bits, as 64-bit registers. What cannot be called needs no body.
#if defined(__CUDA_ARCH__) && __CUPOLA_SM >= 100
#define __CUPOLA_PACKED(__head, __operands, ...)                                                   \
  unsigned long long __pair;                                                                       \
  if (__cupola::__math::__flushes_to_zero())                                                       \
    __CUPOLA_PER_THREAD { __asm__(__head ".ftz.f32x2 " __operands : "=l"(__pair) : __VA_ARGS__); } \
  else                                                                                             \
    __CUPOLA_PER_THREAD { __asm__(__head ".f32x2 " __operands : "=l"(__pair) : __VA_ARGS__); }     \
  return __builtin_bit_cast(float2, __pair)
#define __CUPOLA_FLOATS_IN(__v) "l"(__builtin_bit_cast(unsigned long long, __v))
#else
#define __CUPOLA_PACKED(__head, __operands, ...) __VA_ARGS__, __builtin_trap()
#define __CUPOLA_FLOATS_IN static_cast<void>
#endif

#define __CUPOLA_PACKED_MODE(__add, __mul, __fma, __mode)                                          \
  __CUPOLA_DEVICE_SM100 float2 __add(float2 __x, float2 __y) {                                     \
    __CUPOLA_PACKED("add." __mode, "%0, %1, %2;",                                                  \
                    __CUPOLA_FLOATS_IN(__x), __CUPOLA_FLOATS_IN(__y));                             \
  }                                                                                                \
  __CUPOLA_DEVICE_SM100 float2 __mul(float2 __x, float2 __y) {                                     \
    __CUPOLA_PACKED("mul." __mode, "%0, %1, %2;",                                                  \
                    __CUPOLA_FLOATS_IN(__x), __CUPOLA_FLOATS_IN(__y));                             \
  }                                                                                                \
  __CUPOLA_DEVICE_SM100 float2 __fma(float2 __x, float2 __y, float2 __z) {                         \
    __CUPOLA_PACKED("fma." __mode, "%0, %1, %2, %3;",                                              \
                    __CUPOLA_FLOATS_IN(__x), __CUPOLA_FLOATS_IN(__y), __CUPOLA_FLOATS_IN(__z));    \
  }
__CUPOLA_PACKED_MODE(__fadd2_rn, __fmul2_rn, __ffma2_rn, "rn")
__CUPOLA_PACKED_MODE(__fadd2_rz, __fmul2_rz, __ffma2_rz, "rz")
__CUPOLA_PACKED_MODE(__fadd2_rd, __fmul2_rd, __ffma2_rd, "rm")
__CUPOLA_PACKED_MODE(__fadd2_ru, __fmul2_ru, __ffma2_ru, "rp")
// clang-format on

#undef __CUPOLA_PACKED_MODE
#undef __CUPOLA_FLOATS_IN
#undef __CUPOLA_PACKED

#endif
