// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   static __shared__ alignas(16) char tile[256];
//   __host__ __device__ inline [[nodiscard]] int size() const;
//
// C++ wants a standard attribute ahead of all specifiers. nvcc also takes it after CUDA's marks and
// the specifiers among them. We respell it there as a GNU attribute, which may stand anywhere.
#include "leniency.h"

#include <clang/Basic/DiagnosticParse.h>

namespace cupola::dialect {
namespace {

class AttributeOrder : public Leniency {
public:
  explicit AttributeOrder(Reader &reader) : Leniency(reader, {tok::kw_alignas, tok::l_square}) {}

  void on_token(Tokens &tokens, const Token &token) override {
    if (!follows_mark(tokens))
      return;
    if (token.is(tok::kw_alignas))
      tokens.replace(0, 1, tokens.spell("_Alignas", token.getLocation()));
    else if (tokens.at(1).is(tok::l_square))
      respell_list(tokens, token.getLocation());
  }

  // _Alignas is C's spelling.
  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    const SourceManager &sources = reader.compiler.getSourceManager();
    return diagnostic.getID() == diag::ext_c11_feature &&
                   *sources.getCharacterData(diagnostic.getLocation()) == 'a'
               ? Verdict::dropped
               : Verdict::stands;
  }

private:
  // Whether only specifiers and GNU attributes stand between a mark and this token.
  static bool follows_mark(const Tokens &tokens) {
    for (size_t distance = 0;;) {
      if (follows_attribute(tokens, distance,
                            {"__host__", "__device__", "__global__", "__shared__", "__constant__"}))
        return true;
      if (tokens.before(distance + 1)
              .isOneOf(tok::kw_static, tok::kw_extern, tok::kw_inline, tok::kw_constexpr,
                       tok::kw_const, tok::kw_volatile, tok::kw_explicit, tok::kw_virtual))
        ++distance;
      else if (const size_t length = length_of_attribute(tokens, distance))
        distance += length;
      else
        return false;
    }
  }

  static size_t length_of_attribute(const Tokens &tokens, size_t distance) {
    constexpr size_t longest = 64;
    if (tokens.before(distance + 1).isNot(tok::r_paren))
      return 0;
    int depth = 0;
    for (size_t length = 1; length < longest; ++length)
      if (depth += nesting_of(tokens.before(distance + length)); depth == 0)
        return tokens.before(distance + length + 1).is(tok::kw___attribute) ? length + 1 : 0;
    return 0;
  }

  static void respell_list(Tokens &tokens, SourceLocation place) {
    const std::optional<size_t> end = tokens.closing(0);
    if (!end || *end < 3)
      return;
    TokenList list = tokens.spell("__attribute__((", place);
    for (size_t index = 2; index + 1 < *end; ++index) {
      const Token token = tokens.at(index);
      if (is_word(token, "nodiscard"))
        list.append(tokens.spell("__warn_unused_result__", token.getLocation()));
      else if (is_word(token, "maybe_unused"))
        list.append(tokens.spell("__unused__", token.getLocation()));
      else if (is_word(token, "gnu") && tokens.at(index + 1).is(tok::coloncolon))
        ++index;
      else
        list.push_back(token);
    }
    list.append(tokens.spell("))", tokens.at(*end).getLocation()));
    tokens.replace(0, *end + 1, list);
  }
};

} // namespace

std::unique_ptr<Leniency> accept_attribute_order(Reader &reader) {
  return std::make_unique<AttributeOrder>(reader);
}

} // namespace cupola::dialect
