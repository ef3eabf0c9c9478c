// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Atomics on float2, float4 and any 16-byte type, from sm_90 on.
#ifndef __CUPOLA_DEVICE_ATOMIC_WIDE_H
#define __CUPOLA_DEVICE_ATOMIC_WIDE_H

#include "../../vector_types.h"
#include "atomic_scoped.h"
#include "support.h"

// The vector forms work on global memory only, and are atomic element by element. Before PTX 8.1
// they are therefore the scalar additions.
#if __CUPOLA_PTX >= 81
#define __CUPOLA_VECTOR_ADD(__name, __atom)                                                        \
  __CUPOLA_DEVICE_SM90 float2 __name(float2 *__address, float2 __value) {                          \
    float2 __old;                                                                                  \
    __CUPOLA_ACCESS_ASM(__atom ".global.add.v2.f32 {%0, %1}, [%2], {%3, %4};" : "=f"(__old.x),     \
                        "=f"(__old.y) : "l"(__address), "f"(__value.x), "f"(__value.y));           \
    return __old;                                                                                  \
  }                                                                                                \
  __CUPOLA_DEVICE_SM90 float4 __name(float4 *__address, float4 __value) {                          \
    float4 __old;                                                                                  \
    __CUPOLA_ACCESS_ASM(                                                                           \
        __atom ".global.add.v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};" : "=f"(__old.x),     \
        "=f"(__old.y), "=f"(__old.z), "=f"(__old.w) : "l"(__address), "f"(__value.x),              \
        "f"(__value.y), "f"(__value.z), "f"(__value.w));                                           \
    return __old;                                                                                  \
  }
#else
#define __CUPOLA_VECTOR_ADD(__name, __atom)                                                        \
  __CUPOLA_DEVICE_SM90 float2 __name(float2 *__address, float2 __value) {                          \
    return float2{__name(&__address->x, __value.x), __name(&__address->y, __value.y)};             \
  }                                                                                                \
  __CUPOLA_DEVICE_SM90 float4 __name(float4 *__address, float4 __value) {                          \
    return float4{__name(&__address->x, __value.x), __name(&__address->y, __value.y),              \
                  __name(&__address->z, __value.z), __name(&__address->w, __value.w)};             \
  }
#endif
__CUPOLA_VECTOR_ADD(atomicAdd, "atom")
__CUPOLA_VECTOR_ADD(atomicAdd_block, "atom.cta")
__CUPOLA_VECTOR_ADD(atomicAdd_system, "atom.sys")
#undef __CUPOLA_VECTOR_ADD

namespace __cupola {

struct __bits128 {
  unsigned long long __low, __high;
  __CUPOLA_DEVICE bool operator==(__bits128 __other) const {
    return __low == __other.__low && __high == __other.__high;
  }
};

template <class _Tp>
using __if_atomic128_t =
    __enable_if_t<sizeof(_Tp) == 16 && alignof(_Tp) >= 16 && __is_trivially_copyable(_Tp), _Tp>;

} // namespace __cupola

// Older Clangs have no constraint for a 128-bit register, so the halves are joined inside the PTX.
// %0 and %1 are the old value, %2 the address, %3 and %4 the new value, %5 and %6 the expected one.
// clang-format off
#define __CUPOLA_ATOMIC128(__exchange, __compare, __atom, __needs)                                 \
  template <class _Tp> __CUPOLA_NEEDS_SM(90) __needs __CUPOLA_DEVICE                               \
  __cupola::__if_atomic128_t<_Tp> __exchange(_Tp *__address, _Tp __value) {                        \
    const auto __next = __builtin_bit_cast(__cupola::__bits128, __value);                          \
    __cupola::__bits128 __old;                                                                     \
    __CUPOLA_ACCESS_ASM("{ .reg .b128 old, val; mov.b128 val, {%3, %4}; "                          \
                        __atom ".exch.b128 old, [%2], val; mov.b128 {%0, %1}, old; }"              \
                        : "=l"(__old.__low), "=l"(__old.__high)                                    \
                        : "l"(__address), "l"(__next.__low), "l"(__next.__high));                  \
    return __builtin_bit_cast(_Tp, __old);                                                         \
  }                                                                                                \
  template <class _Tp> __CUPOLA_NEEDS_SM(90) __needs __CUPOLA_DEVICE                               \
  __cupola::__if_atomic128_t<_Tp> __compare(_Tp *__address, _Tp __expected, _Tp __value) {         \
    const auto __next = __builtin_bit_cast(__cupola::__bits128, __value);                          \
    const auto __wanted = __builtin_bit_cast(__cupola::__bits128, __expected);                     \
    __cupola::__bits128 __old;                                                                     \
    __CUPOLA_ACCESS_ASM("{ .reg .b128 old, val; mov.b128 val, {%3, %4}; mov.b128 old, {%5, %6}; "  \
                        __atom ".cas.b128 old, [%2], old, val; mov.b128 {%0, %1}, old; }"          \
                        : "=l"(__old.__low), "=l"(__old.__high)                                    \
                        : "l"(__address), "l"(__next.__low), "l"(__next.__high),                   \
                          "l"(__wanted.__low), "l"(__wanted.__high));                              \
    return __builtin_bit_cast(_Tp, __old);                                                         \
  }
__CUPOLA_ATOMIC128(atomicExch,        atomicCAS,        "atom",     __CUPOLA_NEEDS_PTX(83))
__CUPOLA_ATOMIC128(atomicExch_block,  atomicCAS_block,  "atom.cta", __CUPOLA_NEEDS_PTX(83))
__CUPOLA_ATOMIC128(atomicExch_system, atomicCAS_system, "atom.sys", __CUPOLA_NEEDS_PTX(84))
// clang-format on
#undef __CUPOLA_ATOMIC128

#endif
