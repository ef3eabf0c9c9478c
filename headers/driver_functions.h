// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Constructors for the structs that describe three-dimensional copies.

#ifndef __DRIVER_FUNCTIONS_H__
#define __DRIVER_FUNCTIONS_H__

#include "builtin_types.h"

__CUPOLA_HOST_INLINE struct cudaPitchedPtr make_cudaPitchedPtr(void *__base, size_t __pitch,
                                                               size_t __width, size_t __height) {
  struct cudaPitchedPtr __rows = {__base, __pitch, __width, __height};
  return __rows;
}

__CUPOLA_HOST_INLINE struct cudaPos make_cudaPos(size_t __x, size_t __y, size_t __z) {
  struct cudaPos __position = {__x, __y, __z};
  return __position;
}

__CUPOLA_HOST_INLINE struct cudaExtent make_cudaExtent(size_t __width, size_t __height,
                                                       size_t __depth) {
  struct cudaExtent __extent = {__width, __height, __depth};
  return __extent;
}

#endif
