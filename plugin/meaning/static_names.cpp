// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   static __constant__ float weights[64];
//   cuModuleGetGlobal(&address, nullptr, module, "weights");
//
// A program that loads a module itself reaches its variables by name, and nvcc gives a static one its
// plain name. Clang mangles it, and as it sees nothing write the variable, folds each read to the
// initial value. In a module that has no host side we give it that name, and keep it.
#include "front_end.h"
#include "versions.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>

namespace cupola {
namespace {

class StaticNames : public Watcher {
public:
  explicit StaticNames(clang::ASTContext &context) : context_(context) {}

  void on_variable(clang::VarDecl &variable) override {
    using namespace clang;
    if (!(is_marked<CUDAConstantAttr>(variable) || is_marked<CUDADeviceAttr>(variable)) ||
        variable.isExternallyVisible() || variable.getDescribedVarTemplate() ||
        isa<VarTemplateSpecializationDecl>(variable) ||
        !variable.getDeclContext()->getRedeclContext()->isTranslationUnit() ||
        variable.hasAttr<AsmLabelAttr>())
      return;
    variable.addAttr(implicit_asm_label(context_, variable.getName()));
    variables_.push_back(&variable);
  }

  // Headers define large tables that most programs never name.
  void on_end() override {
    for (clang::VarDecl *variable : variables_)
      if (variable->isReferenced()) {
        variable->addAttr(clang::UsedAttr::CreateImplicit(context_));
        context_.CUDADeviceVarODRUsedByHost.insert(variable);
      }
  }

private:
  clang::ASTContext &context_;
  llvm::SmallVector<clang::VarDecl *> variables_;
};

} // namespace

std::unique_ptr<Watcher> watch_static_names(clang::ASTContext &context) {
  return std::make_unique<StaticNames>(context);
}

} // namespace cupola
