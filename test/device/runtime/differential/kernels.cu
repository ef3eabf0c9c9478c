// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Launches, symbols, graphs, and what follows a fault.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "../transcript.h"

__device__ int table[8] = {1, 2, 3, 4, 5, 6, 7, 8};
__constant__ int factor = 3;

__global__ void add(int *out, int value) { atomicAdd(out, value * factor + table[1]); }

__global__ void __launch_bounds__(64) bounded(int *out) {
  extern __shared__ int dynamic[];
  dynamic[threadIdx.x] = 1;
  __syncthreads();
  atomicAdd(out, dynamic[0]);
}

namespace {

constexpr char ptx[] = ".version 7.0\n.target sm_50\n.address_size 64\n"
                       ".visible .global .u32 word = 41;\n"
                       ".visible .entry store(.param .u64 out) {\n"
                       "  .reg .u64 a; .reg .u32 v;\n"
                       "  ld.param.u64 a, [out]; ld.global.u32 v, [word]; st.u32 [a], v; ret;\n"
                       "}\n";

int *counter() {
  int *out = nullptr;
  cudaMalloc(&out, 64);
  cudaMemset(out, 0, 64);
  return out;
}

int read(const int *out) {
  int value = -1;
  cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

int launch_first(int *out) {
  add<<<1, 3>>>(out, 100);
  return 7;
}

void not_a_kernel() {}

} // namespace

#define LOG_LAUNCH(...)                                                                            \
  do {                                                                                             \
    __VA_ARGS__;                                                                                   \
    log_call(#__VA_ARGS__, cudaGetLastError());                                                    \
  } while (false)

SCENARIO(launches) {
  int *out = counter();
  int value = 1;
  void *args[] = {&out, &value};
  LOG_LAUNCH(add<<<2, 5>>>(out, launch_first(out)));
  SHOW(read(out));
  LOG_LAUNCH(add<<<0, 1>>>(out, 1));
  LOG_LAUNCH(add<<<1, 0>>>(out, 1));
  LOG_LAUNCH(add<<<1, 1025>>>(out, 1));
  LOG_LAUNCH(add<<<1, dim3(32, 32, 2)>>>(out, 1));
  LOG_LAUNCH(add<<<1, dim3(1, 1, 65)>>>(out, 1));
  LOG_LAUNCH(add<<<dim3(1, 65536), 1>>>(out, 1));
  LOG_LAUNCH(add<<<0x80000000, 1>>>(out, 1));
  LOG_LAUNCH(bounded<<<1, 128, 512>>>(out));
  LOG_LAUNCH(bounded<<<1, 64, 50000>>>(out));
  LOG(cudaFuncSetAttribute(bounded, cudaFuncAttributeMaxDynamicSharedMemorySize, 50000));
  LOG_LAUNCH(bounded<<<1, 64, 50000>>>(out));
  LOG(cudaFuncSetAttribute(bounded, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  LOG(cudaFuncSetAttribute(bounded, bad<cudaFuncAttribute>(), 1));
  LOG(cudaFuncSetAttribute(bounded, bad<cudaFuncAttribute>(0), 1));
  LOG(cudaFuncSetCacheConfig(bounded, cudaFuncCachePreferShared));
  LOG(cudaLaunchKernel(add, 1, 1, args));
  LOG(cudaLaunchKernel(add, 1, 1, nullptr));
  LOG(cudaLaunchKernel(add, 1, 2000, args));
  LOG(cudaLaunchKernel(nullptr, 1, 1, args, 0, nullptr));
  LOG(cudaLaunchKernel(not_a_kernel, 1, 1, args));
  LOG(cudaLaunchCooperativeKernel(add, 2, 32, args));
  LOG(cudaLaunchCooperativeKernel(add, 1 << 20, 32, args));
  LOG(cudaLaunchCooperativeKernel(add, 0, 32, args));
  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeClusterDimension;
  attribute.val.clusterDim = {2, 1, 1};
  cudaLaunchConfig_t config = {4, 32, 0, nullptr, &attribute, 1};
  LOG(cudaLaunchKernelEx(&config, add, out, short{2}));
  LOG(cudaOccupancyMaxActiveClusters(&value, add, &config));
  SHOW(value);
  LOG(cudaOccupancyMaxPotentialClusterSize(&value, add, &config));
  SHOW(value);
  config.gridDim = 3;
  LOG(cudaLaunchKernelEx(&config, add, out, 2));
  config = {1, 2000, 0, nullptr, nullptr, 0};
  LOG(cudaLaunchKernelEx(&config, add, out, 2));
  SHOW(read(out));

  cudaFuncAttributes attributes{};
  LOG(cudaFuncGetAttributes(&attributes, bounded));
  SHOW_BYTES(attributes);
  LOG(cudaFuncGetAttributes(nullptr, bounded));
  LOG(cudaFuncGetAttributes(&attributes, nullptr));
  LOG(cudaFuncGetAttributes(&attributes, not_a_kernel));
  LOG(cudaFuncSetCacheConfig(not_a_kernel, cudaFuncCachePreferShared));
  const char *name = "";
  size_t offset = 0, size = 0;
  LOG(cudaFuncGetName(&name, add));
  std::puts(name);
  LOG(cudaFuncGetParamInfo(reinterpret_cast<const void *>(add), 1, &offset, &size));
  SHOW(offset + 100 * size);
  int grid = 0;
  LOG(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, add, 96, 9000));
  SHOW(value);
  LOG(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, add, 0, 0));
  LOG(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, not_a_kernel, 32, 0));
  LOG(cudaOccupancyMaxPotentialBlockSize(&grid, &value, add, 0, 300));
  SHOW(grid * 10000 + value);
  LOG(cudaOccupancyAvailableDynamicSMemPerBlock(&size, add, 8, 64));
  SHOW(size);

  cudaKernel_t handle = nullptr;
  cudaFunction_t function = nullptr;
  config.blockDim = 1;
  LOG(cudaGetKernel(&handle, not_a_kernel));
  LOG(cudaGetKernel(&handle, add));
  LOG(cudaLaunchKernelEx(&config, handle, out, 5));
  LOG(cudaFuncGetAttributes(&attributes, handle));
  LOG(cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(not_a_kernel)));
  LOG(cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(add)));
  SHOW(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, args, nullptr));
  LOG(cudaLaunchKernel(function, 1, 1, args));
  LOG(cudaFuncGetAttributes(&attributes, function));
  SHOW(read(out));

  cudaLibrary_t library = nullptr;
  int *word = nullptr;
  LOG(cudaLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0));
  LOG(cudaLibraryGetKernel(&handle, library, "absent"));
  LOG(cudaLibraryGetKernel(&handle, library, "store"));
  LOG(cudaLibraryGetGlobal(&word, &size, library, "word"));
  LOG(cudaLaunchKernel(handle, 1, 1, args));
  SHOW(read(out) + read(word));
  LOG(cudaLibraryUnload(library));
}

