// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The per-thread forms whose stream is not a parameter: those that the table marks ptsz=own.
#include "per_thread.h"

#include "context.h"

namespace cupola {
namespace {

unsigned long long per_thread_lookup(unsigned long long flags) {
  return flags == cudaEnableDefault ? unsigned{cudaEnablePerThreadDefaultStream} : flags;
}

} // namespace
} // namespace cupola

using namespace cupola;

EXPORT cudaError_t cudaLaunchKernelExC_ptsz(const cudaLaunchConfig_t *config, const void *kernel,
                                            void **args) {
  if (!config)
    return cudaLaunchKernelExC(config, kernel, args);
  cudaLaunchConfig_t copy = *config;
  copy.stream = per_thread(copy.stream);
  return cudaLaunchKernelExC(&copy, kernel, args);
}

EXPORT cudaError_t cudaGraphInstantiateWithParams_ptsz(cudaGraphExec_t *exec, cudaGraph_t graph,
                                                       cudaGraphInstantiateParams *params) {
  return with_context(
      [&] { return DRIVER_SUFFIXED(cuGraphInstantiateWithParams, "_ptsz")(exec, graph, params); });
}

EXPORT cudaError_t cudaGetDriverEntryPoint_ptsz(const char *name, void **function,
                                                unsigned long long flags,
                                                cudaDriverEntryPointQueryResult *result) {
  return cudaGetDriverEntryPoint(name, function, per_thread_lookup(flags), result);
}

EXPORT cudaError_t cudaGetDriverEntryPointByVersion_ptsz(const char *name, void **function,
                                                         unsigned version, unsigned long long flags,
                                                         cudaDriverEntryPointQueryResult *result) {
  return cudaGetDriverEntryPointByVersion(name, function, version, per_thread_lookup(flags),
                                          result);
}
