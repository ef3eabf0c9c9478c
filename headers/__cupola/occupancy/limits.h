// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How many blocks each resource of a multiprocessor has room for.
#ifndef __CUPOLA_OCCUPANCY_LIMITS_H
#define __CUPOLA_OCCUPANCY_LIMITS_H

#include "types.h"

// What a device's properties do not tell.
struct __cupola_chip {
  int __sm;
  int __blocks;
  int __barriers; // 0 where they limit nothing
  int __virtuals; // the same
  int __register_files;
  int __can_split; // see cudaOccPartitionedGCConfig
  size_t __shared_unit;
  unsigned char __shared_kb[10]; // the sizes that shared memory can take, if it shares the cache
};

// One question to the calculator.
struct __cupola_launch {
  const struct __cupola_chip *__chip;
  const cudaOccDeviceProp *__device;
  const cudaOccFuncAttributes *__kernel;
  const cudaOccDeviceState *__state;
};

static __inline__ const struct __cupola_chip *__cupola_find_chip(int __sm) {
  // clang-format off
  static const struct __cupola_chip __chips[] = {
      // sm blocks barriers virtuals files split unit sizes
      { 50, 32,  0,   0, 4, 0, 256, {0}},
      { 52, 32,  0,   0, 4, 1, 256, {0}},
      { 53, 32,  0,   0, 4, 1, 256, {0}},
      { 60, 32,  0,   0, 2, 0, 256, {0}},
      { 61, 32,  0,   0, 4, 1, 256, {0}},
      { 62, 32,  0,   0, 4, 1, 256, {0}},
      { 70, 32,  0,   0, 4, 0, 256, {0, 8, 16, 32, 64, 96}},
      { 72, 32,  0,   0, 4, 0, 256, {0, 8, 16, 32, 64, 96}},
      { 75, 16,  0,   0, 4, 0, 256, {32, 64}},
      { 80, 32,  0,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164}},
      { 86, 16,  0,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100}},
      { 87, 16,  0,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164}},
      { 88, 16,  0,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100}},
      { 89, 24,  0,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100}},
      { 90, 32, 64,   0, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164, 196, 228}},
      {100, 32, 64, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164, 196, 228}},
      {101, 24, 24, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164, 196, 228}},
      {103, 32, 64, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164, 196, 228}},
      {110, 24, 24, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100, 132, 164, 196, 228}},
      {120, 24, 24, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100}},
      {121, 24, 24, 128, 4, 0, 128, {0, 8, 16, 32, 64, 100}},
  };
  // clang-format on
  size_t __row;
  for (__row = 0; __row < sizeof __chips / sizeof *__chips; ++__row)
    if (__chips[__row].__sm == __sm)
      return &__chips[__row];
  return NULL;
}

static __inline__ cudaOccError __cupola_describe_launch(struct __cupola_launch *__launch,
                                                        const cudaOccDeviceProp *__device,
                                                        const cudaOccFuncAttributes *__kernel,
                                                        const cudaOccDeviceState *__state) {
  if (!__device || !__kernel || !__state || __device->numSms < 1 || __device->warpSize < 1 ||
      __device->maxThreadsPerBlock < 1 || __device->maxThreadsPerMultiprocessor < 1 ||
      __device->regsPerBlock < 1 || __device->regsPerMultiprocessor < 1 ||
      !__device->sharedMemPerBlock || !__device->sharedMemPerMultiprocessor ||
      __kernel->maxThreadsPerBlock < 1 || __kernel->numRegs < 0 || __state->carveoutConfig > 100 ||
      __state->carveoutConfig < SHAREDMEM_CARVEOUT_DEFAULT)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  __launch->__chip = __cupola_find_chip(__device->computeMajor * 10 + __device->computeMinor);
  __launch->__device = __device;
  __launch->__kernel = __kernel;
  __launch->__state = __state;
  return __launch->__chip ? CUDA_OCC_SUCCESS : CUDA_OCC_ERROR_UNKNOWN_DEVICE;
}

