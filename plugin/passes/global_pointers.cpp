// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = 0; i < n; ++i) partial[threadIdx.x] += in[i];    // partial is __shared__
//
// A kernel's pointer arguments lead to global memory, but LLVM learns that only in its back end. Until
// then a store to shared memory may change what they point to, so the sum above goes through memory in
// every trip. We say it earlier, and LLVM's inference of address spaces takes it from there.
#include "passes.h"
#include "versions.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace cupola {
namespace {

using namespace llvm;

bool is_generic_pointer(const Value &value) {
  return value.getType()->isPointerTy() &&
         value.getType()->getPointerAddressSpace() == generic_space;
}

void declare_global(Value &pointer, BasicBlock::iterator place) {
  IRBuilder<> builder(place->getParent(), place);
  Value *global = builder.CreateAddrSpaceCast(&pointer, builder.getPtrTy(global_space));
  Value *generic = builder.CreateAddrSpaceCast(global, pointer.getType());
  pointer.replaceUsesWithIf(generic, [&](const Use &use) { return use.getUser() != global; });
}

// The kernel might put any pointer into an argument that it writes to.
bool is_from_host(const LoadInst &load) {
  const auto *argument = dyn_cast<Argument>(load.getPointerOperand()->stripInBoundsOffsets());
  return argument && argument->hasByValAttr() && argument->onlyReadsMemory();
}

// The back end looks for these too, but loses the trail in a loop that has been unrolled.
bool reads_constant_data(const LoadInst &load) {
  SmallVector<const Value *> objects;
  getUnderlyingObjects(load.getPointerOperand(), objects, nullptr, /*MaxLookup=*/16);
  return load.isSimple() && all_of(objects, [](const Value *object) {
           const auto *argument = dyn_cast<Argument>(object);
           return argument && argument->hasNoAliasAttr() && argument->onlyReadsMemory() &&
                  !argument->hasByValAttr();
         });
}

} // namespace

bool mark_global_pointers(Function &function, FunctionAnalysisManager &) {
  if (!is_kernel(function))
    return false;
  for (Instruction &instruction : instructions(function))
    if (auto *load = dyn_cast<LoadInst>(&instruction); load && reads_constant_data(*load))
      load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(function.getContext(), {}));
  for (Instruction &instruction : instructions(function))
    if (auto *load = dyn_cast<LoadInst>(&instruction);
        load && is_generic_pointer(*load) && is_from_host(*load))
      declare_global(*load, std::next(load->getIterator()));
  for (Argument &argument : function.args())
    if (is_generic_pointer(argument) && !argument.hasByValAttr())
      declare_global(argument, function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  return true;
}

} // namespace cupola
