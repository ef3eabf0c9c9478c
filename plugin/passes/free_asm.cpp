// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(d) : "r"(a), "r"(b), "r"(c));
//
// Clang marks every asm as convergent, in case it holds a barrier, and LLVM cannot tell that it
// returns. So none leaves a loop or sinks into the branch that needs it. We lift both doubts from a
// statement that has no side effects and no dealings with other threads.
#include "passes.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

bool concerns_one_thread(const InlineAsm &code) {
  const StringRef text = code.getAsmString();
  return !code.hasSideEffects() && none_of(std::array{".sync", ".aligned", "activemask", "bar",
                                                      "bra", "call", "shfl", "vote"},
                                           [&](StringRef word) { return text.contains(word); });
}

} // namespace

bool free_thread_local_asm(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Instruction &instruction : instructions(function)) {
    auto *call = dyn_cast<CallInst>(&instruction);
    const auto *code = call ? dyn_cast<InlineAsm>(call->getCalledOperand()) : nullptr;
    if (!code || !call->doesNotAccessMemory() || !concerns_one_thread(*code))
      continue;
    call->setNotConvergent();
    call->addFnAttr(Attribute::WillReturn);
    changed = true;
  }
  return changed;
}

} // namespace cupola
