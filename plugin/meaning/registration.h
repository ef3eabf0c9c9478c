// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The code that Clang generates to tell the runtime of a file's kernels and variables.
#ifndef CUPOLA_PLUGIN_MEANING_REGISTRATION_H
#define CUPOLA_PLUGIN_MEANING_REGISTRATION_H

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace cupola {

// Each call's first argument is the module's handle, and its second the variable's shadow.
inline llvm::SmallVector<llvm::CallInst *> variable_registrations(llvm::Module &module) {
  llvm::SmallVector<llvm::CallInst *> calls;
  if (llvm::Function *registrar = module.getFunction("__cuda_register_globals"))
    for (llvm::Instruction &instruction : instructions(registrar))
      if (auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction);
          call && call->getCalledOperand()->getName() == "__cudaRegisterVar")
        calls.push_back(call);
  return calls;
}

// The host function that launches a kernel, and whose address names it to the runtime.
inline bool is_kernel_stub(const llvm::Function &function) {
  return !function.isDeclarationForLinker() && function.getName().contains("__device_stub__");
}

} // namespace cupola

#endif
