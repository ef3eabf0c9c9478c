// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A test double of libcuda.so.1. It takes no lock, so that it hides no race from the sanitizer.
#include "fake_driver.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

struct CUctx_st {
  int device;
  std::atomic<bool> active;
  unsigned flags = 0;
};

struct CUlib_st {
  const fake::Image *image;
};

struct CUarray_st {
  CUDA_ARRAY3D_DESCRIPTOR shape;
  size_t pitch;
  char *bytes;
};

namespace {

fake::State state;
CUctx_st primaries[2] = {{0, false}, {1, false}};
CUctx_st created = {0, true};
thread_local CUcontext current = nullptr;

int setting(const char *name, int fallback) {
  const char *text = std::getenv(name);
  return text ? static_cast<int>(std::strtol(text, nullptr, 10)) : fallback;
}

char *host(CUdeviceptr address) { return reinterpret_cast<char *>(address); }

// Stores a call's one result.
template <class T, class U> CUresult give(T *place, U value) {
  if (!place)
    return CUDA_ERROR_INVALID_VALUE;
  *place = value;
  return CUDA_SUCCESS;
}

const fake::Entry *entry_of(CUlibrary library, const char *name) {
  for (const fake::Entry *entry = library->image->entries; entry->name; ++entry)
    if (std::strcmp(entry->name, name) == 0)
      return entry;
  return nullptr;
}

char *row_at(CUmemorytype type, const void *pointer, CUdeviceptr address, CUarray array,
             size_t pitch, size_t row) {
  if (type == CU_MEMORYTYPE_ARRAY)
    return array->bytes + row * array->pitch;
  return host(type == CU_MEMORYTYPE_HOST ? reinterpret_cast<CUdeviceptr>(pointer) : address) +
         row * pitch;
}

} // namespace

#define NEEDS_CONTEXT                                                                              \
  if (!current || !current->active)                                                                \
  return current ? CUDA_ERROR_CONTEXT_IS_DESTROYED : CUDA_ERROR_INVALID_CONTEXT

fake::State &fake::fake_state() { return state; }

CUresult cuInit(unsigned) {
  ++state.initializations;
  return setting("FAKE_DEVICES", 2) > 0 ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE;
}

CUresult cuDriverGetVersion(int *version) {
  return give(version, setting("FAKE_DRIVER_VERSION", CUDA_VERSION));
}
CUresult cuDeviceGetCount(int *count) { return give(count, setting("FAKE_DEVICES", 2)); }
CUresult cuCtxGetCurrent(CUcontext *context) { return give(context, current); }
CUresult cuCtxSetCurrent(CUcontext context) { return give(&current, context); }

CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *mode) {
  return give(mode, std::getenv("CUDA_MODULE_LOADING") ? CU_MODULE_EAGER_LOADING
                                                       : CU_MODULE_LAZY_LOADING);
}

CUresult cuCtxGetDevice(CUdevice *device) {
  NEEDS_CONTEXT;
  return give(device, current->device);
}

CUresult cuStreamGetGreenCtx(CUstream, CUgreenCtx *green) {
  return give(green, state.is_green ? reinterpret_cast<CUgreenCtx>(current) : nullptr);
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  if (state.taken[device])
    return CUDA_ERROR_DEVICE_UNAVAILABLE;
  ++state.retains[device];
  primaries[device].active = true;
  return give(context, &primaries[device]);
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  const int left = --state.retains[device];
  if (left == 0)
    primaries[device].active = false;
  return left < 0 ? CUDA_ERROR_INVALID_CONTEXT : CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxSetFlags(CUdevice device, unsigned flags) {
  return give(&primaries[device].flags, flags);
}

CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned *flags, int *active) {
  *flags = primaries[device].flags;
  return give(active, primaries[device].active.load());
}

CUresult cuDevicePrimaryCtxReset(CUdevice device) {
  primaries[device].active = state.faulted = false;
  return CUDA_SUCCESS;
}

CUresult cuCtxSynchronize() {
  NEEDS_CONTEXT;
  return state.faulted ? CUDA_ERROR_ILLEGAL_ADDRESS : CUDA_SUCCESS;
}

CUresult cuStreamQuery(CUstream) { return CUDA_ERROR_NOT_READY; }
CUresult cuEventQuery(CUevent) { return CUDA_ERROR_NOT_READY; }
CUresult cuCtxEnablePeerAccess(CUcontext, unsigned) { return CUDA_SUCCESS; }

CUresult fake::create_context() { return give(&current, &created); }

// Any stream but 0 knows its context.
CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  return stream ? CUDA_SUCCESS : cuMemFree(address);
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
  NEEDS_CONTEXT;
  ++state.allocations;
  return give(address, reinterpret_cast<CUdeviceptr>(std::calloc(size, 1)));
}

CUresult cuMemFree(CUdeviceptr address) {
  NEEDS_CONTEXT;
  state.allocations -= address != 0;
  std::free(host(address));
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) {
  NEEDS_CONTEXT;
  std::memcpy(host(to), from, size);
  return CUDA_SUCCESS;
}

