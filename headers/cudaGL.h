// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: using OpenGL buffers and images.

#ifndef CUDAGL_H
#define CUDAGL_H

#include "cuda.h"
#include <GL/gl.h>

typedef enum CUGLDeviceList_enum {
  CU_GL_DEVICE_LIST_ALL = 1,
  CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
  CU_GL_DEVICE_LIST_NEXT_FRAME = 3,
} CUGLDeviceList;

typedef enum CUGLmap_flags_enum {
  CU_GL_MAP_RESOURCE_FLAGS_NONE = 0,
  CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 0x1,
  CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 0x2,
} CUGLmap_flags;

#include "__cupola/optional_api/cudaGL.h"

#endif
