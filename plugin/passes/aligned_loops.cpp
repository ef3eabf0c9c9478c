// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k];
//
// Four of these loads could be one, were their addresses known to be aligned, and they mostly are. We
// give the loop an unrolled clone that takes that for granted, and choose between the two at run time.
// A warp chooses as one, as it would otherwise run both.
#include "loops.h"
#include "passes.h"
#include "versions.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/ScalarEvolutionExpander.h>

#include <numeric>

namespace cupola {
namespace {

using namespace llvm;

constexpr unsigned trips_in_vector = 4;
constexpr unsigned fewest_trips_for_clone = 8;
constexpr uint64_t largest_cloned_body = 64;

// Marks the copies of an access with the number of its stream.
constexpr StringLiteral stream_tag = "cupola.stream";

// Accesses to one element after another.
struct Stream {
  Instruction *access;
  const SCEV *start;
  Align alignment;
};

// A guess, by which sizes that the host chose are round numbers and indices are not.
bool is_likely_multiple(const SCEV *value, uint64_t factor) {
  if (const auto *number = dyn_cast<SCEVConstant>(value))
    return number->getAPInt().urem(factor) == 0;
  if (const auto *product = dyn_cast<SCEVMulExpr>(value)) {
    if (const auto *number = dyn_cast<SCEVConstant>(product->getOperand(0)))
      factor /= std::gcd(factor, number->getAPInt().urem(factor));
    return factor == 1 || any_of(product->operands(), [&](const SCEV *each) {
             return is_likely_multiple(each, factor);
           });
  }
  if (const auto *unknown = dyn_cast<SCEVUnknown>(value))
    return unknown->getType()->isPointerTy() || isa<Argument>(unknown->getValue()) ||
           (isa<LoadInst>(unknown->getValue()) &&
            isa<Argument>(cast<LoadInst>(unknown->getValue())
                              ->getPointerOperand()
                              ->stripInBoundsConstantOffsets()));
  constexpr unsigned largest_expression = 64;
  return value->getExpressionSize() <= largest_expression && !isa<SCEVUDivExpr>(value) &&
         all_of(value->operands(),
                [&](const SCEV *each) { return is_likely_multiple(each, factor); });
}

const SCEVAddRecExpr *address_by_trip(Instruction &access, const Loop &loop,
                                      ScalarEvolution &evolution) {
  Value *pointer = getLoadStorePointerOperand(&access);
  if (!pointer || pointer->getType()->getPointerAddressSpace() != global_space)
    return nullptr;
  const auto *address = dyn_cast<SCEVAddRecExpr>(evolution.getSCEV(pointer));
  return address && address->getLoop() == &loop &&
                 isa<SCEVConstant>(address->getStepRecurrence(evolution))
             ? address
             : nullptr;
}

bool is_global_load(const Instruction *access) {
  return isa<LoadInst>(access) && cast<LoadInst>(access)->getPointerAddressSpace() == global_space;
}

bool is_plain(const Instruction &instruction) {
  if (const auto *call = dyn_cast<CallBase>(&instruction))
    return !call->isConvergent() && call->doesNotAccessMemory() && !call->mayHaveSideEffects();
  return isa<LoadInst, StoreInst>(instruction)
             ? !instruction.isVolatile() && !instruction.isAtomic()
             : !instruction.mayReadOrWriteMemory();
}

// Every access in the loop, or none if it also does something that they may not pass.
SmallVector<Instruction *> find_accesses(const Loop &loop) {
  SmallVector<Instruction *> accesses;
  for (BasicBlock *block : loop.blocks())
    for (Instruction &instruction : *block)
      if (!is_plain(instruction))
        return {};
      else if (isa<LoadInst, StoreInst>(instruction))
        accesses.push_back(&instruction);
  return accesses;
}

bool is_worth_a_clone(const Loop &loop, ScalarEvolution &evolution) {
  const UnrollRequest request(loop);
  const unsigned most_trips = evolution.getSmallConstantMaxTripCount(&loop);
  return loop.isInnermost() && loop.isLoopSimplifyForm() && loop.isSafeToClone() &&
         !request.forbidden && !request.copies && machine_size(loop) <= largest_cloned_body &&
         loop.getExitingBlock() == loop.getLoopLatch() && loop.getExitBlock() &&
         has_simple_count(loop, evolution) &&
         (most_trips == 0 || most_trips >= fewest_trips_for_clone);
}

SmallVector<Stream> find_streams(const Loop &loop, Loops &loops, AAResults &aliases) {
  ScalarEvolution &evolution = loops.evolution;
  const SmallVector<Instruction *> accesses = find_accesses(loop);
  SmallVector<Stream> streams;
  for (Instruction *access : accesses) {
    const auto can_pass = [&](Instruction *other) {
      return other == access || (isa<LoadInst>(access) && isa<LoadInst>(other)) ||
             loops.are_always_apart(getLoadStorePointerOperand(access),
                                    getLoadStorePointerOperand(other), loop, aliases);
    };
    const SCEVAddRecExpr *address = address_by_trip(*access, loop, evolution);
    Type *type = getLoadStoreType(access);
    const uint64_t size = type->getPrimitiveSizeInBits() / 8;
    if (!address || !is_contained({1U, 2U, 4U, 8U}, size) ||
        type->getPrimitiveSizeInBits() != size * 8 ||
        cast<SCEVConstant>(address->getStepRecurrence(evolution))->getAPInt() != size)
      continue;
    const Align alignment(std::min<uint64_t>(16, size * trips_in_vector));
    if ((isa<LoadInst>(access)
             ? loops.dominators.dominates(access->getParent(), loop.getLoopLatch())
             : loop.getNumBlocks() == 1) &&
        is_likely_multiple(address->getStart(), alignment.value()) && all_of(accesses, can_pass))
      streams.push_back({access, address->getStart(), alignment});
  }
  // What all threads read alike is cheap, and as a vector would take registers from the other loads.
  const auto is_common = [](const Stream &each) {
    const auto *start = dyn_cast<SCEVUnknown>(each.start);
    return start && isa<Argument, Constant>(start->getValue()->stripPointerCasts());
  };
  if (all_of(streams, is_common) && size_t(count_if(accesses, is_global_load)) > streams.size())
    return {};
  return streams;
}

// Returns the clone.
Loop *make_clone(Loop &loop, ArrayRef<Stream> streams, Loops &loops) {
  BasicBlock *first_test = loop.getLoopPreheader(), *exit = loop.getExitBlock();
  ScalarEvolution &evolution = loops.evolution;
  SCEVExpander expander = make_expander(evolution, first_test->getDataLayout());
  const SCEV *count = evolution.getBackedgeTakenCount(&loop);
  if (!expander.isSafeToExpandAt(count, first_test->getTerminator()) ||
      !all_of(streams, [&](const Stream &each) {
        return expander.isSafeToExpandAt(each.start, first_test->getTerminator());
      }))
    return nullptr;
  Value *more_trips = expander.expandCodeFor(count, count->getType(), first_test->getTerminator());
  BasicBlock *second_test =
      SplitBlock(first_test, first_test->getTerminator(), &loops.dominators, &loops.info);
  BasicBlock *preheader =
      SplitBlock(second_test, second_test->getTerminator(), &loops.dominators, &loops.info);

  IRBuilder<> builder(second_test->getTerminator());
  Value *stray_bits = builder.getInt32(0);
  for (const auto &[access, start, alignment] : streams) {
    Value *pointer = expander.expandCodeFor(start, start->getType(), second_test->getTerminator());
    stray_bits =
        builder.CreateOr(builder.CreateAnd(builder.CreatePtrToInt(pointer, builder.getInt32Ty()),
                                           alignment.value() - 1),
                         stray_bits);
  }
  Value *lanes = builder.CreateIntrinsic(builder.getInt32Ty(), Intrinsic::nvvm_activemask, {});
  Value *is_aligned =
      builder.CreateIntrinsic(builder.getInt1Ty(), Intrinsic::nvvm_vote_all_sync,
                              {lanes, builder.CreateIsNull(builder.CreateFreeze(stray_bits))});

  ValueToValueMapTy clone_of;
  Loop *clone = loops.clone(loop, *exit, clone_of);
  for (const auto &[index, stream] : enumerate(streams))
    cast<Instruction>(clone_of[stream.access])
        ->setMetadata(stream_tag, MDNode::get(builder.getContext(),
                                              ConstantAsMetadata::get(builder.getInt32(index))));
  ReplaceInstWithInst(second_test->getTerminator(),
                      BranchInst::Create(clone->getLoopPreheader(), preheader, is_aligned));
  builder.SetInsertPoint(first_test->getTerminator());
  Value *is_long =
      builder.CreateICmpUGE(builder.CreateFreeze(more_trips),
                            ConstantInt::get(count->getType(), fewest_trips_for_clone - 1));
  ReplaceInstWithInst(first_test->getTerminator(),
                      BranchInst::Create(second_test, preheader, is_long));
  loops.dominators.changeImmediateDominator(preheader, first_test);
  loops.dominators.changeImmediateDominator(exit, first_test);
  formDedicatedExitBlocks(clone, &loops.dominators, &loops.info, nullptr, /*PreserveLCSSA=*/true);
  formDedicatedExitBlocks(&loop, &loops.dominators, &loops.info, nullptr, /*PreserveLCSSA=*/true);
  return clone;
}

// The back end merges stores by itself, given their alignment, but no loads across a branch.
void merge(ArrayRef<Instruction *> copies, Align alignment) {
  Instruction &first = *copies[0];
  if (auto *store = dyn_cast<StoreInst>(&first))
    return store->setAlignment(alignment);
  IRBuilder<> builder(&first);
  Type *word = builder.getIntNTy(first.getType()->getPrimitiveSizeInBits());
  LoadInst *vector = builder.CreateAlignedLoad(FixedVectorType::get(word, copies.size()),
                                               getLoadStorePointerOperand(&first), alignment);
  vector->copyMetadata(first, LLVMContext::MD_invariant_load);
  for (const auto &[index, copy] : enumerate(copies))
    copy->replaceAllUsesWith(
        builder.CreateBitCast(builder.CreateExtractElement(vector, index), copy->getType()));
}

void unroll_clone(Loop &clone, ArrayRef<Stream> streams, Loops &loops) {
  // LLVM makes the odd trips last, as we need, only in a loop that has a phi with a constant start.
  IRBuilder<> builder(&clone.getHeader()->front());
  PHINode *hint = builder.CreatePHI(builder.getInt32Ty(), 2);
  hint->addIncoming(builder.getInt32(0), clone.getLoopPreheader());
  hint->addIncoming(builder.getInt32(1), clone.getLoopLatch());
  settle(clone);
  if (!loops.unroll(clone, trips_in_vector, Loops::Remainder::as_loop))
    return;
  SmallVector<SmallVector<Instruction *, trips_in_vector>> copies(streams.size());
  for (Instruction *access : find_accesses(clone))
    if (const MDNode *tag = access->getMetadata(stream_tag))
      copies[mdconst::extract<ConstantInt>(tag->getOperand(0))->getZExtValue()].push_back(access);
  for (auto [stream, accesses] : zip(streams, copies)) {
    sort(accesses, [&](Instruction *one, Instruction *other) {
      return loops.dominators.dominates(one, other);
    });
    if (accesses.size() == trips_in_vector)
      merge(accesses, stream.alignment);
  }
}

} // namespace

bool clone_aligned_loops(Function &function, FunctionAnalysisManager &analyses) {
  if (function.hasOptSize())
    return false;
  Loops loops(function, analyses);
  bool changed = false;
  for (Loop *loop : loops.inside_out()) {
    if (!is_worth_a_clone(*loop, loops.evolution))
      continue;
    const SmallVector<Stream> streams =
        find_streams(*loop, loops, analyses.getResult<AAManager>(function));
    if (Loop *clone = streams.empty() ? nullptr : make_clone(*loop, streams, loops)) {
      unroll_clone(*clone, streams, loops);
      changed = true;
    }
  }
  return changed;
}

} // namespace cupola
