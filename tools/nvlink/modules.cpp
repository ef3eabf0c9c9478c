// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "modules.h"

#include "common/compression.h"
#include "common/objects.h"

#include <algorithm>

namespace cupola {
namespace {

// As much of a fatbin's records as a link needs.
struct FileHeader {
  uint32_t magic = 0xBA55ED50;
  uint32_t version_and_size = 0x00100001;
  uint64_t entries_size = 0;
};

enum Kind : uint16_t { ptx_kind = 1, cubin_kind = 2 };

struct EntryHeader {
  uint16_t kind, version;
  uint32_t header_size;
  uint64_t payload_size;
  uint32_t compressed_size, unused[2], architecture;
};

// A partial link puts several fatbins in one section, with zeros between.
class FatbinReader {
public:
  FatbinReader(std::string_view bytes, const std::string &file) : rest_(bytes), file_(file) {}

  std::vector<Entry> next() {
    take(std::min(rest_.find_first_not_of('\0'), rest_.size()));
    const auto header = record_of<FileHeader>(take(sizeof(FileHeader)));
    if (header.magic != FileHeader().magic)
      fail();
    std::vector<Entry> entries;
    for (FatbinReader body(take(header.entries_size), file_); !body.rest_.empty();)
      body.take_entry(entries);
    return entries;
  }

private:
  [[noreturn]] void fail() const { throw Error(quote(file_) + " has damaged device code"); }

  std::string_view take(uint64_t size) {
    if (size > rest_.size())
      fail();
    rest_.remove_prefix(size);
    return {rest_.data() - size, size};
  }

  // Other kinds are for NVIDIA's link-time optimiser.
  void take_entry(std::vector<Entry> &entries) {
    const auto header = record_of<EntryHeader>(rest_);
    if (header.header_size < sizeof header)
      fail();
    std::string bytes(take(header.header_size));
    const std::string_view payload = take(header.payload_size);
    if (header.kind == ptx_kind || header.kind == cubin_kind)
      entries.push_back({header.kind == ptx_kind, header.architecture, bytes.append(payload),
                         header.compressed_size == 0
                             ? std::string(payload)
                             : decompress(payload.substr(0, header.compressed_size))});
  }

  std::string_view rest_;
  const std::string &file_;
};

// It goes into the source of the registrations.
bool is_identifier(std::string_view id) {
  return std::all_of(id.begin(), id.end(), is_identifier_character);
}

} // namespace

std::vector<Module> read_modules(const Strings &files) {
  std::vector<Module> modules;
  for (const std::string &file : files)
    for_each_object(file, [&](const ElfFile &object) {
      const std::string_view code = object.section(relocatable_code_section);
      FatbinReader fatbins(code, object.name());
      for (const std::string &id : split(object.section(module_id_section), '\0')) {
        if (id.empty() || code.empty())
          continue;
        if (!is_identifier(id))
          throw Error(quote(object.name()) + " has a damaged name for its device code");
        modules.push_back({object.name(), id, fatbins.next()});
      }
    });
  return modules;
}

std::string fatbin_of(const std::vector<Entry> &entries) {
  std::string body;
  for (const Entry &entry : entries)
    body += entry.bytes;
  FileHeader header;
  header.entries_size = body.size();
  return std::string(reinterpret_cast<const char *>(&header), sizeof header) + body;
}

} // namespace cupola
