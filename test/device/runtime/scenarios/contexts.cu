// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which calls start a context, and what survives a reset or a change of context.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "common.h"

#include <cuda_profiler_api.h>

static __global__ void fault(int *out) { *out = 1; }

SCENARIO(calls_that_start_a_context) {
  int *memory = zeroed_memory(), number;
  cudaStream_t stream, spare_stream;
  cudaEvent_t event, later_event, spare_event;
  void *pinned, *spare_pinned, *pooled;
  float time;
  unsigned flags;
  size_t size;
  cudaGraph_t graph, spare_graph;
  cudaGraphExec_t exec;
  cudaMemPool_t pool;
  cudaStreamCreate(&stream);
  cudaStreamCreate(&spare_stream);
  cudaEventCreate(&event);
  cudaEventCreate(&later_event);
  cudaEventCreate(&spare_event);
  cudaEventRecord(event, stream);
  cudaEventRecord(later_event, stream);
  cudaMallocHost(&pinned, 64);
  cudaMallocHost(&spare_pinned, 64);
  cudaDeviceSynchronize();
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  put<<<1, 1, 0, stream>>>(memory, 1);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&exec, graph, 0);
  cudaMallocAsync(&pooled, 64, stream);
  cudaPointerAttributes pointer;
  cudaStreamCaptureStatus capture;
  cudaDeviceProp properties;
  cudaKernel_t kernel;
  cudaFuncAttributes attributes;
  const char *name;
  cudaLibrary_t library;
  unsigned long long id;
  ON_NEW_THREAD(cudaEventQuery(event));
  ON_NEW_THREAD(cudaEventSynchronize(event));
  ON_NEW_THREAD(cudaEventElapsedTime(&time, event, later_event));
  ON_NEW_THREAD(cudaEventRecord(event, stream));
  ON_NEW_THREAD(cudaEventDestroy(spare_event));
  ON_NEW_THREAD(cudaStreamSynchronize(stream));
  ON_NEW_THREAD(cudaStreamQuery(stream));
  ON_NEW_THREAD(cudaStreamWaitEvent(stream, event));
  ON_NEW_THREAD(cudaStreamGetFlags(stream, &flags));
  ON_NEW_THREAD(cudaStreamGetPriority(stream, &number));
  ON_NEW_THREAD(cudaStreamGetDevice(stream, &number));
  ON_NEW_THREAD(cudaStreamGetId(stream, &id));
  ON_NEW_THREAD(cudaStreamIsCapturing(stream, &capture));
  ON_NEW_THREAD(cudaStreamDestroy(spare_stream));
  ON_NEW_THREAD(cudaPointerGetAttributes(&pointer, memory));
  ON_NEW_THREAD(cudaPointerGetAttributes(&pointer, &number));
  ON_NEW_THREAD(cudaFreeHost(spare_pinned));
  ON_NEW_THREAD(cudaFreeHost(0));
  ON_NEW_THREAD(cudaHostGetFlags(&flags, pinned));
  ON_NEW_THREAD(cudaMemcpyAsync(pinned, memory, 4, cudaMemcpyDeviceToHost, stream));
  ON_NEW_THREAD(cudaMemsetAsync(memory, 0, 4, stream));
  ON_NEW_THREAD(cudaMemcpyPeerAsync(memory, 0, memory + 1, 0, 4, stream));
  ON_NEW_THREAD(cudaFreeAsync(pooled, stream));
  ON_NEW_THREAD(cudaMallocAsync(&pooled, 64, stream));
  ON_NEW_THREAD(cudaLaunchHostFunc(stream, [](void *) {}, 0));
  ON_NEW_THREAD((put<<<1, 1, 0, stream>>>(memory, 1), cudaGetLastError()));
  ON_NEW_THREAD(cudaGraphLaunch(exec, stream));
  ON_NEW_THREAD(cudaGraphGetNodes(graph, 0, &size));
  ON_NEW_THREAD(cudaGraphCreate(&spare_graph, 0));
  ON_NEW_THREAD(cudaGraphDestroy(spare_graph));
  ON_NEW_THREAD(cudaGraphExecDestroy(exec));
  ON_NEW_THREAD(cudaDeviceGetDefaultMemPool(&pool, 0));
  ON_NEW_THREAD(cudaDeviceGetMemPool(&pool, 0));
  ON_NEW_THREAD(cudaMemPoolTrimTo(pool, 0));
  ON_NEW_THREAD(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &id));
  ON_NEW_THREAD(cudaDeviceGraphMemTrim(0));
  ON_NEW_THREAD(cudaGetDeviceProperties(&properties, 0));
  ON_NEW_THREAD(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 0));
  ON_NEW_THREAD(cudaDeviceCanAccessPeer(&number, 0, 0));
  ON_NEW_THREAD(cudaGetDevice(&number));
  ON_NEW_THREAD(cudaSetDeviceFlags(0));
  ON_NEW_THREAD(cudaGetDeviceFlags(&flags));
  ON_NEW_THREAD(cudaInitDevice(0, 0, 0));
  ON_NEW_THREAD(cudaGetKernel(&kernel, put));
  ON_NEW_THREAD(cudaFuncGetAttributes(&attributes, put));
  ON_NEW_THREAD(cudaFuncGetName(&name, put));
  ON_NEW_THREAD(cudaLibraryLoadData(&library, library_ptx, 0, 0, 0, 0, 0, 0));
  ON_NEW_THREAD(cudaLibraryGetKernel(&kernel, library, "st"));
  ON_NEW_THREAD(cudaLibraryGetKernelCount(&flags, library));
  ON_NEW_THREAD(cudaProfilerStop());
  ON_NEW_THREAD(cudaDeviceSynchronize());
  ON_NEW_THREAD(cudaMemcpy(&number, &flags, 4, cudaMemcpyHostToHost));
  ON_NEW_THREAD(cudaFree(memory));
  ON_NEW_THREAD(cudaDeviceGetStreamPriorityRange(&number, &number));
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  ON_NEW_THREAD(cudaThreadExchangeStreamCaptureMode(&mode));
  void *entry;
  ON_NEW_THREAD(cudaGetDriverEntryPointByVersion("cuMemAlloc", &entry, 12000, 0, 0));
}

