// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds out what the translation of a request needs to know of this machine.
#ifndef CUPOLA_TOOLS_NVCC_SURVEY_H
#define CUPOLA_TOOLS_NVCC_SURVEY_H

#include "translate/request.h"

namespace cupola {

// It puts questions to Clang, the host compiler and the driver only if the request raises them.
Toolchain survey(const Request &request);

} // namespace cupola

#endif
