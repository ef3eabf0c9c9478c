// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Graph nodes whose parameters need translating: kernels, copies and fills.
#include "context.h"
#include "copy_plan.h"
#include "registry.h"

namespace cupola {
namespace {

// The three places that a node's parameters can go.
struct NewNode {
  cudaGraphNode_t *node;
  cudaGraph_t graph;
  const cudaGraphNode_t *after;
  size_t count;

  cudaError_t put(const CUDA_KERNEL_NODE_PARAMS &kernel) const {
    return DRIVER(cuGraphAddKernelNode)(node, graph, after, count, &kernel);
  }
  cudaError_t put(const CUDA_MEMCPY3D &plan) const {
    return DRIVER(cuGraphAddMemcpyNode)(node, graph, after, count, &plan, entered_context());
  }
};

struct GraphNode {
  cudaGraphNode_t node;

  cudaError_t put(const CUDA_KERNEL_NODE_PARAMS &kernel) const {
    return DRIVER(cuGraphKernelNodeSetParams)(node, &kernel);
  }
  cudaError_t put(const CUDA_MEMCPY3D &plan) const {
    return DRIVER(cuGraphMemcpyNodeSetParams)(node, &plan);
  }
};

struct ExecNode {
  cudaGraphExec_t exec;
  cudaGraphNode_t node;

  cudaError_t put(const CUDA_KERNEL_NODE_PARAMS &kernel) const {
    return DRIVER(cuGraphExecKernelNodeSetParams)(exec, node, &kernel);
  }
  cudaError_t put(const CUDA_MEMCPY3D &plan) const {
    return DRIVER(cuGraphExecMemcpyNodeSetParams)(exec, node, &plan, entered_context());
  }
};

template <class From, class To> cudaError_t translate_kernel(const From &from, To &to) {
  CUkernel kernel = nullptr;
  CUfunction function = nullptr;
  TRY(find_kernel(from.func, kernel));
  TRY(find_function(from.func, function));
  const dim3 grid = from.gridDim;
  const dim3 block = from.blockDim;
  to = {function,          grid.x,     grid.y,  grid.z,
        block.x,           block.y,    block.z, from.sharedMemBytes,
        from.kernelParams, from.extra, kernel,  entered_context()};
  return cudaSuccess;
}

template <class Target> cudaError_t put_kernel(Target target, const cudaKernelNodeParams *params) {
  return with_context([&] {
    if (!params)
      return cudaErrorInvalidValue;
    CUDA_KERNEL_NODE_PARAMS kernel;
    TRY(translate_kernel(*params, kernel));
    return target.put(kernel);
  });
}

template <class Target> cudaError_t put_box(Target target, const cudaMemcpy3DParms *params) {
  return with_context([&] {
    CUDA_MEMCPY3D plan;
    TRY(plan_copy(params, plan));
    return target.put(plan);
  });
}

template <class Target>
cudaError_t put_bytes(Target target, void *to, const void *from, size_t size, cudaMemcpyKind kind) {
  CUDA_MEMCPY3D plan;
  TRY(plan_copy(linear_end(to, 0), linear_end(from, 0), {size, 1, 1}, kind, plan));
  return target.put(plan);
}

template <class Target>
cudaError_t put_to_symbol(Target target, const void *symbol, const void *from, size_t size,
                          size_t offset, cudaMemcpyKind kind) {
  return with_context([&] {
    void *to = nullptr;
    TRY(symbol_range(symbol, offset, size, kind, cudaMemcpyHostToDevice, to));
    return put_bytes(target, to, from, size, kind);
  });
}

template <class Target>
cudaError_t put_from_symbol(Target target, void *to, const void *symbol, size_t size, size_t offset,
                            cudaMemcpyKind kind) {
  return with_context([&] {
    void *from = nullptr;
    TRY(symbol_range(symbol, offset, size, kind, cudaMemcpyDeviceToHost, from));
    return put_bytes(target, to, from, size, kind);
  });
}

// Most kinds of node have the same bytes in both APIs; the rest also name a context.
cudaError_t translate_node(const cudaGraphNodeParams &from, CUgraphNodeParams &to) {
  static_assert(sizeof from == sizeof to);
  to = resized<CUgraphNodeParams>(from);
  switch (from.type) {
  case cudaGraphNodeTypeKernel:
    return translate_kernel(from.kernel, to.kernel);
  case cudaGraphNodeTypeMemcpy:
    std::memset(to.reserved1, 0, sizeof to.reserved1);
    to.memcpy.flags = from.memcpy.flags;
    to.memcpy.copyCtx = entered_context();
    return plan_copy(&from.memcpy.copyParams, to.memcpy.copyParams);
  case cudaGraphNodeTypeMemset:
    to.memset.ctx = entered_context();
    return cudaSuccess;
  case cudaGraphNodeTypeConditional:
    to.conditional.ctx = entered_context();
    return cudaSuccess;
  default:
    return cudaSuccess;
  }
}

template <class Put> cudaError_t put_any(cudaGraphNodeParams *params, Put put) {
  return with_context([&] {
    if (!params)
      return cudaErrorInvalidValue;
    CUgraphNodeParams translated;
    TRY(translate_node(*params, translated));
    TRY(put(&translated));
    if (params->type == cudaGraphNodeTypeMemAlloc)
      params->alloc.dptr = to_pointer(translated.alloc.dptr);
    if (params->type == cudaGraphNodeTypeConditional)
      params->conditional.phGraph_out = translated.conditional.phGraph_out;
    return cudaSuccess;
  });
}

} // namespace
} // namespace cupola

