// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "front_end.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/GlobalDecl.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Driver/Compilation.h>
#include <clang/Driver/Driver.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Sema/ParsedAttr.h>
#include <llvm-c/Target.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/DynamicLibrary.h>
#include <llvm/TargetParser/Host.h>

namespace cupola::rtc {
namespace {

using namespace clang;

// Clang holds these in memory, by their exact spelling. No name behind them reaches the disk.
constexpr const char *main_path = "/<nvrtc>/<source>";
constexpr const char *command_line_path = "/<nvrtc>/<command line>";
constexpr const char *header_folder = "/<nvrtc>/<headers>";

std::string path_of(const std::string &header) { return header_folder + ("/" + header); }

// -default-device. Clang already lets the device use constants, constexpr functions and lambdas.
struct DefaultDevice : ParsedAttrInfo {
  DefaultDevice() {
    static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, "__cupola_device"}};
    Spellings = spellings;
    IsSupportedByPragmaAttribute = 1;
  }

  void getPragmaAttributeMatchRules(SmallVectorImpl<std::pair<attr::SubjectMatchRule, bool>> &rules,
                                    const LangOptions &) const override {
    rules.emplace_back(attr::SubjectMatchRule_function, true);
    rules.emplace_back(attr::SubjectMatchRule_variable_not_is_parameter, true);
  }

  AttrHandling handleDeclAttribute(Sema &, Decl *declaration, const ParsedAttr &) const override {
    if (!lacks_side(*declaration))
      return AttributeApplied;
    ASTContext &context = declaration->getASTContext();
    declaration->addAttr(CUDADeviceAttr::Create(context, declaration->getLocation()));
    // It may turn out to be defaulted, and Clang reads the initialiser of a constant as host code.
    if (isa<CXXMethodDecl>(declaration))
      declaration->addAttr(CUDAHostAttr::Create(context, declaration->getLocation()));
    return AttributeApplied;
  }

  static bool lacks_side(const Decl &declaration) {
    if (llvm::any_of(declaration.attrs(),
                     llvm::IsaPred<CUDAHostAttr, CUDADeviceAttr, CUDAGlobalAttr, CUDAConstantAttr,
                                   CUDASharedAttr>))
      return false;
    if (const auto *function = dyn_cast<FunctionDecl>(&declaration))
      return !function->isConstexpr() && !isLambdaCallOperator(function) &&
             !isa<CXXDeductionGuideDecl>(function);
    const auto &variable = cast<VarDecl>(declaration);
    return variable.isFileVarDecl() && !variable.isConstexpr() &&
           !variable.getType().isConstQualified();
  }
};

const ParsedAttrInfoRegistry::Add<DefaultDevice> default_device("__cupola_device", "");

// An #include of exactly a header's name finds that header before any file, except in Cupola's own.
class HeaderNames : public PPCallbacks {
public:
  HeaderNames(Preprocessor &preprocessor, const Sources &sources, const std::string &cuda_path)
      : preprocessor_(preprocessor), sources_(sources), own_folder_(cuda_path + "/include/") {}

  void LexedFileChanged(FileID file, LexedFileChangeReason, SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    const OptionalFileEntryRef entry = preprocessor_.getSourceManager().getFileEntryRefForID(file);
    const bool apply = entry && !entry->getName().starts_with(own_folder_);
    if (std::exchange(apply_, apply) != apply)
      for (const auto &[name, text] : sources_.headers)
        for (const std::string &spelling : {'"' + name + '"', '<' + name + '>'})
          preprocessor_.getHeaderSearchInfo().AddIncludeAlias(spelling, apply ? path_of(name) : "");
  }

private:
  Preprocessor &preprocessor_;
  const Sources &sources_;
  std::string own_folder_;
  bool apply_ = false;
};

// A program that is not linked keeps only the functions that its kernels use.
class UnusedFunctions : public ASTConsumer {
  bool HandleTopLevelDecl(DeclGroupRef group) override {
    llvm::for_each(group, let_go);
    return true;
  }

  static void let_go(Decl *declaration) {
    if (isa<NamespaceDecl, LinkageSpecDecl>(declaration))
      llvm::for_each(cast<DeclContext>(declaration)->noload_decls(), let_go);
    else if (auto *function = dyn_cast<FunctionDecl>(declaration);
             function && function->doesThisDeclarationHaveABody() &&
             function->hasAttr<CUDADeviceAttr>() && !function->hasAttr<CUDAGlobalAttr>())
      function->setImplicitlyInline();
  }
};

class NameExpressions : public ASTConsumer {
public:
  NameExpressions(CodeGenerator &generator, std::vector<std::string> &symbols)
      : generator_(generator), symbols_(symbols) {}

