// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds NVIDIA's ptxas, nvlink and device runtime, when the user has them.
#ifndef CUPOLA_TOOLS_TOOLKIT_H
#define CUPOLA_TOOLS_TOOLKIT_H

#include "architecture.h"
#include "files.h"

#include <optional>

namespace cupola {

// Where cupola-toolkit leaves a link to NVIDIA's, in a CUDA path.
constexpr const char *linked_ptxas = "libexec/ptxas";

// What the variable CUPOLA_PTXAS names, or else that link, or else the CMake option; nothing for
// "none".
std::optional<fs::path> nvidia_ptxas();

// The same, unless that ptxas has dropped the architecture.
std::optional<fs::path> nvidia_ptxas(const Architecture &architecture);

// The one beside that ptxas.
std::optional<fs::path> nvidia_nvlink();

// libcudadevrt.a in the toolkit of that nvlink, which has the code for dynamic parallelism.
std::optional<fs::path> nvidia_device_runtime();

} // namespace cupola

#endif
