// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void k(__int128 *whole, double *real) { real[0] = whole[0]; whole[1] = real[1]; }
//
// The back end wants a library call for these casts, and crashes as the GPU has none. We build them
// from the 64-bit conversions, with one rounding.
#include "meaning.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cupola {
namespace {

using namespace llvm;

// The top 64 bits round as the whole does, if their last one also stands for all that is below.
Value *magnitude_to_float(IRBuilder<> &builder, Value *whole, Type *real) {
  Type *word = builder.getInt64Ty();
  Value *high = builder.CreateTrunc(builder.CreateLShr(whole, 64), word);
  Value *excess =
      builder.CreateSub(builder.getInt64(64),
                        builder.CreateBinaryIntrinsic(Intrinsic::ctlz, high, builder.getFalse()));
  Value *count = builder.CreateZExt(excess, whole->getType());
  Value *top = builder.CreateLShr(whole, count);
  Value *inexact = builder.CreateICmpNE(builder.CreateShl(top, count), whole);
  Value *rounded = builder.CreateUIToFP(
      builder.CreateOr(builder.CreateTrunc(top, word), builder.CreateZExt(inexact, word)), real);

  const fltSemantics &format = real->getFltSemantics();
  Value *power = builder.CreateShl(
      builder.CreateAdd(excess, builder.getInt64(APFloat::semanticsMaxExponent(format))),
      APFloat::semanticsPrecision(format) - 1);
  power = builder.CreateTrunc(power, builder.getIntNTy(real->getScalarSizeInBits()));
  return builder.CreateFMul(rounded, builder.CreateBitCast(power, real));
}

// The high word has at most 53 significant bits, so what it leaves over is exact.
Value *magnitude_to_integer(IRBuilder<> &builder, Value *real) {
  Type *type = real->getType();
  const auto to_word = [&](Value *value) {
    return builder.CreateIntrinsic(builder.getInt64Ty(), Intrinsic::fptoui_sat, {value});
  };
  Value *high = to_word(builder.CreateFMul(real, ConstantFP::get(type, 0x1p-64)));
  Value *low = to_word(builder.CreateFSub(
      real, builder.CreateFMul(builder.CreateUIToFP(high, type), ConstantFP::get(type, 0x1p64))));
  return builder.CreateOr(builder.CreateShl(builder.CreateZExt(high, builder.getInt128Ty()), 64),
                          builder.CreateZExt(low, builder.getInt128Ty()));
}

Value *wide_to_float(IRBuilder<> &builder, Value *value, Type *type, bool is_signed) {
  Value *whole = builder.CreateIntCast(value, builder.getInt128Ty(), is_signed);
  Value *negative = is_signed ? builder.CreateIsNeg(whole) : builder.getFalse();
  Value *size =
      magnitude_to_float(builder, builder.CreateSelect(negative, builder.CreateNeg(whole), whole),
                         type->isFloatTy() ? type : builder.getDoubleTy());
  return builder.CreateFPCast(builder.CreateSelect(negative, builder.CreateFNeg(size), size), type);
}

Value *float_to_wide(IRBuilder<> &builder, Value *value, Type *type, bool is_signed) {
  Value *real = builder.CreateFPCast(value, builder.getDoubleTy());
  Value *negative = is_signed ? builder.CreateFCmpOLT(real, ConstantFP::getZero(real->getType()))
                              : builder.getFalse();
  Value *size =
      magnitude_to_integer(builder, builder.CreateSelect(negative, builder.CreateFNeg(real), real));
  return builder.CreateTrunc(builder.CreateSelect(negative, builder.CreateNeg(size), size), type);
}

bool is_wide(const Type *type) {
  return type->isIntegerTy() && type->getIntegerBitWidth() > 64 &&
         type->getIntegerBitWidth() <= 128;
}

// Null for any other instruction. Clang writes each cast to an integer as a saturating one.
Value *expand_wide_cast(Instruction &cast) {
  IRBuilder<> builder(&cast);
  if (isa<SIToFPInst, UIToFPInst>(cast) && is_wide(cast.getOperand(0)->getType()))
    return wide_to_float(builder, cast.getOperand(0), cast.getType(), isa<SIToFPInst>(cast));
  const auto *call = dyn_cast<IntrinsicInst>(&cast);
  if (call && is_wide(cast.getType()) &&
      is_contained({Intrinsic::fptosi_sat, Intrinsic::fptoui_sat}, call->getIntrinsicID()))
    return float_to_wide(builder, cast.getOperand(0), cast.getType(),
                         call->getIntrinsicID() == Intrinsic::fptosi_sat);
  return nullptr;
}

} // namespace

bool expand_wide_casts(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Instruction &instruction : make_early_inc_range(instructions(function)))
    if (Value *expanded = expand_wide_cast(instruction)) {
      instruction.replaceAllUsesWith(expanded);
      instruction.eraseFromParent();
      changed = true;
    }
  return changed;
}

} // namespace cupola
