// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The atomic functions on 16, 32 and 64 bits. All are relaxed, and have device scope.
#ifndef __CUPOLA_DEVICE_ATOMIC_H
#define __CUPOLA_DEVICE_ATOMIC_H

#include "address_space.h"
#include "support.h"

// clang-format off

// Runs an atom instruction on __address, by the name __place. The tests vanish where LLVM knows the
// address space. In global memory a generic access of 32 bits is as good, but ptxas expands others.
#define __CUPOLA_IN_ITS_SPACE(...)                                                                 \
  const void *__place = __address;                                                                 \
  __CUPOLA_PER_THREAD {                                                                            \
    if (__nvvm_isspacep_shared(__address)) {                                                       \
      __place = reinterpret_cast<const void *>(__cupola::__guarded_shared(__address));             \
      __asm__ __volatile__("atom.shared." __VA_ARGS__ : "memory");                                 \
    } else if (sizeof(__value) != 4 && __nvvm_isspacep_global(__address))                          \
      __asm__ __volatile__("atom.global." __VA_ARGS__ : "memory");                                 \
    else                                                                                           \
      __asm__ __volatile__("atom." __VA_ARGS__ : "memory");                                        \
  }

// The builtins let LLVM find the address space of the pointer, which ptxas does not do. Up to
// Clang 22 they are known to give the bare instruction.
#if __clang_major__ <= 22
#define __CUPOLA_ATOMIC(__name, _Tp, __op, __reg, __builtin, _Arg, __start)                        \
  __start _Tp __name(_Tp *__address, _Tp __value) {                                                \
    return __builtin_bit_cast(                                                                     \
        _Tp, __builtin(reinterpret_cast<_Arg *>(__address), __builtin_bit_cast(_Arg, __value)));   \
  }
#else
#define __CUPOLA_ATOMIC(__name, _Tp, __op, __reg, __builtin, _Arg, __start)                        \
  __start _Tp __name(_Tp *__address, _Tp __value) {                                                \
    __CUPOLA_IN_ITS_SPACE(__op " %0, [%1], %2;"                                                    \
                          : "=" __reg(__value) : "l"(__place), __reg(__value))                     \
    return __value;                                                                                \
  }
#endif

//              name        type                PTX         reg  builtin                  its type            mark
__CUPOLA_ATOMIC(atomicAdd,  int,                "add.s32",  "r", __nvvm_atom_add_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAdd,  unsigned,           "add.u32",  "r", __nvvm_atom_add_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAdd,  unsigned long long, "add.u64",  "l", __nvvm_atom_add_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAdd,  float,              "add.f32",  "f", __nvvm_atom_add_gen_f,   float,              __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAdd,  double,             "add.f64",  "d", __nvvm_atom_add_gen_d,   double,             __CUPOLA_DEVICE_SM60)
__CUPOLA_ATOMIC(atomicExch, int,                "exch.b32", "r", __nvvm_atom_xchg_gen_i,  int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicExch, unsigned,           "exch.b32", "r", __nvvm_atom_xchg_gen_i,  int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicExch, unsigned long long, "exch.b64", "l", __nvvm_atom_xchg_gen_ll, long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicExch, float,              "exch.b32", "f", __nvvm_atom_xchg_gen_i,  int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMin,  int,                "min.s32",  "r", __nvvm_atom_min_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMin,  unsigned,           "min.u32",  "r", __nvvm_atom_min_gen_ui,  unsigned,           __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMin,  long long,          "min.s64",  "l", __nvvm_atom_min_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMin,  unsigned long long, "min.u64",  "l", __nvvm_atom_min_gen_ull, unsigned long long, __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMax,  int,                "max.s32",  "r", __nvvm_atom_max_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMax,  unsigned,           "max.u32",  "r", __nvvm_atom_max_gen_ui,  unsigned,           __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMax,  long long,          "max.s64",  "l", __nvvm_atom_max_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicMax,  unsigned long long, "max.u64",  "l", __nvvm_atom_max_gen_ull, unsigned long long, __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicInc,  unsigned,           "inc.u32",  "r", __nvvm_atom_inc_gen_ui,  unsigned,           __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicDec,  unsigned,           "dec.u32",  "r", __nvvm_atom_dec_gen_ui,  unsigned,           __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAnd,  int,                "and.b32",  "r", __nvvm_atom_and_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAnd,  unsigned,           "and.b32",  "r", __nvvm_atom_and_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAnd,  long long,          "and.b64",  "l", __nvvm_atom_and_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicAnd,  unsigned long long, "and.b64",  "l", __nvvm_atom_and_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicOr,   int,                "or.b32",   "r", __nvvm_atom_or_gen_i,    int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicOr,   unsigned,           "or.b32",   "r", __nvvm_atom_or_gen_i,    int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicOr,   long long,          "or.b64",   "l", __nvvm_atom_or_gen_ll,   long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicOr,   unsigned long long, "or.b64",   "l", __nvvm_atom_or_gen_ll,   long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicXor,  int,                "xor.b32",  "r", __nvvm_atom_xor_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicXor,  unsigned,           "xor.b32",  "r", __nvvm_atom_xor_gen_i,   int,                __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicXor,  long long,          "xor.b64",  "l", __nvvm_atom_xor_gen_ll,  long long,          __CUPOLA_DEVICE)
__CUPOLA_ATOMIC(atomicXor,  unsigned long long, "xor.b64",  "l", __nvvm_atom_xor_gen_ll,  long long,          __CUPOLA_DEVICE)

#define __CUPOLA_CAS(_Tp, __op, __reg, __start)                                                    \
  __start _Tp atomicCAS(_Tp *__address, _Tp __expected, _Tp __value) {                             \
    __CUPOLA_IN_ITS_SPACE(__op " %0, [%1], %2, %3;"                                                \
                          : "=" __reg(__value) : "l"(__place), __reg(__expected), __reg(__value))  \
    return __value;                                                                                \
  }
#define __CUPOLA_CAS_BY_BUILTIN(_Tp)                                                               \
  __CUPOLA_DEVICE _Tp atomicCAS(_Tp *__address, _Tp __expected, _Tp __value) {                     \
    return __sync_val_compare_and_swap(__address, __expected, __value);                            \
  }

// After Clang 19, the builtin comes with a system-wide fence.
#if __clang_major__ <= 19
__CUPOLA_CAS_BY_BUILTIN(int)
__CUPOLA_CAS_BY_BUILTIN(unsigned)
__CUPOLA_CAS_BY_BUILTIN(unsigned long long)
#else
__CUPOLA_CAS(int,                "cas.b32", "r", __CUPOLA_DEVICE)
__CUPOLA_CAS(unsigned,           "cas.b32", "r", __CUPOLA_DEVICE)
__CUPOLA_CAS(unsigned long long, "cas.b64", "l", __CUPOLA_DEVICE)
#endif
__CUPOLA_CAS(unsigned short,     "cas.b16", "h", __CUPOLA_DEVICE_SM70)
// clang-format on

// PTX has no atomic subtraction. The negation is unsigned, so that INT_MIN does not overflow.
__CUPOLA_DEVICE unsigned atomicSub(unsigned *__address, unsigned __value) {
  return atomicAdd(__address, 0u - __value);
}
__CUPOLA_DEVICE int atomicSub(int *__address, int __value) {
  return atomicAdd(__address, static_cast<int>(0u - static_cast<unsigned>(__value)));
}

#undef __CUPOLA_CAS_BY_BUILTIN
#undef __CUPOLA_CAS
#undef __CUPOLA_ATOMIC
#undef __CUPOLA_IN_ITS_SPACE

#endif
