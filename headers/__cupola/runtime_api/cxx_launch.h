// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C++ overloads that take a kernel by its name, and the type-checked cudaLaunchKernelEx.

#ifndef __CUPOLA_RUNTIME_API_CXX_LAUNCH_H
#define __CUPOLA_RUNTIME_API_CXX_LAUNCH_H

#include "../../cuda_runtime_api.h"
#include "prelude.h"

namespace __cupola {

/// A kernel as the C functions take it, from its own pointer type or from a handle.
template <class _Kernel>
__CUPOLA_KERNELS_TOO inline const void *__kernel_address(_Kernel *__kernel) {
  return reinterpret_cast<const void *>(__kernel);
}

/// The address of an object, even one that overloads operator&.
template <class _Tp> inline void *__object_address(_Tp &__object) {
  return const_cast<void *>(static_cast<const volatile void *>(__builtin_addressof(__object)));
}

/// Naming the parameter types makes the call convert each argument, as a <<<...>>> launch does.
template <class... _Params>
__CUPOLA_HOST_INLINE cudaError_t __launch_as(const cudaLaunchConfig_t *__config,
                                             const void *__kernel, _Params... __args) {
  void *__addresses[] = {__cupola::__object_address(__args)..., nullptr};
  return ::cudaLaunchKernelExC(__config, __kernel, __addresses);
}

} // namespace __cupola

template <class... _Params, class... _Args>
__CUPOLA_HOST_INLINE cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *__config,
                                                    void (*__kernel)(_Params...),
                                                    _Args &&...__args) {
  static_assert(sizeof...(_Params) == sizeof...(_Args),
                "cudaLaunchKernelEx needs one argument for each parameter of the kernel");
  return __cupola::__launch_as<_Params...>(__config, __cupola::__kernel_address(__kernel),
                                           static_cast<_Args &&>(__args)...);
}

/// A handle carries no types, so each argument must already have its parameter's type.
template <class... _Args>
__CUPOLA_HOST_INLINE cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *__config,
                                                    cudaKernel_t __kernel, _Args &&...__args) {
  void *__addresses[] = {__cupola::__object_address(__args)..., nullptr};
  return ::cudaLaunchKernelExC(__config, __kernel, __addresses);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaLaunchKernel(_Kernel *__kernel, dim3 __grid, dim3 __block,
                                                  void **__args, size_t __shared = 0,
                                                  cudaStream_t __stream = nullptr) {
  return ::cudaLaunchKernel(__cupola::__kernel_address(__kernel), __grid, __block, __args, __shared,
                            __stream);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaLaunchCooperativeKernel(_Kernel *__kernel, dim3 __grid,
                                                             dim3 __block, void **__args,
                                                             size_t __shared = 0,
                                                             cudaStream_t __stream = nullptr) {
  return ::cudaLaunchCooperativeKernel(__cupola::__kernel_address(__kernel), __grid, __block,
                                       __args, __shared, __stream);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE __CUPOLA_KERNELS_TOO cudaError_t
cudaFuncGetAttributes(cudaFuncAttributes *__attrs, _Kernel *__kernel) {
  return ::cudaFuncGetAttributes(__attrs, __cupola::__kernel_address(__kernel));
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaFuncSetAttribute(_Kernel *__kernel, cudaFuncAttribute __attr,
                                                      int __value) {
  return ::cudaFuncSetAttribute(__cupola::__kernel_address(__kernel), __attr, __value);
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaFuncSetCacheConfig(_Kernel *__kernel, cudaFuncCache __config) {
  return ::cudaFuncSetCacheConfig(__cupola::__kernel_address(__kernel), __config);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <class _Kernel>
__CUPOLA_HOST_INLINE __CUPOLA_DEPRECATED cudaError_t
cudaFuncSetSharedMemConfig(_Kernel *__kernel, cudaSharedMemConfig __config) {
  return ::cudaFuncSetSharedMemConfig(__cupola::__kernel_address(__kernel), __config);
}
#pragma GCC diagnostic pop

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaFuncGetName(const char **__name, _Kernel *__kernel) {
  return ::cudaFuncGetName(__name, __cupola::__kernel_address(__kernel));
}

template <class _Kernel>
__CUPOLA_HOST_INLINE cudaError_t cudaGetKernel(cudaKernel_t *__handle, _Kernel *__kernel) {
  return ::cudaGetKernel(__handle, __cupola::__kernel_address(__kernel));
}

#endif
