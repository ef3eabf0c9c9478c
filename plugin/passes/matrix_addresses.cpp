// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm volatile("ldmatrix.sync.aligned.m8n8.x2.b16 {%0, %1}, [%2];" : ... : "l"(tile + 16));
//
// With a generic address, each such load takes three more instructions to add its offset and cut the
// sum down to 32 bits. It can only ever read shared memory, so we say so and pass a shared address.
#include "passes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/Regex.h>

namespace cupola {
namespace {

using namespace llvm;

struct MatrixAccess {
  std::string shared_text;
  unsigned operand; // counting the outputs
};

std::optional<MatrixAccess> find_generic_access(StringRef text) {
  static const Regex form(
      R"(^[[:space:]]*((ld|st)matrix\.sync\.aligned\.m8n8(\.x[124]|\.trans)+))"
      R"((\.b16[^];[]*\[[[:space:]]*\$([0-9]+)[[:space:]]*\][^];[]*;[[:space:]]*)$)");
  SmallVector<StringRef> parts;
  unsigned operand = 0;
  if (!text.contains("matrix") || !form.match(text, &parts) || parts[5].getAsInteger(10, operand))
    return std::nullopt;
  return MatrixAccess{(parts[1] + ".shared" + parts[4]).str(), operand};
}

bool pass_shared_address(CallInst &call, const InlineAsm &code, const MatrixAccess &access) {
  SmallVector<StringRef> constraints;
  StringRef(code.getConstraintString()).split(constraints, ',');
  if (access.operand >= constraints.size() || constraints[access.operand] != "l")
    return false;
  const size_t index =
      access.operand - count_if(constraints, [](StringRef each) { return each.starts_with("="); });
  constraints[access.operand] = "r";

  IRBuilder<> builder(&call);
  SmallVector<Value *> arguments(call.args());
  Value *generic = builder.CreateBitOrPointerCast(arguments[index], builder.getPtrTy());
  arguments[index] = builder.CreatePtrToInt(
      builder.CreateAddrSpaceCast(generic, builder.getPtrTy(shared_space)), builder.getInt32Ty());
  SmallVector<Type *> types(code.getFunctionType()->params());
  types[index] = builder.getInt32Ty();
  CallInst *shared = builder.CreateCall(
      InlineAsm::get(FunctionType::get(call.getType(), types, false), access.shared_text,
                     join(constraints, ","), code.hasSideEffects()),
      arguments);
  shared->setAttributes(call.getAttributes().removeParamAttributes(call.getContext(), index));
  shared->copyMetadata(call);
  call.replaceAllUsesWith(shared);
  call.eraseFromParent();
  return true;
}

} // namespace

bool shorten_matrix_addresses(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    auto *call = dyn_cast<CallInst>(&instruction);
    if (const auto *code = call ? dyn_cast<InlineAsm>(call->getCalledOperand()) : nullptr)
      if (const std::optional<MatrixAccess> access = find_generic_access(code->getAsmString()))
        changed |= pass_shared_address(*call, *code, *access);
  }
  return changed;
}

} // namespace cupola
