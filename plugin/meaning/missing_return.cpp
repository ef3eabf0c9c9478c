// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ Vec &operator+=(Vec &a, Vec b) { a.x += b.x; }
//
// Clang takes the end of a function that has a result for unreachable, and drops the work before it.
// -fno-strict-return stops that, except for a reference or a class with a destructor. We have such a
// function return zero, as main does.
#include "front_end.h"

#include <clang/AST/ASTContext.h>
#include <clang/Analysis/CFG.h>

namespace cupola {
namespace {

bool ends_by_leaving(const clang::CFGBlock &block) {
  using namespace clang;
  if (block.hasNoReturnElement() || isa_and_nonnull<CXXTryStmt>(block.getTerminatorStmt()))
    return true;
  return llvm::any_of(block, [](const CFGElement &element) {
    const std::optional<CFGStmt> statement = element.getAs<CFGStmt>();
    return statement && isa<ReturnStmt, CXXThrowExpr>(statement->getStmt());
  });
}

bool can_fall_off(clang::FunctionDecl &function, clang::ASTContext &context) {
  using namespace clang;
  const auto *body = dyn_cast<CompoundStmt>(function.getBody());
  if (!body || isa_and_nonnull<ReturnStmt>(body->body_back()))
    return false;
  const std::unique_ptr<CFG> graph = CFG::buildCFG(&function, function.getBody(), &context, {});
  if (!graph)
    return false;
  llvm::DenseSet<CFGBlock *> reached;
  reached.insert(&graph->getEntry());
  for (llvm::SmallVector<CFGBlock *> pending = {&graph->getEntry()}; !pending.empty();) {
    CFGBlock *block = pending.pop_back_val();
    for (CFGBlock *next : block->succs())
      if (next == &graph->getExit() && !ends_by_leaving(*block))
        return true;
      else if (next && reached.insert(next).second)
        pending.push_back(next);
  }
  return false;
}

class MissingReturns : public Watcher {
public:
  explicit MissingReturns(clang::ASTContext &context) : context_(context) {}

  void on_function(clang::FunctionDecl &function) override {
    const clang::QualType result = function.getReturnType();
    if (!result->isVoidType() && !result.isTriviallyCopyableType(context_) &&
        !function.isNoReturn() && can_fall_off(function, context_))
      function.setHasImplicitReturnZero(true);
  }

private:
  clang::ASTContext &context_;
};

} // namespace

std::unique_ptr<Watcher> watch_missing_returns(clang::ASTContext &context) {
  return std::make_unique<MissingReturns>(context);
}

} // namespace cupola
