// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The occupancy calculator: how many blocks of a kernel fit on a multiprocessor, from a description of
// both. It needs no GPU and no library.
#ifndef __cuda_occupancy_h__
#define __cuda_occupancy_h__

#include "__cupola/occupancy/limits.h"

#define __CUDA_OCC_MAJOR__ 12
#define __CUDA_OCC_MINOR__ 1

static __inline__ void __cupola_take_least(cudaOccResult *__result, int __virtual_limit) {
  // In the order of the bits of cudaOccLimitingFactor.
  const int __limits[] = {__result->blockLimitWarps,     __result->blockLimitRegs,
                          __result->blockLimitSharedMem, __result->blockLimitBlocks,
                          __result->blockLimitBarriers,  __virtual_limit};
  unsigned __bit;
  __result->activeBlocksPerMultiprocessor = __INT_MAX__;
  __result->limitingFactors = 0;
  for (__bit = 0; __bit < sizeof __limits / sizeof *__limits; ++__bit) {
    if (__limits[__bit] < __result->activeBlocksPerMultiprocessor) {
      __result->activeBlocksPerMultiprocessor = __limits[__bit];
      __result->limitingFactors = 0;
    }
    if (__limits[__bit] == __result->activeBlocksPerMultiprocessor)
      __result->limitingFactors |= 1U << __bit;
  }
}

static __inline__ cudaOccResult __cupola_occupancy(const struct __cupola_launch *__launch,
                                                   int __threads, size_t __dynamic) {
  const struct __cupola_chip *__chip = __launch->__chip;
  const cudaOccDeviceProp *__device = __launch->__device;
  const cudaOccFuncAttributes *__kernel = __launch->__kernel;
  const int __warps = (__threads - 1) / __device->warpSize + 1;
  const int __all_warps = __device->maxThreadsPerMultiprocessor / __device->warpSize;
  const int __virtual_limit = __cupola_room_for(__chip->__virtuals, __kernel->virtualResourceCount);
  cudaOccResult __result;
  int *const __registers = &__result.allocatedRegistersPerBlock;
  int __halves = __chip->__can_split && __kernel->partitionedGCConfig != PARTITIONED_GC_OFF ? 2 : 1;
  if (__kernel->partitionedGCConfig == PARTITIONED_GC_ON &&
      __cupola_room_in_registers(__launch, __warps, __halves, __registers) == 0 &&
      __cupola_room_in_registers(__launch, __warps, 1, __registers) != 0)
    __halves = 1;

  __result.partitionedGCConfig = __halves == 2 ? __kernel->partitionedGCConfig : PARTITIONED_GC_OFF;
  __result.blockLimitRegs = __cupola_room_in_registers(__launch, __warps, __halves, __registers);
  __result.blockLimitWarps =
      __threads > __device->maxThreadsPerBlock ? 0 : __all_warps / __halves / __warps * __halves;
  __result.blockLimitSharedMem =
      __cupola_room_in_shared(__launch, __dynamic, &__result.allocatedSharedMemPerBlock);
  __result.blockLimitBlocks = __chip->__blocks;
  __result.blockLimitBarriers = __cupola_room_for(__chip->__barriers, __kernel->numBlockBarriers);
#if __CUPOLA_RUNTIME_ABI >= 13
  __result.blockLimitVirtual = __virtual_limit;
#endif
  __cupola_take_least(&__result, __virtual_limit);
  return __result;
}

/// The blocks of that size that run at once on a multiprocessor, and what limits them.
static __inline__ cudaOccError
cudaOccMaxActiveBlocksPerMultiprocessor(cudaOccResult *__result, const cudaOccDeviceProp *__device,
                                        const cudaOccFuncAttributes *__kernel,
                                        const cudaOccDeviceState *__state, int __threads,
                                        size_t __dynamic_bytes) {
  struct __cupola_launch __launch;
  const cudaOccError __error =
      __result && __threads > 0 ? __cupola_describe_launch(&__launch, __device, __kernel, __state)
                                : CUDA_OCC_ERROR_INVALID_INPUT;
  if (__error == CUDA_OCC_SUCCESS)
    *__result = __cupola_occupancy(&__launch, __threads, __dynamic_bytes);
  return __error;
}

