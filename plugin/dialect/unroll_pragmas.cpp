// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #pragma unroll N - 1       where N is 0
//   #pragma unroll             before something that is no loop, or before another such pragma
//
// nvcc warns and goes on without the pragma. So do we, and a count that is no positive int asks for no
// unrolling.
#include "leniency.h"

#include <clang/Basic/DiagnosticParse.h>

namespace cupola::dialect {
namespace {

PragmaLoopHintInfo *unroll_hint(const Token &token) {
  if (token.isNot(tok::annot_pragma_loop_hint))
    return nullptr;
  auto *hint = static_cast<PragmaLoopHintInfo *>(token.getAnnotationValue());
  return is_word(hint->PragmaName, "unroll") || is_word(hint->PragmaName, "nounroll") ? hint
                                                                                      : nullptr;
}

class UnrollPragmas : public Leniency {
public:
  explicit UnrollPragmas(Reader &reader) : Leniency(reader, tok::annot_pragma_loop_hint) {
    // nvcc takes the count in parentheses too.
    reader.compiler.getDiagnostics().setSeverity(diag::warn_pragma_unroll_cuda_value_in_parens,
                                                 diag::Severity::Ignored, {});
  }

  void on_token(Tokens &tokens, const Token &token) override {
    PragmaLoopHintInfo *hint = unroll_hint(token);
    if (!hint)
      return;
    const Token next = tokens.at(1);
    if (unroll_hint(next)) {
      tokens.replace(0, 1, {});
    } else if (!next.isOneOf(tok::kw_for, tok::kw_while, tok::kw_do, tok::l_square,
                             tok::annot_pragma_loop_hint)) {
      reader.warn(607, token.getLocation(), "this pragma is ignored, as no loop follows it");
      tokens.replace(0, 1, {});
    } else if (needs_bounds(hint->Toks) && bounded_.insert(hint).second) {
      bound_count(tokens, *hint);
    }
  }

private:
  // The count's tokens end in an eof.
  static bool needs_bounds(ArrayRef<Token> count) {
    constexpr unsigned digits_that_fit = 9;
    if (count.size() == 2 && count[0].is(tok::numeric_constant))
      return count[0].getLength() > digits_that_fit;
    return count.size() >= 2 && count.end()[-2].isNot(tok::semi);
  }

  void bound_count(Tokens &tokens, PragmaLoopHintInfo &hint) {
    TokenList bounded;
    for (const Token &token :
         tokens.spell("(((#) | 0LL) > 0 && ((#) | 0LL) <= 0x7fffffff ? (#) | 0LL : 0)",
                      hint.Toks[0].getLocation())) {
      if (token.is(tok::hash))
        llvm::append_range(bounded, hint.Toks.drop_back());
      else
        bounded.push_back(token);
    }
    bounded.push_back(hint.Toks.back());
    for (Token &token : bounded)
      token.setFlag(Token::IsReinjected);
    hint.Toks =
        ArrayRef(bounded).copy(reader.compiler.getPreprocessor().getPreprocessorAllocator());
  }

  llvm::DenseSet<const PragmaLoopHintInfo *> bounded_;
};

} // namespace

std::unique_ptr<Leniency> accept_unroll_pragmas(Reader &reader) {
  return std::make_unique<UnrollPragmas>(reader);
}

} // namespace cupola::dialect
