// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All that differs between the versions of LLVM that the plugin is built for: 19, and 22 on.
#ifndef CUPOLA_PLUGIN_VERSIONS_H
#define CUPOLA_PLUGIN_VERSIONS_H

#include <clang/AST/Attr.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/ScalarEvolutionExpander.h>

#if LLVM_VERSION_MAJOR >= 22
#include <llvm/CodeGen/Passes.h>
#include <llvm/CodeGen/TargetPassConfig.h>
#include <llvm/Plugins/PassPlugin.h>
#include <llvm/Target/RegisterTargetPassConfigCallback.h>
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

inline clang::AsmLabelAttr *implicit_asm_label(clang::ASTContext &context, llvm::StringRef symbol) {
#if LLVM_VERSION_MAJOR >= 22
  return clang::AsmLabelAttr::CreateImplicit(context, symbol);
#else
  return clang::AsmLabelAttr::CreateImplicit(context, symbol, /*IsLiteralLabel=*/true);
#endif
}

// Up to LLVM 22, CUDA's atomics are seq_cst in IR, and the back end writes every order as relaxed.
inline bool is_relaxed(const llvm::AtomicRMWInst &atomic) {
  return LLVM_VERSION_MAJOR <= 22 || atomic.getOrdering() == llvm::AtomicOrdering::Monotonic;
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

inline llvm::SCEVExpander make_expander(llvm::ScalarEvolution &evolution,
                                        [[maybe_unused]] const llvm::DataLayout &layout) {
#if LLVM_VERSION_MAJOR >= 22
  return llvm::SCEVExpander(evolution, "");
#else
  return llvm::SCEVExpander(evolution, layout, "");
#endif
}

// Clang 19 has no such attribute.
template <class Parameter> void mark_grid_constant([[maybe_unused]] Parameter &parameter) {
#if LLVM_VERSION_MAJOR >= 22
  parameter.addAttr(clang::CUDAGridConstantAttr::CreateImplicit(parameter.getASTContext()));
#endif
}

// The back end of LLVM 19 cannot be relied on with such pointers.
inline std::optional<std::string>
layout_with_short_pointers([[maybe_unused]] const llvm::Triple &triple) {
#if LLVM_VERSION_MAJOR >= 22
  return triple.computeDataLayout("shortptr");
#else
  return std::nullopt;
#endif
}

// While the result lives, each NVPTX back end runs a pass that `make` gives as its last on IR. If that
// is final, no value is hoisted or merged later. LLVM 19 has no way in, so there nothing happens.
inline std::shared_ptr<void>
end_back_ends_with([[maybe_unused]] const std::function<llvm::Pass *()> &make,
                   [[maybe_unused]] bool is_final) {
#if LLVM_VERSION_MAJOR >= 22
  using namespace llvm;
  return std::make_shared<RegisterTargetPassConfigCallback>([make,
                                                             is_final](TargetMachine &machine,
                                                                       PassManagerBase &,
                                                                       TargetPassConfig *passes) {
    if (!machine.getTargetTriple().isNVPTX() || machine.getOptLevel() == CodeGenOptLevel::None)
      return;
    passes->insertPass(
        PassRegistry::getPassRegistry()->getPassInfo(StringRef("codegenprepare"))->getTypeInfo(),
        make());
    if (is_final) {
      passes->disablePass(&EarlyMachineLICMID);
      passes->disablePass(&MachineCSELegacyID);
    }
  });
#else
  return nullptr;
#endif
}

} // namespace cupola

#endif
