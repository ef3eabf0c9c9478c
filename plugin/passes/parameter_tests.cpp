// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = 0; i < n; ++i) { if (width >= 4) ...; if (found) break; }
//
// The back end moves each comparison down to its use, as if for a CPU's one set of flags. In a loop that
// lanes may leave early, ptxas then loads the kernel's parameter again in each trip, and waits for it. We
// move the comparison back. In a loop with one way out, ptxas does that itself.
#include "loops.h"
#include "passes.h"
#include "versions.h"

namespace cupola {
namespace {

using namespace llvm;

bool is_parameter_test(const Instruction &test, const Loop &loop) {
  if (!isa<ICmpInst>(test) || !isa<Constant>(test.getOperand(1)) ||
      !loop.hasLoopInvariantOperands(&test))
    return false;
  const auto *frozen = dyn_cast<FreezeInst>(test.getOperand(0));
  return is_parameter(frozen ? frozen->getOperand(0) : test.getOperand(0));
}

} // namespace

bool lift_parameter_tests(Function &function, FunctionAnalysisManager &analyses) {
  // A thread has seven predicates, and a large loop wants them all.
  constexpr unsigned most_tests = 2, largest_loop = 256;
  if (!is_kernel(function))
    return false;
  bool changed = false;
  std::vector<Loop *> loops = analyses.getResult<LoopAnalysis>(function).getTopLevelLoops();
  while (!loops.empty()) {
    const Loop *loop = loops.back();
    loops.pop_back();
    BasicBlock *before = loop->getLoopPredecessor();
    if (!before || loop->getExitingBlock() || machine_size(*loop) > largest_loop) {
      append_range(loops, loop->getSubLoops());
      continue;
    }
    SmallVector<Instruction *> tests;
    for (BasicBlock *block : loop->blocks())
      for (Instruction &test : *block)
        if (tests.size() < most_tests && is_parameter_test(test, *loop))
          tests.push_back(&test);
    for (Instruction *test : tests)
      test->moveBefore(*before, before->getTerminator()->getIterator());
    changed |= !tests.empty();
  }
  return changed;
}

} // namespace cupola
