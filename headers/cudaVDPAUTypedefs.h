// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pointer types for the functions of cudaVDPAU.h.

#ifndef CUDAVDPAUTYPEDEFS_H
#define CUDAVDPAUTYPEDEFS_H

#include "__cupola/optional_api/cudaVDPAUTypedefs.h"

#endif
