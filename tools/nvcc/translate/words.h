// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Splits the text inside nvcc's arguments. Nothing is expanded: no shell ever sees it.
#ifndef CUPOLA_TOOLS_NVCC_WORDS_H
#define CUPOLA_TOOLS_NVCC_WORDS_H

#include "common/program.h"

namespace cupola {

constexpr std::string_view white_space = " \t\r\n";

// Splits at any of `separators` that is not in `quotes` or after a backslash, and removes those.
Strings split_words(std::string_view text, std::string_view separators,
                    std::string_view quotes = "\"");

// The value of -Xcompiler and its kin. Builds quote it for the shell that NVIDIA's nvcc runs.
Strings split_flags(std::string_view text);

// A list of files or folders. One that exists is never split, whatever its name holds.
Strings split_paths(const std::string &text);

// The value of -D. A comma stays if it is in double quotes or parentheses, or after a backslash.
Strings split_definitions(std::string_view text);

} // namespace cupola

#endif
