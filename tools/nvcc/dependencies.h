// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Make rules. Each side of a CUDA compile may read headers of its own, and Clang lists one side's.
#ifndef CUPOLA_TOOLS_NVCC_DEPENDENCIES_H
#define CUPOLA_TOOLS_NVCC_DEPENDENCIES_H

#include "common/program.h"

namespace cupola {

// The words after the target, still escaped for Make.
Strings prerequisites(std::string_view rule);

// The same as names of files.
Strings files_of_rule(std::string_view rule);

std::string escape_for_make(const std::string &name);

// One rule for `target` with the prerequisites of all. `header_rules` adds an empty one for each header.
std::string merge_rules(const std::string &target, const Strings &rules, bool header_rules);

} // namespace cupola

#endif
