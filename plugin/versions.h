// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All that differs between the versions of LLVM that the plugin is built for: 19, and 22 on.
#ifndef CUPOLA_PLUGIN_VERSIONS_H
#define CUPOLA_PLUGIN_VERSIONS_H

#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

#if LLVM_VERSION_MAJOR >= 22
#include <llvm/Plugins/PassPlugin.h>
#else
#include <llvm/Passes/PassPlugin.h>
#endif

namespace cupola {

// Adds a row to the table from which the back end takes the properties of a symbol.
inline void annotate_for_ptx(llvm::GlobalValue &symbol, llvm::StringRef key, unsigned value) {
  llvm::LLVMContext &context = symbol.getContext();
  llvm::Constant *number = llvm::ConstantInt::get(llvm::Type::getInt32Ty(context), value);
  symbol.getParent()
      ->getOrInsertNamedMetadata("nvvm.annotations")
      ->addOperand(llvm::MDNode::get(context, {llvm::ValueAsMetadata::get(&symbol),
                                               llvm::MDString::get(context, key),
                                               llvm::ValueAsMetadata::get(number)}));
}

inline void limit_registers(llvm::Function &kernel, unsigned count) {
#if LLVM_VERSION_MAJOR >= 22
  kernel.addFnAttr("nvvm.maxnreg", std::to_string(count));
#else
  // The back end has read this function's rows, and remembers them by its address. So the body moves
  // to a new function, and the old one is never freed.
  llvm::Function *moved = llvm::Function::Create(kernel.getFunctionType(), kernel.getLinkage());
  kernel.getParent()->getFunctionList().insert(kernel.getIterator(), moved);
  moved->copyAttributesFrom(&kernel);
  moved->copyMetadata(&kernel, 0);
  moved->setComdat(kernel.getComdat());
  moved->takeName(&kernel);
  moved->stealArgumentListFrom(kernel);
  moved->splice(moved->end(), &kernel);
  kernel.replaceAllUsesWith(moved);
  kernel.dropAllReferences();
  kernel.removeFromParent();
  annotate_for_ptx(*moved, "maxnreg", count);
#endif
}

inline bool is_kernel(const llvm::Function &function) {
#if LLVM_VERSION_MAJOR < 22
  if (const auto *rows = function.getParent()->getNamedMetadata("nvvm.annotations"))
    for (const llvm::MDNode *row : rows->operands())
      if (llvm::mdconst::dyn_extract_or_null<llvm::Function>(row->getOperand(0)) == &function &&
          row->getOperand(1).equalsStr("kernel"))
        return true;
#endif
  return function.getCallingConv() == llvm::CallingConv::PTX_Kernel;
}

} // namespace cupola

#endif