extern "C" CUresult cuMemcpyHtoD_v2_ptds(CUdeviceptr to, const void *from, size_t size) {
  ++state.per_thread_copies;
  return cuMemcpyHtoD(to, from, size);
}

CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) {
  return cuMemcpyHtoD(reinterpret_cast<CUdeviceptr>(to), host(from), size);
}

CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *c) {
  for (size_t y = 0; y < c->Height; ++y)
    std::memcpy(
        row_at(c->dstMemoryType, c->dstHost, c->dstDevice, c->dstArray, c->dstPitch, c->dstY + y) +
            c->dstXInBytes,
        row_at(c->srcMemoryType, c->srcHost, c->srcDevice, c->srcArray, c->srcPitch, c->srcY + y) +
            c->srcXInBytes,
        c->WidthInBytes);
  return CUDA_SUCCESS;
}

CUresult cuMemsetD2D8(CUdeviceptr to, size_t pitch, unsigned char value, size_t width,
                      size_t height) {
  for (size_t y = 0; y < height; ++y)
    std::memset(host(to) + y * pitch, value, width);
  return CUDA_SUCCESS;
}

CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
  if (shape->Format != CU_AD_FORMAT_UNSIGNED_INT8)
    return CUDA_ERROR_NOT_SUPPORTED;
  const size_t pitch = shape->Width * shape->NumChannels;
  return give(array, new CUarray_st{*shape, pitch, new char[pitch * shape->Height]()});
}

CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *shape, CUarray array) {
  return give(shape, array->shape);
}

CUresult cuArrayDestroy(CUarray array) {
  delete[] array->bytes;
  delete array;
  return CUDA_SUCCESS;
}

CUresult cuLibraryLoadData(CUlibrary *library, const void *image, CUjit_option *, void **, unsigned,
                           CUlibraryOption *, void **, unsigned) {
  ++state.libraries;
  return give(library, new CUlib_st{static_cast<const fake::Image *>(image)});
}

CUresult cuLibraryUnload(CUlibrary library) {
  --state.libraries;
  delete library;
  return CUDA_SUCCESS;
}

CUresult cuLibraryGetKernel(CUkernel *kernel, CUlibrary library, const char *name) {
  if (library->image->log)
    return CUDA_ERROR_INVALID_PTX;
  const fake::Entry *entry = entry_of(library, name);
  return entry ? give(kernel, reinterpret_cast<CUkernel>(const_cast<fake::Entry *>(entry)))
               : CUDA_ERROR_NOT_FOUND;
}

// A kernel's function is the next byte. Each kind of handle is refused as the other.
CUresult cuKernelGetFunction(CUfunction *function, CUkernel kernel) {
  const auto address = reinterpret_cast<uintptr_t>(kernel);
  return address % 2 ? CUDA_ERROR_INVALID_HANDLE
                     : give(function, reinterpret_cast<CUfunction>(address + 1));
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, CUfunction function,
                                                              int threads, size_t, unsigned) {
  return reinterpret_cast<uintptr_t>(function) % 2 ? give(blocks, 2048 / threads)
                                                   : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuLibraryGetGlobal(CUdeviceptr *address, size_t *size, CUlibrary library,
                            const char *name) {
  NEEDS_CONTEXT;
  const fake::Entry *entry = entry_of(library, name);
  if (!entry)
    return CUDA_ERROR_NOT_FOUND;
  *size = entry->size;
  return give(address, reinterpret_cast<CUdeviceptr>(entry->variable));
}

CUresult cuLibraryGetManaged(CUdeviceptr *address, size_t *size, CUlibrary library,
                             const char *name) {
  return cuLibraryGetGlobal(address, size, library, name);
}

CUresult cuModuleLoadDataEx(CUmodule *, const void *image, unsigned count, CUjit_option *options,
                            void **values) {
  char *log = nullptr;
  size_t size = 0;
  for (unsigned i = 0; i < count; ++i) {
    if (options[i] == CU_JIT_ERROR_LOG_BUFFER)
      log = static_cast<char *>(values[i]);
    if (options[i] == CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES)
      size = reinterpret_cast<size_t>(values[i]);
  }
  std::snprintf(log, size, "%s", static_cast<const fake::Image *>(image)->log);
  return CUDA_ERROR_INVALID_PTX;
}

CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned, unsigned, unsigned threads,
                        unsigned, unsigned, unsigned shared_bytes, CUstream stream, void **args,
                        void **) {
  NEEDS_CONTEXT;
  // Like the driver, this recognizes its own handles by what they point at.
  const auto *entry = reinterpret_cast<const fake::Entry *>(function);
  if (!entry->kernel)
    return CUDA_ERROR_INVALID_HANDLE;
  entry->kernel({blocks, threads, shared_bytes, stream, current->device}, args);
  return CUDA_SUCCESS;
}
