// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The folder of precompiled headers. Any fault in it shows as an exception or as a missing entry.
#ifndef CUPOLA_TOOLS_NVCC_CACHE_STORE_H
#define CUPOLA_TOOLS_NVCC_CACHE_STORE_H

#include "common/files.h"
#include "common/program.h"

namespace cupola {

class Store {
public:
  // None if the cache is off, or there is no folder that only this user can enter.
  static std::optional<Store> open();

  // One of the files of a key. Two keys may share a name, so a record should hold its key.
  fs::path file(const std::string &key, const char *ending) const;

  // A record is a list of texts. One that is absent or damaged reads as empty.
  Strings read_record(const std::string &key) const;
  void write_record(const std::string &key, const Strings &record) const;

  // Returns whether the mark was there before.
  bool set_mark(const std::string &key) const;
  void clear_mark(const std::string &key) const;

  // Runs `work`, unless another process is at work on that key.
  void if_alone(const std::string &key, const std::function<void()> &work) const;

  // Removes the files that were used longest ago, until the rest are within the limit.
  void trim() const;

private:
  Store(fs::path folder, uintmax_t limit) : folder_(std::move(folder)), limit_(limit) {}

  fs::path folder_;
  uintmax_t limit_;
};

std::string checksum(std::string_view bytes);

// Counts as a use.
void touch(const fs::path &file);

} // namespace cupola

#endif
