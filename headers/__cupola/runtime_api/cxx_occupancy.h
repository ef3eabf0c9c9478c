// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C++ occupancy queries, and the search for the block size that fills a device best.

#ifndef __CUPOLA_RUNTIME_API_CXX_OCCUPANCY_H
#define __CUPOLA_RUNTIME_API_CXX_OCCUPANCY_H

#include "../../cuda_runtime_api.h"
#include "cxx_launch.h"
#include "prelude.h"

template <class _Kernel>
__CUPOLA_HOST_INLINE __CUPOLA_KERNELS_TOO cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *__blocks, _Kernel __kernel,
                                                       int __block_size, size_t __shared,
                                                       unsigned int __flags) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      __blocks, __cupola::__kernel_address(__kernel), __block_size, __shared, __flags);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE __CUPOLA_KERNELS_TOO cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    int *__blocks, _Kernel __kernel, int __block_size, size_t __shared) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      __blocks, __cupola::__kernel_address(__kernel), __block_size, __shared);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *__shared,
                                                                           _Kernel *__kernel,
                                                                           int __blocks,
                                                                           int __block_size) {
  return ::cudaOccupancyAvailableDynamicSMemPerBlock(__shared, __cupola::__kernel_address(__kernel),
                                                     __blocks, __block_size);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxPotentialClusterSize(
    int *__size, _Kernel *__kernel, const cudaLaunchConfig_t *__config) {
  return ::cudaOccupancyMaxPotentialClusterSize(__size, __cupola::__kernel_address(__kernel),
                                                __config);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxActiveClusters(
    int *__count, _Kernel *__kernel, const cudaLaunchConfig_t *__config) {
  return ::cudaOccupancyMaxActiveClusters(__count, __cupola::__kernel_address(__kernel), __config);
}

namespace __cupola {

inline cudaError_t __current_device_attribute(int &__value, cudaDeviceAttr __attr) {
  int __ordinal = 0;
  cudaError_t __status = ::cudaGetDevice(&__ordinal);
  return __status ? __status : ::cudaDeviceGetAttribute(&__value, __attr, __ordinal);
}

struct __constant_shared_size {
  size_t __bytes;
  size_t operator()(int) const { return __bytes; }
};

} // namespace __cupola

/// Finds the block size that keeps the most threads resident, the larger one on a tie, and the
/// grid that then just fills the device. shared_for(size) is a block's dynamic shared memory.
/// A limit of 0 means whatever the kernel allows.
template <class _SharedFor, class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int *__grid_size, int *__block_size, _Kernel __kernel, _SharedFor __shared_for, int __limit = 0,
    unsigned int __flags = 0) {
  const void *__address = __cupola::__kernel_address(__kernel);
  if (!__grid_size || !__block_size || !__address)
    return cudaErrorInvalidValue;

  int __processors = 0, __capacity = 0;
  cudaFuncAttributes __attrs;
  if (cudaError_t __status =
          __cupola::__current_device_attribute(__processors, cudaDevAttrMultiProcessorCount))
    return __status;
  if (cudaError_t __status =
          __cupola::__current_device_attribute(__capacity, cudaDevAttrMaxThreadsPerMultiProcessor))
    return __status;
  if (cudaError_t __status = ::cudaFuncGetAttributes(&__attrs, __address))
    return __status;
  if (__limit == 0 || __limit > __attrs.maxThreadsPerBlock)
    __limit = __attrs.maxThreadsPerBlock;

  // Try the limit itself, then each whole number of warps below it.
  const int __warp = 32;
  int __best_size = 0, __best_blocks = 0;
  for (int __size = __limit; __size > 0 && __best_size * __best_blocks < __capacity;
       __size = (__size - 1) / __warp * __warp) {
    int __blocks = 0;
    if (cudaError_t __status = ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            &__blocks, __address, __size, static_cast<size_t>(__shared_for(__size)), __flags))
      return __status;
    if (__size * __blocks > __best_size * __best_blocks) {
      __best_size = __size;
      __best_blocks = __blocks;
    }
  }
  *__block_size = __best_size;
  *__grid_size = __best_blocks * __processors;
  return cudaSuccess;
}

template <class _SharedFor, class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(
    int *__grid_size, int *__block_size, _Kernel __kernel, _SharedFor __shared_for,
    int __limit = 0) {
  return ::cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(__grid_size, __block_size,
                                                                   __kernel, __shared_for, __limit);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(
    int *__grid_size, int *__block_size, _Kernel __kernel, size_t __shared = 0, int __limit = 0,
    unsigned int __flags = 0) {
  return ::cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      __grid_size, __block_size, __kernel, __cupola::__constant_shared_size{__shared}, __limit,
      __flags);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaOccupancyMaxPotentialBlockSize(
    int *__grid_size, int *__block_size, _Kernel __kernel, size_t __shared = 0, int __limit = 0) {
  return ::cudaOccupancyMaxPotentialBlockSizeWithFlags(__grid_size, __block_size, __kernel,
                                                       __shared, __limit);
}

#endif
