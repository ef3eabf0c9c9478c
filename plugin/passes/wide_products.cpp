// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   cvt.s64.s32 wide, i;  ...  shl.b64 offset, wide, 2;    // for  mul.wide.s32 offset, i, 4;
//
// A GPU widens an index, scales it and adds it to a pointer in one instruction. The back end chooses that
// form only if the widening is in the same block as the product, and LLVM shares one among all blocks.
// We give each block its own.
#include "passes.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

bool is_widening(const Value *value) {
  return isa<SExtInst, ZExtInst>(value) && value->getType()->isIntegerTy(64) &&
         cast<CastInst>(value)->getSrcTy()->isIntegerTy(32);
}

bool is_factor(const Use &use) {
  const auto *user = cast<Instruction>(use.getUser());
  if (const auto *address = dyn_cast<GetElementPtrInst>(user))
    return !address->getSourceElementType()->isIntegerTy(8);
  if (user->getOpcode() == Instruction::Shl)
    return isa<Constant>(user->getOperand(1));
  return user->getOpcode() == Instruction::Mul && all_of(user->operands(), [](const Value *each) {
           return is_widening(each) || isa<Constant>(each);
         });
}

// LLVM also widens in each of two paths, where one of them has to in any case.
bool widen_after_meeting(PHINode &phi, const DominatorTree &dominators) {
  const auto *first = dyn_cast<Instruction>(phi.getIncomingValue(0));
  if (!first || !is_widening(first) || !dominators.dominates(first->getOperand(0), &phi) ||
      !all_of(phi.incoming_values(), [&](Value *each) {
        return isa<Instruction>(each) && first->isIdenticalTo(cast<Instruction>(each));
      }))
    return false;
  Instruction *copy = first->clone();
  copy->insertInto(phi.getParent(), phi.getParent()->getFirstInsertionPt());
  phi.replaceAllUsesWith(copy);
  phi.eraseFromParent();
  return true;
}

} // namespace

bool widen_at_products(Function &function, FunctionAnalysisManager &analyses) {
  const DominatorTree &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
  bool changed = false;
  for (BasicBlock &block : function)
    for (PHINode &phi : make_early_inc_range(block.phis()))
      changed |= widen_after_meeting(phi, dominators);

  SmallVector<Instruction *> widenings;
  for (Instruction &instruction : instructions(function))
    if (is_widening(&instruction))
      widenings.push_back(&instruction);
  for (Instruction *widening : widenings) {
    SmallDenseMap<BasicBlock *, Instruction *> copies;
    for (Use &use : make_early_inc_range(widening->uses())) {
      BasicBlock *block = cast<Instruction>(use.getUser())->getParent();
      if (block == widening->getParent() || !is_factor(use))
        continue;
      Instruction *&copy = copies[block];
      if (!copy) {
        copy = widening->clone();
        copy->insertInto(block, block->getFirstInsertionPt());
      }
      use.set(copy);
      changed = true;
    }
    if (widening->use_empty())
      widening->eraseFromParent();
  }
  return changed;
}

} // namespace cupola
