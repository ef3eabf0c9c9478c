// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   template <class T> __device__ T halve(T);
//   template float halve<float>(float);
//
// Clang finds the template only if the instantiation repeats its sides. A failed instantiation leaves
// nothing behind, so we put it to Clang again with each other choice of sides, and at last as it was
// written, for the error.
#include "sides.h"

namespace cupola::dialect {
namespace {

constexpr StringRef side_choices[] = {"__attribute__((__device__))",
                                      "__attribute__((__host__, __device__))", ""};

class ExplicitInstantiations : public Leniency {
public:
  using Leniency::Leniency;

  // Clang acts on an instantiation while it stands at the semicolon.
  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    if (diagnostic.getID() != diag::err_explicit_instantiation_not_known ||
        reader.parser_token().isNot(tok::semi))
      return Verdict::stands;
    const SourceLocation place = reader.parser_token().getLocation();
    if (place != place_) {
      place_ = place;
      written_ = current_declaration();
      tries_ = 0;
    }
    if (written_.empty() || tries_ > std::size(side_choices))
      return Verdict::stands;
    reader.tokens.insert_next(tries_ < std::size(side_choices) ? with_sides(side_choices[tries_])
                                                               : written_);
    ++tries_;
    return Verdict::dropped;
  }

private:
  TokenList current_declaration() const {
    const ArrayRef<Token> tokens = reader.tokens.history();
    if (tokens.back().getLocation() != place_)
      return {};
    size_t start = tokens.size() - 1;
    while (start > 0 && !tokens[start - 1].isOneOf(tok::semi, tok::l_brace, tok::r_brace) &&
           !tokens[start - 1].isAnnotation())
      --start;
    if (tokens[start + tokens[start].is(tok::kw_extern)].isNot(tok::kw_template))
      return {};
    return TokenList(tokens.drop_front(start));
  }

  TokenList with_sides(StringRef sides) const {
    const size_t head = written_[0].is(tok::kw_extern) ? 2 : 1;
    TokenList tokens(written_.begin(), written_.begin() + head);
    tokens.append(reader.tokens.spell(sides, written_[0].getLocation()));
    // This leaves an empty __attribute__(()).
    for (const Token &token : llvm::drop_begin(written_, head))
      if (!is_word(token, "__host__") && !is_word(token, "__device__"))
        tokens.push_back(token);
    return tokens;
  }

  SourceLocation place_;
  TokenList written_;
  size_t tries_ = 0;
};

} // namespace

std::unique_ptr<Leniency> accept_explicit_instantiations(Reader &reader) {
  return std::make_unique<ExplicitInstantiations>(reader);
}

} // namespace cupola::dialect