SCENARIO(symbols) {
  const int values[4] = {10, 20, 30, 40};
  int seen[8] = {};
  void *address = nullptr;
  size_t size = 0;
  LOG(cudaGetSymbolSize(&size, table));
  SHOW(size);
  LOG(cudaGetSymbolAddress(&address, table));
  LOG(cudaGetSymbolAddress(&address, seen));
  LOG(cudaGetSymbolAddress(&address, static_cast<const void *>(nullptr)));
  LOG(cudaGetSymbolAddress(&address, reinterpret_cast<const void *>(add)));
  LOG(cudaGetSymbolSize(&size, "table"));
  LOG(cudaMemcpyToSymbol(table, values, sizeof values, 4));
  LOG(cudaMemcpyToSymbolAsync(factor, values, 4));
  LOG(cudaMemcpyToSymbol(table, values, sizeof values, 20));
  LOG(cudaMemcpyToSymbol(table, values, 4, SIZE_MAX - 1));
  LOG(cudaMemcpyToSymbol(table, values, 4, 0, cudaMemcpyDeviceToHost));
  LOG(cudaMemcpyToSymbol(seen, values, 4));
  LOG(cudaMemcpyToSymbol(seen, values, 0));
  LOG(cudaMemcpyFromSymbol(seen, table, 4, 0, cudaMemcpyHostToDevice));
  LOG(cudaMemcpyFromSymbol(seen, table, sizeof seen, 0, cudaMemcpyDefault));
  SHOW_BYTES(seen);
  for (int round = 0; round < 2; ++round) {
    int *out = counter();
    LOG_LAUNCH(add<<<1, 1>>>(out, 2));
    SHOW(read(out));
    LOG(cudaMemcpyFromSymbolAsync(seen, table, sizeof seen));
    SHOW_BYTES(seen);
    LOG(cudaDeviceReset());
  }
}

