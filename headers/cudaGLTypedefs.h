// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pointer types for the functions of cudaGL.h.

#ifndef CUDAGLTYPEDEFS_H
#define CUDAGLTYPEDEFS_H

#include "__cupola/optional_api/cudaGLTypedefs.h"

// CUDA 12 defines this on every system, though only Windows has the call.
#if __CUPOLA_RUNTIME_ABI < 13
#define PFN_cuWGLGetDevice PFN_cuWGLGetDevice_v2020
#endif

#endif
