// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   return exp(a) * sin(b) + exp(c) * sin(d) + ... ;
//
// LLVM moves arithmetic down towards its use, in the hope that a branch will skip it. Math functions are
// full of branches that meet again, so nothing is skipped: all the sums end up at the bottom, and each
// term holds its registers until then. We switch that off in the optimiser. The back end still moves what
// a branch can skip, and we keep it from moving arithmetic past a rare case.
#include "passes.h"

#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/ProfDataUtils.h>
#include <llvm/Support/CommandLine.h>

namespace cupola {
namespace {

using namespace llvm;

// Whether all that use the value come after the ways out of its block have met, and one is sure to run.
bool is_needed_past(const Instruction &value, const BasicBlock &meeting,
                    const DominatorTree &dominators, const PostDominatorTree &ends) {
  const auto block_of = [](const User *user) { return cast<Instruction>(user)->getParent(); };
  return all_of(value.users(),
                [&](const User *user) { return dominators.dominates(&meeting, block_of(user)); }) &&
         any_of(value.users(),
                [&](const User *user) { return ends.dominates(block_of(user), &meeting); });
}

// An asm with no text uses the value, and costs nothing.
void hold(Instruction &value) {
  IRBuilder<> builder(value.getParent()->getTerminator());
  auto *type = FunctionType::get(builder.getVoidTy(), value.getType(), /*isVarArg=*/false);
  builder.CreateCall(InlineAsm::get(type, "", value.getType()->isDoubleTy() ? "d" : "f",
                                    /*hasSideEffects=*/true),
                     &value);
}

} // namespace

// The optimiser has only this global, which an earlier compile in the process may have set.
void forbid_sinking(const Options &options) {
  static_cast<cl::opt<bool> *>(cl::getRegisteredOptions().lookup("instcombine-code-sinking"))
      ->setValue(!options.allows("source-order"));
}

bool hold_arithmetic(Function &function, FunctionAnalysisManager &analyses) {
  bool changed = false;
  for (BasicBlock &block : function) {
    if (!hasBranchWeightMD(*block.getTerminator()))
      continue;
    const auto &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
    const auto &ends = analyses.getResult<PostDominatorTreeAnalysis>(function);
    const BasicBlock *meeting = ends.getNode(&block)->getIDom()->getBlock();
    for (Instruction &value : block)
      if (meeting && (value.getType()->isFloatTy() || value.getType()->isDoubleTy()) &&
          !isa<PHINode, LoadInst>(value) && is_needed_past(value, *meeting, dominators, ends)) {
        hold(value);
        changed = true;
      }
  }
  return changed;
}

} // namespace cupola
