// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "leniency.h"

#include <clang/Parse/Parser.h>
#include <llvm/Passes/PassBuilder.h>

namespace cupola::dialect {
namespace {

class WordsPragma : public PragmaHandler {
public:
  WordsPragma(StringRef name, Reader::PragmaWork work)
      : PragmaHandler(name), work_(std::move(work)) {}

  void HandlePragma(Preprocessor &preprocessor, PragmaIntroducer introducer, Token &) override {
    std::vector<std::string> words;
    for (Token word; preprocessor.LexUnexpandedToken(word), word.isNot(tok::eod);)
      words.push_back(preprocessor.getSpelling(word));
    work_(introducer.Loc, words);
  }

private:
  Reader::PragmaWork work_;
};

struct WorkPass : llvm::PassInfoMixin<WorkPass> {
  llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &analyses) {
    work(module, analyses);
    return llvm::PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  Reader::ModuleWork work;
};

} // namespace

const Token &Reader::parser_token() const {
  // The parser makes itself known to the preprocessor in this role, and in no other.
  return static_cast<Parser *>(compiler.getPreprocessor().getCodeCompletionHandler())
      ->getCurToken();
}

bool Reader::is_at_body() const {
  return parser_token().isOneOf(tok::l_brace, tok::colon, tok::kw_try);
}

FunctionDecl *Reader::function_of_token() const {
  DeclContext *current = sema().CurContext;
  if (current->isRecord() && last_defined_ && last_defined_->getLexicalDeclContext() == current &&
      tokens.brace_depth() > depth_of_last_defined_)
    return last_defined_;
  return dyn_cast<FunctionDecl>(current);
}

void Reader::subscribe(Leniency &leniency, ArrayRef<tok::TokenKind> kinds) {
  for (const tok::TokenKind kind : kinds)
    subscribers_[kind].push_back(&leniency);
}

void Reader::on_pragma(StringRef name, PragmaWork work) {
  compiler.getPreprocessor().AddPragmaHandler(new WordsPragma(name, std::move(work)));
}

void Reader::run_first(ModuleWork work) {
  auto &callbacks = compiler.getCodeGenOpts().PassBuilderCallbacks;
  callbacks.emplace(callbacks.begin(), [work = std::move(work)](llvm::PassBuilder &builder) {
    builder.registerPipelineStartEPCallback(
        [work](llvm::ModulePassManager &passes, auto...) { passes.addPass(WorkPass{{}, work}); });
  });
}

void Reader::warn(unsigned number, SourceLocation place, const Twine &message) const {
  DiagnosticsEngine &engine = compiler.getDiagnostics();
  if (!engine.getIgnoreAllWarnings() && !compiler.getSourceManager().isInSystemHeader(place) &&
      !is_suppressed(number, place))
    engine.Report(place, engine.getCustomDiagID(DiagnosticsEngine::Warning, "%0 [#%1]"))
        << message.str() << number;
}

} // namespace cupola::dialect
