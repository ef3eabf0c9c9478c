// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Sharing with other processes and with graphics APIs.
#include "formats.h"
#include "context.h"

namespace cupola {
namespace {

// Generation 12's descriptions lack the reserved words that end the driver's.
template <class DriverDesc, class Desc, class Call>
cudaError_t with_description(const Desc *description, Call call) {
  return with_context([&] {
    if (!description)
      return cudaErrorInvalidValue;
    const auto padded = resized<DriverDesc>(*description);
    return call(&padded);
  });
}

} // namespace
} // namespace cupola

using namespace cupola;

cudaError_t cudaImportExternalMemory(cudaExternalMemory_t *memory,
                                     const cudaExternalMemoryHandleDesc *description) {
  return with_description<CUDA_EXTERNAL_MEMORY_HANDLE_DESC>(description, [&](const auto *padded) {
    return DRIVER(cuImportExternalMemory)(memory, padded);
  });
}

cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t *semaphore,
                                        const cudaExternalSemaphoreHandleDesc *description) {
  return with_description<CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC>(
      description,
      [&](const auto *padded) { return DRIVER(cuImportExternalSemaphore)(semaphore, padded); });
}

cudaError_t cudaExternalMemoryGetMappedBuffer(void **pointer, cudaExternalMemory_t memory,
                                              const cudaExternalMemoryBufferDesc *description) {
  return with_description<CUDA_EXTERNAL_MEMORY_BUFFER_DESC>(description, [&](const auto *padded) {
    return DRIVER(cuExternalMemoryGetMappedBuffer)(pointer, memory, padded);
  });
}

cudaError_t
cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t *mipmap, cudaExternalMemory_t memory,
                                          const cudaExternalMemoryMipmappedArrayDesc *description) {
  return with_context([&] {
    if (!description)
      return cudaErrorInvalidValue;
    CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC converted{};
    converted.offset = description->offset;
    converted.numLevels = description->numLevels;
    TRY(to_array_descriptor(&description->formatDesc, description->extent, description->flags,
                            converted.arrayDesc));
    return DRIVER(cuExternalMemoryGetMappedMipmappedArray)(mipmap, memory, &converted);
  });
}
