// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the instructions of each function in PTX. It checks nothing: that is the assembler's job.
#ifndef CUPOLA_TOOLS_PTX_CODE_H
#define CUPOLA_TOOLS_PTX_CODE_H

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cupola {

struct PtxType {
  unsigned bits = 0;
  bool is_float = false; // one number, not a packed pair
};

// A name or number among the operands.
struct PtxWord {
  // In [%rd1, {%r1, %r2}], %rd1 is the base and the others are further parts of the address.
  enum class Role { value, base, address_part };

  std::string_view text;
  unsigned operand = 0;
  Role role = Role::value;
  unsigned register_bits = 0; // 0 unless it is a scalar register
};

struct PtxInstruction {
  std::string_view text;   // from the guard to the semicolon
  std::string_view opcode; // with the modifiers, as in ld.global.f32
  std::vector<PtxWord> words;
  std::vector<std::string_view> labels;

  std::string_view name() const { return opcode.substr(0, opcode.find('.')); }
  bool has_modifier(std::string_view modifier) const;

  // The first that the opcode names, which is that of the result.
  PtxType type() const;
};

// An instruction with neither a guard nor a modifier, such as ret, is left out.
using PtxFunction = std::vector<PtxInstruction>;

// Every view in what `use` gets is a part of `text`.
void for_each_function(std::string_view text, const std::function<void(const PtxFunction &)> &use);

// Puts `text` in the place of `part`, which is a part of the PTX and may be empty.
struct PtxEdit {
  std::string_view part;
  std::string text;

  static PtxEdit before(std::string_view part, std::string text) {
    return {part.substr(0, 0), std::move(text)};
  }
  static PtxEdit after(std::string_view part, std::string text) {
    return {part.substr(part.size()), std::move(text)};
  }
};

} // namespace cupola

#endif
