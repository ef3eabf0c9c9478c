// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Kernel launches, attributes and occupancy.
#include "context.h"
#include "per_thread.h"
#include "registry.h"

#include <algorithm>
#include <climits>
#include <cstdint>

namespace cupola {
namespace {

// Between <<<...>>> and the kernel's stub the arguments are evaluated, and they may launch kernels
// too. An argument that throws leaves its entry behind, so the stack is a ring that drops the oldest.
struct PendingLaunches {
  static constexpr unsigned capacity = 32;
  struct Entry {
    uint3 grid, block;
    size_t shared_bytes;
    cudaStream_t stream;
  } entries[capacity];
  unsigned top, count;
};
thread_local PendingLaunches pending_launches;

bool within(uint64_t value, CUdevice_attribute attribute, int device) {
  int limit = 0;
  DRIVER(cuDeviceGetAttribute)(&limit, attribute, device);
  return value > 0 && value <= static_cast<uint64_t>(limit);
}

bool fits_device(dim3 grid, dim3 block) {
  int device = 0;
  current_device(device);
  return within(grid.x, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, device) &&
         within(grid.y, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, device) &&
         within(grid.z, CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, device) &&
         within(block.x, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, device) &&
         within(block.y, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, device) &&
         within(block.z, CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, device) &&
         within(uint64_t{block.x} * block.y * block.z, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                device);
}

// Calls `submit` with the handle that the driver's launch calls take.
template <class Submit>
cudaError_t launch(const void *address, dim3 grid, dim3 block, size_t shared_bytes, Submit submit) {
  return with_context([&] {
    CUkernel kernel = nullptr;
    TRY(find_kernel(address, kernel));
    if (shared_bytes > UINT_MAX)
      return cudaErrorInvalidValue;
    const cudaError_t status = submit(reinterpret_cast<CUfunction>(kernel));
    // Generation 12 has a code of its own for a shape that no kernel could have.
    if (CUDART_VERSION < 13000 && status == cudaErrorInvalidValue && !fits_device(grid, block))
      return cudaErrorInvalidConfiguration;
    return status == cudaSuccess ? status : explained(address, status);
  });
}

template <class Body> cudaError_t with_function(const void *address, Body body) {
  return with_context([&] {
    CUfunction function = nullptr;
    TRY(find_function(address, function));
    return body(function);
  });
}

// The occupancy calls also take a cudaFunction_t, which the driver refuses as a kernel.
template <class Body> cudaError_t with_any_function(const void *address, Body body) {
  return with_context([&] {
    CUfunction function = nullptr;
    const cudaError_t status = find_function(address, function);
    if (status == cudaErrorInvalidResourceHandle)
      return body(static_cast<CUfunction>(const_cast<void *>(address)));
    return status == cudaSuccess ? body(function) : status;
  });
}

// A setting belongs to the kernel on a device, so it outlasts a reset and holds in every context.
template <class Set> cudaError_t set_for_device(const void *address, Set set) {
  return with_function(address, [&](CUfunction) {
    CUkernel kernel = nullptr;
    int device = 0;
    TRY(find_kernel(address, kernel));
    TRY(current_device(device));
    return set(kernel, device);
  });
}

CUlaunchConfig to_driver(const cudaLaunchConfig_t &config) {
  return {config.gridDim.x,
          config.gridDim.y,
          config.gridDim.z,
          config.blockDim.x,
          config.blockDim.y,
          config.blockDim.z,
          static_cast<unsigned>(config.dynamicSmemBytes),
          config.stream,
          twin<CUlaunchAttribute *>(config.attrs),
          config.numAttrs};
}

template <class T>
cudaError_t read_attribute(T &field, CUfunction_attribute attribute, CUfunction function) {
  int value = 0;
  TRY(DRIVER(cuFuncGetAttribute)(&value, attribute, function));
  field = static_cast<T>(value);
  return cudaSuccess;
}

template <class Query>
cudaError_t query_clusters(Query query, int *result, const void *kernel,
                           const cudaLaunchConfig_t *config) {
  return with_any_function(kernel, [&](CUfunction function) {
    if (!config)
      return cudaErrorInvalidValue;
    const CUlaunchConfig converted = to_driver(*config);
    return query(result, function, &converted);
  });
}

} // namespace
} // namespace cupola

