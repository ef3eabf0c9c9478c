// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "loops.h"

#include "passes.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/LCSSA.h>
#include <llvm/Transforms/Utils/LoopSimplify.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace cupola {

using namespace llvm;

static LoopInfo &canonical_loops(Function &function, FunctionAnalysisManager &analyses) {
  FunctionPassManager passes;
  passes.addPass(LoopSimplifyPass());
  passes.addPass(LCSSAPass());
  passes.run(function, analyses);
  return analyses.getResult<LoopAnalysis>(function);
}

Loops::Loops(Function &function, FunctionAnalysisManager &analyses)
    : info(canonical_loops(function, analyses)),
      dominators(analyses.getResult<DominatorTreeAnalysis>(function)),
      evolution(analyses.getResult<ScalarEvolutionAnalysis>(function)), function_(function),
      analyses_(analyses) {}

SmallVector<Loop *> Loops::inside_out() const {
  return to_vector(reverse(info.getLoopsInPreorder()));
}

bool Loops::unroll(Loop &loop, unsigned copies, Remainder remainder) {
  if (!loop.isLoopSimplifyForm() || !loop.isSafeToClone())
    return false;
  UnrollLoopOptions options = {};
  options.Count = copies;
  options.Runtime = remainder != Remainder::none;
  options.UnrollRemainder = remainder == Remainder::unrolled;
  options.AllowExpensiveTripCount = true;
  OptimizationRemarkEmitter remarks(&function_, nullptr);
  return UnrollLoop(&loop, options, &info, &evolution, &dominators,
                    &analyses_.getResult<AssumptionAnalysis>(function_),
                    &analyses_.getResult<TargetIRAnalysis>(function_), &remarks,
                    /*PreserveLCSSA=*/true) != LoopUnrollResult::Unmodified;
}

Loop *Loops::clone(Loop &loop, BasicBlock &place, ValueToValueMapTy &clone_of) {
  SmallVector<BasicBlock *> exits, blocks;
  loop.getUniqueExitBlocks(exits);
  Loop *copy = cloneLoopWithPreheader(&place, loop.getLoopPreheader()->getSinglePredecessor(),
                                      &loop, clone_of, "", &info, &dominators, blocks);
  remapInstructionsInBlocks(blocks, clone_of);
  for (BasicBlock *exit : exits)
    for (PHINode &phi : exit->phis()) {
      for (const unsigned index : seq(phi.getNumIncomingValues())) {
        Value *last = phi.getIncomingValue(index);
        phi.addIncoming(clone_of.count(last) ? &*clone_of[last] : last,
                        cast<BasicBlock>(clone_of[phi.getIncomingBlock(index)]));
      }
      evolution.forgetLcssaPhiWithNewPredecessor(&loop, &phi);
    }
  return copy;
}

// Alias analysis speaks of one trip, so we ask it about where the pointers start from.
bool Loops::are_always_apart(Value *one, Value *other, const Loop &loop, AAResults &aliases) const {
  const unsigned spaces[] = {one->getType()->getPointerAddressSpace(),
                             other->getType()->getPointerAddressSpace()};
  if (spaces[0] != spaces[1] && is_contained(spaces, global_space) &&
      !is_contained(spaces, generic_space))
    return true;
  const auto origin = [&](Value *pointer) {
    const auto *base = dyn_cast<SCEVUnknown>(evolution.getPointerBase(evolution.getSCEV(pointer)));
    return base && loop.isLoopInvariant(base->getValue()) ? base->getValue() : nullptr;
  };
  const Value *origins[] = {origin(one), origin(other)};
  return origins[0] && origins[1] &&
         aliases.isNoAlias(MemoryLocation::getBeforeOrAfter(origins[0]),
                           MemoryLocation::getBeforeOrAfter(origins[1]));
}

