// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runtime API: using VDPAU surfaces.

#ifndef __CUDA_VDPAU_INTEROP_H__
#define __CUDA_VDPAU_INTEROP_H__

#include "cuda_runtime_api.h"
#include <vdpau/vdpau.h>

#include "__cupola/optional_api/cuda_vdpau_interop.h"

#endif
