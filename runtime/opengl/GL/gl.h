// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All of OpenGL that the interop calls name, so that the build needs no OpenGL package.
typedef unsigned int GLenum;
typedef unsigned int GLuint;
