// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Capture, graph nodes, and the kinds of handle that stand for a kernel.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "common.h"

SCENARIO(kernel_handles) {
  int *memory = zeroed_memory(), value = 1;
  void *args[] = {&memory, &value};
  cudaFunction_t function;
  cudaKernel_t kernel, library_kernel;
  cudaLibrary_t library;
  cudaFuncAttributes attributes;
  CUmodule module;
  CUfunction module_function;
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaKernelNodeParams found;
  const char *name;
  size_t size = 1;
  TRY(cudaGetFuncBySymbol(&function, (void *)put));
  TRY(cudaGetKernel(&kernel, put));
  TRY(cudaLibraryLoadData(&library, library_ptx, 0, 0, 0, 0, 0, 0));
  TRY(cudaLibraryGetKernel(&library_kernel, library, "st"));
  cuModuleLoadData(&module, library_ptx);
  cuModuleGetFunction(&module_function, module, "st");
  const void *handles[] = {(void *)put, kernel, library_kernel, function, module_function};
  const char *kinds[] = {"stub", "cudaKernel_t of stub", "library kernel", "cudaFunction_t",
                         "module function"};
  for (int i = 0; i < 5; i++) {
    const void *handle = handles[i];
    std::printf("-- %s\n", kinds[i]);
    cudaKernel_t as_kernel;
    cudaFunction_t as_function;
    TRY(cudaLaunchKernel(handle, 1, 1, args, 0, 0));
    TRY(cudaFuncGetAttributes(&attributes, handle));
    TRY(cudaFuncSetAttribute(handle, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000));
    TRY(cudaLaunchKernel(handle, 1, 1, args, 60000, 0));
    TRY(cudaFuncSetCacheConfig(handle, cudaFuncCachePreferL1));
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, handle, 32, 0));
    TRY(cudaFuncGetName(&name, handle));
    TRY(cudaGetKernel(&as_kernel, handle));
    TRY(cudaGetFuncBySymbol(&as_function, handle));
    cudaGraphCreate(&graph, 0);
    cudaKernelNodeParams params = {(void *)handle, 1, 1, 0, args, 0};
    node = 0;
    TRY(cudaGraphAddKernelNode(&node, graph, 0, 0, &params));
    found = {};
    if (node) {
      TRY(cudaGraphKernelNodeGetParams(node, &found));
      SHOW(found.func == handle);
      SHOW(found.func == (void *)put);
    }
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    cudaLaunchKernel(handle, 1, 1, args, 0, stream);
    cudaStreamEndCapture(stream, &graph);
    size = 1;
    node = 0;
    cudaGraphGetNodes(graph, &node, &size);
    cudaGetLastError();
    found = {};
    if (node) {
      std::printf("captured ");
      TRY(cudaGraphKernelNodeGetParams(node, &found));
      SHOW(found.func == handle);
      SHOW(found.func != 0);
    }
  }
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, args, 0);
  cudaStreamEndCapture(stream, &graph);
  size = 1;
  cudaGraphGetNodes(graph, &node, &size);
  found = {};
  TRY(cudaGraphKernelNodeGetParams(node, &found));
  SHOW(found.func == (void *)put);
  TRY(cudaKernelSetAttributeForDevice(reinterpret_cast<cudaKernel_t>(use_shared),
                                      cudaFuncAttributeMaxDynamicSharedMemorySize, 100000, 0));
}

SCENARIO(first_use_in_a_capture) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int *memory = zeroed_memory(), *pinned;
  void *address;
  cudaMallocHost(&pinned, 4);
  cudaGraph_t graph;
  size_t count;
  cudaFuncAttributes attributes;
  cudaDeviceProp properties;
  cudaPointerAttributes pointer;
  TRY(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  TRY(cudaMemcpyToSymbolAsync(base, pinned, 4, 0, cudaMemcpyHostToDevice, stream));
  LAUNCH(put<<<1, 1, 0, stream>>>(memory, 1));
  TRY(cudaGetSymbolAddress(&address, base));
  TRY(cudaFuncGetAttributes(&attributes, use_shared));
  TRY(cudaGetDeviceProperties(&properties, 0));
  TRY(cudaPointerGetAttributes(&pointer, memory));
  TRY(cudaSetDevice(0));
  TRY(cudaMemset3DAsync(make_cudaPitchedPtr(memory, 64, 64, 8), 1, make_cudaExtent(32, 4, 5),
                        stream));
  TRY(cudaMemcpyAsync(memory, memory + 9, 0, cudaMemcpyDefault, stream));
  TRY(cudaMemsetAsync(memory, 0, 0, stream));
  TRY(cudaMemcpyPeerAsync(memory, 0, memory + 9, 0, 4, stream));
  TRY(cudaMallocAsync(&address, 0, stream));
  TRY(cudaFreeAsync(0, stream));
  ON_NEW_THREAD(cudaStreamQuery(cudaStreamPerThread));
  TRY(cudaFree(0));
  TRY(cudaMalloc(&address, 0));
  TRY(cudaStreamEndCapture(stream, &graph));
  if (graph) {
    cudaGraphGetNodes(graph, 0, &count);
    SHOW(count);
  }
}

