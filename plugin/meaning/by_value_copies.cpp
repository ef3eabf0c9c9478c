// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ __noinline__ int choose(int which, Record record) { if (which) return record.byte; ...
//
// With 32-bit local pointers, the back end still gives a device function's byval parameter a 64-bit
// address, and stops ("Copy one register into another with a different width") unless each use is a
// plain load in the first block. So the function works on a copy, made there. The back end puts the
// copy into registers where it can, and where it cannot ptxas would have made one anyway.
#include "meaning.h"
#include "versions.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

namespace cupola {

bool copy_by_value_parameters(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  constexpr unsigned local_space = 5;
  const DataLayout &layout = function.getDataLayout();
  if (layout.getPointerSizeInBits(local_space) == layout.getPointerSizeInBits() ||
      is_kernel(function))
    return false;

  bool changed = false;
  for (Argument &parameter : function.args()) {
    if (!parameter.hasByValAttr() || parameter.use_empty())
      continue;
    const uint64_t size = layout.getTypeAllocSize(parameter.getParamByValType());
    const Align alignment = parameter.getPointerAlignment(layout);
    IRBuilder<> builder(&function.getEntryBlock(), function.getEntryBlock().begin());
    AllocaInst *copy = builder.CreateAlloca(parameter.getParamByValType());
    copy->setAlignment(alignment);
    parameter.replaceAllUsesWith(copy);

    // A memcpy could become a loop.
    const Align unit = std::min(commonAlignment(alignment, size), Align(4));
    for (uint64_t offset = 0; offset < size; offset += unit.value()) {
      const auto at = [&](Value *base) {
        return builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), base, offset);
      };
      const Align known = commonAlignment(alignment, offset);
      Type *word = builder.getIntNTy(8 * unit.value());
      Value *value = builder.CreateAlignedLoad(word, at(&parameter), known);
      builder.CreateAlignedStore(value, at(copy), known);
    }
    changed = true;
  }
  return changed;
}

} // namespace cupola
