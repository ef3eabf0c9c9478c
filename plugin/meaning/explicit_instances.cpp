// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   template <class T, std::enable_if_t<sizeof(T) == 4, int> = 0> int fill(T *);
//   template int fill<float>(float *);
//
// From version 18 on Clang mangles such an instance unlike GCC, and the full routes ask it for GCC's
// name. A caller that Clang compiled without that flag uses the other. So an explicit instance or
// specialisation gets both.
#include "annotations.h"
#include "front_end.h"
#include "meaning.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Mangle.h>
#include <clang/Frontend/CompilerInstance.h>

namespace cupola {
namespace {

class ExplicitInstances : public Watcher {
public:
  explicit ExplicitInstances(clang::CompilerInstance &compiler)
      : compiler_(compiler), mangler_(compiler.getASTContext().createMangleContext()) {}

  void on_function(clang::FunctionDecl &function) override {
    using namespace clang;
    if (!function.getPrimaryTemplate() || !function.isExternallyVisible() ||
        isa<CXXConstructorDecl, CXXDestructorDecl>(function) ||
        !llvm::is_contained({TSK_ExplicitInstantiationDefinition, TSK_ExplicitSpecialization},
                            function.getTemplateSpecializationKind()))
      return;
    const std::string ours = mangle(function);
    LangOptions &language = compiler_.getLangOpts();
    const LangOptions::ClangABI asked = language.getClangABICompat();
    language.setClangABICompat(LangOptions::ClangABI::Latest);
    const std::string latest = mangle(function);
    language.setClangABICompat(asked);
    if (latest == ours)
      return;
    ASTContext &context = compiler_.getASTContext();
    function.addAttr(AnnotateAttr::CreateImplicit(context, "cupola.alias " + latest, nullptr, 0));
  }

private:
  std::string mangle(clang::FunctionDecl &function) {
    std::string name;
    llvm::raw_string_ostream stream(name);
    mangler_->mangleName(clang::GlobalDecl(&function), stream);
    return name;
  }

  clang::CompilerInstance &compiler_;
  std::unique_ptr<clang::MangleContext> mangler_;
};

} // namespace

std::unique_ptr<Watcher> watch_explicit_instances(clang::CompilerInstance &compiler) {
  return std::make_unique<ExplicitInstances>(compiler);
}

bool alias_explicit_instances(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  const std::vector<Annotation> aliases = take_annotations(module, "cupola.alias ");
  for (const Annotation &alias : aliases)
    if (!alias.target->isDeclarationForLinker() && !module.getNamedValue(alias.rest_of_name))
      GlobalAlias::create(GlobalValue::WeakODRLinkage, alias.rest_of_name, alias.target)
          ->setVisibility(alias.target->getVisibility());
  return !aliases.empty();
}

} // namespace cupola
