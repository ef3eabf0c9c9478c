// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds libraries and programs in a toolkit, a conda environment, pip's wheels or a CCCL checkout.
#ifndef CUPOLA_TOOLS_TOOLKIT_SEARCH_H
#define CUPOLA_TOOLS_TOOLKIT_SEARCH_H

#include "common/files.h"
#include "common/program.h"

#include <map>

namespace cupola {

struct Part {
  std::string name;
  fs::path origin;
  int generation = 0; // of CUDA; 0 if it does not tell

  // By their places in a CUDA path.
  std::map<fs::path, fs::path> links, copies;
  std::map<fs::path, std::string> texts;
};

// Each part comes from the first folder that has it for this generation. It is an error if a part is
// there only for another, or if a folder has none at all.
std::vector<Part> find_parts(const std::vector<fs::path> &folders, int generation);

} // namespace cupola

#endif
