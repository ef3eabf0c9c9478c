// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void scale(Matrix m) { ... }    // under -G:  (cuda-gdb) print m
//
// Clang tells the debugger that a struct parameter is at a generic address, but it is in the
// parameters' own space, so the debugger cannot read it. In unoptimised code we copy it to the stack,
// where all other parameters are.
#include "meaning.h"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/IRBuilder.h>

namespace cupola {

bool show_struct_arguments(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  bool changed = false;
  for (Argument &argument : function.args()) {
    const TinyPtrVector<DbgVariableRecord *> descriptions = findDVRDeclares(&argument);
    if (!function.hasOptNone() || !argument.hasByValAttr() || descriptions.empty())
      continue;
    IRBuilder<> builder(&function.getEntryBlock(), function.getEntryBlock().begin());
    builder.SetCurrentDebugLocation({});
    const DataLayout &layout = function.getParent()->getDataLayout();
    Type *type = argument.getParamByValType();
    AllocaInst *copy = builder.CreateAlloca(type);
    copy->setAlignment(argument.getParamAlign().value_or(copy->getAlign()));
    for (DbgVariableRecord *description : descriptions)
      description->replaceVariableLocationOp(&argument, copy);
    // The address of a __grid_constant__ matters, and its value never changes.
    if (!function.getAttributes().hasParamAttr(argument.getArgNo(), "nvvm.grid_constant"))
      argument.replaceAllUsesWith(copy);
    builder.CreateMemCpy(copy, copy->getAlign(), &argument, copy->getAlign(),
                         layout.getTypeAllocSize(type));
    changed = true;
  }
  return changed;
}

} // namespace cupola