using namespace cupola;

EXPORT unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes,
                                            cudaStream_t stream) {
  PendingLaunches &pending = pending_launches;
  pending.entries[pending.top++ % PendingLaunches::capacity] = {grid, block, shared_bytes, stream};
  pending.count = std::min(pending.count + 1, PendingLaunches::capacity);
  return 0;
}

// Clang's stubs launch whatever this returns, so a missing entry yields an empty grid.
EXPORT cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes,
                                              cudaStream_t *stream) {
  PendingLaunches &pending = pending_launches;
  const bool found = pending.count > 0;
  PendingLaunches::Entry entry{};
  if (found) {
    --pending.count;
    entry = pending.entries[--pending.top % PendingLaunches::capacity];
  }
  *grid = entry.grid;
  *block = entry.block;
  *shared_bytes = entry.shared_bytes;
  *stream = entry.stream;
  return found ? cudaSuccess : record(cudaErrorMissingConfiguration);
}

cudaError_t cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **args,
                             size_t shared_bytes, cudaStream_t stream) {
  return launch(kernel, grid, block, shared_bytes, [&](CUfunction function) {
    return DRIVER(cuLaunchKernel)(function, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                                  shared_bytes, stream, args, nullptr);
  });
}

cudaError_t cudaLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block, void **args,
                                        size_t shared_bytes, cudaStream_t stream) {
  return launch(kernel, grid, block, shared_bytes, [&](CUfunction function) {
    return DRIVER(cuLaunchCooperativeKernel)(function, grid.x, grid.y, grid.z, block.x, block.y,
                                             block.z, shared_bytes, stream, args);
  });
}

cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *kernel, void **args) {
  if (!config)
    return with_context([] { return cudaErrorInvalidValue; });
  return launch(kernel, config->gridDim, config->blockDim, config->dynamicSmemBytes,
                [&](CUfunction function) {
                  const CUlaunchConfig converted = to_driver(*config);
                  return DRIVER(cuLaunchKernelEx)(&converted, function, args, nullptr);
                });
}

// nvcc's stubs ask once, keep the answer even after a failure, and only ever hand it back to
// __cudaLaunchKernel. The host address serves for that, and leaves all failures to the launch.
EXPORT cudaError_t __cudaGetKernel(cudaKernel_t *handle, const void *kernel) {
  *handle = static_cast<cudaKernel_t>(const_cast<void *>(kernel));
  return cudaSuccess;
}

EXPORT cudaError_t __cudaLaunchKernel(cudaKernel_t handle, dim3 grid, dim3 block, void **args,
                                      size_t shared_bytes, cudaStream_t stream) {
  return cudaLaunchKernel(static_cast<const void *>(handle), grid, block, args, shared_bytes,
                          stream);
}

EXPORT cudaError_t __cudaLaunchKernel_ptsz(cudaKernel_t handle, dim3 grid, dim3 block, void **args,
                                           size_t shared_bytes, cudaStream_t stream) {
  return __cudaLaunchKernel(handle, grid, block, args, shared_bytes, per_thread(stream));
}

cudaError_t cudaGetKernel(cudaKernel_t *handle, const void *kernel) {
  return with_context_if_needed([&] {
    if (!handle)
      return cudaErrorInvalidValue;
    CUkernel found = nullptr;
    TRY(find_kernel(kernel, found));
    if (found == kernel)
      return cudaErrorInvalidDeviceFunction;
    *handle = found;
    return cudaSuccess;
  });
}

