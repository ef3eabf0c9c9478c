// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   auto scale = [] __device__(int x) { return 2 * x; };
//   static_assert(__nv_is_extended_device_lambda_closure_type(decltype(scale)));
//
// nvcc calls a lambda extended if it is marked __device__ and stands in host code, and has traits that
// tell the kinds apart. We give such a lambda's class a member type, which the headers' traits look for.
#include "front_end.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ASTMutationListener.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>

namespace cupola {
namespace {

bool stands_in_host_code(const clang::CXXRecordDecl &lambda) {
  using namespace clang;
  const auto *function = dyn_cast<FunctionDecl>(lambda.getDeclContext());
  if (!function || function->hasAttr<CUDAGlobalAttr>())
    return false;
  if (is_marked<CUDADeviceAttr>(*function))
    return is_marked<CUDAHostAttr>(*function);
  const auto *method = dyn_cast<CXXMethodDecl>(function);
  return !method || !method->getParent()->isLambda() || stands_in_host_code(*method->getParent());
}

void add_mark(clang::CXXRecordDecl &lambda, llvm::StringRef name) {
  clang::ASTContext &context = lambda.getASTContext();
  auto *mark = clang::TypedefDecl::Create(context, &lambda, {}, {}, &context.Idents.get(name),
                                          context.getTrivialTypeSourceInfo(context.VoidTy));
  mark->setImplicit();
  mark->setAccess(clang::AS_public);
  lambda.addDecl(mark);
}

class LambdaTraits : public clang::ASTConsumer, clang::ASTMutationListener {
  clang::ASTMutationListener *GetASTMutationListener() override { return this; }

  void CompletedTagDefinition(const clang::TagDecl *tag) override {
    using namespace clang;
    auto *lambda = dyn_cast<CXXRecordDecl>(const_cast<TagDecl *>(tag));
    if (!lambda || !lambda->isLambda() || lambda->isInvalidDecl())
      return;
    const CXXMethodDecl &call = *lambda->getLambdaCallOperator();
    if (!is_marked<CUDADeviceAttr>(call) || !stands_in_host_code(*lambda))
      return;
    if (is_marked<CUDAHostAttr>(call)) {
      add_mark(*lambda, "__cupola_for_both_sides");
      return;
    }
    add_mark(*lambda, "__cupola_for_the_device");
    const QualType result = call.getDeclaredReturnType();
    if (!result->getContainedAutoType() && !result->isDependentType())
      add_mark(*lambda, "__cupola_names_its_result");
  }
};

} // namespace

std::unique_ptr<clang::ASTConsumer> mark_extended_lambdas() {
  return std::make_unique<LambdaTraits>();
}

} // namespace cupola
