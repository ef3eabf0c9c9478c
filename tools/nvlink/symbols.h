// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds now what the driver's linker would find only when the program runs.
#ifndef CUPOLA_TOOLS_NVLINK_SYMBOLS_H
#define CUPOLA_TOOLS_NVLINK_SYMBOLS_H

#include "modules.h"

namespace cupola {

// Fails on a name that is defined twice, or that a kernel needs and no module defines. It reads the
// PTX for that architecture; a module with none that it can read may define anything.
void check_symbols(const std::vector<Module> &modules, unsigned architecture);

} // namespace cupola

#endif
