// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   int best = (int)FLT_MAX;    unsigned char level = 300.f;
//
// LLVM makes poison of a cast that is out of range. nvcc always uses the GPU's conversion, which
// saturates at 32 or 64 bits, and cuts a narrower result out of that.
//
// Clang's saturating casts fold to the same values, so they stand in while LLVM optimises. They would
// take seven instructions, so afterwards they become plain casts, which take one.
#include "meaning.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cupola {
namespace {

using namespace llvm;

// Replaces each saturating cast to at most `widest` bits by what `replacement` builds.
bool replace_casts(Function &function, unsigned widest,
                   function_ref<Value *(IRBuilder<> &, IntrinsicInst &)> replacement) {
  bool changed = false;
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    auto *cast = dyn_cast<IntrinsicInst>(&instruction);
    if (!cast || cast->getType()->getScalarSizeInBits() > widest ||
        !is_contained({Intrinsic::fptosi_sat, Intrinsic::fptoui_sat}, cast->getIntrinsicID()))
      continue;
    IRBuilder<> builder(cast);
    cast->replaceAllUsesWith(replacement(builder, *cast));
    cast->eraseFromParent();
    changed = true;
  }
  return changed;
}

} // namespace

bool widen_float_casts(Function &function, FunctionAnalysisManager &) {
  return replace_casts(function, 31, [](IRBuilder<> &builder, IntrinsicInst &cast) {
    Type *wide = cast.getType()->getWithNewBitWidth(32);
    return builder.CreateTrunc(
        builder.CreateIntrinsic(wide, cast.getIntrinsicID(), {cast.getArgOperand(0)}),
        cast.getType());
  });
}

bool lower_float_casts(Function &function, FunctionAnalysisManager &) {
  return replace_casts(function, ~0U, [](IRBuilder<> &builder, IntrinsicInst &cast) {
    Value *value = cast.getArgOperand(0);
    if (auto *constant = dyn_cast<Constant>(value))
      if (Constant *folded = ConstantFoldCall(&cast, cast.getCalledFunction(), constant))
        return static_cast<Value *>(folded);
    return cast.getIntrinsicID() == Intrinsic::fptosi_sat
               ? builder.CreateFPToSI(value, cast.getType())
               : builder.CreateFPToUI(value, cast.getType());
  });
}

} // namespace cupola
