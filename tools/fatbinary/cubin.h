// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads what a fatbin entry must say about a cubin.
#ifndef CUPOLA_TOOLS_CUBIN_H
#define CUPOLA_TOOLS_CUBIN_H

#include <string>
#include <string_view>

namespace cupola {

struct Cubin {
  unsigned abi_version = 0;
  unsigned architecture = 0;
  // From sm_100 on, a cubin also holds code that the driver can fit to other GPUs of the family,
  // and a section that says to which.
  bool has_portable_code = false;
  std::string compatibility;
  // The options that ptxas was given. Those of CUDA 13 and newer leave them in a note.
  std::string command_line;
};

bool is_elf(std::string_view bytes);

// `name` is for error messages.
Cubin parse_cubin(std::string_view bytes, const std::string &name);

} // namespace cupola

#endif
