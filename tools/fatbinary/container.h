// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The fatbin container, in which the driver finds code for its GPU.
#ifndef CUPOLA_TOOLS_CONTAINER_H
#define CUPOLA_TOOLS_CONTAINER_H

#include "common/architecture.h"

#include <optional>
#include <vector>

namespace cupola {

// PTX or a cubin. The content says which: what Clang calls a cubin may be PTX passed through.
struct Image {
  std::string name;
  Architecture architecture;
  std::string content;
};

struct PackOptions {
  bool debug = false;
  int compression = 0; // a level of Zstandard, or 0 for none
  bool compress_cubins = false;
  // For the driver's compiler. If there are none, each PTX has those that ptxas was given for it.
  std::optional<std::string> for_ptx;
};

std::string pack_fatbin(const std::vector<Image> &images, const PackOptions &options);

} // namespace cupola

#endif
