// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs NVIDIA's assembler, on repaired PTX.
#ifndef CUPOLA_TOOLS_HAND_OVER_H
#define CUPOLA_TOOLS_HAND_OVER_H

#include "common/files.h"
#include "common/program.h"

namespace cupola {

// Returns the assembler's status.
int hand_ptx_over(const fs::path &assembler, const Strings &command_line);

} // namespace cupola

#endif
