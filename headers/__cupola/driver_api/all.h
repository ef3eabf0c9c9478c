// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The whole driver API: what a user gets from <cuda.h>.

#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "../base/config.h"

#undef CUDA_VERSION
#if __CUPOLA_RUNTIME_ABI >= 13
#define CUDA_VERSION 13000
#else
#define CUDA_VERSION 12090
#endif

// Nothing here needs these two, but programs count on <cuda.h> to bring them.
#ifndef CUPOLA_FREESTANDING
#include <stdint.h>
#include <stdlib.h>
#endif

// In a build tree this file is a link, and GCC follows it away from the generated one.
#if __has_include("calls.h")
#include "calls.h"
#else
#include <__cupola/driver_api/calls.h>
#endif

// Other names that lead to a call.
#define cuGraphInstantiate cuGraphInstantiateWithFlags
#if __CUPOLA_RUNTIME_ABI < 13 && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define cuStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo_v2_ptsz
#endif

// The driver has no per-thread form of the look-up. This one asks for per-thread functions unless
// the caller has chosen a stream.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
__CUPOLA_HOST_INLINE CUresult cuGetProcAddress_v2_ptsz(const char *__symbol, void **__function,
                                                       int __version, cuuint64_t __flags,
                                                       CUdriverProcAddressQueryResult *__status) {
  const cuuint64_t __per_thread = CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  const cuuint64_t __chosen =
      __flags & CU_GET_PROC_ADDRESS_LEGACY_STREAM ? __flags : __flags | __per_thread;
  return cuGetProcAddress_v2(__symbol, __function, __version, __chosen, __status);
}
#define cuGetProcAddress_v2 cuGetProcAddress_v2_ptsz
#endif

#endif
