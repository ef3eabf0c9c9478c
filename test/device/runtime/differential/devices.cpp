// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Devices, contexts, streams and events.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "../transcript.h"

#include <cuda_profiler_api.h>

namespace {

void CUDART_CB add_one(void *counter) { ++*static_cast<int *>(counter); }

void CUDART_CB add_ten(cudaStream_t, cudaError_t status, void *counter) {
  *static_cast<int *>(counter) += 10 + status;
}

} // namespace

SCENARIO(device_queries) {
  int value = -5;
  unsigned flags = 0;
  char bus[32] = "";
  cudaDeviceProp properties{};
  LOG(cudaGetDeviceCount(&value));
  const int count = value;
  SHOW(count);
  LOG(cudaGetDeviceCount(nullptr));
  LOG(cudaGetDevice(&value));
  SHOW(value);
  LOG(cudaGetDevice(nullptr));
  LOG(cudaRuntimeGetVersion(&value));
  SHOW(value);
  LOG(cudaRuntimeGetVersion(nullptr));
  LOG(cudaDriverGetVersion(&value));
  SHOW(value);
  LOG(cudaDriverGetVersion(nullptr));
  LOG(cudaGetDeviceProperties(&properties, 0));
  for (size_t offset = 0; offset < sizeof properties; offset += 8) {
    std::printf("at %zu ", offset);
    show_bytes("properties", reinterpret_cast<char *>(&properties) + offset, 8);
  }
  LOG(cudaGetDeviceProperties(nullptr, 0));
  LOG(cudaGetDeviceProperties(&properties, count));
  LOG(cudaGetDeviceProperties(&properties, -1));
  for (int attribute = -1; attribute < 160; ++attribute) {
    value = 0;
    const cudaError_t status = cudaDeviceGetAttribute(&value, bad<cudaDeviceAttr>(attribute), 0);
    std::printf("attribute %d: %d, status %d\n", attribute, value, status);
  }
  LOG(cudaDeviceGetAttribute(nullptr, cudaDevAttrWarpSize, 0));
  LOG(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, count));
  LOG(cudaChooseDevice(&value, &properties));
  SHOW(value);
  LOG(cudaChooseDevice(&value, nullptr));
  LOG(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  LOG(cudaDeviceGetByPCIBusId(&value, bus));
  LOG(cudaDeviceGetByPCIBusId(&value, "nonsense"));
  LOG(cudaDeviceGetPCIBusId(bus, sizeof bus, count));
  LOG(cudaDeviceCanAccessPeer(&value, 0, 0));
  SHOW(value);
  LOG(cudaDeviceCanAccessPeer(&value, 0, count));
  LOG(cudaDeviceGetP2PAttribute(&value, cudaDevP2PAttrAccessSupported, 0, 0));
  LOG(cudaGetDeviceFlags(&flags));
  SHOW(flags);
  LOG(cudaGetDeviceFlags(nullptr));
  LOG(cudaSetDevice(count));
  LOG(cudaSetDevice(-1));
  int list[] = {0, count};
  LOG(cudaSetValidDevices(list, 1));
  LOG(cudaSetValidDevices(list + 1, 1));
  LOG(cudaSetValidDevices(list, -1));
  LOG(cudaSetValidDevices(nullptr, 0));
  SHOW(primary_is_active());

  LOG(cudaInitDevice(count, 0, 0));
  LOG(cudaInitDevice(0, 3, cudaInitDeviceFlagsAreValid));
  LOG(cudaInitDevice(0, cudaDeviceScheduleYield, cudaInitDeviceFlagsAreValid));
  SHOW(primary_is_active());
  LOG(cudaGetDeviceFlags(&flags));
  SHOW(flags);
  for (const unsigned wanted : {0x3, 0x100, 0x7, 0xc, 0x10, 0x80, 0x0}) {
    LOG(cudaSetDeviceFlags(wanted));
    LOG(cudaGetDeviceFlags(&flags));
    SHOW(flags);
  }
  LOG(cudaSetDevice(0));
  SHOW(current() != nullptr);

  size_t size = 0;
  LOG(cudaDeviceSetLimit(cudaLimitStackSize, 2048));
  LOG(cudaDeviceGetLimit(&size, cudaLimitStackSize));
  SHOW(size);
  LOG(cudaDeviceGetLimit(&size, bad<cudaLimit>()));
  LOG(cudaDeviceGetLimit(nullptr, cudaLimitStackSize));
  LOG(cudaDeviceSetLimit(bad<cudaLimit>(), 1));
  cudaFuncCache cache{};
  LOG(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  LOG(cudaDeviceSetCacheConfig(bad<cudaFuncCache>()));
  LOG(cudaDeviceGetCacheConfig(&cache));
  SHOW(cache);
  LOG(cudaDeviceGetStreamPriorityRange(nullptr, &value));
  SHOW(value);
  const cudaChannelFormatDesc channels = cudaCreateChannelDesc<float2>();
  LOG(cudaDeviceGetTexture1DLinearMaxWidth(&size, &channels, 0));
  SHOW(size);
  LOG(cudaDeviceEnablePeerAccess(0, 0));
  LOG(cudaDeviceEnablePeerAccess(count, 0));
  LOG(cudaDeviceDisablePeerAccess(0));
  LOG(cudaCtxResetPersistingL2Cache());
  LOG(cudaProfilerStart());
  LOG(cudaProfilerStop());

  void *entry = nullptr;
  cudaDriverEntryPointQueryResult result{};
  LOG(cudaGetDriverEntryPointByVersion("cuMemAlloc", &entry, 12000, cudaEnableDefault, &result));
  SHOW(entry != nullptr);
  LOG(cudaGetDriverEntryPointByVersion("cuNothing", &entry, 12000, cudaEnableDefault, &result));
  SHOW(result);
  LOG(cudaGetDriverEntryPointByVersion("cuMemAlloc", &entry, 99000, cudaEnableDefault, &result));
  LOG(cudaGetDriverEntryPoint("cuMemAlloc", &entry, 9, &result));

  for (int code = 0; code <= cudaErrorApiFailureBase; ++code)
    if (const char *name = cudaGetErrorName(bad<cudaError_t>(code)); name[0] == 'c' || code == 10)
      std::printf("%d is %s\n", code, name);
  for (const cudaError_t code :
       {cudaSuccess, cudaErrorInvalidValue, cudaErrorMemoryAllocation, cudaErrorIllegalAddress,
        cudaErrorAssert, cudaErrorNoKernelImageForDevice})
    std::puts(cudaGetErrorString(code));
}

SCENARIO(contexts) {
  void *memory = nullptr;
  int device = -1;
  LOG(cudaDeviceReset());
  SHOW(primary_is_active());
  LOG(cudaFree(nullptr));
  CUcontext primary = current();
  SHOW(primary_is_active());

  // The last error belongs to a thread, and a later success does not clear it.
  cudaSetDevice(-1);
  std::thread([&] {
    SHOW(cudaPeekAtLastError());
    SHOW(current() == nullptr);
    LOG(cudaFree(nullptr));
    SHOW(current() == primary);
  }).join();
  SHOW(cudaFree(nullptr));
  SHOW(cudaPeekAtLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());

  LOG(cudaMalloc(&memory, 64));
  cudaSetDevice(-1);
  LOG(cudaDeviceReset());
  SHOW(primary_is_active());
  LOG(cudaGetDevice(&device));
  SHOW(device);
  SHOW(primary_is_active());
  LOG(cudaFree(memory));
  SHOW(primary_is_active());

  std::thread([] { LOG(cudaDeviceReset()); }).join();
  LOG(cudaMalloc(&memory, 64));
  SHOW(cuDevicePrimaryCtxReset(0));
  LOG(cudaMalloc(&memory, 64));
  SHOW(current() == primary);

  CUcontext own = nullptr;
#if CUDA_VERSION >= 13000
  SHOW(cuCtxCreate(&own, nullptr, 0, 0));
#else
  SHOW(cuCtxCreate(&own, 0, 0));
#endif
  CUcontext owner = nullptr;
  LOG(cudaMalloc(&memory, 64));
  SHOW(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT,
                             reinterpret_cast<CUdeviceptr>(memory)));
  SHOW(owner == own);
  LOG(cudaGetDevice(&device));
  LOG(cudaDeviceReset());
  SHOW(primary_is_active());
  LOG(cudaFree(memory));
  LOG(cudaSetDevice(0));
  SHOW(current() == primary);
  SHOW(cuCtxSetCurrent(nullptr));
  LOG(cudaDeviceSynchronize());
  SHOW(current() == primary);
}

