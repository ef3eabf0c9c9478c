// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   half2 sum = ...;    for (int i = 0; i < n; ++i) sum += a[i] * b[i];
//
// LLVM splits the struct into its halves, so each trip packs them for the instruction and unpacks the
// result. Where two phis carry the halves of one word and are packed again, one phi carries the word.
#include "passes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

namespace cupola {
namespace {

using namespace llvm;

// The word of which these are the halves, if there is one.
Value *word_of(Value *low, Value *high) {
  using namespace PatternMatch;
  Value *word = nullptr;
  return match(low, m_Trunc(m_Value(word))) && word->getType()->isIntegerTy(32) &&
                 match(high, m_Trunc(m_LShr(m_Specific(word), m_SpecificInt(16))))
             ? word
             : nullptr;
}

bool carry_one_word(const PHINode &low, const PHINode &high) {
  return &low != &high && low.getParent() == high.getParent() && low.getType()->isIntegerTy(16) &&
         high.getType()->isIntegerTy(16) && any_of(low.blocks(), [&](BasicBlock *from) {
           return word_of(low.getIncomingValueForBlock(from), high.getIncomingValueForBlock(from));
         });
}

void join_phis(PHINode &low, PHINode &high) {
  IRBuilder<> builder(&low);
  Type *word = builder.getInt32Ty();
  PHINode *both = builder.CreatePHI(word, low.getNumIncomingValues());
  for (BasicBlock *from : low.blocks()) {
    Value *halves[] = {low.getIncomingValueForBlock(from), high.getIncomingValueForBlock(from)};
    Value *value = both->getBasicBlockIndex(from) < 0 ? word_of(halves[0], halves[1])
                                                      : both->getIncomingValueForBlock(from);
    builder.SetInsertPoint(from->getTerminator());
    // A half that was never set must not spoil the other.
    const auto widened = [&](Value *half) {
      return builder.CreateZExt(isa<Constant>(half) ? builder.CreateFreeze(half) : half, word);
    };
    if (!value) {
      Value *upper = builder.CreateShl(widened(halves[1]), 16);
      value = builder.CreateOr(upper, widened(halves[0]));
    }
    both->addIncoming(value, from);
  }
  builder.SetInsertPoint(low.getParent()->getFirstInsertionPt());
  low.replaceAllUsesWith(builder.CreateTrunc(both, low.getType()));
  high.replaceAllUsesWith(builder.CreateTrunc(builder.CreateLShr(both, 16), high.getType()));
  low.eraseFromParent();
  high.eraseFromParent();
}

} // namespace

bool pair_halves(Function &function, FunctionAnalysisManager &) {
  using namespace PatternMatch;
  bool changed = false;
  for (Instruction &instruction : instructions(function))
    if (Value *low = nullptr, *high = nullptr;
        match(&instruction,
              m_c_Or(m_Shl(m_ZExt(m_Value(high)), m_SpecificInt(16)), m_ZExt(m_Value(low)))) &&
        isa<PHINode>(low) && isa<PHINode>(high) &&
        carry_one_word(*cast<PHINode>(low), *cast<PHINode>(high))) {
      join_phis(*cast<PHINode>(low), *cast<PHINode>(high));
      changed = true;
    }
  return changed;
}

} // namespace cupola
