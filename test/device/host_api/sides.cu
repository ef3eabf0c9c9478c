// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Inline code of the host API headers, built by each compiler with its own headers.
#include "sides.h"

namespace SIDE {

// Each thread turns (a, b) into (a / b, |a|).
__global__ void divide_pairs(cuFloatComplex *values) {
  cuFloatComplex *pair = values + 2 * threadIdx.x;
  const cuFloatComplex a = pair[0];
  pair[0] = cuCdivf(a, pair[1]);
  pair[1] = make_cuComplex(cuCabsf(a), 0);
}

const void *kernel() { return reinterpret_cast<const void *>(divide_pairs); }

cudaError_t best_shape(dim3 &shape, const void *kernel, size_t shared_per_thread, int limit) {
  int grid = 0;
  int block = 0;
  const auto shared = [=] __host__ __device__(int size) { return size * shared_per_thread; };
  const cudaError_t status =
      cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, kernel, shared, limit);
  shape = dim3(grid, block);
  return status;
}

CUresult divide(cuFloatComplex *values, const cudaLaunchConfig_t &config, CUstream stream) {
  const cudaError_t status = cudaLaunchKernelEx(&config, divide_pairs, values);
  return status == cudaSuccess ? cuStreamSynchronize(stream) : static_cast<CUresult>(status);
}

} // namespace SIDE
