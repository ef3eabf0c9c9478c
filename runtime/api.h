// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The two APIs as the library sees them: it defines the one, and takes only types from the other.
#ifndef CUPOLA_RUNTIME_API_H
#define CUPOLA_RUNTIME_API_H

#define CUDA_ENABLE_DEPRECATED

// The archive's symbols stay hidden, so that each library linked to it keeps a runtime of its own.
#ifdef CUPOLA_SHARED_RUNTIME
#pragma GCC visibility push(default)
#define EXPORT extern "C" __attribute__((visibility("default")))
#else
#pragma GCC visibility push(hidden)
#define EXPORT extern "C"
#endif
#include <cuda_gl_interop.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime_api.h>
#pragma GCC visibility pop

#include <cuda.h>
#include <cudaGL.h>
#include <cudaProfiler.h>

// Passes a failure up to the caller.
#define TRY(call)                                                                                  \
  do {                                                                                             \
    if (const cudaError_t failure = (call))                                                        \
      return failure;                                                                              \
  } while (false)

#endif
