// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the occupancy calculator is told, and what it answers.
#ifndef __CUPOLA_OCCUPANCY_TYPES_H
#define __CUPOLA_OCCUPANCY_TYPES_H

#include "../base/config.h"

#include <stddef.h>

typedef enum cudaOccError_enum {
  CUDA_OCC_SUCCESS = 0,
  CUDA_OCC_ERROR_INVALID_INPUT = 1,
  CUDA_OCC_ERROR_UNKNOWN_DEVICE = 2
} cudaOccError;

/// Whether global loads go through a cache that splits the multiprocessor in two, as on sm_52.
/// Without STRICT, that is given up for a block that would not fit in one half.
typedef enum cudaOccPartitionedGCConfig_enum {
  PARTITIONED_GC_OFF = 0,
  PARTITIONED_GC_ON = 1,
  PARTITIONED_GC_ON_STRICT = 2
} cudaOccPartitionedGCConfig;

typedef enum cudaOccPartitionedGCSupport_enum {
  PARTITIONED_GC_NOT_SUPPORTED = 0,
  PARTITIONED_GC_SUPPORTED = 1
} cudaOccPartitionedGCSupport;

typedef enum cudaOccFuncShmemConfig_enum {
  FUNC_SHMEM_LIMIT_DEFAULT = 0,
  FUNC_SHMEM_LIMIT_OPTIN = 1
} cudaOccFuncShmemConfig;

typedef enum cudaOccCacheConfig_enum {
  CACHE_PREFER_NONE = 0,
  CACHE_PREFER_SHARED = 1,
  CACHE_PREFER_L1 = 2,
  CACHE_PREFER_EQUAL = 3
} cudaOccCacheConfig;

/// Any other percentage will do as well.
typedef enum cudaOccCarveoutConfig_enum {
  SHAREDMEM_CARVEOUT_DEFAULT = -1,
  SHAREDMEM_CARVEOUT_MAX_L1 = 0,
  SHAREDMEM_CARVEOUT_HALF = 50,
  SHAREDMEM_CARVEOUT_MAX_SHARED = 100
} cudaOccCarveoutConfig;

typedef enum cudaOccLimitingFactor_enum {
  OCC_LIMIT_WARPS = 1,
  OCC_LIMIT_REGISTERS = 2,
  OCC_LIMIT_SHARED_MEMORY = 4,
  OCC_LIMIT_BLOCKS = 8,
  OCC_LIMIT_BARRIERS = 16,
  OCC_LIMIT_VIRTUAL_RESOURCES = 32
} cudaOccLimitingFactor;

typedef struct cudaOccDeviceProp {
  int computeMajor, computeMinor;
  int maxThreadsPerBlock, maxThreadsPerMultiprocessor;
  int regsPerBlock, regsPerMultiprocessor;
  int warpSize;
  size_t sharedMemPerBlock, sharedMemPerMultiprocessor;
  int numSms;
  size_t sharedMemPerBlockOptin, reservedSharedMemPerBlock;

#ifdef __cplusplus
  cudaOccDeviceProp() { __builtin_memset(static_cast<void *>(this), 0, sizeof *this); }

  /// From a cudaDeviceProp.
  template <class _Device> cudaOccDeviceProp(const _Device &__device) {
    computeMajor = __device.major;
    computeMinor = __device.minor;
    numSms = __device.multiProcessorCount;
    warpSize = __device.warpSize;
    maxThreadsPerBlock = __device.maxThreadsPerBlock;
    regsPerBlock = __device.regsPerBlock;
    sharedMemPerBlock = __device.sharedMemPerBlock;
    sharedMemPerBlockOptin = __device.sharedMemPerBlockOptin;
    reservedSharedMemPerBlock = __device.reservedSharedMemPerBlock;
    maxThreadsPerMultiprocessor = __device.maxThreadsPerMultiProcessor;
    regsPerMultiprocessor = __device.regsPerMultiprocessor;
    sharedMemPerMultiprocessor = __device.sharedMemPerMultiprocessor;
  }
#endif
} cudaOccDeviceProp;

typedef struct cudaOccFuncAttributes {
  int maxThreadsPerBlock, numRegs;
  size_t sharedSizeBytes;
  cudaOccPartitionedGCConfig partitionedGCConfig;
  cudaOccFuncShmemConfig shmemLimitConfig;
  size_t maxDynamicSharedSizeBytes;
  int numBlockBarriers, virtualResourceCount;

#ifdef __cplusplus
  cudaOccFuncAttributes() { __builtin_memset(static_cast<void *>(this), 0, sizeof *this); }

  /// From a cudaFuncAttributes, which does not count barriers.
  template <class _Kernel> cudaOccFuncAttributes(const _Kernel &__kernel) {
    *this = cudaOccFuncAttributes();
    numBlockBarriers = 1;
    numRegs = __kernel.numRegs;
    maxThreadsPerBlock = __kernel.maxThreadsPerBlock;
    sharedSizeBytes = __kernel.sharedSizeBytes;
    shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    maxDynamicSharedSizeBytes = static_cast<size_t>(__kernel.maxDynamicSharedSizeBytes);
  }
#endif
} cudaOccFuncAttributes;

typedef struct cudaOccDeviceState {
  cudaOccCacheConfig cacheConfig;
  int carveoutConfig;

#ifdef __cplusplus
  cudaOccDeviceState() {
    cacheConfig = CACHE_PREFER_NONE;
    carveoutConfig = SHAREDMEM_CARVEOUT_DEFAULT;
  }
#endif
} cudaOccDeviceState;

/// Each blockLimit is the number of blocks that one resource has room for. The least is the answer.
typedef struct cudaOccResult {
  int activeBlocksPerMultiprocessor;
  unsigned int limitingFactors;
  int blockLimitRegs, blockLimitSharedMem, blockLimitWarps, blockLimitBlocks;
  int blockLimitBarriers;
#if __CUPOLA_RUNTIME_ABI >= 13
  int blockLimitVirtual;
#endif
  int allocatedRegistersPerBlock;
  size_t allocatedSharedMemPerBlock;
  cudaOccPartitionedGCConfig partitionedGCConfig;
} cudaOccResult;

#endif
