// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   out = ((bool *)bytes)[i] ? 10 : 20;    // the byte is 2
//
// Clang reads a bool's lowest bit, and tells LLVM that the others are clear. nvcc compares the whole
// byte with zero, and copies or widens it as it is. So do we, which takes no more instructions.
#include "meaning.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace cupola {

bool test_whole_bool_bytes(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  SmallVector<TruncInst *> lowest_bits;
  for (Instruction &instruction : instructions(function))
    if (auto *bit = dyn_cast<TruncInst>(&instruction); bit && bit->getType()->isIntegerTy(1) &&
                                                       bit->getSrcTy()->isIntegerTy(8) &&
                                                       isa<LoadInst>(bit->getOperand(0)))
      lowest_bits.push_back(bit);

  for (TruncInst *bit : lowest_bits) {
    auto *byte = cast<LoadInst>(bit->getOperand(0));
    byte->setMetadata(LLVMContext::MD_range, nullptr);
    IRBuilder<> builder(bit);
    for (User *user : make_early_inc_range(bit->users()))
      if (auto *wider = dyn_cast<ZExtInst>(user)) {
        wider->replaceAllUsesWith(builder.CreateZExt(byte, wider->getType()));
        wider->eraseFromParent();
      }
    if (!bit->use_empty())
      bit->replaceAllUsesWith(builder.CreateIsNotNull(byte));
    bit->eraseFromParent();
  }
  return !lowest_bits.empty();
}

} // namespace cupola
