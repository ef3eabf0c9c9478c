// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the intrinsics share: the two kinds of inline PTX, and the marks for newer architectures.
#ifndef __CUPOLA_DEVICE_SUPPORT_H
#define __CUPOLA_DEVICE_SUPPORT_H

#include "../base/arch.h"
#include "../base/per_thread.h"
#include "../base/ptx_level.h"
#include "../base/qualifiers.h"
#include "../base/traits.h"

// PTX that reads or writes mutable memory. Its arguments end with the input operands.
#define __CUPOLA_MEMORY_ASM(...) __asm__ __volatile__(__VA_ARGS__ : "memory")

// PTX for a memory access of one thread, and PTX that only computes a value.
#if __has_cpp_attribute(_Clang::__noconvergent__)
#define __CUPOLA_ACCESS_ASM(...)                                                                   \
  __CUPOLA_PER_THREAD do { __asm__ __volatile__(__VA_ARGS__ : "memory"); }                         \
  while (false)
#define __CUPOLA_PURE_ASM(...)                                                                     \
  __CUPOLA_PER_THREAD do { __asm__(__VA_ARGS__); }                                                 \
  while (false)
#else
#define __CUPOLA_ACCESS_ASM(...) __asm__ __volatile__(__VA_ARGS__ : "memory")
#define __CUPOLA_PURE_ASM __asm__
#endif

// These start the declaration of a function that needs the given architecture. Below it, a call is
// an error, and the function is a template so that a program's own stand-in, such as the common
// atomicAdd(double *, double), neither clashes with it nor loses to it.
#if __CUPOLA_SM >= 60
#define __CUPOLA_DEVICE_SM60 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM60 template <class = void> __CUPOLA_NEEDS_SM(60) __CUPOLA_DEVICE
#endif
#if __CUPOLA_SM >= 61
#define __CUPOLA_DEVICE_SM61 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM61 template <class = void> __CUPOLA_NEEDS_SM(61) __CUPOLA_DEVICE
#endif
#if __CUPOLA_SM >= 70
#define __CUPOLA_DEVICE_SM70 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM70 template <class = void> __CUPOLA_NEEDS_SM(70) __CUPOLA_DEVICE
#endif
#if __CUPOLA_SM >= 80
#define __CUPOLA_DEVICE_SM80 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM80 template <class = void> __CUPOLA_NEEDS_SM(80) __CUPOLA_DEVICE
#endif
#if __CUPOLA_SM >= 90
#define __CUPOLA_DEVICE_SM90 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM90 template <class = void> __CUPOLA_NEEDS_SM(90) __CUPOLA_DEVICE
#endif
#if __CUPOLA_SM >= 100
#define __CUPOLA_DEVICE_SM100 __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_SM100 template <class = void> __CUPOLA_NEEDS_SM(100) __CUPOLA_DEVICE
#endif

// Starts a function whose call is an error only if it survives optimisation. This is for the few
// that nvcc declares on every architecture, which programs therefore name in dead code.
#ifdef __CUPOLA_NVIDIA_RTC
// There the function is kept, with a warning.
#define __CUPOLA_DEVICE_REFUSED(__reason) __attribute__((__deprecated__(__reason))) __CUPOLA_DEVICE
#else
#define __CUPOLA_DEVICE_REFUSED(__reason)                                                          \
  __device__ __inline__ __attribute__((noinline, __error__(__reason)))
#endif

// Starts a warp function without a member mask. PTX dropped those when lanes stopped running in
// step.
#if !defined(__CUDA_ARCH__) || __CUPOLA_SM < 70
#define __CUPOLA_MASKLESS(__successor) __CUPOLA_DEVICE
#elif defined(__CUPOLA_NVIDIA_RTC)
#define __CUPOLA_MASKLESS(__successor)                                                             \
  __attribute__((__deprecated__("sm_70 and newer need " #__successor " instead"))) __CUPOLA_DEVICE
#else
#define __CUPOLA_MASKLESS(__successor)                                                             \
  __device__ __inline__                                                                            \
      __attribute__((noinline, __error__("sm_70 and newer need " #__successor " instead")))
#endif

#endif
