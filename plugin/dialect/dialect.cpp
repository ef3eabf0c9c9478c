// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The list of leniencies, and the hooks by which Clang's work reaches them.
#include "dialect.h"

#include "leniency.h"
#include "versions.h"

#include <clang/AST/ASTMutationListener.h>
#include <clang/Sema/SemaConsumer.h>
#include <clang/Sema/TemplateInstCallback.h>

namespace cupola::dialect {
namespace {

// A diagnostic is offered to them in this order.
constexpr std::unique_ptr<Leniency> (*all_leniencies[])(Reader &) = {
    accept_nvcc_pragmas,
    accept_mere_warnings,
    accept_asm_operands,
    accept_asm_percents,
    accept_asm_strings,
    accept_attribute_order,
    accept_function_casts,
    accept_launches,
    accept_macro_pragmas,
    accept_shadowed_defaults,
    accept_typeof,
    accept_unroll_pragmas,
    accept_deduction_guides,
    accept_builtin_definitions,
    accept_redeclarations,
    accept_specializations,
    accept_explicit_instantiations,
    accept_shared_objects,
    accept_device_names_on_host,
    accept_host_calls,
    accept_loose_templates,
    accept_device_warnings,
    accept_unemitted_code,
};

class Hooks;

// Stands between Clang and whatever prints its diagnostics.
class Judge : public DiagnosticConsumer {
public:
  Judge(DiagnosticsEngine &engine, Hooks &hooks)
      : hooks(&hooks), engine_(engine), printer_(*engine.getClient()), owner_(engine.takeClient()),
        has_failed_(engine.hasErrorOccurred()) {
    copy_counts();
  }

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) override;
  void BeginSourceFile(const LangOptions &language, const Preprocessor *preprocessor) override {
    printer_.BeginSourceFile(language, preprocessor);
  }
  void EndSourceFile() override {
    printer_.EndSourceFile();
    copy_counts();
  }
  void finish() override { printer_.finish(); }

  Hooks *hooks;

private:
  void copy_counts() {
    NumErrors = printer_.getNumErrors();
    NumWarnings = printer_.getNumWarnings();
  }

  DiagnosticsEngine &engine_;
  DiagnosticConsumer &printer_;
  std::unique_ptr<DiagnosticConsumer> owner_;
  bool has_failed_;
  Verdict verdict_ = Verdict::stands;
};

class Hooks : public SemaConsumer, ASTMutationListener, Reader {
public:
  explicit Hooks(CompilerInstance &compiler)
      : Reader(compiler), judge_(new Judge(compiler.getDiagnostics(), *this)) {
    compiler.getDiagnostics().setClient(judge_);
    for (const auto make : all_leniencies)
      leniencies_.push_back(make(*this));
    // The watcher is given the very token that the parser gets.
    compiler.getPreprocessor().setTokenWatcher(
        [this](const Token &token) { on_token(const_cast<Token &>(token)); });
  }
  ~Hooks() override { leave_judge(); }

  Verdict judge(const Diagnostic &diagnostic, bool is_error) {
    if (!compiler.hasSema())
      return Verdict::stands;
    for (const auto &leniency : leniencies_)
      if (Verdict verdict = leniency->on_diagnostic(diagnostic, is_error);
          verdict != Verdict::stands)
        return verdict;
    return Verdict::stands;
  }

  void on_declaration(NamedDecl &declaration) {
    if (auto *function = dyn_cast<FunctionDecl>(&declaration); function && is_at_body()) {
      last_defined_ = function;
      depth_of_last_defined_ = tokens.brace_depth() - parser_token().is(tok::l_brace);
    }
    for (const auto &leniency : leniencies_)
      leniency->on_declaration(declaration);
  }

  static inline thread_local Hooks *current = nullptr;

private:
  struct Instantiations : TemplateInstantiationCallback {
    explicit Instantiations(Hooks &hooks) : hooks(hooks) {}
    void initialize(const Sema &) override {}
    void finalize(const Sema &) override {}
    void atTemplateEnd(const Sema &, const Sema::CodeSynthesisContext &) override {}
    void atTemplateBegin(const Sema &, const Sema::CodeSynthesisContext &step) override {
      if (step.Kind != Sema::CodeSynthesisContext::TemplateInstantiation)
        return;
      if (auto *function = dyn_cast<FunctionDecl>(step.Entity))
        for (const auto &leniency : hooks.leniencies_)
          leniency->on_instantiating(*function);
    }
    Hooks &hooks;
  };

  // Clang asks these two questions before and after the instantiations at the end of the file.
  struct EndOfFile : ExternalSemaSource {
    explicit EndOfFile(Hooks &hooks) : hooks(hooks) {}
    void
    ReadPendingInstantiations(SmallVectorImpl<std::pair<ValueDecl *, SourceLocation>> &) override {
      hooks.tell(&Leniency::on_pause);
      hooks.tell(&Leniency::on_parsed);
    }
    void ReadDeclsToCheckForDeferredDiags(llvm::SmallSetVector<Decl *, 4> &) override {
      hooks.tell(&Leniency::on_all_instantiated);
      hooks.stop_hearing_declarations();
    }
    Hooks &hooks;
  };

