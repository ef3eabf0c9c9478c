// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   if (c == 'A') ++a; else if (c == 'C') ++b; else if (c == 'G') ++g;
//
// LLVM makes a switch of this, and the back end a tree of branches, at which the lanes of a warp part.
// Where the cases do very little, we compute them all and choose.
#include "loops.h"
#include "passes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace cupola {
namespace {

using namespace llvm;

// Where a way out of the switch leads, past a block of its own if it has one.
BasicBlock *end_of_case(BasicBlock *block, const SwitchInst &choice) {
  const bool is_own = block->getUniquePredecessor() == choice.getParent() &&
                      block->getSingleSuccessor() && block->phis().empty() &&
                      !block->hasAddressTaken();
  return is_own ? block->getSingleSuccessor() : block;
}

// The block in which all cases meet, if they are cheap and safe to run regardless.
BasicBlock *find_meeting(SwitchInst &choice) {
  constexpr unsigned most_instructions = 16;
  BasicBlock *meeting = end_of_case(choice.getDefaultDest(), choice);
  if (choice.getNumCases() > most_instructions || meeting == choice.getParent())
    return nullptr;
  unsigned size = choice.getNumCases();
  for (BasicBlock *block : successors(&choice)) {
    if (block == meeting)
      continue;
    if (end_of_case(block, choice) != meeting)
      return nullptr;
    for (const Instruction &instruction : drop_end(*block)) {
      if (instruction.mayReadOrWriteMemory() || !isSafeToSpeculativelyExecute(&instruction))
        return nullptr;
      size += machine_size(instruction);
    }
  }
  const auto from = [&](BasicBlock *block) {
    return block == meeting ? choice.getParent() : block;
  };
  for (const PHINode &phi : meeting->phis())
    for (const auto &each : choice.cases())
      size += phi.getIncomingValueForBlock(from(each.getCaseSuccessor())) !=
              phi.getIncomingValueForBlock(from(choice.getDefaultDest()));
  return size <= most_instructions ? meeting : nullptr;
}

void flatten(SwitchInst &choice, BasicBlock &meeting) {
  BasicBlock *start = choice.getParent();
  SmallSetVector<BasicBlock *, 8> cases(succ_begin(start), succ_end(start));
  cases.remove(&meeting);
  for (BasicBlock *block : cases) {
    for (Instruction &instruction : drop_end(*block))
      instruction.dropUBImplyingAttrsAndMetadata();
    start->splice(choice.getIterator(), block, block->begin(),
                  block->getTerminator()->getIterator());
  }
  IRBuilder<> builder(&choice);
  const auto from = [&](BasicBlock *block) { return block == &meeting ? start : block; };
  for (PHINode &phi : meeting.phis()) {
    Value *otherwise = phi.getIncomingValueForBlock(from(choice.getDefaultDest()));
    Value *chosen = otherwise;
    for (const auto &each : choice.cases())
      if (Value *value = phi.getIncomingValueForBlock(from(each.getCaseSuccessor()));
          value != otherwise)
        chosen = builder.CreateSelect(
            builder.CreateICmpEQ(choice.getCondition(), each.getCaseValue()), value, chosen);
    phi.removeIncomingValueIf([&](unsigned index) { return phi.getIncomingBlock(index) == start; },
                              /*DeletePHIIfEmpty=*/false);
    phi.addIncoming(chosen, start);
  }
  builder.CreateBr(&meeting)->copyMetadata(choice, LLVMContext::MD_loop);
  choice.eraseFromParent();
  DeleteDeadBlocks(cases.getArrayRef());
}

} // namespace

bool flatten_switches(Function &function, FunctionAnalysisManager &) {
  SmallVector<SwitchInst *> switches;
  for (BasicBlock &block : function)
    if (auto *choice = dyn_cast<SwitchInst>(block.getTerminator()))
      switches.push_back(choice);
  bool changed = false;
  for (SwitchInst *choice : switches)
    if (BasicBlock *meeting = find_meeting(*choice)) {
      flatten(*choice, *meeting);
      changed = true;
    }
  return changed;
}

} // namespace cupola
