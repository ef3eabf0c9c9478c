// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The commands that do what a request asks, less their phase, their input and their output.
#ifndef CUPOLA_TOOLS_NVCC_COMMANDS_H
#define CUPOLA_TOOLS_NVCC_COMMANDS_H

#include "request.h"

namespace cupola {

// Clang on the device's side of a CUDA source, for one of the targets. Clang has no family targets,
// so its PTX for sm_100f says sm_100a, which has all of the family's features.
Strings device_command(const Request &request, const Toolchain &toolchain, const Targets &targets,
                       const Architecture &architecture);

// Clang on the host side of a CUDA source.
Strings host_command(const Request &request, const Toolchain &toolchain, const Targets &targets);

// The host compiler on a source in "c" or "c++".
Strings plain_command(const Request &request, const Toolchain &toolchain,
                      const std::string &language);

// The compiler that -ccbin names, or else Clang.
std::string host_compiler(const Request &request, const Toolchain &toolchain);

// For ptxas, and for the driver's compiler when PTX is embedded.
Strings assembler_flags(const Request &request);

} // namespace cupola

#endif
