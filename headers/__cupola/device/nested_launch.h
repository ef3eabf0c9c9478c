// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Dynamic parallelism: the calls by which a kernel launches another.
//
// From version 22 on, Clang turns <<<...>>> in a kernel into cudaGetParameterBuffer and
// cudaLaunchDevice; before that it rejects the launch. NVIDIA's device runtime has both, but they
// refuse the two named streams. Its V2 forms take them, and need the kernel before they give a
// buffer. So here the arguments wait on the device's heap until the kernel is known.
#ifndef __CUPOLA_DEVICE_NESTED_LAUNCH_H
#define __CUPOLA_DEVICE_NESTED_LAUNCH_H

#include "../../cuda_runtime_api.h"

// Where a child grid runs: after its parent has ended, or at once and in no order.
#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

#ifdef __CLANG_RDC__

extern "C" {
__device__ void *
cudaGetParameterBufferV2(void *__kernel, dim3 __grid, dim3 __block,
                         unsigned __shared_bytes) __asm__("__cudaCDP2GetParameterBufferV2");
__device__ cudaError_t cudaLaunchDeviceV2(void *__parameters, cudaStream_t __stream) __asm__(
    "__cudaCDP2LaunchDeviceV2" __CUPOLA_STREAM_SUFFIX);
}

namespace __cupola {

// Stands ahead of the arguments, and keeps them as aligned as the heap is.
struct alignas(16) __waiting_arguments {
  size_t __size;
};

} // namespace __cupola

__CUPOLA_HOST_INLINE __device__ void *cudaGetParameterBuffer(size_t, size_t __size) {
  void *__memory = nullptr;
  if (::cudaMalloc(&__memory, sizeof(__cupola::__waiting_arguments) + __size) != cudaSuccess)
    return nullptr;
  auto *__head = static_cast<__cupola::__waiting_arguments *>(__memory);
  __head->__size = __size;
  return __head + 1;
}

__CUPOLA_HOST_INLINE __device__ cudaError_t cudaLaunchDevice(void *__kernel, void *__parameters,
                                                             dim3 __grid, dim3 __block,
                                                             unsigned __shared_bytes = 0,
                                                             cudaStream_t __stream = nullptr) {
  void *__buffer = ::cudaGetParameterBufferV2(__kernel, __grid, __block, __shared_bytes);
  if (__parameters) {
    auto *__head = static_cast<__cupola::__waiting_arguments *>(__parameters) - 1;
    if (__buffer)
      __builtin_memcpy(__buffer, __parameters, __head->__size);
    ::cudaFree(__head);
  }
  return __buffer ? ::cudaLaunchDeviceV2(__buffer, __stream) : ::cudaPeekAtLastError();
}

#else

#define __CUPOLA_NEEDS_RDC                                                                         \
  __attribute__((__error__("a launch inside a kernel needs relocatable code: pass -fgpu-rdc")))
extern "C" {
__CUPOLA_NEEDS_RDC __device__ void *cudaGetParameterBuffer(size_t, size_t);
__CUPOLA_NEEDS_RDC __device__ void *cudaGetParameterBufferV2(void *, dim3, dim3, unsigned);
__CUPOLA_NEEDS_RDC __device__ cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, unsigned = 0,
                                                           cudaStream_t = nullptr);
__CUPOLA_NEEDS_RDC __device__ cudaError_t cudaLaunchDeviceV2(void *, cudaStream_t);
}
#undef __CUPOLA_NEEDS_RDC

#endif

#endif
