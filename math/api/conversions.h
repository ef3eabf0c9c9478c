// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The type-casting intrinsics: __float_as_int, __float2int_rn, __ll2double_rz and the rest.
//
// They are inline PTX because older Clangs turn the builtins into C casts, which are undefined out
// of range and ignore the rounding mode.
#ifndef __CUPOLA_MATH_API_CONVERSIONS_H
#define __CUPOLA_MATH_API_CONVERSIONS_H

#include "declare.h"

#if __CUPOLA_MATH_IS_INLINE
#include "../primitives.h"
#endif

// clang-format off

// Each row gives a function's name, and beside it the name in libdevice.
#define __CUPOLA_MATH_CAST(__name, __symbol, _To, _From, __value)                                  \
  __CUPOLA_MATH_DEFINE(_To, __name, __symbol, (_From __x), return __value)

__CUPOLA_MATH_CAST(__float_as_int,       __nv_float_as_int,       int,       float,     __builtin_bit_cast(int, __x))
__CUPOLA_MATH_CAST(__float_as_uint,      __nv_float_as_uint,      unsigned,  float,     __builtin_bit_cast(unsigned, __x))
__CUPOLA_MATH_CAST(__int_as_float,       __nv_int_as_float,       float,     int,       __builtin_bit_cast(float, __x))
__CUPOLA_MATH_CAST(__uint_as_float,      __nv_uint_as_float,      float,     unsigned,  __builtin_bit_cast(float, __x))
__CUPOLA_MATH_CAST(__double_as_longlong, __nv_double_as_longlong, long long, double,    __builtin_bit_cast(long long, __x))
__CUPOLA_MATH_CAST(__longlong_as_double, __nv_longlong_as_double, double,    long long, __builtin_bit_cast(double, __x))
__CUPOLA_MATH_CAST(__double2hiint,       __nv_double2hiint,       int,       double,    __nvvm_d2i_hi(__x))
__CUPOLA_MATH_CAST(__double2loint,       __nv_double2loint,       int,       double,    __nvvm_d2i_lo(__x))
__CUPOLA_MATH_DEFINE(double, __hiloint2double, __nv_hiloint2double, (int __high, int __low),
                     return __nvvm_lohi_i2d(__low, __high))

// These are exact, so they have one mode.
__CUPOLA_MATH_CAST(__int2double_rn,  __nv_int2double_rn,  double, int,      __x)
__CUPOLA_MATH_CAST(__uint2double_rn, __nv_uint2double_rn, double, unsigned, __x)

#define __CUPOLA_MATH_CONVERSION(__name, __symbol, _To, _From, __cvt, __ftz, __types,              \
                                 __result_in, __x_in)                                              \
  __CUPOLA_MATH_DEFINE(_To, __name, __symbol, (_From __x),                                         \
    _To __result;                                                                                  \
    if (__cupola::__math::__flushes_to_zero())                                                     \
      __CUPOLA_MATH_PER_THREAD {                                                                   \
        __asm__(__cvt __ftz __types " %0, %1;" : __result_in(__result) : __x_in(__x));             \
      }                                                                                            \
    else                                                                                           \
      __CUPOLA_MATH_PER_THREAD {                                                                   \
        __asm__(__cvt __types " %0, %1;" : __result_in(__result) : __x_in(__x));                   \
      }                                                                                            \
    return __result)