SCENARIO(flags_first) {
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  SHOW(primary_is_active());
  SHOW(current() != 0);
  CUdeviceptr address;
  SHOW(cuMemAlloc(&address, 64));
}

SCENARIO(synchronize_first) {
  TRY(cudaDeviceSynchronize());
  SHOW(primary_is_active());
}

SCENARIO(pointer_query_first) {
  int local = 0;
  cudaPointerAttributes pointer{};
  TRY(cudaPointerGetAttributes(&pointer, &local));
  SHOW(pointer.type);
  SHOW(pointer.device);
  SHOW(pointer.devicePointer != 0);
  SHOW(pointer.hostPointer != 0);
  SHOW(primary_is_active());
}

SCENARIO(reset_by_another_library) {
  int *memory = zeroed_memory();
  put<<<1, 1>>>(memory, 1);
  cudaDeviceSynchronize();
  CUdeviceptr address;
  SHOW(cuDevicePrimaryCtxReset(0));
  TRY(cudaSetDevice(0));
  SHOW(primary_is_active());
  SHOW(cuMemAlloc(&address, 64));
  TRY(cudaMalloc(&memory, 4));
  SHOW(cuDevicePrimaryCtxReset(0));
  TRY(cudaFree(0));
  SHOW(primary_is_active());
  SHOW(cuMemAlloc(&address, 64));
  TRY(cudaMalloc(&memory, 4));
  SHOW(cuDevicePrimaryCtxReset(0));
  TRY(cudaInitDevice(0, 0, 0));
  SHOW(primary_is_active());
  TRY(cudaMalloc(&memory, 4));
  SHOW(cuDevicePrimaryCtxReset(0));
  int value = 9;
  TRY(cudaMemcpyToSymbol(base, &value, 4));
  SHOW(primary_is_active());
  TRY(cudaMalloc(&memory, 4));
  SHOW(cuDevicePrimaryCtxReset(0));
  LAUNCH(put<<<1, 1>>>(0, 1));
  SHOW(primary_is_active());
}

