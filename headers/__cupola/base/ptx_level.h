// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The PTX version that Clang writes, and how a declaration says that it needs a newer one.
//
// Clang has no macro for it. It follows from the CUDA version that this path shows to Clang's driver.
#ifndef __CUPOLA_BASE_PTX_LEVEL_H
#define __CUPOLA_BASE_PTX_LEVEL_H

#include "config.h"

// Ten times the version. The host pass must accept whatever any device pass does.
#ifdef __CUDA_ARCH__
#define __CUPOLA_PTX __CUPOLA_PTX_OF_PATH
#else
#define __CUPOLA_PTX 9999
#endif

#define __CUPOLA_PTX_ADVICE(__ptx, __cuda)                                                         \
  "needs PTX " __ptx ": use a newer Clang, or configure Cupola with -DCUPOLA_CUDA_LEVEL=" __cuda   \
  " if this Clang knows that version"

// Makes each use of a declaration an error below that version.
#define __CUPOLA_NEEDS_PTX(__version) __CUPOLA_NEEDS_PTX_##__version

#if __CUPOLA_PTX >= 77
#define __CUPOLA_NEEDS_PTX_77
#else
#define __CUPOLA_NEEDS_PTX_77                                                                      \
  __attribute__((__unavailable__("it " __CUPOLA_PTX_ADVICE("7.7", "11.7"))))
#endif

#if __CUPOLA_PTX >= 80
#define __CUPOLA_NEEDS_PTX_80
#else
#define __CUPOLA_NEEDS_PTX_80                                                                      \
  __attribute__((__unavailable__("it " __CUPOLA_PTX_ADVICE("8.0", "12.0"))))
#endif

#if __CUPOLA_PTX >= 83
#define __CUPOLA_NEEDS_PTX_83
#else
#define __CUPOLA_NEEDS_PTX_83                                                                      \
  __attribute__((__unavailable__("it " __CUPOLA_PTX_ADVICE("8.3", "12.3"))))
#endif

#if __CUPOLA_PTX >= 84
#define __CUPOLA_NEEDS_PTX_84
#else
#define __CUPOLA_NEEDS_PTX_84                                                                      \
  __attribute__((__unavailable__("it " __CUPOLA_PTX_ADVICE("8.4", "12.4"))))
#endif

#endif
