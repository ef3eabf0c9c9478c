// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What was chosen at configure time. cmake/Clangs.cmake describes each Clang.
#ifndef CUPOLA_TOOLS_SETTINGS_H
#define CUPOLA_TOOLS_SETTINGS_H

#include "program.h"

#include <set>

namespace cupola::settings {

struct Gpu {
  unsigned number;
  unsigned ptx; // ten times the version that it needs; 0 if the path's own serves
};

// In the flags, <CFGDIR> stands for the CUDA path: see flags.h.
struct Clang {
  int major;
  std::string program;
  std::set<std::string> abilities; // of plugin, new-driver and device-lto
  Strings flags;
  Strings host_flags;
  Strings route_flags;
  std::vector<Gpu> gpus; // from sm_75 on
};

extern const char *const version;
extern const char *const api_version;
extern const char *const ptxas;
extern const std::vector<Clang> clangs;

// The Clang of the CUDA path that this program belongs to, and parts of its description.
extern const Clang &own;
extern const char *const clang;
extern const int clang_major;
extern const bool has_plugin;
extern const std::vector<Gpu> &gpus;

} // namespace cupola::settings

#endif
