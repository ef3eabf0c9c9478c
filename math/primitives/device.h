// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The primitives as GPU instructions.
#ifndef __CUPOLA_MATH_PRIMITIVES_DEVICE_H
#define __CUPOLA_MATH_PRIMITIVES_DEVICE_H

#include "bits.h"
#include "reflect.h"
#include "target.h"

// CUDA takes inline assembly to be convergent, which keeps a loop around it from being unrolled.
#if defined(__CUDA__) && __has_cpp_attribute(_Clang::__noconvergent__)
#define __CUPOLA_MATH_PER_THREAD [[_Clang::__noconvergent__]]
#else
#define __CUPOLA_MATH_PER_THREAD
#endif

// clang-format off
// Returns the float that `head` `tail` computes from the operands, with .ftz between the two when
// the user's compile flushes subnormals.
#define __CUPOLA_MATH_RETURN_F32(__head, __tail, ...)                                              \
  float __result;                                                                                  \
  if (::__cupola::__math::__flushes_to_zero())                                                     \
    __CUPOLA_MATH_PER_THREAD { __asm__(__head ".ftz" __tail : "=f"(__result) : __VA_ARGS__); }     \
  else                                                                                             \
    __CUPOLA_MATH_PER_THREAD { __asm__(__head __tail : "=f"(__result) : __VA_ARGS__); }            \
  return __result

#define __CUPOLA_MATH_RETURN(__type, __constraint, __instruction, ...)                             \
  __type __result;                                                                                 \
  __CUPOLA_MATH_PER_THREAD { __asm__(__instruction : __constraint(__result) : __VA_ARGS__); }      \
  return __result
// clang-format on

__CUPOLA_MATH_BEGIN

