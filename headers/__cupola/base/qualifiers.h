// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CUDA's function and variable qualifiers. Outside CUDA they vanish, so that shared headers
// compile as plain C and C++.
#ifndef __CUPOLA_BASE_QUALIFIERS_H
#define __CUPOLA_BASE_QUALIFIERS_H

#include "../rtc/nvidia.h"
#ifndef __CUPOLA_NVIDIA_RTC

// A macro is not expanded inside itself, so each attribute can keep its reserved spelling.
#ifdef __CUDA__
#define __host__ __attribute__((__host__))
#define __device__ __attribute__((__device__))
#define __global__ __attribute__((__global__))
#define __shared__ __attribute__((__shared__))
#define __constant__ __attribute__((__constant__))
#define __launch_bounds__(...) __attribute__((__launch_bounds__(__VA_ARGS__)))

// Later Clangs have a keyword. The C++ library writes __attribute__((__noinline__)), where this
// spelling is an unknown attribute and the obvious one would be a syntax error.
#if __clang_major__ < 15
#define __noinline__ __declspec(noinline)
#endif

#include "plugin_qualifiers.h"

// Without the attribute, a parameter whose address is taken is copied. That is only slower, until
// sm_90 brings instructions that cannot read the copy.
#if __has_attribute(__grid_constant__)
#define __grid_constant__ __attribute__((__grid_constant__))
#elif defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
#define __grid_constant__                                                                          \
  __CUPOLA_PRAGMA(GCC warning                                                                      \
                  "__grid_constant__ needs Clang 20: this one may copy the parameter, "            \
                  "which breaks a CUtensorMap")
#else
#define __grid_constant__
#endif
#else
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __block_size__(...)
#define __maxnreg__(__count)
#define __local_maxnreg__(__count)
#endif

#define __forceinline__ __inline__ __attribute__((__always_inline__))
#define __inline_hint__
#define __nv_pure__ __attribute__((__pure__))
#define __align__(__n) __attribute__((__aligned__(__n)))
#define __builtin_align__(__n) __align__(__n)
#define __device_builtin__
#define __cudart_builtin__
#define __no_return__ __attribute__((__noreturn__))

#define CUDARTAPI
#define CUDARTAPI_CDECL

// How Cupola's own functions are declared. A debugger or a sanitizer names the line that calls one.
#ifdef __clang__
#define __CUPOLA_DEVICE __device__ __inline__ __attribute__((__always_inline__, __nodebug__))
#else
#define __CUPOLA_DEVICE __device__ __inline__ __attribute__((__always_inline__))
#endif
#ifdef __cplusplus
#define __CUPOLA_HOST_DEVICE __host__ __CUPOLA_DEVICE
#else
#define __CUPOLA_HOST_DEVICE static __inline__
#endif

#endif
#endif
