// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C++ overloads that take a __device__ or __constant__ variable itself, in place of its address.

#ifndef __CUPOLA_RUNTIME_API_CXX_SYMBOLS_H
#define __CUPOLA_RUNTIME_API_CXX_SYMBOLS_H

#include "../../cuda_runtime_api.h"
#include "cxx_launch.h"
#include "prelude.h"

namespace __cupola {

/// The result is a const void *, so passing it on selects the C function and not a template.
template <class _Tp> inline const void *__symbol_address(const _Tp &__symbol) {
  return __cupola::__object_address(__symbol);
}

} // namespace __cupola

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGetSymbolAddress(void **__address, const _Tp &__symbol) {
  return ::cudaGetSymbolAddress(__address, __cupola::__symbol_address(__symbol));
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGetSymbolSize(size_t *__size, const _Tp &__symbol) {
  return ::cudaGetSymbolSize(__size, __cupola::__symbol_address(__symbol));
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t
cudaMemcpyToSymbol(const _Tp &__symbol, const void *__src, size_t __size, size_t __offset = 0,
                   cudaMemcpyKind __kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol(__cupola::__symbol_address(__symbol), __src, __size, __offset,
                              __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t
cudaMemcpyFromSymbol(void *__dst, const _Tp &__symbol, size_t __size, size_t __offset = 0,
                     cudaMemcpyKind __kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(__dst, __cupola::__symbol_address(__symbol), __size, __offset,
                                __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyToSymbolAsync(
    const _Tp &__symbol, const void *__src, size_t __size, size_t __offset = 0,
    cudaMemcpyKind __kind = cudaMemcpyHostToDevice, cudaStream_t __stream = nullptr) {
  return ::cudaMemcpyToSymbolAsync(__cupola::__symbol_address(__symbol), __src, __size, __offset,
                                   __kind, __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyFromSymbolAsync(
    void *__dst, const _Tp &__symbol, size_t __size, size_t __offset = 0,
    cudaMemcpyKind __kind = cudaMemcpyDeviceToHost, cudaStream_t __stream = nullptr) {
  return ::cudaMemcpyFromSymbolAsync(__dst, __cupola::__symbol_address(__symbol), __size, __offset,
                                     __kind, __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after,
    size_t __num_after, const _Tp &__symbol, const void *__src, size_t __size, size_t __offset,
    cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeToSymbol(__node, __graph, __after, __num_after,
                                          __cupola::__symbol_address(__symbol), __src, __size,
                                          __offset, __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t *__node, cudaGraph_t __graph, const cudaGraphNode_t *__after,
    size_t __num_after, void *__dst, const _Tp &__symbol, size_t __size, size_t __offset,
    cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeFromSymbol(__node, __graph, __after, __num_after, __dst,
                                            __cupola::__symbol_address(__symbol), __size, __offset,
                                            __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t
cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t __node, const _Tp &__symbol, const void *__src,
                                     size_t __size, size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphMemcpyNodeSetParamsToSymbol(__node, __cupola::__symbol_address(__symbol), __src,
                                                __size, __offset, __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t
cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t __node, void *__dst, const _Tp &__symbol,
                                       size_t __size, size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphMemcpyNodeSetParamsFromSymbol(
      __node, __dst, __cupola::__symbol_address(__symbol), __size, __offset, __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t __exec, cudaGraphNode_t __node, const _Tp &__symbol, const void *__src,
    size_t __size, size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsToSymbol(
      __exec, __node, __cupola::__symbol_address(__symbol), __src, __size, __offset, __kind);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t __exec, cudaGraphNode_t __node, void *__dst, const _Tp &__symbol, size_t __size,
    size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphExecMemcpyNodeSetParamsFromSymbol(
      __exec, __node, __dst, __cupola::__symbol_address(__symbol), __size, __offset, __kind);
}

#endif
