// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ const int table[] = {10, 20};
//   __host__ __device__ int get(int i) { return table[i]; }
//
// On the host a device variable is a shadow, whose address names it to the runtime. Clang leaves the
// shadow's value undefined; nvcc gives a constant its value. We attach the value to the variable as
// an annotation, and a pass moves it into the shadow.
#include "annotations.h"
#include "front_end.h"
#include "meaning.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <llvm/IR/Constants.h>

namespace cupola {
namespace {

constexpr llvm::StringLiteral shadow_value_name = "cupola.shadow_value";

// The host has nothing to put for the address of a device function.
bool names_a_function(const clang::APValue &value) {
  const auto any = [](unsigned count, auto part) {
    return llvm::any_of(llvm::seq(count), [&](unsigned i) { return names_a_function(part(i)); });
  };
  using Part = const clang::APValue &;
  switch (value.getKind()) {
  case clang::APValue::LValue:
    return isa_and_nonnull<clang::FunctionDecl>(
        value.getLValueBase().dyn_cast<const clang::ValueDecl *>());
  case clang::APValue::MemberPointer:
    return isa_and_nonnull<clang::FunctionDecl>(value.getMemberPointerDecl());
  case clang::APValue::Array:
    return any(value.getArrayInitializedElts(),
               [&](unsigned i) -> Part { return value.getArrayInitializedElt(i); }) ||
           (value.hasArrayFiller() && names_a_function(value.getArrayFiller()));
  case clang::APValue::Struct:
    return any(value.getStructNumBases(),
               [&](unsigned i) -> Part { return value.getStructBase(i); }) ||
           any(value.getStructNumFields(),
               [&](unsigned i) -> Part { return value.getStructField(i); });
  case clang::APValue::Union:
    return names_a_function(value.getUnionValue());
  default:
    return false;
  }
}

class Shadows : public Watcher {
public:
  explicit Shadows(clang::ASTContext &context) : context_(context) {}

  void on_variable(clang::VarDecl &variable) override {
    using namespace clang;
    if (!(variable.hasAttr<CUDADeviceAttr>() || variable.hasAttr<CUDAConstantAttr>()) ||
        !variable.getType().isConstant(context_) || !variable.hasInit() ||
        variable.getInit()->isValueDependent() || !seen_.insert(&variable).second)
      return;
    const APValue *value = variable.evaluateValue();
    if (!value || names_a_function(*value))
      return;
    Expr *argument = clang::ConstantExpr::Create(context_, variable.getInit(), *value);
    variable.addAttr(AnnotateAttr::CreateImplicit(context_, shadow_value_name, &argument, 1));
  }

private:
  clang::ASTContext &context_;
  llvm::DenseSet<const clang::VarDecl *> seen_;
};

} // namespace

std::unique_ptr<Watcher> watch_shadows(clang::ASTContext &context) {
  return std::make_unique<Shadows>(context);
}

bool give_shadows_values(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  const std::vector<Annotation> values = take_annotations(module, shadow_value_name);
  // One shadow's value may hold the address of another.
  const SmallVector<TrackingVH<Constant>> tracked(
      map_range(values, [](const Annotation &each) { return each.arguments[0]; }));
  for (auto [annotation, handle] : zip(values, tracked)) {
    auto *shadow = cast<GlobalVariable>(annotation.target);
    Constant *value = handle;
    if (value->getType()->isIntegerTy(1))
      value = ConstantInt::get(shadow->getValueType(), value->isOneValue());
    // A value's type may differ from the variable's, as that of a union does.
    auto *filled = new GlobalVariable(module, value->getType(), shadow->isConstant(),
                                      shadow->getLinkage(), value);
    filled->copyAttributesFrom(shadow);
    filled->setComdat(shadow->getComdat());
    filled->copyMetadata(shadow, 0);
    filled->takeName(shadow);
    shadow->replaceAllUsesWith(filled);
    shadow->eraseFromParent();
  }
  return !values.empty();
}

} // namespace cupola
