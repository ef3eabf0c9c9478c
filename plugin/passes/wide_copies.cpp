// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   to[i] = from[i];    // a float4, or a larger struct
//
// The back end moves a small struct in 8-byte words and a large one in a loop of single bytes. We
// turn the copies and fills that optimisation has left into accesses as wide as their alignment
// allows, with several loads ahead of their stores. Temporaries can then go into registers too.
#include "passes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr uint64_t widest_access = 16;
// The accesses whose loads are in flight together, and the most that we write out without a loop.
constexpr uint64_t accesses_in_flight = 8;
constexpr uint64_t most_accesses_in_line = 64;

class Transfer {
public:
  explicit Transfer(MemIntrinsic &call) : call_(call), copy_(dyn_cast<MemTransferInst>(&call)) {
    to_ = best_alignment(call.getRawDest(), call.getDestAlign());
    from_ = copy_ ? best_alignment(copy_->getRawSource(), copy_->getSourceAlign()) : to_;
    // The back end splits an access for the side that is less aligned, which is cheap for words.
    const Align least = std::min(to_, from_);
    width_ = std::min(widest_access, (least < 4 ? least : std::max(to_, from_)).value());
  }

  // A memmove must load everything before it stores anything.
  bool can_be_widened() const {
    const auto *length = dyn_cast<ConstantInt>(call_.getLength());
    if (call_.isVolatile() || !isa<MemTransferInst, MemSetInst>(call_))
      return false;
    if (isa<MemMoveInst>(call_))
      return length && length->getValue().ule(width_ * accesses_in_flight) &&
             length->getZExtValue() % width_ == 0;
    return length || width_ > 1;
  }

  void widen() {
    IRBuilder<> builder(&call_);
    Value *length = builder.CreateZExt(call_.getLength(), builder.getInt64Ty());
    if (const auto *known = dyn_cast<ConstantInt>(length)) {
      widen_fixed(known->getZExtValue());
    } else {
      Value *whole = builder.CreateAnd(length, -width_);
      emit_loop(builder.getInt64(0), whole, width_, 1);
      emit_loop(whole, length, 1, 1);
    }
    call_.eraseFromParent();
  }

private:
  // A private variable can have any alignment that we like.
  Align best_alignment(Value *pointer, MaybeAlign declared) const {
    const bool is_private = isa<AllocaInst>(pointer->stripInBoundsOffsets());
    return std::max(declared.valueOrOne(),
                    getOrEnforceKnownAlignment(pointer, Align(is_private ? widest_access : 1),
                                               call_.getDataLayout()));
  }

  void widen_fixed(uint64_t length) {
    Type *index = Type::getInt64Ty(call_.getContext());
    uint64_t done = 0;
    if (length > width_ * most_accesses_in_line) {
      done = alignDown(length, width_ * accesses_in_flight);
      emit_loop(ConstantInt::get(index, 0), ConstantInt::get(index, done), width_,
                accesses_in_flight);
    }
    IRBuilder<> builder(&call_);
    for (uint64_t width = width_; width > 0; width /= 2)
      while (const uint64_t count = std::min(accesses_in_flight, (length - done) / width)) {
        emit_accesses(builder, builder.getInt64(done), width, count);
        done += width * count;
      }
  }

  void emit_loop(Value *begin, Value *end, uint64_t width, uint64_t count) {
    BasicBlock *before = call_.getParent();
    BasicBlock *after = before->splitBasicBlock(&call_);
    BasicBlock *body = BasicBlock::Create(call_.getContext(), "", before->getParent(), after);
    before->getTerminator()->eraseFromParent();
    IRBuilder<> builder(before);
    builder.SetCurrentDebugLocation(call_.getDebugLoc());
    builder.CreateCondBr(builder.CreateICmpNE(begin, end), body, after);
    builder.SetInsertPoint(body);
    PHINode *offset = builder.CreatePHI(begin->getType(), 2);
    emit_accesses(builder, offset, width, count);
    Value *next = builder.CreateNUWAdd(offset, builder.getInt64(width * count));
    builder.CreateCondBr(builder.CreateICmpNE(next, end), body, after);
    offset->addIncoming(begin, before);
    offset->addIncoming(next, body);
  }

  // `offset` is a multiple of `width`.
  void emit_accesses(IRBuilder<> &builder, Value *offset, uint64_t width, uint64_t count) {
    Type *type = builder.getIntNTy(std::min<uint64_t>(width, 4) * 8);
    if (width > 4)
      type = FixedVectorType::get(type, width / 4);
    const auto address = [&](Value *base, uint64_t index) {
      return builder.CreateInBoundsPtrAdd(
          base, builder.CreateAdd(offset, builder.getInt64(index * width)));
    };
    SmallVector<Value *> values;
    for (uint64_t index = 0; index < count; ++index)
      values.push_back(copy_
                           ? builder.CreateAlignedLoad(type, address(copy_->getRawSource(), index),
                                                       commonAlignment(from_, width))
                           : filling(builder, type));
    for (uint64_t index = 0; index < count; ++index)
      builder.CreateAlignedStore(values[index], address(call_.getRawDest(), index),
                                 commonAlignment(to_, width));
  }

  Value *filling(IRBuilder<> &builder, Type *type) const {
    Value *word = builder.CreateMul(
        builder.CreateZExt(cast<MemSetInst>(call_).getValue(), type->getScalarType()),
        builder.getInt(APInt::getSplat(type->getScalarSizeInBits(), APInt(8, 1))));
    const auto *vector = dyn_cast<FixedVectorType>(type);
    return vector ? builder.CreateVectorSplat(vector->getNumElements(), word) : word;
  }

  MemIntrinsic &call_;
  MemTransferInst *copy_;
  Align to_, from_;
  uint64_t width_;
};

} // namespace

bool widen_copies(Function &function, FunctionAnalysisManager &) {
  SmallVector<MemIntrinsic *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<MemIntrinsic>(&instruction))
      calls.push_back(call);
  bool changed = false;
  for (MemIntrinsic *call : calls)
    if (Transfer transfer(*call); transfer.can_be_widened()) {
      transfer.widen();
      changed = true;
    }
  return changed;
}

} // namespace cupola
