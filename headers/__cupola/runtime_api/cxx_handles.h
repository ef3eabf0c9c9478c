// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// C++ overloads that make events and user objects, and make or update executable graphs.

#ifndef __CUPOLA_RUNTIME_API_CXX_HANDLES_H
#define __CUPOLA_RUNTIME_API_CXX_HANDLES_H

#include "../../cuda_runtime_api.h"
#include "prelude.h"

__CUPOLA_HOST_INLINE cudaError_t cudaEventCreate(cudaEvent_t *__event, unsigned int __flags) {
  return ::cudaEventCreateWithFlags(__event, __flags);
}

/// The form from before CUDA 12. The failing node and the log are left untouched.
__CUPOLA_HOST_INLINE cudaError_t cudaGraphInstantiate(cudaGraphExec_t *__exec, cudaGraph_t __graph,
                                                      cudaGraphNode_t *, char *, size_t) {
  return ::cudaGraphInstantiate(__exec, __graph, 0);
}

/// The form from before CUDA 12. Either result may be null.
__CUPOLA_HOST_INLINE cudaError_t cudaGraphExecUpdate(cudaGraphExec_t __exec, cudaGraph_t __graph,
                                                     cudaGraphNode_t *__failed_node,
                                                     cudaGraphExecUpdateResult *__result) {
  cudaGraphExecUpdateResultInfo __outcome = {cudaGraphExecUpdateError, nullptr, nullptr};
  const cudaError_t __status = ::cudaGraphExecUpdate(__exec, __graph, &__outcome);
  if (__result)
    *__result = __outcome.result;
  if (__failed_node)
    *__failed_node = __outcome.errorNode;
  return __status;
}

namespace __cupola {

template <class _Tp> void __delete_object(void *__object) { delete static_cast<_Tp *>(__object); }

} // namespace __cupola

/// Takes over an object made with new, and deletes it when the last reference goes.
template <class _Tp>
__CUPOLA_HOST_INLINE cudaError_t cudaUserObjectCreate(cudaUserObject_t *__handle, _Tp *__object,
                                                      unsigned int __references,
                                                      unsigned int __flags) {
  return ::cudaUserObjectCreate(__handle, __object, __cupola::__delete_object<_Tp>, __references,
                                __flags);
}

#endif
