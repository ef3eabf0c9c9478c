// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A GPU architecture, such as sm_90a.
#ifndef CUPOLA_TOOLS_ARCHITECTURE_H
#define CUPOLA_TOOLS_ARCHITECTURE_H

#include <string>
#include <tuple>

namespace cupola {

struct Architecture {
  unsigned number = 0;
  std::string suffix; // "a" for that GPU alone, "f" for its family, or nothing

  // Takes 90, sm_90 or compute_90, with or without a suffix.
  static Architecture parse(const std::string &text);

  std::string name() const { return "sm_" + std::to_string(number) + suffix; }
  std::string virtual_name() const { return "compute_" + std::to_string(number) + suffix; }

  bool operator<(const Architecture &other) const {
    return std::tie(number, suffix) < std::tie(other.number, other.suffix);
  }
};

} // namespace cupola

#endif
