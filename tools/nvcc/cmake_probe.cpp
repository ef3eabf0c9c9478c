// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cmake_probe.h"

#include "translate/targets.h"

#include <cstdio>

namespace cupola {

void print_layout(const fs::path &cuda_path) {
  std::fprintf(stderr,
               "#$ TOP=%1$s\n#$ NVVMIR_LIBRARY_DIR=%1$s/nvvm/libdevice\n"
               "#$ INCLUDES=\"-I%1$s/include\"\n"
               "#$ LIBRARIES= %2$s\n"
               "#$ DEFAULT=-arch compute_%3$u\n",
               cuda_path.c_str(), shell_words(library_flags(cuda_path)).c_str(),
               default_architecture);
}

// CMake picks the spelling of every option by this macro. Without it it would take this program
// for Clang. Other sources must not see it, since libraries then use what only nvcc has.
Strings identity_flags(const fs::path &source) {
  return source.filename() == "CMakeCUDACompilerId.cu" ? Strings{"-D__NVCC__"} : Strings{};
}

Strings library_flags(const fs::path &cuda_path) {
  const std::string libraries = cuda_path / "lib64";
  return {"-L" + libraries, "-L" + libraries + "/stubs"};
}

} // namespace cupola
