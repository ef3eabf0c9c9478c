// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keeps the bits of a float from being converted to an integer.
//
// Clang 22 has only untyped registers. ptxas and the driver give such a register the type of the
// instruction that wrote it, and where they must change an operand's width they convert its value:
//
//   add.rn.f32 %r2, %r1, %r1;
//   st.global.b8 [%rd1], %r2;      stores (unsigned char)sum, and not the sum's low byte
//
// That is so for the value of a narrower st or sust, for the amount of a 64-bit shift, and for an
// address or a texture's handle. An untyped copy drops the type, and costs no instruction:
//
//   { .reg .b32 %cupola0; mov.b32 %cupola0, %r2; st.global.b8 [%rd1], %cupola0; }
#include "ptx_repair.h"

#include <unordered_set>

namespace cupola {
namespace {

bool would_convert(std::string_view name, PtxType type, const PtxWord &word) {
  if (word.role != PtxWord::Role::value)
    return word.role == PtxWord::Role::base;
  if (name == "shl" || name == "shr")
    return word.operand == 2 && type.bits == 64;
  return (name == "st" || name == "sust") && word.operand == 1 && !type.is_float &&
         type.bits < word.register_bits;
}

void copy_first(const PtxInstruction &instruction, const std::vector<PtxWord> &words,
                std::vector<PtxEdit> &edits) {
  const size_t opening = edits.size();
  edits.push_back(PtxEdit::before(instruction.text, "{ "));
  for (const PtxWord &word : words) {
    const std::string copy = "%cupola" + std::to_string(&word - words.data());
    const std::string typed_copy = ".b" + std::to_string(word.register_bits) + " " + copy;
    std::string &text = edits[opening].text;
    text.append(".reg ").append(typed_copy).append("; ");
    text.append("mov").append(typed_copy).append(", ").append(word.text).append("; ");
    edits.push_back({word.text, copy});
  }
  edits.push_back(PtxEdit::after(instruction.text, " }"));
}

} // namespace

// The assembler goes by the order of the text, and not by the flow of control.
void keep_float_bits(const PtxFunction &function, std::vector<PtxEdit> &edits) {
  std::unordered_set<std::string_view> floats;
  for (const PtxInstruction &instruction : function) {
    const std::string_view name = instruction.name();
    const PtxType type = instruction.type();
    std::vector<PtxWord> converted;
    for (const PtxWord &word : instruction.words)
      if (word.register_bits != 0 && would_convert(name, type, word) && floats.count(word.text))
        converted.push_back(word);
    if (!converted.empty())
      copy_first(instruction, converted, edits);

    if (type.is_float)
      for (const PtxWord &word : instruction.words)
        if (word.operand == 0 && word.role == PtxWord::Role::value)
          floats.insert(word.text);
  }
}

} // namespace cupola
