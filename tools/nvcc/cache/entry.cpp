// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "entry.h"

#include "common/process.h"
#include "common/settings.h"
#include "nvcc/dependencies.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <unordered_set>

#include <dirent.h>
#include <sys/stat.h>

namespace cupola {
namespace {

// The variables that change what Clang reads.
constexpr const char *clang_variables[] = {"CCC_OVERRIDE_OPTIONS", "CLANG_NO_DEFAULT_CONFIG",
                                           "CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"};

constexpr std::string_view end_of_report = "End of search list.\n";

Strings items_of(const std::string &list) {
  return list.empty() ? Strings{} : split(std::string_view(list).substr(1), '\n');
}

template <class Items> std::string list_of(const Items &items) {
  std::string list;
  for (const auto &item : items)
    list.append("\n").append(item);
  return list;
}

// memmem is much the quicker on megabytes.
bool holds(std::string_view bytes, std::string_view part) {
  return memmem(bytes.data(), bytes.size(), part.data(), part.size()) != nullptr;
}

int64_t nanoseconds(const timespec &time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; }

// No program can set this time back. It is 0 for a file that is not there.
int64_t time_of_change(const std::string &file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return nanoseconds(status.st_ctim);
}

// Comments and skipped lines count too, which errs on the safe side.
struct Vocabulary {
  std::unordered_set<std::string> include_names;
  std::unordered_set<std::string_view> words;
  std::deque<std::string> spellings; // what the views point into

  void read(std::string_view text) {
    const char *const end = text.data() + text.size();
    for (const char *next = text.data(); next != end;) {
      const char *const start = next;
      while (next != end && is_identifier_character(*next))
        ++next;
      if (next == start)
        ++next;
      else if (const std::string_view word(start, next - start);
               *start != '_' && !words.count(word))
        words.insert(spellings.emplace_back(word));
    }
    for (size_t at = 0; (at = text.find("include", at)) != std::string_view::npos; ++at) {
      const size_t open = text.find_first_of("<\"\n", at);
      const size_t close = text.find_first_of(">\"\n", open + 1);
      if (open < close && close < text.size() && text[open] != '\n' && text[close] != '\n')
        include_names.emplace(text.substr(open + 1, close - open - 1));
    }
  }
};

} // namespace

Entry::Entry(const Store &store, Strings command, const std::string &place)
    : store_(store), command_(std::move(command)) {
  Strings parts = {settings::version, shell_words(command_), place};
  for (const char *name : clang_variables)
    parts.push_back(variable(name));
  key_ = join(parts, "\n");
  header_ = store.file(key_, ".pch");
}

bool Entry::load() {
  record_ = store_.read_record(key_);
  if (record_.size() != field_count || record_[full_key] != key_ ||
      record_[state] != present_state())
    return false;
  if (!is_usable())
    return true;
  if (!fs::is_regular_file(header_))
    return false;
  touch(header_);
  bytes_ = std::make_unique<MappedFile>(header_);
  return checksum(bytes_->bytes()) == record_[header_checksum];
}

// A name that ## has made is in the precompiled header, though in no file.
bool Entry::mentions(const std::string &name) const {
  return holds(record_[words], "\n" + name + "\n") || holds(bytes_->bytes(), name + '\0');
}

// A build's own folders hold few of the names, so their lists tell which to look for.
std::string Entry::files_in(const fs::path &folder) const {
  const std::unique_ptr<DIR, int (*)(DIR *)> listing(opendir(folder.c_str()), closedir);
  if (!listing)
    return "";
  std::unordered_set<std::string> present;
  while (const dirent *item = readdir(listing.get()))
    present.insert(item->d_name);
  std::string found;
  for (const std::string &name : items_of(record_[include_names]))
    if (struct stat status{}; present.count(name.substr(0, name.find('/'))) != 0 &&
                              fstatat(dirfd(listing.get()), name.c_str(), &status, 0) == 0 &&
                              !S_ISDIR(status.st_mode))
      found.append("\n").append(name);
  return found;
}

std::string Entry::present_state() const {
  Strings parts;
  for (const std::string &file : items_of(record_[watched_files]))
    parts.push_back(std::to_string(time_of_change(file)));
  for (const std::string &folder : items_of(record_[searched_folders]))
    parts.push_back(files_in(folder));
  return checksum(join(parts, " "));
}

// Fills in what the entry depends on, from its rule and from what Clang's -v has reported.
void Entry::describe(const std::string &report) {
  Strings watched = {command_[0]}, folders;
  Vocabulary vocabulary;
  for (const std::string &word : command_) {
    vocabulary.read(word);
    if (constexpr std::string_view option = "-fplugin="; starts_with(word, option))
      watched.push_back(word.substr(option.size()));
  }
  for (const std::string &file : files_of_rule(record_[make_rule]))
    if (file != no_source) {
      watched.push_back(file);
      vocabulary.read(MappedFile(file).bytes());
    }

  bool lists_folders = false;
  for (const std::string &line : split(report, '\n')) {
    const auto value = [&] { return line.substr(line.find(": ") + 2); };
    if (starts_with(line, "Selected GCC installation: "))
      watched.push_back(fs::path(value()).parent_path());
    else if (starts_with(line, "Configuration file: "))
      watched.push_back(value());
    else if (starts_with(line, "ignoring nonexistent directory \""))
      folders.push_back(line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1));
    else if (lists_folders && starts_with(line, " "))
      folders.push_back(line.substr(1));
    lists_folders |= ends_with(line, "search starts here:");
  }
  record_[watched_files] = list_of(watched);
  record_[searched_folders] = list_of(folders);
  record_[include_names] = list_of(vocabulary.include_names);
  record_[words] = list_of(vocabulary.words) + "\n";
  record_[state] = present_state();
}

void Entry::make() {
  const fs::path part = store_.file(key_, ".part"), rule = store_.file(key_, ".rule");
  write_file(rule, "");
  const int64_t start = time_of_change(rule);
  Strings command = command_;
  append(command, {"-v", "-S", "-Xclang", "-emit-pch", "-Xclang", "-fno-pch-timestamp", "-Xclang",
                   "-fno-temp-file", "-MD", "-MT", "target", "-MF", rule, no_source, "-o", part});
  std::string report;
  const bool is_made = run_until(command, report, {}) == 0;

  record_ = Strings(field_count);
  record_[full_key] = key_;
  if (is_made) {
    record_[make_rule] = read_file(rule);
    describe(report);
  }
  const Strings watched = items_of(record_[watched_files]);
  const auto has_changed = [&](const std::string &file) { return time_of_change(file) > start; };
  if (is_made && std::none_of(watched.begin(), watched.end(), has_changed)) {
    if (ends_with(report, end_of_report)) {
      record_[header_checksum] = checksum(MappedFile(part).bytes());
      fs::rename(part, header_);
    }
    store_.write_record(key_, record_);
  }
  fs::remove(part);
  fs::remove(rule);
}

} // namespace cupola
