// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// NVIDIA's NVRTC reads these headers when CuPy or PyTorch gives it Cupola's include folder. It has its
// own qualifiers, types and intrinsics, and no C library. This adds what Cupola takes from Clang.
#ifndef __CUPOLA_RTC_NVIDIA_H
#define __CUPOLA_RTC_NVIDIA_H

#if defined(__CUDACC_RTC__) && !defined(__CUDA__)
#define __CUPOLA_NVIDIA_RTC
#ifndef CUPOLA_FREESTANDING
#define CUPOLA_FREESTANDING
#endif

#define __CUPOLA_DEVICE __device__ __forceinline__
#define __CUPOLA_HOST_DEVICE __host__ __CUPOLA_DEVICE

#define __asm__ asm
#define __volatile__ volatile
#define __UINTPTR_TYPE__ unsigned long

// As macros, these leave the answers of __has_builtin as they are.
#define __builtin_memcpy(...) ::memcpy(__VA_ARGS__)
#define __builtin_fabs(__x) ::fabs(double(__x))
#define __builtin_fabsf(__x) ::fabsf(__x)
#define __builtin_sqrt(__x) ::sqrt(double(__x))
#define __builtin_sqrtf(__x) ::sqrtf(__x)

// For math_constants.h, which has one NaN of each type.
#define __builtin_huge_valf() __builtin_bit_cast(float, 0x7f800000)
#define __builtin_huge_val() __builtin_bit_cast(double, 0x7ff0000000000000)
#define __builtin_nanf(__tag) __builtin_bit_cast(float, 0x7fffffff)
#define __builtin_nan(__tag) __builtin_bit_cast(double, 0x7ff8000000000000)
#endif

#endif
