// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All that nvcc gives a CUDA file without an #include.
//
// Under --cuda-path it is read on its own. Otherwise pass `-nocudainc -nocudalib -include` and its
// path. With -DCUPOLA_FREESTANDING it reads no header of the C or C++ library.
#ifndef __CUPOLA_H
#define __CUPOLA_H

#if !defined(__CUDA__) || !defined(__clang__)
#error "cupola.h is for CUDA code built by Clang (-x cuda); host code includes cuda_runtime.h"
#endif
#if __cplusplus < 201103L
#error "Cupola needs C++11 or newer: pass -std=c++11"
#endif

// Quiet under any warning flag, as a compiler's own headers are. Cupola's checks turn this off.
#ifndef __CUPOLA_SHOW_WARNINGS
#pragma clang system_header
#endif

#include "__cupola/base/compiler_macros.h"
#include "__cupola/clang/prologue.h"

// The marks of a thousand functions, in a spelling that is quicker to compile. A later header cannot
// use it, as the program may by then have made macros of the plain words.
#pragma push_macro("__CUPOLA_DEVICE")
#pragma push_macro("__CUPOLA_HOST_DEVICE")
#undef __CUPOLA_DEVICE
#undef __CUPOLA_HOST_DEVICE
#define __CUPOLA_DEVICE __attribute__((device, __always_inline__, __nodebug__)) inline
#define __CUPOLA_HOST_DEVICE __attribute__((host, device, __always_inline__, __nodebug__)) inline

// Under Clang, CCCL counts on cuda.h having been read. Programs without CCCL are spared it.
#if __has_include(<cuda/std/version>) && !defined(CUPOLA_FREESTANDING)
#include "__cupola/driver_api/all.h"
#endif

#include "__cupola/base/arch.h"
#include "__cupola/base/builtin_vars.h"
#include "__cupola/base/config.h"
#include "__cupola/base/cxx_runtime.h"
#include "__cupola/base/host_special_functions.h"
#include "__cupola/base/lambda_traits.h"
#include "__cupola/base/launch.h"
#include "__cupola/base/libc.h"
#include "__cupola/base/marker.h"
#include "__cupola/base/traits.h"
#include "cuda_runtime.h"
#include "vector_functions.h"
#include "__cupola/texture/all.h"

#include "__cupola/math/api.h"
#include "__cupola/device/all.h"

#pragma pop_macro("__CUPOLA_HOST_DEVICE")
#pragma pop_macro("__CUPOLA_DEVICE")

// A sign for the plugin.
namespace __cupola_all_is_read {}

#endif
