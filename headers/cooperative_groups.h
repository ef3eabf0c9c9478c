// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Cooperative groups: sets of threads that synchronise and exchange values.
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#include "__cupola/rtc/needs_clang.h"

#ifdef __CUDA__
#include "__cupola/groups/invoke.h"
#include "__cupola/groups/partition.h"

// Programs rely on getting these here.
#include "cuda_fp16.h"
#ifndef CUPOLA_FREESTANDING
#include <stdint.h>
#endif

// Programs test this.
#if __CUPOLA_SM >= 90
#define _CG_HAS_CLUSTER_GROUP
#endif
#endif

#endif
