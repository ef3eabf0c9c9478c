// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void fill(int *);    // defined in two shared libraries
//
// The runtime knows a kernel by the address of its stub, and the loader gives both libraries the
// first one's. nvcc hides the symbols. We protect them: each library then gets its own, and a
// program that launches a library's kernel still links.
#include "meaning.h"
#include "registration.h"

namespace cupola {

bool bind_kernels_locally(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  bool changed = false;
  const auto protect = [&](GlobalValue &symbol) {
    if (symbol.hasLocalLinkage() || symbol.isDeclaration() || !symbol.hasDefaultVisibility())
      return;
    symbol.setVisibility(GlobalValue::ProtectedVisibility);
    changed = true;
  };
  for (Function &function : module)
    if (is_kernel_stub(function))
      protect(function);
  // These are local already, unless the file is compiled separately.
  for (CallInst *call : variable_registrations(module))
    protect(*cast<GlobalValue>(call->getArgOperand(1)));
  return changed;
}

} // namespace cupola