SCENARIO(copy_nodes) {
  int *memory = zeroed_memory();
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t node;
  cudaMemcpy3DParms params;
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, memory, memory + 64, 64,
                               cudaMemcpyDeviceToDevice));
  TRY(cudaGraphMemcpyNodeGetParams(node, &params));
  SHOW(params.srcPtr.pitch);
  SHOW(params.srcPtr.xsize);
  SHOW(params.srcPtr.ysize);
  SHOW(params.kind);
  TRY(cudaGraphMemcpyNodeSetParams(node, &params));
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, memory, memory + 64, 0,
                               cudaMemcpyDeviceToDevice));
  char *big;
  cudaMalloc(&big, 6ull << 30);
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, big, big + (3ull << 30), 3ull << 30,
                               cudaMemcpyDeviceToDevice));
  cudaGraphExec_t exec;
  TRY(cudaGraphInstantiate(&exec, graph, 0));
  TRY(cudaGraphLaunch(exec, 0));
  TRY(cudaDeviceSynchronize());
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaMemcpyAsync(memory, memory + 64, 64, cudaMemcpyDeviceToDevice, stream);
  cudaStreamEndCapture(stream, &graph);
  size_t size = 1;
  cudaGraphGetNodes(graph, &node, &size);
  cudaGraphMemcpyNodeGetParams(node, &params);
  SHOW(params.kind);
  cudaGraphInstantiate(&exec, graph, 0);
  TRY(cudaGraphExecMemcpyNodeSetParams1D(exec, node, memory, memory + 128, 32,
                                         cudaMemcpyDeviceToDevice));
  TRY(cudaGraphExecMemcpyNodeSetParams(exec, node, &params));
  cudaGraphExecUpdateResultInfo update;
  TRY(cudaGraphExecUpdate(exec, graph, &update));
  TRY(cudaGraphExecDestroy(0));
  TRY(cudaGraphDestroy(0));
  cudaMemPool_t pool;
  TRY(cudaDeviceGetDefaultMemPool(&pool, 9));
  TRY(cudaDeviceGetMemPool(&pool, -1));
  TRY(cudaDeviceGraphMemTrim(9));
  int value;
  TRY(cudaDeviceGetP2PAttribute(&value, cudaDevP2PAttrAccessSupported, 0, 9));
  char bus[4];
  TRY(cudaDeviceGetPCIBusId(bus, 4, 0));
}

SCENARIO(nodes_in_another_context) {
  int *memory = zeroed_memory(), value = 1;
  CUcontext second;
  cudaStream_t first_stream;
  cudaStreamCreate(&first_stream);
  cudaGraph_t graph, first_graph;
  cudaGraphNode_t node, kernel_node, fill_node, copy_node;
  cudaGraphExec_t exec, first_exec;
  void *args[] = {&memory, &value};
  cudaKernelNodeParams launch = {(void *)put, 1, 1, 0, args, 0};
  cudaMemsetParams fill = {memory, 0, 7, 4, 1000, 1};
  cudaGraphCreate(&first_graph, 0);
  cudaGraphAddKernelNode(&kernel_node, first_graph, 0, 0, &launch);
  cudaGraphAddMemsetNode(&fill_node, first_graph, &kernel_node, 1, &fill);
  cudaGraphAddMemcpyNode1D(&copy_node, first_graph, &fill_node, 1, memory + 4096, memory, 64,
                           cudaMemcpyDeviceToDevice);
  TRY(cudaGraphInstantiate(&first_exec, first_graph, 0));
  cuCtxCreate(&second, 0, 0, 0);
  int *second_memory = zeroed_memory();
  fill.value = 8;
  TRY(cudaGraphExecMemsetNodeSetParams(first_exec, fill_node, &fill));
  TRY(cudaGraphExecMemcpyNodeSetParams1D(first_exec, copy_node, memory + 8192, memory, 64,
                                         cudaMemcpyDeviceToDevice));
  TRY(cudaGraphExecKernelNodeSetParams(first_exec, kernel_node, &launch));
  TRY(cudaGraphLaunch(first_exec, first_stream));
  TRY(cudaStreamSynchronize(first_stream));
  SHOW(first_int(memory));
  SHOW(first_int(memory + 8192));
  cudaGraphCreate(&graph, 0);
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, memory + 100, memory, 64,
                               cudaMemcpyDeviceToDevice));
  TRY(cudaGraphAddMemcpyNode1D(&node, graph, 0, 0, second_memory, memory, 64,
                               cudaMemcpyDeviceToDevice));
  TRY(cudaGraphInstantiate(&exec, graph, 0));
  TRY(cudaGraphLaunch(exec, 0));
  TRY(cudaDeviceSynchronize());
  SHOW(first_int(second_memory));
  cudaGraphCreate(&graph, 0);
  fill.value = 9;
  TRY(cudaGraphAddMemsetNode(&node, graph, 0, 0, &fill));
  exec = 0;
  TRY(cudaGraphInstantiate(&exec, graph, 0));
  TRY(cudaGraphLaunch(exec, 0));
  TRY(cudaDeviceSynchronize());
  SHOW(first_int(memory));
  cudaGraphCreate(&graph, 0);
  alignas(16) char raw[sizeof(cudaGraphNodeParams)] = {};
  auto &params = *(cudaGraphNodeParams *)raw;
  params.type = cudaGraphNodeTypeMemset;
  params.memset.dst = memory;
  params.memset.value = 10;
  params.memset.elementSize = 4;
  params.memset.width = 1000;
  params.memset.height = 1;
  TRY(cudaGraphAddNode(&node, graph, 0, 0, 0, &params));
  exec = 0;
  TRY(cudaGraphInstantiate(&exec, graph, 0));
  TRY(cudaGraphLaunch(exec, 0));
  TRY(cudaDeviceSynchronize());
  SHOW(first_int(memory));
}
