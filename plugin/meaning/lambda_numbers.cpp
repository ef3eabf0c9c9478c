// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #ifndef __CUDA_ARCH__
//   auto log = [] {};
//   #endif
//   call<<<1, 1>>>([] __device__ {});
//
// A kernel's name holds the number of its lambda in the function, and here the two sides count
// differently: the host asks for the kernel of the next lambda. As nvcc does, we count the lambdas
// that are marked __device__ apart from the others. A lambda around one counts as marked.
#include "front_end.h"

#include <clang/AST/ASTMutationListener.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>

namespace cupola {
namespace {

class LambdaNumbers : public clang::ASTConsumer, clang::ASTMutationListener {
  clang::ASTMutationListener *GetASTMutationListener() override { return this; }

  // A lambda is complete after those inside it, and before anything is instantiated with it.
  void CompletedTagDefinition(const clang::TagDecl *tag) override {
    using namespace clang;
    const auto *lambda = dyn_cast<CXXRecordDecl>(tag);
    if (!lambda || !lambda->isLambda() || lambda->isInvalidDecl() || !counts(*lambda))
      return;
    if (const auto *outer = dyn_cast<CXXMethodDecl>(lambda->getDeclContext()))
      around_marked_.insert(outer->getParent());

    // Far above the numbers that Clang gives the others.
    constexpr unsigned first = 1'000'000;
    CXXRecordDecl::LambdaNumbering numbering = lambda->getLambdaNumbering();
    numbering.ManglingNumber = first + counts_[{lambda->getDeclContext(), numbering.ContextDecl}]++;
    const_cast<CXXRecordDecl *>(lambda)->setLambdaNumbering(numbering);
  }

  bool counts(const clang::CXXRecordDecl &lambda) const {
    return lambda.getLambdaManglingNumber() != 0 &&
           (is_marked<clang::CUDADeviceAttr>(*lambda.getLambdaCallOperator()) ||
            around_marked_.contains(&lambda));
  }

  llvm::DenseSet<const clang::CXXRecordDecl *> around_marked_;
  llvm::DenseMap<std::pair<const clang::DeclContext *, const clang::Decl *>, unsigned> counts_;
};

} // namespace

std::unique_ptr<clang::ASTConsumer> number_lambdas() { return std::make_unique<LambdaNumbers>(); }

} // namespace cupola
