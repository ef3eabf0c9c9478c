// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Joins objects that pass a class such as __half2 as its bytes to those that pass its address.
//
// Plain Clang and Cupola 0.1.0 do the first, and the plugin and nvcc the second, under one symbol. In a
// copy of each object of the first kind that symbol gets another name, of the same length so that
// nothing moves. A small function then leads from the name that lacks a definition to the other.
#ifndef CUPOLA_TOOLS_NVLINK_BRIDGES_H
#define CUPOLA_TOOLS_NVLINK_BRIDGES_H

#include "common/architecture.h"
#include "common/files.h"
#include "common/program.h"

#include <map>

namespace cupola {

class Bridges {
public:
  Bridges(const Strings &inputs, const Architecture &architecture, bool is_virtual);

  // The words with each copy in its original's place, and then the object that has the functions.
  Strings applied_to(Strings words) const;

private:
  std::optional<ScratchFolder> scratch_;
  std::map<std::string, std::string> copies_;
  Strings added_;
};

} // namespace cupola

#endif
