// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   template <int Bits> __device__ unsigned mask() { return (1u << Bits) - 1; }    // Bits = 32
//
// Where both operands are constants, Clang folds a shift by the width or more before any pass sees
// it: to poison, or to a shift by one less. The GPU shifts every bit out, and so do we.
#include "front_end.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

namespace cupola {
namespace {

class ConstantShifts : public Watcher {
public:
  explicit ConstantShifts(clang::ASTContext &context) : context_(context) {}

  void on_statement(clang::Stmt &statement) override {
    if (auto *shift = dyn_cast<clang::BinaryOperator>(&statement); shift && shift->isShiftOp())
      mend(*shift);
    else if (auto *name = dyn_cast<clang::DeclRefExpr>(&statement))
      mend_constant(name->getDecl());
  }

private:
  void mend(clang::BinaryOperator &shift) {
    using namespace clang;
    const QualType type = shift.getType();
    Expr::EvalResult count;
    if (shift.isValueDependent() || !type->isIntegerType() ||
        !shift.getRHS()->EvaluateAsInt(count, context_))
      return;
    const unsigned width = context_.getIntWidth(type);
    if (count.Val.getInt().ult(width))
      return;
    const bool keeps_sign = shift.getOpcode() == BO_Shr && type->isSignedIntegerType();
    shift.setRHS(IntegerLiteral::Create(context_, llvm::APInt(width, keeps_sign ? width - 1 : 0),
                                        type, shift.getRHS()->getExprLoc()));
    if (!keeps_sign)
      shift.setOpcode(BO_And);
    mended_any_ = true;
  }

  // Clang remembers the value of `const unsigned mask = (1u << 32) - 1`. One that has passed as a
  // constant expression holds no such shift.
  void mend_constant(clang::ValueDecl *declaration) {
    auto *variable = dyn_cast<clang::VarDecl>(declaration);
    clang::EvaluatedStmt *memory = variable ? variable->getEvaluatedStmt() : nullptr;
    if (!memory || memory->HasConstantInitialization || !variable->getType().isConstQualified() ||
        !seen_.insert(variable).second)
      return;
    for (llvm::SmallVector<clang::Stmt *> pending = {variable->getInit()}; !pending.empty();)
      if (clang::Stmt *statement = pending.pop_back_val()) {
        on_statement(*statement);
        append_range(pending, statement->children());
      }
    if (mended_any_)
      memory->WasEvaluated = false;
  }

  clang::ASTContext &context_;
  llvm::DenseSet<const clang::VarDecl *> seen_;
  bool mended_any_ = false;
};

} // namespace

std::unique_ptr<Watcher> watch_constant_shifts(clang::ASTContext &context) {
  return std::make_unique<ConstantShifts>(context);
}

} // namespace cupola
