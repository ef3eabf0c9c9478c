// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   template <class T> __device__ void put(T &tile) { tile.store<4>(T::Layout()); }
//
// nvcc reads the body of a function template only when it is instantiated, and then needs no `template`
// or `typename` to see what a name is. It also finds a member of a dependent base without this->.
//
// We keep the tokens of such bodies. When one draws an error, as it is read or instantiated, we drop
// the error and the body, and hand the tokens to Clang's delayed parsing. That reads them at the end of
// the file if an instance is needed, with the missing words put in. What is wrong then is reported.
// A template that Clang takes as it stands is never read twice, and keeps its meaning.
#include "sides.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/DiagnosticParse.h>
#include <llvm/ADT/MapVector.h>

namespace cupola::dialect {
namespace {

using TokenAt = llvm::function_ref<Token(size_t)>;

// Whether the tokens from 1 on read as <arguments>( and not as comparisons.
bool has_call_with_arguments(TokenAt at) {
  if (at(1).isNot(tok::less))
    return false;
  int angles = 1, depth = 0;
  size_t index = 2;
  for (; angles > 0; ++index) {
    const Token token = at(index);
    depth += nesting_of(token);
    if (depth < 0 || token.isOneOf(tok::eof, tok::semi))
      return false;
    if (depth > 0)
      continue;
    if (token.isOneOf(tok::ampamp, tok::pipepipe, tok::equal) && !angles_closed_by(at(index + 1)))
      return false;
    angles += token.is(tok::less) - angles_closed_by(token);
  }
  return angles == 0 && at(index).is(tok::l_paren);
}

// From the { or : to the last }.
ArrayRef<Token> body_at(ArrayRef<Token> tokens) {
  int depth = 0;
  for (size_t index = 0; index + 1 < tokens.size(); ++index)
    if (depth += nesting_of(tokens[index]);
        depth == 0 && tokens[index].is(tok::r_brace) &&
        (tokens[0].is(tok::l_brace) ||
         !tokens[index + 1].isOneOf(tok::comma, tok::l_brace, tok::ellipsis)))
      return tokens.take_front(index + 1);
  return tokens;
}

class LooseTemplates : public Leniency {
public:
  explicit LooseTemplates(Reader &reader) : Leniency(reader, tok::identifier) {}

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (declaration.isCXXClassMember())
      (function && function->getDescribedFunctionTemplate() ? member_templates_ : other_members_)
          .insert(declaration.getIdentifier());
    if (!function || !can_be_read_late(*function))
      return;
    if (const auto start = reader.tokens.find_in_history(reader.parser_token().getLocation())) {
      reader.tokens.keep_declaration();
      starts_[function] = *start;
    }
  }

  // Where the name can only be a template, the word goes in at once. That also serves the bodies that
  // cannot wait: constexpr ones, and those whose result is deduced.
  void on_token(Tokens &tokens, const Token &token) override {
    if (!can_follow(tokens.before(1)) || !member_templates_.contains(token.getIdentifierInfo()) ||
        other_members_.contains(token.getIdentifierInfo()))
      return;
    const FunctionDecl *function = reader.function_of_token();
    if (function && function->isTemplated() &&
        has_call_with_arguments([&](size_t index) { return tokens.at(index); }))
      tokens.replace(0, 0, tokens.spell("template", token.getLocation()));
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool is_error) override {
    // Clang goes on from these as if the word were there.
    if (diagnostic.getID() == diag::err_missing_dependent_template_keyword ||
        diagnostic.getID() == diag::err_found_in_dependent_base)
      return Verdict::dropped;

    FunctionDecl *function = outermost_function(reader.sema().CurContext);
    if (!function || !(function->willHaveBody() || failed_.contains(function)) ||
        !comes_from_parsing(diagnostic) || (!reader.is_device_pass() && is_device_only(*function)))
      return Verdict::stands;
    FunctionDecl *pattern =
        function->isTemplated() ? function : function->getTemplateInstantiationPattern();
    // A precompiled header has no end of file at which to try an instance again.
    if (!starts_.contains(pattern) || (function != pattern && reader.sema().TUKind == TU_Prefix))
      return Verdict::stands;
    const bool lacks_typename = diagnostic.getID() == diag::err_typename_missing &&
                                typenames_.insert(diagnostic.getLocation()).second;
    if (!failed_.contains(function) &&
        !(is_error && (lacks_typename || may_do_better(*function, *pattern))))
      return Verdict::stands;
    failed_[function] = pattern;
    if (is_error)
      defer_in_context(reader.sema(), *function, diagnostic);
    return Verdict::dropped;
  }

  void on_pause() override {
    failed_.remove_if([&](const auto &failure) {
      const auto [function, pattern] = failure;
      if (function->willHaveBody())
        return false;
      put_off(*pattern);
      if (function != pattern) {
        forget_body(*function);
        again_.push_back(function);
      }
      return true;
    });
  }