SCENARIO(streams_and_events) {
  cudaStream_t stream = nullptr;
  cudaEvent_t first = nullptr, second = nullptr, untimed = nullptr;
  int value = 0;
  unsigned flags = 0;
  float time = 0;
  LOG(cudaStreamCreate(nullptr));
  LOG(cudaStreamCreateWithFlags(&stream, 64));
  LOG(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -1000));
  LOG(cudaStreamGetPriority(stream, &value));
  SHOW(value);
  LOG(cudaStreamGetPriority(stream, nullptr));
  LOG(cudaStreamGetFlags(stream, &flags));
  SHOW(flags);
  LOG(cudaStreamGetDevice(stream, &value));
  LOG(cudaStreamDestroy(nullptr));
  LOG(cudaStreamDestroy(cudaStreamPerThread));
  LOG(cudaStreamQuery(stream));
  LOG(cudaStreamSynchronize(cudaStreamLegacy));
  cudaLaunchAttributeValue attribute{};
  attribute.syncPolicy = cudaSyncPolicyYield;
  LOG(cudaStreamSetAttribute(stream, cudaLaunchAttributeSynchronizationPolicy, &attribute));
  attribute = {};
  LOG(cudaStreamGetAttribute(stream, cudaLaunchAttributeSynchronizationPolicy, &attribute));
  SHOW(attribute.syncPolicy);
  LOG(cudaStreamGetAttribute(stream, bad<cudaLaunchAttributeID>(), &attribute));

  LOG(cudaEventCreate(nullptr));
  LOG(cudaEventCreate(&first, 64));
  LOG(cudaEventCreate(&first, cudaEventInterprocess));
  LOG(cudaEventCreate(&first));
  LOG(cudaEventCreate(&second, cudaEventBlockingSync));
  LOG(cudaEventCreate(&untimed, cudaEventDisableTiming | cudaEventInterprocess));
  LOG(cudaEventQuery(first));
  LOG(cudaEventElapsedTime(&time, first, second));
  LOG(cudaEventRecord(nullptr));
  LOG(cudaEventQuery(nullptr));
  LOG(cudaEventSynchronize(nullptr));
  LOG(cudaEventDestroy(nullptr));
  LOG(cudaStreamWaitEvent(stream, nullptr));
  LOG(cudaStreamWaitEvent(stream, first, 64));

  // A host function holds the stream, so that the queries see work pending.
  static int gate = 0;
  int counter = 0;
  LOG(cudaEventRecord(first, stream));
  LOG(cudaLaunchHostFunc(
      stream,
      [](void *) {
        while (!__atomic_load_n(&gate, __ATOMIC_ACQUIRE))
          std::this_thread::yield();
      },
      nullptr));
  LOG(cudaLaunchHostFunc(stream, add_one, &counter));
  LOG(cudaStreamAddCallback(stream, add_ten, &counter, 0));
  LOG(cudaEventRecord(second, stream));
  LOG(cudaEventRecordWithFlags(untimed, stream, 0));
  LOG(cudaStreamQuery(stream));
  LOG(cudaEventQuery(second));
  LOG(cudaEventElapsedTime(&time, first, second));
  __atomic_store_n(&gate, 1, __ATOMIC_RELEASE);
  LOG(cudaStreamSynchronize(stream));
  SHOW(counter);
  LOG(cudaEventElapsedTime(&time, first, second));
  SHOW(time > 0);
  LOG(cudaEventElapsedTime(&time, first, untimed));
  LOG(cudaEventElapsedTime(nullptr, first, second));
  LOG(cudaStreamAddCallback(stream, add_ten, &counter, 1));
  LOG(cudaStreamAddCallback(stream, nullptr, &counter, 0));
  LOG(cudaLaunchHostFunc(stream, nullptr, nullptr));
  cudaIpcEventHandle_t handle{};
  LOG(cudaIpcGetEventHandle(&handle, first));
  LOG(cudaIpcGetEventHandle(&handle, untimed));
  LOG(cudaEventDestroy(first));
  LOG(cudaStreamDestroy(stream));

  cudaExternalMemory_t external = nullptr;
  cudaExternalSemaphore_t semaphore = nullptr;
  const cudaExternalMemoryHandleDesc no_memory{};
  const cudaExternalSemaphoreHandleDesc no_semaphore{};
  LOG(cudaImportExternalMemory(&external, nullptr));
  LOG(cudaImportExternalMemory(&external, &no_memory));
  LOG(cudaImportExternalSemaphore(&semaphore, &no_semaphore));
  LOG(cudaDestroyExternalMemory(nullptr));
  LOG(cudaGraphicsUnregisterResource(nullptr));
}
