// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How the functions of the API are declared.
#ifndef __CUPOLA_MATH_API_DECLARE_H
#define __CUPOLA_MATH_API_DECLARE_H

#include "../primitives/target.h"

// Whether the algorithms are read from the headers. Parsing them takes longer than the rest of the
// API, so the host pass goes without, and under --cuda-path Clang takes the ones in use from
// libdevice, which is the same source. A preinclude that links libdevice can say so.
#if defined(__FAST_MATH__) || defined(__CLANG_GPU_APPROX_TRANSCENDENTALS__) ||                     \
    defined(__CLANG_CUDA_APPROX_TRANSCENDENTALS__)
#define __CUPOLA_MATH_IS_FAST __CUPOLA_MATH_ON_DEVICE
#else
#define __CUPOLA_MATH_IS_FAST 0
#endif
#ifdef CUPOLA_ROUNDED_MATH
#define __CUPOLA_MATH_IS_ROUNDED 1
#else
#define __CUPOLA_MATH_IS_ROUNDED 0
#endif
#if (defined(__CUPOLA_UNDER_WRAPPER) || defined(CUPOLA_USE_LIBDEVICE)) &&                          \
    !__CUPOLA_MATH_IS_FAST && !__CUPOLA_MATH_IS_ROUNDED && !defined(__CUPOLA_PRECISE_ROOT)
#define __CUPOLA_MATH_IS_INLINE 0
#else
#define __CUPOLA_MATH_IS_INLINE __CUPOLA_MATH_ON_DEVICE
#endif

// Clang's forward declarations make the overloads static. The C names are not, so that they are
// also the symbols that a call of a builtin asks for.
#define __CUPOLA_MATH_DEVICE __attribute__((device, __always_inline__, __nodebug__)) inline
#define __CUPOLA_MATH_OVERLOAD static __CUPOLA_MATH_DEVICE

// The function __name, which libdevice calls __symbol. The body follows the parameters.
#ifndef __CUDA__
#define __CUPOLA_MATH_DEFINE(_Result, __name, __symbol, __parameters, ...)                         \
  extern "C" __attribute__((__always_inline__)) _Result __symbol __parameters { __VA_ARGS__; }
#elif __CUPOLA_MATH_IS_INLINE
#define __CUPOLA_MATH_DEFINE(_Result, __name, __symbol, __parameters, ...)                         \
  __CUPOLA_MATH_DEVICE _Result __name __parameters { __VA_ARGS__; }
#else
#define __CUPOLA_MATH_DEFINE(_Result, __name, __symbol, __parameters, ...)                         \
  __attribute__((device)) _Result __name __parameters __asm__(#__symbol);
#endif

// Opens the namespace in which the C++ library looks for its math functions.
#ifdef _LIBCPP_BEGIN_NAMESPACE_STD
#define __CUPOLA_MATH_BEGIN_STD _LIBCPP_BEGIN_NAMESPACE_STD
#define __CUPOLA_MATH_END_STD _LIBCPP_END_NAMESPACE_STD
#else
#define __CUPOLA_MATH_BEGIN_STD namespace std {
#define __CUPOLA_MATH_END_STD }
#endif

#endif