// After the types come the opcode, the modifier that flush-to-zero adds, the types in PTX, and the
// constraints.
__CUPOLA_MATH_CONVERSION(__float2int_rn,    __nv_float2int_rn,    int,                float,              "cvt.rni", ".ftz", ".s32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2int_rz,    __nv_float2int_rz,    int,                float,              "cvt.rzi", ".ftz", ".s32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2int_ru,    __nv_float2int_ru,    int,                float,              "cvt.rpi", ".ftz", ".s32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2int_rd,    __nv_float2int_rd,    int,                float,              "cvt.rmi", ".ftz", ".s32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2uint_rn,   __nv_float2uint_rn,   unsigned,           float,              "cvt.rni", ".ftz", ".u32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2uint_rz,   __nv_float2uint_rz,   unsigned,           float,              "cvt.rzi", ".ftz", ".u32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2uint_ru,   __nv_float2uint_ru,   unsigned,           float,              "cvt.rpi", ".ftz", ".u32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2uint_rd,   __nv_float2uint_rd,   unsigned,           float,              "cvt.rmi", ".ftz", ".u32.f32", "=r", "f")
__CUPOLA_MATH_CONVERSION(__float2ll_rn,     __nv_float2ll_rn,     long long,          float,              "cvt.rni", ".ftz", ".s64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ll_rz,     __nv_float2ll_rz,     long long,          float,              "cvt.rzi", ".ftz", ".s64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ll_ru,     __nv_float2ll_ru,     long long,          float,              "cvt.rpi", ".ftz", ".s64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ll_rd,     __nv_float2ll_rd,     long long,          float,              "cvt.rmi", ".ftz", ".s64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ull_rn,    __nv_float2ull_rn,    unsigned long long, float,              "cvt.rni", ".ftz", ".u64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ull_rz,    __nv_float2ull_rz,    unsigned long long, float,              "cvt.rzi", ".ftz", ".u64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ull_ru,    __nv_float2ull_ru,    unsigned long long, float,              "cvt.rpi", ".ftz", ".u64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__float2ull_rd,    __nv_float2ull_rd,    unsigned long long, float,              "cvt.rmi", ".ftz", ".u64.f32", "=l", "f")
__CUPOLA_MATH_CONVERSION(__double2int_rn,   __nv_double2int_rn,   int,                double,             "cvt.rni", "",     ".s32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2int_rz,   __nv_double2int_rz,   int,                double,             "cvt.rzi", "",     ".s32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2int_ru,   __nv_double2int_ru,   int,                double,             "cvt.rpi", "",     ".s32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2int_rd,   __nv_double2int_rd,   int,                double,             "cvt.rmi", "",     ".s32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2uint_rn,  __nv_double2uint_rn,  unsigned,           double,             "cvt.rni", "",     ".u32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2uint_rz,  __nv_double2uint_rz,  unsigned,           double,             "cvt.rzi", "",     ".u32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2uint_ru,  __nv_double2uint_ru,  unsigned,           double,             "cvt.rpi", "",     ".u32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2uint_rd,  __nv_double2uint_rd,  unsigned,           double,             "cvt.rmi", "",     ".u32.f64", "=r", "d")
__CUPOLA_MATH_CONVERSION(__double2ll_rn,    __nv_double2ll_rn,    long long,          double,             "cvt.rni", "",     ".s64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ll_rz,    __nv_double2ll_rz,    long long,          double,             "cvt.rzi", "",     ".s64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ll_ru,    __nv_double2ll_ru,    long long,          double,             "cvt.rpi", "",     ".s64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ll_rd,    __nv_double2ll_rd,    long long,          double,             "cvt.rmi", "",     ".s64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ull_rn,   __nv_double2ull_rn,   unsigned long long, double,             "cvt.rni", "",     ".u64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ull_rz,   __nv_double2ull_rz,   unsigned long long, double,             "cvt.rzi", "",     ".u64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ull_ru,   __nv_double2ull_ru,   unsigned long long, double,             "cvt.rpi", "",     ".u64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2ull_rd,   __nv_double2ull_rd,   unsigned long long, double,             "cvt.rmi", "",     ".u64.f64", "=l", "d")
__CUPOLA_MATH_CONVERSION(__double2float_rn, __nv_double2float_rn, float,              double,             "cvt.rn",  ".ftz", ".f32.f64", "=f", "d")
__CUPOLA_MATH_CONVERSION(__double2float_rz, __nv_double2float_rz, float,              double,             "cvt.rz",  ".ftz", ".f32.f64", "=f", "d")
__CUPOLA_MATH_CONVERSION(__double2float_ru, __nv_double2float_ru, float,              double,             "cvt.rp",  ".ftz", ".f32.f64", "=f", "d")
__CUPOLA_MATH_CONVERSION(__double2float_rd, __nv_double2float_rd, float,              double,             "cvt.rm",  ".ftz", ".f32.f64", "=f", "d")
__CUPOLA_MATH_CONVERSION(__int2float_rn,    __nv_int2float_rn,    float,              int,                "cvt.rn",  "",     ".f32.s32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__int2float_rz,    __nv_int2float_rz,    float,              int,                "cvt.rz",  "",     ".f32.s32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__int2float_ru,    __nv_int2float_ru,    float,              int,                "cvt.rp",  "",     ".f32.s32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__int2float_rd,    __nv_int2float_rd,    float,              int,                "cvt.rm",  "",     ".f32.s32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__uint2float_rn,   __nv_uint2float_rn,   float,              unsigned,           "cvt.rn",  "",     ".f32.u32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__uint2float_rz,   __nv_uint2float_rz,   float,              unsigned,           "cvt.rz",  "",     ".f32.u32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__uint2float_ru,   __nv_uint2float_ru,   float,              unsigned,           "cvt.rp",  "",     ".f32.u32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__uint2float_rd,   __nv_uint2float_rd,   float,              unsigned,           "cvt.rm",  "",     ".f32.u32", "=f", "r")
__CUPOLA_MATH_CONVERSION(__ll2float_rn,     __nv_ll2float_rn,     float,              long long,          "cvt.rn",  "",     ".f32.s64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ll2float_rz,     __nv_ll2float_rz,     float,              long long,          "cvt.rz",  "",     ".f32.s64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ll2float_ru,     __nv_ll2float_ru,     float,              long long,          "cvt.rp",  "",     ".f32.s64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ll2float_rd,     __nv_ll2float_rd,     float,              long long,          "cvt.rm",  "",     ".f32.s64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ull2float_rn,    __nv_ull2float_rn,    float,              unsigned long long, "cvt.rn",  "",     ".f32.u64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ull2float_rz,    __nv_ull2float_rz,    float,              unsigned long long, "cvt.rz",  "",     ".f32.u64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ull2float_ru,    __nv_ull2float_ru,    float,              unsigned long long, "cvt.rp",  "",     ".f32.u64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ull2float_rd,    __nv_ull2float_rd,    float,              unsigned long long, "cvt.rm",  "",     ".f32.u64", "=f", "l")
__CUPOLA_MATH_CONVERSION(__ll2double_rn,    __nv_ll2double_rn,    double,             long long,          "cvt.rn",  "",     ".f64.s64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ll2double_rz,    __nv_ll2double_rz,    double,             long long,          "cvt.rz",  "",     ".f64.s64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ll2double_ru,    __nv_ll2double_ru,    double,             long long,          "cvt.rp",  "",     ".f64.s64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ll2double_rd,    __nv_ll2double_rd,    double,             long long,          "cvt.rm",  "",     ".f64.s64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ull2double_rn,   __nv_ull2double_rn,   double,             unsigned long long, "cvt.rn",  "",     ".f64.u64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ull2double_rz,   __nv_ull2double_rz,   double,             unsigned long long, "cvt.rz",  "",     ".f64.u64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ull2double_ru,   __nv_ull2double_ru,   double,             unsigned long long, "cvt.rp",  "",     ".f64.u64", "=d", "l")
__CUPOLA_MATH_CONVERSION(__ull2double_rd,   __nv_ull2double_rd,   double,             unsigned long long, "cvt.rm",  "",     ".f64.u64", "=d", "l")

// clang-format on

#undef __CUPOLA_MATH_CAST
#undef __CUPOLA_MATH_CONVERSION

#endif
