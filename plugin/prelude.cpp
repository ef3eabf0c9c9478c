// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The headers that every file reads use a hundred templates, most of them in <cmath>. Clang instantiates
// those at the end of each file, which a precompiled header would not save. We have it done where the
// headers end, with a precompiled header or without, so that both give the same object.
#include "consumers.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Sema/Sema.h>

namespace cupola {
namespace {

class PreludeEnd : public clang::ASTConsumer {
public:
  explicit PreludeEnd(clang::CompilerInstance &compiler) : compiler_(compiler) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (const clang::Decl *declaration : group)
      if (const auto *mark = llvm::dyn_cast<clang::NamespaceDecl>(declaration);
          mark && mark->getName() == "__cupola_all_is_read" && !mark->isFromASTFile())
        compiler_.getSema().PerformPendingInstantiations();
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
