// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a math function is declared in each of the three builds.
#ifndef __CUPOLA_MATH_PRIMITIVES_TARGET_H
#define __CUPOLA_MATH_PRIMITIVES_TARGET_H

// libdevice is plain C++ for NVPTX. The host pass of CUDA defines __NVPTX__ too.
#if defined(__CUDA_ARCH__) || (defined(__NVPTX__) && !defined(__CUDA__))
#define __CUPOLA_MATH_ON_DEVICE 1
#else
#define __CUPOLA_MATH_ON_DEVICE 0
#endif

// CUDA makes macros of the reserved spellings of host, device and noinline.
#ifdef __CUDA__
#define __CUPOLA_MATH_SIDES __attribute__((host, device))
#define __CUPOLA_MATH __attribute__((host, device, __always_inline__, __nodebug__)) inline
#else
#define __CUPOLA_MATH_SIDES
#define __CUPOLA_MATH inline __attribute__((__always_inline__))
#endif

// A rare path, kept out of line so that it costs the caller neither code nor registers.
#define __CUPOLA_MATH_COLD __CUPOLA_MATH_SIDES static inline __attribute__((noinline, __cold__))

// Declares a function's table. Under CUDA a const one would go in the constant bank, where it takes
// the user's space and lanes that read different entries take turns; and one marked as a device
// variable would be exported from every file, used or not.
#if defined(__CUDA__) && defined(__CUDA_ARCH__)
#define __CUPOLA_MATH_TABLE static
#else
#define __CUPOLA_MATH_TABLE static const
#endif

// These open and close the namespace, and allow hexadecimal floats before C++17.
// clang-format off
#ifdef __clang__
#define __CUPOLA_MATH_BEGIN                                                                        \
  _Pragma("clang diagnostic push")                                                                 \
  _Pragma("clang diagnostic ignored \"-Wc++17-extensions\"")                                       \
  _Pragma("clang diagnostic ignored \"-Wfloat-equal\"")                                            \
  namespace __cupola { namespace __math {
#define __CUPOLA_MATH_END } } _Pragma("clang diagnostic pop")
#else
#define __CUPOLA_MATH_BEGIN namespace __cupola { namespace __math {
#define __CUPOLA_MATH_END } }
#endif
// clang-format on

#define __CUPOLA_MATH_UNLIKELY(__condition) __builtin_expect(!!(__condition), 0)

#endif
