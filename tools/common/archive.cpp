// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "objects.h"

#include <charconv>
#include <set>

#include <ar.h>

namespace cupola {
namespace {

using Use = std::function<void(const ElfFile &)>;

constexpr std::string_view thin_magic = "!<thin>\n";

// Walks the members. A thin archive holds only its tables, and names the files of the others.
class Archive {
public:
  Archive(std::string_view bytes, const fs::path &file)
      : is_thin(starts_with(bytes, thin_magic)), rest_(bytes.substr(SARMAG)), file_(file) {}

  const bool is_thin;

  struct Member {
    std::string name;
    std::string_view bytes;
  };

  std::optional<Member> next() {
    while (!rest_.empty()) {
      const auto header = record_of<ar_hdr>(take(sizeof(ar_hdr)));
      if (std::string_view(header.ar_fmag, 2) != ARFMAG)
        fail();
      const std::string_view field(header.ar_name, sizeof header.ar_name);
      const bool is_table = field[0] == '/' && !is_number(field.substr(1, 1));
      const size_t size =
          is_thin && !is_table ? 0 : number({header.ar_size, sizeof header.ar_size});
      const std::string_view bytes = take(size);
      rest_.remove_prefix(std::min(size % 2, rest_.size()));
      if (!is_table)
        return member(field, bytes);
      if (starts_with(field, "//"))
        long_names_ = bytes;
    }
    return std::nullopt;
  }

private:
  [[noreturn]] void fail() const {
    throw Error(quote(file_.native()) + " is an archive that is cut short or damaged");
  }

  std::string_view take(size_t size) {
    if (size > rest_.size())
      fail();
    rest_.remove_prefix(size);
    return {rest_.data() - size, size};
  }

  size_t number(std::string_view field) const {
    size_t value = 0;
    if (std::from_chars(field.data(), field.data() + field.size(), value).ec != std::errc())
      fail();
    return value;
  }

  // GNU's long names are in a table, and BSD's ahead of the member's bytes.
  Member member(std::string_view field, std::string_view bytes) const {
    if (field[0] == '/') {
      const size_t start = number(field.substr(1)), end = long_names_.find("/\n", start);
      if (end == std::string_view::npos)
        fail();
      return {std::string(long_names_.substr(start, end - start)), bytes};
    }
    if (!starts_with(field, "#1/"))
      return {std::string(field.substr(0, field.find_first_of("/ "))), bytes};
    const size_t length = std::min(number(field.substr(3)), bytes.size());
    return {std::string(bytes.substr(0, std::min(length, bytes.find('\0')))), bytes.substr(length)};
  }

  std::string_view rest_, long_names_;
  const fs::path &file_;
};

// A thin archive names an archive inside it once for each of that one's members.
void visit(const fs::path &file, const Use &use, std::set<fs::path> &seen) {
  const MappedFile mapped(file);
  if (!seen.insert(fs::canonical(file)).second)
    return;
  const std::string_view bytes = mapped.bytes();
  if (!starts_with(bytes, ARMAG) && !starts_with(bytes, thin_magic))
    return use(ElfFile(bytes, file));
  Archive archive(bytes, file);
  while (const auto member = archive.next())
    if (archive.is_thin)
      visit(file.parent_path() / member->name, use, seen);
    else
      use(ElfFile(member->bytes, file.native() + "(" + member->name + ")"));
}

} // namespace

void for_each_object(const fs::path &file, const Use &use) {
  std::set<fs::path> seen;
  visit(file, use, seen);
}

} // namespace cupola
