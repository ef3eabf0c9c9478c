// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runtime API: telling a profiler when to record.

#ifndef __CUDA_PROFILER_API_H__
#define __CUDA_PROFILER_API_H__

#include "driver_types.h"

#include "__cupola/optional_api/cuda_profiler_api.h"

#endif
