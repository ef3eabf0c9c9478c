// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Writes the bitstream, with no abbreviations.
#include "module.h"

namespace cupola::bitcode {
namespace {

namespace block {
// clang-format off
enum : Number {
  module = 8, attribute_lists = 9, attribute_groups = 10, constants = 11, function = 12, names = 14,
  metadata = 15, attachments = 16, types = 17, metadata_kinds = 22
};
// clang-format on
} // namespace block

// LLVM's linker knows libdevice by these two, and then links it with any module for a GPU.
constexpr const char *triple = "nvptx64-nvidia-gpulibs";
constexpr const char *layout = "e-i64:64-v16:16-v32:32-n16:32:64";

constexpr Number loop_kind = 0;

class Bitstream {
public:
  void write(const Record &record) {
    fixed(3, entry_width);
    varying(record[0], 6);
    varying(record.size() - 1, 6);
    for (size_t index = 1; index < record.size(); ++index)
      varying(record[index], 6);
  }

  void open(Number block) {
    fixed(1, entry_width);
    varying(block, 8);
    varying(entry_width, 4);
    align();
    fixed(0, 32);
    starts_.push_back(bytes.size());
  }

  // A block begins with its length in words.
  void close() {
    fixed(0, entry_width);
    align();
    const size_t start = starts_.back(), words = (bytes.size() - start) / 4;
    for (size_t index = 0; index < 4; ++index)
      bytes[start - 4 + index] = char(words >> 8 * index);
    starts_.pop_back();
  }

  void write(Number block, const std::vector<Record> &records) {
    if (records.empty())
      return;
    open(block);
    for (const Record &record : records)
      write(record);
    close();
  }

  std::string bytes = "BC\xC0\xDE";

private:
  static constexpr unsigned entry_width = 2;

  void fixed(Number value, unsigned width) {
    pending_ |= value << pending_width_;
    for (pending_width_ += width; pending_width_ >= 8; pending_width_ -= 8, pending_ >>= 8)
      bytes += char(pending_);
  }
  void varying(Number value, unsigned width) {
    const Number more = Number{1} << (width - 1);
    for (; value >= more; value /= more)
      fixed(value % more | more, width);
    fixed(value, width);
  }
  void align() { fixed(0, (32 - (bytes.size() * 8 + pending_width_) % 32) % 32); }

  Number pending_ = 0;
  unsigned pending_width_ = 0;
  std::vector<size_t> starts_;
};

Record record_of(const Instruction &instruction, const Body &body, Number first_local) {
  Record record = {instruction.code};
  const Number next = first_local + instruction.locals_before;
  for (const auto &[form, value] : instruction.operands) {
    const Number number = value.is_local ? first_local + body.locals[value.index] : value.index;
    record.push_back(form == Operand::number            ? number
                     : form == Operand::signed_distance ? signed_number(next - number)
                                                        : std::uint32_t(next - number));
    if (form == Operand::typed_distance && number >= next)
      record.push_back(value.type);
  }
  return record;
}

void write_body(Bitstream &stream, const Body &body, Number first_local) {
  constexpr Number block_count_code = 1, attachment_code = 11;
  stream.open(block::function);
  stream.write({block_count_code, body.block_count});
  for (const Instruction &instruction : body.instructions)
    stream.write(record_of(instruction, body, first_local));
  std::vector<Record> attachments;
  attachments.reserve(body.loops.size());
  for (const auto &[branch, node] : body.loops)
    attachments.push_back({attachment_code, branch, loop_kind, node});
  stream.write(block::attachments, attachments);
  stream.close();
}

void write_tables(Bitstream &stream, Module &module) {
  constexpr Number group_code = 3, type_count_code = 1;
  Number number = 0;
  for (Record &group : module.attribute_groups.records)
    group.insert(group.begin(), {group_code, ++number});
  stream.write(block::attribute_groups, module.attribute_groups.records);
  stream.write(block::attribute_lists, module.attribute_lists.records);
  std::vector<Record> &types = module.types.records;
  types.insert(types.begin(), {type_count_code, types.size()});
  stream.write(block::types, types);
}

void write_values(Bitstream &stream, const Module &module) {
  constexpr Number set_type_code = 1, kind_code = 6, name_code = 1;
  for (const Record &symbol : module.symbols)
    stream.write(symbol);
  stream.open(block::constants);
  for (const Record &constant : module.constants.records) {
    stream.write({set_type_code, constant[0]});
    stream.write(Record(constant.begin() + 1, constant.end()));
  }
  stream.close();
  stream.write(block::metadata_kinds, {with_text({kind_code, loop_kind}, "llvm.loop")});
  stream.write(block::metadata, module.metadata);
  stream.open(block::names);
  for (size_t index = 0; index < module.names.size(); ++index)
    stream.write(with_text({name_code, index}, module.names[index]));
  stream.close();
}

} // namespace

std::string bitcode_of(Module module) {
  constexpr Number version_code = 1, triple_code = 2, layout_code = 3, file_name_code = 16;
  Bitstream stream;
  stream.open(block::module);
  stream.write({version_code, 1});
  write_tables(stream, module);
  stream.write(with_text({triple_code}, triple));
  stream.write(with_text({layout_code}, layout));
  stream.write(with_text({file_name_code}, "libdevice"));
  write_values(stream, module);
  for (const Body &body : module.bodies)
    write_body(stream, body, module.symbols.size() + module.constants.records.size());
  stream.close();
  return stream.bytes;
}

} // namespace cupola::bitcode
