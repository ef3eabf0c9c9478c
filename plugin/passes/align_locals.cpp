// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   float row[64];    for (int i = 0; i < n; ++i) sum += row[i];
//
// Unrolled, this loop can read four elements at once. But LLVM forgets how an array is aligned where its
// address becomes a local one. We work out the alignment of each access from the array and the index.
#include "passes.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

Align alignment_of(Value *pointer, ScalarEvolution &evolution) {
  const SCEV *address = evolution.getSCEV(pointer);
  const auto *base = dyn_cast<SCEVUnknown>(evolution.getPointerBase(address));
  const auto *array = base ? dyn_cast<AllocaInst>(base->getValue()->stripPointerCasts()) : nullptr;
  if (!array)
    return {};
  const unsigned zeros = evolution.getMinTrailingZeros(evolution.removePointerBase(address));
  return Align(uint64_t{1} << std::min(zeros, Log2(array->getAlign())));
}

template <class Access> bool raise_access(Instruction &instruction, ScalarEvolution &evolution) {
  auto *access = dyn_cast<Access>(&instruction);
  if (!access || access->getPointerAddressSpace() != local_space)
    return false;
  const Align before = access->getAlign();
  access->setAlignment(std::max(before, alignment_of(access->getPointerOperand(), evolution)));
  return access->getAlign() > before;
}

} // namespace

bool align_local_accesses(Function &function, FunctionAnalysisManager &analyses) {
  auto &evolution = analyses.getResult<ScalarEvolutionAnalysis>(function);
  bool changed = false;
  for (Instruction &instruction : instructions(function))
    changed |= raise_access<LoadInst>(instruction, evolution) ||
               raise_access<StoreInst>(instruction, evolution);
  return changed;
}

} // namespace cupola
