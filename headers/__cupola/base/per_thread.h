// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The mark of a block whose inline PTX concerns one thread.
//
// Clang takes every asm in device code for a warp-wide operation unless it is told otherwise. That
// keeps the asm from moving across a branch, and the loop around it from being unrolled.
#ifndef __CUPOLA_BASE_PER_THREAD_H
#define __CUPOLA_BASE_PER_THREAD_H

#if __has_cpp_attribute(_Clang::__noconvergent__)
#define __CUPOLA_PER_THREAD [[_Clang::__noconvergent__]]
#else
#define __CUPOLA_PER_THREAD
#endif

#endif
