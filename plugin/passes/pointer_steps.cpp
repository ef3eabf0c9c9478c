// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = 0; i < n; ++i) sum += matrix[i * width + column];
//
// LLVM keeps the index in 32 bits, and makes the address anew from it and the base in each trip. We
// step a pointer down the column instead. That takes fewer registers and instructions, so ptxas keeps
// more loads in flight.
#include "loops.h"
#include "passes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/Local.h>

namespace cupola {
namespace {

using namespace llvm;
using namespace PatternMatch;

// Each pointer holds two registers all through the loop.
constexpr size_t most_pointers = 2;

// The amount by which a counter grows in each trip, if it cannot overflow.
Value *step_of(const Value *value, const Loop &loop) {
  const auto *counter = dyn_cast<PHINode>(value);
  if (!counter || counter->getParent() != loop.getHeader())
    return nullptr;
  Value *next = counter->getIncomingValueForBlock(loop.getLoopLatch()), *step = nullptr;
  return (match(next, m_NSWAdd(m_Specific(counter), m_Value(step))) ||
          match(next, m_NSWAdd(m_Value(step), m_Specific(counter)))) &&
                 loop.isLoopInvariant(step)
             ? step
             : nullptr;
}

// An index that is one counter times an invariant, plus others, with no overflow on the way. Then 64
// bits give the same value. Nothing but the address may use it, or it would be computed all the same.
struct Index {
  PHINode *counter = nullptr;
  SmallVector<BinaryOperator *> operations; // from the outermost in
  bool has_unknown_stride = false;
};

std::optional<Index> read_index(Value *value, const Loop &loop) {
  Index index;
  while (auto *operation = dyn_cast<BinaryOperator>(value)) {
    if (!is_contained({Instruction::Add, Instruction::Mul}, operation->getOpcode()) ||
        !operation->hasNoSignedWrap() || !operation->hasOneUse())
      return std::nullopt;
    const bool first_varies = !loop.isLoopInvariant(operation->getOperand(0));
    Value *invariant = operation->getOperand(first_varies);
    if (!loop.isLoopInvariant(invariant))
      return std::nullopt;
    index.has_unknown_stride |=
        operation->getOpcode() == Instruction::Mul && !isa<Constant>(invariant);
    index.operations.push_back(operation);
    value = operation->getOperand(!first_varies);
  }
  if (!index.has_unknown_stride || !step_of(value, loop))
    return std::nullopt;
  index.counter = cast<PHINode>(value);
  return index;
}

std::optional<Index> read_address(const GetElementPtrInst &address, const Loop &loop) {
  Value *narrow = nullptr;
  if (address.getAddressSpace() != global_space || address.getNumIndices() != 1 ||
      !loop.isLoopInvariant(address.getPointerOperand()) ||
      !match(address.getOperand(1), m_OneUse(m_SExt(m_Value(narrow)))) ||
      !address.getOperand(1)->getType()->isIntegerTy(64))
    return std::nullopt;
  return read_index(narrow, loop);
}

void step_pointer(GetElementPtrInst &address, const Index &index, const Loop &loop) {
  BasicBlock *entry = loop.getLoopPreheader(), *latch = loop.getLoopLatch();
  IRBuilder<> builder(entry->getTerminator());
  const auto widen = [&](Value *value) { return builder.CreateSExt(value, builder.getInt64Ty()); };
  Value *start = widen(index.counter->getIncomingValueForBlock(entry));
  Value *stride = widen(step_of(index.counter, loop));
  for (const BinaryOperator *operation : reverse(index.operations)) {
    Value *term = widen(operation->getOperand(!loop.isLoopInvariant(operation->getOperand(0))));
    start = builder.CreateBinOp(operation->getOpcode(), start, term);
    if (operation->getOpcode() == Instruction::Mul)
      stride = builder.CreateMul(stride, term);
  }
  Type *element = address.getSourceElementType();
  Value *first = builder.CreateGEP(element, address.getPointerOperand(), start);

  builder.SetInsertPoint(loop.getHeader(), loop.getHeader()->begin());
  PHINode *pointer = builder.CreatePHI(address.getType(), 2);
  builder.SetInsertPoint(latch->getTerminator());
  pointer->addIncoming(first, entry);
  pointer->addIncoming(builder.CreateGEP(element, pointer, stride), latch);
  address.replaceAllUsesWith(pointer);
  RecursivelyDeleteTriviallyDeadInstructions(&address);
}

} // namespace

bool step_pointers(Function &function, FunctionAnalysisManager &analyses) {
  const Loops loops(function, analyses);
  bool changed = false;
  for (const Loop *loop : loops.inside_out()) {
    if (!loop->isInnermost() || !loop->isLoopSimplifyForm())
      continue;
    SmallVector<std::pair<GetElementPtrInst *, Index>> found;
    for (BasicBlock *block : loop->blocks())
      for (Instruction &instruction : *block)
        if (auto *address = dyn_cast<GetElementPtrInst>(&instruction))
          if (const std::optional<Index> index = read_address(*address, *loop))
            found.emplace_back(address, *index);
    if (found.size() > most_pointers)
      continue;
    for (const auto &[address, index] : found)
      step_pointer(*address, index, *loop);
    changed |= !found.empty();
  }
  return changed;
}

// After unrolling, the back end computes where the pointer ends a second time, from the start of the
// last trip. Both then hold registers.
bool share_last_steps(Function &function, FunctionAnalysisManager &analyses) {
  const DominatorTree &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
  bool changed = false;
  for (const Loop *loop : analyses.getResult<LoopAnalysis>(function).getLoopsInPreorder())
    for (PHINode &pointer : loop->getHeader()->phis()) {
      if (!pointer.getType()->isPointerTy() || !loop->getLoopLatch())
        continue;
      ScalarEvolution &evolution = analyses.getResult<ScalarEvolutionAnalysis>(function);
      Value *next = pointer.getIncomingValueForBlock(loop->getLoopLatch());
      for (User *other : pointer.users())
        if (other != next && isa<GetElementPtrInst>(other) && isa<GetElementPtrInst>(next) &&
            evolution.getSCEV(other) == evolution.getSCEV(next))
          other->replaceUsesWithIf(next, [&](const Use &use) {
            const bool is_later = dominators.dominates(next, use);
            changed |= is_later;
            return is_later;
          });
    }
  return changed;
}

} // namespace cupola