SCENARIO(reset_lets_go) {
  cudaFree(0);
  cudaDeviceReset();
  cudaFree(0);
  cudaDeviceReset();
  CUcontext context;
  SHOW(cuDevicePrimaryCtxRetain(&context, 0));
  SHOW(primary_is_active());
  SHOW(cuDevicePrimaryCtxRelease(0));
  SHOW(primary_is_active());
}

SCENARIO(state_after_reset) {
  int *memory = zeroed_memory(), value = 9;
  unsigned flags;
  size_t size;
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  TRY(cudaFuncSetAttribute(use_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000));
  cudaMemcpyToSymbol(base, &value, 4);
  cudaDeviceSetLimit(cudaLimitStackSize, 4096);
  LAUNCH(use_shared<<<1, 1, 100000>>>(memory));
  TRY(cudaDeviceReset());
  memory = zeroed_memory();
  LAUNCH(use_shared<<<1, 1, 100000>>>(memory));
  cudaMemcpyFromSymbol(&value, base, 4);
  SHOW(value);
  cudaGetDeviceFlags(&flags);
  SHOW(flags);
  cudaDeviceGetLimit(&size, cudaLimitStackSize);
  SHOW(size);
}

SCENARIO(two_contexts) {
  int *memory = zeroed_memory(), value = 100;
  CUcontext primary = current(), second;
  cudaStream_t first_stream, second_stream;
  cudaEvent_t first_event, second_event;
  cudaStreamCreate(&first_stream);
  cudaEventCreate(&first_event);
  float time;
  TRY(cudaFuncSetAttribute(use_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000));
  cudaMemcpyToSymbol(base, &value, 4);
  SHOW(cuCtxCreate(&second, 0, 0, 0));
  int *second_memory = zeroed_memory();
  cudaStreamCreate(&second_stream);
  cudaEventCreate(&second_event);
  unsigned flags;
  cudaGetDeviceFlags(&flags);
  SHOW(flags);
  LAUNCH(put<<<1, 1>>>(second_memory, 1));
  SHOW(first_int(second_memory));
  LAUNCH(use_shared<<<1, 1, 100000>>>(second_memory));
  LAUNCH(put<<<1, 1, 0, first_stream>>>(memory, 2));
  TRY(cudaStreamSynchronize(first_stream));
  SHOW(first_int(memory));
  LAUNCH(use_shared<<<1, 1, 100000, first_stream>>>(memory));
  TRY(cudaEventRecord(first_event, second_stream));
  TRY(cudaEventRecord(first_event, first_stream));
  TRY(cudaEventRecord(second_event, second_stream));
  TRY(cudaStreamWaitEvent(second_stream, first_event));
  cudaStreamSynchronize(second_stream);
  TRY(cudaEventElapsedTime(&time, first_event, second_event));
  TRY(cudaMemcpyAsync(second_memory, memory, 4, cudaMemcpyDeviceToDevice, first_stream));
  TRY(cudaMemsetAsync(second_memory, 0, 4, first_stream));
  TRY(cudaMemcpyToSymbolAsync(base, &value, 4, 0, cudaMemcpyHostToDevice, first_stream));
  TRY(cudaMemcpy2D(second_memory, 64, memory, 64, 8, 4, cudaMemcpyDeviceToDevice));
  cudaPointerAttributes pointer;
  TRY(cudaPointerGetAttributes(&pointer, second_memory));
  TRY(cudaDeviceEnablePeerAccess(0, 0));
  TRY(cudaSetDeviceFlags(4));
  value = 44;
  cudaMemcpyToSymbol(base, &value, 4);
  TRY(cudaDeviceReset());
  cudaMemcpyFromSymbol(&value, base, 4);
  SHOW(value);
  SHOW(cuCtxDestroy(second));
  SHOW(current() == primary);
  LAUNCH(put<<<1, 1>>>(memory, 3));
  SHOW(first_int(memory));
  for (int i = 0; i < 3; i++) {
    cuCtxCreate(&second, 0, 0, 0);
    second_memory = zeroed_memory();
    LAUNCH(put<<<1, 1>>>(second_memory, 1));
    SHOW(first_int(second_memory));
    cuCtxDestroy(second);
  }
  cuCtxCreate(&second, 0, 0, 0);
  std::thread([&] {
    cuCtxSetCurrent(second);
    cuCtxDestroy(second);
  }).join();
  const cudaError_t status = cudaMalloc(&second_memory, 4);
  SHOW(status == cudaErrorDeviceUninitialized || status == cudaErrorContextIsDestroyed);
  TRY(cudaGetDevice(&value));
  TRY(cudaSetDevice(0));
  TRY(cudaMalloc(&second_memory, 4));
}

