// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Whole-file input and output.
#ifndef CUPOLA_TOOLS_FILES_H
#define CUPOLA_TOOLS_FILES_H

#include "signals.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace cupola {

namespace fs = std::filesystem;

// Hands over a file or a pipe of any size, a piece at a time.
void read_pieces(const fs::path &path, const std::function<void(std::string_view)> &use);

// Refuses more than 2 GiB: at once for a file, and on getting there for a pipe.
std::string read_file(const fs::path &path);

// The same, less the mark that some editors put ahead of UTF-8.
std::string read_text(const fs::path &path);

// Leaves no partial file when it fails or is interrupted.
void write_file(const fs::path &path, std::string_view contents);

// A file of any size, of which only the parts that are looked at are read.
class MappedFile {
public:
  explicit MappedFile(const fs::path &path);
  MappedFile(const MappedFile &) = delete;
  MappedFile &operator=(const MappedFile &) = delete;
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }

private:
  std::string_view bytes_;
};

// A new folder in `parent`. It goes with all that it holds, before a signal can end the program.
class ScratchFolder {
public:
  explicit ScratchFolder(const fs::path &parent);
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder();

  const fs::path &path() const { return path_; }

private:
  HeldSignals held_;
  fs::path path_;
};

// The record at the start of `bytes`, however they are aligned.
template <class Record> Record record_of(std::string_view bytes) {
  Record record{};
  bytes.copy(reinterpret_cast<char *>(&record), sizeof record);
  return record;
}

// The folder that holds the running program.
fs::path program_folder();

} // namespace cupola

#endif
