// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Linear memory: device, pinned, managed and pooled.
#include "context.h"
#include "registry.h"

#include <iterator>

namespace cupola {
namespace {

// The driver refuses to allocate nothing; the runtime gives a null pointer.
template <class Allocate> cudaError_t allocate(void **pointer, size_t size, Allocate from_driver) {
  return with_context([&] {
    if (!pointer)
      return cudaErrorInvalidValue;
    *pointer = nullptr;
    return size > 0 ? from_driver() : cudaSuccess;
  });
}

} // namespace
} // namespace cupola

using namespace cupola;

cudaError_t cudaMalloc(void **pointer, size_t size) {
  return allocate(pointer, size, [&] { return DRIVER(cuMemAlloc)(pointer, size); });
}

cudaError_t cudaMallocManaged(void **pointer, size_t size, unsigned flags) {
  return allocate(pointer, size, [&] { return DRIVER(cuMemAllocManaged)(pointer, size, flags); });
}

cudaError_t cudaHostAlloc(void **pointer, size_t size, unsigned flags) {
  return allocate(pointer, size, [&] { return DRIVER(cuMemHostAlloc)(pointer, size, flags); });
}

cudaError_t cudaMallocHost(void **pointer, size_t size) {
  return cudaHostAlloc(pointer, size, cudaHostAllocDefault);
}

cudaError_t cudaMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  if (!pitch)
    return with_context([] { return cudaErrorInvalidValue; });
  *pitch = 0;
  return allocate(pointer, width > 0 ? height : 0, [&] {
    constexpr unsigned smallest_element = 4;
    return DRIVER(cuMemAllocPitch)(pointer, pitch, width, height, smallest_element);
  });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr *block, cudaExtent extent) {
  size_t rows = 0;
  if (!block || __builtin_mul_overflow(extent.height, extent.depth, &rows))
    return with_context([] { return cudaErrorInvalidValue; });
  TRY(cudaMallocPitch(&block->ptr, &block->pitch, extent.width, rows));
  block->xsize = extent.width;
  block->ysize = extent.height;
  return cudaSuccess;
}

cudaError_t cudaFreeHost(void *pointer) {
  return with_context([&] { return pointer ? DRIVER(cuMemFreeHost)(pointer) : cudaSuccess; });
}

cudaError_t cudaGetSymbolAddress(void **address, const void *symbol) {
  size_t size = 0;
  return with_context(
      [&] { return address ? find_variable(symbol, *address, size) : cudaErrorInvalidValue; });
}

cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol) {
  void *address = nullptr;
  return with_context(
      [&] { return size ? find_variable(symbol, address, *size) : cudaErrorInvalidValue; });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *pointer) {
  return with_context_if_needed([&] {
    if (!attributes)
      return cudaErrorInvalidValue;
    cudaPointerAttributes found{};
    unsigned managed = 0;
    CUpointer_attribute names[] = {
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER, CU_POINTER_ATTRIBUTE_HOST_POINTER,
        CU_POINTER_ATTRIBUTE_IS_MANAGED};
    void *places[] = {&found.type, &found.device, static_cast<void *>(&found.devicePointer),
                      static_cast<void *>(&found.hostPointer), &managed};
    TRY(DRIVER(cuPointerGetAttributes)(std::size(names), names, places, pointer));
    if (managed)
      found.type = cudaMemoryTypeManaged;
    *attributes = found;
    return cudaSuccess;
  });
}
