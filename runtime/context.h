// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which device and context a call runs in, and the frame that every exported call runs inside.
//
// The driver's current context is the truth, since cuBLAS and driver API code change it too. When
// there is none, the primary context of the thread's device is started and made current.
#ifndef CUPOLA_RUNTIME_CONTEXT_H
#define CUPOLA_RUNTIME_CONTEXT_H

#include "driver.h"

namespace cupola {

// Keeps a failure for cudaGetLastError, and returns it.
cudaError_t record(cudaError_t status);

cudaError_t check_device(int device);

// The thread's device. This starts no context.
cudaError_t current_device(int &device);

// Starts the device's primary context if need be, without making it current.
cudaError_t primary_context(int device, CUcontext &context);

// Makes sure that a live context is current.
cudaError_t enter_context();

// The context that enter_context last found on this thread.
CUcontext entered_context();

// Fails if that is not a primary context, but one made with the driver API.
cudaError_t check_entered_primary();

// Whether the driver says that no live context is current.
inline bool lacks_context(cudaError_t status) {
  return status == cudaErrorContextIsDestroyed || status == cudaErrorDeviceUninitialized;
}

// Whether `status` may have come from a primary context that someone else had reset. If so, the
// context now runs again, restarted here or by a thread that noticed first.
bool restarted_after(cudaError_t status);

template <class Body> cudaError_t with_driver(Body body) {
  const cudaError_t status = start_driver();
  return record(status == cudaSuccess ? body() : status);
}

template <class Body> cudaError_t with_device(int device, Body body) {
  return with_driver([&] {
    TRY(check_device(device));
    return body();
  });
}

template <class Body> cudaError_t with_context(Body body) {
  cudaError_t status = enter_context();
  for (int attempts = status == cudaSuccess ? 2 : 0; attempts > 0; --attempts) {
    status = body();
    if (status == cudaSuccess || !restarted_after(status))
      break;
  }
  return status == cudaSuccess ? status : record(status);
}

// For a call whose arguments mostly name their own context, as a stream does unless it is stream 0.
// A thread that only polls or frees another device's objects then starts no context on device 0.
template <class Body> cudaError_t with_context_if_needed(Body body) {
  cudaError_t status = start_driver();
  if (status == cudaSuccess)
    status = body();
  return lacks_context(status) ? with_context(body) : record(status);
}

} // namespace cupola

#endif
