// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the outline of a PTX module: enough to pack it and to see that it is whole.
#ifndef CUPOLA_TOOLS_PTX_H
#define CUPOLA_TOOLS_PTX_H

#include "architecture.h"
#include "program.h"

namespace cupola {

struct PtxModule {
  unsigned major = 0;
  unsigned minor = 0;
  Architecture target;
  Strings undefined_functions;
  std::string options;
};

// `name` is for error messages.
PtxModule parse_ptx(std::string_view text, const std::string &name);

// Fails unless the driver can compile the module for that GPU.
void require_target(const PtxModule &module, const std::string &name, const Architecture &gpu);

// Fails on a function that the driver would find missing only when the program runs.
void require_definitions(const PtxModule &module, const std::string &advice);

} // namespace cupola

#endif
