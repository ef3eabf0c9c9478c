// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An enum of the runtime's passes only for the driver's enum that it is paired with.
//
// RUN: %clang -std=c++17 -fsyntax-only -I%src/runtime -I%src/runtime/opengl -I%cuda_path/include %s
// LINT-FLAGS: -I%src/runtime
#include "twins.h"

using cupola::twins;

static_assert(twins<cudaLimit, CUlimit> && twins<cudaFuncCache *, CUfunc_cache *>);
static_assert(!twins<cudaLimit, CUfunc_cache> && !twins<cudaLimit *, CUfunc_cache *>);
static_assert(!twins<cudaMemcpyKind, CUmemorytype>);
