// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// libdevice: the math library under the __nv_ names that Clang's own headers and other LLVM front
// ends call.
// LINT-FLAGS: --target=nvptx64-nvidia-cuda -nogpulib
#include "api/arithmetic.h"
#include "api/complex.h"
#include "api/conversions.h"
#include "api/declare.h"
#include "api/fast.h"
#include "api/list.h"
#include "functions.h"
#include "triton.h"

namespace math = __cupola::__math;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;

#define EXPORT(Result, name, parameters, ...)                                                      \
  __CUPOLA_MATH_INTRINSIC(Result, name, parameters, return __VA_ARGS__)
#define EXPORT_FLOAT(Result, name, parameters, arguments)                                          \
  EXPORT(Result, name##f, parameters, math::__exported::__##name arguments)
#define EXPORT_DOUBLE(Result, name, parameters, arguments)                                         \
  EXPORT(Result, name, parameters, math::__##name arguments)

__CUPOLA_MATH_ALL_FUNCTIONS(EXPORT_FLOAT, float)
__CUPOLA_MATH_ALL_FUNCTIONS(EXPORT_DOUBLE, double)

// A builtin such as __builtin_logb becomes a call of the C name.
#define C_FLOAT(Result, name, parameters, arguments)                                               \
  __CUPOLA_MATH_DEFINE(Result, , name##f, parameters, return __nv_##name##f arguments)
#define C_DOUBLE(Result, name, parameters, arguments)                                              \
  __CUPOLA_MATH_DEFINE(Result, , name, parameters, return __nv_##name arguments)

__CUPOLA_MATH_STANDARD_FUNCTIONS(C_FLOAT, float, float, float, float)
__CUPOLA_MATH_STANDARD_FUNCTIONS(C_DOUBLE, double, double, double, double)

// clang-format off
EXPORT(float,  nanf,      (const char *tag), math::__tagged_nan_f32(tag))
EXPORT(double, nan,       (const char *tag), math::__tagged_nan_f64(tag))
EXPORT(double, rcp64h,    (double x),        math::__rcp_approx(x))
EXPORT(int,    finitef,   (float x),         math::__isfinite(x))
EXPORT(int,    isfinited, (double x),        math::__isfinite(x))
EXPORT(int,    isinff,    (float x),         math::__isinf(x))
EXPORT(int,    isinfd,    (double x),        math::__isinf(x))
EXPORT(int,    isnanf,    (float x),         math::__isnan(x))
EXPORT(int,    isnand,    (double x),        math::__isnan(x))
EXPORT(int,    signbitf,  (float x),         math::__signbit(x))
EXPORT(int,    signbitd,  (double x),        math::__signbit(x))

__CUPOLA_MATH_INTRINSIC(unsigned short, float2half_rn, (float x),
  __CUPOLA_MATH_RETURN(unsigned short, "=h", "cvt.rn.f16.f32 %0, %1;", "f"(x)))
__CUPOLA_MATH_INTRINSIC(float, half2float, (unsigned short x),
  __CUPOLA_MATH_RETURN(float, "=f", "cvt.f32.f16 %0, %1;", "h"(x)))

// The negation is unsigned, so that the least value maps to itself.
EXPORT(u32, abs,       (int x),               x < 0 ? -u32(x) : u32(x))
EXPORT(u64, llabs,     (i64 x),               x < 0 ? -u64(x) : u64(x))
EXPORT(int, min,       (int x, int y),        math::__min(x, y))
EXPORT(int, max,       (int x, int y),        math::__max(x, y))
EXPORT(u32, umin,      (u32 x, u32 y),        math::__min(x, y))
EXPORT(u32, umax,      (u32 x, u32 y),        math::__max(x, y))
EXPORT(i64, llmin,     (i64 x, i64 y),        x < y ? x : y)
EXPORT(i64, llmax,     (i64 x, i64 y),        x > y ? x : y)
EXPORT(u64, ullmin,    (u64 x, u64 y),        x < y ? x : y)
EXPORT(u64, ullmax,    (u64 x, u64 y),        x > y ? x : y)
EXPORT(int, clz,       (u32 x),               math::__clz(x))
EXPORT(int, clzll,     (u64 x),               math::__clz(x))
EXPORT(int, ffs,       (int x),               __builtin_ffs(x))
EXPORT(int, ffsll,     (i64 x),               __builtin_ffsll(x))
EXPORT(int, popc,      (u32 x),               __builtin_popcount(x))
EXPORT(int, popcll,    (u64 x),               __builtin_popcountll(x))
EXPORT(u32, brev,      (u32 x),               __builtin_bitreverse32(x))
EXPORT(u64, brevll,    (u64 x),               __builtin_bitreverse64(x))
EXPORT(u32, byte_perm, (u32 x, u32 y, u32 s), __nvvm_prmt(x, y, s & 0x7777))
EXPORT(int, mulhi,     (int x, int y),        __nvvm_mulhi_i(x, y))
EXPORT(u32, umulhi,    (u32 x, u32 y),        math::__mulhi(x, y))
EXPORT(i64, mul64hi,   (i64 x, i64 y),        __nvvm_mulhi_ll(x, y))
EXPORT(u64, umul64hi,  (u64 x, u64 y),        math::__mulhi(x, y))
EXPORT(int, mul24,     (int x, int y),        __nvvm_mul24_i(x, y))
EXPORT(u32, umul24,    (u32 x, u32 y),        __nvvm_mul24_ui(x, y))
EXPORT(int, sad,       (int x, int y, int z), __nvvm_sad_i(x, y, z))
EXPORT(u32, usad,      (u32 x, u32 y, u32 z), __nvvm_sad_ui(x, y, z))

// Averages that cannot overflow: x + y is 2 (x & y) + (x ^ y), and also 2 (x | y) - (x ^ y).
EXPORT(int, hadd,      (int x, int y),        (x & y) + ((x ^ y) >> 1))
EXPORT(u32, uhadd,     (u32 x, u32 y),        (x & y) + ((x ^ y) >> 1))
EXPORT(int, rhadd,     (int x, int y),        (x | y) - ((x ^ y) >> 1))
EXPORT(u32, urhadd,    (u32 x, u32 y),        (x | y) - ((x ^ y) >> 1))
// clang-format on
