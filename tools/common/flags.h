// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The flags of the full routes, for a CUDA path wherever it has been moved.
#ifndef CUPOLA_TOOLS_FLAGS_H
#define CUPOLA_TOOLS_FLAGS_H

#include "files.h"
#include "settings.h"

namespace cupola {

// Puts the path in place of <CFGDIR>, as Clang does in cupola.cfg.
inline Strings in_path(Strings flags, const fs::path &cuda_path) {
  constexpr std::string_view mark = "<CFGDIR>";
  for (std::string &flag : flags)
    if (const size_t place = flag.find(mark); place != std::string::npos)
      flag.replace(place, mark.size(), cuda_path.native());
  return flags;
}

// For a CUDA source. They name no include folder, level of optimisation or GPU.
inline Strings cuda_flags(const fs::path &cuda_path) {
  return in_path(settings::own.flags, cuda_path);
}

// For a C++ source that our Clang compiles, so that it links with CUDA sources.
inline Strings host_flags() { return settings::own.host_flags; }

} // namespace cupola

#endif
