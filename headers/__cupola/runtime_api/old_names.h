// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The cudaThread* calls, which are older names for cudaDevice* calls.

#ifndef __CUPOLA_RUNTIME_API_OLD_NAMES_H
#define __CUPOLA_RUNTIME_API_OLD_NAMES_H

#include "../../cuda_runtime_api.h"
#include "prelude.h"

// libcudart 12 exports them. 13 does not, so there they are defined here.
#if __CUPOLA_RUNTIME_ABI >= 13
// clang-format off
__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceReset")
cudaError_t cudaThreadExit(void) {
  return cudaDeviceReset();
}

__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceGetCacheConfig")
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *__config) {
  return cudaDeviceGetCacheConfig(__config);
}

__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceGetLimit")
cudaError_t cudaThreadGetLimit(size_t *__value, enum cudaLimit __limit) {
  return cudaDeviceGetLimit(__value, __limit);
}

__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceSetCacheConfig")
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache __config) {
  return cudaDeviceSetCacheConfig(__config);
}

__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceSetLimit")
cudaError_t cudaThreadSetLimit(enum cudaLimit __limit, size_t __value) {
  return cudaDeviceSetLimit(__limit, __value);
}

__CUPOLA_HOST_INLINE __CUPOLA_RENAMED("cudaDeviceSynchronize")
cudaError_t cudaThreadSynchronize(void) {
  return cudaDeviceSynchronize();
}
// clang-format on
#endif

#endif
