// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Code loaded by the program itself, and driver entry points.
#include "context.h"

using namespace cupola;

cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, cudaFuncAttribute attribute,
                                            int value, int device) {
  return with_device(
      device, [&] { return DRIVER(cuKernelSetAttribute)(attribute, value, kernel, device); });
}

cudaError_t cudaGetDriverEntryPointByVersion(const char *name, void **function, unsigned version,
                                             unsigned long long flags,
                                             cudaDriverEntryPointQueryResult *result) {
  return with_driver([&] {
    return name && function ? DRIVER(cuGetProcAddress)(name, function, version, flags, result)
                            : cudaErrorInvalidValue;
  });
}

cudaError_t cudaGetDriverEntryPoint(const char *name, void **function, unsigned long long flags,
                                    cudaDriverEntryPointQueryResult *result) {
  return cudaGetDriverEntryPointByVersion(name, function, CUDART_VERSION, flags, result);
}
