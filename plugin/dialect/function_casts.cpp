// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   const void *handle = ...;
//   reinterpret_cast<void (*)(float *)>(handle)<<<1, 1>>>(p);
//
// CUDA's API holds kernels as const void *. To Clang this cast drops the const, while nvcc and GCC
// take it. For a pointer to a function, a C cast is the same cast without that objection.
#include "leniency.h"

#include <clang/Sema/Lookup.h>

namespace cupola::dialect {
namespace {

class FunctionCasts : public Leniency {
public:
  explicit FunctionCasts(Reader &reader) : Leniency(reader, tok::kw_reinterpret_cast) {}

  void on_token(Tokens &tokens, const Token &token) override {
    if (tokens.at(1).isNot(tok::less))
      return;
    const std::optional<size_t> angle = end_of_function_pointer(tokens);
    if (!angle || tokens.at(*angle).isNot(tok::greater) ||
        tokens.at(*angle + 1).isNot(tok::l_paren))
      return;
    const std::optional<size_t> end = tokens.closing(*angle + 1);
    if (!end)
      return;
    tokens.replace(*end + 1, 0, tokens.spell(")", tokens.at(*end).getLocation()));
    tokens.replace(*angle, 1, tokens.spell(")", tokens.at(*angle).getLocation()));
    tokens.replace(0, 2, tokens.spell("((", token.getLocation()));
    casts_.insert(token.getLocation());
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    return diagnostic.getID() == diag::warn_old_style_cast &&
                   casts_.contains(diagnostic.getLocation())
               ? Verdict::dropped
               : Verdict::stands;
  }

private:
  // The type begins at token 2, and is void (*)(...) or the name of a pointer to a function.
  std::optional<size_t> end_of_function_pointer(Tokens &tokens) const {
    if (tokens.at(2).is(tok::identifier) && tokens.at(3).is(tok::greater))
      return names_function_pointer(tokens.at(2)) ? std::optional<size_t>(3) : std::nullopt;
    size_t index = 2;
    for (const tok::TokenKind kind : {tok::kw_void, tok::l_paren, tok::star, tok::r_paren})
      if (tokens.at(index++).isNot(kind))
        return std::nullopt;
    const std::optional<size_t> end = tokens.closing(index);
    return end ? std::optional(*end + 1) : std::nullopt;
  }

  bool names_function_pointer(const Token &name) const {
    Sema &sema = reader.sema();
    const auto *alias = dyn_cast_or_null<TypedefNameDecl>(
        sema.LookupSingleName(sema.getCurScope(), name.getIdentifierInfo(), name.getLocation(),
                              Sema::LookupOrdinaryName));
    return alias && alias->getUnderlyingType()->isFunctionPointerType();
  }

  llvm::DenseSet<SourceLocation> casts_;
};

} // namespace

std::unique_ptr<Leniency> accept_function_casts(Reader &reader) {
  return std::make_unique<FunctionCasts>(reader);
}

} // namespace cupola::dialect
