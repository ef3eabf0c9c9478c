// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A precompiled header of all that Clang reads ahead of a CUDA source, and what it depends on.
#ifndef CUPOLA_TOOLS_NVCC_CACHE_ENTRY_H
#define CUPOLA_TOOLS_NVCC_CACHE_ENTRY_H

#include "store.h"

#include <memory>

namespace cupola {

// The empty source of each entry.
constexpr const char *no_source = "/dev/null";

class Entry {
public:
  // For a command, less its phase, input and output, and for the folder where it runs if that matters.
  Entry(const Store &store, Strings command, const std::string &place);

  const std::string &key() const { return key_; }
  const fs::path &header() const { return header_; }

  // Returns whether the entry is there, whole, and as it would be if it were made now.
  bool load();
  void make();

  // The rest are for an entry that has loaded.

  // It is not if Clang had something to say, which each compile must then say too.
  bool is_usable() const { return !record_[header_checksum].empty(); }
  // Whether a macro of that name could have changed it.
  bool mentions(const std::string &name) const;
  // Whether the folder has a file that an #include or __has_include in it could have found.
  bool looks_in(const fs::path &folder) const { return !files_in(folder).empty(); }
  // The files that were read, as Clang lists them for Make.
  const std::string &rule() const { return record_[make_rule]; }

private:
  // Each list has a line to an item, and a newline before the first.
  enum Field {
    full_key,
    make_rule,
    watched_files,
    searched_folders,
    include_names,
    words,
    state,
    header_checksum,
    field_count
  };

  std::string files_in(const fs::path &folder) const;
  std::string present_state() const;
  void describe(const std::string &report);

  const Store &store_;
  Strings command_;
  std::string key_;
  fs::path header_;
  Strings record_;
  std::unique_ptr<MappedFile> bytes_;
};

} // namespace cupola

#endif
