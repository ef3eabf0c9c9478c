// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void twice(const float *in, float *out);    // nvcc -restrict
//
// The option promises what __restrict__ on each pointer parameter of each kernel would.
#include "passes.h"
#include "versions.h"

namespace cupola {

bool restrict_parameters(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  if (!is_kernel(function))
    return false;
  for (llvm::Argument &parameter : function.args())
    if (parameter.getType()->isPointerTy() && !parameter.hasByValAttr())
      parameter.addAttr(llvm::Attribute::NoAlias);
  return true;
}

} // namespace cupola