/// The most dynamic shared memory with which shared memory still has room for so many blocks.
static __inline__ cudaOccError cudaOccAvailableDynamicSMemPerBlock(
    size_t *__bytes, const cudaOccDeviceProp *__device, const cudaOccFuncAttributes *__kernel,
    const cudaOccDeviceState *__state, int __blocks, int __threads) {
  struct __cupola_launch __launch;
  size_t __step = ~(~(size_t)0 >> 1) >> 1, __per_block;
  const cudaOccError __error =
      __bytes && __threads > 0 && __blocks > 0
          ? __cupola_describe_launch(&__launch, __device, __kernel, __state)
          : CUDA_OCC_ERROR_INVALID_INPUT;
  if (__error != CUDA_OCC_SUCCESS)
    return __error;
  if (__cupola_occupancy(&__launch, __threads, 0).activeBlocksPerMultiprocessor < __blocks)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  for (*__bytes = 0; __step; __step >>= 1)
    if (__cupola_room_in_shared(&__launch, *__bytes + __step, &__per_block) >= __blocks)
      *__bytes += __step;
  return CUDA_OCC_SUCCESS;
}

static __inline__ cudaOccError
__cupola_best_block(int *__grid, int *__threads, const cudaOccDeviceProp *__device,
                    const cudaOccFuncAttributes *__kernel, const cudaOccDeviceState *__state,
                    size_t (*__bytes_for)(void *, int), void *__context) {
  struct __cupola_launch __launch;
  int __size, __most = 0;
  const cudaOccError __error =
      __grid && __threads ? __cupola_describe_launch(&__launch, __device, __kernel, __state)
                          : CUDA_OCC_ERROR_INVALID_INPUT;
  if (__error != CUDA_OCC_SUCCESS)
    return __error;
  *__grid = *__threads = 0;
  __size = __kernel->maxThreadsPerBlock;
  if (__size > __device->maxThreadsPerBlock)
    __size = __device->maxThreadsPerBlock;
  for (; __size > 0; __size = (__size - 1) / __device->warpSize * __device->warpSize) {
    const int __blocks = __cupola_occupancy(&__launch, __size, __bytes_for(__context, __size))
                             .activeBlocksPerMultiprocessor;
    if (__blocks * __size > __most) {
      __most = __blocks * __size;
      *__threads = __size;
      *__grid = __blocks * __device->numSms;
    }
  }
  return CUDA_OCC_SUCCESS;
}

struct __cupola_dynamic_bytes {
  size_t (*__by_size)(int);
  size_t __fixed;
};

static __inline__ size_t __cupola_dynamic_bytes_for(void *__context, int __size) {
  const struct __cupola_dynamic_bytes *__rule = (const struct __cupola_dynamic_bytes *)__context;
  return __rule->__by_size ? __rule->__by_size(__size) : __rule->__fixed;
}

/// The largest block size that keeps the most threads running, and the grid that fills the device with
/// it. The dynamic shared memory follows from the size by the function, if that is not null.
static __inline__ cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *__grid, int *__threads, const cudaOccDeviceProp *__device,
    const cudaOccFuncAttributes *__kernel, const cudaOccDeviceState *__state,
    size_t (*__bytes_by_size)(int), size_t __dynamic_bytes) {
  struct __cupola_dynamic_bytes __rule = {__bytes_by_size, __dynamic_bytes};
  return __cupola_best_block(__grid, __threads, __device, __kernel, __state,
                             __cupola_dynamic_bytes_for, &__rule);
}

#ifdef __cplusplus
extern "C++" {
static inline cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *__grid, int *__threads, const cudaOccDeviceProp *__device,
    const cudaOccFuncAttributes *__kernel, const cudaOccDeviceState *__state,
    size_t __dynamic_bytes = 0) {
  return cudaOccMaxPotentialOccupancyBlockSize(__grid, __threads, __device, __kernel, __state,
                                               nullptr, __dynamic_bytes);
}

template <class _Function>
static cudaOccError cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(
    int *__grid, int *__threads, const cudaOccDeviceProp *__device,
    const cudaOccFuncAttributes *__kernel, const cudaOccDeviceState *__state,
    _Function __bytes_by_size) {
  const auto __call = [](void *__function, int __size) -> size_t {
    return (*static_cast<_Function *>(__function))(__size);
  };
  return __cupola_best_block(__grid, __threads, __device, __kernel, __state, __call,
                             &__bytes_by_size);
}
}
#endif

#endif
