// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes <<<...>>> honour CUDA_API_PER_THREAD_DEFAULT_STREAM.
//
// Clang has a kernel's stub call the function named cudaLaunchKernel, whatever the macros say. So
// one is defined here, local to the file, that leads to the per-thread form.

#ifndef __CUPOLA_RUNTIME_API_PER_THREAD_LAUNCH_H
#define __CUPOLA_RUNTIME_API_PER_THREAD_LAUNCH_H

#include "../../cuda_runtime_api.h"
#include "prelude.h"

#if defined(__CUDA__) && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#pragma push_macro("cudaLaunchKernel")
#undef cudaLaunchKernel
static cudaError_t cudaLaunchKernel(const void *, dim3, dim3, void **, size_t,
                                    cudaStream_t) __asm__("cudaLaunchKernel");
__CUPOLA_HOST_INLINE cudaError_t cudaLaunchKernel(const void *__kernel, dim3 __grid, dim3 __block,
                                                  void **__args, size_t __shared,
                                                  cudaStream_t __stream) {
  return cudaLaunchKernel_ptsz(__kernel, __grid, __block, __args, __shared, __stream);
}
#pragma pop_macro("cudaLaunchKernel")
#endif

#endif
