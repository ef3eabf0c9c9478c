// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   typeof(*p) copy = *p;
//
// nvcc knows the word under any -std, and Clang only under -std=gnu++NN. A program that has used it
// as a name keeps its name.
#include "leniency.h"

namespace cupola::dialect {
namespace {

class Typeof : public Leniency {
public:
  explicit Typeof(Reader &reader)
      : Leniency(reader, tok::identifier),
        word_(reader.compiler.getPreprocessor().getIdentifierInfo("typeof")) {}

  void on_token(Tokens &tokens, const Token &token) override {
    if (token.getIdentifierInfo() != word_)
      return;
    is_name_ = is_name_ || tokens.at(1).isNot(tok::l_paren) || comes_before_name(tokens.before(1));
    if (!is_name_)
      tokens.replace(0, 1, tokens.spell("__typeof__", token.getLocation()));
  }

private:
  bool comes_before_name(const Token &token) const {
    return token.isOneOf(tok::identifier, tok::period, tok::arrow, tok::coloncolon, tok::star,
                         tok::amp, tok::kw_auto) ||
           token.isSimpleTypeSpecifier(reader.compiler.getLangOpts());
  }

  const IdentifierInfo *word_;
  bool is_name_ = false;
};

} // namespace

std::unique_ptr<Leniency> accept_typeof(Reader &reader) { return std::make_unique<Typeof>(reader); }

} // namespace cupola::dialect
