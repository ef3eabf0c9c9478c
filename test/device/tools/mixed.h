// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mixed.cu passes a pair by its address, and mixed_library.cu as its bytes, as Cupola 0.1.0 did.
#ifndef CUPOLA_TEST_MIXED_H
#define CUPOLA_TEST_MIXED_H

#include <cuda_fp16.h>

__device__ float in_library(int before, __half2 pair, double after);
__device__ __half2 in_program(float3 factors, __half2 pair);

#endif
