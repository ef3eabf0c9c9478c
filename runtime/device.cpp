// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Devices: counting, limits, peers and versions.
#include "formats.h"
#include "context.h"

using namespace cupola;

cudaError_t cudaGetDeviceCount(int *count) {
  // The child of a fork has no driver, but keeps the count.
  const cudaError_t status = device_count() > 0 ? cudaSuccess : start_driver();
  if (count)
    *count = device_count();
  return record(status == cudaSuccess && !count ? cudaErrorInvalidValue : status);
}

cudaError_t cudaRuntimeGetVersion(int *version) {
  if (!version)
    return record(cudaErrorInvalidValue);
  *version = CUDART_VERSION;
  return cudaSuccess;
}

cudaError_t cudaDriverGetVersion(int *version) {
  if (!version)
    return record(cudaErrorInvalidValue);
  if (DRIVER(cuDriverGetVersion)(version) != cudaSuccess)
    *version = 0;
  return cudaSuccess;
}

// With no context there is nothing to stop, and the driver would ask for one.
cudaError_t cudaProfilerStop() {
  return with_driver([] {
    CUcontext context = nullptr;
    TRY(DRIVER(cuCtxGetCurrent)(&context));
    return context ? DRIVER(cuProfilerStop)() : cudaSuccess;
  });
}

cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *width,
                                                 const cudaChannelFormatDesc *channels,
                                                 int device) {
  return with_device(device, [&] {
    if (!width || !channels)
      return cudaErrorInvalidValue;
    Format format{};
    TRY(to_format(*channels, format));
    return DRIVER(cuDeviceGetTexture1DLinearMaxWidth)(width, format.code, format.channels, device);
  });
}

cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags) {
  return with_context([&] {
    CUcontext context = nullptr;
    TRY(check_entered_primary());
    TRY(primary_context(peer, context));
    return DRIVER(cuCtxEnablePeerAccess)(context, flags);
  });
}

cudaError_t cudaDeviceDisablePeerAccess(int peer) {
  return with_context([&] {
    CUcontext context = nullptr;
    TRY(check_entered_primary());
    TRY(primary_context(peer, context));
    return DRIVER(cuCtxDisablePeerAccess)(context);
  });
}
