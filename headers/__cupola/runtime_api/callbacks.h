// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runtime API: the types of callbacks that come with the functions, and not with driver_types.h.

#ifndef __CUPOLA_RUNTIME_API_CALLBACKS_H
#define __CUPOLA_RUNTIME_API_CALLBACKS_H

#include "../../driver_types.h"
#include "prelude.h"

__CUPOLA_BEGIN_C

/// Runs on a driver thread, and must make no CUDA call.
typedef void (*cudaStreamCallback_t)(cudaStream_t __stream, cudaError_t __status,
                                     void *__user_data);

#if __CUPOLA_RUNTIME_ABI >= 13
typedef void (*cudaLogsCallback_t)(void *__data, cudaLogLevel __log_level, char *__message,
                                   size_t __length);
#endif

__CUPOLA_END_C

#endif
