// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void count(Job job) { for (int i = 0; i < job.size; ++i) atomicAdd(job.bins + ..., 1); }
//
// LLVM reads all memory again after an atomic, even a parameter that nothing writes to. It then cannot
// count the trips of this loop, and so not unroll it. We read such members once, at the kernel's start.
#include "passes.h"
#include "versions.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/IRBuilder.h>

namespace cupola {

bool read_parameters_once(llvm::Function &function, llvm::FunctionAnalysisManager &analyses) {
  using namespace llvm;
  if (!is_kernel(function))
    return false;
  const LoopInfo &loops = analyses.getResult<LoopAnalysis>(function);
  SmallPtrSet<const Loop *, 8> with_atomics;
  using Member = std::tuple<Argument *, uint64_t, Type *>;
  MapVector<Member, SmallVector<LoadInst *>> members;
  for (BasicBlock &block : function)
    for (Instruction &instruction : block) {
      if (instruction.isAtomic())
        for (const Loop *loop = loops.getLoopFor(&block); loop; loop = loop->getParentLoop())
          with_atomics.insert(loop);
      auto *load = dyn_cast<LoadInst>(&instruction);
      if (!load || !load->isSimple())
        continue;
      const DataLayout &layout = function.getDataLayout();
      APInt offset(layout.getIndexTypeSizeInBits(load->getPointerOperandType()), 0);
      auto *whole = dyn_cast<Argument>(
          load->getPointerOperand()->stripAndAccumulateInBoundsConstantOffsets(layout, offset));
      if (whole && whole->hasByValAttr() && whole->onlyReadsMemory() &&
          offset.getLimitedValue(UINT32_MAX) + layout.getTypeStoreSize(load->getType()) <=
              whole->getPassPointeeByValueCopySize(layout))
        members[{whole, offset.getZExtValue(), load->getType()}].push_back(load);
    }

  bool changed = false;
  for (const auto &[member, loads] : members) {
    if (none_of(loads, [&](const LoadInst *load) {
          return with_atomics.contains(loops.getLoopFor(load->getParent()));
        }))
      continue;
    const auto [whole, offset, type] = member;
    IRBuilder<> builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    Value *once = builder.CreateAlignedLoad(
        type, builder.CreateInBoundsPtrAdd(whole, builder.getInt64(offset)),
        commonAlignment(whole->getParamAlign().valueOrOne(), offset));
    for (LoadInst *load : loads) {
      load->replaceAllUsesWith(once);
      load->eraseFromParent();
    }
    changed = true;
  }
  return changed;
}

} // namespace cupola
