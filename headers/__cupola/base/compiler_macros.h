// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The macros by which a program asks what its compiler and target can do. Without them, code behind
// such a test would drop out in silence. __NVCC__ is not among them: libraries take it to mean that
// nvcc's front end is reading.
#ifndef __CUPOLA_BASE_COMPILER_MACROS_H
#define __CUPOLA_BASE_COMPILER_MACROS_H

#include "config.h"

// The version of the API, as in CUDART_VERSION.
#ifndef CUPOLA_NO_VERSION_MACROS
#ifndef __CUDACC_VER_MAJOR__
#if __CUPOLA_RUNTIME_ABI == 13
#define __CUDACC_VER_MAJOR__ 13
#else
#define __CUDACC_VER_MAJOR__ 12
#endif
#endif
#ifndef __CUDACC_VER_MINOR__
#if __CUPOLA_RUNTIME_ABI == 12 && __CUDACC_VER_MAJOR__ == 12
#define __CUDACC_VER_MINOR__ 9
#else
#define __CUDACC_VER_MINOR__ 0
#endif
#endif
// Libraries compare this with the builds that mended faults of nvcc, so it is above them all.
#ifndef __CUDACC_VER_BUILD__
#define __CUDACC_VER_BUILD__ 999
#endif
// CUTLASS sets this from the version, but not for Clang, and its kernels for sm_90a then fault.
#if __has_attribute(__grid_constant__) && !defined(CUTLASS_GRID_CONSTANT_SUPPORTED)
#define CUTLASS_GRID_CONSTANT_SUPPORTED
#endif
#endif

#ifndef __CUDACC_DEVICE_ATOMIC_BUILTINS__
#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1
#endif

#ifndef __CUDA_ARCH_HAS_FEATURE__
#define __CUDA_ARCH_HAS_FEATURE__(__feature) __CUDA_ARCH_FEAT_##__feature
#endif

// Clang has no family targets. For sm_100f our nvcc asks it for sm_100a, and names the family here.
#ifdef __CUPOLA_FAMILY
#undef __CUDA_ARCH_FEAT_SM100_ALL
#undef __CUDA_ARCH_FEAT_SM101_ALL
#undef __CUDA_ARCH_FEAT_SM103_ALL
#undef __CUDA_ARCH_FEAT_SM110_ALL
#undef __CUDA_ARCH_FEAT_SM120_ALL
#undef __CUDA_ARCH_FEAT_SM121_ALL
#endif

// Clang marks a target such as sm_90a by its feature alone.
#ifndef __CUDA_ARCH_SPECIFIC__
#if defined(__CUDA_ARCH_FEAT_SM90_ALL)
#define __CUDA_ARCH_SPECIFIC__ 900
#elif defined(__CUDA_ARCH_FEAT_SM100_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1000
#elif defined(__CUDA_ARCH_FEAT_SM101_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1010
#elif defined(__CUDA_ARCH_FEAT_SM103_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1030
#elif defined(__CUDA_ARCH_FEAT_SM110_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1100
#elif defined(__CUDA_ARCH_FEAT_SM120_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1200
#elif defined(__CUDA_ARCH_FEAT_SM121_ALL)
#define __CUDA_ARCH_SPECIFIC__ 1210
#endif
#endif

#if !defined(__CUDA_ARCH_FAMILY_SPECIFIC__) && defined(__CUDA_ARCH__)
#if defined(__CUPOLA_FAMILY)
#define __CUDA_ARCH_FAMILY_SPECIFIC__ __CUPOLA_FAMILY
#elif defined(__CUDA_ARCH_SPECIFIC__)
#define __CUDA_ARCH_FAMILY_SPECIFIC__ __CUDA_ARCH_SPECIFIC__
#endif
#endif

#endif
