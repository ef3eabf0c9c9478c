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

#define EXPORT(Result, symbol, parameters, ...)                                                    \
  extern "C" __attribute__((always_inline)) Result symbol parameters { return __VA_ARGS__; }
#define EXPORT_FLOAT(Result, name, name_f, parameters, arguments)                                  \
  EXPORT(Result, __nv_##name_f, parameters, math::__exported::__##name arguments)
#define EXPORT_DOUBLE(Result, name, name_f, parameters, arguments)                                 \
  EXPORT(Result, __nv_##name, parameters, math::__##name arguments)

__CUPOLA_MATH_ALL_FUNCTIONS(EXPORT_FLOAT, float)
__CUPOLA_MATH_ALL_FUNCTIONS(EXPORT_DOUBLE, double)

// A builtin such as __builtin_logb becomes a call of the C name.
#define C_FLOAT(Result, name, name_f, parameters, arguments)                                       \
  EXPORT(Result, name_f, parameters, __nv_##name_f arguments)
#define C_DOUBLE(Result, name, name_f, parameters, arguments)                                      \
  EXPORT(Result, name, parameters, __nv_##name arguments)

__CUPOLA_MATH_STANDARD_FUNCTIONS(C_FLOAT, float, float, float, float)
__CUPOLA_MATH_STANDARD_FUNCTIONS(C_DOUBLE, double, double, double, double)

// clang-format off
EXPORT(float,  __nv_nanf,      (const char *tag), math::__tagged_nan_f32(tag))
EXPORT(double, __nv_nan,       (const char *tag), math::__tagged_nan_f64(tag))
EXPORT(double, __nv_rcp64h,    (double x),        math::__rcp_approx(x))
EXPORT(int,    __nv_finitef,   (float x),         math::__isfinite(x))
EXPORT(int,    __nv_isfinited, (double x),        math::__isfinite(x))
EXPORT(int,    __nv_isinff,    (float x),         math::__isinf(x))
EXPORT(int,    __nv_isinfd,    (double x),        math::__isinf(x))
EXPORT(int,    __nv_isnanf,    (float x),         math::__isnan(x))
EXPORT(int,    __nv_isnand,    (double x),        math::__isnan(x))
EXPORT(int,    __nv_signbitf,  (float x),         math::__signbit(x))
EXPORT(int,    __nv_signbitd,  (double x),        math::__signbit(x))

__CUPOLA_MATH_DEFINE(unsigned short, , __nv_float2half_rn, (float x),
  __CUPOLA_MATH_RETURN(unsigned short, "=h", "cvt.rn.f16.f32 %0, %1;", "f"(x)))
__CUPOLA_MATH_DEFINE(float, , __nv_half2float, (unsigned short x),
  __CUPOLA_MATH_RETURN(float, "=f", "cvt.f32.f16 %0, %1;", "h"(x)))

// The negation is unsigned, so that the least value maps to itself.
EXPORT(u32, __nv_abs,       (int x),               x < 0 ? -u32(x) : u32(x))
EXPORT(u64, __nv_llabs,     (i64 x),               x < 0 ? -u64(x) : u64(x))
EXPORT(int, __nv_min,       (int x, int y),        math::__min(x, y))
EXPORT(int, __nv_max,       (int x, int y),        math::__max(x, y))
EXPORT(u32, __nv_umin,      (u32 x, u32 y),        math::__min(x, y))
EXPORT(u32, __nv_umax,      (u32 x, u32 y),        math::__max(x, y))
EXPORT(i64, __nv_llmin,     (i64 x, i64 y),        x < y ? x : y)
EXPORT(i64, __nv_llmax,     (i64 x, i64 y),        x > y ? x : y)
EXPORT(u64, __nv_ullmin,    (u64 x, u64 y),        x < y ? x : y)
EXPORT(u64, __nv_ullmax,    (u64 x, u64 y),        x > y ? x : y)
EXPORT(int, __nv_clz,       (u32 x),               math::__clz(x))
EXPORT(int, __nv_clzll,     (u64 x),               math::__clz(x))
EXPORT(int, __nv_ffs,       (int x),               __builtin_ffs(x))
EXPORT(int, __nv_ffsll,     (i64 x),               __builtin_ffsll(x))
EXPORT(int, __nv_popc,      (u32 x),               __builtin_popcount(x))
EXPORT(int, __nv_popcll,    (u64 x),               __builtin_popcountll(x))
EXPORT(u32, __nv_brev,      (u32 x),               __builtin_bitreverse32(x))
EXPORT(u64, __nv_brevll,    (u64 x),               __builtin_bitreverse64(x))
EXPORT(u32, __nv_byte_perm, (u32 x, u32 y, u32 s), __nvvm_prmt(x, y, s & 0x7777))
EXPORT(int, __nv_mulhi,     (int x, int y),        __nvvm_mulhi_i(x, y))
EXPORT(u32, __nv_umulhi,    (u32 x, u32 y),        math::__mulhi(x, y))
EXPORT(i64, __nv_mul64hi,   (i64 x, i64 y),        __nvvm_mulhi_ll(x, y))
EXPORT(u64, __nv_umul64hi,  (u64 x, u64 y),        math::__mulhi(x, y))
EXPORT(int, __nv_mul24,     (int x, int y),        __nvvm_mul24_i(x, y))
EXPORT(u32, __nv_umul24,    (u32 x, u32 y),        __nvvm_mul24_ui(x, y))
EXPORT(int, __nv_sad,       (int x, int y, int z), __nvvm_sad_i(x, y, z))
EXPORT(u32, __nv_usad,      (u32 x, u32 y, u32 z), __nvvm_sad_ui(x, y, z))

// Averages that cannot overflow: x + y is 2 (x & y) + (x ^ y), and also 2 (x | y) - (x ^ y).
EXPORT(int, __nv_hadd,      (int x, int y),        (x & y) + ((x ^ y) >> 1))
EXPORT(u32, __nv_uhadd,     (u32 x, u32 y),        (x & y) + ((x ^ y) >> 1))
EXPORT(int, __nv_rhadd,     (int x, int y),        (x | y) - ((x ^ y) >> 1))
EXPORT(u32, __nv_urhadd,    (u32 x, u32 y),        (x | y) - ((x ^ y) >> 1))
// clang-format on
