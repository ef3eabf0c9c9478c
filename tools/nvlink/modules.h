// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The relocatable device code in objects and archives.
#ifndef CUPOLA_TOOLS_NVLINK_MODULES_H
#define CUPOLA_TOOLS_NVLINK_MODULES_H

#include "common/program.h"

namespace cupola {

// PTX or a cubin, for one architecture.
struct Entry {
  bool is_ptx;
  bool is_compressed; // as NVIDIA's tools make them
  unsigned architecture;
  size_t header_size;
  std::string bytes; // as they stand in a fatbin, with the header

  std::string_view code() const { return std::string_view(bytes).substr(header_size); }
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
