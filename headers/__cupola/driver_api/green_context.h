// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: contexts that own part of a device.

#ifndef __CUPOLA_DRIVER_API_GREEN_CONTEXT_H
#define __CUPOLA_DRIVER_API_GREEN_CONTEXT_H

#include "error.h"
#include "handle.h"
#include "prelude.h"

typedef struct CUdevResourceDesc_st *CUdevResourceDesc;

typedef enum {
  CU_GREEN_CTX_DEFAULT_STREAM = 0x1,
} CUgreenCtxCreate_flags;

typedef enum {
  CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING = 0x1,
  CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE = 0x2,
} CUdevSmResourceSplit_flags;

typedef enum {
  CU_DEV_RESOURCE_TYPE_INVALID = 0,
  CU_DEV_RESOURCE_TYPE_SM = 1,
} CUdevResourceType;

typedef struct CUdevSmResource_st {
  unsigned int smCount;
#if __CUPOLA_RUNTIME_ABI >= 13
  unsigned int minSmPartitionSize;
  unsigned int smCoscheduledAlignment;
#endif
} CUdevSmResource;

typedef struct CUdevResource_st {
  CUdevResourceType type;
  unsigned char _internal_padding[92];
  __extension__ union {
    CUdevSmResource sm;
    unsigned char _oversize[48];
  };
} CUdevResource_v1;
typedef CUdevResource_v1 CUdevResource;

#endif
