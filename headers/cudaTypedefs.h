// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pointer types for what cuGetProcAddress returns. Each suffix is the CUDA version that brought
// that form.

#ifndef CUDATYPEDEFS_H
#define CUDATYPEDEFS_H

#include "cuda.h"

#include "__cupola/driver_api/pointer_types.h"

// In CUDA 12 this name leads to no type, as it has its version twice.
#if __CUPOLA_RUNTIME_ABI < 13 && defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define PFN_cuStreamGetId PFN_cuStreamGetId_v12000_v12000_ptsz
#elif __CUPOLA_RUNTIME_ABI < 13
#define PFN_cuStreamGetId PFN_cuStreamGetId_v12000_v12000
#endif

#endif
