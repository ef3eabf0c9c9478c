// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What each compiler's build of sides.cu offers. That these link at all shows that the two sets of
// headers mangle CUDA's types alike.
#ifndef CUPOLA_TEST_HOST_API_SIDES_H
#define CUPOLA_TEST_HOST_API_SIDES_H

#include <cuComplex.h>
#include <cuda.h>
#include <cuda_runtime.h>

#define DECLARE_SIDE(side)                                                                         \
  namespace side {                                                                                 \
  const void *kernel();                                                                            \
  cudaError_t best_shape(dim3 &shape, const void *kernel, size_t shared_per_thread, int limit);    \
  CUresult divide(cuFloatComplex *values, const cudaLaunchConfig_t &config, CUstream stream);      \
  }

DECLARE_SIDE(cupola)
DECLARE_SIDE(nvcc)

#endif
