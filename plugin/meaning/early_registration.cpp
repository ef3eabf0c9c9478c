// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   struct Table { Table() { fill<<<1, 1>>>(); } } table;
//
// Clang registers a file's kernels and variables after it has run the file's constructors, so this
// launch fails. We register first, and so unregister after the last destructor.
#include "meaning.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace cupola {

bool register_early(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  // A program's own priorities start at 101.
  constexpr unsigned priority = 100;
  GlobalVariable *table = module.getNamedGlobal("llvm.global_ctors");
  const Function *registrar = module.getFunction("__cuda_module_ctor");
  if (!table || !registrar)
    return false;
  SmallVector<Constant *> rows;
  for (Value *operand : table->getInitializer()->operands()) {
    auto *row = cast<ConstantStruct>(operand);
    Constant *early = ConstantInt::get(row->getOperand(0)->getType(), priority);
    rows.push_back(
        row->getOperand(1) != registrar
            ? row
            : ConstantStruct::get(row->getType(), early, row->getOperand(1), row->getOperand(2)));
  }
  table->setInitializer(ConstantArray::get(cast<ArrayType>(table->getValueType()), rows));
  return true;
}

} // namespace cupola
