// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: telling a profiler when to record.

#ifndef cuda_profiler_H
#define cuda_profiler_H

#include "cuda.h"

typedef enum CUoutput_mode_enum {
  CU_OUT_KEY_VALUE_PAIR = 0,
  CU_OUT_CSV = 1,
} CUoutput_mode;

#include "__cupola/optional_api/cudaProfiler.h"

#endif
