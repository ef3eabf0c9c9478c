// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Copies of every shape. Each synchronous call and its Async form share one function.
#include "copy_plan.h"
#include "formats.h"
#include "context.h"
#include "order.h"

#include <algorithm>

namespace cupola {
namespace {

cudaError_t submit_bytes(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                         Order order) {
  if (size == 0)
    return cudaSuccess;
  switch (kind) {
  case cudaMemcpyHostToDevice:
    return SUBMIT(order, cuMemcpyHtoD, cuMemcpyHtoDAsync, to, from, size);
  case cudaMemcpyDeviceToHost:
    return SUBMIT(order, cuMemcpyDtoH, cuMemcpyDtoHAsync, to, from, size);
  case cudaMemcpyDeviceToDevice:
    return SUBMIT(order, cuMemcpyDtoD, cuMemcpyDtoDAsync, to, from, size);
  case cudaMemcpyHostToHost:
  case cudaMemcpyDefault:
    return SUBMIT(order, cuMemcpy, cuMemcpyAsync, to, from, size);
  }
  return cudaErrorInvalidMemcpyDirection;
}

cudaError_t submit_rows(const CopyEnd &to, const CopyEnd &from, size_t width, size_t height,
                        cudaMemcpyKind kind, Order order) {
  if (width == 0 || height == 0)
    return cudaSuccess;
  CUDA_MEMCPY3D plan;
  TRY(plan_copy(to, from, {width, height, 1}, kind, plan));
  const CUDA_MEMCPY2D flat = {plan.srcXInBytes,
                              plan.srcY,
                              plan.srcMemoryType,
                              plan.srcHost,
                              plan.srcDevice,
                              plan.srcArray,
                              plan.srcPitch,
                              plan.dstXInBytes,
                              plan.dstY,
                              plan.dstMemoryType,
                              plan.dstHost,
                              plan.dstDevice,
                              plan.dstArray,
                              plan.dstPitch,
                              width,
                              height};
  return SUBMIT(order, cuMemcpy2DUnaligned, cuMemcpy2DAsync, &flat);
}

cudaError_t copy_to_symbol(const void *symbol, const void *from, size_t size, size_t offset,
                           cudaMemcpyKind kind, Order order) {
  return with_context([&] {
    void *to = nullptr;
    if (size > 0)
      TRY(symbol_range(symbol, offset, size, kind, cudaMemcpyHostToDevice, to));
    return submit_bytes(to, from, size, kind, order);
  });
}

cudaError_t copy_from_symbol(void *to, const void *symbol, size_t size, size_t offset,
                             cudaMemcpyKind kind, Order order) {
  return with_context([&] {
    void *from = nullptr;
    if (size > 0)
      TRY(symbol_range(symbol, offset, size, kind, cudaMemcpyDeviceToHost, from));
    return submit_bytes(to, from, size, kind, order);
  });
}

cudaError_t copy_peer(void *to, int to_device, const void *from, int from_device, size_t size,
                      Order order) {
  return with_context([&] {
    if (size == 0)
      return cudaSuccess;
    CUcontext to_context = nullptr;
    CUcontext from_context = nullptr;
    TRY(primary_context(to_device, to_context));
    TRY(primary_context(from_device, from_context));
    return SUBMIT(order, cuMemcpyPeer, cuMemcpyPeerAsync, to, to_context, from, from_context, size);
  });
}

cudaError_t copy_rows(const CopyEnd &to, const CopyEnd &from, size_t width, size_t height,
                      cudaMemcpyKind kind, Order order) {
  return with_context([&] { return submit_rows(to, from, width, height, kind, order); });
}

bool is_empty(cudaExtent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

cudaError_t copy_box(const cudaMemcpy3DParms *params, Order order) {
  return with_context([&] {
    if (params && is_empty(params->extent))
      return cudaSuccess;
    CUDA_MEMCPY3D plan;
    TRY(plan_copy(params, plan));
    return SUBMIT(order, cuMemcpy3D, cuMemcpy3DAsync, &plan);
  });
}

cudaError_t copy_peer_box(const cudaMemcpy3DPeerParms *params, Order order) {
  return with_context([&] {
    if (!params)
      return cudaErrorInvalidValue;
    const cudaMemcpy3DParms local = {params->srcArray, params->srcPos,          params->srcPtr,
                                     params->dstArray, params->dstPos,          params->dstPtr,
                                     params->extent,   cudaMemcpyDeviceToDevice};
    CUDA_MEMCPY3D plan;
    TRY(plan_copy(&local, plan));
    // The peer form has the two contexts where the plain one has reserved words.
    auto peer = __builtin_bit_cast(CUDA_MEMCPY3D_PEER, plan);
    TRY(primary_context(params->srcDevice, peer.srcContext));
    TRY(primary_context(params->dstDevice, peer.dstContext));
    return is_empty(params->extent) ? cudaSuccess
                                    : SUBMIT(order, cuMemcpy3DPeer, cuMemcpy3DPeerAsync, &peer);
  });
}

// The deprecated calls see an array as one run of bytes that wraps from row to row. That is at
// most three rectangles: the rest of a row, whole rows, and the start of another.
enum class Toward : bool { array, pointer };

cudaError_t submit_run(Toward toward, CopyEnd array, const void *pointer, size_t size,
                       cudaMemcpyKind kind, Order order) {
  if (size == 0)
    return cudaSuccess;
  CUDA_ARRAY3D_DESCRIPTOR descriptor{};
  Block block;
  TRY(DRIVER(cuArray3DGetDescriptor)(&descriptor, array.array.value_or(nullptr)));
  TRY(to_block({descriptor.Format, descriptor.NumChannels}, block));
  const size_t row = (descriptor.Width + block.edge - 1) / block.edge * block.bytes;
  if (array.offset.x >= row)
    return cudaErrorInvalidValue;
  for (size_t done = 0; done < size;) {
    const size_t width = std::min(row - array.offset.x, size - done);
    const size_t height = width == row ? (size - done) / row : 1;
    const CopyEnd linear = linear_end(static_cast<const char *>(pointer) + done, row);
    TRY(toward == Toward::array ? submit_rows(array, linear, width, height, kind, order)
                                : submit_rows(linear, array, width, height, kind, order));
    done += width * height;
    array.offset = {0, array.offset.y + height, 0};
  }
  return cudaSuccess;
}

cudaError_t copy_run(Toward toward, const CopyEnd &array, const void *pointer, size_t size,
                     cudaMemcpyKind kind, Order order) {
  return with_context([&] { return submit_run(toward, array, pointer, size, kind, order); });
}

} // namespace
} // namespace cupola

using namespace cupola;

cudaError_t cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind) {
  return with_context([&] { return submit_bytes(to, from, size, kind, synchronous); });
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                            cudaStream_t stream) {
  return with_context([&] { return submit_bytes(to, from, size, kind, stream); });
}

cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                               cudaMemcpyKind kind) {
  return copy_to_symbol(symbol, from, size, offset, kind, synchronous);
}

cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_to_symbol(symbol, from, size, offset, kind, stream);
}

cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                                 cudaMemcpyKind kind) {
  return copy_from_symbol(to, symbol, size, offset, kind, synchronous);
}

cudaError_t cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_from_symbol(to, symbol, size, offset, kind, stream);
}

cudaError_t cudaMemcpyPeer(void *to, int to_device, const void *from, int from_device,
                           size_t size) {
  return copy_peer(to, to_device, from, from_device, size, synchronous);
}

cudaError_t cudaMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device,
                                size_t size, cudaStream_t stream) {
  return copy_peer(to, to_device, from, from_device, size, stream);
}

cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                         size_t width, size_t height, cudaMemcpyKind kind) {
  return copy_rows(linear_end(to, to_pitch), linear_end(from, from_pitch), width, height, kind,
                   synchronous);
}

cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                              size_t width, size_t height, cudaMemcpyKind kind,
                              cudaStream_t stream) {
  return copy_rows(linear_end(to, to_pitch), linear_end(from, from_pitch), width, height, kind,
                   stream);
}

cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                                size_t width, size_t height, cudaMemcpyKind kind) {
  return copy_rows(array_end(to, x, y), linear_end(from, pitch), width, height, kind, synchronous);
}

cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void *from,
                                     size_t pitch, size_t width, size_t height, cudaMemcpyKind kind,
                                     cudaStream_t stream) {
  return copy_rows(array_end(to, x, y), linear_end(from, pitch), width, height, kind, stream);
}

cudaError_t cudaMemcpy2DFromArray(void *to, size_t pitch, cudaArray_const_t from, size_t x,
                                  size_t y, size_t width, size_t height, cudaMemcpyKind kind) {
  return copy_rows(linear_end(to, pitch), array_end(from, x, y), width, height, kind, synchronous);
}

cudaError_t cudaMemcpy2DFromArrayAsync(void *to, size_t pitch, cudaArray_const_t from, size_t x,
                                       size_t y, size_t width, size_t height, cudaMemcpyKind kind,
                                       cudaStream_t stream) {
  return copy_rows(linear_end(to, pitch), array_end(from, x, y), width, height, kind, stream);
}

cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *params) { return copy_box(params, synchronous); }

cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *params, cudaStream_t stream) {
  return copy_box(params, stream);
}

cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *params) {
  return copy_peer_box(params, synchronous);
}

cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *params, cudaStream_t stream) {
  return copy_peer_box(params, stream);
}

cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t size,
                              cudaMemcpyKind kind) {
  return copy_run(Toward::array, array_end(to, x, y), from, size, kind, synchronous);
}

cudaError_t cudaMemcpyToArrayAsync(cudaArray_t to, size_t x, size_t y, const void *from,
                                   size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_run(Toward::array, array_end(to, x, y), from, size, kind, stream);
}

cudaError_t cudaMemcpyFromArray(void *to, cudaArray_const_t from, size_t x, size_t y, size_t size,
                                cudaMemcpyKind kind) {
  return copy_run(Toward::pointer, array_end(from, x, y), to, size, kind, synchronous);
}

cudaError_t cudaMemcpyFromArrayAsync(void *to, cudaArray_const_t from, size_t x, size_t y,
                                     size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  return copy_run(Toward::pointer, array_end(from, x, y), to, size, kind, stream);
}

cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t to_x, size_t to_y,
                                     cudaArray_const_t from, size_t from_x, size_t from_y,
                                     size_t width, size_t height, cudaMemcpyKind kind) {
  return copy_rows(array_end(to, to_x, to_y), array_end(from, from_x, from_y), width, height, kind,
                   synchronous);
}

// The two arrays wrap at different places, so the run goes through linear memory.
cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_const_t from,
                                   size_t from_x, size_t from_y, size_t size, cudaMemcpyKind kind) {
  void *staging = nullptr;
  TRY(cudaMalloc(&staging, size));
  cudaError_t status = cudaMemcpyFromArray(staging, from, from_x, from_y, size, kind);
  if (status == cudaSuccess)
    status = cudaMemcpyToArray(to, to_x, to_y, staging, size, kind);
  TRY(cudaFree(staging));
  return status;
}
