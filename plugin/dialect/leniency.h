// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A leniency, and the points in Clang's work at which it can step in.
#ifndef CUPOLA_PLUGIN_DIALECT_LENIENCY_H
#define CUPOLA_PLUGIN_DIALECT_LENIENCY_H

#include "tokens.h"

#include <clang/Basic/DiagnosticSema.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Sema/Sema.h>
#include <llvm/IR/PassManager.h>

namespace cupola::dialect {

// What becomes of a diagnostic. An error that does not stand is as if Clang had never found it, so
// Clang's way on from that error must be right, or the leniency must put it right.
enum class Verdict { stands, warning, dropped };

class Leniency;

// What all leniencies share.
class Reader {
public:
  explicit Reader(CompilerInstance &compiler)
      : compiler(compiler), tokens(compiler.getPreprocessor()) {}

  Sema &sema() const { return compiler.getSema(); }
  ASTContext &context() const { return compiler.getASTContext(); }
  bool is_device_pass() const { return compiler.getLangOpts().CUDAIsDevice; }

  // The token at which the parser stands.
  const Token &parser_token() const;
  // Whether the function that is being declared has a body.
  bool is_at_body() const;
  // The innermost function that the newest token is part of. The parser may only be storing the
  // token, as it does with the bodies in a class.
  FunctionDecl *function_of_token() const;

  // Has Leniency::on_token called for these.
  void subscribe(Leniency &leniency, ArrayRef<tok::TokenKind> kinds);
  // Makes a pragma known. Its handler gets the spelling of each token after the name.
  using PragmaWork = std::function<void(SourceLocation, ArrayRef<std::string>)>;
  void on_pragma(StringRef name, PragmaWork work);
  // For work that must wait until Clang has checked the current declaration.
  void at_next_token(std::function<void()> work) { waiting_.push_back(std::move(work)); }

  // Has the module changed before the optimiser sees it.
  using ModuleWork = std::function<void(llvm::Module &, llvm::ModuleAnalysisManager &)>;
  void run_first(ModuleWork work);

  // A warning that nvcc has too, under that number. It is never an error.
  void warn(unsigned number, SourceLocation place, const Twine &message) const;
  std::function<bool(unsigned number, SourceLocation)> is_suppressed;

  CompilerInstance &compiler;
  Tokens tokens;

protected:
  std::array<SmallVector<Leniency *, 2>, tok::NUM_TOKENS> subscribers_;
  std::vector<std::function<void()>> waiting_;
  FunctionDecl *last_defined_ = nullptr;
  int depth_of_last_defined_ = 0;
};

class Leniency {
public:
  explicit Leniency(Reader &reader, ArrayRef<tok::TokenKind> kinds = {}) : reader(reader) {
    reader.subscribe(*this, kinds);
  }
  Leniency(const Leniency &) = delete;
  Leniency &operator=(const Leniency &) = delete;
  virtual ~Leniency() = default;

  // A token of a kind that it asked for. It may come again, so an edit must not call for another.
  virtual void on_token(Tokens &, const Token &) {}
  // A function, variable or field that is written in the source. It has its attributes, and is not
  // yet matched with earlier declarations.
  virtual void on_declaration(NamedDecl &) {}
  // A warning or an error. No diagnostic may be reported from here.
  virtual Verdict on_diagnostic(const Diagnostic &, bool /*is_error*/) { return Verdict::stands; }
  // A statement or a declaration may have ended. It comes before code is generated for either.
  virtual void on_pause() {}
  // Before and after the body of a template's instance is made.
  virtual void on_instantiating(FunctionDecl &) {}
  virtual void on_instantiated(FunctionDecl &) {}
  // An instance of a variable, before its initialiser.
  virtual void on_instantiating(VarDecl &) {}
  // Each complete declaration or instance, before code is generated for it.
  virtual void on_complete(Decl &) {}
  // The parser has reached the end of the file. Most templates are still to be instantiated.
  virtual void on_parsed() {}
  virtual void on_all_instantiated() {}
  // Clang has reported its last error, and has yet to generate most of the code.
  virtual void on_end() {}

protected:
  Reader &reader;
};

std::unique_ptr<Leniency> accept_asm_operands(Reader &reader);
std::unique_ptr<Leniency> accept_asm_percents(Reader &reader);
std::unique_ptr<Leniency> accept_asm_strings(Reader &reader);
std::unique_ptr<Leniency> accept_attribute_order(Reader &reader);
std::unique_ptr<Leniency> accept_builtin_definitions(Reader &reader);
std::unique_ptr<Leniency> accept_deduction_guides(Reader &reader);
std::unique_ptr<Leniency> accept_device_names_on_host(Reader &reader);
std::unique_ptr<Leniency> accept_device_warnings(Reader &reader);
std::unique_ptr<Leniency> accept_explicit_instantiations(Reader &reader);
std::unique_ptr<Leniency> accept_function_casts(Reader &reader);
std::unique_ptr<Leniency> accept_host_calls(Reader &reader);
std::unique_ptr<Leniency> accept_launches(Reader &reader);
std::unique_ptr<Leniency> accept_loose_templates(Reader &reader);
std::unique_ptr<Leniency> accept_macro_pragmas(Reader &reader);
std::unique_ptr<Leniency> accept_mere_warnings(Reader &reader);
std::unique_ptr<Leniency> accept_nvcc_pragmas(Reader &reader);
std::unique_ptr<Leniency> accept_redeclarations(Reader &reader);
std::unique_ptr<Leniency> accept_shadowed_defaults(Reader &reader);
std::unique_ptr<Leniency> accept_shared_objects(Reader &reader);
std::unique_ptr<Leniency> accept_specializations(Reader &reader);
std::unique_ptr<Leniency> accept_typeof(Reader &reader);
std::unique_ptr<Leniency> accept_unemitted_code(Reader &reader);
std::unique_ptr<Leniency> accept_unroll_pragmas(Reader &reader);

} // namespace cupola::dialect

#endif
