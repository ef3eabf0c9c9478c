// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loads and stores of global memory with a cache hint.
#ifndef __CUPOLA_DEVICE_LOAD_STORE_H
#define __CUPOLA_DEVICE_LOAD_STORE_H

#include "../../vector_types.h"
#include "../base/asm_text.h"
#include "support.h"

namespace __cupola {

typedef int __four_words __attribute__((__ext_vector_type__(4)));

// From Clang 20 on, the builtin is a load with a mark that the optimiser drops from a vector.
__CUPOLA_DEVICE __four_words __ldg_16_bytes(const __four_words *__address) {
#if __clang_major__ >= 20
  int __x, __y, __z, __w;
  __CUPOLA_ACCESS_ASM("ld.global.nc.v4.b32 {%0, %1, %2, %3}, [%4];" : "=r"(__x), "=r"(__y),
                      "=r"(__z), "=r"(__w) : "l"(__address));
  return __four_words{__x, __y, __z, __w};
#else
  return __nvvm_ldg_i4(__address);
#endif
}

} // namespace __cupola

// The data behind __ldg is constant while the kernel runs, so the builtins may move and merge it.
// A small vector travels as one integer.
#define __CUPOLA_LDG(_Tp, __builtin, _Carrier)                                                     \
  __CUPOLA_DEVICE _Tp __ldg(const _Tp *__address) {                                                \
    return __builtin_bit_cast(_Tp, __builtin(reinterpret_cast<const _Carrier *>(__address)));      \
  }
// clang-format off
__CUPOLA_LDG(char,               __nvvm_ldg_c,   char)
__CUPOLA_LDG(signed char,        __nvvm_ldg_c,   char)
__CUPOLA_LDG(unsigned char,      __nvvm_ldg_uc,  unsigned char)
__CUPOLA_LDG(short,              __nvvm_ldg_s,   short)
__CUPOLA_LDG(unsigned short,     __nvvm_ldg_us,  unsigned short)
__CUPOLA_LDG(int,                __nvvm_ldg_i,   int)
__CUPOLA_LDG(unsigned,           __nvvm_ldg_ui,  unsigned)
__CUPOLA_LDG(long,               __nvvm_ldg_l,   long)
__CUPOLA_LDG(unsigned long,      __nvvm_ldg_ul,  unsigned long)
__CUPOLA_LDG(long long,          __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(unsigned long long, __nvvm_ldg_ull, unsigned long long)
__CUPOLA_LDG(float,              __nvvm_ldg_f,   float)
__CUPOLA_LDG(double,             __nvvm_ldg_d,   double)
__CUPOLA_LDG(char2,              __nvvm_ldg_s,   short)
__CUPOLA_LDG(uchar2,             __nvvm_ldg_s,   short)
__CUPOLA_LDG(char4,              __nvvm_ldg_i,   int)
__CUPOLA_LDG(uchar4,             __nvvm_ldg_i,   int)
__CUPOLA_LDG(short2,             __nvvm_ldg_i,   int)
__CUPOLA_LDG(ushort2,            __nvvm_ldg_i,   int)
__CUPOLA_LDG(short4,             __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(ushort4,            __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(int2,               __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(uint2,              __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(int4,               __cupola::__ldg_16_bytes, __cupola::__four_words)
__CUPOLA_LDG(uint4,              __cupola::__ldg_16_bytes, __cupola::__four_words)
__CUPOLA_LDG(longlong2,          __cupola::__ldg_16_bytes, __cupola::__four_words)
__CUPOLA_LDG(ulonglong2,         __cupola::__ldg_16_bytes, __cupola::__four_words)
__CUPOLA_LDG(float2,             __nvvm_ldg_ll,  long long)
__CUPOLA_LDG(float4,             __cupola::__ldg_16_bytes, __cupola::__four_words)
__CUPOLA_LDG(double2,            __cupola::__ldg_16_bytes, __cupola::__four_words)
// clang-format on
#undef __CUPOLA_LDG

namespace __cupola {

template <class _Tp> __host__ __device__ _Tp __some();

// The type that __ldg reads through a _Pointer. The other hints take the same types.
template <class _Pointer> using __cached_t = decltype(::__ldg(__some<_Pointer>()));

// An access with hint number _Hint.
// clang-format off
#if __CUPOLA_COMPUTES_ASM
#define __CUPOLA_LD(__tail, ...)                                                                   \
  __CUPOLA_ACCESS_ASM((__join("ld.global", __pick<_Hint>(".ca", ".cg", ".cs", ".lu", ".cv"), __tail)) \
                      __VA_ARGS__);
#define __CUPOLA_ST(__tail, ...)                                                                   \
  __CUPOLA_ACCESS_ASM((__join("st.global", __pick<_Hint>(".wb", ".cg", ".cs", ".wt"), __tail))     \
                      __VA_ARGS__);
#else
#define __CUPOLA_LD(__tail, ...)                                                                   \
  switch (_Hint) {                                                                                 \
  case 0:  __CUPOLA_ACCESS_ASM("ld.global.ca" __tail __VA_ARGS__); break;                          \
  case 1:  __CUPOLA_ACCESS_ASM("ld.global.cg" __tail __VA_ARGS__); break;                          \
  case 2:  __CUPOLA_ACCESS_ASM("ld.global.cs" __tail __VA_ARGS__); break;                          \
  case 3:  __CUPOLA_ACCESS_ASM("ld.global.lu" __tail __VA_ARGS__); break;                          \
  default: __CUPOLA_ACCESS_ASM("ld.global.cv" __tail __VA_ARGS__);                                 \
  }
#define __CUPOLA_ST(__tail, ...)                                                                   \
  switch (_Hint) {                                                                                 \
  case 0:  __CUPOLA_ACCESS_ASM("st.global.wb" __tail __VA_ARGS__); break;                          \
  case 1:  __CUPOLA_ACCESS_ASM("st.global.cg" __tail __VA_ARGS__); break;                          \
  case 2:  __CUPOLA_ACCESS_ASM("st.global.cs" __tail __VA_ARGS__); break;                          \
  default: __CUPOLA_ACCESS_ASM("st.global.wt" __tail __VA_ARGS__);                                 \
  }
#endif

// The memory may change between two of these loads, so unlike __ldg they are never merged.
template <int _Hint, class _Tp> __CUPOLA_DEVICE _Tp __hinted_load(const _Tp *__address) {
  unsigned __w[4];
  __CUPOLA_ASM_IF (sizeof(_Tp) == 1)
    __CUPOLA_LD(".u8 %0, [%1];", : "=r"(__w[0]) : "l"(__address))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 2)
    __CUPOLA_LD(".u16 %0, [%1];", : "=r"(__w[0]) : "l"(__address))
  else __CUPOLA_ASM_IF (__same<_Tp, float>::__value)
    __CUPOLA_LD(".f32 %0, [%1];", : "=r"(__w[0]) : "l"(__address))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 4)
    __CUPOLA_LD(".b32 %0, [%1];", : "=r"(__w[0]) : "l"(__address))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 8) {
    unsigned long long __whole;
    __CUPOLA_LD(".b64 %0, [%1];", : "=l"(__whole) : "l"(__address))
    __builtin_memcpy(__w, &__whole, 8);
  } else
    __CUPOLA_LD(".v4.b32 {%0, %1, %2, %3}, [%4];",
                : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3]) : "l"(__address))
  _Tp __value;
  __builtin_memcpy(&__value, __w, sizeof(_Tp));
  return __value;
}

template <int _Hint, class _Tp> __CUPOLA_DEVICE void __hinted_store(_Tp *__address, const _Tp &__value) {
  unsigned __w[4] = {};
  __builtin_memcpy(__w, &__value, sizeof(_Tp));
  __CUPOLA_ASM_IF (sizeof(_Tp) == 1)
    __CUPOLA_ST(".u8 [%0], %1;", : : "l"(__address), "r"(__w[0]))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 2)
    __CUPOLA_ST(".u16 [%0], %1;", : : "l"(__address), "r"(__w[0]))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 4)
    __CUPOLA_ST(".b32 [%0], %1;", : : "l"(__address), "r"(__w[0]))
  else __CUPOLA_ASM_IF (sizeof(_Tp) == 8) {
    unsigned long long __whole;
    __builtin_memcpy(&__whole, __w, 8);
    __CUPOLA_ST(".b64 [%0], %1;", : : "l"(__address), "l"(__whole))
  } else
    __CUPOLA_ST(".v4.b32 [%0], {%1, %2, %3, %4};",
                : : "l"(__address), "r"(__w[0]), "r"(__w[1]), "r"(__w[2]), "r"(__w[3]))
}
// clang-format on
#undef __CUPOLA_ST
#undef __CUPOLA_LD

} // namespace __cupola

