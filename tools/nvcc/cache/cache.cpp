// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cache.h"

#include "common/process.h"
#include "flags.h"
#include "nvcc/dependencies.h"

#include <algorithm>
#include <cstdio>

#include <unistd.h>

namespace cupola {
namespace {

// An entry costs time to make, so there is one bet at a time for each side and architecture: an entry
// that is made for flags not seen before, and that no compile has used yet.
std::string bet_of(const Strings &command) {
  Strings parts = {command[0]};
  for (const std::string &word : command)
    if (starts_with(word, "--cuda-") || starts_with(word, "--offload-arch="))
      parts.push_back(word);
  return join(parts, "\n");
}

std::optional<Entry> find_entry(const Store &store, const Strings &command) {
  HeaderFlags flags(command);
  for (bool has_made_one = false;;) {
    Entry entry(store, flags.command(), flags.place());
    if (!entry.load()) {
      const bool was_wanted_before = store.set_mark(entry.key());
      if (!has_made_one && (was_wanted_before || !store.set_mark(bet_of(command))))
        store.if_alone(entry.key(), [&] { entry.make(); });
      has_made_one = true;
      store.trim();
      if (!entry.load())
        return std::nullopt;
    }
    if (!entry.is_usable())
      return std::nullopt;
    if (flags.widen(entry))
      continue;
    if (!has_made_one)
      store.clear_mark(bet_of(command));
    return entry;
  }
}

// Clang lists the entry's files first, in an order of its own.
void mend_rule(const Job &job, const Entry &entry) {
  const auto option = std::find(job.command.begin() + job.header_words, job.command.end(), "-MF");
  if (option == job.command.end())
    return;
  const std::string &source = job.inputs[0];
  Strings files = files_of_rule(entry.rule());
  const auto place = std::find(files.begin(), files.end(), no_source);
  *place = source;
  if (std::find(job.command.begin(), job.command.end(), "-MMD") != job.command.end())
    files.erase(place + 1, files.end());

  const Strings listed = files_of_rule(read_file(option[1]));
  const auto is_source = [&](const std::string &file) {
    std::error_code unreadable;
    return fs::equivalent(file, source, unreadable);
  };
  const auto rest = std::find_if(listed.begin(), listed.end(), is_source);
  if (rest != listed.end())
    std::replace(files.begin(), files.end(), source, *rest);
  files.insert(files.end(), rest, listed.end());
  std::transform(files.begin(), files.end(), files.begin(), escape_for_make);
  write_file(option[1], "target: " + join(files, " ") + "\n");
}

bool shows_colours() {
  return isatty(STDERR_FILENO) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

} // namespace

std::optional<int> run_with_cache(const Job &job) {
  const Strings command(job.command.begin(), job.command.begin() + job.header_words);
  const std::optional<Store> store = Store::open();
  if (!store || !allows_precompiling(command))
    return std::nullopt;
  std::optional<Entry> entry;
  try {
    if (std::optional<Entry> found = find_entry(*store, command))
      entry.emplace(std::move(*found));
  } catch (const std::runtime_error &) {
    if (SignalRelay::was_used())
      throw;
  }
  if (!entry)
    return std::nullopt;

  Strings cached = job.command;
  cached.insert(cached.begin() + 1, {"-include-pch", entry->header()});
  if (shows_colours())
    cached.insert(cached.begin() + 1, "-fcolor-diagnostics");
  // A message that points ahead of the source would read otherwise without the entry, and one about
  // the entry would not be there.
  std::string messages;
  const std::optional<int> status =
      run_until(cached, messages,
                {"<built-in>", "<command line>", no_source, entry->header(), "PCH", "precompiled",
                 "AST file", "PLEASE submit"});
  if (status)
    std::fwrite(messages.data(), 1, messages.size(), stderr);
  if (status == 0)
    mend_rule(job, *entry);
  return status;
}

} // namespace cupola
