// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "container.h"

#include "common/compression.h"
#include "common/ptx.h"
#include "common/ptx_options.h"
#include "cubin.h"

#include <algorithm>
#include <cstdint>

namespace cupola {
namespace {

// The records are little-endian, as is every host that has a CUDA driver.
struct FileHeader {
  uint32_t magic = 0xBA55ED50;
  uint16_t version = 1;
  uint16_t header_size = sizeof(FileHeader);
  uint64_t entries_size = 0;
};

enum Kind : uint16_t { ptx_kind = 1, cubin_kind = 2 };

constexpr uint64_t flag_64_bit = 0x1;
constexpr uint64_t flag_debug = 0x2;
constexpr uint64_t flag_linux = 0x10;
constexpr uint64_t flag_zstandard = 0x8000;
constexpr uint64_t flag_one_gpu = 0x100000;
constexpr uint64_t flag_one_family = 0x200000;
constexpr uint64_t flag_portable_code = 0x1000000;

struct EntryHeader {
  Kind kind = ptx_kind;
  uint16_t version = 0x0101;
  uint32_t header_size = 0; // with the descriptor and its data
  uint64_t payload_size = 0;
  uint32_t compressed_size = 0;
  uint32_t descriptor_offset = 0;
  uint16_t minor = 0;
  uint16_t major = 0;
  uint32_t architecture = 0;
  uint32_t name_offset = 0;
  uint32_t name_size = 0;
  uint64_t flags = flag_64_bit | flag_linux;
  uint64_t unknown = 0;
  uint64_t decompressed_size = 0;
};

// Points at the compiler options of PTX, or at the compatibility section of a cubin.
struct Descriptor {
  uint32_t offset = sizeof(EntryHeader) + sizeof(Descriptor);
  uint32_t size = 0;
};

static_assert(sizeof(FileHeader) == 16 && sizeof(EntryHeader) == 64);

template <class Record> std::string bytes_of(const Record &record) {
  return {reinterpret_cast<const char *>(&record), sizeof record};
}

std::string padded(std::string bytes) {
  bytes.resize((bytes.size() + 7) / 8 * 8);
  return bytes;
}

// The options end with a NUL even when there are none. Only one of the two parts is ever filled.
std::string describe(EntryHeader &header, const std::string &options,
                     const std::string &compatibility) {
  header.descriptor_offset = sizeof header;
  Descriptor descriptor;
  descriptor.size = options.size() + compatibility.size();
  return padded(bytes_of(descriptor) + options + '\0' + compatibility);
}

// Clang's driver tells us no options, but names the cubin that it had ptxas make of this PTX.
std::string options_of_cubin(const std::vector<Image> &images, const Architecture &architecture) {
  for (const Image &image : images)
    if (is_elf(image.content) && image.architecture.name() == architecture.name())
      return code_options(parse_cubin(image.content, image.name).command_line);
  return "";
}

std::string pack_entry(const Image &image, const std::vector<Image> &images,
                       const PackOptions &options) {
  EntryHeader header;
  Architecture architecture = image.architecture;
  std::string descriptor;
  std::string payload = image.content;
  if (is_elf(image.content)) {
    const Cubin cubin = parse_cubin(image.content, image.name);
    if (cubin.architecture != architecture.number)
      throw Error(quote(image.name) + " is a cubin for sm_" + std::to_string(cubin.architecture) +
                  ", not for " + architecture.name());
    header.kind = cubin_kind;
    header.major = 1;
    header.minor = cubin.abi_version;
    if (cubin.has_portable_code) {
      header.flags |= flag_portable_code;
      descriptor = describe(header, "", cubin.compatibility);
    }
  } else {
    const PtxModule module = parse_ptx(image.content, image.name);
    require_target(module, image.name, architecture);
    // Clang drops the suffix when it names a PTX image.
    architecture.suffix = module.target.suffix;
    header.major = module.major;
    header.minor = module.minor;
    const std::string given =
        module.options.empty() ? options_of_cubin(images, architecture) : module.options;
    // The driver reads this descriptor even when there are no options.
    descriptor = describe(header, options.for_ptx.value_or(given), "");
    payload += '\0';
  }
  if (options.compression != 0 && (header.kind == ptx_kind || options.compress_cubins)) {
    header.flags |= flag_zstandard;
    header.decompressed_size = payload.size();
    payload = compress(payload, options.compression);
    header.compressed_size = payload.size();
  }
  payload = padded(std::move(payload));

  header.header_size = sizeof header + descriptor.size();
  header.payload_size = payload.size();
  header.architecture = architecture.number;
  header.flags |= (options.debug ? flag_debug : 0) |
                  (architecture.suffix == "a" ? flag_one_gpu : 0) |
                  (architecture.suffix == "f" ? flag_one_family : 0);
  return bytes_of(header) + descriptor + payload;
}

// Clang 19 and older name the PTX as well as the cubin, which without ptxas is that PTX again,
// perhaps with options at its end.
bool repeats(const Image &earlier, const Image &image) {
  return !is_elf(image.content) && earlier.architecture.number == image.architecture.number &&
         starts_with(earlier.content, image.content);
}

} // namespace

std::string pack_fatbin(const std::vector<Image> &images, const PackOptions &options) {
  std::string entries;
  for (auto image = images.begin(); image != images.end(); ++image) {
    const bool is_new = std::none_of(
        images.begin(), image, [&](const Image &earlier) { return repeats(earlier, *image); });
    // One that is left out is still checked.
    const std::string entry = pack_entry(*image, images, is_new ? options : PackOptions());
    if (is_new)
      entries += entry;
  }
  FileHeader header;
  header.entries_size = entries.size();
  return bytes_of(header) + entries;
}

} // namespace cupola
