// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Spellings that let one declaration of a host API function serve both C and C++.

#ifndef __CUPOLA_RUNTIME_API_DECLARATION_H
#define __CUPOLA_RUNTIME_API_DECLARATION_H

#ifdef __cplusplus
#define __CUPOLA_BEGIN_C extern "C" {
#define __CUPOLA_END_C }
#define __CUPOLA_DEFAULT(__value) = __value
#else
#define __CUPOLA_BEGIN_C
#define __CUPOLA_END_C
#define __CUPOLA_DEFAULT(__value)
#endif

#ifdef CUDA_ENABLE_DEPRECATED
#define __CUPOLA_DEPRECATED
#define __CUPOLA_RENAMED(__name)
#else
#define __CUPOLA_DEPRECATED __attribute__((__deprecated__))
#define __CUPOLA_RENAMED(__name) __attribute__((__deprecated__("use " __name)))
#endif

// In relocatable device code, kernels can make some of the calls. Each stays one function, so that
// decltype(&cudaFree) keeps its meaning; on the device it links to NVIDIA's device runtime.
#if defined(__CUDA__) && defined(__CLANG_RDC__)
#define __CUPOLA_KERNELS_TOO __host__ __device__
#else
#define __CUPOLA_KERNELS_TOO
#endif
#if defined(__CUDA_ARCH__) && defined(__CLANG_RDC__)
#define __CUPOLA_IN_KERNELS(__name) __asm__("__cudaCDP2" __name) __CUPOLA_KERNELS_TOO
#else
#define __CUPOLA_IN_KERNELS(__name) __CUPOLA_KERNELS_TOO
#endif
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define __CUPOLA_STREAM_SUFFIX "_ptsz"
#else
#define __CUPOLA_STREAM_SUFFIX ""
#endif

// Linkage is internal because the symbol that such a function calls depends on each file's macros.
#define __CUPOLA_HOST_INLINE static __inline__ __attribute__((__unused__))

#endif
