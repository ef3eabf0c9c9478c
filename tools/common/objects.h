// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the sections and symbols of the host's objects, alone or in archives.
#ifndef CUPOLA_TOOLS_OBJECTS_H
#define CUPOLA_TOOLS_OBJECTS_H

#include "files.h"
#include "program.h"

#include <elf.h>

namespace cupola {

constexpr std::string_view code_section = ".nv_fatbin";
// An object with relocatable device code has a fatbin in the one, and its name in the other.
constexpr std::string_view relocatable_code_section = "__nv_relfatbin";
constexpr std::string_view module_id_section = "__nv_module_id";

struct ElfSymbol {
  std::string_view name;
  bool is_defined;
};

// It refers to the bytes that it is given, and fails where they are damaged. Anything but 64-bit,
// little-endian ELF has no sections.
class ElfFile {
public:
  // `name` is for error messages.
  ElfFile(std::string_view bytes, std::string name);

  const std::string &name() const { return name_; }

  // Empty if there is none.
  std::string_view section(std::string_view name) const;

  // The file with these contents for the section that has one of the names, if there is one.
  std::string with_section(std::initializer_list<std::string_view> names,
                           std::string_view contents) const;

  // Those that other objects can see.
  std::vector<ElfSymbol> symbols() const;

private:
  [[noreturn]] void fail() const;
  std::string_view part(uint64_t offset, uint64_t size) const;
  std::string_view contents(uint64_t section) const;
  std::string_view text_at(uint64_t section, uint64_t offset) const;

  std::string_view bytes_;
  std::string name_;
  std::vector<Elf64_Shdr> sections_;
  uint64_t names_section_ = 0;
};

// Hands over the file, or each member if it is an archive, thin or not.
void for_each_object(const fs::path &file, const std::function<void(const ElfFile &)> &use);

} // namespace cupola

#endif
