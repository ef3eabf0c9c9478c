// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   static const int words = 4;
//   __device__ void clear(int words = words);
//
// In C++ the default argument names the parameter itself, which is an error. nvcc takes the member of
// the class. We name the class.
#include "leniency.h"

namespace cupola::dialect {
namespace {

class ShadowedDefaults : public Leniency {
public:
  explicit ShadowedDefaults(Reader &reader) : Leniency(reader, tok::identifier) {}

  void on_token(Tokens &tokens, const Token &token) override {
    const Token &parameter = tokens.before(2);
    if (tokens.before(1).isNot(tok::equal) || parameter.isNot(tok::identifier) ||
        parameter.getIdentifierInfo() != token.getIdentifierInfo())
      return;
    const Sema &sema = reader.sema();
    const auto *record = dyn_cast<CXXRecordDecl>(sema.CurContext);
    if (record && record->getIdentifier() && sema.getCurScope()->isFunctionPrototypeScope() &&
        tokens.at(1).isOneOf(tok::comma, tok::r_paren) &&
        !record->lookup(token.getIdentifierInfo()).empty())
      tokens.replace(0, 0, tokens.spell(record->getName().str() + "::", token.getLocation()));
  }
};

} // namespace

std::unique_ptr<Leniency> accept_shadowed_defaults(Reader &reader) {
  return std::make_unique<ShadowedDefaults>(reader);
}

} // namespace cupola::dialect
