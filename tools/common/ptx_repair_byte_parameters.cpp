// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keeps a signed char that is passed to or from a function from growing past 16 bits.
//
// ptxas and the driver extend such a byte to 32 bits where 16 are asked for, and then take the upper
// half to be zero. So (unsigned short)c is 0xffffffff for c = -1. It happens in ld.param.s8, and in
// a cvt.s16.s8 of a byte that was loaded with no sign. An explicit cut holds:
//
//   ld.param.s8 %rs1, [c];      becomes      ld.param.s8 %r1, [c]; cvt.u16.u32 %rs1, %r1;
//   cvt.s16.s8 %rs2, %rs1;      becomes      cvt.s32.s8 %r1, %rs1; cvt.u16.u32 %rs2, %r1;
#include "program.h"
#include "ptx_repair.h"

#include <algorithm>
#include <unordered_set>

namespace cupola {
namespace {

void cut_result(const PtxInstruction &instruction, std::string opcode,
                std::vector<PtxEdit> &edits) {
  const std::string_view result = instruction.words[0].text;
  edits.push_back(PtxEdit::before(instruction.text, "{ .reg .b32 %cupola; "));
  edits.push_back({instruction.opcode, std::move(opcode)});
  edits.push_back({result, "%cupola"});
  edits.push_back(
      PtxEdit::after(instruction.text, " cvt.u16.u32 " + std::string(result) + ", %cupola; }"));
}

} // namespace

// Loads of vectors are read rightly. LLVM puts no guard on these instructions.
void narrow_byte_parameters(const PtxFunction &function, std::vector<PtxEdit> &edits) {
  std::unordered_set<std::string_view> from_bytes;
  const auto is_from_byte = [&](const PtxWord &word) {
    return word.operand != 0 && word.role == PtxWord::Role::value && from_bytes.count(word.text);
  };
  for (const PtxInstruction &instruction : function) {
    const std::string_view opcode = instruction.opcode;
    const std::vector<PtxWord> &words = instruction.words;
    if (words.empty() || words[0].register_bits == 0 || starts_with(instruction.text, "@"))
      continue;
    const bool uses_byte = std::any_of(words.begin(), words.end(), is_from_byte);
    if (words[0].register_bits == 16 && opcode == "ld.param.s8")
      cut_result(instruction, "ld.param.s8", edits);
    else if (words[0].register_bits == 16 && opcode == "cvt.s16.s8" && uses_byte)
      cut_result(instruction, "cvt.s32.s8", edits);
    if (uses_byte || opcode == "ld.param.u8" || opcode == "ld.param.b8")
      from_bytes.insert(words[0].text);
  }
}

} // namespace cupola
