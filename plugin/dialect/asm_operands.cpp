// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm("add.s32 %0, %1, %2;" : "=r"(sum) : "r"(a) "r"(b));
//
// nvcc needs no comma between two operands. We put it in.
#include "asm_statement.h"
#include "leniency.h"

namespace cupola::dialect {
namespace {

class AsmOperands : public Leniency {
public:
  explicit AsmOperands(Reader &reader) : Leniency(reader, tok::kw_asm) {}

  void on_token(Tokens &tokens, const Token &) override {
    std::optional<AsmStatement> statement = find_asm_statement(tokens);
    if (!statement)
      return;
    int depth = 0;
    for (size_t index = statement->colon; index < statement->end; ++index) {
      const Token token = tokens.at(index);
      depth += nesting_of(token);
      if (depth == 0 && token.is(tok::r_paren) &&
          tokens.at(index + 1).isOneOf(tok::string_literal, tok::l_square)) {
        tokens.replace(index + 1, 0, tokens.spell(",", token.getLocation()));
        ++statement->end;
      }
    }
  }
};

} // namespace

std::unique_ptr<Leniency> accept_asm_operands(Reader &reader) {
  return std::make_unique<AsmOperands>(reader);
}

} // namespace cupola::dialect
