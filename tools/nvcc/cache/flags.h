// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which flags of a compile its precompiled header must be made with.
#ifndef CUPOLA_TOOLS_NVCC_CACHE_FLAGS_H
#define CUPOLA_TOOLS_NVCC_CACHE_FLAGS_H

#include "entry.h"

namespace cupola {

// Whether Clang gives the same results for the command with a precompiled header as without.
bool allows_precompiling(const Strings &command);

// Most macros and include folders of a build mean nothing to the headers that every file reads. They
// are left out, so that all files share an entry, until an entry shows that it could depend on them.
class HeaderFlags {
public:
  explicit HeaderFlags(const Strings &command);

  Strings command() const;

  // The working folder, if that command depends on it.
  std::string place() const;

  // Takes in those that the entry could depend on, and returns whether there were any.
  bool widen(const Entry &entry);

private:
  enum class Kind { needed, macro, folder, later_file };
  struct Flag {
    Strings words;
    Kind kind;
    std::string subject; // the macro's name, or the folder
    bool is_relative;
  };
  std::vector<Flag> flags_;
};

} // namespace cupola

#endif