  void tell(void (Leniency::*event)()) {
    for (const auto &leniency : leniencies_)
      (*leniency.*event)();
  }

  void InitializeSema(Sema &sema) override {
    sema.TemplateInstCallbacks.push_back(std::make_unique<Instantiations>(*this));
    sema.addExternalSource(new EndOfFile(*this));
    hear_declarations(sema);
  }

  // As if the file began with a `#pragma clang attribute push` of our own attribute.
  void hear_declarations(Sema &sema) {
    current = this;
    IdentifierInfo *name = sema.PP.getIdentifierInfo("cupola_declaration");
    ParsedAttr *attribute = make_gnu_attribute(attributes_, name);
    attribute->setIsPragmaClangAttribute();
    const Sema::PragmaAttributeEntry entry = {{},
                                              attribute,
                                              {attr::SubjectMatchRule_function,
                                               attr::SubjectMatchRule_variable_not_is_parameter,
                                               attr::SubjectMatchRule_field},
                                              /*IsUsed=*/true};
    sema.PragmaAttributeStack.push_back({{}, name, {entry}});
  }
  void stop_hearing_declarations() {
    if (std::exchange(current, nullptr))
      sema().PragmaAttributeStack.erase(sema().PragmaAttributeStack.begin());
  }

  void on_token(Token &token) {
    if (tokens.is_filtering() || !compiler.hasSema())
      return;
    if (!waiting_.empty())
      for (const auto &work : std::exchange(waiting_, {}))
        work();
    if (token.isOneOf(tok::semi, tok::l_brace, tok::eof))
      tell(&Leniency::on_pause);
    if (token.is(tok::eof) && sema().TUKind == TU_Prefix)
      stop_hearing_declarations();
    if (!subscribers_[token.getKind()].empty())
      tokens.filter(token, [this] {
        while (edits_first_token()) {
        }
      });
    if (tokens.before(1).isOneOf(tok::semi, tok::r_brace) && sema().CurContext->isFileContext())
      tokens.end_declaration();
    tokens.note_given(token);
  }

  bool edits_first_token() {
    const Token token = tokens.at(0);
    for (Leniency *leniency : subscribers_[token.getKind()]) {
      leniency->on_token(tokens, token);
      const Token now = tokens.at(0);
      if (now.getKind() != token.getKind() || now.getLocation() != token.getLocation())
        return true;
    }
    return false;
  }

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    tell(&Leniency::on_pause);
    for (Decl *declaration : group) {
      auto *function = dyn_cast<FunctionDecl>(declaration);
      for (const auto &leniency : leniencies_) {
        if (function && function->isTemplateInstantiation())
          leniency->on_instantiated(*function);
        leniency->on_complete(*declaration);
      }
    }
    return true;
  }
  void HandleInlineFunctionDefinition(FunctionDecl *) override { tell(&Leniency::on_pause); }

  ASTMutationListener *GetASTMutationListener() override { return this; }
  void VariableDefinitionInstantiated(const VarDecl *variable) override {
    for (const auto &leniency : leniencies_)
      leniency->on_instantiating(const_cast<VarDecl &>(*variable));
  }

  void HandleTranslationUnit(ASTContext &) override {
    tell(&Leniency::on_end);
    leave_judge();
  }
  void leave_judge() {
    if (judge_)
      std::exchange(judge_, nullptr)->hooks = nullptr;
  }

  Judge *judge_; // which the engine owns
  std::vector<std::unique_ptr<Leniency>> leniencies_;
  AttributeFactory attribute_factory_;
  AttributePool attributes_{attribute_factory_};
};

void Judge::HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) {
  const bool is_error = level >= DiagnosticsEngine::Error;
  if (level != DiagnosticsEngine::Note)
    verdict_ = hooks ? hooks->judge(diagnostic, is_error) : Verdict::stands;

  if (verdict_ == Verdict::stands) {
    has_failed_ |= is_error;
    printer_.HandleDiagnostic(level, diagnostic);
  } else if (verdict_ == Verdict::warning && level != DiagnosticsEngine::Note &&
             !engine_.getIgnoreAllWarnings() &&
             !diagnostic.getSourceManager().isInSystemHeader(diagnostic.getLocation())) {
    printer_.HandleDiagnostic(DiagnosticsEngine::Warning, diagnostic);
  }
  copy_counts();
  // The engine has counted the error already. This takes back its counts and nothing else.
  if (is_error && !has_failed_)
    engine_.Reset(/*soft=*/true);
}

struct DeclarationHook : ParsedAttrInfo {
  DeclarationHook() {
    static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, "cupola_declaration"}};
    Spellings = spellings;
  }
  AttrHandling handleDeclAttribute(Sema &, Decl *declaration, const ParsedAttr &) const override {
    if (auto *named = dyn_cast<NamedDecl>(declaration); named && Hooks::current)
      Hooks::current->on_declaration(*named);
    return AttributeApplied;
  }
};

const ParsedAttrInfoRegistry::Add<DeclarationHook> declaration_hook("cupola_declaration", "");

} // namespace
} // namespace cupola::dialect

void cupola::accept_dialect(clang::CompilerInstance &compiler, Consumers &consumers) {
  consumers.push_back(std::make_unique<dialect::Hooks>(compiler));
}
