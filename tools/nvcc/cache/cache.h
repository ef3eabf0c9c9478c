// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs Clang with the headers that every CUDA file reads precompiled. docs/build-time.md has the promises.
#ifndef CUPOLA_TOOLS_NVCC_CACHE_H
#define CUPOLA_TOOLS_NVCC_CACHE_H

#include "nvcc/plan.h"

namespace cupola {

// The job's exit status, or none if it must still be run as it stands.
std::optional<int> run_with_cache(const Job &job);

} // namespace cupola

#endif
