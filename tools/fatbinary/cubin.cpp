// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "cubin.h"

#include "common/program.h"

#include <array>

#include <elf.h>

namespace cupola {
namespace {

constexpr Elf64_Word compatibility_section = SHT_LOPROC + 0x86;
constexpr Elf64_Word portable_code_section = SHT_LOPROC + 0x16;

// The note in which a tool describes itself. Its strings follow, and the offsets are into those.
struct ToolNote {
  Elf64_Nhdr header;
  std::array<char, 12> owner;
  Elf64_Word version;
  Elf64_Word file, tool, release, build, command_line;
};
constexpr Elf64_Word tool_note_type = 2000;

std::string command_line_in(std::string_view section) {
  ToolNote note{};
  section.remove_prefix(section.copy(reinterpret_cast<char *>(&note), sizeof note));
  if (note.header.n_type != tool_note_type || note.version != 2 ||
      note.command_line > section.size())
    return "";
  section.remove_prefix(note.command_line);
  return std::string(section.substr(0, section.find('\0')));
}

} // namespace

bool is_elf(std::string_view bytes) { return starts_with(bytes, ELFMAG); }

Cubin parse_cubin(std::string_view bytes, const std::string &name) {
  const auto part = [&](uint64_t offset, uint64_t size) {
    if (offset > bytes.size() || size > bytes.size() - offset)
      throw Error(quote(name) + " is a cubin that is cut short");
    return bytes.substr(offset, size);
  };
  const auto read = [&](auto &record, uint64_t offset) {
    part(offset, sizeof record).copy(reinterpret_cast<char *>(&record), sizeof record);
  };

  Elf64_Ehdr header;
  read(header, 0);
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_machine != EM_CUDA)
    throw Error(quote(name) + " is an ELF file, but not a 64-bit cubin");
  part(header.e_phoff, uint64_t{header.e_phnum} * header.e_phentsize);

  Cubin cubin;
  cubin.abi_version = header.e_ident[EI_ABIVERSION];
  cubin.architecture = (header.e_flags >> (cubin.abi_version >= 8 ? 8 : 0)) & 0xff;
  for (unsigned index = 0; index < header.e_shnum; ++index) {
    Elf64_Shdr section;
    read(section, header.e_shoff + index * sizeof section);
    if (section.sh_type == compatibility_section)
      cubin.compatibility = part(section.sh_offset, section.sh_size);
    if (section.sh_type == SHT_NOTE)
      cubin.command_line += command_line_in(part(section.sh_offset, section.sh_size));
    cubin.has_portable_code |= section.sh_type == portable_code_section;
  }
  return cubin;
}

} // namespace cupola
