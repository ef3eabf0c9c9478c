// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a CUDA path of a copy of Cupola's own, and of other parts.
#ifndef CUPOLA_TOOLS_TOOLKIT_LAYOUT_H
#define CUPOLA_TOOLS_TOOLKIT_LAYOUT_H

#include "search.h"

namespace cupola {

constexpr const char *nvrtc_server = "libexec/cupola-nvrtc";

inline bool is_nvrtc(const Part &part) { return part.name == "NVRTC"; }

// `folder` must be new, empty or made by this function. It changes at once or not at all, and keeps
// `contents` as the note by which it is known again.
void lay_out(const fs::path &folder, const fs::path &core, const std::vector<Part> &parts,
             const std::string &contents);

} // namespace cupola

#endif
