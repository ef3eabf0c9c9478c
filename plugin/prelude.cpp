// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The headers that every file reads use a hundred templates, most of them in <cmath>. Clang instantiates
// those at the end of each file, which a precompiled header would not save. We have it done where the
// headers end, with a precompiled header or without, so that both give the same object.
//
// Clang also lists each of their functions, to see at the end whether one that it emits has a deferred
// error. Loading them for that would be much of a small compile, and none has.
#include "consumers.h"
#include "dialect/versions.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Sema/Sema.h>

namespace cupola {
namespace {

// Clang's own calls, such as that for a complex product, know a function by its symbol alone. They find
// it only if it has been loaded.
bool can_wait_for_lookup(const clang::Decl *declaration) {
  const auto *function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
  return function && !function->isExternC() && !function->hasAttr<clang::AsmLabelAttr>();
}

// Where the C and C++ libraries are read too, one of their functions may share its symbol with ours.
bool has_its_own_symbol(const clang::Decl *declaration) {
  if (!can_wait_for_lookup(declaration))
    return false;
  const auto &function = llvm::cast<clang::FunctionDecl>(*declaration);
  if (!function.isExternallyVisible())
    return true;
  const auto is_the_hosts_form = [&](const clang::NamedDecl *declared) {
    const clang::FunctionDecl *other = declared->getAsFunction();
    return other && !other->hasAttr<clang::CUDADeviceAttr>() &&
           (function.isTemplateInstantiation() ||
            function.getASTContext().hasSameFunctionTypeIgnoringExceptionSpec(other->getType(),
                                                                              function.getType()));
  };
  return !function.isOverloadedOperator() &&
         llvm::none_of(
             function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()),
             is_the_hosts_form);
}

class PreludeEnd : public clang::ASTConsumer {
public:
  explicit PreludeEnd(clang::CompilerInstance &compiler) : compiler_(compiler) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (const clang::Decl *declaration : group) {
      const auto *mark = llvm::dyn_cast<clang::NamespaceDecl>(declaration);
      if (!mark || mark->isFromASTFile())
        continue;
      if (mark->getName() == "__cupola_all_is_read") {
        compiler_.getSema().PerformPendingInstantiations();
        dialect::forget_functions_to_check(compiler_.getSema(), has_its_own_symbol);
      } else if (mark->getName() == "__cupola_rtc_is_read") {
        dialect::forget_functions_to_check(compiler_.getSema(), can_wait_for_lookup);
      }
    }
    return true;
  }

private:
  clang::CompilerInstance &compiler_;
};

} // namespace

void finish_prelude(clang::CompilerInstance &compiler, Consumers &consumers) {
  consumers.push_back(std::make_unique<PreludeEnd>(compiler));
}

} // namespace cupola
