// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   static __constant__ int factor;
//   template <class T> __global__ void scale(T *p) { *p = factor; }    // in two files
//
// Each file has its own copy of the kernel, but the linker keeps one stub, so one file launches the
// other's copy. nvcc makes such stubs static. So do we, and leave the name behind as an alias, for a
// file that has only a declaration.
#include "meaning.h"
#include "registration.h"

namespace cupola {

bool keep_template_stubs_apart(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  bool changed = false;
  for (Function &stub : module) {
    if (!is_kernel_stub(stub) || !(stub.hasLinkOnceODRLinkage() || stub.hasWeakODRLinkage()))
      continue;
    GlobalAlias *alias = GlobalAlias::create(GlobalValue::WeakODRLinkage, "", &stub);
    alias->takeName(&stub);
    alias->setVisibility(stub.getVisibility());
    stub.setName(alias->getName() + ".own");
    stub.setComdat(nullptr);
    stub.setLinkage(GlobalValue::InternalLinkage);
    changed = true;
  }
  return changed;
}

} // namespace cupola
