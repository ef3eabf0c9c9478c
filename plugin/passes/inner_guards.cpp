// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int r = 0; r < height; ++r) for (int c = 0; c < width; ++c) best = max(best, a[r][c]);
//
// Each trip of the outer loop asks again whether the inner one runs at all. LLVM takes no such test out
// of a loop on a GPU, where lanes might disagree. They cannot where it is of the kernel's parameters,
// and then we make it once. The nest's copy for the other case has no inner loop, and so is small.
#include "loops.h"
#include "passes.h"
#include "versions.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr uint64_t largest_nest = 128;

bool is_of_parameters(const Value *value, unsigned depth = 4) {
  if (isa<Argument, Constant>(value))
    return true;
  if (const auto *load = dyn_cast<LoadInst>(value)) {
    const auto *base =
        dyn_cast<Argument>(load->getPointerOperand()->stripInBoundsConstantOffsets());
    return base && base->hasByValAttr();
  }
  return depth > 0 && isa<CmpInst, BinaryOperator, CastInst>(value) &&
         all_of(cast<User>(value)->operands(),
                [&](const Value *each) { return is_of_parameters(each, depth - 1); });
}

bool can_copy(const Loop &loop) {
  const auto is_convergent = [](const Instruction &instruction) {
    const auto *call = dyn_cast<CallBase>(&instruction);
    return call && call->isConvergent();
  };
  return loop.getSubLoops().size() == 1 && loop.isLoopSimplifyForm() && loop.isSafeToClone() &&
         machine_size(loop) <= largest_nest &&
         none_of(loop.blocks(), [&](BasicBlock *block) { return any_of(*block, is_convergent); });
}

// The clone is for the case that the guard does not lead to `entry`.
void test_once(Loop &nest, BranchInst &guard, const BasicBlock &entry, Loops &loops) {
  BasicBlock *test = nest.getLoopPreheader();
  BasicBlock *preheader = SplitBlock(test, test->getTerminator(), &loops.dominators, &loops.info);
  ValueToValueMapTy clone_of;
  BasicBlock *other = loops.clone(nest, *preheader, clone_of)->getLoopPreheader();

  IRBuilder<> builder(test->getTerminator());
  const bool enters_if = guard.getSuccessor(0) == &entry;
  builder.CreateCondBr(builder.CreateFreeze(guard.getCondition()), enters_if ? preheader : other,
                       enters_if ? other : preheader);
  test->getTerminator()->eraseFromParent();
  guard.setCondition(builder.getInt1(enters_if));
  cast<BranchInst>(clone_of[&guard])->setCondition(builder.getInt1(!enters_if));
}

} // namespace

bool lift_inner_guards(Function &function, FunctionAnalysisManager &analyses) {
  if (!is_kernel(function) || function.hasOptSize())
    return false;
  Loops loops(function, analyses);
  // No two of these nests overlap, as each has one innermost loop.
  SmallVector<std::tuple<Loop *, BranchInst *, BasicBlock *>, 2> nests;
  for (Loop *inner : loops.inside_out()) {
    BasicBlock *entry = inner->isInnermost() ? inner->getLoopPreheader() : nullptr;
    BasicBlock *before = entry ? entry->getSinglePredecessor() : nullptr;
    auto *guard = before ? dyn_cast<BranchInst>(before->getTerminator()) : nullptr;
    if (!guard || guard->isUnconditional() || isa<Constant>(guard->getCondition()) ||
        !is_of_parameters(guard->getCondition()))
      continue;
    Loop *nest = nullptr;
    for (Loop *outer = inner->getParentLoop();
         outer && outer->contains(guard) && outer->isLoopInvariant(guard->getCondition()) &&
         can_copy(*outer);
         outer = outer->getParentLoop())
      nest = outer;
    if (nest)
      nests.emplace_back(nest, guard, entry);
  }
  for (const auto &[nest, guard, entry] : nests) {
    test_once(*nest, *guard, *entry, loops);
    loops.dominators.recalculate(function);
  }
  return !nests.empty();
}

} // namespace cupola