UnrollRequest::UnrollRequest(const Loop &loop)
    : forbidden(hasUnrollTransformation(&loop) & TM_Disable),
      wanted(hasUnrollTransformation(&loop) == TM_ForcedByUser),
      copies(getOptionalIntLoopAttribute(&loop, "llvm.loop.unroll.count").value_or(0)) {}

void settle(Loop &loop) {
  if (UnrollRequest(loop).forbidden)
    return;
  LLVMContext &context = loop.getHeader()->getContext();
  MDNode *mark = MDNode::get(context, MDString::get(context, "llvm.loop.disable_nonforced"));
  loop.setLoopID(
      makePostTransformationMetadata(context, loop.getLoopID(), {"llvm.loop.unroll."}, mark));
}

unsigned machine_size(const Instruction &instruction) {
  const unsigned words = instruction.getType()->getScalarSizeInBits() > 32 ? 2 : 1;
  if (instruction.isIntDivRem())
    return words * (isa<Constant>(instruction.getOperand(1)) ? 3 : 16);
  if (instruction.getOpcode() == Instruction::FDiv)
    return instruction.hasApproxFunc() ? words * words * 2 : words * 8;
  if (const auto *intrinsic = dyn_cast<IntrinsicInst>(&instruction))
    return intrinsic->isAssumeLikeIntrinsic()               ? 0
           : intrinsic->getIntrinsicID() == Intrinsic::sqrt ? words * 8
                                                            : 1;
  if (const auto *call = dyn_cast<CallInst>(&instruction))
    return call->isInlineAsm() || call->doesNotAccessMemory() ? 1 : 10;
  if (const auto *address = dyn_cast<GetElementPtrInst>(&instruction))
    return address->hasAllConstantIndices() ? 0 : 1;
  if (const auto *branch = dyn_cast<BranchInst>(&instruction))
    return branch->isConditional();
  return !isa<PHINode, BitCastInst, AddrSpaceCastInst, TruncInst, ZExtInst, SExtInst, FreezeInst,
              ExtractValueInst, InsertValueInst, ExtractElementInst, InsertElementInst>(
      instruction);
}

uint64_t machine_size(const Loop &loop) {
  uint64_t size = 1;
  for (const BasicBlock *block : loop.blocks())
    for (const Instruction &instruction : *block)
      size += machine_size(instruction);
  return size;
}

bool has_simple_count(const Loop &loop, ScalarEvolution &evolution) {
  const SCEV *count = evolution.getBackedgeTakenCount(&loop);
  return loop.getExitingBlock() && !isa<SCEVCouldNotCompute>(count) &&
         !SCEVExprContains(count, [](const SCEV *part) {
           return isa<SCEVUDivExpr>(part) && !isa<SCEVConstant>(cast<SCEVUDivExpr>(part)->getRHS());
         });
}

// An operation with a mask finds its partners wherever they are, and one that needs the whole warp
// implies that all lanes make the same trips. That leaves barriers and the mask of active lanes.
// Before sm_70, partners must be at the same instruction.
bool lanes_may_part(const Loop &loop) {
  const StringRef gpu =
      loop.getHeader()->getParent()->getFnAttribute("target-cpu").getValueAsString();
  const bool runs_in_lockstep = !gpu.empty() && gpu.compare_numeric("sm_70") < 0;
  for (const BasicBlock *block : loop.blocks())
    for (const Instruction &instruction : *block) {
      const auto *call = dyn_cast<CallBase>(&instruction);
      if (!call || !call->isConvergent())
        continue;
      const auto *code = dyn_cast<InlineAsm>(call->getCalledOperand());
      const StringRef text =
          code ? StringRef(code->getAsmString()) : call->getCalledOperand()->getName();
      if (runs_in_lockstep || (!code && !isa<IntrinsicInst>(call)) || text.contains("activemask") ||
          text.contains("call") || text.count("bar") > text.count("bar.warp"))
        return false;
    }
  return true;
}

} // namespace cupola
