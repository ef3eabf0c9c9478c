// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = 0; i < n; ++i) out[i] = in[i] * pow(t, 0.7) + sin(in[i]) * cos(in[i]);
//
// Once inlined, a math function is a maze of branches, which LLVM can neither merge with an equal call nor
// lift out of a loop. We do both first, while it is still a call. The layers above the branches are
// inlined for that, so a sine and a cosine also share the reduction of their angle.
#include "passes.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Scalar/EarlyCSE.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace cupola {
namespace {

using namespace llvm;

// Our math has no state, so a function without pointers depends on its arguments alone.
bool is_pure_math(const Function &function) {
  const bool is_ours = function.getName().starts_with("_ZN8__cupola6__math") ||
                       (function.getName().starts_with("__nv_") && function.size() > 1);
  return is_ours && !function.isDeclaration() && !function.hasFnAttribute(Attribute::NoInline) &&
         !function.arg_empty() && none_of(function.args(), [](const Argument &each) {
           return each.getType()->isPointerTy();
         });
}

// Such as an overload in the headers. LLVM would inline it in any case.
bool is_thin_layer(const Function &function) {
  constexpr size_t most_instructions = 40;
  return function.hasFnAttribute(Attribute::AlwaysInline) && function.size() == 1 &&
         !function.isInterposable() && function.front().size() <= most_instructions;
}

SmallVector<CallInst *> calls_to(Function &function) {
  SmallVector<CallInst *> calls;
  for (User *user : function.users())
    if (auto *call = dyn_cast<CallInst>(user);
        call && call->getCalledFunction() == &function && call->getFunction() != &function &&
        !call->isNoInline() && !call->getFunction()->hasOptNone())
      calls.push_back(call);
  return calls;
}

SmallVector<CallInst *> calls_in_order(Function &caller,
                                       const SmallPtrSetImpl<const Value *> &callees) {
  SmallVector<CallInst *> calls;
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&caller))
    for (Instruction &instruction : *block)
      if (auto *call = dyn_cast<CallInst>(&instruction);
          call && callees.contains(call->getCalledOperand()) && !call->isNoInline())
        calls.push_back(call);
  return calls;
}

void inline_layers_above(ArrayRef<Function *> branching) {
  constexpr unsigned most_layers = 4;
  SmallVector<Function *> below(branching);
  SmallSetVector<Function *, 16> layers;
  for (unsigned depth = 0; depth < most_layers; ++depth) {
    const size_t known = layers.size();
    for (Function *function : below)
      for (CallInst *call : calls_to(*function))
        if (is_thin_layer(*call->getFunction()))
          layers.insert(call->getFunction());
    below.assign(layers.begin() + known, layers.end());
  }
  for (Function *layer : layers)
    for (CallInst *call : calls_to(*layer))
      if (InlineFunctionInfo unused; is_thin_layer(*layer))
        InlineFunction(*call, unused, /*MergeAttributes=*/true);
}

// LLVM cannot fold our arithmetic. Where a power is exact, that is the result that pow would give.
Constant *exact_power(const CallInst &call) {
  constexpr int64_t largest_exponent = 1100;
  if (!call.getCalledOperand()->getName().starts_with("_ZN8__cupola6__math5__powE"))
    return nullptr;
  const auto *base = dyn_cast<ConstantFP>(call.getArgOperand(0)),
             *exponent = dyn_cast<ConstantFP>(call.getArgOperand(1));
  if (!base || !exponent || !exponent->getValue().isInteger() ||
      std::abs(exponent->getValue().convertToDouble()) > largest_exponent)
    return nullptr;
  APFloat power(base->getValue().getSemantics(), 1);
  for (auto count = int64_t(std::abs(exponent->getValue().convertToDouble())); count > 0; --count)
    if ((exponent->isNegative()
             ? power.divide(base->getValue(), RoundingMode::NearestTiesToEven)
             : power.multiply(base->getValue(), RoundingMode::NearestTiesToEven)) != APFloat::opOK)
      return nullptr;
  // The float function is exact only for powers of two.
  const bool is_sure =
      call.getType()->isDoubleTy() || base->getValue().getExactLog2Abs() != INT_MIN;
  return is_sure && base->getValue().isNormal() && power.isNormal()
             ? ConstantFP::get(call.getType(), power)
             : nullptr;
}

// A call that only some trips make stays where it is.
void lift(CallInst &call, const LoopInfo &loops, const DominatorTree &dominators) {
  bool changed = false;
  while (const Loop *loop = loops.getLoopFor(call.getParent()))
    if (!loop->getLoopLatch() || !loop->getLoopPredecessor() ||
        !dominators.dominates(call.getParent(), loop->getLoopLatch()) ||
        !all_of(call.args(), [&](Value *each) {
          return loop->makeLoopInvariant(each, changed,
                                         loop->getLoopPredecessor()->getTerminator());
        }))
      break;
    else
      call.moveBefore(*loop->getLoopPredecessor(),
                      loop->getLoopPredecessor()->getTerminator()->getIterator());
}

} // namespace

bool share_math_calls(Module &module, ModuleAnalysisManager &module_analyses) {
  SmallPtrSet<const Value *, 32> pure;
  SmallVector<Function *> branching;
  for (Function &function : module)
    if (is_pure_math(function)) {
      function.setNotConvergent();
      function.setDoesNotAccessMemory();
      function.addFnAttr(Attribute::WillReturn);
      pure.insert(&function);
      if (function.size() > 1)
        branching.push_back(&function);
    }
  inline_layers_above(branching);

  SmallSetVector<Function *, 16> callers;
  for (Function *function : branching)
    for (CallInst *call : calls_to(*function))
      callers.insert(call->getFunction());

  auto &analyses =
      module_analyses.getResult<FunctionAnalysisManagerModuleProxy>(module).getManager();
  for (Function *caller : callers) {
    analyses.invalidate(*caller, PreservedAnalyses::none());
    for (CallInst *call : calls_in_order(*caller, pure)) {
      call->setNotConvergent();
      if (Constant *power = exact_power(*call)) {
        call->replaceAllUsesWith(power);
        call->eraseFromParent();
      } else {
        lift(*call, analyses.getResult<LoopAnalysis>(*caller),
             analyses.getResult<DominatorTreeAnalysis>(*caller));
      }
    }
    analyses.invalidate(*caller, EarlyCSEPass().run(*caller, analyses));
  }
  return !pure.empty();
}

} // namespace cupola
