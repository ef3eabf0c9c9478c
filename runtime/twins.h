// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns runtime API values into the driver's. Most differ only in name.
#ifndef CUPOLA_RUNTIME_TWINS_H
#define CUPOLA_RUNTIME_TWINS_H

#include "api.h"

#include <cstring>
#include <type_traits>

namespace cupola {

// Whether an object of one type may be used as the other.
template <class Runtime, class Driver> constexpr bool twins = std::is_same_v<Runtime, Driver>;

template <class Runtime, class Driver>
constexpr bool twins<Runtime *, Driver *> =
    twins<std::remove_const_t<Runtime>, std::remove_const_t<Driver>>;

#define TWINS(Runtime, Driver)                                                                     \
  static_assert(sizeof(Runtime) == sizeof(Driver));                                                \
  template <> inline constexpr bool twins<Runtime, Driver> = true
#define OPAQUE_TWINS(Runtime, Driver)                                                              \
  template <> inline constexpr bool twins<Runtime, Driver> = true

OPAQUE_TWINS(cudaArray, CUarray_st);
OPAQUE_TWINS(cudaMipmappedArray, CUmipmappedArray_st);
OPAQUE_TWINS(cudaGraphicsResource, CUgraphicsResource_st);
OPAQUE_TWINS(CUexternalMemory_st, CUextMemory_st);
OPAQUE_TWINS(CUexternalSemaphore_st, CUextSemaphore_st);
OPAQUE_TWINS(cudaAsyncCallbackEntry, CUasyncCallbackEntry_st);
TWINS(unsigned long long, cuuint64_t);
TWINS(void *, CUdeviceptr);
TWINS(const void *, CUdeviceptr);
TWINS(cudaArrayMemoryRequirements, CUDA_ARRAY_MEMORY_REQUIREMENTS);
TWINS(cudaArraySparseProperties, CUDA_ARRAY_SPARSE_PROPERTIES);
TWINS(cudaAsyncCallback, CUasyncCallback);
TWINS(cudaExternalSemaphoreSignalNodeParams, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS);
TWINS(cudaExternalSemaphoreSignalParams, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS);
TWINS(cudaExternalSemaphoreWaitNodeParams, CUDA_EXT_SEM_WAIT_NODE_PARAMS);
TWINS(cudaExternalSemaphoreWaitParams, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS);
TWINS(cudaGraphEdgeData, CUgraphEdgeData);
TWINS(cudaGraphExecUpdateResultInfo, CUgraphExecUpdateResultInfo);
TWINS(cudaGraphInstantiateParams, CUDA_GRAPH_INSTANTIATE_PARAMS);
TWINS(cudaHostNodeParams, CUDA_HOST_NODE_PARAMS);
TWINS(cudaIpcEventHandle_t, CUipcEventHandle);
TWINS(cudaIpcMemHandle_t, CUipcMemHandle);
TWINS(cudaLaunchAttribute, CUlaunchAttribute);
TWINS(cudaLaunchAttributeValue, CUlaunchAttributeValue);
TWINS(cudaMemAccessDesc, CUmemAccessDesc);
TWINS(cudaMemAllocNodeParams, CUDA_MEM_ALLOC_NODE_PARAMS);
TWINS(cudaMemcpy3DBatchOp, CUDA_MEMCPY3D_BATCH_OP);
TWINS(cudaMemcpyAttributes, CUmemcpyAttributes);
TWINS(cudaMemLocation, CUmemLocation);
TWINS(cudaMemPoolProps, CUmemPoolProps);
TWINS(cudaMemPoolPtrExportData, CUmemPoolPtrExportData);
TWINS(cudaMemsetParams, CUDA_MEMSET_NODE_PARAMS);
TWINS(cudaStreamCallback_t, CUstreamCallback);

// Enums that give each meaning the same value.
TWINS(cudaDeviceAttr, CUdevice_attribute);
TWINS(cudaDeviceP2PAttr, CUdevice_P2PAttribute);
TWINS(cudaDriverEntryPointQueryResult, CUdriverProcAddressQueryResult);
TWINS(cudaError_t, CUresult);
TWINS(cudaFlushGPUDirectRDMAWritesScope, CUflushGPUDirectRDMAWritesScope);
TWINS(cudaFlushGPUDirectRDMAWritesTarget, CUflushGPUDirectRDMAWritesTarget);
TWINS(cudaFuncAttribute, CUfunction_attribute);
TWINS(cudaFuncCache, CUfunc_cache);
TWINS(cudaGLDeviceList, CUGLDeviceList);
TWINS(cudaGraphMemAttributeType, CUgraphMem_attribute);
TWINS(cudaGraphNodeType, CUgraphNodeType);
TWINS(cudaJitOption, CUjit_option);
TWINS(cudaLaunchAttributeID, CUlaunchAttributeID);
TWINS(cudaLibraryOption, CUlibraryOption);
TWINS(cudaLimit, CUlimit);
TWINS(cudaMemAccessFlags, CUmemAccess_flags);
TWINS(cudaMemAllocationHandleType, CUmemAllocationHandleType);
TWINS(cudaMemAllocationType, CUmemAllocationType);
TWINS(cudaMemoryAdvise, CUmem_advise);
TWINS(cudaMemPoolAttr, CUmemPool_attribute);
TWINS(cudaMemRangeAttribute, CUmem_range_attribute);
TWINS(cudaResourceType, CUresourcetype);
TWINS(cudaSharedMemConfig, CUsharedconfig);
TWINS(cudaStreamCaptureMode, CUstreamCaptureMode);
TWINS(cudaStreamCaptureStatus, CUstreamCaptureStatus);
TWINS(cudaTextureAddressMode, CUaddress_mode);
TWINS(cudaTextureFilterMode, CUfilter_mode);

#if CUDART_VERSION >= 13000
TWINS(cudaAtomicOperation, CUatomicOperation);
TWINS(cudaLogsCallback_t, CUlogsCallback);
#endif

#undef TWINS
#undef OPAQUE_TWINS

// A pair of types that is not listed above fails to compile.
template <class To, class From> To twin(From from) {
  if constexpr (std::is_convertible_v<From, To>) {
    return from;
  } else {
    constexpr bool address = std::is_pointer_v<From> && std::is_same_v<To, CUdeviceptr>;
    static_assert(address || twins<From, To> || twins<To, From>);
    return __builtin_bit_cast(To, from);
  }
}

inline void *to_pointer(CUdeviceptr address) { return twin<void *>(address); }

// For a pair of structs of which one may end in more reserved words than the other.
template <class To, class From> To resized(const From &from) {
  To to{};
  std::memcpy(static_cast<void *>(&to), &from,
              sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to;
}

} // namespace cupola

#endif
