// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What every driver API header needs first.

#ifndef __CUPOLA_DRIVER_API_PRELUDE_H
#define __CUPOLA_DRIVER_API_PRELUDE_H

#include "../base/config.h"
#include "../base/size_types.h"
#include "../runtime_api/declaration.h"

/// The calling conventions of the API and of callbacks, which are ordinary outside Windows.
#define CUDAAPI
#define CUDA_CB

typedef __UINT32_TYPE__ cuuint32_t;
typedef __UINT64_TYPE__ cuuint64_t;

#endif
