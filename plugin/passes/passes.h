// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What makes kernels fast and LLVM's optimiser lacks: a file to a pass.
#ifndef CUPOLA_PLUGIN_PASSES_H
#define CUPOLA_PLUGIN_PASSES_H

#include <llvm/IR/PassManager.h>

namespace cupola {

// The address spaces of NVPTX.
enum : unsigned { generic_space = 0, global_space = 1, shared_space = 3, constant_space = 4 };

bool align_variables(llvm::Module &, llvm::ModuleAnalysisManager &);

bool forward_arguments(llvm::Function &, llvm::FunctionAnalysisManager &);
bool free_thread_local_asm(llvm::Function &, llvm::FunctionAnalysisManager &);
bool mark_for_inlining(llvm::Function &, llvm::FunctionAnalysisManager &);
bool restrict_parameters(llvm::Function &, llvm::FunctionAnalysisManager &);
bool unroll_fully(llvm::Function &, llvm::FunctionAnalysisManager &);
bool unroll_partly(llvm::Function &, llvm::FunctionAnalysisManager &);
bool widen_copies(llvm::Function &, llvm::FunctionAnalysisManager &);

} // namespace cupola

#endif
