// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   out[i] = a[i] / scale + b[i];
//
// A division, a root or a math function has a branch in it, and ptxas moves no load across that. So
// the thread waits for a[i], and later all over again for b[i]. We move a load up to an earlier one
// where it is certain to be made anyway, and nothing in between can change what it reads.
#include "passes.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

namespace cupola {
namespace {

using namespace llvm;

// Whether ptxas writes the instruction with a branch to a slow path.
bool hides_branch(const Instruction &instruction) {
  if (instruction.getOpcode() == Instruction::FDiv)
    return !instruction.hasApproxFunc() || instruction.getType()->isDoubleTy();
  if (instruction.isIntDivRem())
    return instruction.getType()->isIntegerTy(64) && !isa<Constant>(instruction.getOperand(1));
  const auto *call = dyn_cast<CallInst>(&instruction);
  const StringRef name = call ? call->getCalledOperand()->getName() : "";
  return name.starts_with("llvm.sqrt.") || name.starts_with("llvm.nvvm.sqrt.r") ||
         name.starts_with("llvm.nvvm.div.r") || name.starts_with("llvm.nvvm.rcp.r");
}

// Follows a path that a thread takes in full, and gathers its loads into groups.
class Gatherer {
public:
  Gatherer(const DominatorTree &dominators, AAResults &aliases)
      : dominators_(dominators), aliases_(aliases) {}

  bool changed() const { return changed_; }
  void end_group() { leader_ = nullptr; }

  void visit(Instruction &instruction) {
    auto *load = dyn_cast<LoadInst>(&instruction);
    if (!load || !load->isSimple() || load->getPointerAddressSpace() != global_space)
      return pass(instruction);
    const unsigned registers = registers_of(*load);
    SmallVector<Instruction *> chain;
    if (!leader_ || !is_unchanged(*load) || registers_ + registers > most_registers) {
      leader_ = load;
      registers_ = registers;
      distance_ = 0;
      has_branched_ = false;
      stores_.clear();
    } else if (!has_branched_) {
      registers_ += registers;
    } else if (find_chain(load, chain)) {
      for (Instruction *link : chain)
        link->moveBefore(*leader_->getParent(), leader_->getIterator());
      registers_ += registers;
      changed_ = true;
    }
  }

  // An instruction that later loads would have to cross.
  void pass(Instruction &instruction) {
    has_branched_ |= hides_branch(instruction) ||
                     (instruction.isTerminator() && instruction.getNumSuccessors() > 1);
    if (auto *store = dyn_cast<StoreInst>(&instruction); store && store->isSimple())
      stores_.push_back(store);
    else if (instruction.mayHaveSideEffects() && !instruction.isLifetimeStartOrEnd())
      end_group();
    if (++distance_ > longest_move || stores_.size() > most_stores)
      end_group();
  }

private:
  static constexpr unsigned most_registers = 10, longest_move = 400, most_stores = 16,
                            longest_chain = 12;

  bool is_unchanged(LoadInst &load) const {
    return load.hasMetadata(LLVMContext::MD_invariant_load) ||
           all_of(stores_, [&](StoreInst *store) {
             return !is_contained({generic_space, global_space}, store->getPointerAddressSpace()) ||
                    aliases_.isNoAlias(MemoryLocation::get(store), MemoryLocation::get(&load));
           });
  }

  // The load and the arithmetic of its address, operands first.
  bool find_chain(Instruction *link, SmallVectorImpl<Instruction *> &chain,
                  unsigned depth = 0) const {
    for (Value *operand : link->operands()) {
      auto *earlier = dyn_cast<Instruction>(operand);
      if (!earlier || is_contained(chain, earlier) || dominators_.dominates(earlier, leader_))
        continue;
      if (depth > longest_chain || !is_address_arithmetic(*earlier) ||
          !find_chain(earlier, chain, depth + 1))
        return false;
    }
    chain.push_back(link);
    return chain.size() <= longest_chain;
  }

  static bool is_address_arithmetic(const Instruction &instruction) {
    if (const auto *load = dyn_cast<LoadInst>(&instruction))
      return load->getPointerAddressSpace() == parameter_space;
    return instruction.getType()->isIntOrPtrTy() && !instruction.isIntDivRem() &&
           isa<GetElementPtrInst, BinaryOperator, CastInst, MinMaxIntrinsic>(instruction);
  }

  const DominatorTree &dominators_;
  AAResults &aliases_;
  LoadInst *leader_ = nullptr;
  SmallVector<StoreInst *> stores_;
  unsigned registers_ = 0, distance_ = 0;
  bool has_branched_ = false, changed_ = false;
};

// The blocks between two, if they are few and hold no loop.
std::optional<SmallVector<BasicBlock *>> find_detour(BasicBlock &from, BasicBlock &to,
                                                     const LoopInfo &loops) {
  constexpr size_t most_blocks = 16;
  SmallVector<BasicBlock *> blocks = {&from};
  for (size_t index = 0; index < blocks.size(); ++index)
    for (BasicBlock *next : successors(blocks[index])) {
      if (loops.isLoopHeader(next) || loops.getLoopFor(next) != loops.getLoopFor(&from) ||
          blocks.size() > most_blocks)
        return std::nullopt;
      if (next != &to && !is_contained(blocks, next))
        blocks.push_back(next);
    }
  return SmallVector<BasicBlock *>(drop_begin(blocks));
}

} // namespace

bool move_loads_up(Function &function, FunctionAnalysisManager &analyses) {
  const auto &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
  const auto &ends = analyses.getResult<PostDominatorTreeAnalysis>(function);
  const auto &loops = analyses.getResult<LoopAnalysis>(function);
  Gatherer gatherer(dominators, analyses.getResult<AAManager>(function));
  SmallPtrSet<const BasicBlock *, 32> visited;
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
    gatherer.end_group();
    while (visited.insert(block).second) {
      for (Instruction &instruction : make_early_inc_range(*block))
        gatherer.visit(instruction);
      BasicBlock *next = ends.getNode(block)->getIDom()->getBlock();
      const auto detour = next && dominators.dominates(block, next)
                              ? find_detour(*block, *next, loops)
                              : std::nullopt;
      if (!detour)
        break;
      for (BasicBlock *aside : *detour)
        for (Instruction &instruction : *aside)
          gatherer.pass(instruction);
      block = next;
    }
  }
  return gatherer.changed();
}

} // namespace cupola
