// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the translation of options needs to know of the machine. Whoever uses it finds these out: the
// code in this folder keeps no state, reads no variable, runs no program and prints nothing.
#ifndef CUPOLA_TOOLS_NVCC_TOOLCHAIN_H
#define CUPOLA_TOOLS_NVCC_TOOLCHAIN_H

#include "common/files.h"
#include "common/settings.h"

namespace cupola {

struct Toolchain {
  fs::path cuda_path;
  settings::Clang clang;

  // For Clang to build for the host compiler's machine, with its C and C++ libraries.
  Strings system_flags;

  // Those of the request's host flags that Clang does not have.
  std::set<std::string> foreign_flags;

  // The numbers of this machine's GPUs, if the request is for -arch=native.
  std::vector<unsigned> local_gpus;

  bool can(const char *ability) const { return clang.abilities.count(ability) != 0; }
};

} // namespace cupola

#endif
