// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What CMake must see before it drives this program with nvcc's options.
#ifndef CUPOLA_TOOLS_NVCC_CMAKE_PROBE_H
#define CUPOLA_TOOLS_NVCC_CMAKE_PROBE_H

#include "common/files.h"
#include "common/program.h"

namespace cupola {

// The lines of -v from which CMake learns the toolkit's folders and the default architecture.
void print_layout(const fs::path &cuda_path);

// A macro for the file by which CMake identifies a compiler, and none for any other source.
Strings identity_flags(const fs::path &source);

// The -L options of a link, which CMake looks for in the commands that -v prints.
Strings library_flags(const fs::path &cuda_path);

} // namespace cupola

#endif
