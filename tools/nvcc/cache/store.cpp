// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "store.h"

#include <algorithm>
#include <cstdio>
#include <memory>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cupola {
namespace {

constexpr std::string_view name_prefix = "cupola-";

// A home that is missing stays so.
fs::path cache_folder() {
  const std::string chosen = variable("CUPOLA_CACHE");
  if (!chosen.empty())
    return chosen == "off" ? "" : fs::absolute(chosen);
  if (const fs::path shared = variable("XDG_CACHE_HOME"); shared.is_absolute())
    return shared / "cupola";
  const fs::path home = variable("HOME");
  std::error_code unreadable;
  return home.is_absolute() && fs::is_directory(home, unreadable) ? home / ".cache/cupola" : "";
}

uintmax_t size_limit() {
  const std::string megabytes = variable("CUPOLA_CACHE_MB");
  if (megabytes.empty())
    return 500'000'000;
  if (!is_number(megabytes) || megabytes.size() > 9)
    throw Error("CUPOLA_CACHE_MB must be a number of megabytes, not " + quote(megabytes));
  return std::stoull(megabytes) * 1'000'000;
}

} // namespace

std::string checksum(std::string_view bytes) {
  return std::to_string(std::hash<std::string_view>()(bytes));
}

void touch(const fs::path &file) { utimensat(AT_FDCWD, file.c_str(), nullptr, 0); }

std::optional<Store> Store::open() {
  const fs::path parent = cache_folder();
  const uintmax_t limit = size_limit();
  // Below this, the entries of one compile would push each other out.
  if (parent.empty() || limit < 20'000'000)
    return std::nullopt;
  const fs::path folder = parent / "headers";
  std::error_code ignored;
  fs::create_directories(parent, ignored);
  mkdir(folder.c_str(), S_IRWXU);
  struct stat status{};
  if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
      status.st_uid != geteuid() || (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
    return std::nullopt;
  return Store(folder, limit);
}

fs::path Store::file(const std::string &key, const char *ending) const {
  return folder_ / join({std::string(name_prefix), checksum(key), ending}, "");
}

Strings Store::read_record(const std::string &key) const {
  const fs::path path = file(key, ".record");
  if (!fs::is_regular_file(path))
    return {};
  const std::string text = read_file(path);
  const size_t end = text.find('\0');
  if (end == std::string::npos)
    return {};
  const std::string_view rest = std::string_view(text).substr(end + 1);
  if (text.substr(0, end) != checksum(rest))
    return {};
  touch(path);
  return split(rest, '\0');
}

// A reader that comes too soon finds the checksum wrong.
void Store::write_record(const std::string &key, const Strings &record) const {
  const std::string text = join(record, {"\0", 1});
  write_file(file(key, ".record"), checksum(text) + '\0' + text);
}

bool Store::set_mark(const std::string &key) const {
  const fs::path path = file(key, ".mark");
  if (fs::exists(path))
    return true;
  write_file(path, "");
  return false;
}

void Store::clear_mark(const std::string &key) const { unlink(file(key, ".mark").c_str()); }

// The lock ends with its process, however that ends.
void Store::if_alone(const std::string &key, const std::function<void()> &work) const {
  const std::unique_ptr<FILE, int (*)(FILE *)> lock(std::fopen(file(key, ".mark").c_str(), "ae"),
                                                    std::fclose);
  if (lock && flock(fileno(lock.get()), LOCK_EX | LOCK_NB) == 0)
    work();
}

void Store::trim() const {
  // Even an empty file takes room.
  constexpr uintmax_t least_size = 4096;
  std::vector<std::tuple<fs::file_time_type, uintmax_t, fs::path>> files;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder_))
    if (std::error_code gone; starts_with(entry.path().filename().native(), name_prefix))
      if (const uintmax_t size = entry.file_size(gone); !gone)
        files.emplace_back(entry.last_write_time(gone), std::max(size, least_size), entry.path());
  std::sort(files.rbegin(), files.rend());
  uintmax_t total = 0;
  for (const auto &[time, size, path] : files)
    if (total += size; total > limit_)
      unlink(path.c_str());
}

} // namespace cupola
