// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __shared__ float tile[32][33];    tile[y][x] = v;
//
// Shared, constant and local addresses fit one register, but Clang computes them in two unless it is
// given -fcuda-short-ptr. That flag cannot be among ours, as bitcode made with it crashes a linker or
// a JIT that was not told. So we set it here, where we know that this process writes the PTX.
#include "passes.h"
#include "versions.h"

#include <clang/Basic/TargetInfo.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/CommandLine.h>

namespace cupola {

void shorten_pointers(clang::CompilerInstance &compiler, const Options &options) {
  struct OpenTarget : clang::TargetInfo {
    using TargetInfo::resetDataLayout;
  };
  const std::optional<std::string> layout =
      layout_with_short_pointers(compiler.getTarget().getTriple());
  if (!layout || compiler.getTargetOpts().NVPTXUseShortPointers)
    return;
  const bool shortens = options.allows("short-pointers") &&
                        compiler.getCodeGenOpts().OptimizationLevel > 0 &&
                        compiler.getFrontendOpts().ProgramAction == clang::frontend::EmitAssembly;
  // The back end has only this global, which an earlier compile in the process may have set.
  static_cast<llvm::cl::opt<bool> *>(llvm::cl::getRegisteredOptions().lookup("nvptx-short-ptr"))
      ->setValue(shortens);
  if (shortens)
    static_cast<OpenTarget &>(compiler.getTarget()).resetDataLayout(*layout);
}

// With short pointers, the back end crashes on a device function's struct parameter unless all its uses
// are plain loads in the first block. We make that so, by the copy that ptxas would otherwise make.
bool copy_struct_parameters(llvm::Function &function, llvm::FunctionAnalysisManager &) {
  using namespace llvm;
  const DataLayout &layout = function.getDataLayout();
  if (layout.getPointerSizeInBits(local_space) != 32 || is_kernel(function))
    return false;
  bool changed = false;
  IRBuilder<> builder(&function.getEntryBlock().front());
  for (Argument &parameter : function.args()) {
    if (!parameter.hasByValAttr() || parameter.use_empty())
      continue;
    const Align alignment = parameter.getParamAlign().valueOrOne();
    AllocaInst *copy = builder.CreateAlloca(parameter.getParamByValType());
    copy->setAlignment(std::max(alignment, Align(16)));
    parameter.replaceAllUsesWith(copy);
    Value *original = builder.CreateAddrSpaceCast(&parameter, builder.getPtrTy(local_space));
    const uint64_t size = layout.getTypeAllocSize(parameter.getParamByValType());
    const Align word = std::min(commonAlignment(alignment, size), Align(4));
    for (uint64_t offset = 0; offset < size; offset += word.value()) {
      const auto at = [&](Value *base) {
        return builder.CreateInBoundsPtrAdd(base, builder.getInt32(offset));
      };
      builder.CreateAlignedStore(
          builder.CreateAlignedLoad(builder.getIntNTy(8 * word.value()), at(original), word),
          at(copy), word);
    }
    changed = true;
  }
  return changed;
}

} // namespace cupola
