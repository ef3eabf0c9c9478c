// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   kernel << <grid, block >> > (p);
//   kernel<<<{columns, rows}, {8, 4}>>>(p);
//
// nvcc takes a launch whose chevrons an editor has spaced out, and braced lists between them. We close
// the chevrons up, and put its type before each list.
#include "leniency.h"

namespace cupola::dialect {
namespace {

class Launches : public Leniency {
public:
  explicit Launches(Reader &reader) : Leniency(reader, {tok::lessless, tok::lesslessless}) {}

  void on_token(Tokens &tokens, const Token &token) override {
    if (tokens.before(1).is(tok::kw_operator))
      return;
    if (token.is(tok::lessless)) {
      if (tokens.at(1).is(tok::less))
        tokens.replace(0, 2, tokens.spell("<<<", token.getLocation()));
      return;
    }
    constexpr StringRef types[] = {"::dim3", "::dim3", "::size_t", "::cudaStream_t"};
    size_t argument = 0;
    for (size_t index = 1; !closes_launch(tokens, index); ++index) {
      const Token next = tokens.at(index);
      if (next.isOneOf(tok::semi, tok::eof) || nesting_of(next) < 0)
        return;
      argument += next.is(tok::comma);
      if (next.is(tok::l_brace) && argument < std::size(types) &&
          tokens.at(index - 1).isOneOf(tok::lesslessless, tok::comma))
        tokens.replace(index, 0, tokens.spell(types[argument], next.getLocation()));
      else if (nesting_of(next) > 0)
        index = tokens.closing(index).value_or(index);
    }
  }

private:
  // Whether >>> and the arguments begin here. It joins >> > and the like.
  static bool closes_launch(Tokens &tokens, size_t index) {
    size_t end = index;
    int angles = 0;
    while (angles < 3 && angles_closed_by(tokens.at(end)))
      angles += angles_closed_by(tokens.at(end++));
    if (angles != 3 || tokens.at(end).isNot(tok::l_paren))
      return false;
    if (end > index + 1 && !is_followed_by_chevrons(tokens, end))
      tokens.replace(index, end - index, tokens.spell(">>>", tokens.at(index).getLocation()));
    return tokens.at(index).is(tok::greatergreatergreater);
  }

  // As in kernel<<<size<A<B<C> > >(), 1>>>(p), where the first three end a template's arguments.
  static bool is_followed_by_chevrons(Tokens &tokens, size_t index) {
    for (int angles = 0; angles < 3; ++index) {
      const Token next = tokens.at(index);
      if (next.isOneOf(tok::semi, tok::eof, tok::lesslessless) || nesting_of(next) < 0 ||
          (next.is(tok::lessless) && tokens.at(index + 1).is(tok::less)))
        return false;
      angles = angles_closed_by(next) ? angles + angles_closed_by(next) : 0;
      if (nesting_of(next) > 0)
        index = tokens.closing(index).value_or(index);
    }
    return true;
  }
};

} // namespace

std::unique_ptr<Leniency> accept_launches(Reader &reader) {
  return std::make_unique<Launches>(reader);
}

} // namespace cupola::dialect
