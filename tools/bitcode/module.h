// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A module in the terms of LLVM 7's bitcode.
#ifndef CUPOLA_TOOLS_BITCODE_MODULE_H
#define CUPOLA_TOOLS_BITCODE_MODULE_H

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace cupola::bitcode {

using Number = std::uint64_t;

// A code, and then its operands.
using Record = std::vector<Number>;

// Gives each distinct record a number.
class Table {
public:
  Number add(const Record &record) {
    const auto [place, is_new] = numbers_.emplace(record, records.size());
    if (is_new)
      records.push_back(record);
    return place->second;
  }

  std::vector<Record> records;

private:
  std::map<Record, Number> numbers_;
};

// The module's symbols are numbered first, then its constants, then the values of one function.
struct Value {
  Number type = 0;
  Number index = 0; // a local one's is a place in Body::locals
  bool is_local = false;
};

struct Operand {
  // An instruction names a value by how far back it lies. A typed one that lies ahead adds its type.
  enum Form { number, distance, typed_distance, signed_distance };

  template <class Integer> Operand(Integer number) : value{0, Number(number)} {}
  Operand(Form form, Value value) : form(form), value(value) {}

  Form form = number;
  Value value;
};

struct Instruction {
  Number code;
  Number locals_before;
  std::vector<Operand> operands;
};

struct Body {
  Number block_count = 0;
  std::vector<Number> locals; // in the order of mention; each holds its place in that of definition
  std::vector<Instruction> instructions;
  std::map<Number, Number> loops; // from a branch to its metadata
};

struct Module {
  Table types, attribute_groups, attribute_lists;
  Table constants; // each record has its type ahead of its code
  std::vector<Record> symbols, metadata;
  std::vector<std::string> names; // of the symbols
  std::vector<Body> bodies;
};

// The sign goes in the lowest bit.
inline Number signed_number(Number bits) {
  return std::int64_t(bits) < 0 ? (-bits << 1) | 1 : bits << 1;
}

inline Record with_text(Record record, const std::string &text) {
  for (const unsigned char character : text)
    record.push_back(character);
  return record;
}

// Throws, with the line, for anything that it does not know.
Module read_module(const std::string &text);

std::string bitcode_of(Module module);

} // namespace cupola::bitcode

#endif