  void HandleTranslationUnit(ASTContext &context) override {
    DiagnosticsEngine &diagnostics = context.getDiagnostics();
    const auto *holder = context.getTranslationUnitDecl()
                             ->lookup(&context.Idents.get(expression_holder))
                             .find_first<FunctionDecl>();
    if (!holder || diagnostics.hasErrorOccurred())
      return;
    for (const Decl *declaration : holder->decls())
      if (const auto *variable = dyn_cast<VarDecl>(declaration); variable && variable->hasInit()) {
        if (const GlobalDecl entity = entity_of(*variable->getInit()))
          symbols_.push_back(generator_.GetMangledName(entity).str());
        else
          diagnostics.Report(variable->getInit()->IgnoreParenCasts()->getExprLoc(),
                             diagnostics.getCustomDiagID(
                                 DiagnosticsEngine::Error,
                                 "a name expression must be the address of a __global__ function, "
                                 "or of a __device__ or __constant__ variable"));
      }
  }

private:
  static GlobalDecl entity_of(const Expr &value) {
    const Expr *name = value.IgnoreParenCasts();
    const auto *operation = dyn_cast<UnaryOperator>(name);
    const bool is_address = operation && operation->getOpcode() == UO_AddrOf;
    const auto *use =
        dyn_cast<DeclRefExpr>(is_address ? operation->getSubExpr()->IgnoreParens() : name);
    if (!use)
      return {};
    if (const auto *kernel = dyn_cast<FunctionDecl>(use->getDecl());
        kernel && kernel->hasAttr<CUDAGlobalAttr>())
      return kernel;
    if (const auto *variable = dyn_cast<VarDecl>(use->getDecl());
        variable && (is_address || variable->getType()->isArrayType()) &&
        (variable->hasAttr<CUDADeviceAttr>() || variable->hasAttr<CUDAConstantAttr>()))
      return variable;
    return {};
  }

  CodeGenerator &generator_;
  std::vector<std::string> &symbols_;
};

class Action : public EmitAssemblyAction {
public:
  Action(const Sources &sources, const std::string &cuda_path)
      : sources_(sources), cuda_path_(cuda_path) {}

  std::vector<std::string> symbols;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                 StringRef file) override {
    Preprocessor &preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<HeaderNames>(preprocessor, sources_, cuda_path_));
    std::unique_ptr<ASTConsumer> generator = EmitAssemblyAction::CreateASTConsumer(compiler, file);
    if (!generator)
      return nullptr;
    std::vector<std::unique_ptr<ASTConsumer>> consumers;
    if (!compiler.getLangOpts().GPURelocatableDeviceCode)
      consumers.push_back(std::make_unique<UnusedFunctions>());
    consumers.push_back(std::make_unique<NameExpressions>(*getCodeGenerator(), symbols));
    consumers.push_back(std::move(generator));
    return std::make_unique<MultiplexConsumer>(std::move(consumers));
  }

  const Sources &sources_;
  const std::string &cuda_path_;
};

std::vector<const char *> pointers_to(const std::vector<std::string> &words) {
  std::vector<const char *> pointers;
  pointers.reserve(words.size());
  for (const std::string &word : words)
    pointers.push_back(word.c_str());
  return pointers;
}

// Has the driver work out the front end's own flags.
bool configure(CompilerInstance &compiler, const std::vector<std::string> &command) {
#if LLVM_VERSION_MAJOR >= 22
  compiler.createVirtualFileSystem();
#endif
  compiler.createDiagnostics();
  SmallString<128> program;
  if (llvm::sys::fs::real_path(command[0], program))
    program = command[0];
  driver::Driver driver(program, llvm::sys::getDefaultTargetTriple(), compiler.getDiagnostics());
  driver.setCheckInputsExist(false);
  const std::unique_ptr<driver::Compilation> plan(driver.BuildCompilation(pointers_to(command)));
  if (!plan || plan->containsError() || plan->getJobs().empty() ||
      !CompilerInvocation::CreateFromArgs(
          compiler.getInvocation(), ArrayRef(plan->getJobs().begin()->getArguments()).drop_front(),
          compiler.getDiagnostics()))
    return false;
  compiler.createDiagnostics();
  compiler.LoadRequestedPlugins();

  std::vector<std::string> &for_llvm = compiler.getFrontendOpts().LLVMArgs;
  for_llvm.insert(for_llvm.begin(), "nvrtc");
  return llvm::cl::ParseCommandLineOptions(int(for_llvm.size()), pointers_to(for_llvm).data());
}

} // namespace

void load_clang(const std::string &cuda_path) {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
  llvm::sys::DynamicLibrary::LoadLibraryPermanently((cuda_path + "/plugin/cupola.so").c_str());
}

std::optional<Translation> translate(std::vector<std::string> command, const Sources &sources,
                                     const std::string &cuda_path) {
  // The folder is for __has_include.
  command.insert(command.begin() + 1, {"-I", header_folder});
  command.insert(command.end(), {"-include", command_line_path, "-S", main_path, "-o", "-"});

  // The process is about to end, so these are never freed.
  CompilerInstance &compiler = *new CompilerInstance;
  Action &action = *new Action(sources, cuda_path);
  SmallString<0> &ptx = *new SmallString<0>;
  if (!configure(compiler, command))
    return std::nullopt;
  if (!sources.has_libdevice)
    compiler.getCodeGenOpts().LinkBitcodeFiles.clear();
  const auto add_file = [&](const std::string &path, const std::string &text) {
    compiler.getPreprocessorOpts().addRemappedFile(
        path, llvm::MemoryBuffer::getMemBuffer(text, path).release());
  };
  add_file(main_path, sources.main);
  add_file(command_line_path, sources.command_line);
  for (const auto &[name, text] : sources.headers)
    add_file(path_of(name), text);
  compiler.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(ptx));
  if (!compiler.ExecuteAction(action))
    return std::nullopt;
  return Translation{std::string(ptx), action.symbols};
}

} // namespace cupola::rtc
