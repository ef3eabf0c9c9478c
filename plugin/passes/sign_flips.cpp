// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   x = sign * x + other;    // sign is 1.f or -1.f, as in a butterfly
//
// LLVM turns the product into a choice between x and -x, which takes an instruction of its own. As a
// product it is exact, and so fuses with the addition without changing the result.
#include "passes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

namespace cupola {

bool fuse_sign_flips(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  using namespace PatternMatch;
  DenseMap<std::tuple<BasicBlock *, Value *, Type *, unsigned>, Value *> signs;
  SmallVector<Instruction *> replaced;
  for (Instruction &sum : instructions(function)) {
    Type *type = sum.getType();
    Value *condition = nullptr, *x = nullptr, *other = nullptr;
    Instruction *choice = nullptr;
    const auto is_sum_of = [&](auto pattern) {
      return match(
          &sum, m_c_FAdd(m_CombineAnd(m_OneUse(pattern), m_Instruction(choice)), m_Value(other)));
    };
    const bool negates_if_true =
        is_sum_of(m_Select(m_Value(condition), m_FNeg(m_Value(x)), m_Deferred(x)));
    if (!(type->isFloatTy() || type->isDoubleTy()) ||
        !(negates_if_true ||
          is_sum_of(m_Select(m_Value(condition), m_Value(x), m_FNeg(m_Deferred(x))))))
      continue;
    IRBuilder<> builder(&sum);
    Value *&sign = signs[{sum.getParent(), condition, type, negates_if_true}];
    if (!sign)
      sign = builder.CreateSelect(condition, ConstantFP::get(type, negates_if_true ? -1 : 1),
                                  ConstantFP::get(type, negates_if_true ? 1 : -1));
    sum.replaceAllUsesWith(builder.CreateIntrinsic(type, Intrinsic::fma, {x, sign, other}));
    replaced.append({&sum, choice});
  }
  for (Instruction *instruction : replaced)
    instruction->eraseFromParent();
  return !replaced.empty();
}

} // namespace cupola
