// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The jobs that turn one source into an object, PTX, a cubin, a fatbin, text or dependencies.
#ifndef CUPOLA_TOOLS_NVCC_COMPILE_H
#define CUPOLA_TOOLS_NVCC_COMPILE_H

#include "plan.h"

namespace cupola {

// "cu", "ptx", "cubin", "fatbin" or a language of the host compiler; empty for an object or a library.
std::string language_of(const Request &request, const fs::path &input);

bool is_host_language(const std::string &language);

// Returns the files that will list what each side has read, if the request asks for dependencies.
Strings compile(Plan &plan, Goal goal, const std::string &input, const std::string &output);

} // namespace cupola

#endif
