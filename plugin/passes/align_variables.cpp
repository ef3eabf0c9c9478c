// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __shared__ float tile[64];    *(float4 *)&tile[i] = v;
//
// Such code works under nvcc because of where the array happens to lie. We give each variable the
// alignment that its accesses claim. Where there is room, an array gets 16 bytes in any case, as
// dynamic shared memory does, so that neighbouring accesses can merge.
#include "passes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr Align vector_alignment = Align::Constant<16>();

bool is_whole_vectors(Type *type, const DataLayout &layout) {
  return isAligned(vector_alignment, layout.getTypeAllocSize(type));
}

void raise_alignment(GlobalVariable &variable, Align wanted) {
  const bool is_dynamic_shared =
      variable.getAddressSpace() == shared_space && variable.isDeclaration();
  if ((is_dynamic_shared || !variable.isDeclaration()) && !variable.hasSection() &&
      variable.getPointerAlignment(variable.getDataLayout()) < wanted)
    variable.setAlignment(wanted);
}

// Returns the alignment that the access may go on claiming: the caller lays out the arguments.
Align honour(Value *pointer, MaybeAlign claim) {
  Align granted = claim.valueOrOne();
  const Align wanted = std::min(granted, vector_alignment);
  SmallVector<const Value *> objects;
  getUnderlyingObjects(pointer, objects, nullptr, /*MaxLookup=*/16);
  for (const Value *object : objects) {
    auto *variable = const_cast<Value *>(object);
    if (auto *local = dyn_cast<AllocaInst>(variable))
      local->setAlignment(std::max(local->getAlign(), wanted));
    else if (auto *global = dyn_cast<GlobalVariable>(variable))
      raise_alignment(*global, wanted);
    else if (auto *argument = dyn_cast<Argument>(variable); argument && argument->hasByValAttr())
      granted = std::min(granted, argument->getParamAlign().valueOrOne());
  }
  return granted;
}

void honour_claims(Instruction &instruction) {
  if (auto *local = dyn_cast<AllocaInst>(&instruction);
      local && local->getDataLayout().getTypeAllocSize(local->getAllocatedType()) >=
                   vector_alignment.value())
    local->setAlignment(std::max(local->getAlign(), vector_alignment));
  if (auto *load = dyn_cast<LoadInst>(&instruction); load && !load->isAtomic())
    load->setAlignment(honour(load->getPointerOperand(), load->getAlign()));
  if (auto *store = dyn_cast<StoreInst>(&instruction); store && !store->isAtomic())
    store->setAlignment(honour(store->getPointerOperand(), store->getAlign()));
  if (auto *fill = dyn_cast<MemIntrinsic>(&instruction))
    fill->setDestAlignment(honour(fill->getRawDest(), fill->getDestAlign()));
  if (auto *copy = dyn_cast<MemTransferInst>(&instruction))
    copy->setSourceAlignment(honour(copy->getRawSource(), copy->getSourceAlign()));
}

// Adds the shared variables of a function that padding would take past the limit of a kernel.
void find_tightly_packed(const Function &function, SmallPtrSetImpl<const GlobalVariable *> &found) {
  constexpr uint64_t most_static_bytes = 48 << 10;
  SmallPtrSet<const GlobalVariable *, 8> used;
  uint64_t padded_size = 0;
  for (const Instruction &instruction : instructions(function))
    for (const Value *operand : make_filter_range(instruction.operand_values(), IsaPred<Constant>))
      if (const auto *variable = dyn_cast<GlobalVariable>(getUnderlyingObject(operand));
          variable && variable->getAddressSpace() == shared_space && !variable->isDeclaration() &&
          used.insert(variable).second)
        padded_size += alignTo(
            function.getDataLayout().getTypeAllocSize(variable->getValueType()).getFixedValue(),
            vector_alignment);
  if (padded_size > most_static_bytes)
    found.insert(used.begin(), used.end());
}

} // namespace

bool align_variables(Module &module, ModuleAnalysisManager &) {
  SmallPtrSet<const GlobalVariable *, 8> tightly_packed;
  for (const Function &function : module)
    find_tightly_packed(function, tightly_packed);
  for (GlobalVariable &variable : module.globals())
    if (variable.getAddressSpace() == shared_space && !tightly_packed.contains(&variable) &&
        is_whole_vectors(variable.getValueType(), module.getDataLayout()))
      raise_alignment(variable, vector_alignment);
  for (Function &function : module)
    for_each(instructions(function), honour_claims);
  return true;
}

} // namespace cupola
