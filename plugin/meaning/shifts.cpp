// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ unsigned low_bits(int width) { return (1u << width) - 1; }    // low_bits(32)
//
// The GPU shifts every bit out when the count is the width or more. LLVM makes poison of such a shift
// as soon as it learns the count. So while it optimises, a count n stands as
//
//   n < width ? n : unknown(n)
//
// which any pass folds to n once that is seen to be in range, and which never shows a count that is
// not. Afterwards unknown(n) becomes n again, and the guard costs nothing.
#include "meaning.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Local.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr StringLiteral unknown_count_name = "cupola.unknown_count.";

Function *unknown_count(Module &module, Type *type) {
  const std::string name = (unknown_count_name + Twine(type->getIntegerBitWidth())).str();
  auto *function = cast<Function>(module.getOrInsertFunction(name, type, type).getCallee());
  function->setDoesNotAccessMemory();
  for (const auto kind : {Attribute::NoUnwind, Attribute::WillReturn, Attribute::Speculatable,
                          Attribute::NoSync, Attribute::NoCallback})
    function->addFnAttr(kind);
  return function;
}

// Whether LLVM could yet find a constant that is out of range, on some path to the shift.
bool may_show_too_large(const Value *count, unsigned width, unsigned depth = 3) {
  if (const auto *number = dyn_cast<ConstantInt>(count))
    return number->getValue().uge(width);
  const auto *instruction = dyn_cast<Instruction>(count);
  if (!instruction || depth == 0 || !isa<PHINode, SelectInst, CastInst, FreezeInst>(instruction))
    return false;
  return any_of(instruction->operands(),
                [&](const Value *each) { return may_show_too_large(each, width, depth - 1); });
}

// A copy that LLVM cannot see through, and that ptxas removes.
Value *hide(Value *count, Instruction &place) {
  IRBuilder<> builder(&place);
  Type *word = builder.getInt32Ty();
  CallInst *copy =
      builder.CreateCall(InlineAsm::get(FunctionType::get(word, word, false), "mov.b32 $0, $1;",
                                        "=r,r", /*hasSideEffects=*/false),
                         builder.CreateTrunc(count, word));
  copy->setDoesNotAccessMemory();
  copy->setDoesNotThrow();
  return builder.CreateZExt(copy, count->getType());
}

} // namespace

bool guard_shifts(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Instruction &shift : instructions(function)) {
    if (!shift.isShift() || !(shift.getType()->isIntegerTy(32) || shift.getType()->isIntegerTy(64)))
      continue;
    Value *count = shift.getOperand(1);
    Constant *width = ConstantInt::get(count->getType(), count->getType()->getIntegerBitWidth());
    IRBuilder<> builder(&shift);
    Value *in_range = builder.CreateICmpULT(count, width);
    if (in_range == builder.getTrue())
      continue;
    Value *unknown =
        builder.CreateCall(unknown_count(*function.getParent(), count->getType()), count);
    shift.setOperand(1, builder.CreateSelect(in_range, count, unknown));
    changed = true;
  }
  return changed;
}

bool lower_shifts(Function &function, FunctionAnalysisManager &) {
  SmallVector<CallInst *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallInst>(&instruction);
        call && call->getCalledOperand()->getName().starts_with(unknown_count_name))
      calls.push_back(call);

  SmallVector<WeakTrackingVH> unused;
  for (CallInst *call : calls) {
    Value *count = call->getArgOperand(0);
    const bool hides = may_show_too_large(count, count->getType()->getIntegerBitWidth());
    Value *lowered = hides ? hide(count, *call) : count;
    for (User *user : call->users())
      if (auto *guard = dyn_cast<SelectInst>(user);
          guard && (guard->getTrueValue() == count || guard->getFalseValue() == count)) {
        guard->replaceAllUsesWith(lowered);
        unused.emplace_back(guard);
      }
    call->replaceAllUsesWith(lowered);
    call->eraseFromParent();
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(unused);
  return !calls.empty();
}

} // namespace cupola
