// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "flags.h"

#include <algorithm>
#include <map>

namespace cupola {
namespace {

// These read more files ahead of the source, record the command, or tell of declarations that nothing
// uses, which Clang does not load from a precompiled header.
constexpr std::string_view unsafe_flags[] = {
    "@",          "--config",   "-Wp,",      "-Wsystem-headers", "-Xpreprocessor",
    "-fcoverage", "-femit-all", "-fkeep-",   "-fmodule",         "-frecord",
    "-g",         "-imacros",   "-include-", "-ivfsoverlay",     "-save-temps"};

bool is_unsafe(const std::string &word) {
  return word != "-g0" && !starts_with(word, "-gline-") &&
         std::any_of(std::begin(unsafe_flags), std::end(unsafe_flags),
                     [&](std::string_view start) { return starts_with(word, start); });
}

// The headers make reserved names by ##. The others save making an entry only to learn as much.
bool always_matters(const std::string &macro) {
  return starts_with(macro, "_") || starts_with(macro, "CUDA_API_") ||
         starts_with(macro, "CUPOLA_") || macro == "NDEBUG";
}

bool is_cuda_folder(const fs::path &folder) {
  std::error_code unreadable;
  return fs::exists(folder / "cuda.h", unreadable) || fs::exists(folder / "cuda/std", unreadable);
}

} // namespace

bool allows_precompiling(const Strings &command) {
  return std::none_of(command.begin(), command.end(), is_unsafe);
}

HeaderFlags::HeaderFlags(const Strings &command) {
  constexpr struct {
    std::string_view option;
    Kind kind;
  } options[] = {{"-D", Kind::macro},        {"-U", Kind::macro},
                 {"-I", Kind::folder},       {"-idirafter", Kind::folder},
                 {"-isystem", Kind::folder}, {"-include", Kind::later_file}};
  std::map<std::string, unsigned> uses;
  for (size_t index = 0; index < command.size(); ++index) {
    const std::string &word = command[index];
    Flag &flag = flags_.emplace_back(Flag{{word}, Kind::needed, "", false});
    const auto take_next = [&] {
      return index + 1 < command.size() ? flag.words.emplace_back(command[++index]) : "";
    };
    if (starts_with(word, "-X") || word == "-mllvm")
      take_next();
    for (const auto &[option, kind] : options)
      if (starts_with(word, option)) {
        flag.subject = word == option ? take_next() : word.substr(option.size());
        flag.kind = kind;
        flag.is_relative = kind == Kind::folder && !starts_with(flag.subject, "/");
      }
    if (flag.kind == Kind::macro) {
      flag.subject.erase(std::min(flag.subject.find_first_of("=("), flag.subject.size()));
      ++uses[flag.subject];
    }
  }
  // Of a macro that is given twice Clang may warn, and a folder may be under the sysroot.
  for (Flag &flag : flags_)
    if ((flag.kind == Kind::macro && (always_matters(flag.subject) || uses[flag.subject] > 1)) ||
        (flag.kind == Kind::folder &&
         (flag.subject.find_first_of("=$-") == 0 || is_cuda_folder(flag.subject))))
      flag.kind = Kind::needed;
}

Strings HeaderFlags::command() const {
  Strings words;
  for (const Flag &flag : flags_)
    if (flag.kind == Kind::needed)
      append(words, flag.words);
  return words;
}

std::string HeaderFlags::place() const {
  const auto is_local = [](const Flag &flag) {
    return flag.kind == Kind::needed && flag.is_relative;
  };
  return std::any_of(flags_.begin(), flags_.end(), is_local) ? fs::current_path() : "";
}

bool HeaderFlags::widen(const Entry &entry) {
  bool any = false;
  for (Flag &flag : flags_)
    if ((flag.kind == Kind::macro && entry.mentions(flag.subject)) ||
        (flag.kind == Kind::folder && entry.looks_in(flag.subject))) {
      flag.kind = Kind::needed;
      any = true;
    }
  return any;
}

} // namespace cupola
