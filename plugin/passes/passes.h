// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What makes kernels fast and LLVM's optimiser lacks: a file to a pass.
#ifndef CUPOLA_PLUGIN_PASSES_H
#define CUPOLA_PLUGIN_PASSES_H

#include "consumers.h"
#include "options.h"

#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/PassManager.h>

namespace cupola {

// The address spaces of NVPTX.
enum : unsigned {
  generic_space = 0,
  global_space = 1,
  shared_space = 3,
  constant_space = 4,
  local_space = 5,
  parameter_space = 101
};

// In the back end, a kernel's parameters are operands in their own right, read from the constant bank.
inline bool is_parameter(const llvm::Value *value) {
  using namespace llvm;
  const auto *load = dyn_cast<LoadInst>(value);
  return load ? load->getPointerAddressSpace() == parameter_space &&
                    isa<Argument, Constant, CallInst>(
                        load->getPointerOperand()->stripInBoundsConstantOffsets())
              : !isa<Instruction>(value);
}

inline unsigned registers_of(const llvm::Instruction &value) {
  return llvm::divideCeil(value.getDataLayout().getTypeStoreSize(value.getType()).getFixedValue(),
                          4);
}

void forbid_sinking(const Options &);
void shorten_pointers(clang::CompilerInstance &, const Options &);

bool align_variables(llvm::Module &, llvm::ModuleAnalysisManager &);
bool share_math_calls(llvm::Module &, llvm::ModuleAnalysisManager &);

bool batch_loads(llvm::Function &, llvm::FunctionAnalysisManager &);
bool branch_back_when_true(llvm::Function &, llvm::FunctionAnalysisManager &);
bool copy_struct_parameters(llvm::Function &, llvm::FunctionAnalysisManager &);
bool copy_written_parameters(llvm::Function &, llvm::FunctionAnalysisManager &);
bool flatten_branches(llvm::Function &, llvm::FunctionAnalysisManager &);
bool forward_arguments(llvm::Function &, llvm::FunctionAnalysisManager &);
bool free_thread_local_asm(llvm::Function &, llvm::FunctionAnalysisManager &);
bool fuse_sign_flips(llvm::Function &, llvm::FunctionAnalysisManager &);
bool hold_arithmetic(llvm::Function &, llvm::FunctionAnalysisManager &);
bool mark_global_pointers(llvm::Function &, llvm::FunctionAnalysisManager &);
bool mark_for_inlining(llvm::Function &, llvm::FunctionAnalysisManager &);
bool mark_shared_accesses(llvm::Function &, llvm::FunctionAnalysisManager &);
bool move_loads_past_atomics(llvm::Function &, llvm::FunctionAnalysisManager &);
bool move_loads_up(llvm::Function &, llvm::FunctionAnalysisManager &);
bool pair_halves(llvm::Function &, llvm::FunctionAnalysisManager &);
bool read_parameters_once(llvm::Function &, llvm::FunctionAnalysisManager &);
bool rematerialise(llvm::Function &, llvm::FunctionAnalysisManager &);
bool restrict_parameters(llvm::Function &, llvm::FunctionAnalysisManager &);
bool share_constant_tables(llvm::Function &, llvm::FunctionAnalysisManager &);
bool share_last_steps(llvm::Function &, llvm::FunctionAnalysisManager &);
bool shorten_matrix_addresses(llvm::Function &, llvm::FunctionAnalysisManager &);
bool clone_aligned_loops(llvm::Function &, llvm::FunctionAnalysisManager &);
bool lift_inner_guards(llvm::Function &, llvm::FunctionAnalysisManager &);
bool lift_parameter_tests(llvm::Function &, llvm::FunctionAnalysisManager &);
bool step_pointers(llvm::Function &, llvm::FunctionAnalysisManager &);
bool unroll_fully(llvm::Function &, llvm::FunctionAnalysisManager &);
bool unroll_partly(llvm::Function &, llvm::FunctionAnalysisManager &);
bool widen_at_products(llvm::Function &, llvm::FunctionAnalysisManager &);
bool widen_copies(llvm::Function &, llvm::FunctionAnalysisManager &);

} // namespace cupola

#endif
