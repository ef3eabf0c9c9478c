// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The jobs that link objects: their device code, when it was compiled separately, and then the program.
#ifndef CUPOLA_TOOLS_NVCC_LINK_H
#define CUPOLA_TOOLS_NVCC_LINK_H

#include "plan.h"

namespace cupola {

// In both, there is one object for each of the request's inputs.

// Writes the linked device code as a cubin, a fatbin, or a host object that holds and registers it.
void link_device(Plan &plan, Goal form, const Strings &objects, const std::string &output);

void link_program(Plan &plan, const Strings &objects, const std::string &output);

} // namespace cupola

#endif
