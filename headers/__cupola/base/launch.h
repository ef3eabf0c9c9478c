// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What Clang calls for the <<<...>>> of a kernel launch.
#ifndef __CUPOLA_BASE_LAUNCH_H
#define __CUPOLA_BASE_LAUNCH_H

#include "../../vector_types.h"
#include "size_types.h"

struct CUstream_st;

extern "C" {
// Clang's wrapper declares this one itself if CUDA_VERSION is still defined at its end.
#if !defined(__CUPOLA_UNDER_WRAPPER) || !defined(CUDA_VERSION)
unsigned __cudaPushCallConfiguration(dim3 __grid, dim3 __block = 1, size_t __shared_bytes = 0,
                                     CUstream_st *__stream = nullptr);
#endif

// A Clang that finds no CUDA path assumes a runtime from before CUDA 9.2, and calls this instead.
int cudaConfigureCall(dim3 __grid, dim3 __block = 1, size_t __shared_bytes = 0,
                      CUstream_st *__stream = nullptr)
#ifndef __CUDA_ARCH__
    __attribute__((__unavailable__("Clang found no CUDA path, so it launches kernels in a way that "
                                   "no current runtime has: pass --cuda-path with Cupola's")))
#endif
    ;
}

#endif