// Each hint is one template over the pointer, since 270 overloads would slow every compile.
#define __CUPOLA_HINTED_LOAD(__name, __hint)                                                       \
  template <class _Pointer>                                                                        \
  __CUPOLA_DEVICE __cupola::__cached_t<_Pointer> __name(_Pointer __pointer) {                      \
    const __cupola::__cached_t<_Pointer> *const __address = __pointer;                             \
    return __cupola::__hinted_load<__hint>(__address);                                             \
  }
__CUPOLA_HINTED_LOAD(__ldca, 0)
__CUPOLA_HINTED_LOAD(__ldcg, 1)
__CUPOLA_HINTED_LOAD(__ldcs, 2)
__CUPOLA_HINTED_LOAD(__ldlu, 3)
__CUPOLA_HINTED_LOAD(__ldcv, 4)
#undef __CUPOLA_HINTED_LOAD

#define __CUPOLA_HINTED_STORE(__name, __hint)                                                      \
  template <class _Pointer>                                                                        \
  __CUPOLA_DEVICE void __name(_Pointer __pointer, __cupola::__cached_t<_Pointer> __value) {        \
    decltype(__value) *const __address = __pointer;                                                \
    __cupola::__hinted_store<__hint>(__address, __value);                                          \
  }
__CUPOLA_HINTED_STORE(__stwb, 0)
__CUPOLA_HINTED_STORE(__stcg, 1)
__CUPOLA_HINTED_STORE(__stcs, 2)
__CUPOLA_HINTED_STORE(__stwt, 3)
#undef __CUPOLA_HINTED_STORE

#endif
