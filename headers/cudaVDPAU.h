// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: using VDPAU surfaces.

#ifndef CUDAVDPAU_H
#define CUDAVDPAU_H

#include "cuda.h"
#include <vdpau/vdpau.h>

#include "__cupola/optional_api/cudaVDPAU.h"

#endif
