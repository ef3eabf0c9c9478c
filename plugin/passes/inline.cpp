// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   auto step = [&](int stage) { ... accumulators[i] ... };    step(0); step(1);
//
// LLVM leaves a large function out of line, as suits a CPU. On a GPU all that the call can reach then
// lives in local memory, and all its pointers are generic. nvcc inlines nearly everything, and so do
// we. This pass sees each function once its own calls are inlined and it is simplified, and marks the
// calls to it for LLVM's inliner, which comes to the callers later.
#include "passes.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

// The instructions that one callee may add to one caller. A tree of calls thus cannot double for ever.
constexpr uint64_t inline_budget = 20'000;
constexpr uint64_t inline_budget_with_private_data = 60'000;

// Few calls are left by now, so a long search means a tangle, which counts as recursion.
bool may_recurse(const Function &function) {
  SmallPtrSet<const Function *, 16> seen;
  for (SmallVector<const Function *> pending = {&function}; !pending.empty();)
    for (const Instruction &instruction : instructions(*pending.pop_back_val())) {
      const auto *call = dyn_cast<CallBase>(&instruction);
      const Function *callee = call ? call->getCalledFunction() : nullptr;
      if (!callee || callee->isDeclaration() || callee->doesNotRecurse() || call->isNoInline() ||
          !seen.insert(callee).second)
        continue;
      if (callee == &function || seen.size() > 16)
        return true;
      pending.push_back(callee);
    }
  return false;
}

bool may_be_inlined(const Function &function) {
  const auto grows_stack = [](const Instruction &instruction) {
    return isa<AllocaInst>(instruction) && !cast<AllocaInst>(instruction).isStaticAlloca();
  };
  return !function.hasFnAttribute(Attribute::NoInline) && !function.isInterposable() &&
         none_of(instructions(function), grows_stack) && !may_recurse(function);
}

bool passes_private_data(const CallBase *call) {
  return any_of(call->args(), [](const Value *argument) {
    return isa<AllocaInst>(getUnderlyingObject(argument));
  });
}

} // namespace

bool mark_for_inlining(Function &function, FunctionAnalysisManager &) {
  MapVector<const Function *, SmallVector<CallBase *>> calls_by_caller;
  for (User *user : function.users())
    if (auto *call = dyn_cast<CallBase>(user);
        call && call->getCalledFunction() == &function && !call->isNoInline() &&
        !call->getFunction()->hasOptNone() && !call->getFunction()->hasOptSize())
      calls_by_caller[call->getFunction()].push_back(call);
  if (calls_by_caller.empty() || !may_be_inlined(function))
    return false;

  const uint64_t size = function.getInstructionCount();
  for (const auto &[caller, calls] : calls_by_caller) {
    const uint64_t budget =
        any_of(calls, passes_private_data) ? inline_budget_with_private_data : inline_budget;
    if (function.hasOneUse() || size * calls.size() <= budget)
      for (CallBase *call : calls)
        call->addFnAttr(Attribute::AlwaysInline);
  }
  return false; // No analysis depends on the mark.
}

} // namespace cupola
