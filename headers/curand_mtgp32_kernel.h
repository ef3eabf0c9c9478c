// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The last file that Clang's wrapper asks for. A program that asks for it gets cuRAND's own.
#if defined(__CUPOLA_UNDER_WRAPPER) && !defined(__CUPOLA_CLANG_WRAPPER_END_H)
#include "__cupola/clang/wrapper_end.h"
#elif __has_include("__cupola/displaced/curand_mtgp32_kernel.h")
#include "__cupola/displaced/curand_mtgp32_kernel.h"
#else
#pragma GCC system_header
#include_next <curand_mtgp32_kernel.h>
#endif
