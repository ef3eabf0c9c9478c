// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The _block and _system forms of the atomic functions on 32 and 64 bits.
//
// A scope matters only in global memory. They are inline PTX because the scoped builtins compare
// unsigned values as signed.
#ifndef __CUPOLA_DEVICE_ATOMIC_SCOPED_H
#define __CUPOLA_DEVICE_ATOMIC_SCOPED_H

#include "atomic.h"
#include "support.h"

// clang-format off
#define __CUPOLA_SCOPED(__plain, __block, __system, _Tp, __op, __reg)                              \
  __CUPOLA_DEVICE_SM60 _Tp __block(_Tp *__address, _Tp __value) {                                  \
    if (!__nvvm_isspacep_global(__address))                                                        \
      return __plain(__address, __value);                                                          \
    __CUPOLA_ACCESS_ASM("atom.global.cta." __op " %0, [%1], %2;"                                   \
                        : "=" __reg(__value) : "l"(__address), __reg(__value));                    \
    return __value;                                                                                \
  }                                                                                                \
  __CUPOLA_DEVICE_SM60 _Tp __system(_Tp *__address, _Tp __value) {                                 \
    if (!__nvvm_isspacep_global(__address))                                                        \
      return __plain(__address, __value);                                                          \
    __CUPOLA_ACCESS_ASM("atom.global.sys." __op " %0, [%1], %2;"                                   \
                        : "=" __reg(__value) : "l"(__address), __reg(__value));                    \
    return __value;                                                                                \
  }

//              device      block             system             type                PTX         reg
__CUPOLA_SCOPED(atomicAdd,  atomicAdd_block,  atomicAdd_system,  int,                "add.s32",  "r")
__CUPOLA_SCOPED(atomicAdd,  atomicAdd_block,  atomicAdd_system,  unsigned,           "add.u32",  "r")
__CUPOLA_SCOPED(atomicAdd,  atomicAdd_block,  atomicAdd_system,  unsigned long long, "add.u64",  "l")
__CUPOLA_SCOPED(atomicAdd,  atomicAdd_block,  atomicAdd_system,  float,              "add.f32",  "f")
__CUPOLA_SCOPED(atomicAdd,  atomicAdd_block,  atomicAdd_system,  double,             "add.f64",  "d")
__CUPOLA_SCOPED(atomicExch, atomicExch_block, atomicExch_system, int,                "exch.b32", "r")
__CUPOLA_SCOPED(atomicExch, atomicExch_block, atomicExch_system, unsigned,           "exch.b32", "r")
__CUPOLA_SCOPED(atomicExch, atomicExch_block, atomicExch_system, unsigned long long, "exch.b64", "l")
__CUPOLA_SCOPED(atomicExch, atomicExch_block, atomicExch_system, float,              "exch.b32", "f")
__CUPOLA_SCOPED(atomicMin,  atomicMin_block,  atomicMin_system,  int,                "min.s32",  "r")
__CUPOLA_SCOPED(atomicMin,  atomicMin_block,  atomicMin_system,  unsigned,           "min.u32",  "r")
__CUPOLA_SCOPED(atomicMin,  atomicMin_block,  atomicMin_system,  long long,          "min.s64",  "l")
__CUPOLA_SCOPED(atomicMin,  atomicMin_block,  atomicMin_system,  unsigned long long, "min.u64",  "l")
__CUPOLA_SCOPED(atomicMax,  atomicMax_block,  atomicMax_system,  int,                "max.s32",  "r")
__CUPOLA_SCOPED(atomicMax,  atomicMax_block,  atomicMax_system,  unsigned,           "max.u32",  "r")
__CUPOLA_SCOPED(atomicMax,  atomicMax_block,  atomicMax_system,  long long,          "max.s64",  "l")
__CUPOLA_SCOPED(atomicMax,  atomicMax_block,  atomicMax_system,  unsigned long long, "max.u64",  "l")
__CUPOLA_SCOPED(atomicInc,  atomicInc_block,  atomicInc_system,  unsigned,           "inc.u32",  "r")
__CUPOLA_SCOPED(atomicDec,  atomicDec_block,  atomicDec_system,  unsigned,           "dec.u32",  "r")
__CUPOLA_SCOPED(atomicAnd,  atomicAnd_block,  atomicAnd_system,  int,                "and.b32",  "r")
__CUPOLA_SCOPED(atomicAnd,  atomicAnd_block,  atomicAnd_system,  unsigned,           "and.b32",  "r")
__CUPOLA_SCOPED(atomicAnd,  atomicAnd_block,  atomicAnd_system,  long long,          "and.b64",  "l")
__CUPOLA_SCOPED(atomicAnd,  atomicAnd_block,  atomicAnd_system,  unsigned long long, "and.b64",  "l")
__CUPOLA_SCOPED(atomicOr,   atomicOr_block,   atomicOr_system,   int,                "or.b32",   "r")
__CUPOLA_SCOPED(atomicOr,   atomicOr_block,   atomicOr_system,   unsigned,           "or.b32",   "r")
__CUPOLA_SCOPED(atomicOr,   atomicOr_block,   atomicOr_system,   long long,          "or.b64",   "l")
__CUPOLA_SCOPED(atomicOr,   atomicOr_block,   atomicOr_system,   unsigned long long, "or.b64",   "l")
__CUPOLA_SCOPED(atomicXor,  atomicXor_block,  atomicXor_system,  int,                "xor.b32",  "r")
__CUPOLA_SCOPED(atomicXor,  atomicXor_block,  atomicXor_system,  unsigned,           "xor.b32",  "r")
__CUPOLA_SCOPED(atomicXor,  atomicXor_block,  atomicXor_system,  long long,          "xor.b64",  "l")
__CUPOLA_SCOPED(atomicXor,  atomicXor_block,  atomicXor_system,  unsigned long long, "xor.b64",  "l")

