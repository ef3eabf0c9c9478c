// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keeps the sign of the least short when it is negated.
//
// ptxas and the driver compute neg.s16 and abs.s16 in 32 bits, and take the result to fit in 16. For
// -32768 it does not, so a later shift, comparison or widening sees +32768. A product is cut to size:
//
//   neg.s16 %rs2, %rs1;      becomes      mul.lo.s16 %rs2, %rs1, -1;
#include "ptx_repair.h"

namespace cupola {

// Registers without a % are those of inline assembly, whose author chose the instruction.
void keep_short_signs(const PtxFunction &function, std::vector<PtxEdit> &edits) {
  for (const PtxInstruction &instruction : function) {
    const bool negates = instruction.opcode == "neg.s16";
    if (!(negates || instruction.opcode == "abs.s16") || instruction.words.size() != 2 ||
        instruction.words[0].text[0] != '%')
      continue;
    const std::string_view source = instruction.words[1].text;
    if (negates) {
      edits.push_back({instruction.opcode, "mul.lo.s16"});
      edits.push_back(PtxEdit::after(source, ", -1"));
      continue;
    }
    edits.push_back(PtxEdit::before(instruction.text, "{ .reg .b16 %cupola; mul.lo.s16 %cupola, " +
                                                          std::string(source) + ", -1; "));
    edits.push_back({instruction.opcode, "max.s16"});
    edits.push_back(PtxEdit::after(source, ", %cupola"));
    edits.push_back(PtxEdit::after(instruction.text, " }"));
  }
}

} // namespace cupola
