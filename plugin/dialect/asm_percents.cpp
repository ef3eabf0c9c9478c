// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm("mov.u32 %0, %laneid;" : "=r"(lane));
//
// To Clang, a percent sign in an asm with a colon must start an operand or be doubled. nvcc passes
// on any other. We double those, in the device pass: the host's own asm stays as strict as it was.
#include "asm_statement.h"
#include "leniency.h"

#include <clang/Lex/LiteralSupport.h>
#include <llvm/ADT/Sequence.h>

namespace cupola::dialect {
namespace {

// By what follows the sign: %0 or %[name], or either with a letter between.
bool names_operand(StringRef rest) {
  if (!rest.empty() && isLetter(rest[0]))
    rest = rest.drop_front();
  return !rest.empty() && (isDigit(rest[0]) || rest[0] == '[');
}

std::string double_stray_percents(StringRef text, bool has_operands) {
  std::string doubled;
  while (!text.empty()) {
    if (text.consume_front("%%")) {
      doubled += "%%";
    } else if (text.consume_front("%")) {
      const bool is_escape = !text.empty() && StringRef("{|}=").contains(text[0]);
      doubled += is_escape || (has_operands && names_operand(text)) ? "%" : "%%";
    } else {
      doubled += text[0];
      text = text.drop_front();
    }
  }
  return doubled;
}

class AsmPercents : public Leniency {
public:
  explicit AsmPercents(Reader &reader) : Leniency(reader, tok::kw_asm) {}

  void on_token(Tokens &tokens, const Token &) override {
    const std::optional<AsmStatement> statement = find_asm_statement(tokens);
    if (!statement || !reader.is_device_pass())
      return;
    TokenList pieces;
    for (size_t index = statement->text; index < statement->colon; ++index)
      pieces.push_back(tokens.at(index));
    const StringLiteralParser literal(pieces, reader.compiler.getSourceManager(),
                                      reader.compiler.getLangOpts(), reader.compiler.getTarget());
    if (literal.hadError || !literal.getUDSuffix().empty())
      return;
    const bool has_operands =
        llvm::any_of(llvm::seq(statement->colon, statement->end),
                     [&](size_t index) { return tokens.at(index).is(tok::l_paren); });
    const std::string doubled = double_stray_percents(literal.GetString(), has_operands);
    if (doubled == literal.GetString())
      return;
    tokens.replace(statement->text, pieces.size(),
                   tokens.spell_string(doubled, pieces[0].getLocation()));
  }
};

} // namespace

std::unique_ptr<Leniency> accept_asm_percents(Reader &reader) {
  return std::make_unique<AsmPercents>(reader);
}

} // namespace cupola::dialect
