// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "bridges.h"

#include "bridge_code.h"
#include "common/process.h"

#include <algorithm>

namespace cupola {
namespace {

// Only a mangled name is long enough to be found in machine code with no doubt.
bool can_be_renamed(std::string_view name) { return starts_with(name, "_Z"); }
constexpr char first_of_new_name = '$';

// The names of its parameters and its sections hold that of a function too.
std::string renamed(std::string bytes, const std::set<std::string_view> &names) {
  for (size_t at = 1; (at = bytes.find("_Z", at)) != std::string::npos; ++at) {
    if (is_identifier_character(bytes[at - 1]))
      continue;
    size_t end = at;
    while (end < bytes.size() && is_identifier_character(bytes[end]))
      ++end;
    const std::string_view word(&bytes[at], end - at);
    if (names.count(word) != 0 || names.count(word.substr(0, word.rfind("_param_"))) != 0)
      bytes[at] = first_of_new_name;
  }
  return bytes;
}

struct Unit {
  std::string input;
  Module module;
  Symbols symbols;
  std::set<std::string_view> to_rename;

  bool is_compressed() const {
    return std::any_of(module.entries.begin(), module.entries.end(), [](const Entry &entry) {
      return !entry.code || !ends_with(entry.bytes, *entry.code);
    });
  }
};

// The two forms of one function, each by its definition if it has one.
struct Forms {
  const Symbol *by_bytes = nullptr, *by_address = nullptr;
};

void prefer_definition(const Symbol *&known, const Symbol &symbol) {
  if (!known || symbol.is_defined)
    known = &symbol;
}

// Marks what is to be renamed, and returns the functions that lead across.
std::string plan(std::vector<Unit> &units) {
  std::map<std::string_view, const Symbol *> least_copying;
  for (const Unit &unit : units)
    for (const auto &[name, symbol] : unit.symbols)
      if (symbol.is_public() && can_be_renamed(name))
        if (const Symbol *&known = least_copying[name]; !known || known->copies_more_than(symbol))
          known = &symbol;

  std::map<std::string_view, Forms> functions;
  for (Unit &unit : units) {
    const bool can_change = !unit.is_compressed();
    for (const auto &[name, symbol] : unit.symbols) {
      if (!symbol.is_public() || !can_be_renamed(name))
        continue;
      if (!symbol.copies_more_than(*least_copying[name])) {
        prefer_definition(functions[name].by_address, symbol);
      } else if (can_change) {
        prefer_definition(functions[name].by_bytes, symbol);
        unit.to_rename.insert(name);
      }
    }
  }

  std::string code;
  for (const auto &[name, forms] : functions) {
    if (!forms.by_bytes || forms.by_bytes->is_defined == forms.by_address->is_defined)
      continue;
    const std::string new_name = first_of_new_name + std::string(name.substr(1));
    Symbol by_bytes = *forms.by_bytes;
    by_bytes.name = new_name;
    code += by_bytes.is_defined ? bridge_code(*forms.by_address, by_bytes)
                                : bridge_code(by_bytes, *forms.by_address);
  }
  return code;
}

} // namespace

Bridges::Bridges(const Strings &inputs, const Architecture &architecture, bool is_virtual) {
  std::vector<Unit> units;
  for (const std::string &input : inputs)
    if (fs::is_regular_file(input))
      for (Module &module : read_modules({input}))
        units.push_back({input, std::move(module), {}, {}});
  if (std::all_of(units.begin(), units.end(),
                  [](const Unit &unit) { return unit.is_compressed(); }))
    return;
  for (Unit &unit : units)
    if (const Entry *ptx = ptx_for(unit.module, architecture.number); ptx && ptx->code)
      unit.symbols = read_symbols(*ptx->code);
  const std::string code = plan(units);

  std::map<std::string, std::string> contents;
  for (const Unit &unit : units) {
    if (unit.to_rename.empty())
      continue;
    std::string &bytes = contents[unit.input];
    if (bytes.empty())
      bytes = read_file(unit.input);
    for (const Entry &entry : unit.module.entries) {
      const size_t at = bytes.find(entry.bytes);
      // A thin archive holds only the names of its members.
      if (at == std::string::npos)
        return;
      bytes.replace(at, entry.bytes.size(), renamed(entry.bytes, unit.to_rename));
    }
  }
  if (contents.empty())
    return;

  const fs::path folder = scratch_.emplace(fs::temp_directory_path()).path();
  for (const auto &[input, bytes] : contents) {
    const fs::path name =
        std::to_string(copies_.size()) + "-" + fs::path(input).filename().string();
    write_file(copies_[input] = folder / name, bytes);
  }
  if (code.empty())
    return;
  const std::string source = folder / "bridges.ptx", object = folder / "bridges.o";
  write_file(source, ".version 7.0\n.target sm_50\n.address_size 64\n" + code);
  const std::string codes = "compute_50" + (is_virtual ? "" : "," + architecture.name());
  if (run({program_folder() / "nvcc", "-arch=compute_50", "-code=" + codes, "-dc", source, "-o",
           object}) != 0)
    throw Error("the functions that join older objects to newer ones did not build");
  added_ = {object};
}

Strings Bridges::applied_to(Strings words) const {
  for (std::string &word : words)
    if (const auto copy = copies_.find(word); copy != copies_.end())
      word = copy->second;
  append(words, added_);
  return words;
}

} // namespace cupola