SCENARIO(green_context) {
  int *memory = zeroed_memory(), value = 100;
  CUdevResource all, part[1], rest;
  unsigned parts = 1;
  CUdevResourceDesc description;
  CUgreenCtx green;
  CUstream stream;
  CUcontext context;
  TRY(cudaFuncSetAttribute(use_shared, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000));
  cudaMemcpyToSymbol(base, &value, 4);
  cuDeviceGetDevResource(0, &all, CU_DEV_RESOURCE_TYPE_SM);
  cuDevSmResourceSplitByCount(part, &parts, &all, &rest, 0, 16);
  cuDevResourceGenerateDesc(&description, part, 1);
  SHOW(cuGreenCtxCreate(&green, description, 0, CU_GREEN_CTX_DEFAULT_STREAM));
  SHOW(cuGreenCtxStreamCreate(&stream, green, CU_STREAM_NON_BLOCKING, 0));
  LAUNCH(put<<<1, 1, 0, stream>>>(memory, 1));
  cudaStreamSynchronize(stream);
  SHOW(first_int(memory));
  LAUNCH(use_shared<<<1, 1, 100000, stream>>>(memory));
  cuCtxFromGreenCtx(&context, green);
  cuCtxSetCurrent(context);
  LAUNCH(put<<<1, 1>>>(memory, 2));
  SHOW(first_int(memory));
  LAUNCH(use_shared<<<1, 1, 100000>>>(memory));
  TRY(cudaGetDevice(&value));
  cudaMemcpyFromSymbol(&value, base, 4);
  SHOW(value);
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphCreate(&graph, 0);
  void *args[] = {&memory, &value};
  cudaKernelNodeParams params = {(void *)put, 1, 1, 0, args, 0};
  TRY(cudaGraphAddKernelNode(&node, graph, 0, 0, &params));
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, memory, memory + 1, 4, cudaMemcpyDefault));
  TRY(cudaDeviceReset());
  SHOW(primary_is_active());
}

SCENARIO(sticky_error) {
  int *memory = zeroed_memory(), value;
  cudaEvent_t event;
  cudaEventCreate(&event);
  cudaDeviceProp properties;
  cudaFuncAttributes attributes;
  fault<<<1, 1>>>(0);
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  TRY(cudaSetDevice(0));
  TRY(cudaGetDevice(&value));
  TRY(cudaGetDeviceProperties(&properties, 0));
  TRY(cudaFuncGetAttributes(&attributes, use_shared));
  LAUNCH(put<<<1, 1>>>(memory, 1));
  TRY(cudaFree(0));
  TRY(cudaMemcpy(memory, memory, 0, cudaMemcpyDefault));
  TRY(cudaMemcpyFromSymbol(&value, base, 4));
  ON_NEW_THREAD(cudaSetDevice(0));
  ON_NEW_THREAD(cudaMalloc(&memory, 4));
  TRY(cudaDeviceReset());
  TRY(cudaSetDevice(0));
  TRY(cudaMalloc(&memory, 4));
  LAUNCH(put<<<1, 1>>>(memory, 1));
  SHOW(first_int(memory));
}
