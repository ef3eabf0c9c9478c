// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The PTX behind the __nv_atomic functions: each memory access in every order and scope.
//
// Order and scope are part of an instruction's name. Its form is 4 times the place of the order plus
// that of the scope. The scopes are block, cluster, device and system. The orders are relaxed;
// acquire, or release for a store; and, for an atom alone, release and acq_rel.
#ifndef __CUPOLA_DEVICE_ORDERED_INSTRUCTIONS_H
#define __CUPOLA_DEVICE_ORDERED_INSTRUCTIONS_H

#include "../base/asm_text.h"
#include "atomic_wide.h"
#include "support.h"

// Before sm_90 the device stands for a cluster.
#if __CUPOLA_SM >= 90
#define __CUPOLA_CLUSTER_SCOPE ".cluster"
#else
#define __CUPOLA_CLUSTER_SCOPE ".gpu"
#endif

// An atom, and a load or store, whose text is the head, the order, the scope and the tail. Where the
// text cannot be computed they list all forms, and the optimiser keeps one. Enumerators are cast,
// because a comparison with one is slow to parse.
// clang-format off
#ifndef __CUDA_ARCH__
#define __CUPOLA_ATOM(...)
#define __CUPOLA_MOVE(...)
#elif __CUPOLA_SM < 70 // no orders: fences do it all
#define __CUPOLA_ATOM(__kind, __head, __tail, ...)                                                 \
  __CUPOLA_ASM_IF (int(_Access) == int(__access::__kind))                                          \
    switch (__form % 4) {                                                                          \
    case 0:  __asm__ __volatile__(__head ".cta" __tail __VA_ARGS__); break;                        \
    case 1:  __asm__ __volatile__(__head __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break;        \
    case 2:  __asm__ __volatile__(__head ".gpu" __tail __VA_ARGS__); break;                        \
    default: __asm__ __volatile__(__head ".sys" __tail __VA_ARGS__); break;                        \
    }
#define __CUPOLA_MOVE(__kind, __head, __stronger, __tail, ...)                                     \
  __CUPOLA_ASM_IF (int(_Access) == int(__access::__kind))                                          \
    __asm__ __volatile__(__head ".volatile" __tail __VA_ARGS__);
#elif __CUPOLA_COMPUTES_ASM
#define __CUPOLA_ATOM(__kind, __head, __tail, ...)                                                 \
  if constexpr (int(_Access) == int(__access::__kind))                                             \
    __asm__ __volatile__((__ordered_text<_Form>(__head, ".acquire", __tail)) __VA_ARGS__);
#define __CUPOLA_MOVE(__kind, __head, __stronger, __tail, ...)                                     \
  if constexpr (int(_Access) == int(__access::__kind))                                             \
    __asm__ __volatile__((__ordered_text<_Form>(__head, __stronger, __tail)) __VA_ARGS__);
#else
#define __CUPOLA_ATOM(__kind, __head, __tail, ...)                                                 \
  if (int(_Access) == int(__access::__kind))                                                       \
    switch (__form) {                                                                              \
    case 0:  __asm__ __volatile__(__head ".relaxed" ".cta" __tail __VA_ARGS__); break;             \
    case 1:  __asm__ __volatile__(__head ".relaxed" __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 2:  __asm__ __volatile__(__head ".relaxed" ".gpu" __tail __VA_ARGS__); break;             \
    case 3:  __asm__ __volatile__(__head ".relaxed" ".sys" __tail __VA_ARGS__); break;             \
    case 4:  __asm__ __volatile__(__head ".acquire" ".cta" __tail __VA_ARGS__); break;             \
    case 5:  __asm__ __volatile__(__head ".acquire" __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 6:  __asm__ __volatile__(__head ".acquire" ".gpu" __tail __VA_ARGS__); break;             \
    case 7:  __asm__ __volatile__(__head ".acquire" ".sys" __tail __VA_ARGS__); break;             \
    case 8:  __asm__ __volatile__(__head ".release" ".cta" __tail __VA_ARGS__); break;             \
    case 9:  __asm__ __volatile__(__head ".release" __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 10: __asm__ __volatile__(__head ".release" ".gpu" __tail __VA_ARGS__); break;             \
    case 11: __asm__ __volatile__(__head ".release" ".sys" __tail __VA_ARGS__); break;             \
    case 12: __asm__ __volatile__(__head ".acq_rel" ".cta" __tail __VA_ARGS__); break;             \
    case 13: __asm__ __volatile__(__head ".acq_rel" __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 14: __asm__ __volatile__(__head ".acq_rel" ".gpu" __tail __VA_ARGS__); break;             \
    default: __asm__ __volatile__(__head ".acq_rel" ".sys" __tail __VA_ARGS__); break;             \
    }
#define __CUPOLA_MOVE(__kind, __head, __stronger, __tail, ...)                                     \
  if (int(_Access) == int(__access::__kind))                                                       \
    switch (__form) {                                                                              \
    case 0:  __asm__ __volatile__(__head ".relaxed" ".cta" __tail __VA_ARGS__); break;             \
    case 1:  __asm__ __volatile__(__head ".relaxed" __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 2:  __asm__ __volatile__(__head ".relaxed" ".gpu" __tail __VA_ARGS__); break;             \
    case 3:  __asm__ __volatile__(__head ".relaxed" ".sys" __tail __VA_ARGS__); break;             \
    case 4:  __asm__ __volatile__(__head __stronger ".cta" __tail __VA_ARGS__); break;             \
    case 5:  __asm__ __volatile__(__head __stronger __CUPOLA_CLUSTER_SCOPE __tail __VA_ARGS__); break; \
    case 6:  __asm__ __volatile__(__head __stronger ".gpu" __tail __VA_ARGS__); break;             \
    default: __asm__ __volatile__(__head __stronger ".sys" __tail __VA_ARGS__); break;             \
    }
#endif
// clang-format on

// Which parameters an instruction needs depends on the compiler and the pass.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"

namespace __cupola {

enum class __access {
  __load,
  __store,
  __exchange,
  __compare_exchange,
  __add,
  __add_float,
  __min,
  __min_signed,
  __max,
  __max_signed,
  __and,
  __or,
  __xor
};

#if __CUPOLA_COMPUTES_ASM
template <int _Form>
constexpr __asm_text __ordered_text(const char *__head, const char *__stronger,
                                    const char *__tail) {
  return __join(__head, __pick<_Form / 4>(".relaxed", __stronger, ".release", ".acq_rel"),
                __pick<_Form % 4>(".cta", __CUPOLA_CLUSTER_SCOPE, ".gpu", ".sys"), __tail);
}
#endif

// clang-format off

// One access to an object of _Bits bits, up to 64. __word brings the new value and takes the old.
// It is a 64-bit register and the width is an operand, which halves the text to parse. ptxas drops
// the conversions.
#define __CUPOLA_NARROW "{ .reg .b%2 val, was; cvt.u%2.u64 val, %0; "
#define __CUPOLA_EXTEND "cvt.u64.u%2 %0, was; }"
#define __CUPOLA_ON_WORD : "+l"(__word) : "l"(__address), "n"(_Bits) : "memory"

template <__access _Access, int _Bits, int _Form>
__CUPOLA_DEVICE unsigned long long __instruction(const volatile void *__address,
                                                 unsigned long long __word,
                                                 unsigned long long __expected, int __form) {
  __CUPOLA_MOVE(__load,  "ld", ".acquire", ".u%2 %0, [%1];", __CUPOLA_ON_WORD)
  __CUPOLA_MOVE(__store, "st", ".release", ".u%2 [%1], %0;", __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__exchange,   __CUPOLA_NARROW "atom", ".exch.b%2 was, [%1], val; " __CUPOLA_EXTEND, __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__add,        __CUPOLA_NARROW "atom", ".add.u%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__add_float,  __CUPOLA_NARROW "atom", ".add.f%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__min,        __CUPOLA_NARROW "atom", ".min.u%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__min_signed, __CUPOLA_NARROW "atom", ".min.s%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__max,        __CUPOLA_NARROW "atom", ".max.u%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__max_signed, __CUPOLA_NARROW "atom", ".max.s%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__and,        __CUPOLA_NARROW "atom", ".and.b%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__or,         __CUPOLA_NARROW "atom", ".or.b%2 was, [%1], val; " __CUPOLA_EXTEND,   __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__xor,        __CUPOLA_NARROW "atom", ".xor.b%2 was, [%1], val; " __CUPOLA_EXTEND,  __CUPOLA_ON_WORD)
  __CUPOLA_ATOM(__compare_exchange, __CUPOLA_NARROW "cvt.u%2.u64 was, %3; atom",
                ".cas.b%2 was, [%1], was, val; " __CUPOLA_EXTEND,
                : "+l"(__word) : "l"(__address), "n"(_Bits), "l"(__expected) : "memory")
  return __word;
}

// The same for 128 bits. Without the instructions it is never called.
#define __CUPOLA_MERGE "{ .reg .b128 val, was; mov.b128 val, {%0, %1}; "
#define __CUPOLA_SPLIT " mov.b128 {%0, %1}, was; }"
#define __CUPOLA_ON_HALVES : "+l"(__low), "+l"(__high) : "l"(__address) : "memory"

template <__access _Access, int _Bits, int _Form>
__CUPOLA_DEVICE __bits128 __instruction(const volatile void *__address, __bits128 __word,
                                        __bits128 __expected, int __form) {
  unsigned long long __low = __word.__low, __high = __word.__high;
#if __CUPOLA_SM >= 70 && __CUPOLA_PTX >= 84
  __CUPOLA_MOVE(__load,  __CUPOLA_MERGE "ld", ".acquire", ".b128 was, [%2];" __CUPOLA_SPLIT, __CUPOLA_ON_HALVES)
  __CUPOLA_MOVE(__store, __CUPOLA_MERGE "st", ".release", ".b128 [%2], val; }",              __CUPOLA_ON_HALVES)
#endif
#if __CUPOLA_SM >= 90 && __CUPOLA_PTX >= 84
  __CUPOLA_ATOM(__exchange, __CUPOLA_MERGE "atom", ".exch.b128 was, [%2], val;" __CUPOLA_SPLIT,
                __CUPOLA_ON_HALVES)
  __CUPOLA_ATOM(__compare_exchange, __CUPOLA_MERGE "mov.b128 was, {%3, %4}; atom",
                ".cas.b128 was, [%2], was, val;" __CUPOLA_SPLIT,
                : "+l"(__low), "+l"(__high)
                : "l"(__address), "l"(__expected.__low), "l"(__expected.__high) : "memory")
#endif
  return {__low, __high};
}

// A fence in the scope of that place, which is sequentially consistent or only acq_rel.
__CUPOLA_DEVICE void __fence_instruction(bool __is_sequential, int __place) {
#if __CUPOLA_SM >= 70
  if (__is_sequential)
    switch (__place) {
    case 0:  __CUPOLA_MEMORY_ASM("fence.sc.cta;" : :); break;
    case 1:  __CUPOLA_MEMORY_ASM("fence.sc" __CUPOLA_CLUSTER_SCOPE ";" : :); break;
    case 2:  __CUPOLA_MEMORY_ASM("fence.sc.gpu;" : :); break;
    default: __CUPOLA_MEMORY_ASM("fence.sc.sys;" : :);
    }
  else
    switch (__place) {
    case 0:  __CUPOLA_MEMORY_ASM("fence.acq_rel.cta;" : :); break;
    case 1:  __CUPOLA_MEMORY_ASM("fence.acq_rel" __CUPOLA_CLUSTER_SCOPE ";" : :); break;
    case 2:  __CUPOLA_MEMORY_ASM("fence.acq_rel.gpu;" : :); break;
    default: __CUPOLA_MEMORY_ASM("fence.acq_rel.sys;" : :);
    }
#else
  if (__place == 0)
    __nvvm_membar_cta();
  else if (__place < 3)
    __nvvm_membar_gl();
  else
    __nvvm_membar_sys();
#endif
}
// clang-format on

} // namespace __cupola

#pragma clang diagnostic pop

#undef __CUPOLA_ON_HALVES
#undef __CUPOLA_SPLIT
#undef __CUPOLA_MERGE
#undef __CUPOLA_ON_WORD
#undef __CUPOLA_EXTEND
#undef __CUPOLA_NARROW
#undef __CUPOLA_MOVE
#undef __CUPOLA_ATOM
#undef __CUPOLA_CLUSTER_SCOPE

#endif