SCENARIO(faults) {
  void *memory = nullptr;
  int value = 0;
  LOG_LAUNCH(add<<<1, 1>>>(nullptr, 1));
  LOG(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaPeekAtLastError());
  LOG(cudaMalloc(&memory, 8));
  LOG(cudaMalloc(&memory, 0));
  LOG(cudaFree(nullptr));
  LOG(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyDefault));
  LOG(cudaStreamQuery(nullptr));
  LOG(cudaGetDevice(&value));
  LOG(cudaSetDevice(0));
  LOG(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 0));
  LOG_LAUNCH(add<<<1, 1>>>(nullptr, 1));
  LOG(cudaDeviceReset());
  LOG(cudaMalloc(&memory, 8));
}

SCENARIO(graphs) {
  int *out = counter();
  int value = 1, host[16] = {5};
  void *args[] = {&out, &value};
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t exec = nullptr;
  cudaGraphNode_t node = nullptr;
  cudaStreamCaptureStatus status{};
  cudaKernelNodeParams kernel{};
  size_t count = 1;
  LOG(cudaStreamCreate(&stream));
  LOG(cudaStreamBeginCapture(cudaStreamLegacy, cudaStreamCaptureModeGlobal));
  LOG(cudaStreamBeginCapture(stream, bad<cudaStreamCaptureMode>()));
  LOG(cudaStreamEndCapture(stream, &graph));

  // The kernel's first use falls inside the capture.
  LOG(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  LOG_LAUNCH(add<<<2, 3, 0, stream>>>(out, 4));
  LOG(cudaMemcpyToSymbolAsync(factor, out, 4, 0, cudaMemcpyDeviceToDevice, stream));
  LOG(cudaStreamGetCaptureInfo(stream, &status));
  SHOW(status);
  LOG(cudaStreamEndCapture(stream, &graph));
  LOG(cudaGraphGetRootNodes(graph, &node, &count));
  LOG(cudaGraphKernelNodeGetParams(node, &kernel));
  SHOW(kernel.func == reinterpret_cast<void *>(add));
  SHOW(kernel.gridDim.x * 10 + kernel.blockDim.x);
  LOG(cudaGraphInstantiate(&exec, graph));
  LOG(cudaGraphLaunch(exec, stream));
  SHOW(read(out));
  kernel = {reinterpret_cast<void *>(add), 1, 7, 0, args, nullptr};
  LOG(cudaGraphExecKernelNodeSetParams(exec, node, &kernel));
  LOG(cudaGraphLaunch(exec, stream));
  SHOW(read(out));
  cudaGraphExecUpdateResultInfo update{};
  LOG(cudaGraphExecUpdate(exec, graph, &update));
  LOG(cudaGraphAddEmptyNode(&node, graph, nullptr, 0));
  LOG(cudaGraphExecUpdate(exec, graph, &update));
  SHOW(update.result);

  void *memory = nullptr;
  LOG(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  LOG(cudaMalloc(&memory, 8));
  LOG(cudaStreamIsCapturing(stream, &status));
  SHOW(status);
  LOG(cudaStreamEndCapture(stream, &graph));

  // A kernel that the runtime never registered.
  CUmodule module = nullptr;
  CUfunction foreign = nullptr;
  SHOW(cuModuleLoadData(&module, ptx));
  SHOW(cuModuleGetFunction(&foreign, module, "store"));
  LOG(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  SHOW(cuLaunchKernel(foreign, 1, 1, 1, 1, 1, 1, 0, stream, args, nullptr));
  LOG(cudaStreamEndCapture(stream, &graph));
  LOG(cudaGraphGetNodes(graph, &node, &count));
  cudaKernelNodeParams seen{};
  LOG(cudaGraphKernelNodeGetParams(node, &seen));
  SHOW(seen.func == foreign);

  cudaGraphNode_t chain[6] = {};
  cudaMemsetParams fill = {out, 0, 9, 4, 4, 1};
  LOG(cudaGraphCreate(&graph, 1));
  LOG(cudaGraphCreate(&graph, 0));
  LOG(cudaGraphAddMemsetNode(&chain[0], graph, nullptr, 0, &fill));
  LOG(cudaGraphAddMemcpyNodeToSymbol(&chain[1], graph, &chain[0], 1, factor, host, 4, 0,
                                     cudaMemcpyHostToDevice));
  LOG(cudaGraphAddKernelNode(&chain[2], graph, &chain[1], 1, &kernel));
  LOG(cudaGraphAddMemcpyNode1D(&chain[3], graph, &chain[2], 1, host + 4, out, 16,
                               cudaMemcpyDeviceToHost));
  LOG(cudaGraphAddMemcpyNodeFromSymbol(&chain[4], graph, &chain[3], 1, host + 8, table, 8, 4,
                                       cudaMemcpyDefault));
  LOG(cudaGraphKernelNodeGetParams(chain[2], &seen));
  SHOW(seen.func == kernel.func);
  cudaMemcpy3DParms copy{};
  LOG(cudaGraphMemcpyNodeGetParams(chain[3], &copy));
  SHOW(copy.srcPtr.ptr == out && copy.dstPtr.ptr == host + 4);
  std::printf("kind %d, extent %zu %zu %zu, rows %zu %zu %zu\n", copy.kind, copy.extent.width,
              copy.extent.height, copy.extent.depth, copy.srcPtr.pitch, copy.srcPtr.xsize,
              copy.srcPtr.ysize);
  LOG(cudaGraphMemcpyNodeSetParams(chain[3], &copy));
  LOG(cudaGraphMemcpyNodeGetParams(chain[2], &copy));
  LOG(cudaGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
  LOG(cudaGraphExecMemcpyNodeSetParams1D(exec, chain[3], host + 12, out, 16,
                                         cudaMemcpyDeviceToHost));
  fill.value = 11;
  LOG(cudaGraphExecMemsetNodeSetParams(exec, chain[0], &fill));
  LOG(cudaGraphLaunch(exec, stream));
  LOG(cudaStreamSynchronize(stream));
  SHOW_BYTES(host);
  LOG(cudaGraphAddKernelNode(&node, graph, nullptr, 0, nullptr));
  LOG(cudaGraphAddMemsetNode(&node, graph, nullptr, 0, nullptr));
  LOG(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, host, out, 0, cudaMemcpyDeviceToHost));
  LOG(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, host, out, 4, bad<cudaMemcpyKind>()));
  seen.func = reinterpret_cast<void *>(not_a_kernel);
  LOG(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &seen));
  seen = {kernel.func, 1, 2000, 0, args, nullptr};
  LOG(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &seen));
  LOG(cudaGraphLaunch(nullptr, stream));
  LOG(cudaGraphDestroy(nullptr));
  LOG(cudaGraphExecDestroy(exec));

  // Each kind that names a context, through the general call. The copy is inside a conditional.
  cudaGraphNode_t last = nullptr;
  const auto append = [&](cudaGraph_t to, cudaGraphNodeParams &params) {
    const cudaGraphNode_t before = last;
#if CUDART_VERSION >= 13000
    return cudaGraphAddNode(&last, to, &before, nullptr, before ? 1 : 0, &params);
#else
    return cudaGraphAddNode(&last, to, &before, before ? 1 : 0, &params);
#endif
  };
  cudaGraphNodeParams params[5] = {{cudaGraphNodeTypeMemAlloc, {}, {}, 0},
                                   {cudaGraphNodeTypeMemset, {}, {}, 0},
                                   {cudaGraphNodeTypeKernel, {}, {}, 0},
                                   {cudaGraphNodeTypeConditional, {}, {}, 0},
                                   {cudaGraphNodeTypeMemcpy, {}, {}, 0}};
  LOG(cudaGraphCreate(&graph, 0));
  params[0].alloc.poolProps.allocType = cudaMemAllocationTypePinned;
  params[0].alloc.poolProps.location = {cudaMemLocationTypeDevice, 0};
  params[0].alloc.bytesize = 64;
  LOG(append(graph, params[0]));
  SHOW(params[0].alloc.dptr != nullptr);
  params[1].memset = {out, 0, 2, 4, 4, 1};
  LOG(append(graph, params[1]));
  params[2].kernel = {kernel.func, 1, 4, 0, args, nullptr};
  LOG(append(graph, params[2]));
  params[2].kernel.blockDim = 5;
  LOG(cudaGraphNodeSetParams(last, &params[2]));
  LOG(cudaGraphConditionalHandleCreate(&params[3].conditional.handle, graph, 1,
                                       cudaGraphCondAssignDefault));
  params[3].conditional.size = 1;
  if (!LOG(append(graph, params[3])))
    return;
  last = nullptr;
  params[4].memcpy.copyParams = {
      nullptr, {}, {out, 4, 4, 1}, nullptr, {}, {out + 8, 4, 4, 1}, {4, 1, 1}, cudaMemcpyDefault};
  LOG(append(params[3].conditional.phGraph_out[0], params[4]));
  cudaGraphInstantiateParams how{};
  LOG(cudaGraphInstantiateWithParams(&exec, graph, &how));
  SHOW(how.result_out);
  LOG(cudaGraphLaunch(exec, stream));
  SHOW(read(out + 8));
  params[0].type = bad<cudaGraphNodeType>();
  LOG(append(graph, params[0]));
}
