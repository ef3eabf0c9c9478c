// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   @p bra exit;  bra.uni loop;    // for  @!p bra loop;
//
// ptxas unrolls a loop further, as far as the registers allow, but only if it ends in a conditional
// branch back. The back end cannot turn a condition round, so we do that before it starts.
#include "passes.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace cupola {

bool branch_back_when_true(llvm::Function &function, llvm::FunctionAnalysisManager &analyses) {
  using namespace llvm;
  bool changed = false;
  for (const Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder()) {
    BasicBlock *latch = loop->getLoopLatch();
    auto *branch = latch ? dyn_cast<BranchInst>(latch->getTerminator()) : nullptr;
    if (!branch || !branch->isConditional())
      continue;
    // It does turn a branch round that leads to the very next block.
    if (latch->getNextNode() == loop->getHeader()) {
      latch->moveAfter(*pred_begin(latch));
      changed = true;
    }
    if (branch->getSuccessor(0) != loop->getHeader()) {
      IRBuilder<> builder(branch);
      InvertBranch(branch, builder);
      changed = true;
    }
  }
  return changed;
}

} // namespace cupola