  void on_parsed() override {
    Sema &sema = reader.sema();
    parse_late_ = std::exchange(sema.LateTemplateParser, [](void *self, LateParsedTemplate &late) {
      static_cast<LooseTemplates *>(self)->read_again(late);
    });
    parser_ = std::exchange(sema.OpaqueParser, this);
    // The host's compiler would see these, used or not.
    for (FunctionDecl *pattern : was_put_off_)
      if (sides_of(*pattern) == Sides::host && !reader.is_device_pass())
        read_again(*sema.LateParsedTemplateMap[pattern]);
  }

  // Clang does not instantiate a function while its first try is still under way.
  void on_all_instantiated() override {
    while (!again_.empty()) {
      for (FunctionDecl *instance : std::exchange(again_, {}))
        reader.sema().PendingInstantiations.emplace_back(instance,
                                                         instance->getPointOfInstantiation());
      reader.sema().PerformPendingInstantiations();
    }
  }

private:
  // If not, the error stands now, while Clang can tell how the instance came about.
  bool may_do_better(const FunctionDecl &function, FunctionDecl &pattern) const {
    if (was_put_off_.contains(&pattern))
      return false;
    return &function == &pattern ||
           with_missing_words(body_of(pattern)).size() > body_of(pattern).size();
  }

  ArrayRef<Token> body_of(const FunctionDecl &pattern) const {
    return body_at(reader.tokens.history().drop_front(starts_.lookup(&pattern)));
  }

  static bool can_follow(const Token &token) {
    return token.isOneOf(tok::period, tok::arrow, tok::coloncolon);
  }

  bool can_be_read_late(const FunctionDecl &function) const {
    return function.isTemplated() && reader.parser_token().isOneOf(tok::l_brace, tok::colon) &&
           !function.isConstexpr() && !function.getReturnType()->getContainedDeducedType() &&
           !function.getParentFunctionOrMethod(/*LexicalParent=*/true) &&
           !isLambdaCallOperator(&function) &&
           (sides_of(function) != Sides::host ||
            !reader.compiler.getSourceManager().isInSystemHeader(function.getLocation()));
  }

  void forget_body(FunctionDecl &function) const {
    replace_body(function, nullptr);
    reader.sema().DeviceDeferredDiags.erase(&function);
  }

  void put_off(FunctionDecl &pattern) {
    forget_body(pattern);
    was_put_off_.insert(&pattern);
    Decl *declaration = pattern.getDescribedFunctionTemplate();
    CachedTokens filled_in_later;
    reader.sema().MarkAsLateParsedTemplate(&pattern, declaration ? declaration : &pattern,
                                           filled_in_later);
  }

  void read_again(LateParsedTemplate &late) {
    const FunctionDecl *pattern = late.D->getAsFunction();
    if (!starts_.contains(pattern))
      return parse_late_(parser_, late);
    // The preprocessor may point to these tokens for as long as it lives.
    LateParsedTemplate &repaired = readings_.emplace_back(late);
    repaired.Toks = with_missing_words(body_of(*pattern));
    parse_late_(parser_, repaired);
  }

  CachedTokens with_missing_words(ArrayRef<Token> body) const {
    CachedTokens repaired;
    for (size_t index = 0; index < body.size(); ++index) {
      const Token &token = body[index];
      const auto at = [&](size_t offset) {
        return index + offset < body.size() ? body[index + offset] : reader.parser_token();
      };
      if (typenames_.contains(token.getLocation()))
        repaired.append(reader.tokens.spell("typename", token.getLocation()));
      else if (token.is(tok::identifier) && can_follow(body[index - 1]) &&
               member_templates_.contains(token.getIdentifierInfo()) && has_call_with_arguments(at))
        repaired.append(reader.tokens.spell("template", token.getLocation()));
      repaired.push_back(token);
    }
    return repaired;
  }

  llvm::DenseSet<const IdentifierInfo *> member_templates_, other_members_;
  // Where the body of each pattern begins in the history of tokens.
  llvm::DenseMap<const FunctionDecl *, size_t> starts_;
  // The patterns and instances in progress that have had an error, each with its pattern.
  llvm::MapVector<FunctionDecl *, FunctionDecl *> failed_;
  llvm::SetVector<FunctionDecl *> was_put_off_;
  std::vector<FunctionDecl *> again_;
  llvm::DenseSet<SourceLocation> typenames_;
  std::deque<LateParsedTemplate> readings_;
  Sema::LateTemplateParserCB *parse_late_ = nullptr;
  void *parser_ = nullptr;
};

} // namespace

std::unique_ptr<Leniency> accept_loose_templates(Reader &reader) {
  return std::make_unique<LooseTemplates>(reader);
}

} // namespace cupola::dialect
