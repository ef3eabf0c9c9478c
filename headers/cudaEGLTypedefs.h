// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pointer types for the functions of cudaEGL.h.

#ifndef CUDAEGLTYPEDEFS_H
#define CUDAEGLTYPEDEFS_H

#include "__cupola/optional_api/cudaEGLTypedefs.h"

#endif
