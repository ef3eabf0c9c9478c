// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The GPUs to build for, from -arch, -code and -gencode.
#ifndef CUPOLA_TOOLS_NVCC_TARGETS_H
#define CUPOLA_TOOLS_NVCC_TARGETS_H

#include "common/architecture.h"
#include "toolchain.h"

#include <map>

namespace cupola {

constexpr unsigned default_architecture = 75;

// What becomes of the PTX of one virtual architecture.
struct Target {
  std::set<Architecture> codes; // to assemble it for
  bool embeds_ptx = false;
  bool is_implied = false; // it is the generic PTX that comes with -arch=sm_90a
};

using Targets = std::map<Architecture, Target>;

struct TargetOptions {
  std::string arch;
  Strings code;
  Strings gencode;

  // There is at least one. Native with no GPU gives the default.
  Targets resolve(const Toolchain &toolchain) const;
};

} // namespace cupola

#endif
