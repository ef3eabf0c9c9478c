// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "files.h"

#include "program.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cupola {

void read_pieces(const fs::path &path, const std::function<void(std::string_view)> &use) {
  std::ifstream file(path, std::ios::binary);
  std::string piece(size_t{1} << 16, '\0');
  while (file.read(piece.data(), std::streamsize(piece.size())).gcount() > 0)
    use({piece.data(), size_t(file.gcount())});
  if (!file.eof())
    throw Error("cannot read " + quote(path.native()) + ": " + std::strerror(errno));
}

std::string read_file(const fs::path &path) {
  constexpr std::uintmax_t limit = std::uintmax_t{2} << 30;
  const auto require_at_most_limit = [&](std::uintmax_t size) {
    if (size > limit)
      throw Error(quote(path.native()) + " is larger than the limit of 2 GiB");
  };
  std::string contents;
  std::error_code not_a_file;
  if (const std::uintmax_t size = fs::file_size(path, not_a_file); !not_a_file) {
    require_at_most_limit(size);
    contents.reserve(size);
  }
  read_pieces(path, [&](std::string_view piece) {
    require_at_most_limit(contents.size() + piece.size());
    contents += piece;
  });
  return contents;
}

std::string read_text(const fs::path &path) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::string text = read_file(path);
  if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
    throw Error(quote(path.native()) + " is in UTF-16 or UTF-32: save it as UTF-8");
  text.erase(0, starts_with(text, mark) ? mark.size() : 0);
  return text;
}

void write_file(const fs::path &path, std::string_view contents) {
  // A pipe or a terminal may take its time, and cannot be left half written.
  std::optional<HeldSignals> held;
  if (std::error_code unknown; !fs::is_other(path, unknown))
    held.emplace();
  std::ofstream file(path, std::ios::binary);
  const bool opened = file.is_open();
  if (file << contents << std::flush)
    return;
  const std::string reason = std::strerror(errno);
  if (opened && fs::is_regular_file(path))
    fs::remove(path);
  throw Error("cannot write " + quote(path.native()) + ": " + reason);
}

MappedFile::MappedFile(const fs::path &path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  const off_t size = file < 0 ? -1 : lseek(file, 0, SEEK_END);
  const void *start = size > 0 ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0) : nullptr;
  const std::string reason = std::strerror(errno);
  if (file >= 0)
    close(file);
  if (size < 0 || start == MAP_FAILED)
    throw Error("cannot read " + quote(path.native()) + ": " + reason);
  bytes_ = {static_cast<const char *>(start), size_t(size)};
}

MappedFile::~MappedFile() {
  if (!bytes_.empty())
    munmap(const_cast<char *>(bytes_.data()), bytes_.size());
}

ScratchFolder::ScratchFolder(const fs::path &parent) {
  std::string pattern = fs::absolute(parent) / "cupola-XXXXXX";
  if (!mkdtemp(pattern.data()))
    throw Error("cannot make a folder in " + quote(parent.native()) + ": " + std::strerror(errno));
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

} // namespace cupola
