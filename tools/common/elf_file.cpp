// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "objects.h"

#include <algorithm>

namespace cupola {

ElfFile::ElfFile(std::string_view bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
  if (!starts_with(bytes, ELFMAG))
    return;
  const std::string_view identity = part(0, EI_NIDENT);
  if (identity[EI_CLASS] != ELFCLASS64 || identity[EI_DATA] != ELFDATA2LSB)
    return;
  const auto header = record_of<Elf64_Ehdr>(part(0, sizeof(Elf64_Ehdr)));
  if (header.e_shoff == 0)
    return;
  // Numbers that are too large for the header stand in the first section's.
  const auto first = record_of<Elf64_Shdr>(part(header.e_shoff, sizeof(Elf64_Shdr)));
  const uint64_t count = header.e_shnum != 0 ? header.e_shnum : first.sh_size;
  names_section_ = header.e_shstrndx != SHN_XINDEX ? header.e_shstrndx : first.sh_link;
  for (uint64_t index = 0; index < count; ++index)
    sections_.push_back(
        record_of<Elf64_Shdr>(part(header.e_shoff + index * sizeof first, sizeof first)));
}

std::string_view ElfFile::section(std::string_view name) const {
  for (size_t index = 0; index < sections_.size(); ++index)
    if (text_at(names_section_, sections_[index].sh_name) == name)
      return contents(index);
  return {};
}

// The contents go at the end, so nothing else moves.
std::string ElfFile::with_section(std::initializer_list<std::string_view> names,
                                  std::string_view contents) const {
  if (sections_.empty())
    fail();
  std::string file(bytes_);
  for (size_t index = 0; index < sections_.size(); ++index) {
    Elf64_Shdr header = sections_[index];
    if (std::find(names.begin(), names.end(), text_at(names_section_, header.sh_name)) ==
        names.end())
      continue;
    file.append(-file.size() % 16, '\0');
    header.sh_offset = file.size();
    header.sh_size = contents.size();
    file.replace(record_of<Elf64_Ehdr>(bytes_).e_shoff + index * sizeof header, sizeof header,
                 reinterpret_cast<const char *>(&header), sizeof header);
    file += contents;
  }
  return file;
}

std::vector<ElfSymbol> ElfFile::symbols() const {
  std::vector<ElfSymbol> symbols;
  for (size_t index = 0; index < sections_.size(); ++index) {
    if (sections_[index].sh_type != SHT_SYMTAB)
      continue;
    for (std::string_view table = contents(index); table.size() >= sizeof(Elf64_Sym);
         table.remove_prefix(sizeof(Elf64_Sym)))
      if (const auto symbol = record_of<Elf64_Sym>(table);
          ELF64_ST_BIND(symbol.st_info) != STB_LOCAL)
        symbols.push_back(
            {text_at(sections_[index].sh_link, symbol.st_name), symbol.st_shndx != SHN_UNDEF});
  }
  return symbols;
}

void ElfFile::fail() const {
  throw Error(quote(name_) + " is an object that is cut short or damaged");
}

std::string_view ElfFile::part(uint64_t offset, uint64_t size) const {
  if (offset > bytes_.size() || size > bytes_.size() - offset)
    fail();
  return bytes_.substr(offset, size);
}

std::string_view ElfFile::contents(uint64_t section) const {
  if (section >= sections_.size())
    fail();
  const Elf64_Shdr &header = sections_[section];
  return header.sh_type == SHT_NOBITS ? "" : part(header.sh_offset, header.sh_size);
}

std::string_view ElfFile::text_at(uint64_t section, uint64_t offset) const {
  const std::string_view table = contents(section);
  const size_t end = table.find('\0', offset);
  if (end == std::string_view::npos)
    fail();
  return table.substr(offset, end - offset);
}

} // namespace cupola
