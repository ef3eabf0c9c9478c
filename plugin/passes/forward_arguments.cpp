// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ void weigh(Bands b, int k) { ... b.gain[k] ... }
//   __global__ void all(Bands b) { weigh(b, blockIdx.z); }
//
// Each thread copies the whole argument to local memory for the helper, and an index that is known
// only at run time keeps the copy alive. Where nothing writes to either, we read the original.
#include "passes.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace cupola {
namespace {

using namespace llvm;

// Every use of an object that is only read, but for the one copy that may fill it.
struct Readers {
  SmallVector<LoadInst *> loads;
  SmallVector<MemTransferInst *> copies;
  SmallVector<Instruction *> lifetime_marks;
};

std::optional<Readers> find_readers(Value &object, const MemCpyInst *filler) {
  Readers readers;
  SmallPtrSet<Value *, 16> seen;
  for (SmallVector<Value *> pending = {&object}; !pending.empty();)
    for (const Use &use : pending.pop_back_val()->uses()) {
      auto *user = cast<Instruction>(use.getUser());
      auto *copy = dyn_cast<MemTransferInst>(user);
      if (user == filler)
        continue;
      if (user->isVolatile())
        return std::nullopt;
      if (isa<GetElementPtrInst, PHINode, SelectInst>(user)) {
        if (seen.insert(user).second)
          pending.push_back(user);
      } else if (auto *load = dyn_cast<LoadInst>(user))
        readers.loads.push_back(load);
      else if (copy && &use == &copy->getRawSourceUse())
        readers.copies.push_back(copy);
      else if (user->isLifetimeStartOrEnd() && use.get() == &object)
        readers.lifetime_marks.push_back(user);
      else
        return std::nullopt;
    }
  return readers;
}

// The readers of the variable that `copy` fills, if it fills the whole of one.
std::optional<Readers> find_readers_of_copy(MemCpyInst &copy) {
  auto *variable = dyn_cast<AllocaInst>(copy.getRawDest());
  const auto *length = dyn_cast<ConstantInt>(copy.getLength());
  if (!variable || !length || variable->getType() != copy.getRawSource()->getType() ||
      variable->getAllocationSize(copy.getDataLayout()) !=
          TypeSize::getFixed(length->getZExtValue()))
    return std::nullopt;
  return find_readers(*variable, &copy);
}

void read_original(MemCpyInst &copy, const Readers &readers, int64_t offset, Argument &argument) {
  auto *variable = cast<AllocaInst>(copy.getRawDest());
  const Align known = commonAlignment(argument.getParamAlign().valueOrOne(), offset);
  for (LoadInst *load : readers.loads)
    load->setAlignment(std::min(load->getAlign(), known));
  for (MemTransferInst *next : readers.copies)
    next->setSourceAlignment(std::min(next->getSourceAlign().valueOrOne(), known));
  for (Instruction *mark : readers.lifetime_marks)
    mark->eraseFromParent();
  LLVMContext &context = copy.getContext();
  variable->replaceAllUsesWith(GetElementPtrInst::CreateInBounds(
      Type::getInt8Ty(context), &argument, ConstantInt::get(Type::getInt64Ty(context), offset), "",
      argument.getParent()->getEntryBlock().begin()));
  copy.eraseFromParent();
  variable->eraseFromParent();
}

bool forward_argument(Argument &argument) {
  std::optional<Readers> original = find_readers(argument, nullptr);
  if (!original)
    return false;
  bool changed = false;
  for (SmallSetVector<MemTransferInst *, 8> pending(original->copies.begin(),
                                                    original->copies.end());
       !pending.empty();) {
    auto *copy = dyn_cast<MemCpyInst>(pending.pop_back_val());
    APInt offset(64, 0);
    if (!copy || copy->getRawSource()->stripAndAccumulateInBoundsConstantOffsets(
                     copy->getDataLayout(), offset) != &argument)
      continue;
    if (const std::optional<Readers> readers = find_readers_of_copy(*copy)) {
      read_original(*copy, *readers, offset.getSExtValue(), argument);
      pending.insert(readers->copies.begin(), readers->copies.end());
      changed = true;
    }
  }
  return changed;
}

} // namespace

bool forward_arguments(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Argument &argument : function.args())
    if (argument.hasByValAttr())
      changed |= forward_argument(argument);
  return changed;
}

} // namespace cupola
