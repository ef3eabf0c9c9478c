// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   if (c == 'A') ++a; else if (c == 'C') ++b; else if (c == 'G') ++g;
//
// ptxas does away with a branch round a few instructions, but not with a switch, which LLVM makes of
// this, nor with one choice inside another. The lanes of a warp then part at each branch. Where the
// cases do very little, we compute them all and choose.
#include "loops.h"
#include "passes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/ProfDataUtils.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace cupola {
namespace {

using namespace llvm;

// Where a way out of a block leads, past a block of its own if it has one.
BasicBlock *end_of_case(BasicBlock *block, const BasicBlock *start) {
  const bool is_own = block->getUniquePredecessor() == start && block->getSingleSuccessor() &&
                      block->phis().empty() && !block->hasAddressTaken() &&
                      !block->getTerminator()->hasMetadata(LLVMContext::MD_loop);
  return is_own ? block->getSingleSuccessor() : block;
}

Value *value_by_way_of(BasicBlock *successor, const PHINode &phi, const BasicBlock *start) {
  return phi.getIncomingValueForBlock(successor == phi.getParent() ? start : successor);
}

// Whether the block is the `else if` of an earlier choice, whose other case leads to the meeting too.
bool is_inner_choice(BasicBlock &block, const BasicBlock *meeting) {
  BasicBlock *outer = block.getUniquePredecessor();
  return outer && isa<CmpInst>(block.front()) && hasNItems(block, 2) &&
         any_of(successors(outer), [&](BasicBlock *other) {
           return other != &block && end_of_case(other, outer) == meeting;
         });
}

// The block in which all cases meet, if they are cheap and safe to run regardless.
BasicBlock *find_meeting(Instruction &choice) {
  const unsigned most_instructions = isa<SwitchInst>(choice) ? 16 : 10;
  const BasicBlock *start = choice.getParent();
  BasicBlock *meeting = end_of_case(choice.getSuccessor(0), start);
  unsigned size = choice.getNumSuccessors() - 1;
  if (size > most_instructions || meeting == start || hasBranchWeightMD(choice))
    return nullptr;
  bool defeats_ptxas = isa<SwitchInst>(choice) || is_inner_choice(*choice.getParent(), meeting);
  for (BasicBlock *block : successors(&choice)) {
    if (block == meeting)
      continue;
    if (end_of_case(block, start) != meeting)
      return nullptr;
    for (const Instruction &instruction : drop_end(*block)) {
      size += machine_size(instruction);
      if (size > most_instructions || instruction.mayReadOrWriteMemory() ||
          !isSafeToSpeculativelyExecute(&instruction))
        return nullptr;
      defeats_ptxas |= isa<CmpInst>(instruction);
    }
  }
  for (const PHINode &phi : meeting->phis())
    for (BasicBlock *block : drop_begin(successors(&choice)))
      size +=
          value_by_way_of(block, phi, start) != value_by_way_of(choice.getSuccessor(0), phi, start);
  return defeats_ptxas && size <= most_instructions ? meeting : nullptr;
}

Value *choose(IRBuilder<> &builder, Instruction &choice, const PHINode &phi) {
  const auto value_for = [&](BasicBlock *block) {
    return value_by_way_of(block, phi, choice.getParent());
  };
  if (const auto *branch = dyn_cast<BranchInst>(&choice))
    return builder.CreateSelect(branch->getCondition(), value_for(branch->getSuccessor(0)),
                                value_for(branch->getSuccessor(1)));
  auto &cases = cast<SwitchInst>(choice);
  Value *otherwise = value_for(cases.getDefaultDest());
  Value *chosen = otherwise;
  for (const auto &each : cases.cases())
    if (Value *value = value_for(each.getCaseSuccessor()); value != otherwise)
      chosen = builder.CreateSelect(builder.CreateICmpEQ(cases.getCondition(), each.getCaseValue()),
                                    value, chosen);
  return chosen;
}

// a ? (b ? x : y) : y  becomes  (a && b) ? x : y, in each of its four spellings; LLVM knows two. A
// comparison takes in the other condition for nothing, so that saves an instruction.
bool join_conditions(SelectInst &outer) {
  IRBuilder<> builder(&outer);
  for (const unsigned side : {1, 2}) {
    auto *inner = dyn_cast<SelectInst>(outer.getOperand(side));
    Value *otherwise = outer.getOperand(3 - side);
    if (!inner || !inner->hasOneUse() || inner->getOperand(side) != otherwise ||
        outer.getType()->isVectorTy() || outer.getType()->isIntegerTy(1))
      continue;
    Value *first = outer.getCondition(), *second = builder.CreateNot(inner->getCondition());
    outer.setCondition(side == 1 ? builder.CreateLogicalAnd(first, second)
                                 : builder.CreateLogicalOr(first, second));
    outer.setOperand(side, inner->getOperand(3 - side));
    return true;
  }
  return false;
}

void flatten(Instruction &choice, BasicBlock &meeting) {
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
  for (PHINode &phi : meeting.phis()) {
    Value *chosen = choose(builder, choice, phi);
    phi.removeIncomingValueIf([&](unsigned index) { return phi.getIncomingBlock(index) == start; },
                              /*DeletePHIIfEmpty=*/false);
    phi.addIncoming(chosen, start);
  }
  builder.CreateBr(&meeting)->copyMetadata(choice, LLVMContext::MD_loop);
  choice.eraseFromParent();
  DeleteDeadBlocks(cases.getArrayRef());
}

} // namespace

bool flatten_branches(Function &function, FunctionAnalysisManager &) {
  SmallVector<Instruction *> choices;
  for (BasicBlock &block : function)
    if (Instruction *last = block.getTerminator();
        isa<BranchInst, SwitchInst>(last) && last->getNumSuccessors() > 1)
      choices.push_back(last);
  bool changed = false;
  for (Instruction *choice : choices)
    if (BasicBlock *meeting = find_meeting(*choice)) {
      flatten(*choice, *meeting);
      changed = true;
    }
  for (Instruction &instruction : instructions(function))
    if (auto *choice = dyn_cast<SelectInst>(&instruction))
      changed |= join_conditions(*choice);
  return changed;
}

} // namespace cupola
