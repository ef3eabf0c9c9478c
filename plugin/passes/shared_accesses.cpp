// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   if (in_tile) sum += tile[j]; else sum += in[i];
//
// While all pointers are generic, LLVM merges such loads into one from a chosen address. That is then
// a generic load, slower than either. We give each access to shared memory its address space at once.
#include "passes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace cupola {

bool mark_shared_accesses(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  bool changed = false;
  for (Instruction &access : instructions(function)) {
    Value *pointer = getLoadStorePointerOperand(&access);
    if (!pointer || pointer->getType()->getPointerAddressSpace() != generic_space)
      continue;
    const auto *variable = dyn_cast<GlobalVariable>(getUnderlyingObject(pointer));
    if (!variable || variable->getAddressSpace() != shared_space)
      continue;
    IRBuilder<> builder(&access);
    access.setOperand(isa<LoadInst>(access) ? LoadInst::getPointerOperandIndex()
                                            : StoreInst::getPointerOperandIndex(),
                      builder.CreateAddrSpaceCast(pointer, builder.getPtrTy(shared_space)));
    changed = true;
  }
  return changed;
}

} // namespace cupola
