// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __shared__ char bytes[1024];    float4 v = *(float4 *)&bytes[i];
//
// Where Clang can see the variable behind a cast, it keeps that variable's alignment, and so loads 16
// single bytes. nvcc takes the cast at its word. Clang does too once the pointer has been through a
// unary plus, so we add one. align_variables.cpp then sees to it that the variable is aligned.
#include "meaning/front_end.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

namespace cupola {
namespace {

class CastAlignment : public Watcher {
public:
  explicit CastAlignment(clang::ASTContext &context) : context_(context) {}

  void on_statement(clang::Stmt &statement) override {
    using namespace clang;
    auto *cast = dyn_cast<ExplicitCastExpr>(&statement);
    if (!cast || cast->isInstantiationDependent())
      return;
    Expr *operand = cast->getSubExpr();
    const QualType from = operand->getType(), to = cast->getType();
    if (cast->getCastKind() == CK_BitCast && from->isPointerType() && to->isPointerType() &&
        alignment_of(to->getPointeeType()) > alignment_of(from->getPointeeType()))
      cast->setSubExpr(apply(UO_Plus, operand, from));
    else if (cast->getCastKind() == CK_LValueBitCast && alignment_of(to) > alignment_of(from) &&
             operand->isOrdinaryOrBitFieldObject() && !operand->refersToBitField())
      cast->setSubExpr(apply(UO_Deref, address_as(to, operand), to));
  }

private:
  clang::CharUnits alignment_of(clang::QualType type) const {
    return type->isIncompleteType() || type->isFunctionType() ? clang::CharUnits::One()
                                                              : context_.getTypeAlignInChars(type);
  }

  // +(T *)&object
  clang::Expr *address_as(clang::QualType type, clang::Expr *object) const {
    using namespace clang;
    const QualType pointer = context_.getPointerType(type);
    Expr *address = apply(UO_AddrOf, object, context_.getPointerType(object->getType()));
    return apply(
        UO_Plus,
        ImplicitCastExpr::Create(context_, pointer, CK_BitCast, address, nullptr, VK_PRValue, {}),
        pointer);
  }

  clang::Expr *apply(clang::UnaryOperatorKind kind, clang::Expr *operand,
                     clang::QualType type) const {
    using namespace clang;
    return clang::UnaryOperator::Create(context_, operand, kind, type,
                                        kind == UO_Deref ? VK_LValue : VK_PRValue, OK_Ordinary,
                                        operand->getExprLoc(), /*CanOverflow=*/false, {});
  }

  clang::ASTContext &context_;
};

} // namespace

std::unique_ptr<Watcher> watch_cast_alignment(clang::ASTContext &context) {
  return std::make_unique<CastAlignment>(context);
}

} // namespace cupola