cudaError_t cudaGetFuncBySymbol(cudaFunction_t *function, const void *kernel) {
  return with_context([&] {
    if (!function)
      return cudaErrorInvalidValue;
    CUkernel found = nullptr;
    TRY(find_kernel(kernel, found));
    // A handle is no symbol.
    return found == kernel ? cudaErrorInvalidDeviceFunction : find_function(kernel, *function);
  });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *kernel) {
  return with_function(kernel, [&](CUfunction function) {
    if (!attributes)
      return cudaErrorInvalidValue;
    *attributes = {};
#define READ(member, name)                                                                         \
  TRY(read_attribute(attributes->member, CU_FUNC_ATTRIBUTE_##name, function))
    READ(sharedSizeBytes, SHARED_SIZE_BYTES);
    READ(constSizeBytes, CONST_SIZE_BYTES);
    READ(localSizeBytes, LOCAL_SIZE_BYTES);
    READ(maxThreadsPerBlock, MAX_THREADS_PER_BLOCK);
    READ(numRegs, NUM_REGS);
    READ(ptxVersion, PTX_VERSION);
    READ(binaryVersion, BINARY_VERSION);
    READ(cacheModeCA, CACHE_MODE_CA);
    READ(maxDynamicSharedSizeBytes, MAX_DYNAMIC_SHARED_SIZE_BYTES);
    READ(preferredShmemCarveout, PREFERRED_SHARED_MEMORY_CARVEOUT);
    READ(clusterDimMustBeSet, CLUSTER_SIZE_MUST_BE_SET);
    READ(requiredClusterWidth, REQUIRED_CLUSTER_WIDTH);
    READ(requiredClusterHeight, REQUIRED_CLUSTER_HEIGHT);
    READ(requiredClusterDepth, REQUIRED_CLUSTER_DEPTH);
    READ(clusterSchedulingPolicyPreference, CLUSTER_SCHEDULING_POLICY_PREFERENCE);
    READ(nonPortableClusterSizeAllowed, NON_PORTABLE_CLUSTER_SIZE_ALLOWED);
#undef READ
    return cudaSuccess;
  });
}

cudaError_t cudaFuncSetAttribute(const void *kernel, cudaFuncAttribute attribute, int value) {
  return set_for_device(kernel, [&](CUkernel handle, int device) {
    return DRIVER(cuKernelSetAttribute)(attribute, value, handle, device);
  });
}

cudaError_t cudaFuncSetCacheConfig(const void *kernel, cudaFuncCache config) {
  return set_for_device(kernel, [&](CUkernel handle, int device) {
    return DRIVER(cuKernelSetCacheConfig)(handle, config, device);
  });
}

cudaError_t cudaFuncSetSharedMemConfig(const void *kernel, cudaSharedMemConfig config) {
  return with_function(kernel, [&](CUfunction function) {
    return DRIVER(cuFuncSetSharedMemConfig)(function, config);
  });
}

cudaError_t cudaFuncGetName(const char **name, const void *kernel) {
  return with_context_if_needed([&] {
    CUkernel found = nullptr;
    TRY(find_kernel(kernel, found));
    if (found != kernel)
      return DRIVER(cuKernelGetName)(name, found);
    CUfunction function = nullptr;
    TRY(find_function(kernel, function));
    return DRIVER(cuFuncGetName)(name, function);
  });
}

cudaError_t cudaFuncGetParamInfo(const void *kernel, size_t index, size_t *offset, size_t *size) {
  return with_function(kernel, [&](CUfunction function) {
    return DRIVER(cuFuncGetParamInfo)(function, index, offset, size);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *kernel,
                                                                   int block_size,
                                                                   size_t shared_bytes,
                                                                   unsigned flags) {
  return with_any_function(kernel, [&](CUfunction function) {
    return DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(
        blocks, function, block_size, shared_bytes, flags);
  });
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel,
                                                          int block_size, size_t shared_bytes) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, block_size,
                                                                shared_bytes, cudaOccupancyDefault);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *shared_bytes, const void *kernel,
                                                      int blocks, int block_size) {
  return with_any_function(kernel, [&](CUfunction function) {
    return DRIVER(cuOccupancyAvailableDynamicSMemPerBlock)(shared_bytes, function, blocks,
                                                           block_size);
  });
}

cudaError_t cudaOccupancyMaxPotentialClusterSize(int *size, const void *kernel,
                                                 const cudaLaunchConfig_t *config) {
  return query_clusters(DRIVER(cuOccupancyMaxPotentialClusterSize), size, kernel, config);
}

cudaError_t cudaOccupancyMaxActiveClusters(int *count, const void *kernel,
                                           const cudaLaunchConfig_t *config) {
  return query_clusters(DRIVER(cuOccupancyMaxActiveClusters), count, kernel, config);
}
