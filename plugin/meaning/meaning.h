// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a program means under nvcc and not under Clang: a file to a difference.
#ifndef CUPOLA_PLUGIN_MEANING_H
#define CUPOLA_PLUGIN_MEANING_H

#include "consumers.h"
#include "options.h"

#include <llvm/IR/PassManager.h>

namespace cupola {

// Sets up the parts in the front end.
void give_meaning(clang::CompilerInstance &compiler, const Options &options, Consumers &consumers);

// Passes for the device.
bool apply_device_attributes(llvm::Module &, llvm::ModuleAnalysisManager &);
bool mark_managed_variables(llvm::Module &, llvm::ModuleAnalysisManager &);
bool order_variables(llvm::Module &, llvm::ModuleAnalysisManager &);
bool pass_classes_by_address(llvm::Module &, llvm::ModuleAnalysisManager &);
bool protect_asm_state(llvm::Function &, llvm::FunctionAnalysisManager &);
bool show_struct_arguments(llvm::Function &, llvm::FunctionAnalysisManager &);
bool test_whole_bool_bytes(llvm::Function &, llvm::FunctionAnalysisManager &);
bool expand_wide_casts(llvm::Function &, llvm::FunctionAnalysisManager &);
bool widen_float_casts(llvm::Function &, llvm::FunctionAnalysisManager &);
bool lower_float_casts(llvm::Function &, llvm::FunctionAnalysisManager &);
bool guard_shifts(llvm::Function &, llvm::FunctionAnalysisManager &);
bool lower_shifts(llvm::Function &, llvm::FunctionAnalysisManager &);

// Passes for the host.
bool give_shadows_values(llvm::Module &, llvm::ModuleAnalysisManager &);
bool redirect_managed_variables(llvm::Module &, llvm::ModuleAnalysisManager &);
bool keep_template_stubs_apart(llvm::Module &, llvm::ModuleAnalysisManager &);
bool bind_kernels_locally(llvm::Module &, llvm::ModuleAnalysisManager &);
bool alias_explicit_instances(llvm::Module &, llvm::ModuleAnalysisManager &);
bool register_early(llvm::Module &, llvm::ModuleAnalysisManager &);

} // namespace cupola

#endif