// __name(a, b) is the instruction op.mode, for float and double.
#define __CUPOLA_MATH_BINARY_ASM(__name, __op, __mode)                                             \
  __CUPOLA_MATH float __name(float __a, float __b) {                                               \
    __CUPOLA_MATH_RETURN_F32(#__op "." #__mode, ".f32 %0, %1, %2;", "f"(__a), "f"(__b));           \
  }                                                                                                \
  __CUPOLA_MATH double __name(double __a, double __b) {                                            \
    __CUPOLA_MATH_RETURN(double, "=d", #__op "." #__mode ".f64 %0, %1, %2;", "d"(__a), "d"(__b));  \
  }

// The same through a builtin, which the optimiser can fold, hoist and speculate.
#define __CUPOLA_MATH_BINARY(__name, __op, __mode)                                                 \
  __CUPOLA_MATH float __name(float __a, float __b) {                                               \
    return __flushes_to_zero() ? __nvvm_##__op##_##__mode##_ftz_f(__a, __b)                        \
                               : __nvvm_##__op##_##__mode##_f(__a, __b);                           \
  }                                                                                                \
  __CUPOLA_MATH double __name(double __a, double __b) {                                            \
    return __nvvm_##__op##_##__mode##_d(__a, __b);                                                 \
  }

// Before LLVM 18 the optimiser turns the round-to-nearest builtins into fusible operators.
#if __clang_major__ >= 18
__CUPOLA_MATH_BINARY(__add, add, rn)
__CUPOLA_MATH_BINARY(__mul, mul, rn)
#else
__CUPOLA_MATH_BINARY_ASM(__add, add, rn)
__CUPOLA_MATH_BINARY_ASM(__mul, mul, rn)
#endif
__CUPOLA_MATH_BINARY(__add_rz, add, rz)
__CUPOLA_MATH_BINARY(__add_rd, add, rm)
__CUPOLA_MATH_BINARY(__add_ru, add, rp)
__CUPOLA_MATH_BINARY(__mul_rz, mul, rz)
__CUPOLA_MATH_BINARY(__mul_rd, mul, rm)
__CUPOLA_MATH_BINARY(__mul_ru, mul, rp)

#define __CUPOLA_MATH_FMA(__name, __mode)                                                          \
  __CUPOLA_MATH float __name(float __a, float __b, float __c) {                                    \
    return __flushes_to_zero() ? __nvvm_fma_##__mode##_ftz_f(__a, __b, __c)                        \
                               : __nvvm_fma_##__mode##_f(__a, __b, __c);                           \
  }                                                                                                \
  __CUPOLA_MATH double __name(double __a, double __b, double __c) {                                \
    return __nvvm_fma_##__mode##_d(__a, __b, __c);                                                 \
  }
__CUPOLA_MATH_FMA(__fma_rz, rz)
__CUPOLA_MATH_FMA(__fma_rd, rm)
__CUPOLA_MATH_FMA(__fma_ru, rp)

// -ffast-math would rewrite fma(x, c, x) as x * (c + 1), and the like. -fmath-errno would turn the
// builtin into a call of fmaf, which comes back here.
#if defined(__FAST_MATH__) || !defined(__NO_MATH_ERRNO__)
__CUPOLA_MATH float __fma(float __a, float __b, float __c) {
  __CUPOLA_MATH_RETURN_F32("fma.rn", ".f32 %0, %1, %2, %3;", "f"(__a), "f"(__b), "f"(__c));
}
__CUPOLA_MATH double __fma(double __a, double __b, double __c) {
  __CUPOLA_MATH_RETURN(double, "=d", "fma.rn.f64 %0, %1, %2, %3;", "d"(__a), "d"(__b), "d"(__c));
}
#else
__CUPOLA_MATH float __fma(float __a, float __b, float __c) {
#ifdef __CUPOLA_MATH_IS_LIBDEVICE
  if (__flushes_to_zero())
    return __nvvm_fma_rn_ftz_f(__a, __b, __c);
#endif
  return __builtin_fmaf(__a, __b, __c);
}
__CUPOLA_MATH double __fma(double __a, double __b, double __c) {
  return __builtin_fma(__a, __b, __c);
}
#endif

// a b scale, for a constant power of two from 1/8 to 8, in what ptxas makes one instruction. It could
// fuse into a sum, so it must be no term of one. What it gives below 2^-123 must not matter.
__CUPOLA_MATH float __scaled_mul(float __a, float __b, float __scale) {
  __CUPOLA_MATH_RETURN(float, "=f", "{ .reg .f32 p; mul.f32 p, %1, %2; mul.f32 %0, p, %3; }",
                       "f"(__a), "f"(__b), "f"(__scale));
}

// These clamp the result to [0, 1] at no cost, and turn NaN into 0.
__CUPOLA_MATH float __fma_sat(float __a, float __b, float __c) {
  // LLVM negates an operand of inline assembly with an extra integer instruction. ptxas folds a
  // separate clamp into the FMA, though only one that keeps subnormals.
  if (!__flushes_to_zero())
    return __nvvm_saturate_f(__fma(__a, __b, __c));
  __CUPOLA_MATH_RETURN_F32("fma.rn", ".sat.f32 %0, %1, %2, %3;", "f"(__a), "f"(__b), "f"(__c));
}
__CUPOLA_MATH float __saturate(float __x) {
  return __flushes_to_zero() ? __nvvm_saturate_ftz_f(__x) : __nvvm_saturate_f(__x);
}

// Correctly rounded, whatever the flags. Each expands to about ten instructions and a rare call.
#define __CUPOLA_MATH_UNARY_ASM(__name, __op, __mode)                                              \
  __CUPOLA_MATH float __name(float __x) {                                                          \
    __CUPOLA_MATH_RETURN_F32(#__op "." #__mode, ".f32 %0, %1;", "f"(__x));                         \
  }                                                                                                \
  __CUPOLA_MATH double __name(double __x) {                                                        \
    __CUPOLA_MATH_RETURN(double, "=d", #__op "." #__mode ".f64 %0, %1;", "d"(__x));                \
  }
__CUPOLA_MATH_BINARY_ASM(__div, div, rn)
__CUPOLA_MATH_UNARY_ASM(__rcp, rcp, rn)
__CUPOLA_MATH_UNARY_ASM(__sqrt, sqrt, rn)

// A NaN operand is ignored, and -0 is less than +0.
__CUPOLA_MATH float __min(float __a, float __b) { return __builtin_fminf(__a, __b); }
__CUPOLA_MATH float __max(float __a, float __b) { return __builtin_fmaxf(__a, __b); }
__CUPOLA_MATH double __min(double __a, double __b) { return __builtin_fmin(__a, __b); }
__CUPOLA_MATH double __max(double __a, double __b) { return __builtin_fmax(__a, __b); }

// |a| < b, and false for a NaN even under -ffast-math.
__CUPOLA_MATH bool __is_smaller(float __a, float __b) {
  __uint32 __result;
  __CUPOLA_MATH_PER_THREAD {
    __asm__("{ .reg .f32 a; .reg .pred p; abs.f32 a, %1; setp.lt.f32 p, a, %2;"
            " selp.u32 %0, 1, 0, p; }"
            : "=r"(__result)
            : "f"(__a), "f"(__b));
  }
  return __result != 0;
}

// Keeps LLVM from rearranging the arithmetic around a word, where that costs ptxas instructions.
__CUPOLA_MATH __uint32 __keep_apart(__uint32 __word) {
  __CUPOLA_MATH_RETURN(__uint32, "=r", "mov.b32 %0, %1;", "r"(__word));
}

// (word & mask) ^ flip. ptxas would take two instructions for two constants.
__CUPOLA_MATH __uint32 __mask_and_flip(__uint32 __word, __uint32 __mask, __uint32 __flip) {
  __CUPOLA_MATH_RETURN(__uint32, "=r", "lop3.b32 %0, %1, %2, %3, 0x6a;", "r"(__word), "r"(__mask),
                       "r"(__flip));
}

// These saturate. A float NaN gives 0 and a double NaN the least int.
__CUPOLA_MATH int __nearest_int(float __x) { return __nvvm_f2i_rn(__x); }
__CUPOLA_MATH int __nearest_int(double __x) { return __nvvm_d2i_rn(__x); }
__CUPOLA_MATH int __truncated_int(float __x) {
  __CUPOLA_MATH_RETURN(int, "=r", "cvt.rzi.s32.f32 %0, %1;", "f"(__x));
}
__CUPOLA_MATH int __truncated_int(double __x) {
  __CUPOLA_MATH_RETURN(int, "=r", "cvt.rzi.s32.f64 %0, %1;", "d"(__x));
}

// These saturate too, and any NaN gives the least value.
__CUPOLA_MATH long long __nearest_int64(float __x) { return __nvvm_f2ll_rn(__x); }
__CUPOLA_MATH long long __nearest_int64(double __x) { return __nvvm_d2ll_rn(__x); }
__CUPOLA_MATH long long __truncated_int64(float __x) {
  __CUPOLA_MATH_RETURN(long long, "=l", "cvt.rzi.s64.f32 %0, %1;", "f"(__x));
}
__CUPOLA_MATH long long __truncated_int64(double __x) {
  __CUPOLA_MATH_RETURN(long long, "=l", "cvt.rzi.s64.f64 %0, %1;", "d"(__x));
}

// The two words of a double. Builtins, because LLVM would widen the arithmetic on a shifted word.
__CUPOLA_MATH __uint32 __hi(double __x) { return static_cast<__uint32>(__nvvm_d2i_hi(__x)); }
__CUPOLA_MATH __uint32 __lo(double __x) { return static_cast<__uint32>(__nvvm_d2i_lo(__x)); }
__CUPOLA_MATH double __from_words(__uint32 __high, __uint32 __low) {
  return __nvvm_lohi_i2d(static_cast<int>(__low), static_cast<int>(__high));
}

__CUPOLA_MATH __uint32 __mulhi(__uint32 __a, __uint32 __b) { return __nvvm_mulhi_ui(__a, __b); }
__CUPOLA_MATH __uint64 __mulhi(__uint64 __a, __uint64 __b) { return __nvvm_mulhi_ull(__a, __b); }

// The special function unit: one instruction each, with subnormals flushed on the way in and out.
__CUPOLA_MATH float __ex2_approx(float __x) { return __nvvm_ex2_approx_ftz_f(__x); }
__CUPOLA_MATH float __lg2_approx(float __x) { return __nvvm_lg2_approx_ftz_f(__x); }
__CUPOLA_MATH float __rsqrt_approx(float __x) { return __nvvm_rsqrt_approx_ftz_f(__x); }
__CUPOLA_MATH float __sqrt_approx(float __x) { return __nvvm_sqrt_approx_ftz_f(__x); }
__CUPOLA_MATH float __rcp_approx(float __x) {
  // Not every reader of libdevice has the builtin.
#if __has_builtin(__nvvm_rcp_approx_ftz_f) && !defined(__CUPOLA_MATH_IS_LIBDEVICE)
  return __nvvm_rcp_approx_ftz_f(__x);
#else
  __CUPOLA_MATH_RETURN(float, "=f", "rcp.approx.ftz.f32 %0, %1;", "f"(__x));
#endif
}

// Needs sm_75, so it goes behind __has_tanh_approx(). It alone keeps subnormals.
__CUPOLA_MATH bool __has_tanh_approx() { return __reflect("__CUDA_ARCH") >= 750; }
__CUPOLA_MATH float __tanh_approx(float __x) {
#if defined(__CUDA__) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 750
  // At -O0 the untaken branch reaches ptxas, which would reject the instruction.
  static_cast<void>(__x);
  __builtin_trap();
#else
  __CUPOLA_MATH_RETURN(float, "=f", "tanh.approx.f32 %0, %1;", "f"(__x));
#endif
}

// These read only the upper word of the argument, and the lower word of the result is zero.
__CUPOLA_MATH double __rcp_approx(double __x) { return __nvvm_rcp_approx_ftz_d(__x); }
__CUPOLA_MATH double __rsqrt_approx(double __x) {
  __CUPOLA_MATH_RETURN(double, "=d", "rsqrt.approx.ftz.f64 %0, %1;", "d"(__x));
}

__CUPOLA_MATH_END

#endif
