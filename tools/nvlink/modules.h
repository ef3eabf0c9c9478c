// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The relocatable device code in objects and archives.
#ifndef CUPOLA_TOOLS_NVLINK_MODULES_H
#define CUPOLA_TOOLS_NVLINK_MODULES_H

#include "common/program.h"

namespace cupola {

// PTX or a cubin, for one architecture.
struct Entry {
  bool is_ptx;
  unsigned architecture;
  std::string bytes;               // as they stand in a fatbin, with the header
  std::optional<std::string> code; // unless it is compressed in a way that we cannot read
};

// The device code of one source.
struct Module {
  std::string file;
  std::string id; // by which its host side registers
  std::vector<Entry> entries;
};

// As NVIDIA's nvlink does, it takes every member of an archive.
std::vector<Module> read_modules(const Strings &files);

std::string fatbin_of(const std::vector<Entry> &entries);

} // namespace cupola

#endif
