// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void kernel(const Params params) { load_tile(&params.tensor_map); }
//
// Once the address of a parameter gets out of sight, each thread makes its own copy, unless the
// parameter is a __grid_constant__. CUTLASS leaves that word out for Clang, and a tensor map does not
// even work from a copy. Nothing may write to a const parameter, so we take it for a __grid_constant__.
#include "meaning/front_end.h"
#include "passes.h"
#include "versions.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace cupola {
namespace {

class ConstantParameters : public Watcher {
public:
  explicit ConstantParameters(bool optimises) : optimises_(optimises) {}

  void on_function(clang::FunctionDecl &function) override {
    if (function.hasAttr<clang::CUDAGlobalAttr>())
      for (clang::ParmVarDecl *parameter : function.parameters())
        if (is_never_written(parameter->getType()) &&
            (optimises_ || may_hold_tensor_map(*parameter)))
          mark_grid_constant(*parameter);
  }

private:
  static bool is_never_written(clang::QualType type) {
    const clang::CXXRecordDecl *record = type->getAsCXXRecordDecl();
    return record && type.isConstQualified() && !type.isVolatileQualified() &&
           !record->hasMutableFields() && record->canPassInRegisters();
  }

  static bool may_hold_tensor_map(const clang::ParmVarDecl &parameter) {
    return parameter.getASTContext().getTypeAlignInChars(parameter.getType()).getQuantity() >= 64;
  }

  bool optimises_;
};

} // namespace

std::unique_ptr<Watcher> watch_constant_parameters(bool optimises) {
  return std::make_unique<ConstantParameters>(optimises);
}

// Some programs cast the const away, and count on the copy that nvcc then makes.
bool copy_written_parameters(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  constexpr StringLiteral mark = "nvvm.grid_constant";
  if (none_of(function.args(), [&](const Argument &each) {
        return function.getAttributes().hasParamAttr(each.getArgNo(), mark);
      }))
    return false;
  for (const Instruction &instruction : instructions(function)) {
    SmallVector<const Value *> objects;
    if (const auto *store = dyn_cast<StoreInst>(&instruction))
      getUnderlyingObjects(store->getPointerOperand(), objects);
    else if (const auto *fill = dyn_cast<MemIntrinsic>(&instruction))
      getUnderlyingObjects(fill->getRawDest(), objects);
    for (const Value *object : objects)
      if (const auto *parameter = dyn_cast<Argument>(object))
        function.removeParamAttr(parameter->getArgNo(), mark);
  }
  return false; // No analysis depends on the mark.
}

} // namespace cupola
