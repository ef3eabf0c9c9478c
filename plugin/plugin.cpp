// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way into the plugin for Clang's -fplugin.
#include "dialect/dialect.h"
#include "meaning/meaning.h"
#include "missing_libraries.h"
#include "passes/passes.h"
#include "pipeline.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm-c/Core.h>

#include <cstdio>

namespace cupola {
namespace {

// Another Clang may load this file and then never call it, which would give wrong code in silence.
// Nothing of LLVM's but its C interface is safe to use before this check.
__attribute__((constructor(101))) void refuse_other_clangs() {
  unsigned major = 0;
  LLVMGetVersion(&major, nullptr, nullptr);
  if (major == LLVM_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "error: this CUDA path of Cupola is for Clang %d, not %u: use the one that "
               "`cupola-config --clang=%u --cuda-path` prints\n",
               LLVM_VERSION_MAJOR, major, major);
  std::_Exit(EXIT_FAILURE);
}

bool read_option(llvm::StringRef word, Options &options) {
  if (word == "strict")
    return options.strict = true;
  if (word == "restrict")
    return options.restrict_kernels = true;
  if (word == "static-names")
    return options.static_names = true;
  if (!word.consume_front("no-") || !is_pass(word))
    return false;
  options.switched_off.insert(word);
  return true;
}

class Action : public clang::PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  // Returns whether to go on. cupola.cfg loads the plugin for C and C++ sources too.
  bool ParseArgs(const clang::CompilerInstance &compiler,
                 const std::vector<std::string> &words) override {
    clang::DiagnosticsEngine &diagnostics = compiler.getDiagnostics();
    for (const std::string &word : words)
      if (!read_option(word, options_))
        diagnostics.Report(diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Error,
                                                       "Cupola's plugin has no option '%0'"))
            << word;
    return compiler.getLangOpts().CUDA && !compiler.getLangOpts().HIP;
  }

  // Clang destroys the action as soon as this returns.
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler,
                                                        llvm::StringRef) override {
    // Separately compiled files share one instance of a template kernel, and so one stub.
    if (compiler.getLangOpts().GPURelocatableDeviceCode)
      options_.switched_off.insert("template-stubs");
    const Side side = compiler.getLangOpts().CUDAIsDevice ? Side::device : Side::host;
    compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
        [options = options_, side](llvm::PassBuilder &builder) {
          schedule_passes(builder, options, side);
        });

    compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<MissingLibraries>(compiler.getDiagnostics()));
    if (side == Side::device)
      shorten_pointers(compiler, options_);

    Consumers consumers;
    if (!options_.strict)
      accept_dialect(compiler, consumers);
    give_meaning(compiler, options_, consumers);
    finish_prelude(compiler, consumers);
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }

  Options options_;
};

const clang::FrontendPluginRegistry::Add<Action> action("cupola", "Compiles CUDA as nvcc does");

} // namespace
} // namespace cupola
