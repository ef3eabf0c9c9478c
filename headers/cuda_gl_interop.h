// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runtime API: using OpenGL buffers and images.

#ifndef __CUDA_GL_INTEROP_H__
#define __CUDA_GL_INTEROP_H__

#include "cuda_runtime_api.h"

// Arm systems choose between desktop GL and GL ES, so there the user includes one first.
#if !defined(__aarch64__) || !defined(GL_VERSION)
#include <GL/gl.h>
#endif

enum cudaGLDeviceList {
  cudaGLDeviceListAll = 1,
  cudaGLDeviceListCurrentFrame = 2,
  cudaGLDeviceListNextFrame = 3,
};

enum cudaGLMapFlags {
  cudaGLMapFlagsNone = 0,
  cudaGLMapFlagsReadOnly = 0x1,
  cudaGLMapFlagsWriteDiscard = 0x2,
};

#include "__cupola/optional_api/cuda_gl_interop.h"

#endif