using namespace cupola;

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *after, size_t count,
                                   const cudaKernelNodeParams *params) {
  return put_kernel(NewNode{node, graph, after, count}, params);
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams *params) {
  return put_kernel(GraphNode{node}, params);
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                             const cudaKernelNodeParams *params) {
  return put_kernel(ExecNode{exec, node}, params);
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *after, size_t count,
                                   const cudaMemcpy3DParms *params) {
  return put_box(NewNode{node, graph, after, count}, params);
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms *params) {
  return put_box(GraphNode{node}, params);
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms *params) {
  return put_box(ExecNode{exec, node}, params);
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *node, cudaGraph_t graph,
                                     const cudaGraphNode_t *after, size_t count, void *to,
                                     const void *from, size_t size, cudaMemcpyKind kind) {
  return with_context(
      [&] { return put_bytes(NewNode{node, graph, after, count}, to, from, size, kind); });
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *to, const void *from,
                                           size_t size, cudaMemcpyKind kind) {
  return with_context([&] { return put_bytes(GraphNode{node}, to, from, size, kind); });
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t exec, cudaGraphNode_t node, void *to,
                                               const void *from, size_t size, cudaMemcpyKind kind) {
  return with_context([&] { return put_bytes(ExecNode{exec, node}, to, from, size, kind); });
}

cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                           const cudaGraphNode_t *after, size_t count,
                                           const void *symbol, const void *from, size_t size,
                                           size_t offset, cudaMemcpyKind kind) {
  return put_to_symbol(NewNode{node, graph, after, count}, symbol, from, size, offset, kind);
}

cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void *symbol,
                                                 const void *from, size_t size, size_t offset,
                                                 cudaMemcpyKind kind) {
  return put_to_symbol(GraphNode{node}, symbol, from, size, offset, kind);
}

cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                     const void *symbol, const void *from,
                                                     size_t size, size_t offset,
                                                     cudaMemcpyKind kind) {
  return put_to_symbol(ExecNode{exec, node}, symbol, from, size, offset, kind);
}

cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                             const cudaGraphNode_t *after, size_t count, void *to,
                                             const void *symbol, size_t size, size_t offset,
                                             cudaMemcpyKind kind) {
  return put_from_symbol(NewNode{node, graph, after, count}, to, symbol, size, offset, kind);
}

cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *to,
                                                   const void *symbol, size_t size, size_t offset,
                                                   cudaMemcpyKind kind) {
  return put_from_symbol(GraphNode{node}, to, symbol, size, offset, kind);
}

cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t exec, cudaGraphNode_t node,
                                                       void *to, const void *symbol, size_t size,
                                                       size_t offset, cudaMemcpyKind kind) {
  return put_from_symbol(ExecNode{exec, node}, to, symbol, size, offset, kind);
}

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams *params) {
  return with_context([&] {
    if (!params)
      return cudaErrorInvalidValue;
    CUDA_KERNEL_NODE_PARAMS kernel{};
    TRY(DRIVER(cuGraphKernelNodeGetParams)(node, &kernel));
    const void *address = kernel_address(kernel.kern);
    if (!address)
      return cudaErrorInvalidDeviceFunction;
    *params = {const_cast<void *>(address),
               {kernel.gridDimX, kernel.gridDimY, kernel.gridDimZ},
               {kernel.blockDimX, kernel.blockDimY, kernel.blockDimZ},
               kernel.sharedMemBytes,
               kernel.kernelParams,
               kernel.extra};
    return cudaSuccess;
  });
}

cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms *params) {
  return with_context([&] {
    if (!params)
      return cudaErrorInvalidValue;
    CUDA_MEMCPY3D plan{};
    TRY(DRIVER(cuGraphMemcpyNodeGetParams)(node, &plan));
    return describe_plan(plan, *params);
  });
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *node, cudaGraph_t graph,
                                   const cudaGraphNode_t *after, size_t count,
                                   const cudaMemsetParams *params) {
  return with_context([&] {
    return DRIVER(cuGraphAddMemsetNode)(node, graph, after, count, params, entered_context());
  });
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                             const cudaMemsetParams *params) {
  return with_context([&] {
    return DRIVER(cuGraphExecMemsetNodeSetParams)(exec, node, params, entered_context());
  });
}

#if CUDART_VERSION < 13000
cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                             size_t count, cudaGraphNodeParams *params) {
  return put_any(params, [&](CUgraphNodeParams *translated) {
    return DRIVER(cuGraphAddNode)(node, graph, after, count, translated);
  });
}

// Generation 13 gives the plain name to this form.
#define ADD_NODE_WITH_EDGES cudaGraphAddNode_v2
#else
#define ADD_NODE_WITH_EDGES cudaGraphAddNode
#endif

cudaError_t ADD_NODE_WITH_EDGES(cudaGraphNode_t *node, cudaGraph_t graph,
                                const cudaGraphNode_t *after, const cudaGraphEdgeData *edges,
                                size_t count, cudaGraphNodeParams *params) {
  return put_any(params, [&](CUgraphNodeParams *translated) {
    return DRIVER(cuGraphAddNode_v2)(node, graph, after, edges, count, translated);
  });
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams *params) {
  return put_any(params, [&](CUgraphNodeParams *translated) {
    return DRIVER(cuGraphNodeSetParams)(node, translated);
  });
}

cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node,
                                       cudaGraphNodeParams *params) {
  return put_any(params, [&](CUgraphNodeParams *translated) {
    return DRIVER(cuGraphExecNodeSetParams)(exec, node, translated);
  });
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *pointer) {
  return with_context(
      [&] { return DRIVER(cuGraphMemFreeNodeGetParams)(node, static_cast<void **>(pointer)); });
}

cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *handle, cudaGraph_t graph,
                                             unsigned initial, unsigned flags) {
  return with_context([&] {
    return DRIVER(cuGraphConditionalHandleCreate)(handle, graph, entered_context(), initial, flags);
  });
}
