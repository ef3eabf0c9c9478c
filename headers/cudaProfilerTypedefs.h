// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pointer types for the functions of cudaProfiler.h.

#ifndef CUDAPROFILERTYPEDEFS_H
#define CUDAPROFILERTYPEDEFS_H

#include "__cupola/optional_api/cudaProfilerTypedefs.h"

#endif
