// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   box[0] *= scale; box[1] *= scale;
//   float *row = rows + 2 * atomicAdd(count, 1);
//   row[0] = box[0]; row[1] = box[1];
//
// LLVM reads all memory again after an atomic, even through a __restrict__ pointer. We move such a load
// ahead of the atomic, where LLVM finds that it has the value already. No lock can rely on the order: the
// load has no branch, fence or operand that would make the GPU wait for the atomic.
#include "passes.h"
#include "versions.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/ValueTracking.h>

namespace cupola {
namespace {

using namespace llvm;

// `writes` are the atomic and all that writes after it.
bool can_go_first(const LoadInst &load, ArrayRef<Instruction *> writes, AAResults &aliases) {
  const auto *base = dyn_cast<Argument>(getUnderlyingObject(load.getPointerOperand()));
  const auto *address = dyn_cast<Instruction>(load.getPointerOperand());
  return load.isSimple() && base && base->hasNoAliasAttr() &&
         (!address || address->getParent() != load.getParent() ||
          address->comesBefore(writes.front())) &&
         all_of(writes, [&](const Instruction *write) {
           return aliases.isNoAlias(MemoryLocation::get(write),
                                    MemoryLocation::getBeforeOrAfter(base));
         });
}

} // namespace

bool move_loads_past_atomics(Function &function, FunctionAnalysisManager &analyses) {
  constexpr unsigned most_writes = 16, most_registers = 10;
  bool changed = false;
  for (BasicBlock &block : function) {
    SmallVector<Instruction *> writes;
    unsigned registers = 0;
    for (Instruction &instruction : make_early_inc_range(block)) {
      auto *load = dyn_cast<LoadInst>(&instruction);
      const auto *store = dyn_cast<StoreInst>(&instruction);
      const auto *atomic = dyn_cast<AtomicRMWInst>(&instruction);
      if ((atomic && is_relaxed(*atomic)) || (store && store->isSimple() && !writes.empty())) {
        writes.push_back(&instruction);
      } else if (instruction.mayHaveSideEffects() || writes.size() > most_writes) {
        writes.clear();
        registers = 0;
      } else if (load && !writes.empty() &&
                 can_go_first(*load, writes, analyses.getResult<AAManager>(function))) {
        registers += registers_of(*load);
        if (registers <= most_registers) {
          load->moveBefore(block, writes.front()->getIterator());
          changed = true;
        }
      }
    }
  }
  return changed;
}

} // namespace cupola
