// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The forms of each call that a program built for the per-thread default stream links to.
//
// A _ptsz form takes a stream, and replaces stream 0. A _ptds form takes none, and has the driver
// make that choice.
#ifndef CUPOLA_RUNTIME_PER_THREAD_H
#define CUPOLA_RUNTIME_PER_THREAD_H

#include "api.h"

#include <type_traits>

namespace cupola {

// Whether the thread is inside a _ptds call.
inline thread_local bool in_per_thread_call = false;

template <class T> T per_thread(T argument) { return argument; }
inline cudaStream_t per_thread(cudaStream_t stream) {
  return stream ? stream : cudaStreamPerThread;
}

template <class... Params> cudaError_t call_ptsz(cudaError_t (*call)(Params...), Params... args) {
  static_assert((std::is_same_v<Params, cudaStream_t> || ...), "no stream: the row needs ptsz=own");
  return call(per_thread(args)...);
}

template <class... Params> cudaError_t call_ptds(cudaError_t (*call)(Params...), Params... args) {
  in_per_thread_call = true;
  const cudaError_t status = call(args...);
  in_per_thread_call = false;
  return status;
}

} // namespace cupola

#endif
