// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The parts of an asm statement, found in its tokens.
#ifndef CUPOLA_PLUGIN_DIALECT_ASM_STATEMENT_H
#define CUPOLA_PLUGIN_DIALECT_ASM_STATEMENT_H

#include "tokens.h"

namespace cupola::dialect {

// asm volatile ( "text" "text" : operands : operands : clobbers )
//                ^ text        ^ colon                          ^ end
struct AsmStatement {
  size_t text, colon, end;
};

// The one that begins at token 0, if it has a colon.
inline std::optional<AsmStatement> find_asm_statement(Tokens &tokens) {
  size_t open = 1;
  while (tokens.at(open).isOneOf(tok::kw_volatile, tok::kw_inline, tok::kw_goto))
    ++open;
  if (tokens.at(open).isNot(tok::l_paren))
    return std::nullopt;
  size_t colon = open + 1;
  while (tokens.at(colon).is(tok::string_literal))
    ++colon;
  if (colon == open + 1 || !tokens.at(colon).isOneOf(tok::colon, tok::coloncolon))
    return std::nullopt;
  const std::optional<size_t> end = tokens.closing(open);
  if (!end)
    return std::nullopt;
  return AsmStatement{open + 1, colon, *end};
}

} // namespace cupola::dialect

#endif
