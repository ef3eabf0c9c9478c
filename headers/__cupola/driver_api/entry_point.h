// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: starting the driver and looking up its functions.

#ifndef __CUPOLA_DRIVER_API_ENTRY_POINT_H
#define __CUPOLA_DRIVER_API_ENTRY_POINT_H

#include "../runtime_api/uuid.h"
#include "error.h"
#include "prelude.h"

typedef enum CUdriverProcAddress_flags_enum {
  CU_GET_PROC_ADDRESS_DEFAULT = 0,
  CU_GET_PROC_ADDRESS_LEGACY_STREAM = 0x1,
  CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM = 0x2,
} CUdriverProcAddress_flags;

typedef enum CUdriverProcAddressQueryResult_enum {
  CU_GET_PROC_ADDRESS_SUCCESS = 0,
  CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND = 1,
  CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT = 2,
} CUdriverProcAddressQueryResult;

#endif
