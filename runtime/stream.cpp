// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Streams and events.
#include "context.h"

using namespace cupola;

cudaError_t cudaStreamCreate(cudaStream_t *stream) {
  return cudaStreamCreateWithFlags(stream, cudaStreamDefault);
}

cudaError_t cudaEventCreate(cudaEvent_t *event) {
  return cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end) {
  return with_context_if_needed([&] {
    return milliseconds ? DRIVER(cuEventElapsedTime)(milliseconds, start, end)
                        : cudaErrorInvalidValue;
  });
}
