// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Leaves a line in the PTX by which our ptxas knows that Clang read these headers, and not those of
// a toolkit in a system folder. Our tools then drop it. Where PTX is used without them it costs
// nothing, as shared memory that no kernel uses is never allocated.
#ifndef __CUPOLA_BASE_MARKER_H
#define __CUPOLA_BASE_MARKER_H

#include "qualifiers.h"

#ifdef __CUDA_ARCH__
static __shared__ __attribute__((__used__, __nodebug__)) char __cupola_headers;
#endif

#endif
