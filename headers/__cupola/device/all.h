// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every device function that nvcc offers without an #include, apart from math and textures.
#ifndef __CUPOLA_DEVICE_ALL_H
#define __CUPOLA_DEVICE_ALL_H

#include "address_space.h"
#include "atomic.h"
#include "atomic_ordered.h"
#include "atomic_scoped.h"
#include "atomic_wide.h"
#include "barrier.h"
#include "cluster.h"
#include "control.h"
#include "dot_product.h"
#include "dpx.h"
#include "graph.h"
#include "integer.h"
#include "library_hooks.h"
#include "load_store.h"
#include "min_max.h"
#include "nested_launch.h"
#include "packed_float.h"
#include "round_mode.h"
#include "shuffle.h"
#include "simd.h"
#include "warp.h"

#endif
