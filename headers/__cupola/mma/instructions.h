// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The wmma instructions: one row for each fragment, and one for each product.
//
// They are inline PTX because Clang's builtins always use generic addresses, with which ptxas cannot
// choose the matrix loads of shared memory.
#ifndef __CUPOLA_MMA_INSTRUCTIONS_H
#define __CUPOLA_MMA_INSTRUCTIONS_H

#include "../../cuda_bf16.h"
#include "../../cuda_fp16.h"
#include "../device/address_space.h"
#include "tags.h"

namespace __cupola {
namespace __mma {

typedef nvcuda::wmma::matrix_a __use_a;
typedef nvcuda::wmma::matrix_b __use_b;
typedef nvcuda::wmma::accumulator __use_c;

// Each element type under its PTX name.
typedef __half __type_f16;
typedef __nv_bfloat16 __type_bf16;
typedef nvcuda::wmma::precision::tf32 __type_tf32;
typedef float __type_f32;
typedef double __type_f64;
typedef int __type_s32;
typedef signed char __type_s8;
typedef unsigned char __type_u8;
typedef nvcuda::wmma::experimental::precision::s4 __type_s4;
typedef nvcuda::wmma::experimental::precision::u4 __type_u4;
typedef nvcuda::wmma::experimental::precision::b1 __type_b1;

// The registers that hold a fragment, by their asm constraint.
typedef unsigned __register_r;
typedef float __register_f;
typedef double __register_d;

// An array of registers as a vector in the instruction, and as the operands that go with that.
#define __CUPOLA_TEXT_1(__v) "{%[" #__v "0]}"
#define __CUPOLA_TEXT_2(__v) "{%[" #__v "0], %[" #__v "1]}"
#define __CUPOLA_TEXT_4(__v) "{%[" #__v "0], %[" #__v "1], %[" #__v "2], %[" #__v "3]}"
#define __CUPOLA_TEXT_8(__v)                                                                       \
  "{%[" #__v "0], %[" #__v "1], %[" #__v "2], %[" #__v "3], %[" #__v "4], %[" #__v "5], %[" #__v   \
  "6], %[" #__v "7]}"
// clang-format off
#define __CUPOLA_BIND_1(__v, __as) [__v##0] __as(__v[0])
#define __CUPOLA_BIND_2(__v, __as) [__v##0] __as(__v[0]), [__v##1] __as(__v[1])
#define __CUPOLA_BIND_4(__v, __as)                                                                 \
  [__v##0] __as(__v[0]), [__v##1] __as(__v[1]), [__v##2] __as(__v[2]), [__v##3] __as(__v[3])
#define __CUPOLA_BIND_8(__v, __as)                                                                 \
  [__v##0] __as(__v[0]), [__v##1] __as(__v[1]), [__v##2] __as(__v[2]), [__v##3] __as(__v[3]),      \
  [__v##4] __as(__v[4]), [__v##5] __as(__v[5]), [__v##6] __as(__v[6]), [__v##7] __as(__v[7])

// Runs a load or store on __p, by the name __at. The tests vanish where LLVM knows the address space.
// Older Clangs keep them, and they then cost more than the generic instruction.
#if __clang_major__ >= 22
#define __CUPOLA_MATRIX_ACCESS(__opcode, __shape, ...)                                             \
  if (__nvvm_isspacep_shared(__p)) {                                                               \
    const size_t __at = __cvta_generic_to_shared(__p);                                             \
    if (_ByRow)                                                                                    \
      __asm__ __volatile__(__opcode ".sync.aligned.row." __shape ".shared" __VA_ARGS__ : "memory"); \
    else                                                                                           \
      __asm__ __volatile__(__opcode ".sync.aligned.col." __shape ".shared" __VA_ARGS__ : "memory"); \
  } else if (__nvvm_isspacep_global(__p)) {                                                        \
    const size_t __at = __cvta_generic_to_global(__p);                                             \
    if (_ByRow)                                                                                    \
      __asm__ __volatile__(__opcode ".sync.aligned.row." __shape ".global" __VA_ARGS__ : "memory"); \
    else                                                                                           \
      __asm__ __volatile__(__opcode ".sync.aligned.col." __shape ".global" __VA_ARGS__ : "memory"); \
  } else {                                                                                         \
    const void *const __at = __p;                                                                  \
    if (_ByRow)                                                                                    \
      __asm__ __volatile__(__opcode ".sync.aligned.row." __shape __VA_ARGS__ : "memory");          \
    else                                                                                           \
      __asm__ __volatile__(__opcode ".sync.aligned.col." __shape __VA_ARGS__ : "memory");          \
  }
#else
#define __CUPOLA_MATRIX_ACCESS(__opcode, __shape, ...)                                             \
  const void *const __at = __p;                                                                    \
  if (_ByRow)                                                                                      \
    __asm__ __volatile__(__opcode ".sync.aligned.row." __shape __VA_ARGS__ : "memory");            \
  else                                                                                             \
    __asm__ __volatile__(__opcode ".sync.aligned.col." __shape __VA_ARGS__ : "memory");
#endif

// A combination that has no row. The size only keeps further errors away.
template <class _Use, int _Rows, int _Columns, int _Depth, class _Tp> struct __form {
  typedef unsigned __register;
  static constexpr int __registers = 8;
  static constexpr int __first_sm = 0;
};

#define __CUPOLA_FACTOR(__use, __m, __n, __k, __type, __count, __kind, __sm)                       \
  template <> struct __form<__use_##__use, __m, __n, __k, __type_##__type> {                       \
    typedef __register_##__kind __register;                                                        \
    static constexpr int __registers = __count;                                                    \
    static constexpr int __first_sm = __sm;                                                        \
    template <bool _ByRow>                                                                         \
    static __CUPOLA_DEVICE void __load(__register *__x, const void *__p, unsigned __stride) {      \
      __CUPOLA_MATRIX_ACCESS("wmma.load." #__use, "m" #__m "n" #__n "k" #__k,                      \
          "." #__type " " __CUPOLA_TEXT_##__count(__x) ", [%[__at]], %[__stride];"                 \
          : __CUPOLA_BIND_##__count(__x, "=" #__kind)                                              \
          : [__at] "l"(__at), [__stride] "r"(__stride))                                            \
    }                                                                                              \
  };
#define __CUPOLA_ACCUMULATOR(__m, __n, __k, __type, __count, __kind, __sm)                         \
  template <> struct __form<__use_c, __m, __n, __k, __type_##__type> {                             \
    typedef __register_##__kind __register;                                                        \
    static constexpr int __registers = __count;                                                    \
    static constexpr int __first_sm = __sm;                                                        \
    template <bool _ByRow>                                                                         \
    static __CUPOLA_DEVICE void __load(__register *__x, const void *__p, unsigned __stride) {      \
      __CUPOLA_MATRIX_ACCESS("wmma.load.c", "m" #__m "n" #__n "k" #__k,                            \
          "." #__type " " __CUPOLA_TEXT_##__count(__x) ", [%[__at]], %[__stride];"                 \
          : __CUPOLA_BIND_##__count(__x, "=" #__kind)                                              \
          : [__at] "l"(__at), [__stride] "r"(__stride))                                            \
    }                                                                                              \
    template <bool _ByRow>                                                                         \
    static __CUPOLA_DEVICE void __store(void *__p, const __register *__x, unsigned __stride) {     \
      __CUPOLA_MATRIX_ACCESS("wmma.store.d", "m" #__m "n" #__n "k" #__k,                           \
          "." #__type " [%[__at]], " __CUPOLA_TEXT_##__count(__x) ", %[__stride];" :               \
          : __CUPOLA_BIND_##__count(__x, #__kind), [__at] "l"(__at), [__stride] "r"(__stride))     \
    }                                                                                              \
  };

//              matrix m   n   k    type  registers  sm
__CUPOLA_FACTOR(a,     16, 16, 16,  f16,  8, r,      70)
__CUPOLA_FACTOR(b,     16, 16, 16,  f16,  8, r,      70)
__CUPOLA_FACTOR(a,     32, 8,  16,  f16,  8, r,      70)
__CUPOLA_FACTOR(b,     32, 8,  16,  f16,  8, r,      70)
__CUPOLA_FACTOR(a,     8,  32, 16,  f16,  8, r,      70)
__CUPOLA_FACTOR(b,     8,  32, 16,  f16,  8, r,      70)
__CUPOLA_FACTOR(a,     16, 16, 16,  bf16, 4, r,      80)
__CUPOLA_FACTOR(b,     16, 16, 16,  bf16, 4, r,      80)
__CUPOLA_FACTOR(a,     32, 8,  16,  bf16, 8, r,      80)
__CUPOLA_FACTOR(b,     32, 8,  16,  bf16, 2, r,      80)
__CUPOLA_FACTOR(a,     8,  32, 16,  bf16, 2, r,      80)
__CUPOLA_FACTOR(b,     8,  32, 16,  bf16, 8, r,      80)
__CUPOLA_FACTOR(a,     16, 16, 8,   tf32, 4, r,      80)
__CUPOLA_FACTOR(b,     16, 16, 8,   tf32, 4, r,      80)
__CUPOLA_FACTOR(a,     8,  8,  4,   f64,  1, d,      80)
__CUPOLA_FACTOR(b,     8,  8,  4,   f64,  1, d,      80)
__CUPOLA_FACTOR(a,     16, 16, 16,  s8,   2, r,      72)
__CUPOLA_FACTOR(b,     16, 16, 16,  s8,   2, r,      72)
__CUPOLA_FACTOR(a,     32, 8,  16,  s8,   4, r,      72)
__CUPOLA_FACTOR(b,     32, 8,  16,  s8,   1, r,      72)
__CUPOLA_FACTOR(a,     8,  32, 16,  s8,   1, r,      72)
__CUPOLA_FACTOR(b,     8,  32, 16,  s8,   4, r,      72)
__CUPOLA_FACTOR(a,     16, 16, 16,  u8,   2, r,      72)
__CUPOLA_FACTOR(b,     16, 16, 16,  u8,   2, r,      72)
__CUPOLA_FACTOR(a,     32, 8,  16,  u8,   4, r,      72)
__CUPOLA_FACTOR(b,     32, 8,  16,  u8,   1, r,      72)
__CUPOLA_FACTOR(a,     8,  32, 16,  u8,   1, r,      72)
__CUPOLA_FACTOR(b,     8,  32, 16,  u8,   4, r,      72)
__CUPOLA_FACTOR(a,     8,  8,  32,  s4,   1, r,      75)
__CUPOLA_FACTOR(b,     8,  8,  32,  s4,   1, r,      75)
__CUPOLA_FACTOR(a,     8,  8,  32,  u4,   1, r,      75)
__CUPOLA_FACTOR(b,     8,  8,  32,  u4,   1, r,      75)
__CUPOLA_FACTOR(a,     8,  8,  128, b1,   1, r,      75)
__CUPOLA_FACTOR(b,     8,  8,  128, b1,   1, r,      75)

//                   m   n   k    type  registers  sm
__CUPOLA_ACCUMULATOR(16, 16, 16,  f16,  4, r,      70)
__CUPOLA_ACCUMULATOR(32, 8,  16,  f16,  4, r,      70)
__CUPOLA_ACCUMULATOR(8,  32, 16,  f16,  4, r,      70)
__CUPOLA_ACCUMULATOR(16, 16, 16,  f32,  8, f,      70)
__CUPOLA_ACCUMULATOR(32, 8,  16,  f32,  8, f,      70)
__CUPOLA_ACCUMULATOR(8,  32, 16,  f32,  8, f,      70)
__CUPOLA_ACCUMULATOR(16, 16, 8,   f32,  8, f,      80)
__CUPOLA_ACCUMULATOR(8,  8,  4,   f64,  2, d,      80)
__CUPOLA_ACCUMULATOR(16, 16, 16,  s32,  8, r,      72)
__CUPOLA_ACCUMULATOR(32, 8,  16,  s32,  8, r,      72)
__CUPOLA_ACCUMULATOR(8,  32, 16,  s32,  8, r,      72)
__CUPOLA_ACCUMULATOR(8,  8,  32,  s32,  2, r,      75)
__CUPOLA_ACCUMULATOR(8,  8,  128, s32,  2, r,      75)

// The primary template is empty, which keeps mma_sync from matching other combinations. Some products
// have a second form: saturating, or with AND for XOR.
template <int _Rows, int _Columns, int _Depth, class _Factor, class _Result, class _Addend,
          bool _Second = false>
struct __product {};

#define __CUPOLA_MULTIPLY(__opcode, ...)                                                           \
  if (_RowA && _RowB)                                                                              \
    __asm__ __volatile__(__opcode ".sync.aligned.row.row." __VA_ARGS__);                           \
  else if (_RowA)                                                                                  \
    __asm__ __volatile__(__opcode ".sync.aligned.row.col." __VA_ARGS__);                           \
  else if (_RowB)                                                                                  \
    __asm__ __volatile__(__opcode ".sync.aligned.col.row." __VA_ARGS__);                           \
  else                                                                                             \
    __asm__ __volatile__(__opcode ".sync.aligned.col.col." __VA_ARGS__);

#define __CUPOLA_PRODUCT(__m, __n, __k, __ab, __td, __tc, __second, __kind, __op, __suffix,        \
                         __nd, __kd, __na, __nb, __kab, __nc, __kc)                                \
  template <>                                                                                      \
  struct __product<__m, __n, __k, __type_##__ab, __type_##__td, __type_##__tc, __second> {         \
    typedef void __of_##__kind;                                                                    \
    template <bool _RowA, bool _RowB, class _Result, class _Factor, class _Addend>                 \
    static __CUPOLA_DEVICE void __run(_Result *__d, const _Factor *__a, const _Factor *__b,        \
                                      const _Addend *__c) {                                        \
      __CUPOLA_MULTIPLY("wmma.mma" __op, "m" #__m "n" #__n "k" #__k __suffix " "                   \
          __CUPOLA_TEXT_##__nd(__d) ", " __CUPOLA_TEXT_##__na(__a) ", "                            \
          __CUPOLA_TEXT_##__nb(__b) ", " __CUPOLA_TEXT_##__nc(__c) ";"                             \
          : __CUPOLA_BIND_##__nd(__d, "=" #__kd)                                                   \
          : __CUPOLA_BIND_##__na(__a, #__kab), __CUPOLA_BIND_##__nb(__b, #__kab),                  \
            __CUPOLA_BIND_##__nc(__c, #__kc))                                                      \
    }                                                                                              \
  };

// The last columns count the registers of D, of A and B, and of C, and give their constraints.
//               m   n   k    A, B  D    C    second  kind      operation    PTX types                   D     A  B     C
__CUPOLA_PRODUCT(16, 16, 16,  f16,  f16, f16, false,  reals,    "",          ".f16.f16",                 4, r, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(16, 16, 16,  f16,  f16, f32, false,  reals,    "",          ".f16.f32",                 4, r, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(16, 16, 16,  f16,  f32, f16, false,  reals,    "",          ".f32.f16",                 8, f, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(16, 16, 16,  f16,  f32, f32, false,  reals,    "",          ".f32.f32",                 8, f, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(32, 8,  16,  f16,  f16, f16, false,  reals,    "",          ".f16.f16",                 4, r, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(32, 8,  16,  f16,  f16, f32, false,  reals,    "",          ".f16.f32",                 4, r, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(32, 8,  16,  f16,  f32, f16, false,  reals,    "",          ".f32.f16",                 8, f, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(32, 8,  16,  f16,  f32, f32, false,  reals,    "",          ".f32.f32",                 8, f, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(8,  32, 16,  f16,  f16, f16, false,  reals,    "",          ".f16.f16",                 4, r, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(8,  32, 16,  f16,  f16, f32, false,  reals,    "",          ".f16.f32",                 4, r, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(8,  32, 16,  f16,  f32, f16, false,  reals,    "",          ".f32.f16",                 8, f, 8, 8, r, 4, r)
__CUPOLA_PRODUCT(8,  32, 16,  f16,  f32, f32, false,  reals,    "",          ".f32.f32",                 8, f, 8, 8, r, 8, f)
__CUPOLA_PRODUCT(16, 16, 16,  bf16, f32, f32, false,  reals,    "",          ".f32.bf16.bf16.f32",       8, f, 4, 4, r, 8, f)
__CUPOLA_PRODUCT(32, 8,  16,  bf16, f32, f32, false,  reals,    "",          ".f32.bf16.bf16.f32",       8, f, 8, 2, r, 8, f)
__CUPOLA_PRODUCT(8,  32, 16,  bf16, f32, f32, false,  reals,    "",          ".f32.bf16.bf16.f32",       8, f, 2, 8, r, 8, f)
__CUPOLA_PRODUCT(16, 16, 8,   tf32, f32, f32, false,  reals,    "",          ".f32.tf32.tf32.f32",       8, f, 4, 4, r, 8, f)
__CUPOLA_PRODUCT(8,  8,  4,   f64,  f64, f64, false,  reals,    "",          ".rn.f64.f64.f64.f64",      2, d, 1, 1, d, 2, d)
__CUPOLA_PRODUCT(16, 16, 16,  s8,   s32, s32, false,  integers, "",          ".s32.s8.s8.s32",           8, r, 2, 2, r, 8, r)
__CUPOLA_PRODUCT(16, 16, 16,  s8,   s32, s32, true,   integers, "",          ".s32.s8.s8.s32.satfinite", 8, r, 2, 2, r, 8, r)
__CUPOLA_PRODUCT(32, 8,  16,  s8,   s32, s32, false,  integers, "",          ".s32.s8.s8.s32",           8, r, 4, 1, r, 8, r)
__CUPOLA_PRODUCT(32, 8,  16,  s8,   s32, s32, true,   integers, "",          ".s32.s8.s8.s32.satfinite", 8, r, 4, 1, r, 8, r)
__CUPOLA_PRODUCT(8,  32, 16,  s8,   s32, s32, false,  integers, "",          ".s32.s8.s8.s32",           8, r, 1, 4, r, 8, r)
__CUPOLA_PRODUCT(8,  32, 16,  s8,   s32, s32, true,   integers, "",          ".s32.s8.s8.s32.satfinite", 8, r, 1, 4, r, 8, r)
__CUPOLA_PRODUCT(16, 16, 16,  u8,   s32, s32, false,  integers, "",          ".s32.u8.u8.s32",           8, r, 2, 2, r, 8, r)
__CUPOLA_PRODUCT(16, 16, 16,  u8,   s32, s32, true,   integers, "",          ".s32.u8.u8.s32.satfinite", 8, r, 2, 2, r, 8, r)
__CUPOLA_PRODUCT(32, 8,  16,  u8,   s32, s32, false,  integers, "",          ".s32.u8.u8.s32",           8, r, 4, 1, r, 8, r)
__CUPOLA_PRODUCT(32, 8,  16,  u8,   s32, s32, true,   integers, "",          ".s32.u8.u8.s32.satfinite", 8, r, 4, 1, r, 8, r)
__CUPOLA_PRODUCT(8,  32, 16,  u8,   s32, s32, false,  integers, "",          ".s32.u8.u8.s32",           8, r, 1, 4, r, 8, r)
__CUPOLA_PRODUCT(8,  32, 16,  u8,   s32, s32, true,   integers, "",          ".s32.u8.u8.s32.satfinite", 8, r, 1, 4, r, 8, r)
__CUPOLA_PRODUCT(8,  8,  32,  s4,   s32, s32, false,  integers, "",          ".s32.s4.s4.s32",           2, r, 1, 1, r, 2, r)
__CUPOLA_PRODUCT(8,  8,  32,  s4,   s32, s32, true,   integers, "",          ".s32.s4.s4.s32.satfinite", 2, r, 1, 1, r, 2, r)
__CUPOLA_PRODUCT(8,  8,  32,  u4,   s32, s32, false,  integers, "",          ".s32.u4.u4.s32",           2, r, 1, 1, r, 2, r)
__CUPOLA_PRODUCT(8,  8,  32,  u4,   s32, s32, true,   integers, "",          ".s32.u4.u4.s32.satfinite", 2, r, 1, 1, r, 2, r)
__CUPOLA_PRODUCT(8,  8,  128, b1,   s32, s32, false,  bits,     ".xor.popc", ".s32.b1.b1.s32",           2, r, 1, 1, r, 2, r)
__CUPOLA_PRODUCT(8,  8,  128, b1,   s32, s32, true,   bits,     ".and.popc", ".s32.b1.b1.s32",           2, r, 1, 1, r, 2, r)
// clang-format on

#undef __CUPOLA_PRODUCT
#undef __CUPOLA_MULTIPLY
#undef __CUPOLA_ACCUMULATOR
#undef __CUPOLA_FACTOR
#undef __CUPOLA_MATRIX_ACCESS
#undef __CUPOLA_BIND_8
#undef __CUPOLA_BIND_4
#undef __CUPOLA_BIND_2
#undef __CUPOLA_BIND_1
#undef __CUPOLA_TEXT_8
#undef __CUPOLA_TEXT_4
#undef __CUPOLA_TEXT_2
#undef __CUPOLA_TEXT_1

} // namespace __mma
} // namespace __cupola

#endif
