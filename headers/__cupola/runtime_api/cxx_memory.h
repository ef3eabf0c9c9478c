// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C++ overloads of the memory calls, which take typed pointers without a cast.

#ifndef __CUPOLA_RUNTIME_API_CXX_MEMORY_H
#define __CUPOLA_RUNTIME_API_CXX_MEMORY_H

#include "../../cuda_runtime_api.h"
#include "prelude.h"

namespace __cupola {

/// Views a pointer to typed pointers, whatever their qualifiers, as the C functions take it.
__CUPOLA_KERNELS_TOO inline void **__untyped(const volatile void *__pointers) {
  return static_cast<void **>(const_cast<void *>(__pointers));
}

} // namespace __cupola

template <class _Tp>
__CUPOLA_HOST_INLINE __CUPOLA_KERNELS_TOO cudaError_t cudaMalloc(_Tp **__ptr, size_t __size) {
  return ::cudaMalloc(__cupola::__untyped(__ptr), __size);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocPitch(_Tp **__ptr, size_t *__pitch, size_t __width,
                                                 size_t __height) {
  return ::cudaMallocPitch(__cupola::__untyped(__ptr), __pitch, __width, __height);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocManaged(_Tp **__ptr, size_t __size,
                                                   unsigned int __flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged(__cupola::__untyped(__ptr), __size, __flags);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaHostAlloc(_Tp **__ptr, size_t __size, unsigned int __flags) {
  return ::cudaHostAlloc(__cupola::__untyped(__ptr), __size, __flags);
}

__CUPOLA_HOST_INLINE cudaError_t cudaMallocHost(void **__ptr, size_t __size, unsigned int __flags) {
  return ::cudaHostAlloc(__ptr, __size, __flags);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocHost(_Tp **__ptr, size_t __size,
                                                unsigned int __flags = 0) {
  return ::cudaHostAlloc(__cupola::__untyped(__ptr), __size, __flags);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaHostGetDevicePointer(_Tp **__ptr, void *__host,
                                                          unsigned int __flags) {
  return ::cudaHostGetDevicePointer(__cupola::__untyped(__ptr), __host, __flags);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocAsync(_Tp **__ptr, size_t __size,
                                                 cudaStream_t __stream) {
  return ::cudaMallocAsync(__cupola::__untyped(__ptr), __size, __stream);
}

__CUPOLA_HOST_INLINE cudaError_t cudaMallocAsync(void **__ptr, size_t __size, cudaMemPool_t __pool,
                                                 cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync(__ptr, __size, __pool, __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocAsync(_Tp **__ptr, size_t __size, cudaMemPool_t __pool,
                                                 cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync(__cupola::__untyped(__ptr), __size, __pool, __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMallocFromPoolAsync(_Tp **__ptr, size_t __size,
                                                         cudaMemPool_t __pool,
                                                         cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync(__cupola::__untyped(__ptr), __size, __pool, __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t
cudaStreamAttachMemAsync(cudaStream_t __stream, _Tp *__ptr, size_t __length = 0,
                         unsigned int __flags = cudaMemAttachSingle) {
  return ::cudaStreamAttachMemAsync(__stream, static_cast<void *>(__cupola::__untyped(__ptr)),
                                    __length, __flags);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaLibraryGetGlobal(_Tp **__ptr, size_t *__bytes,
                                                      cudaLibrary_t __library, const char *__name) {
  return ::cudaLibraryGetGlobal(__cupola::__untyped(__ptr), __bytes, __library, __name);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaLibraryGetManaged(_Tp **__ptr, size_t *__bytes,
                                                       cudaLibrary_t __library,
                                                       const char *__name) {
  return ::cudaLibraryGetManaged(__cupola::__untyped(__ptr), __bytes, __library, __name);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaLibraryGetUnifiedFunction(_Tp **__ptr, cudaLibrary_t __library,
                                                               const char *__name) {
  return ::cudaLibraryGetUnifiedFunction(__cupola::__untyped(__ptr), __library, __name);
}

// Each batched call has a second overload that applies one setting to the whole batch.
#if __CUPOLA_RUNTIME_ABI >= 13

template <class _Dst, class _Src>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyBatchAsync(_Dst *const *__dsts, _Src *const *__srcs,
                                                      const size_t *__sizes, size_t __count,
                                                      cudaMemcpyAttributes *__attrs,
                                                      size_t *__starts, size_t __num_attrs,
                                                      cudaStream_t __stream) {
  void *const *__to = __cupola::__untyped(__dsts);
  const void *const *__from = __cupola::__untyped(__srcs);
  return ::cudaMemcpyBatchAsync(__to, __from, __sizes, __count, __attrs, __starts, __num_attrs,
                                __stream);
}

template <class _Dst, class _Src>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyBatchAsync(_Dst *const *__dsts, _Src *const *__srcs,
                                                      const size_t *__sizes, size_t __count,
                                                      cudaMemcpyAttributes __attr,
                                                      cudaStream_t __stream) {
  size_t __start = 0;
  return ::cudaMemcpyBatchAsync(__dsts, __srcs, __sizes, __count, &__attr, &__start, 1, __stream);
}

#define __CUPOLA_PREFETCH_OVERLOADS(__call)                                                        \
  template <class _Tp>                                                                             \
  __CUPOLA_HOST_INLINE cudaError_t __call(                                                         \
      _Tp **__ptrs, size_t *__sizes, size_t __count, cudaMemLocation *__places, size_t *__starts,  \
      size_t __num_places, unsigned long long __flags, cudaStream_t __stream) {                    \
    return ::__call(__cupola::__untyped(__ptrs), __sizes, __count, __places, __starts,             \
                    __num_places, __flags, __stream);                                              \
  }                                                                                                \
  template <class _Tp>                                                                             \
  __CUPOLA_HOST_INLINE cudaError_t __call(_Tp **__ptrs, size_t *__sizes, size_t __count,           \
                                          cudaMemLocation __place, unsigned long long __flags,     \
                                          cudaStream_t __stream) {                                 \
    size_t __start = 0;                                                                            \
    return ::__call(__ptrs, __sizes, __count, &__place, &__start, 1, __flags, __stream);           \
  }

__CUPOLA_PREFETCH_OVERLOADS(cudaMemPrefetchBatchAsync)
__CUPOLA_PREFETCH_OVERLOADS(cudaMemDiscardAndPrefetchBatchAsync)

#undef __CUPOLA_PREFETCH_OVERLOADS

#else

template <class _Dst, class _Src>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyBatchAsync(_Dst **__dsts, _Src **__srcs, size_t *__sizes,
                                                      size_t __count, cudaMemcpyAttributes *__attrs,
                                                      size_t *__starts, size_t __num_attrs,
                                                      size_t *__failed, cudaStream_t __stream) {
  return ::cudaMemcpyBatchAsync(__cupola::__untyped(__dsts), __cupola::__untyped(__srcs), __sizes,
                                __count, __attrs, __starts, __num_attrs, __failed, __stream);
}

template <class _Dst, class _Src>
__CUPOLA_HOST_INLINE cudaError_t cudaMemcpyBatchAsync(_Dst **__dsts, _Src **__srcs, size_t *__sizes,
                                                      size_t __count, cudaMemcpyAttributes __attr,
                                                      size_t *__failed, cudaStream_t __stream) {
  size_t __start = 0;
  return ::cudaMemcpyBatchAsync(__dsts, __srcs, __sizes, __count, &__attr, &__start, 1, __failed,
                                __stream);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMemAdvise(_Tp *__ptr, size_t __size, cudaMemoryAdvise __advice,
                                               cudaMemLocation __place) {
  return ::cudaMemAdvise_v2(__cupola::__untyped(__ptr), __size, __advice, __place);
}

template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaMemPrefetchAsync(_Tp *__ptr, size_t __size,
                                                      cudaMemLocation __place, unsigned int __flags,
                                                      cudaStream_t __stream = nullptr) {
  return ::cudaMemPrefetchAsync_v2(__cupola::__untyped(__ptr), __size, __place, __flags, __stream);
}

#endif

#endif