static __inline__ int __cupola_room_for(int __whole, int __each) {
  return __whole && __each ? __whole / __each : __INT_MAX__;
}

static __inline__ int __cupola_whole_units(int __count, int __unit) {
  return (__count + __unit - 1) / __unit * __unit;
}

// A warp takes its registers from one file, 256 at a time. A block lies within one of `__halves`.
static __inline__ int __cupola_room_in_registers(const struct __cupola_launch *__launch,
                                                 int __warps, int __halves, int *__per_block) {
  const cudaOccDeviceProp *__device = __launch->__device;
  const int __files = __launch->__chip->__register_files;
  const int __per_warp =
      __cupola_whole_units(__launch->__kernel->numRegs * __device->warpSize, 256);
  *__per_block = __per_warp * __warps;
  if (__launch->__kernel->numRegs > (__device->computeMajor < 7 ? 255 : 256) ||
      __per_warp * __cupola_whole_units(__warps, 4) > __device->regsPerBlock)
    return 0;
  if (!__per_warp)
    return __INT_MAX__;
  return __device->regsPerMultiprocessor / __files / __per_warp * __files / __halves / __warps *
         __halves;
}

// The least size that shared memory can take and that holds so much, or else the greatest.
static __inline__ size_t __cupola_shared_size(const struct __cupola_chip *__chip, size_t __bytes) {
  const unsigned char *__kb = __chip->__shared_kb;
  const unsigned char *const __last = __kb + sizeof __chip->__shared_kb - 1;
  while (__kb != __last && __kb[1] && *__kb * 1024UL < __bytes)
    ++__kb;
  return *__kb * 1024UL;
}

// A preference for the cache gives way to what one block needs.
static __inline__ size_t __cupola_shared_on_offer(const struct __cupola_launch *__launch,
                                                  size_t __per_block) {
  static const int __percent_by_preference[] = {100, 100, 0, 50};
  const size_t __all = __launch->__device->sharedMemPerMultiprocessor;
  int __percent = __launch->__state->carveoutConfig;
  size_t __preferred;
  if (__launch->__device->computeMajor < 7)
    return __all;
  if (__percent == SHAREDMEM_CARVEOUT_DEFAULT)
    __percent = __percent_by_preference[__launch->__state->cacheConfig & 3];
  __preferred = __all * (size_t)__percent / 100;
  return __cupola_shared_size(__launch->__chip,
                              __preferred < __per_block ? __per_block : __preferred);
}

// The most that the kernel may ask for, static and dynamic together.
static __inline__ size_t __cupola_shared_allowance(const struct __cupola_launch *__launch) {
  const cudaOccDeviceProp *__device = __launch->__device;
  return __device->computeMajor >= 7 &&
                 __launch->__kernel->shmemLimitConfig == FUNC_SHMEM_LIMIT_OPTIN
             ? __device->sharedMemPerBlockOptin
             : __device->sharedMemPerBlock;
}

static __inline__ int __cupola_room_in_shared(const struct __cupola_launch *__launch,
                                              size_t __dynamic, size_t *__per_block) {
  const cudaOccFuncAttributes *__kernel = __launch->__kernel;
  const size_t __unit = __launch->__chip->__shared_unit;
  const size_t __asked = __kernel->sharedSizeBytes + __dynamic;
  *__per_block =
      (__asked + __launch->__device->reservedSharedMemPerBlock + __unit - 1) / __unit * __unit;
  if (__asked > __cupola_shared_allowance(__launch) ||
      (__kernel->shmemLimitConfig == FUNC_SHMEM_LIMIT_OPTIN &&
       __dynamic > __kernel->maxDynamicSharedSizeBytes))
    return 0;
  return *__per_block ? (int)(__cupola_shared_on_offer(__launch, *__per_block) / *__per_block)
                      : __INT_MAX__;
}

#endif
