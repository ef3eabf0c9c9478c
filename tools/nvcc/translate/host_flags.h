// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What Clang gets of the flags that a build has for its host compiler, which is often GCC.
#ifndef CUPOLA_TOOLS_NVCC_HOST_FLAGS_H
#define CUPOLA_TOOLS_NVCC_HOST_FLAGS_H

#include "request.h"

namespace cupola {

// What Clang is run for.
enum class Pass {
  device, // the device's side of a CUDA source
  host,   // its host side
  plain,  // a C or C++ source
  link,
};

Strings host_flags_for(Pass pass, const Request &request, const Toolchain &toolchain);

// Clang's code for OpenMP is fitted to GCC's interface, which LLVM's runtime has too. So a program
// stays on one runtime even if it links both, as CMake makes it do by asking us for -fopenmp=libomp.
// Only -fopenmp=libiomp5, Clang's other name for that, leaves the code as it is.
enum class OpenMp { off, on_gcc, on_llvm, unfitted };
OpenMp openmp_of(const Request &request);

// The host flags of which Clang must be asked whether it has them.
Strings doubtful_flags(const Request &request);

// Whether the host flags only ask the host compiler about itself, as --version does.
bool asks_host_compiler(const Request &request);

// Whether they name a C++ library or a sysroot themselves.
bool chooses_system(const Request &request);

} // namespace cupola

#endif
