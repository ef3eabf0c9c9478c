// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   static __device__ int first, second;    // both named by host code
//
// Clang writes such variables in the order of their addresses in its own memory, so one source gives
// different objects from run to run. We put them in the order of their names.
#include "meaning.h"

#include <llvm/IR/Module.h>

namespace cupola {

bool order_variables(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  SmallVector<GlobalValue *> kept;
  GlobalVariable *list = collectUsedGlobalVariables(module, kept, /*CompilerUsed=*/true);
  sort(kept, [](GlobalValue *a, GlobalValue *b) { return a->getName() < b->getName(); });
  for (GlobalValue *value : kept)
    if (auto *variable = dyn_cast<GlobalVariable>(value)) {
      variable->removeFromParent();
      module.insertGlobalVariable(list->getIterator(), variable);
    }
  return !kept.empty();
}

} // namespace cupola