#define __CUPOLA_SCOPED_CAS(__name, _Tp, __instruction, __reg)                                     \
  __CUPOLA_DEVICE_SM60 _Tp __name(_Tp *__address, _Tp __expected, _Tp __value) {                   \
    if (!__nvvm_isspacep_global(__address))                                                        \
      return atomicCAS(__address, __expected, __value);                                            \
    __CUPOLA_ACCESS_ASM(__instruction " %0, [%1], %2, %3;"                                         \
                        : "=" __reg(__value) : "l"(__address), __reg(__expected), __reg(__value)); \
    return __value;                                                                                \
  }

__CUPOLA_SCOPED_CAS(atomicCAS_block,  int,                "atom.global.cta.cas.b32", "r")
__CUPOLA_SCOPED_CAS(atomicCAS_block,  unsigned,           "atom.global.cta.cas.b32", "r")
__CUPOLA_SCOPED_CAS(atomicCAS_block,  unsigned long long, "atom.global.cta.cas.b64", "l")
__CUPOLA_SCOPED_CAS(atomicCAS_system, int,                "atom.global.sys.cas.b32", "r")
__CUPOLA_SCOPED_CAS(atomicCAS_system, unsigned,           "atom.global.sys.cas.b32", "r")
__CUPOLA_SCOPED_CAS(atomicCAS_system, unsigned long long, "atom.global.sys.cas.b64", "l")

#define __CUPOLA_SCOPED_SUB(__name, __add)                                                         \
  __CUPOLA_DEVICE_SM60 unsigned __name(unsigned *__address, unsigned __value) {                    \
    return __add(__address, 0u - __value);                                                         \
  }                                                                                                \
  __CUPOLA_DEVICE_SM60 int __name(int *__address, int __value) {                                   \
    return __add(__address, static_cast<int>(0u - static_cast<unsigned>(__value)));                \
  }

__CUPOLA_SCOPED_SUB(atomicSub_block,  atomicAdd_block)
__CUPOLA_SCOPED_SUB(atomicSub_system, atomicAdd_system)
// clang-format on

#undef __CUPOLA_SCOPED_SUB
#undef __CUPOLA_SCOPED_CAS
#undef __CUPOLA_SCOPED

#endif
